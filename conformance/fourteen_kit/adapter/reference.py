"""The reference as an adapter."""

import re
from collections.abc import Iterable
from importlib.metadata import version
from typing import Any, BinaryIO, cast

import fourteen
from fourteen import DiceRules, FourteenError, SpecError
from fourteen.engine import Rules, rulebook, unknown
from fourteen_kit.core import replies
from fourteen_kit.core.dealer_seat import has_dealer, turn_reply, turn_request_back
from fourteen_kit.core.messages import (
    MAX_LINE,
    OPERATIONS,
    VERSION,
    MalformedError,
    Message,
    decode,
    encode,
    take,
    too_deep,
)
from fourteen_kit.core.request import Request
from fourteen_kit.core.tables import Tables, seat

_MOVES = [{str: str}]
_DICE_SETUP = {"target": int, "scores": [int], "moves": _MOVES}
_FIELDS: dict[str, dict[str, Any]] = {
    "deal": {},
    "dealer": {"winner": (int, None), "cutter": (int, None), "card": (str, None)},
    "hand": {
        "seat": int, "cards": [str], "melds": [[str]], "aside": [str],
        "source": str, "from": int, "bao": bool, "piao": [int], "card": (str, None), "last": bool, "declared": [int],
    },
    "play": {"hands": [[str]], "stock": [str], "piao": [int], "moves": _MOVES},
}  # fmt: skip
# What a request typed by hand may leave out.
_EMPTY: Message = {
    "options": {}, "melds": [], "aside": [], "bao": False, "piao": [], "cutter": None, "card": None, "last": False,
    "declared": [],
}  # fmt: skip
_SEAT = re.compile(r"0|-?[1-9][0-9]{0,8}")


class ReferenceAdapter:
    def __init__(self, chosen: Iterable[Tables] = ()) -> None:
        self.tables: dict[str, Tables] = {}
        for tables in list(chosen) or [Tables(rulebook(name)) for name in fourteen.names()]:
            if tables.built_in in self.tables:
                raise SpecError(f"an adapter plays one set of rules for {tables.built_in}, and was given two")
            self.tables[tables.built_in] = tables

    def serve(self, requests: BinaryIO, output: BinaryIO) -> None:
        while line := requests.readline(MAX_LINE):
            if len(line) == MAX_LINE and not line.endswith(b"\n"):
                while (rest := requests.readline(MAX_LINE)) and not rest.endswith(b"\n"):
                    pass
                reply: Message = {"id": None, "error": f"the line is longer than {MAX_LINE:,} bytes"}
            elif not line.strip():
                continue
            else:
                try:
                    reply = self.reply(decode(line))
                except MalformedError as error:
                    reply = {"id": None, "error": str(error)}
            output.write(encode(reply))
            output.flush()

    def reply(self, request: Message) -> Message:
        if "id" not in request or too_deep(request["id"]):
            return {"id": None, "error": "id: is missing, or cannot be repeated"}
        try:
            return {"id": request["id"], **self._answer(_EMPTY | request)}
        except (MalformedError, FourteenError) as error:
            return {"id": request["id"], "error": str(error)}

    def _answer(self, request: Message) -> Message:
        op = take(request, "op", str)
        if op == "hello":
            if take(request, "protocol", int) != VERSION:
                raise MalformedError(f"protocol: this adapter speaks version {VERSION}")
            rulesets = {name: _declaration(tables) for name, tables in self.tables.items()}
            return {"protocol": VERSION, "name": "fourteen", "version": version("fourteen"), "rulesets": rulesets}
        if op not in OPERATIONS:
            raise MalformedError(f"op: {unknown('operation', op, ('hello', *OPERATIONS))}")
        rules = self._rules(request)
        if op not in replies.features(rules):
            raise MalformedError(f"op: {request['ruleset']} has no operation {op}")
        for field, shape in (_DICE_SETUP if isinstance(rules, DiceRules) else _FIELDS[op]).items():
            take(request, field, shape)
        if op == "play":
            for index, move in enumerate(request["moves"]):
                if not all(map(_SEAT.fullmatch, move)):
                    raise MalformedError(f"moves[{index}]: each key must be a seat number")
        if isinstance(rules, DiceRules):
            return replies.answer(rules, cast(Request, request)).reply
        plain = turn_request_back(request)
        try:
            return turn_reply(replies.answer(rules, cast(Request, plain)).reply, request)
        except FourteenError as error:
            if has_dealer(request) and request.get("dealer_seat"):
                raise MalformedError(f"{error} (counting the seats from the dealer, as 0)") from None
            raise

    def _rules(self, request: Message) -> Rules:
        name, players = take(request, "ruleset", str), take(request, "players", int)
        if name not in self.tables:
            raise MalformedError(f"ruleset: {unknown('rule set', name, self.tables)}")
        tables = self.tables[name]
        options = take(request, "options", dict)
        if too_deep(options):
            raise MalformedError("options: is nested too deeply")
        try:
            return seat(tables.book, players, {**tables.settings, **options})
        except SpecError as error:
            raise MalformedError(f"{'options' if players in tables.sizes else 'players'}: {error}") from None


def _declaration(tables: Tables) -> Message:
    """Every feature and every option. One that the user has settled for all tables is declared as fixed."""
    options = tables.book.built_in.options
    settled = [tables.settled(players) for players in tables.sizes]
    fixed = {
        name: value
        for name, value in settled[0].items()
        if name in options
        and value != options[name].default
        and all(name in other and other[name] == value for other in settled)
    }
    free = {name: option.values for name, option in options.items() if all(name not in each for each in settled)}
    is_seated_otherwise = tables.sizes != Tables(tables.book.built_in).sizes
    features = replies.features(seat(tables.book, None, {}))
    return {
        **({"players": tables.sizes} if is_seated_otherwise else {}),
        "features": features,
        **({"fixed": fixed} if fixed else {}),
        "options": free,
        **({"any_dealer": True} if "hand" in features else {}),
    }

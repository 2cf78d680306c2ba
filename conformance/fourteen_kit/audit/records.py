"""Turns a line's JSON into a game to replay. Letter case, spaces and quotes round a number make no difference."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple
from unicodedata import normalize

import fourteen
from fourteen import CardRules, SpecError
from fourteen.engine import BUNDLED, Rules, respelt, rulebook, scalar, settings_of, unknown
from fourteen_kit.core.messages import SCORE_PARTS, MalformedError, Message, take
from fourteen_kit.core.request import Move, Request, new_request
from fourteen_kit.core.tables import Tables, seat

_RESULT = {"winner": (int, None), "winners": [int], "scores": [int], "points": int, "fan": int, "payments": [int]}
_WHOLE = re.compile(r"([+-]?[0-9]{1,1100})(\.0*)?")


class Record(NamedTuple):
    rules: Rules
    request: Request
    claim: Message  # the parts of the result that the record states


class Reader:
    def __init__(self, chosen: Sequence[Tables]) -> None:
        """House rules apply to the records of the game that they extend. Other records get the built-in rules."""
        given: dict[str, Tables] = {}
        for tables in chosen:
            if tables.built_in in given:
                raise SpecError(f"an audit takes one set of rules for {tables.built_in}, and was given two")
            given[tables.built_in] = tables
        self._given = given
        built_in = {name: Tables(rulebook(name)) for name in fourteen.names()}
        self._tables = {_word(tables.book.name): tables for tables in chosen} | built_in | given

    def read(self, fields: Message) -> Record:
        """Raises MalformedError, which names the field."""
        fields = {"op": "play", "options": {}, "piao": []} | {k: v for k, v in fields.items() if v is not None}
        if _word(take(fields, "op", str)) != "play":
            raise MalformedError(f"op: a record is a play request, and this is {fields['op'][:40]!r}")
        rules = self._rules(fields)
        request = new_request(rules, "play")
        card = _card_reader(rules.deck if isinstance(rules, CardRules) else ())
        if isinstance(rules, CardRules):
            request["hands"] = [list(map(card, hand)) for hand in _field(fields, "hands", [[str]])]
            request["stock"] = list(map(card, _field(fields, "stock", [str])))
            request["piao"] = _field(fields, "piao", [int])
        else:
            request["target"] = _field(fields, "target", int)
            request["scores"] = _field(fields, "scores", [int])
        moves = take(fields, "moves", [{str: str}])
        request["moves"] = [_move(move, index, card) for index, move in enumerate(moves)]
        return Record(rules, request, _claim(fields, rules))

    def _rules(self, fields: Message) -> Rules:
        name = _word(take(fields, "ruleset", str))
        if name not in self._tables and name in BUNDLED.tables:
            self._tables[name] = self._named_table(name)
        if name not in self._tables:
            raise MalformedError(f"ruleset: {unknown('rule set', name, self._tables | BUNDLED.tables)}")
        tables, players = self._tables[name], _field(fields, "players", int)
        known, options = tables.book.options, {}
        for written, value in take(fields, "options", dict).items():
            option = respelt(written, known)
            options[option] = known[option].read(_value(value)) if option in known else value
        try:
            return seat(tables.book, players, {**tables.settings, **options})
        except SpecError as error:
            raise MalformedError(f"{'options' if players in tables.sizes else 'players'}: {error}") from None

    def _named_table(self, name: str) -> Tables:
        """It is read when a record first names it, and takes the settings that were given for its game."""
        book = rulebook(BUNDLED.tables[name])
        if not (given := self._given.get(book.built_in.name)):
            return Tables(book)
        shared = book.options.keys() - given.book.own_options
        return Tables(book, {option: value for option, value in given.settings.items() if option in shared})


def _move(move: dict[str, str], index: int, card: Callable[[str], str]) -> Move:
    actions = {}
    for key, action in move.items():
        who = _value(key)
        if type(who) is not int or str(who) in actions:
            raise MalformedError(f"moves[{index}]: each key must be a different seat number, found {key[:20]!r}")
        verb, *args = _word(action).split() or [""]
        actions[str(who)] = " ".join((verb.replace("é", "e"), *map(card, args)))
    return actions


def _claim(fields: Message, rules: Rules) -> Message:
    if "result" not in fields:
        return {}
    result = take(fields, "result", dict)
    parts = ["winner", "winners", *SCORE_PARTS] if isinstance(rules, CardRules) else ["winner", "scores"]
    if isinstance(rules, CardRules) and settings_of(rules).winners != "all" and not _is_seats(result.get("winners")):
        parts.remove("winners")  # the protocol has no such field here, so a log may use the name for its own ends
    stated = [part for part in parts if part in result and (result[part] is not None or part == "winner")]
    if result and not stated:
        raise MalformedError(f"result: expected at least one of {', '.join(parts)}")
    return {part: _field(result, part, _RESULT[part], "result.") for part in stated}


def _is_seats(value: Any) -> bool:
    return isinstance(value, list) and all(type(_value(item)) is int for item in value)


def _field(fields: Message, name: str, shape: Any, within: str = "") -> Any:
    if name in fields and shape in (int, [int], (int, None)):
        given = fields[name]
        fields = {name: list(map(_value, given)) if isinstance(given, list) else _value(given)}
    return take(fields, name, shape, within)


def _value(value: Any) -> Any:
    """What a quoted or decimal value stands for: `"4"` and `4.0` are 4, and `" True"` is true."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, str) or not (word := _word(value)):
        return value
    return int(whole[1]) if (whole := _WHOLE.fullmatch(word)) else scalar(word)


def _word(text: str) -> str:
    return normalize("NFKC", text).strip().lower()


@lru_cache(maxsize=32)
def _card_reader(deck: tuple[str, ...]) -> Callable[[str], str]:
    """Gives a card its proper spelling, either end first for a long one. Anything else comes back as it is."""
    spellings = {"-".join(reversed(_word(card).split("-"))): card for card in deck}
    spellings |= {_word(card): card for card in deck}
    spellings |= {card: card for card in deck}
    return lambda text: spellings.get(text) or spellings.get("".join(_word(text).split()), text)

"""Whether a mistake is fairly described: its patch applies, its rules exist, and its request shows it."""

import json
from typing import cast

from faults.changed_engine import changed_adapter
from faults.fault import Fault, FaultError, patched, tables_of
from fourteen import FourteenError
from fourteen.engine import schemas, state_of
from fourteen_kit.adapter.connection import Function
from fourteen_kit.adapter.reference import ReferenceAdapter
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import difference
from fourteen_kit.core.messages import SCORE_PARTS
from fourteen_kit.core.request import Request, unreachable
from fourteen_kit.core.tables import seat

_PROTOCOL_RULES = ("protocol/error", "protocol/stateless")


def verify(fault: Fault) -> None:
    """Raises FaultError."""
    try:
        tables = tables_of(fault.ruleset)
        known = {*tables.book.entries, *_PROTOCOL_RULES}
        cases = [_case(fault, text) for text in (fault.after, fault.request) if text]
    except (FourteenError, json.JSONDecodeError) as error:
        raise FaultError(f"{fault.id}: {error}") from None
    if not fault.blame or not known.issuperset(fault.blame):
        raise FaultError(
            f"{fault.id}: blame must name rules of {fault.ruleset}, not {set(fault.blame) - known or 'none'}"
        )
    adapter = Function(changed_adapter(patched([fault]), tables))
    *_, reply = [adapter.ask(case.request) for case in cases]
    if "error" in reply and "protocol/error" not in fault.blame:
        raise FaultError(f"{fault.id}: the patched engine fails, yet protocol/error is not blamed: {reply['error']}")
    if "error" not in reply and not difference(cases[-1].op, cases[-1].answer.reply, reply, SCORE_PARTS):
        raise FaultError(f"{fault.id}: the patched engine gives the right reply to the request")


def _case(fault: Fault, text: str) -> Case:
    message, tables = {"id": 0, **json.loads(text)}, tables_of(fault.ruleset)
    if message.get("ruleset") != tables.built_in:
        raise FaultError(f"{fault.id}: the request is not for {tables.built_in}")
    error = ReferenceAdapter([tables]).reply(message).get("error")
    if error := error or schemas.problem(message, "protocol", f"{message['op']}_request"):
        raise FaultError(f"{fault.id}: the request is not well formed: {error}")
    del message["id"]
    rules = seat(tables.book, message["players"], message["options"])
    case = Case.of(rules, cast(Request, message))
    if reason := unreachable(rules, case.request) or _broken_promise(case):
        raise FaultError(f"{fault.id}: the protocol does not allow the request: {reason}")
    return case


def _broken_promise(case: Case) -> str | None:
    for game, move in zip(case.answer.games, case.request.get("moves", ()), strict=False):
        asked = set(map(str, game.legal))
        if state_of(game).phase == "window" and not asked.issubset(move):
            return "it leaves an asked seat out of a claim window"
        if asked and any(action == "pass" and mover not in asked for mover, action in move.items()):
            return "it passes for a seat that was not asked"
    return None

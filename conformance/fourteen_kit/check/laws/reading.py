"""A reply as the laws read it. Comparing checks its shape only up to the first difference; a law reads all of it."""

from collections.abc import Collection

from fourteen import CardRules
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import choices
from fourteen_kit.core.messages import SCORE_PARTS, MalformedError, Message, expect, take
from fourteen_words import say

_SCORE_SHAPES = {"points": int, "fan": int, "payments": [int]}


def read_reply(case: Case, reply: Message, features: Collection[str]) -> Message:
    """Only the fields that count, each of the right shape. Raises MalformedError."""
    parts = [part for part in SCORE_PARTS if part in features]
    if case.op == "hand":
        return {"win": True, **_score(reply, parts)} if take(reply, "win", bool) else {"win": False}
    states, refused = take(reply, "states", [dict]), reply.get("refused")
    expect(refused, (int, None), "refused")
    accepted = len(case.request["moves"]) if refused is None else refused
    if not states or len(states) != accepted + 1:
        raise MalformedError(
            say("states: expected one at the start and one for each accepted move, found {count}", count=len(states))
        )
    if isinstance(case.rules, CardRules):
        return {"states": [_card_state(state, parts) for state in states], "refused": refused}
    return {"states": [_dice_state(state) for state in states], "refused": refused}


def in_order(reply: Message) -> Message:
    """A reply that has been read, in a form in which `==` overlooks the order of cards and actions."""
    states = [dict(state) for state in reply.get("states", ())]
    for state in states:
        if "legal" in state:
            state["legal"] = choices(state)
        if "hands" in state:
            state["hands"] = [sorted(hand) for hand in state["hands"]]
    return {**reply, "states": states}


def _card_state(state: Message, parts: list[str]) -> Message:
    if state.get("result") is None:
        return {"legal": _legal(state), "hands": take(state, "hands", [[str]]), "stock": take(state, "stock", int)}
    result = take(state, "result", dict)
    winner = take(result, "winner", (int, None))
    if winner is None:  # a void hand has no points and no 番
        parts = [part for part in parts if part == "payments"]
    return {"result": {"winner": winner, **_score(result, parts)}}


def _dice_state(state: Message) -> Message:
    if state.get("result") is None:
        return {"legal": _legal(state), "scores": take(state, "scores", [int]), "target": take(state, "target", int)}
    result = take(state, "result", dict)
    return {"result": {"winner": take(result, "winner", (int, None)), "scores": take(result, "scores", [int])}}


def _legal(state: Message) -> dict[str, list[str]]:
    legal = take(state, "legal", {str: [str]})
    return {seat: actions for seat, actions in legal.items() if actions}


def _score(result: Message, parts: list[str]) -> Message:
    return {part: take(result, part, _SCORE_SHAPES[part]) for part in parts}

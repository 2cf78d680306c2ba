"""Finds the first place where a reply differs from the expected one. Raises MalformedError for a wrong shape."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from fourteen_kit.core.messages import SCORE_PARTS, MalformedError, Message, expect, take
from fourteen_words import say

Choice = tuple[str, str]  # a seat and an action


class Difference(NamedTuple):
    field: str
    expected: Any
    actual: Any
    state: int | None = None  # in a game, the index of the state

    @property
    def moves(self) -> int:
        """How many moves of a game it takes to show this."""
        assert self.state is not None
        return self.state + 1 if self.field == "refused" else self.state


@lru_cache(maxsize=1 << 14)
def canonical_action(action: str) -> str:
    verb, *args = action.split() or [""]
    return " ".join((verb, *sorted(args)))


def choices(state: Message) -> set[Choice]:
    return {(seat, canonical_action(action)) for seat, actions in state["legal"].items() for action in actions}


def with_winners(reply: Message) -> Message:
    """The reply with its one winner listed under `winners`, to compare it with rules that allow several."""
    match reply:
        case {"states": [*states, {"result": {"winner": winner} as result}]}:
            listed = {"winners": [] if winner is None else [winner], **result}
            return {**reply, "states": [*states, {"result": listed}]}
    return reply


def difference(op: str, expected: Message, actual: Message, features: Collection[str]) -> Difference | None:
    return next(differences(op, expected, actual, features), None)


def differences(op: str, expected: Message, actual: Message, features: Collection[str]) -> Iterator[Difference]:
    """In order. The rest of a reply is read only if more are asked for."""
    return _play(expected, actual, features) if op == "play" else _fields(expected, actual, features, "", None)


def _play(expected: Message, actual: Message, features: Collection[str]) -> Iterator[Difference]:
    states, refused = take(actual, "states", [dict]), actual.get("refused")
    expect(refused, (int, None), "refused")
    for index, (ours, theirs) in enumerate(zip(expected["states"], states, strict=False)):
        if ours == theirs and _has_no_booleans(theirs):
            continue
        within = f"states[{index}]."
        if "result" in ours and theirs.get("result") is not None:
            result = take(theirs, "result", dict, within)
            yield from _fields(ours["result"], result, features, f"{within}result.", index)
        elif "result" in ours or theirs.get("result") is not None:
            field, shape = ("legal", _SHAPES["legal"]) if "result" in ours else ("result", dict)
            take(theirs, field, shape, within)
            yield Difference("over", "result" in ours, "result" not in ours, index)
        else:
            yield from _fields(ours, theirs, features, within, index)
    if refused == expected.get("refused") and len(states) == len(expected["states"]):
        return
    if refused == expected.get("refused") or not states or refused not in (None, len(states) - 1):
        raise MalformedError(
            say("states: expected one at the start and one for each accepted move, found {count}", count=len(states))
        )
    index = min(len(states), len(expected["states"])) - 1
    if index not in (refused, expected.get("refused")):
        raise MalformedError(say("states: {count} are too few for moves that were not refused", count=len(states)))
    yield Difference("refused", expected.get("refused") == index, refused == index, index)


def _has_no_booleans(state: Message) -> bool:
    """For a state that equals the expected one: to Python, `true` equals 1."""
    if "stock" in state:
        return type(state["stock"]) is int
    return "target" in state and bool not in map(type, (state["target"], *state["scores"]))


def _fields(
    ours: Message, theirs: Message, features: Collection[str], within: str, state: int | None
) -> Iterator[Difference]:
    for field, shape in _SHAPES.items():
        if field not in ours or (field in SCORE_PARTS and field not in features):
            continue
        wanted = ours[field]
        found = take(theirs, field, [[str]] if field == "hands" and state is not None else shape, within)
        if found == wanted:
            continue
        if field == "legal":
            same = choices(ours) == choices(theirs)
        elif field == "hands" and state is not None:
            same = list(map(sorted, wanted)) == list(map(sorted, found))
        else:
            same = field == "deck" and sorted(wanted) == sorted(found)
        if not same:
            yield Difference(field, wanted, found, state)


# Causes come before their effects: a wrong hand explains wrong actions, and wrong 番 wrong payments.
_SHAPES: dict[str, Any] = {
    "win": bool, "winner": (int, None), "winners": [int], "dealer": (int, None), "deck": [str], "hands": [int],
    "stock": int, "scores": [int], "target": int, "legal": {str: [str]}, "points": int, "fan": int, "payments": [int],
}  # fmt: skip

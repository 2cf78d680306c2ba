"""How far a reply is from the expected one. A check stops at the first difference; a search needs a slope."""

from collections import Counter
from collections.abc import Collection, Iterator
from math import log2
from typing import Any, NamedTuple

from fourteen_kit.core.compare import choices, difference
from fourteen_kit.core.messages import MalformedError, Message


class Distance(NamedTuple):
    things: int  # how many differ
    degree: float  # and how far apart the numbers among them are


SAME = Distance(0, 0)
UNRELATED = Distance(4, 3)


def distance(op: str, ours: Message, theirs: Message, features: Collection[str]) -> Distance:
    try:
        if not difference(op, ours, theirs, features):
            return SAME
        gaps = list(_game(ours, theirs, features) if op == "play" else _fields(op, ours, theirs, features))
    except MalformedError:  # the confirming check says what is wrong with it
        return UNRELATED
    return Distance(max(1, len(gaps)), log2(1 + max(1, len(gaps) + sum(gaps))))


def worth(reply: Any) -> dict[str, Any]:
    """The part of a reply that says what a win is worth. Empty if nobody won."""
    match reply:
        case {"states": [*_, {"result": {"winner": int()} as result}]}:
            return dict(result)
        case {"win": True}:
            return dict(reply)
    return {}


def _game(ours: Message, theirs: Message, features: Collection[str]) -> Iterator[float]:
    """Goes on past the first difference, or a fault early in every game would hide all the options."""
    for mine, other in zip(ours["states"], theirs["states"], strict=False):
        if mine == other:
            continue
        if ("result" in mine) != isinstance(other.get("result"), dict):
            yield from (0, 0, 0)
        elif "result" in mine:
            yield from _fields("hand", mine["result"], other["result"], features)
        else:
            for field, value in mine.items():
                if difference("play", {"states": [{field: value}]}, {"states": [other]}, features):
                    yield from [0] * (len(choices(mine) ^ choices(other)) if field == "legal" else 1)
    unmatched = len(theirs["states"]) - len(ours["states"])
    if unmatched > 0:  # moves that the adapter accepts, and the guess refuses
        yield from [0] * (4 * unmatched)
    elif unmatched < 0:
        yield 0


def _fields(op: str, ours: Message, theirs: Message, features: Collection[str]) -> Iterator[float]:
    """For each thing that differs, from 0 to a half for how much."""
    is_misscored = False
    for field, value in ours.items():
        found = difference(op, {field: value}, theirs, features)
        if field == "payments" and is_misscored:
            yield 0.5  # or another way of paying would be taken to make up for the wrong score
        elif not found:
            continue
        elif field == "deck":
            surplus = Counter[str](value)
            surplus.subtract(found.actual)
            yield from [0] * sum(map(abs, surplus.values()))
        elif field in ("win", "winner"):
            yield from (0.5, 0.5, 0.5, 0.5)  # worse than a win with every part of its score wrong
            return
        elif value is None or found.actual is None:
            yield 0
        else:
            is_misscored = is_misscored or field == "fan"
            yield _gap(value, found.actual)


def _gap(ours: Any, theirs: Any) -> float:
    if isinstance(ours, list):  # payments grow as powers
        apart = abs(log2(1 + sum(map(abs, ours))) - log2(1 + sum(map(abs, theirs))))
    else:
        apart = log2(1 + abs(ours - theirs))
    return apart / (apart + 4) / 2

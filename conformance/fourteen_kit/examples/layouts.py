"""Writes an example out again for a table of another size. Every figure in it comes from those that were written."""

import re
from collections.abc import Collection, Iterator
from itertools import combinations
from typing import Any

from fourteen.engine import DEALER
from fourteen_kit.core.messages import Message

Layout = tuple[int | None, ...]  # for each seat of the new table, the seat that it was, or None for a newcomer

_SEATS = {"seat", "from", "piao", "declared", "winner", "winners", "dealer", "asked"}
_BY_SEAT = {"hands", "holds", "legal", "moves"}  # where these hold a mapping, its keys are seats
_ACTIONS = {"moves", "may", "may_not"}
_ACTOR = re.compile(r"(?:^|(?<=\+ ))[0-9]+\b")


def named_seats(written: Message) -> set[int]:
    """The seats that the example speaks of. Those that only pay or only have a score are not among them."""
    seats: set[int] = set()

    class Noting(dict[int, int]):
        def __missing__(self, seat: int) -> int:
            seats.add(seat)
            return seat

    _renumbered(written, Noting())
    return seats


def layouts(players: int, size: int, named: Collection[int]) -> Iterator[Layout]:
    """The seats keep their order. Those that are not named may leave, and newcomers may sit anywhere but first."""
    if size > players:
        for places in combinations(range(1, size), players - 1):
            yield tuple(map(dict(zip((0, *places), range(players), strict=True)).get, range(size)))
        return
    idle = [seat for seat in range(players) if seat not in named]
    for staying in combinations(idle, size - len(named)) if size >= len(named) else ():
        *others, last = seats = sorted((*named, *staying))
        yield tuple(seats) if DEALER in seats else (last, *others)


def laid_out(written: Message, layout: Layout) -> Message:
    """The same situation and claims, with the seats renumbered. Payments and the stock are left as they were."""
    moved: Message = _renumbered(written, {old: new for new, old in enumerate(layout) if old is not None})
    expect = moved["expect"]
    for holder in (moved.get("play", {}), expect, expect.get("result", {})):
        if "scores" in holder:
            holder["scores"] = [0 if old is None else holder["scores"][old] for old in layout]
    if "deal" in moved and "hands" in expect:  # nothing is written of a newcomer's hand, so that claim will fail
        expect["hands"] = [None if old is None else expect["hands"][old] for old in layout]
    return moved


def payments_at(payments: list[int], layout: Layout) -> Iterator[list[int]]:
    """What the written payments may come to. Which of these holds is for the rules to say."""
    winners = [seat for seat, amount in enumerate(payments) if amount > 0]
    for newcomer in sorted({0, *(amount for amount in payments if amount < 0)}) if None in layout else [0]:
        kept = [newcomer if old is None else payments[old] for old in layout]
        if sum(kept) == 0:
            yield kept
        elif len(winners) == 1:  # each loser pays as before, and the winner gets what there is
            yield [amount - sum(kept) if amount > 0 else amount for amount in kept]
    # One seat pays for all the losers, of whom there are now fewer or more.
    before, after = len(payments) - len(winners), len(layout) - len(winners)
    if sum(amount < 0 for amount in payments) == 1 and not any(amount % before for amount in payments):
        yield [0 if old is None else payments[old] // before * after for old in layout]


def _renumbered(node: Any, seats: dict[int, int], field: str = "") -> Any:
    if isinstance(node, dict):
        if field in _BY_SEAT:
            return {str(seats[int(seat)]): item for seat, item in node.items()}
        return {key: item if key == "options" else _renumbered(item, seats, key) for key, item in node.items()}
    if isinstance(node, list):
        return [_renumbered(item, seats, field) for item in node]
    if field in _ACTIONS:
        return _ACTOR.sub(lambda actor: str(seats[int(actor[0])]), node)
    return seats[node] if field in _SEATS and node is not None else node

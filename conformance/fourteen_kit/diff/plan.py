"""At which tables to look for what an edit changes. What would make the plainest witness comes first."""

from collections.abc import Iterator
from itertools import chain
from random import Random
from typing import NamedTuple

from fourteen import CardRules
from fourteen_kit.core.messages import OPERATIONS
from fourteen_kit.diff.behaviour import TABLE_SIZES
from fourteen_kit.diff.edits import DOMAIN, Edit
from fourteen_kit.diff.pair import Pair, Seating

SETUPS = ("deal", "dealer")
_GLANCE = 400  # the budget for a first look at a table


class Look(NamedTuple):
    seating: Seating
    ops: tuple[str, ...]
    budget: int


def looks(pair: Pair, edit: Edit | None, live: list[Seating], budget: int, rng: Random) -> Iterator[Look]:
    """Without end, unless the sides share no card. `live` holds tables at which the edit is in force."""
    plain = [seating for seating in live if not seating.switched]
    cards = isinstance(live[0].under(pair.old), CardRules)
    if cards:
        yield from (Look(seating, SETUPS, 2 * _GLANCE) for seating in plain or live[:3])
    if not pair.shares_cards:
        return
    glance = min(_GLANCE, budget // 8)
    for op in ("hand", "play") if cards else ("play",):
        yield from (Look(seating, (op,), glance) for seating in plain)
    yield from (Look(seating, OPERATIONS, budget // 3 // len(plain)) for seating in reversed(plain))
    # A rule may sleep under the defaults. Its own examples know what wakes it.
    for example in pair.new.examples:
        if edit and edit.rule in example.written["rules"] and example.options:
            yield Look(Seating(example.players or live[-1].players, example.options), OPERATIONS, glance)
    while True:
        yield Look(_stirred(pair, edit, rng.choice(live), rng), OPERATIONS, 3 * glance)


def _stirred(pair: Pair, edit: Edit | None, seating: Seating, rng: Random) -> Seating:
    """With more options switched, and perhaps at another table size."""
    share, switched = rng.choice([0, 0.15, 0.3, 0.5]), {}
    for name, values in pair.switches.items():
        if rng.random() < share and not (edit and name == edit.name):
            switched[name] = rng.choice(values)
    return Seating(rng.choice([*pair.sizes, seating.players]), {**switched, **seating.switched})


def seatings_at_stake(pair: Pair, edit: Edit) -> list[Seating]:
    """The tables that an edit of the table sizes, or of the values that an option allows, may add or take away."""
    names = {edit.name} if edit.path else {*chain(*(side for side in (edit.old, edit.new) if isinstance(side, dict)))}
    if names.intersection(TABLE_SIZES):
        sizes = sorted({*pair.old.tables.sizes} ^ {*pair.new.tables.sizes}, reverse=edit.name == "most_players")
        return [Seating(size, {}) for size in sizes]
    if edit.path[:1] == (DOMAIN,):
        options = [side.book.options[edit.path[1]] for side in (pair.old, pair.new)]
        values = [value for each in options for value in (*each.values, *(each.bounds or ()))]
        return [Seating(size, {edit.path[1]: value}) for size in pair.sizes[:1] for value in values]
    return []

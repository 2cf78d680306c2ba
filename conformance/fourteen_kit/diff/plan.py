"""At which tables to look for what an edit changes. What would make the plainest witness comes first."""

from collections.abc import Iterator
from itertools import chain, cycle
from random import Random
from typing import NamedTuple

from fourteen import CardRules
from fourteen_kit.core.dormant import unmet_needs
from fourteen_kit.core.messages import OPERATIONS
from fourteen_kit.core.tables import Options, seat
from fourteen_kit.diff.behaviour import TABLE_SIZES
from fourteen_kit.diff.edits import DOMAIN, IN_FORCE, Edit
from fourteen_kit.diff.pair import Pair, Seating

SETUPS = ("deal", "dealer")
_GLANCE = 400  # the budget for a first look at a table
_ALL_SETUPS = 1000


class Look(NamedTuple):
    seating: Seating
    ops: tuple[str, ...]
    budget: int


def looks(pair: Pair, edit: Edit | None, live: list[Seating], budget: int, rng: Random) -> Iterator[Look]:
    """Without end, unless the sides share no card. `live` holds tables at which the edit is in force."""
    plain = [seating for seating in live if not seating.switched]
    if edit and plain and pair.shares_cards:
        plain = [_woken(pair, edit, seating) for seating in plain]
    if not pair.shares_cards:
        yield from (Look(seating, SETUPS, _ALL_SETUPS) for seating in plain or live[:3])
        return
    usual, glance = seat(pair.new.book, None, {}), min(_GLANCE, budget // 8)
    if isinstance(usual, CardRules):
        yield from (Look(seating, ("hand",), glance) for seating in plain)
        yield from (Look(seating, SETUPS, _ALL_SETUPS) for seating in plain or live[:3])
    yield from (Look(seating, ("play",), glance) for seating in plain)
    if edit and plain:
        yield from (Look(seating, ("hand", "play"), 2 * glance) for seating in _levelled(pair, edit, plain[0]))
    yield from (Look(seating, OPERATIONS, budget // 3 // len(plain)) for seating in reversed(plain))
    # A rule may sleep under the defaults. The examples know what wakes it, and its own know best.
    examples = sorted(pair.new.examples, key=lambda each: not (edit and edit.rule in each.written["rules"]))
    seen: list[Options] = [{}]
    for example in examples:
        if example.options not in seen:
            seen.append(example.options)
            yield Look(Seating(example.players or usual.players, example.options), OPERATIONS, glance)
    for op in cycle(("hand", "play") if isinstance(usual, CardRules) else ("play",)):
        yield Look(_stirred(pair, edit, rng.choice(live), rng), (op,), 3 * glance)


def _woken(pair: Pair, edit: Edit, seating: Seating) -> Seating:
    """With whatever the edited option needs switched on, since it would be looked for in vain without."""
    rules = seating.under(pair.new)
    is_built_in = edit.path == (IN_FORCE,) and edit.name in pair.new.book.built_in.options
    wakers = dict(need.waker for need in unmet_needs(rules, edit.name)) if rules and is_built_in else {}
    return Seating(seating.players, {name: value for name, value in wakers.items() if pair.allows(name, value)})


def _levelled(pair: Pair, edit: Edit, seating: Seating) -> Iterator[Seating]:
    """With the other options that differ switched to one side's values, or they might part the two first."""
    old, new = seating.under(pair.old), seating.under(pair.new)
    if not old or not new:
        return
    others = [name for name in pair.switches if name != edit.name and old.options[name] != new.options[name]]
    for rules in (new, old) if others else ():
        level = {name: rules.options[name] for name in others if pair.allows(name, rules.options[name])}
        yield Seating(seating.players, {**level, **seating.switched})


def _stirred(pair: Pair, edit: Edit | None, seating: Seating, rng: Random) -> Seating:
    """With more options switched, and perhaps at one of the smallest tables."""
    share, switched = rng.choice([0, 0.15, 0.3, 0.5]), {}
    for name, values in pair.switches.items():
        others = [value for value in values if value != pair.new.book.options[name].default]
        if others and rng.random() < share and not (edit and name == edit.name):
            switched[name] = rng.choice(others)
    players = seating.players if edit and edit.players else rng.choice([*pair.sizes[:3], seating.players])
    return Seating(players, {**switched, **seating.switched})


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

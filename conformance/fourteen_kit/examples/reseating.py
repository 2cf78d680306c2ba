"""Moves an example to a table of another size, if what it says still holds there and its point survives."""

from collections.abc import Iterator, Sequence
from copy import copy, deepcopy
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from fourteen import CardRules, SpecError
from fourteen.engine import DEALER, Rulebook, Rules
from fourteen_kit.core.messages import Message
from fourteen_kit.core.tables import seat
from fourteen_kit.examples import point
from fourteen_kit.examples.cases import holding, spelt_out
from fourteen_kit.examples.files import Example
from fourteen_kit.examples.filling import REST
from fourteen_kit.examples.layouts import Layout, laid_out, layouts, named_seats, payments_at

_SIZES, _LAYOUTS = 3, 6  # the most that are tried, which only large dice tables reach


def home_of(example: Example, book: Rulebook) -> Rulebook:
    """The rules that an example was written for, which `book` is or extends."""
    return example.book or (book if example.ruleset == book.name else book.built_in)


def players_of(example: Example, book: Rulebook) -> int:
    return example.players or seat(book.built_in, None, {}).players


def seated(example: Example, book: Rulebook, sizes: Sequence[int]) -> Example:
    """The example as written if its table is one of these or it cannot be moved, and else at the nearest that will do.

    It is judged by the rules that it was written for, so house rules may yet overturn it.
    """
    players = players_of(example, book)
    if players in sizes or point.is_about_its_table(example):
        return example
    nearest = sorted(sizes, key=lambda size: abs(size - players))[:_SIZES]
    return next(filter(None, (_moved(example, home_of(example, book), players, size) for size in nearest)), example)


@lru_cache(maxsize=2048)
def _moved(example: Example, home: Rulebook, players: int, size: int) -> Example | None:
    try:
        rules = seat(home, size, example.options)
    except SpecError:
        return None
    if not (written := holding(example, home, players, example.options)):
        return None
    plain = spelt_out(example, written.rules)
    example = _rewritten(example, plain, players)
    named = named_seats(plain) | (set() if example.op == "hand" else {DEALER})
    for layout in islice(layouts(players, size, named), _LAYOUTS):
        for fields in _versions(laid_out(plain, layout), written.rules, rules, layout):
            moved = _rewritten(example, fields, size)
            case = holding(moved, home, size, example.options)
            if case and point.survives((example, written), (moved, case), layout, named):
                return moved
    return None


def _rewritten(example: Example, fields: Message, players: int) -> Example:
    written = copy(example.written)
    written.update({example.op: fields[example.op], "expect": fields["expect"], "players": players})
    return replace(example, written=written)


def _versions(moved: Message, written: Rules, rules: Rules, layout: Layout) -> Iterator[Message]:
    """With the stock and the payments put right for the seats that have left or come."""
    expect, takes_the_rest = moved["expect"], REST in moved.get("play", {}).get("stock", REST).split()
    if "stock" in expect and takes_the_rest and isinstance(rules, CardRules) and isinstance(written, CardRules):
        expect["stock"] += sum(written.hand_sizes) - sum(rules.hand_sizes)
    worth = expect.get("result", expect)
    if "payments" not in worth:
        yield moved
        return
    for payments in payments_at(worth["payments"], layout):
        worth["payments"] = payments
        yield deepcopy(moved)

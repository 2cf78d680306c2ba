"""A request, and then the same but for one field that changes its reply: the test of a cache keyed on too little."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from random import Random
from typing import Any, cast

from fourteen import FourteenError
from fourteen.engine import Rules
from fourteen_kit.core.case import Case
from fourteen_kit.core.request import Request, moved_to, unreachable
from fourteen_kit.core.scope import Scope

Change = tuple[str, Rules, Request]  # the field that is changed, and the outcome

_TIMES = 3  # for each field


def near_copies(scope: Scope, cases: Iterable[Case], rng: Random) -> Iterator[Case]:
    """Each case lends its fields to the next one at its table."""
    latest: dict[tuple[Rules, str], Request] = {}
    sent = Counter[tuple[str, str]]()
    for first in cases:
        if first.op == "play" and rng.random() < 0.4:  # later moves would not fit what is changed
            first = Case.of(first.rules, {**first.request, "moves": first.request["moves"][:2]})
        lender, latest[first.rules, first.op] = latest.get((first.rules, first.op), first.request), first.request
        changes = _changes(first, lender, rng)
        if sent[first.op, "options"] < _TIMES or (first.op == "hand" and sent["hand", "players"] < _TIMES):
            changes = chain(_other_tables(scope, first, rng), changes)
        for field, rules, request in changes:
            second = _allowed(scope, rules, request) if sent[first.op, field] < _TIMES else None
            if second and second.answer.reply != first.answer.reply:
                sent[first.op, field] += 1
                yield from (first, second)


def _other_tables(scope: Scope, case: Case, rng: Random) -> Iterator[Change]:
    rules, request = case.rules, case.request
    for name in rng.sample(list(scope.switches), min(3, len(scope.switches))):
        other = scope.rules(rules.players, {name: rng.choice(scope.switches[name])})
        yield "options", other, moved_to(other, request)
    if case.op == "hand":
        other = scope.rules(rng.choice(scope.sizes))
        yield "players", other, moved_to(other, request)


def _changes(case: Case, lender: Request, rng: Random) -> Iterator[Change]:
    rules, request = case.rules, case.request
    fields: dict[str, Any] = {field: value for field, value in lender.items() if value != request.get(field)}
    if "stock" in request:  # another deal's would repeat cards
        first, *middle, last = request["hands"]
        fields["hands"] = [[last[0], *first[1:]], *middle, [first[0], *last[1:]]]
        fields["stock"] = rng.sample(request["stock"], len(request["stock"]))
    if case.op == "play":
        fields["moves"] = _another_way(case, rng)
    for field, value in fields.items():
        yield field, rules, cast(Request, {**request, field: value})


def _another_way(case: Case, rng: Random) -> list[dict[str, str]]:
    """As many moves from the same setup, with another last one, where there is a choice."""
    moves, games = case.request["moves"], case.answer.games
    if not moves:
        return moves
    return [*moves[:-1], {str(seat): str(rng.choice(own)) for seat, own in games[len(moves) - 1].legal.items()}]


def _allowed(scope: Scope, rules: Rules, request: Request) -> Case | None:
    """Unless the request is one that the protocol never sends, or has a wrong move."""
    try:
        case = Case.of(rules, request)
    except FourteenError:
        return None
    return None if case.answer.refused_by or unreachable(rules, request) or scope.obstacle(case) else case

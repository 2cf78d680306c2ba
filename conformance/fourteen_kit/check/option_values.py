"""For each option value that an adapter declares, cases whose reply depends on it."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from random import Random

from fourteen import CardRules
from fourteen.engine import Rules
from fourteen_kit.core.case import Case
from fourteen_kit.core.playthrough import Playthrough
from fourteen_kit.core.request import Request, moved_to
from fourteen_kit.core.scope import Scope
from fourteen_kit.core.tables import seat
from fourteen_kit.generate.aims import DEEP, Batch
from fourteen_kit.generate.mixes import Switch
from fourteen_kit.generate.wrong_moves import WrongMoves
from fourteen_kit.search.neighbours import play_on
from fourteen_kit.search.seeds import example_requests_with
from fourteen_kit.search.separate import separate

_CASES = 3  # for each value
_SEARCHES = 3  # for each value, each under other options
_MOST_SWITCHED = 3
_BUDGET = 100


def option_values(scope: Scope, seed: int, *, deep: bool) -> list[Batch]:
    if not scope.switches:
        return []
    name = f"seed-{seed}/option-values/1"
    return [Batch(f"{scope.name}/generated/{name}", partial(_cases, scope, name, DEEP if deep else 1))]


def _cases(scope: Scope, name: str, times: int) -> Iterator[Case]:
    rng = Random(f"{scope.tables.built_in}/{name}")
    players = min(scope.sizes, key=lambda size: abs(size - seat(scope.book, None, {}).players))
    wrong = WrongMoves(rng)
    for option, values in scope.switches.items():
        seeds = list(example_requests_with(scope.rules(players), option))
        for value in values:
            found = _depending_on(scope, players, (option, value), seeds, rng, _BUDGET * times)
            for plain, switched in islice(found, _CASES * times):
                yield switched
                yield from _played_on(switched, rng)
                yield from wrong.allowed_elsewhere(plain, switched)
                yield from wrong.allowed_elsewhere(switched, plain)


def _depending_on(
    scope: Scope, players: int, switch: Switch, seeds: list[Request], rng: Random, budget: int
) -> Iterator[tuple[Case, Case]]:
    """One request without the value and with it. The examples show which other options it needs in order to act."""
    option, value = switch
    by_others: dict[tuple[Switch, ...], list[Request]] = {}
    for seed in sorted(seeds, key=lambda seed: seed["options"].get(option) != value):
        others = [each for each in seed["options"].items() if each[0] != option]
        declared = tuple(sorted(each for each in others if each[1] in scope.switches.get(each[0], ())))
        by_others.setdefault(declared if len(declared) < _MOST_SWITCHED else (), []).append(seed)
    searches = [
        _search(scope, scope.rules(players, dict(others)), switch, own, rng, budget)
        for others, own in list(by_others.items())[:_SEARCHES] or [((), [])]
    ]
    while searches:  # in turn, so that each has its say
        if found := next(search := searches.pop(0), None):
            yield found
            searches.append(search)


def _search(
    scope: Scope, usual: Rules, switch: Switch, seeds: list[Request], rng: Random, budget: int
) -> Iterator[tuple[Case, Case]]:
    rules = scope.rules(usual.players, scope.switched(usual) | dict([switch]))
    for request in separate(usual, rules, seeds, rng, budget, ops=scope.operations, short_stock=scope.short_stock):
        yield Case.of(usual, moved_to(usual, request)), Case.of(rules, moved_to(rules, request))


def _played_on(case: Case, rng: Random) -> Iterator[Case]:
    """A search stops where two readings part, and a mistake may come just after."""
    if case.op == "play" and isinstance(case.rules, CardRules) and not case.answer.refused_by:
        game = play_on(Playthrough(case.rules, case.request).follow(case.request["moves"]), rng)
        if len(game.moves) > len(case.request["moves"]):
            yield Case.played(game)

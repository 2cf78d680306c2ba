"""For each option value that an adapter declares, cases whose reply depends on it."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from random import Random

from fourteen_kit.core.case import Case
from fourteen_kit.core.request import moved_to
from fourteen_kit.core.scope import Scope
from fourteen_kit.core.tables import seat
from fourteen_kit.generate.aims import DEEP, Batch
from fourteen_kit.generate.wrong_moves import WrongMoves
from fourteen_kit.search.seeds import example_requests
from fourteen_kit.search.separate import separate

_CASES = 3  # for each value
_BUDGET = 150


def option_values(scope: Scope, seed: int, *, deep: bool) -> list[Batch]:
    if not scope.switches:
        return []
    name = f"seed-{seed}/option-values/1"
    return [Batch(f"{scope.name}/generated/{name}", partial(_cases, scope, name, DEEP if deep else 1))]


def _cases(scope: Scope, name: str, times: int) -> Iterator[Case]:
    rng = Random(f"{scope.tables.built_in}/{name}")
    players = min(scope.sizes, key=lambda size: abs(size - seat(scope.book, None, {}).players))
    usual, wrong = scope.rules(players), WrongMoves(rng)
    for option, values in scope.switches.items():
        for value in values:
            rules = scope.rules(players, {option: value})
            seeds = example_requests(usual, about=[scope.book.options[option].rule])
            found = separate(
                usual, rules, seeds, rng, _BUDGET * times, ops=scope.operations, short_stock=scope.short_stock
            )
            for request in islice(found, _CASES * times):
                switched, plain = Case.of(rules, request), Case.of(usual, moved_to(usual, request))
                yield switched
                yield from wrong.allowed_elsewhere(plain, switched)
                yield from wrong.allowed_elsewhere(switched, plain)

"""Mixes of the option values that an adapter declares. In a mix, one case tests several values at once."""

from collections.abc import Iterator
from itertools import cycle

from fourteen.engine import Rules, Value
from fourteen_kit.core.scope import Scope
from fourteen_kit.core.tables import Options
from fourteen_kit.generators.steering import Steering

Mixes = Iterator[tuple[Rules, Options]]  # tables, each with the options that it switches

_MIXES = 40
_RUN = 4  # cases in a row at one table, so that what one leaves behind can spoil the next


def tables(scope: Scope, sizes: list[int], rng: Steering, *, numbers: float) -> Mixes:
    """Endless tables, at these sizes in turn. Up to half switch options; the fewer are declared, the fewer do.

    `numbers` is the chance that a mix switches an option whose value is a number.
    """
    share = min(0.5, 0.15 * len(scope.switches))
    plain = cycle([(scope.rules(size), dict[str, Value]()) for size in sizes])
    mixed = cycle(_mixes(scope, sizes, rng, numbers))
    while True:
        yield from [next(mixed if rng.chance(share) else plain)] * _RUN


def _mixes(scope: Scope, sizes: list[int], rng: Steering, numbers: float) -> Mixes:
    """Each mix has the value that has had the fewest turns, so none is left out."""
    values = [(name, value) for name, values in scope.switches.items() for value in values]
    for _ in range(max(_MIXES, len(values))):
        mix = dict([rng.rarest(values, lambda each: each)])
        for name, choices in scope.switches.items():
            if name not in mix and rng.chance(numbers if type(choices[0]) is int else 0.45):
                mix[name] = rng.rarest([(name, value) for value in choices], lambda each: each)[1]
        yield scope.rules(rng.pick(sizes), mix), mix

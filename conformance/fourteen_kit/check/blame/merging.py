"""Joins the causes that are akin, the closest first."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from math import log
from statistics import fmean

from fourteen_kit.check.blame.cause import Cause
from fourteen_kit.check.blame.conditions import Conditions
from fourteen_kit.check.blame.kinship import kinship

_DOUBT = 2.5  # the kinship to be exceeded: a finding too many does less harm than a mistake hidden in another's
_MORE_DOUBT = 1.0  # times the logarithm of the number of mistakes

Family = tuple[Cause, ...]


def merged(parts: list[Cause], conditions: Conditions) -> list[Cause]:
    """The more mistakes an adapter has, the more often two look alike by chance, and the more it takes to join them."""
    if not parts:
        return []
    steps = list(_steps(parts, conditions))

    def stop_at(doubt: float) -> list[Family]:
        return next(families for families, closest in steps if closest <= doubt)

    return [Cause.of(family) for family in stop_at(_DOUBT + _MORE_DOUBT * log(len(stop_at(_DOUBT))))]


def _steps(parts: list[Cause], conditions: Conditions) -> Iterator[tuple[list[Family], float]]:
    """The families, as they are joined two at a time, and the kinship of the next two."""
    weights = {part: sum(map(part.weight, part.diagnoses)) for part in parts}
    kin = {frozenset(pair): kinship(*pair, conditions) for pair in combinations(parts, 2)}

    def to_family(part: Cause, family: Family) -> float:
        """By its closest part alone, a large family would draw in everything. So the rest count as much."""
        each = [kin[frozenset((part, other))] for other in family]
        return (max(each) + fmean(each, [weights[other] for other in family])) / 2

    @cache
    def between(two: tuple[Family, Family]) -> float:
        smaller, larger = sorted(two, key=lambda family: sum(weights[part] for part in family))
        return fmean([to_family(part, larger) for part in smaller], [weights[part] for part in smaller])

    families: list[Family] = [(part,) for part in parts]
    while len(families) > 1:
        closest = max(combinations(families, 2), key=between)
        yield families, between(closest)
        families = [*(family for family in families if family not in closest), closest[0] + closest[1]]
    yield families, 0

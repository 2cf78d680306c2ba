"""Remembers in which situations each sort of case has been sent."""

from collections import defaultdict
from collections.abc import Hashable
from functools import lru_cache
from itertools import combinations

from fourteen_kit.core.facts import Facts


class Novelty:
    """A situation is new if one of its facts is, or one pair of the first few. One case covers many pairs."""

    def __init__(self) -> None:
        self._met: dict[Hashable, set[Hashable]] = defaultdict(set)

    def is_new(self, sort: Hashable, facts: Facts, paired: int = 0) -> bool:
        return not _features(facts, paired) <= self._met[sort]

    def meet(self, sort: Hashable, facts: Facts, paired: int = 0) -> bool:
        """Returns whether it was new."""
        new = self.is_new(sort, facts, paired)
        self._met[sort] |= _features(facts, paired)
        return new


@lru_cache(maxsize=1 << 13)
def _features(facts: Facts, paired: int) -> frozenset[Hashable]:
    numbered = list(enumerate(facts))
    return frozenset([None, *numbered, *combinations(numbered[:paired], 2)])

"""A rule with the failures that are put down to it, and when two such are one mistake."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from fourteen.engine import values_of
from fourteen_kit.check.blame.evidence import FailureGroup
from fourteen_kit.check.blame.suspects import ERROR, POSSIBLE
from fourteen_kit.core.failure import Failure
from fourteen_kit.core.scope import Scope
from fourteen_kit.search.variations import Variation

MOSTLY = 0.8
_SEVERAL = 3  # failures


@dataclass(eq=False)
class Cause:
    rule: str
    groups: list[FailureGroup]
    variation: Variation | None = None  # under which the reference replies as the adapter did
    inferred: str = ""  # the rule that the failures point to, whatever options they switch
    precision: float = 1.0  # how often that rule fails when it is at work

    @property
    def weights(self) -> Counter[str]:
        return total(group.weights for group in self.groups)

    @property
    def count(self) -> int:
        return failure_count(self.groups)

    @property
    def failures(self) -> list[Failure]:
        """The smallest first."""
        kept = [failure for group in self.groups for failure in group.smallest]
        return sorted(kept, key=lambda failure: failure.size)

    @property
    def switched(self) -> set[str]:
        """The options that were switched whenever it failed."""
        return set.intersection(*(group.switched or set() for group in self.groups))

    def settle(self, scope: Scope, shrunk: Failure) -> None:
        """Cases switch many options at once, and only shrinking shows which of them the mistake needs."""
        if self.inferred in ("", ERROR):
            return
        needed = self.switched.intersection(scope.switched(shrunk.case.rules))
        # A lone failure may need an option only to get to its position.
        alone = len(needed) == 1 and self.count >= _SEVERAL
        self.rule = scope.book.options[needed.pop()].rule if alone else self.inferred


def are_one(first: Cause, later: Cause) -> bool:
    if first.rule in (later.rule, later.inferred):
        return True
    if later.variation:
        return False
    if _trails(first, later):
        return True
    if first.variation and first.variation.options:
        return False  # another reading of a rule must not hide a mistake beside it
    if meets(first, later) or meets(later, first):
        return True
    if _chapter(first.rule) != _chapter(later.rule):
        return False
    values = values_of(first.failures[0].case.rules)
    has_pattern = first.rule in values.patterns or later.rule in values.patterns
    if has_pattern and min(first.precision, later.precision) >= MOSTLY:
        return False  # a scoring pattern that fails whenever it is met stands alone
    if _chapter(first.rule) in values.get("stages", ()):
        return True  # a stage of the dice may go wrong in any field
    return first.failures[0].difference.field == later.failures[0].difference.field


def meets(fan: Cause, pattern: Cause) -> bool:
    """Whether the first is the 番 for meeting the second."""
    patterns = values_of(fan.failures[0].case.rules).patterns
    return fan.rule in patterns and patterns[fan.rule]["when"].get("meets") == pattern.rule


def _trails(first: Cause, later: Cause) -> bool:
    """Whether the later one is a few failures of a rule that is mostly kept, each of them near the first's chapter."""
    chapter = _chapter(first.rule)
    near = sum(
        group.count
        for group in later.groups
        if any(_chapter(rule) == chapter and weight >= POSSIBLE * group.count for rule, weight in group.weights.items())
    )
    return later.precision < 0.5 and 4 * later.count < first.count and near >= MOSTLY * later.count


def _chapter(rule: str) -> str:
    return rule.partition("/")[0]


def failure_count(groups: Iterable[FailureGroup]) -> int:
    return sum(group.count for group in groups)


def total(counters: Iterable[Counter[str]]) -> Counter[str]:
    summed: Counter[str] = Counter()
    for counter in counters:
        summed.update(counter)
    return summed

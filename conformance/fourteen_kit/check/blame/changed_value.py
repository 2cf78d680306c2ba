"""Asks whether the adapter plays the spec with one value changed."""

from functools import cached_property

from fourteen.engine import Rules
from fourteen_kit.check.blame.evidence import Evidence, FailureGroup
from fourteen_kit.check.blame.suspects import ERROR
from fourteen_kit.core import replies
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import difference
from fourteen_kit.core.messages import MalformedError, Message
from fourteen_kit.search.variations import Variation, option_variations, value_variations


class Trial:
    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        self.searches = 0

    @cached_property
    def _values(self) -> list[Variation]:
        return list(value_variations(self.evidence.scope.book))

    def explain(self, group: FailureGroup, groups: list[FailureGroup]) -> tuple[Variation, list[FailureGroup]] | None:
        """The variation that reproduces this group of failure, and the most others, and would spoil no pass."""
        if ERROR in group.weights:
            return None
        self.searches += 1
        options = option_variations(self.evidence.scope.book, group.smallest[0].case.rules.options)
        # Of two that explain as much, an option comes before any other value, and a suspect before any other rule.
        ordered = sorted((*options, *self._values), key=lambda each: (not each.options, -group.weights[each.rule]))
        best: tuple[Variation, list[FailureGroup]] | None = None
        for variation in ordered:
            hypothesis = _Hypothesis(self.evidence, variation)
            if not hypothesis.reproduces(group):
                continue
            covered = [other for other in groups if other is group or hypothesis.reproduces(other)]
            if (not best or _count(covered) > _count(best[1])) and hypothesis.spoils_nothing(group):
                best = variation, covered
                if _count(covered) >= 0.9 * _count(groups):
                    break
        return best


def _count(groups: list[FailureGroup]) -> int:
    return sum(group.count for group in groups)


class _Hypothesis:
    def __init__(self, evidence: Evidence, variation: Variation) -> None:
        self.evidence = evidence
        self.variation = variation
        self._tables: dict[Rules, Rules] = {}

    def reproduces(self, group: FailureGroup) -> bool:
        if ERROR in group.weights:  # an adapter with another deck or deal cannot be set up for many cases
            return all(self._reply(failure.case) is None for failure in group.smallest)
        failures = [failure for failure in group.smallest if self._concerns(failure.case)] or group.smallest
        return all(self._agrees(failure.case, failure.actual, failure.difference.state) for failure in failures)

    def spoils_nothing(self, group: FailureGroup) -> bool:
        passed = self.evidence.passed
        rules = [self.variation.rule, *(rule for rule, _ in group.weights.most_common()), *passed]
        cases = {id(case): case for rule in rules for case in passed.get(rule, ())}
        # If only cases that switch the option fail, the claim is that the switch is ignored, so all passes count.
        ignored = group.always_switches(self.variation.options)
        concerned = (case for case in cases.values() if ignored or self._concerns(case))
        return all(self._agrees(case, case.answer.reply, None) for case in concerned)

    def _concerns(self, case: Case) -> bool:
        """An adapter with a wrong default may do anything where that option is switched."""
        return not self.variation.options.keys() & self.evidence.scope.switched(case.rules).keys()

    def _agrees(self, case: Case, actual: Message, until: int | None) -> bool:
        if (reply := self._reply(case)) is None:
            return False
        try:
            found = difference(case.op, reply, actual, self.evidence.scope.features)
        except MalformedError:
            return False
        return not found or (until is not None and found.state is not None and found.state > until)

    def _reply(self, case: Case) -> Message | None:
        try:
            if case.rules not in self._tables:
                self._tables[case.rules] = self.variation.of(case.rules)
            return replies.answer(self._tables[case.rules], case.request).reply
        except Exception:  # the case does not fit the variation, or the variation is nonsense
            return None

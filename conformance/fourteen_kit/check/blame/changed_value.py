"""Asks whether the adapter plays the spec with one value changed."""

from collections.abc import Iterable

from fourteen_kit.check.blame.cause import Cause, failure_count
from fourteen_kit.check.blame.evidence import Evidence, FailureGroup
from fourteen_kit.check.blame.suspects import LIKELY
from fourteen_kit.core.case import Case
from fourteen_kit.core.scope import Scope
from fourteen_kit.search.explain import Exchange, explains
from fourteen_kit.search.variations import Variation, option_variations

_ENOUGH = 0.9  # of the failures: a variation that explains so many ends the search


def changed_value(evidence: Evidence, groups: list[FailureGroup], values: Iterable[Variation]) -> Cause | None:
    """The option or other value that explains the first group, and the most others, and would spoil no pass."""
    scope, first = evidence.scope, groups[0]
    options = option_variations(scope.book, first.smallest[0].case.rules.options)
    # Of two that explain as much, an option comes before any other value, and a suspect before any other rule.
    ordered = sorted((*options, *values), key=lambda each: (not each.options, -first.weights[each.rule]))
    best = None
    for variation in ordered:
        if not _reproduces(scope, variation, first):
            continue
        explained = [first, *(other for other in groups[1:] if _reproduces(scope, variation, other))]
        cause = Cause(variation.rule, explained, variation)
        cause.groups += [group for group in groups if group not in explained and _is_akin(group, cause)]
        if (not best or cause.count > best.count) and _spoils_nothing(evidence, variation, first):
            best = cause
            if failure_count(explained) >= _ENOUGH * failure_count(groups):
                break
    return best


def _reproduces(scope: Scope, variation: Variation, group: FailureGroup) -> bool:
    failures = group.smallest
    if not group.is_error:  # those come of another deck or deal, whatever is switched
        failures = [failure for failure in failures if not _switches(scope, failure.case, variation)] or failures
    seen = [Exchange(case.rules, case.request, reply, scope.features, found.state) for case, reply, found in failures]
    return explains(variation, seen)


def _spoils_nothing(evidence: Evidence, variation: Variation, group: FailureGroup) -> bool:
    scope, passed = evidence.scope, evidence.passed
    likeliest_first = [variation.rule, *(rule for rule, _ in group.weights.most_common()), *passed]
    cases = list({id(case): case for rule in likeliest_first for case in passed.get(rule, ())}.values())
    # If only cases that switch the option fail, the claim is that the switch is ignored, so all passes count.
    if not group.always_switches(variation.options):
        cases = [case for case in cases if not _switches(scope, case, variation)]
    seen = [Exchange(case.rules, case.request, case.answer.reply, scope.features) for case in cases]
    return explains(variation, seen)


def _switches(scope: Scope, case: Case, variation: Variation) -> bool:
    """Whether the case sets the variation's option itself. An adapter with a wrong default may do anything there."""
    return any(name in scope.switched(case.rules) for name in variation.options)


def _is_akin(group: FailureGroup, cause: Cause) -> bool:
    """Whether it points straight at the cause's rule, or is the same failure under another value of its option."""
    if cause.variation and group.always_switches(cause.variation.options):
        ((rule, _),) = group.weights.most_common(1)
        if any(other.mean_weight(rule) >= LIKELY for other in cause.groups):
            return True
    return group.mean_weight(cause.rule) >= LIKELY

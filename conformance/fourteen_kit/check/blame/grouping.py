"""Shares the failures out among the rules that best account for them, so that one mistake is one finding."""

from fourteen_kit.check.blame.cause import Cause, are_one, meets
from fourteen_kit.check.blame.changed_value import changed_value
from fourteen_kit.check.blame.evidence import Evidence
from fourteen_kit.check.blame.likeliest import likeliest
from fourteen_kit.search.variations import value_variations

_SEARCHES = 8  # each tries every variation of the spec


def causes(evidence: Evidence, searches: int = _SEARCHES) -> list[Cause]:
    """Starts from the largest group of failures each time. A changed value is tried first, then the statistics."""
    groups = sorted(evidence.groups.values(), key=lambda group: (group.is_error, -group.count))
    values = list(value_variations(evidence.scope.book)) if groups and searches else []
    found: list[Cause] = []
    while groups:
        cause = None
        if searches and not groups[0].is_error:
            searches -= 1
            cause = changed_value(evidence, groups, values)
        cause = cause or likeliest(evidence, groups)
        groups = [group for group in groups if group not in cause.groups]
        if first := next((other for other in found if are_one(other, cause)), None):
            _merge(first, cause)
        else:
            found.append(cause)
    return found


def _merge(first: Cause, later: Cause) -> None:
    first.groups += later.groups
    if first.variation and not first.variation.options and not later.variation:
        first.variation = None  # it was only part of the mistake
    if meets(first, later):
        first.rule = first.inferred = later.rule

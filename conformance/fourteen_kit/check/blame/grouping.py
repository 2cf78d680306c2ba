"""Shares the symptoms out among causes, so that one mistake is one finding and two are two."""

from collections import Counter

from fourteen_kit.check.blame.cause import Cause
from fourteen_kit.check.blame.conditions import Conditions
from fourteen_kit.check.blame.diagnosis import Diagnosis, diagnose
from fourteen_kit.check.blame.evidence import Evidence, Group
from fourteen_kit.check.blame.follow_ups import FollowUps
from fourteen_kit.check.blame.merging import merged
from fourteen_kit.check.blame.readings import reproduces
from fourteen_kit.check.suspects import LIKELY

_AT_LEAST, _AT_MOST = 2, 6  # diagnoses, of the groups that show alike
_IN_ALL = 120


def causes(evidence: Evidence, follow_ups: FollowUps, conditions: Conditions) -> list[Cause]:
    """The one with the most failures first. Of equals, the one that shows last, which is what a shrunk case is for."""
    found = _one_for_each_rule(merged(_diagnosed(evidence, follow_ups), conditions))
    return sorted(found, key=lambda cause: (-len(cause.replies), -(cause.lead.symptom.difference.state or 0)))


def _one_for_each_rule(found: list[Cause]) -> list[Cause]:
    """Reports and known failures know a finding by its rule."""
    while len(rules := dict.fromkeys(cause.rule for cause in found)) < len(found):
        found = [Cause.of(cause for cause in found if cause.rule == rule) for rule in rules]
    return found


def _diagnosed(evidence: Evidence, follow_ups: FollowUps) -> list[Cause]:
    """Diagnoses each group that no earlier diagnosis accounts for. Gives a cause for each rule and way of showing."""
    diagnosed: dict[Diagnosis, list[Group]] = {}
    sorts: dict[tuple[str, str], list[Diagnosis]] = {}
    rest = []
    for group in _in_order(list(evidence.groups.values())):
        alike = sorts.setdefault(_sort(group), [])
        if alike and (
            len(diagnosed) >= _IN_ALL or not _needs_its_own(group, {each: diagnosed[each][0] for each in alike})
        ):
            rest.append(group)
        else:
            alike.append(diagnose(group.smallest[0], follow_ups))
            diagnosed[alike[-1]] = [group]
    for group in rest:
        closest = max(sorts[_sort(group)], key=lambda each: _fit(each, diagnosed[each][0], group))
        diagnosed[closest].append(group)
    parts: dict[tuple[str, str, str], dict[Diagnosis, list[Group]]] = {}
    for each, groups in diagnosed.items():
        parts.setdefault((each.rule, each.symptom.shows, each.symptom.case.op), {})[each] = groups
    return list(map(Cause, parts.values()))


def _needs_its_own(group: Group, alike: dict[Diagnosis, Group]) -> bool:
    """Given the diagnoses of the groups that show alike, each with the group that it was made for."""
    is_new = all(_first_suspect(group) != _first_suspect(own) for own in alike.values())
    if len(alike) < _AT_LEAST or (is_new and len(alike) < 2 * _AT_MOST):
        return True
    return len(alike) < _AT_MOST and all(_fit(each, own, group) < LIKELY for each, own in alike.items())


def _first_suspect(group: Group) -> str:
    return group.weights.most_common(1)[0][0]


def _sort(group: Group) -> tuple[str, str]:
    return group.shows, group.smallest[0].case.op


def _in_order(groups: list[Group]) -> list[Group]:
    """The plainest and largest first, and of each sort one before a second of any."""
    groups.sort(key=lambda group: (group.smallest[0].size[:2], -group.count))
    turn: Counter[tuple[str, str]] = Counter()
    places = {}
    for group in groups:
        places[group] = turn[_sort(group)]
        turn[_sort(group)] += 1
    return sorted(groups, key=places.__getitem__)


def _fit(diagnosis: Diagnosis, own: Group, group: Group) -> float:
    """How well the diagnosis of its own group accounts for another."""
    if reading := diagnosis.reading:
        return 2 if reproduces(reading, group.smallest[0]) else 0
    overlap = sum(min(own.mean_weight(rule), group.mean_weight(rule)) for rule in own.weights)
    return group.mean_weight(diagnosis.rule) + overlap / (10 * own.weights.total() / own.count)

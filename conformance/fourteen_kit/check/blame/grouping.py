"""Groups failures by the rule that best accounts for them, so that one mistake is one finding."""

from fourteen_kit.check.blame.cause import MOSTLY, Cause, are_one, meets, total
from fourteen_kit.check.blame.changed_value import Trial
from fourteen_kit.check.blame.evidence import Evidence, FailureGroup
from fourteen_kit.check.blame.suspects import ERROR, LIKELY, POSSIBLE
from fourteen_kit.search.variations import Variation

PUBLISHED = ("stated", "derived")
_SEARCHES = 8  # each tries every variation of the spec
_COUNTING = ("points/cards", "points/count")
_DOUBTFUL = 0.25  # a precision


def causes(evidence: Evidence, searches: int = _SEARCHES) -> list[Cause]:
    """Starts from the commonest group of failure each time. A changed value is tried first, then the statistics."""
    groups = sorted(evidence.groups.values(), key=lambda group: (ERROR in group.weights, -group.count))
    trial = Trial(evidence)
    found: list[Cause] = []
    while groups:
        explained = trial.explain(groups[0], groups) if trial.searches < searches else None
        if explained:
            cause = Cause(explained[0].rule, list(explained[1]), explained[0])
            cause.groups += [group for group in groups if group not in cause.groups and _is_akin(group, *explained)]
        else:
            cause = _likeliest(evidence, groups)
        groups = [group for group in groups if group not in cause.groups]
        if first := next((other for other in found if are_one(other, cause)), None):
            first.groups += cause.groups
            if first.variation and not first.variation.options and not cause.variation:
                first.variation = None  # it was only part of the mistake
            if meets(first, cause):
                first.rule = first.inferred = cause.rule
        else:
            found.append(cause)
    return found


def _is_akin(group: FailureGroup, variation: Variation, explained: list[FailureGroup]) -> bool:
    """Whether it points straight at the variation's rule, or is the same failure under another value of its option."""
    if group.always_switches(variation.options):
        ((rule, _),) = group.weights.most_common(1)
        if any(_weight(other, rule) >= LIKELY for other in explained):
            return True
    return _weight(group, variation.rule) >= LIKELY


def _likeliest(evidence: Evidence, groups: list[FailureGroup]) -> Cause:
    """Of the suspects for the first group, the one that is close to many failures and at work in few passes."""
    weights, suspected = total(groups, lambda group: group.weights), total(groups, lambda group: group.suspected)
    at_work = total(groups, lambda group: group.at_work)

    def precision(rule: str) -> float:
        if 2 * at_work[rule] >= suspected[rule]:
            return at_work[rule] / (at_work[rule] + evidence.passes[rule])
        # A rule that refuses an action leaves no trace in the passes to compare with.
        return 0.6 if weights[rule] > LIKELY * suspected[rule] else 0.02

    def suspicion(rule: str) -> float:
        return float(suspected[rule] * (weights[rule] / suspected[rule]) ** 0.6 * precision(rule))

    def is_published(rule: str) -> bool:
        return rule != ERROR and evidence.scope.book.entries[rule]["basis"] in PUBLISHED

    def accounts_for(rule: str) -> list[FailureGroup]:
        telling = evidence.passes[rule] < 0.25 * evidence.pass_count  # so that merely being present means something
        return [
            group
            for group in groups
            if group is groups[0] or _weight(group, rule) >= (POSSIBLE / 2.5 if telling else LIKELY / 2)
        ]

    first = groups[0]
    rule = max(
        (rule for rule in first.weights if 2 * first.suspected[rule] >= max(first.suspected.values())), key=suspicion
    )
    covered = accounts_for(rule)
    if rule.startswith("fan/") and precision(rule) < _DOUBTFUL:
        rule, covered = _stray_fan(rule, groups) or (rule, covered)
    fields = {field for field, *_ in evidence.groups}
    if rule in _COUNTING and "points" in evidence.scope.features and "points" not in fields:
        # Every count of points that it reports is right, so what it gets wrong is the pairs.
        rule = "group/sevens" if at_work["group/sevens"] >= MOSTLY * suspected[rule] else "group/complete"
        return Cause(rule, covered, None, rule, MOSTLY)
    if is_published(rule) and precision(rule) < 0.95:
        # It is kept in other cases. If a ruling is at work in all these, and as often fails, it may be that one.
        rulings = [
            other
            for other in first.weights
            if not is_published(other)
            and _weight(first, other) >= LIKELY * 0.9
            and sum(group.at_work[other] for group in covered) >= 0.95 * sum(group.count for group in covered)
            and precision(other) >= 0.8 * precision(rule)
        ]
        rule = max(rulings, key=suspicion, default=rule)
    # A mistake that shows only when an option is switched is a mistake about that option.
    cause = Cause(rule, covered, None, rule, precision(rule))
    if len(switched := cause.switched) == 1 and rule != ERROR:
        cause.rule = evidence.scope.book.options[switched.pop()].rule
    return cause


def _stray_fan(rule: str, groups: list[FailureGroup]) -> tuple[str, list[FailureGroup]] | None:
    """If the 番 is often wrong without this pattern too, then an absent pattern is scored, or the sum is wrong."""
    wrong = [group for group in groups if group.smallest[0].difference.field == "fan"]
    suspected, at_work = total(wrong, lambda group: group.suspected), total(wrong, lambda group: group.at_work)
    most = MOSTLY * sum(group.count for group in wrong)
    if groups[0] not in wrong or at_work[rule] >= most:
        return None
    common = [
        other for other in suspected if other.startswith("fan/") and other != "fan/sum" and suspected[other] >= most
    ]
    return max(common, key=at_work.__getitem__, default="fan/sum"), wrong


def _weight(group: FailureGroup, rule: str) -> float:
    return group.weights[rule] / group.count

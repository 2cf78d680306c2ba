"""Blames by statistics: the suspect that is close to many failures, and at work in few passes."""

from fourteen import CardRules
from fourteen.engine import values_of
from fourteen_kit.check.blame.cause import MOSTLY, Cause, failure_count, total
from fourteen_kit.check.blame.evidence import Evidence, FailureGroup
from fourteen_kit.check.blame.suspects import ERROR, LIKELY, POSSIBLE
from fourteen_kit.check.report import category
from fourteen_kit.core import replies
from fourteen_kit.core.request import hand_of
from fourteen_kit.core.scoring import score_rules

_DOUBTFUL = 0.25  # a precision


class _Tally:
    """The suspects of several groups together."""

    def __init__(self, evidence: Evidence, groups: list[FailureGroup]) -> None:
        self.passes = evidence.passes
        self.count = failure_count(groups)
        self.weights = total(group.weights for group in groups)
        self.suspected = total(group.suspected for group in groups)
        self.at_work = total(group.at_work for group in groups)

    def precision(self, rule: str) -> float:
        """How often the rule fails when it is at work."""
        if 2 * self.at_work[rule] >= self.suspected[rule]:
            return self.at_work[rule] / (self.at_work[rule] + self.passes[rule])
        # A rule that refuses an action leaves no trace in the passes to compare with.
        return 0.6 if self.weights[rule] > LIKELY * self.suspected[rule] else 0.02

    def suspicion(self, rule: str) -> float:
        closeness = self.weights[rule] / self.suspected[rule]
        return float(self.suspected[rule] * closeness**0.6 * self.precision(rule))


def likeliest(evidence: Evidence, groups: list[FailureGroup]) -> Cause:
    """The cause of the first group, with the other groups that it accounts for."""
    first, tally = groups[0], _Tally(evidence, groups)
    frequent = [rule for rule in first.weights if 2 * first.suspected[rule] >= max(first.suspected.values())]
    rule = max(frequent, key=tally.suspicion)
    covered = _accounted_for(evidence, rule, groups)
    if first.differs_in == "fan" and tally.precision(rule) < _DOUBTFUL:
        rule, covered = _stray_fan(evidence, rule, groups) or (rule, covered)
    wins = [group for group in groups if group.differs_in == "win"]
    if any_source := first in wins and tally.precision(rule) < 0.5 and _differ_in_their_rule(wins):
        covered += [group for group in wins if group not in covered]
    if _counts_are_right(evidence) and (any_source or _goes_into_counts(evidence, rule)):  # so the pairs are wrong
        with_sevens = tally.at_work["group/sevens"] >= MOSTLY * tally.suspected[rule]
        rule = "group/sevens" if with_sevens else "group/complete"
        return Cause(rule, covered, inferred=rule, precision=MOSTLY)
    if _is_published(evidence, rule) and tally.precision(rule) < 0.95:
        # It is kept in other cases. If a ruling is at work in all these, and as often fails, it may be that one.
        own = _Tally(evidence, covered)
        rulings = [
            other
            for other in first.weights
            if not _is_published(evidence, other)
            and first.mean_weight(other) >= LIKELY * 0.9
            and own.at_work[other] >= 0.95 * own.count
            and tally.precision(other) >= 0.8 * tally.precision(rule)
        ]
        rule = max(rulings, key=tally.suspicion, default=rule)
    cause = Cause(rule, covered, inferred=rule, precision=tally.precision(rule))
    # A mistake that shows only when an option is switched is a mistake about that option.
    if len(switched := cause.switched) == 1 and rule != ERROR:
        cause.rule = evidence.scope.book.options[switched.pop()].rule
    return cause


def _is_published(evidence: Evidence, rule: str) -> bool:
    return rule != ERROR and category(evidence.scope.book.entries[rule]["basis"]) == "published"


def _accounted_for(evidence: Evidence, rule: str, groups: list[FailureGroup]) -> list[FailureGroup]:
    is_rare = evidence.passes[rule] < 0.25 * evidence.pass_count  # so that merely being present means something
    least = POSSIBLE / 2.5 if is_rare else LIKELY / 2
    return [groups[0], *(group for group in groups[1:] if group.mean_weight(rule) >= least)]


def _stray_fan(evidence: Evidence, rule: str, groups: list[FailureGroup]) -> tuple[str, list[FailureGroup]] | None:
    """If the 番 is often wrong without this rule too, then an absent pattern is scored, or the sum is wrong."""
    wrong = [group for group in groups if group.differs_in == "fan"]
    tally = _Tally(evidence, wrong)
    if tally.at_work[rule] >= MOSTLY * tally.count:
        return None
    values = values_of(wrong[0].smallest[0].case.rules)
    scoring = {*values.patterns, values.rule["fan_cap"]}
    common = [other for other, count in tally.suspected.items() if other in scoring and count >= MOSTLY * tally.count]
    return max(common, key=lambda other: tally.at_work[other], default="fan/sum"), wrong


def _differ_in_their_rule(groups: list[FailureGroup]) -> bool:
    """Whether several rules grant or deny these wins, so that the mistake lies in none of them."""
    return len({group.weights.most_common(1)[0][0] for group in groups}) >= 3


def _counts_are_right(evidence: Evidence) -> bool:
    """Whether the adapter reports points, and none of its counts is wrong."""
    wrong = any(group.differs_in == "points" for group in evidence.groups.values())
    return "points" in evidence.scope.features and not wrong


def _goes_into_counts(evidence: Evidence, rule: str) -> bool:
    for case in evidence.passed.get(rule, ()):
        if isinstance(case.rules, CardRules) and "points" in case.answer.reply:
            score = replies.answer(case.rules, case.request).score
            assert score
            # The rule that grants a win judges the count, and has no part in it.
            if rule != score.rule and "points" in score_rules(case.rules, hand_of(case.request), score).get(rule, ()):
                return True
    return False

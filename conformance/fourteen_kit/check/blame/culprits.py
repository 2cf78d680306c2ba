"""Groups failures by the rule that best accounts for them, so that one mistake is one finding."""

from fourteen_kit.check.blame.culprit import MOSTLY, Culprit, are_one, meets, total
from fourteen_kit.check.blame.evidence import ERROR, Evidence, Kind
from fourteen_kit.check.blame.suspects import LIKELY, POSSIBLE
from fourteen_kit.check.blame.trial import Trial
from fourteen_kit.search.variations import Variation

PUBLISHED = ("stated", "derived")
_SEARCHES = 8  # each tries every variation of the spec
_COUNTING = ("points/cards", "points/count")
_DOUBTFUL = 0.25  # a precision


def culprits(evidence: Evidence, searches: int = _SEARCHES) -> list[Culprit]:
    """Starts from the commonest kind of failure each time. A changed value is tried first, then the statistics."""
    kinds = sorted(evidence.kinds.values(), key=lambda kind: (ERROR in kind.weights, -kind.count))
    trial = Trial(evidence)
    found: list[Culprit] = []
    while kinds:
        explained = trial.explain(kinds[0], kinds) if trial.searches < searches else None
        if explained:
            culprit = Culprit(explained[0].rule, list(explained[1]), explained[0])
            culprit.kinds += [kind for kind in kinds if kind not in culprit.kinds and _is_akin(kind, *explained)]
        else:
            culprit = _likeliest(evidence, kinds)
        kinds = [kind for kind in kinds if kind not in culprit.kinds]
        if first := next((other for other in found if are_one(other, culprit)), None):
            first.kinds += culprit.kinds
            if first.variation and not first.variation.options and not culprit.variation:
                first.variation = None  # it was only part of the mistake
            if meets(first, culprit):
                first.rule = first.inferred = culprit.rule
        else:
            found.append(culprit)
    return found


def _is_akin(kind: Kind, variation: Variation, explained: list[Kind]) -> bool:
    """Whether it points straight at the variation's rule, or is the same failure under another value of its option."""
    if kind.always_switches(variation.options):
        ((rule, _),) = kind.weights.most_common(1)
        if any(_weight(other, rule) >= LIKELY for other in explained):
            return True
    return _weight(kind, variation.rule) >= LIKELY


def _likeliest(evidence: Evidence, kinds: list[Kind]) -> Culprit:
    """Of the suspects for the first kind, the one that is close to many failures and at work in few passes."""
    weights, suspected = total(kinds, lambda kind: kind.weights), total(kinds, lambda kind: kind.suspected)
    at_work = total(kinds, lambda kind: kind.at_work)

    def precision(rule: str) -> float:
        if 2 * at_work[rule] >= suspected[rule]:
            return at_work[rule] / (at_work[rule] + evidence.passes[rule])
        # A rule that refuses an action leaves no trace in the passes to compare with.
        return 0.6 if weights[rule] > LIKELY * suspected[rule] else 0.02

    def suspicion(rule: str) -> float:
        return float(suspected[rule] * (weights[rule] / suspected[rule]) ** 0.6 * precision(rule))

    def is_published(rule: str) -> bool:
        return rule != ERROR and evidence.scope.book.entries[rule]["basis"] in PUBLISHED

    def accounts_for(rule: str) -> list[Kind]:
        telling = evidence.passes[rule] < 0.25 * evidence.pass_count  # so that merely being present means something
        return [
            kind
            for kind in kinds
            if kind is kinds[0] or _weight(kind, rule) >= (POSSIBLE / 2.5 if telling else LIKELY / 2)
        ]

    first = kinds[0]
    rule = max(
        (rule for rule in first.weights if 2 * first.suspected[rule] >= max(first.suspected.values())), key=suspicion
    )
    covered = accounts_for(rule)
    if rule.startswith("fan/") and precision(rule) < _DOUBTFUL:
        rule, covered = _stray_fan(rule, kinds) or (rule, covered)
    fields = {field for field, *_ in evidence.kinds}
    if rule in _COUNTING and "points" in evidence.scope.features and "points" not in fields:
        # Every count of points that it reports is right, so what it gets wrong is the pairs.
        rule = "group/sevens" if at_work["group/sevens"] >= MOSTLY * suspected[rule] else "group/complete"
        return Culprit(rule, covered, None, rule, MOSTLY)
    if is_published(rule) and precision(rule) < 0.95:
        # It is kept in other cases. If a ruling is at work in all these, and as often fails, it may be that one.
        rulings = [
            other
            for other in first.weights
            if not is_published(other)
            and _weight(first, other) >= LIKELY * 0.9
            and sum(kind.at_work[other] for kind in covered) >= 0.95 * sum(kind.count for kind in covered)
            and precision(other) >= 0.8 * precision(rule)
        ]
        rule = max(rulings, key=suspicion, default=rule)
    # A mistake that shows only when an option is switched is a mistake about that option.
    culprit = Culprit(rule, covered, None, rule, precision(rule))
    if len(switched := culprit.switched) == 1 and rule != ERROR:
        culprit.rule = evidence.scope.book.options[switched.pop()].rule
    return culprit


def _stray_fan(rule: str, kinds: list[Kind]) -> tuple[str, list[Kind]] | None:
    """If the 番 is often wrong without this pattern too, then an absent pattern is scored, or the sum is wrong."""
    wrong = [kind for kind in kinds if kind.smallest[0].difference.field == "fan"]
    suspected, at_work = total(wrong, lambda kind: kind.suspected), total(wrong, lambda kind: kind.at_work)
    most = MOSTLY * sum(kind.count for kind in wrong)
    if kinds[0] not in wrong or at_work[rule] >= most:
        return None
    common = [
        other for other in suspected if other.startswith("fan/") and other != "fan/sum" and suspected[other] >= most
    ]
    return max(common, key=at_work.__getitem__, default="fan/sum"), wrong


def _weight(kind: Kind, rule: str) -> float:
    return kind.weights[rule] / kind.count

"""Groups failures by the rule that best accounts for them, so that one mistake is one finding."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from fourteen_kit.blame.evidence import ERROR, Evidence, Failure, Kind
from fourteen_kit.blame.suspects import LIKELY, POSSIBLE
from fourteen_kit.blame.trial import Trial
from fourteen_kit.variations import Variation

PUBLISHED = ("stated", "derived")
_SEARCHES = 8  # each tries every variation of the spec


@dataclass
class Culprit:
    rule: str
    kinds: list[Kind]
    variation: Variation | None = None  # under which the reference replies as the adapter did

    @property
    def weights(self) -> Counter[str]:
        return _total(self.kinds, lambda kind: kind.weights)

    @property
    def count(self) -> int:
        return sum(kind.count for kind in self.kinds)

    @property
    def failures(self) -> list[Failure]:
        return sorted((failure for kind in self.kinds for failure in kind.smallest), key=lambda failure: failure.size)


def culprits(evidence: Evidence, searches: int = _SEARCHES) -> list[Culprit]:
    """Starts from the commonest kind of failure each time. A changed value is tried first, then the statistics."""
    kinds = sorted(evidence.kinds.values(), key=lambda kind: (ERROR in kind.weights, -kind.count))
    trial = Trial(evidence)
    found: list[Culprit] = []
    while kinds:
        explained = trial.explain(kinds[0], kinds) if trial.searches < searches else None
        if explained:
            culprit = Culprit(explained[0].rule, explained[1], explained[0])
            # It also answers for the failures that point straight at its rule.
            culprit.kinds += [
                kind for kind in kinds if kind not in culprit.kinds and _weight(kind, culprit.rule) >= LIKELY
            ]
        else:
            culprit = _likeliest(evidence, kinds)
        kinds = [kind for kind in kinds if kind not in culprit.kinds]
        if first := next((other for other in found if _alike(other, culprit)), None):
            first.kinds += culprit.kinds
        else:
            found.append(culprit)
    return found


def _alike(first: Culprit, second: Culprit) -> bool:
    """The rules of one chapter that fail in one field are likely one mistake. Scoring patterns each stand alone."""
    if first.rule == second.rule or first.variation or second.variation:
        return first.rule == second.rule
    (chapter, field), other = ((each.rule.split("/")[0], each.failures[0].difference.field) for each in (first, second))
    return (chapter, field) == other and chapter not in ("fan", "waiver")


def _likeliest(evidence: Evidence, kinds: list[Kind]) -> Culprit:
    """Of the suspects for the first kind, the one that is close to many failures and at work in few passes."""
    weights, suspected = _total(kinds, lambda kind: kind.weights), _total(kinds, lambda kind: kind.suspected)
    at_work = _total(kinds, lambda kind: kind.at_work)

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
    switched = set.intersection(*(kind.switched or set() for kind in covered))
    if len(switched) == 1 and rule != ERROR:
        rule = evidence.scope.book.options[switched.pop()[0]].rule
    return Culprit(rule, covered)


def _weight(kind: Kind, rule: str) -> float:
    return kind.weights[rule] / kind.count


def _total(kinds: list[Kind], counter: Callable[[Kind], Counter[str]]) -> Counter[str]:
    total: Counter[str] = Counter()
    for kind in kinds:
        total.update(counter(kind))
    return total

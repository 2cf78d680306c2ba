"""Groups failures by the rule that best accounts for them, so that one mistake is one finding."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from fourteen import FourteenError
from fourteen._load import Rules
from fourteen_kit.blame.evidence import ERROR, Evidence, Failure, Kind
from fourteen_kit.case import Case
from fourteen_kit.protocol import replies
from fourteen_kit.protocol.compare import difference
from fourteen_kit.protocol.messages import MalformedError, Message
from fourteen_kit.variations import Variation, option_variations, value_variations

PUBLISHED = ("stated", "derived")
_SEARCHES = 12  # each tries every variation of the spec


@dataclass
class Culprit:
    rule: str
    kinds: list[Kind]
    variation: Variation | None = None  # under which the reference replies as the adapter did

    @cached_property
    def weights(self) -> Counter[str]:
        return sum((kind.weights for kind in self.kinds), Counter())

    @property
    def count(self) -> int:
        return sum(kind.count for kind in self.kinds)

    @property
    def failures(self) -> list[Failure]:
        return sorted((failure for kind in self.kinds for failure in kind.smallest), key=lambda failure: failure.size)


def culprits(evidence: Evidence) -> list[Culprit]:
    kinds = sorted(evidence.kinds.values(), key=lambda kind: -kind.count)
    found: list[Culprit] = []
    trial = Trial(evidence)
    for kind in [kind for kind in kinds if ERROR not in kind.weights][:_SEARCHES]:
        if any(kind is other for other in kinds) and (culprit := trial.explain(kind, kinds)):
            found.append(culprit)
            kinds = _less(kinds, culprit.kinds)
    for culprit in found:  # a variation also answers for the failures that point straight at its rule
        culprit.kinds += [kind for kind in kinds if kind.weights[culprit.rule] >= kind.count / 2]
        kinds = _less(kinds, culprit.kinds)
    while kinds:
        found.append(_likeliest(evidence, kinds))
        kinds = _less(kinds, found[-1].kinds)
    merged: dict[str, Culprit] = {}
    for culprit in found:
        if (first := merged.setdefault(culprit.rule, culprit)) is not culprit:
            first.kinds += culprit.kinds
    return list(merged.values())


def _less(kinds: list[Kind], taken: list[Kind]) -> list[Kind]:
    return [kind for kind in kinds if all(kind is not other for other in taken)]


def _likeliest(evidence: Evidence, kinds: list[Kind]) -> Culprit:
    """The suspect that is behind many failures and few passes. In a tie, no published rule is accused."""
    weights = sum((kind.weights for kind in kinds), Counter[str]())
    entries = evidence.scope.book.entries

    def suspicion(rule: str) -> tuple[float, bool]:
        published = rule in entries and entries[rule]["basis"] in PUBLISHED
        return weights[rule] ** 2 / (weights[rule] + evidence.passes[rule]), not published

    rule = max(weights, key=suspicion)
    best = max(kind.weights[rule] / kind.count for kind in kinds)
    covered = [kind for kind in kinds if kind.weights[rule] / kind.count >= min(best, 0.2) * 0.4]
    # A mistake that shows only when an option is switched is a mistake about that option.
    switched = set.intersection(*(kind.switched or set() for kind in covered))
    if len(switched) == 1 and rule != ERROR:
        rule = evidence.scope.book.options[switched.pop()[0]].rule
    return Culprit(rule, covered)


class Trial:
    """Asks whether the adapter plays the spec with one value changed."""

    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        self._tables: dict[tuple[int, Rules], Rules | None] = {}
        self._values = list(value_variations(evidence.scope.book)) if evidence.kinds else []
        self._options: list[Variation] = []

    def explain(self, kind: Kind, kinds: list[Kind]) -> Culprit | None:
        """The variation that reproduces this kind of failure, and the most others, and would spoil no pass."""
        first = kind.smallest[0]
        options = list(option_variations(self.evidence.scope.book, first.case.rules.options))
        self._options += options  # kept alive, since tables are cached by identity
        best: Culprit | None = None
        for variation in (*options, *self._values):
            if not self._reproduces(variation, kind):
                continue
            covered = [other for other in kinds if other is kind or self._reproduces(variation, other)]
            culprit = Culprit(variation.rule, covered, variation)
            if (not best or _merit(culprit) > _merit(best)) and self._spoils_nothing(culprit, variation):
                best = culprit
        self._tables.clear()
        return best

    def _reproduces(self, variation: Variation, kind: Kind) -> bool:
        return ERROR not in kind.weights and all(
            self._agrees(variation, failure.case, failure.actual, failure.difference.state) for failure in kind.smallest
        )

    def _spoils_nothing(self, culprit: Culprit, variation: Variation) -> bool:
        rules = [variation.rule, *(rule for rule, _ in culprit.weights.most_common(3))]
        passed = {case.id: case for rule in rules for case in self.evidence.passed.get(rule, ())}
        return all(
            self._agrees(variation, case, case.answer.reply, None)
            for case in self._concerned(variation, passed.values())
        )

    def _concerned(self, variation: Variation, cases: Iterable[Case]) -> Iterable[Case]:
        """An adapter with a wrong default may still switch correctly, and the other way round."""
        return (
            case for case in cases if not variation.options.keys() & self.evidence.scope.switched(case.rules).keys()
        )

    def _agrees(self, variation: Variation, case: Case, actual: Message, until: int | None) -> bool:
        key = id(variation), case.rules
        try:
            if key not in self._tables:
                self._tables[key] = None
                self._tables[key] = variation.of(case.rules)
            if not (rules := self._tables[key]):
                return False
            found = difference(case.op, replies.answer(rules, case.request).reply, actual, self.evidence.scope.features)
        except (FourteenError, MalformedError):
            return False
        return not found or (until is not None and found.state is not None and found.state > until)


def _merit(culprit: Culprit) -> tuple[int, bool, float]:
    """More failures explained; then an option before any other value; then a rule that was suspected anyway."""
    return culprit.count, bool(culprit.variation and culprit.variation.options), culprit.weights[culprit.rule]

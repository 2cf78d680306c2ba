"""What a run has seen: the failures, sorted by their suspects, and enough of the passes to weigh them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from fourteen_kit.check.blame.suspects import ERROR, suspects
from fourteen_kit.core.case import Case
from fourteen_kit.core.coverage import Pair, exercised, position_rules
from fourteen_kit.core.failure import Failure
from fourteen_kit.core.replies import Answer
from fourteen_kit.core.scope import Scope

_FAILURES_KEPT = 4  # of each group
_GROUPS_KEPT = 600
_PASSES_KEPT = 40  # for each rule


@dataclass(eq=False)
class FailureGroup:
    """Failures with the same main suspects."""

    count: int = 0
    weights: Counter[str] = field(default_factory=Counter)  # summed over the failures
    suspected: Counter[str] = field(default_factory=Counter)  # in how many of the failures
    at_work: Counter[str] = field(default_factory=Counter)  # in how many it is exercised, as it is in the passes
    switched: set[str] | None = None  # the options that every one of them switched
    smallest: list[Failure] = field(default_factory=list)
    examples: list[str] = field(default_factory=list)
    laws: set[str] = field(default_factory=set)

    @property
    def differs_in(self) -> str:
        return self.smallest[0].difference.field

    @property
    def is_error(self) -> bool:
        return ERROR in self.weights

    def mean_weight(self, rule: str) -> float:
        return self.weights[rule] / self.count

    def always_switches(self, options: Iterable[str]) -> bool:
        """Whether one of these options was switched in every failure."""
        return not (self.switched or set()).isdisjoint(options)


class Evidence:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.groups: dict[tuple[object, ...], FailureGroup] = {}
        self.passes: Counter[str] = Counter()
        self.pass_count = 0
        self.passed: dict[str, list[Case]] = defaultdict(list)
        self.covered: set[Pair] = set()

    def add_pass(self, case: Case) -> None:
        pairs = exercised(case)
        self.covered |= pairs
        rules = {rule for rule, _ in pairs}
        self.passes.update(rules)
        self.pass_count += 1
        if few_kept := [rule for rule in rules if len(self.passed[rule]) < _PASSES_KEPT]:
            light = replace(case, answer=Answer(case.answer.reply), pairs=None)
            for rule in few_kept:
                self.passed[rule].append(light)

    def add_failure(self, failure: Failure) -> FailureGroup:
        pairs = exercised(failure.case)
        self.covered |= pairs
        weights = suspects(*failure)
        heaviest = max(weights.values())
        direct = sorted(rule for rule, weight in weights.items() if weight == heaviest)
        switched = set(self.scope.switched(failure.case.rules))
        key = (failure.difference.field, bool(switched), *direct)
        if key not in self.groups and len(self.groups) >= _GROUPS_KEPT:
            key = key[:3]  # by the first of its suspects alone
        group = self.groups.setdefault(key, FailureGroup())
        group.count += 1
        group.weights.update(weights)
        group.suspected.update(weights.keys())
        state, at_work = failure.difference.state, {rule for rule, _ in pairs}
        if state is not None:  # a case that ends in a wrong move may fail before it
            for game in failure.case.answer.games[max(0, state - 1) : state + 1]:
                at_work |= position_rules(game)
        group.at_work.update(weights.keys() & at_work)
        group.switched = switched if group.switched is None else group.switched & switched
        group.smallest = sorted([*group.smallest, failure], key=lambda each: each.size)[:_FAILURES_KEPT]
        if failure.case.cites:
            group.examples.append(failure.case.id)
        return group

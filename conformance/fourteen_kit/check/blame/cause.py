"""One mistake: the groups of symptoms that are put down to it, and the diagnoses of some of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property
from math import exp, sqrt

from fourteen_kit.check.blame.diagnosis import Diagnosis
from fourteen_kit.check.blame.evidence import Group
from fourteen_kit.check.blame.facts import Fact
from fourteen_kit.check.symptoms import Symptom
from fourteen_kit.core.request import Request


class Cause:
    def __init__(self, diagnoses: dict[Diagnosis, list[Group]]) -> None:
        self.diagnoses = diagnoses  # each with the groups that it stands for
        self.refuted_by: Request | None = None  # see Claim

    @classmethod
    def of(cls, parts: Iterable["Cause"]) -> "Cause":
        return cls({each: groups for part in parts for each, groups in part.diagnoses.items()})

    @cached_property
    def groups(self) -> list[Group]:
        """Those of the leading diagnosis first."""
        ordered = sorted(self.diagnoses, key=lambda each: each is not self.lead)
        return [group for each in ordered for group in self.diagnoses[each]]

    @cached_property
    def replies(self) -> set[int]:
        return set[int]().union(*(group.replies for group in self.groups))

    @cached_property
    def positions(self) -> set[frozenset[Fact]]:
        return set[frozenset[Fact]]().union(*(group.facts for group in self.groups))

    @cached_property
    def shares(self) -> dict[Fact, float]:
        """By fact, the share of its positions that have it."""
        counts = Counter(fact for each in self.positions for fact in each)
        return {fact: count / len(self.positions) for fact, count in counts.items()}

    @property
    def needs_options(self) -> bool:
        return all(each.switched for each in self.diagnoses)

    @property
    def symptoms(self) -> list[Symptom]:
        """Some that no other difference stands in front of, and the one that is shown."""
        kept = (symptom for group in self.groups for symptom in group.smallest if symptom.is_first)
        return [self.lead.symptom, *kept]

    @property
    def rule(self) -> str:
        return self.lead.rule

    @cached_property
    def lead(self) -> Diagnosis:
        """The plainest diagnosis that names the rule which all of them together suspect most."""
        votes: dict[str, float] = defaultdict(float)
        for each in self.diagnoses:
            odds = {rule: exp(value) for rule, value in each.suspicion.items()}
            for rule in odds:
                votes[rule] += self.weight(each) * odds[rule] / sum(odds.values())
        return min(self.diagnoses, key=lambda each: (-votes[each.rule], each.symptom.size))

    def weight(self, diagnosis: Diagnosis) -> float:
        """A symptom that needs an option, or lies behind another, is more often a disguise."""
        is_plain = diagnosis.symptom.is_first and not diagnosis.switched
        return sqrt(sum(len(group.replies) for group in self.diagnoses[diagnosis])) * (1 if is_plain else 0.5)

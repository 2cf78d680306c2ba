"""What a run has seen: every reply, and the symptoms, sorted by how they show and by their suspects."""

import pickle
import weakref
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from tempfile import TemporaryFile
from typing import NamedTuple

from fourteen_kit.check.blame.facts import Fact, facts_at
from fourteen_kit.check.symptoms import Comparison, Symptom
from fourteen_kit.core.messages import Message
from fourteen_kit.core.request import Request
from fourteen_kit.core.scope import Scope

_KEPT = 4  # symptoms of each group
_MOST_GROUPS = 600
_TELLING = ("phase", "own flip")  # one action may be wrong for another reason at another moment


class Seen(NamedTuple):
    request: Request
    reply: Message
    agrees: bool
    states_compared: int | None

    @classmethod
    def of(cls, found: Comparison) -> "Seen":
        return cls(found.case.request, found.reply, found.agrees, found.states_compared)


class Replies:
    """They wait in a temporary file, since a deep check has more than memory should hold."""

    def __init__(self) -> None:
        self._file = TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._places: list[int] = [0]

    def __len__(self) -> int:
        return len(self._places) - 1

    def __getitem__(self, index: int) -> Seen:
        self._file.seek(self._places[index])
        seen = Seen(*pickle.loads(self._file.read(self._places[index + 1] - self._places[index])))
        self._file.seek(self._places[-1])
        return seen

    def __iter__(self) -> Iterator[Seen]:
        return map(self.__getitem__, range(len(self)))

    def add(self, request: Request, reply: Message, agrees: bool = True, states_compared: int | None = None) -> None:
        self._places.append(
            self._places[-1] + self._file.write(pickle.dumps((request, reply, agrees, states_compared)))
        )


@dataclass(eq=False)
class Group:
    """Symptoms that show alike, and have the same main suspects."""

    shows: str
    replies: set[int] = field(default_factory=set)  # those that have one, by their place in `Replies`
    count: int = 0
    weights: Counter[str] = field(default_factory=Counter)  # of the suspects, summed over the symptoms
    facts: set[frozenset[Fact]] = field(default_factory=set)  # of each position at which one shows
    smallest: list[Symptom] = field(default_factory=list)
    examples: set[str] = field(default_factory=set)
    laws: set[str] = field(default_factory=set)

    def mean_weight(self, rule: str) -> float:
        return self.weights[rule] / self.count


class Evidence:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.replies = Replies()
        self.groups: dict[tuple[object, ...], Group] = {}
        self.stuck: Counter[Group] = Counter()  # games, each under the group of its last symptom

    def add(self, found: Comparison, symptoms: list[Symptom]) -> list[Group]:
        """Returns the group of each of the symptoms, which are those of the reply that are not accepted."""
        groups = [self._add(symptom) for symptom in symptoms]
        if groups and found.stuck_at:
            self.stuck[groups[-1]] += 1
        self.replies.add(found.case.request, found.reply, False, found.states_compared)
        return groups

    def _add(self, symptom: Symptom) -> Group:
        case, weights = symptom.case, symptom.suspects
        heaviest = max(weights.values())
        direct = sorted(rule for rule, weight in weights.items() if weight == heaviest)
        facts = facts_at(self.scope, symptom)
        moment = {fact for fact in facts if fact.name in _TELLING} if symptom.actions else ()
        key = (symptom.shows, case.op, symptom.is_first, *direct, *sorted(moment))
        if key not in self.groups and len(self.groups) >= _MOST_GROUPS:
            key = key[:4]  # by the first of its suspects alone
        group = self.groups.setdefault(key, Group(symptom.shows))
        group.count += 1
        group.weights.update(weights)
        group.facts.add(facts)
        if len(self.replies) not in group.replies:
            group.smallest = sorted([*group.smallest, symptom], key=lambda each: each.size)[:_KEPT]
        group.replies.add(len(self.replies))
        if case.cites:
            group.examples.add(case.id)
        return group

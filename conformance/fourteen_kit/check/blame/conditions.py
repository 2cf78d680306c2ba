"""What some failures share, where the like positions of the run often lack it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, cached_property
from math import log2

from fourteen_kit.check.blame.evidence import Evidence, Group
from fourteen_kit.check.blame.facts import Fact, facts_of, in_words
from fourteen_kit.check.requests import as_case
from fourteen_kit.core.text import spans
from fourteen_words import either, say

_SAMPLE = 700  # requests
_LAST_STATES = 8  # of a game, which are what it was made for
_ENOUGH = 8  # positions, for a share of them to mean anything
_SURPRISE = 7  # bits: chance would give it once in 128 runs
_COMMON = 0.8
_MOST_TOLD = 3


class Conditions:
    """A set of the sampled positions is kept as the bits of a number."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._like = cache(self._like_positions)

    @cached_property
    def _having(self) -> defaultdict[Fact, int]:
        having: defaultdict[Fact, int] = defaultdict(int)
        for place, (index, facts) in enumerate(self._positions()):
            for fact in (*facts, Fact("any"), Fact("reply", index)):
                having[fact] |= 1 << place
        return having

    def _positions(self) -> Iterator[tuple[int, frozenset[Fact]]]:
        scope, replies = self._evidence.scope, self._evidence.replies
        for index in range(0, len(replies), 1 + len(replies) // _SAMPLE):
            case = as_case(scope, replies[index].request, "")
            if case.op != "play":
                yield index, facts_of(scope, case, None)
            for state, game in list(enumerate(case.answer.games))[-_LAST_STATES:]:
                yield from ((index, facts_of(scope, case, state, seat)) for seat in game.legal or [None])

    def _like_positions(self, group: Group) -> int:
        """The positions at which the group's symptom could have shown."""
        shared, positions = shared_facts([group]), self._having[Fact("any")]
        ((rule, _),) = group.weights.most_common(1)
        kinds = [fact for fact in shared if fact.name in ("op", "phase", "wins")]
        for fact in (Fact("rule", rule), *sorted(kinds), Fact("may", group.shows.split()[-1])):
            if fact in shared and (positions & self._having[fact]).bit_count() >= _ENOUGH:
                positions &= self._having[fact]
        return positions

    def rarity(self, fact: Fact, group: Group) -> float:
        """Among the group's like positions, in bits."""
        return -log2(_share(self._having[fact], self._like(group)))

    def share_in(self, replies: Collection[int], group: Group) -> float:
        """Of the group's like positions, the share that lies in these replies."""
        return _share(sum(self._having.get(Fact("reply", index), 0) for index in replies), self._like(group))

    def in_words(self, groups: Sequence[Group]) -> list[str]:
        """Each is true of every failure. The first group is the one that the finding shows."""
        distinct = {facts for group in groups for facts in group.facts}
        candidates = {
            words: self._having[fact] for fact in sorted(shared_facts(groups), key=repr) if (words := in_words(fact))
        }
        sizes = {
            fact.value for facts in distinct for fact in facts if fact.name == "players" and isinstance(fact.value, int)
        }
        candidates[_seats(sizes)] = sum(self._having[Fact("players", size)] for size in sizes)
        positions, told = self._like(groups[0]), list[str]()
        while candidates and len(told) < _MOST_TOLD and positions.bit_count() >= _ENOUGH:
            words = min(candidates, key=lambda each: _share(candidates[each], positions))
            share = _share(candidates[words], positions)
            if share > _COMMON or -log2(share) * len(distinct) < _SURPRISE * (1 + len(told)) or len(distinct) < 3:
                break
            told.append(words)
            positions &= candidates.pop(words)
        return told


def shared_facts(groups: Iterable[Group]) -> frozenset[Fact]:
    return frozenset.intersection(*(facts for group in groups for facts in group.facts))


def _share(some: int, positions: int) -> float:
    return ((some & positions).bit_count() + 1) / (positions.bit_count() + 1)


def _seats(sizes: Collection[int]) -> str:
    return say("with {sizes} seats", sizes=either(sorted(sizes)) if len(sizes) == 2 else spans(sizes))

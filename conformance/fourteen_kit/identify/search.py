"""Finds the guess that best explains the evidence, and the other values that explain it as well."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from fourteen.engine import Option, Value
from fourteen_kit.identify.evidence import TIE, Evidence, Guess

_STRIDES = (1, 2, 3, 4, 8, 16, 32, 128)
_FEW = 32  # a range this short is tried whole
_HIGHEST_SCORE = 40  # 番; caps up to here are all tried, and higher ones if a reply names them
_PASSES = 12
# Unless this part of a score is reported, the options of these chapters can make up for one another.
_ENTANGLED = {"points": ("points",), "fan": ("fan", "pay", "piao", "source")}


class Alike(NamedTuple):
    """The values of an option that the replies do not tell apart."""

    named: list[Value]
    numbers: range

    def __and__(self, other: "Alike") -> "Alike":
        ours, theirs = self.numbers, other.numbers
        numbers = range(max(ours.start, theirs.start), min(ours.stop, theirs.stop))
        return Alike([value for value in self.named if value in other.named], numbers)

    @property
    def ends(self) -> list[Value]:
        return list(dict.fromkeys([*self.named, *self.numbers[:1], *self.numbers[-1:]]))


def chapter(option: Option) -> str:
    return option.rule.partition("/")[0]


def descend(evidence: Evidence, guess: Guess, options: Sequence[Option], *, scoring: bool = False) -> Guess:
    """Changes one option at a time, to its best value, until no change helps."""
    for _ in range(_PASSES):
        before = guess
        for option in options:
            # A number shows in scores, which are much quicker to judge than games.
            narrow = scoring or bool(option.bounds)
            while failures := evidence.failures(guess, scoring=narrow):
                best, most = guess, TIE
                for value in _candidates(option, guess[option.name], evidence.fans(failures)):
                    rival = guess | {option.name: value}
                    if (gain := evidence.gain(guess, rival, most, scoring=narrow)) > most + TIE:
                        best, most = rival, gain
                guess, stuck = best, best is guess
                if stuck or not option.bounds:
                    break
        if guess is before:
            break
    return guess


def leaps(evidence: Evidence, guess: Guess, options: Sequence[Option], *, numbers: bool = True) -> Iterator[Guess]:
    """Steps that are no better by themselves, each with the best that the related options can then do."""
    for part, chapters in _ENTANGLED.items():
        related = [option for option in options if chapter(option) in chapters and part not in evidence.scope.features]
        for option in related:
            tried = [option.default, *option.probe[-1:]] if numbers else []
            for value in dict.fromkeys([*option.named_values, *tried]):
                if value != guess[option.name] and evidence.playable(rival := guess | {option.name: value}):
                    yield descend(evidence, rival, [each for each in related if each is not option], scoring=True)


def escape(evidence: Evidence, guess: Guess, options: Sequence[Option]) -> Guess:
    """Gets out of a guess that no single change improves."""
    for _ in range(_PASSES):
        rivals = leaps(evidence, guess, options) if evidence.failures(guess, scoring=True) else ()
        if not (better := next((each for each in rivals if evidence.gain(guess, each, TIE, scoring=True) > TIE), None)):
            break
        guess = descend(evidence, better, options, scoring=True)
    return guess


def alike(evidence: Evidence, guess: Guess, option: Option, margin: float = TIE) -> Alike:
    """The values that the evidence is against by less than `margin`. Such numbers are taken to lie together."""

    def holds(value: Value) -> bool:
        rival = guess | {option.name: value}
        return rival == guess or evidence.gain(guess, rival, -margin, scoring=bool(option.bounds), plain=True) > -margin

    named, now = [value for value in option.named_values if holds(value)], guess[option.name]
    if not option.bounds:
        return Alike(named, range(0))
    low, high = option.bounds
    inside = now if type(now) is int else high  # no cap is like the highest
    if not holds(inside):
        return Alike(named, range(0))
    return Alike(named, range(_edge(holds, inside, low), _edge(holds, inside, high) + 1))


def _edge(holds: Callable[[int], bool], inside: int, bound: int) -> int:
    """The last number that holds, on the way to a bound."""
    if inside == bound or not holds(inside + (1 if bound > inside else -1)):
        return inside
    if holds(bound):
        return bound
    while abs(bound - inside) > 1:
        middle = min((inside + bound) // 2, 2 * min(inside, bound) + 1)  # edges are mostly small numbers
        inside, bound = (middle, bound) if holds(middle) else (inside, middle)
    return inside


def _candidates(option: Option, now: Value, fans: Sequence[int]) -> list[Value]:
    """The nearest first, since the first of several equals is kept."""
    numbers: list[int] = []
    if option.bounds:
        low, high = option.bounds
        # From no number at all, a near miss is no better than where we stand, so none may be stepped over.
        start, reach = (now, _FEW) if type(now) is int else (low, _HIGHEST_SCORE)
        strides = range(1, reach) if high - low < _FEW or start != now else _STRIDES
        numbers = [start, *(max(low, min(high, start + way * by)) for by in strides for way in (-1, 1))]
        numbers += [number for number in fans if low <= number <= high and start != now]
    return [value for value in dict.fromkeys([*option.named_values, *numbers]) if value != now]

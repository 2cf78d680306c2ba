"""Finds the guess that best explains the replies, and the other values that explain it as well."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from fourteen.engine import Option, Value
from fourteen_kit.identify.effects import fields_changed
from fourteen_kit.identify.transcript import TIE, Guess, Transcript

_STRIDES = (1, 2, 3, 4, 8, 16, 32, 128)
_FEW = 32  # a range this short is tried whole
_HIGHEST_SCORE = 40  # 番; caps up to here are all tried, and higher ones if a reply names them
_PASSES = 12
# A part of the score that is not reported shows only in the next field, where options can make up for one another.
_SEEN_THROUGH = {"points": "win", "fan": "payments"}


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


def showing_in(transcript: Transcript, options: Sequence[Option], *fields: str) -> list[Option]:
    return [option for option in options if not fields_changed(transcript.scope.book, option.name).isdisjoint(fields)]


def improved(transcript: Transcript, guess: Guess, options: Sequence[Option]) -> Guess:
    """Changes one option at a time, to its best value, until no change helps."""
    for _ in range(_PASSES):
        before = guess
        for option in options:
            while failures := transcript.failures(guess, games=transcript.needs_games(option.name)):
                best, most = guess, TIE
                fans = [transcript.exchanges[index][1].get("fan") for index in failures]
                for value in _candidates(option, guess[option.name], fans):
                    rival = guess | {option.name: value}
                    if (gain := transcript.gain(guess, rival, most)) > most + TIE:
                        best, most = rival, gain
                guess, stuck = best, best is guess
                if stuck or not option.bounds:
                    break
        if guess is before:
            break
    return guess


def joint_changes(
    transcript: Transcript, guess: Guess, options: Sequence[Option], *, numbers: bool = True
) -> Iterator[Guess]:
    """Steps that are no better by themselves, each with the best that the related options can then do."""
    for part, effect in _SEEN_THROUGH.items():
        if part in transcript.scope.features:
            continue
        related = showing_in(transcript, options, part, effect)
        for option in related:
            tried = [option.default, *option.probe[-1:]] if numbers else []
            for value in dict.fromkeys([*option.named_values, *tried]):
                if value != guess[option.name] and transcript.playable(rival := guess | {option.name: value}):
                    yield improved(transcript, rival, [each for each in related if each is not option])


def improved_jointly(transcript: Transcript, guess: Guess, options: Sequence[Option]) -> Guess | None:
    """A way out of a guess that no single change improves."""
    for rival in joint_changes(transcript, guess, options):
        if transcript.gain(guess, rival, TIE) > TIE:
            return improved(transcript, rival, options)
    return None


def holds(transcript: Transcript, guess: Guess, change: Guess, margin: float = TIE) -> bool:
    """Whether the replies are against a change by less than `margin`."""
    rival = guess | change
    return rival == guess or transcript.gain(guess, rival, -margin, graded=False) > -margin


def alike(transcript: Transcript, guess: Guess, option: Option, margin: float = TIE) -> Alike:
    """The values that hold. Such numbers are taken to lie together."""

    def is_open(value: Value) -> bool:
        return holds(transcript, guess, {option.name: value}, margin)

    named, now = [value for value in option.named_values if is_open(value)], guess[option.name]
    if not option.bounds:
        return Alike(named, range(0))
    low, high = option.bounds
    inside = now if type(now) is int else high  # no cap is like the highest
    if not is_open(inside):
        return Alike(named, range(0))
    return Alike(named, range(_edge(is_open, inside, low), _edge(is_open, inside, high) + 1))


def _edge(is_open: Callable[[int], bool], inside: int, bound: int) -> int:
    """The last number that holds, on the way to a bound."""
    if inside == bound or not is_open(inside + (1 if bound > inside else -1)):
        return inside
    if is_open(bound):
        return bound
    while abs(bound - inside) > 1:
        middle = min((inside + bound) // 2, 2 * min(inside, bound) + 1)  # edges are mostly small numbers
        inside, bound = (middle, bound) if is_open(middle) else (inside, middle)
    return inside


def _candidates(option: Option, now: Value, fans: Sequence[object]) -> list[Value]:
    """The nearest first, since the first of several equals is kept."""
    numbers: list[int] = []
    if option.bounds:
        low, high = option.bounds
        # From no number at all, a near miss is no better than where we stand, so none may be stepped over.
        start, reach = (now, _FEW) if type(now) is int else (low, _HIGHEST_SCORE)
        strides = range(1, reach) if high - low < _FEW or start != now else _STRIDES
        numbers = [start, *(max(low, min(high, start + way * by)) for by in strides for way in (-1, 1))]
        if start != now:
            numbers += sorted(fan for fan in fans if type(fan) is int and low <= fan <= high)[-1:]
    return [value for value in dict.fromkeys([*option.named_values, *numbers]) if value != now]

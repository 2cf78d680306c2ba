"""The values of an unknown that the replies do not tell from the one that is guessed."""

from collections.abc import Callable
from typing import NamedTuple

from fourteen.engine import Option, Value
from fourteen_kit.identify.transcript import TIE, Transcript
from fourteen_kit.identify.unknowns import Guess


class Alike(NamedTuple):
    named: list[Value]
    numbers: range

    def __and__(self, other: "Alike") -> "Alike":
        ours, theirs = self.numbers, other.numbers
        numbers = range(max(ours.start, theirs.start), min(ours.stop, theirs.stop))
        return Alike([value for value in self.named if value in other.named], numbers)

    @property
    def ends(self) -> list[Value]:
        return list(dict.fromkeys([*self.named, *self.numbers[:1], *self.numbers[-1:]]))

    def allows(self, value: Value) -> bool:
        return value in self.numbers if type(value) is int else value in self.named


def holds(transcript: Transcript, guess: Guess, change: Guess, margin: float = TIE, *, quick: bool = False) -> bool:
    """Whether the replies are against a change by less than `margin`. To be `quick`, it reads only the witnesses."""
    if guess | change == guess:
        return True
    among = transcript.witnesses(change) if quick else transcript.bearing_on(change)
    return transcript.gain(guess, change, -margin, among, graded=False) > -margin


def alike(transcript: Transcript, guess: Guess, unknown: Option, margin: float = TIE, *, quick: bool = False) -> Alike:
    """The values that hold. Such numbers are taken to lie together."""

    def is_open(value: Value) -> bool:
        change = {unknown.name: value}
        return holds(transcript, guess, change, margin, quick=True) and (
            quick or holds(transcript, guess, change, margin)
        )

    named, now = [value for value in unknown.named_values if is_open(value)], guess[unknown.name]
    if not unknown.bounds:
        return Alike(named, range(0))
    low, high = unknown.bounds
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

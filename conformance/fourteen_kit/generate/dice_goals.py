"""What a dice game may be asked to show, as data. The engine says what each throw leads to."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

ALL = 1000


class Ending(NamedTuple):
    """How a stage is to end."""

    dice: int  # in its last throw
    off_by: int  # from the goal, above or below
    rerolls: int | None = None  # how many to take, if the engine offers that many; None for any number
    petarde: str = ""  # `hit` or `miss`, to try one where the engine offers it
    singly: bool = False  # the dice are kept one at a time
    total: int | None = None  # to end on, whatever the goal


Turn = tuple[Ending, ...]  # one for each stage; any further stage ends at random


class Story(NamedTuple):
    turns: list[Turn]  # of the seat that the game is about
    others: Turn | None = None  # what the other seats do all game; None for anything
    to_last: bool = False  # the scores start so low that nobody wins on points before the story ends


QUICK: Turn = (Ending(ALL, 0),)
# Saved throws show only on a last die that misses.
SHOW: Turn = (Ending(1, 2, ALL),)
MISS: Turn = (Ending(2, 2),)
SKIP: Turn = (Ending(1, 2, petarde="miss"),)

_ONE_OFF = Ending(1, 1)
ENDINGS = [Ending(ALL, 0), *(Ending(dice, off_by) for dice, off_by in product((2, 1), (0, 1, 2)))]
SAVES: list[Turn] = [QUICK, *((Ending(dice, 0, singly=singly),) for dice, singly in product((5, 4, 3), (False, True)))]
TURNS: list[Turn] = [
    *SAVES[1::2],
    *((ending,) for ending in ENDINGS if ending != _ONE_OFF),
    *((Ending(1, off_by, rerolls),) for off_by, rerolls in [(0, 1), (0, ALL), (2, 1)]),
    *((_ONE_OFF, ending) for ending in ENDINGS if ending != _ONE_OFF),
    *((_ONE_OFF, _ONE_OFF, ending) for ending in ENDINGS[1:]),
    (Ending(1, 2, petarde="hit"),),
    SKIP,
]
_HABITS = [QUICK, QUICK, QUICK, MISS, SKIP, SKIP, None]


def singles(rng: Random) -> Iterator[Story]:
    """Each turn with saved throws and without, in a short game."""
    for turn in TURNS:
        yield Story([turn], QUICK)
        with_saved = (turn[0]._replace(rerolls=turn[0].rerolls or 0), *turn[1:])
        yield Story([QUICK, with_saved], rng.choice([QUICK, SKIP]), to_last=turn in SAVES)


def around(turn: Turn, rng: Random) -> Story:
    """A turn between others that save throws, and then what is left of those."""
    before, after = rng.choice(SAVES), rng.choice(SAVES)
    shapes = [[before, turn, SHOW], [before, turn, SHOW, turn, after, SHOW], [before, turn, after, SHOW]]
    return Story(rng.choice(shapes), rng.choice(_HABITS), to_last=True)


def streak(rng: Random) -> Story:
    return Story([*[QUICK] * rng.choice([4, 8]), SHOW], rng.choice([QUICK, SKIP]), to_last=True)


def any_story(rng: Random) -> Story:
    turns = [rng.choice(rng.choice([SAVES, TURNS, TURNS])) for _ in range(rng.choice([1, 1, 2, 2, 3, 3, 4, 6]))]
    return Story([*turns, rng.choice([SHOW, SHOW, (Ending(1, 1, ALL),)])], rng.choice(_HABITS))


def ending_on(stage: int, total: int, rng: Random) -> Story:
    """The stages before this one end one off."""
    return Story([(*[_ONE_OFF] * stage, Ending(rng.choice([1, 2]), 0, total=total))])

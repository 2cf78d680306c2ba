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
    rerolls: int = ALL  # how many to take before the last, if the engine offers that many
    petarde: str = ""  # `hit` or `miss`, to try one where the engine offers it
    singly: bool = False  # the dice are kept one at a time
    total: int | None = None  # to end on, whatever the goal


Turn = tuple[Ending, ...]  # one for each stage; any further stage ends at random


class Story(NamedTuple):
    turns: list[Turn]  # of the seat that the game is about
    others: Turn | None = None  # what the other seats do all game; None for anything


QUICK: Turn = (Ending(ALL, 0),)
# Saved throws show only on a last die that misses.
SHOW: Turn = (Ending(1, 2),)
MISS: Turn = (Ending(2, 2),)
SKIP: Turn = (Ending(1, 2, petarde="miss"),)

_ONE_OFF = Ending(1, 1)
ENDINGS = [Ending(ALL, 0), *(Ending(dice, off_by) for dice, off_by in product((2, 1), (0, 1, 2)))]
SAVES: list[Turn] = [QUICK, *((Ending(dice, 0, singly=singly),) for dice, singly in product((5, 4, 3), (False, True)))]
TURNS: list[Turn] = [
    *SAVES[1::2],
    *((ending,) for ending in ENDINGS if ending != _ONE_OFF),
    *((Ending(1, off_by, rerolls),) for off_by, rerolls in [(0, 0), (0, 1), (0, 2), (2, 0), (2, 1), (2, 2)]),
    (Ending(1, 1, 0), Ending(1, 2)),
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
        yield Story([QUICK, turn], rng.choice([QUICK, QUICK, SKIP]))


def pairs(rng: Random) -> Iterator[Story]:
    """Each turn with saved throws and without, and each after each other; then what is left of the saved throws."""
    for turn in TURNS * 3:
        yield Story([turn, SHOW], rng.choice(_HABITS))
        yield Story([rng.choice(SAVES), turn, SHOW], rng.choice(_HABITS))
    for first, second in product([*SAVES[:2], SKIP, *rng.sample(TURNS, 2)], TURNS):
        yield Story([rng.choice(SAVES), first, second, SHOW], rng.choice(_HABITS))


def any_story(rng: Random) -> Story:
    turns = [rng.choice(rng.choice([SAVES, TURNS, TURNS])) for _ in range(rng.choice([1, 1, 2, 2, 3, 3, 4, 6]))]
    return Story([*turns, rng.choice([SHOW, SHOW, (_ONE_OFF,)])], rng.choice(_HABITS))


def ending_on(stage: int, total: int, rng: Random) -> Story:
    """The stages before this one end one off."""
    return Story([(*[_ONE_OFF] * stage, Ending(rng.choice([1, 2]), 0, total=total))])

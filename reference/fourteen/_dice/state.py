"""A position in a dice game."""

from typing import Literal, NamedTuple

from fourteen._dice.table import Stage
from fourteen._moves import Legal, Step


class DiceResult(NamedTuple):
    winner: int
    scores: tuple[int, ...]


class Saved(NamedTuple):
    throws: int
    rule: str  # the last to write the count, and so the reason when there is none


class State(NamedTuple):
    scores: tuple[int, ...]
    target: int
    saved: tuple[Saved, ...]
    stage: Stage
    skipping: frozenset[int] = frozenset()
    seat: int = 0
    phase: Literal["throw", "keep", "reroll", "target", "over"] = "throw"
    kept: tuple[int, ...] = ()
    thrown: tuple[int, ...] = ()
    throws: int = 0  # made in this turn
    earned: Saved | None = None  # by this turn's convaincante, for the next
    steps: tuple[Step, ...] = ()
    legal: Legal = {}

    @property
    def goal(self) -> int:
        return self.target if self.stage.goal is None else self.stage.goal

    @property
    def dice_left(self) -> int:
        return self.stage.dice - len(self.kept)

    def off_by(self, dice: tuple[int, ...]) -> int:
        """How far these dice and the kept ones are from the goal."""
        return abs(sum(self.kept) + sum(dice) - self.goal)

    def note(self, rule: str, event: str, *args: object) -> "State":
        return self._replace(steps=(*self.steps, Step(rule, self.seat, event, tuple(map(str, args)))))

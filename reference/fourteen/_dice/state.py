"""A position in a dice game."""

from dataclasses import KW_ONLY, dataclass, field, fields
from operator import attrgetter
from typing import Literal, NamedTuple

from fourteen._dice.settings import Outcome, Stage
from fourteen._moves import Legal, Note


class DiceResult(NamedTuple):
    winner: int
    scores: tuple[int, ...]


class Saved(NamedTuple):
    throws: int
    rule: str  # the last to write the count, and so the reason when there is none


@dataclass(slots=True)
class State:
    """A move is worked out on a copy. Once a game holds a state, nothing changes it."""

    scores: tuple[int, ...]
    target: int
    saved: tuple[Saved, ...]
    stage: Stage
    skipping: frozenset[int] = frozenset()
    seat: int = 0
    phase: Literal["throw", "keep", "reroll", "target", "over"] = "throw"
    kept: tuple[int, ...] = ()
    thrown: tuple[int, ...] = ()
    throws: int = 0  # made in this stage
    scored: Outcome | None = None  # what gained a point in this turn: an exact main stage, or else the last
    own_targets: tuple[int, ...] = ()  # where each seat has its own; `target` is that of the seat to play
    earned: Saved | None = None  # by this turn's convaincante, for the next
    # What follows describes the last move, and is left out of a copy.
    _: KW_ONLY
    steps: tuple[Note, ...] = ()
    legal: Legal = field(default_factory=dict)

    def copy(self) -> "State":
        return State(*_POSITION(self))

    @property
    def goal(self) -> int:
        return self.target if self.stage.goal is None else self.stage.goal

    @property
    def is_turn_start(self) -> bool:
        return self.phase == "throw" and self.stage.is_main and not self.throws

    @property
    def dice_left(self) -> int:
        return self.stage.dice - len(self.kept)

    def off_by(self, dice: tuple[int, ...]) -> int:
        """How far these dice and the kept ones are from the goal."""
        return abs(sum(self.kept + dice) - self.goal)

    def note(self, rule: str, event: str, *args: object) -> None:
        self.steps += ((rule, self.seat, event, args),)


_POSITION = attrgetter(*(each.name for each in fields(State) if not each.kw_only))

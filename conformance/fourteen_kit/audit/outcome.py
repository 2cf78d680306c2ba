"""Where a replay stopped, and why."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from fourteen.engine import Card, CardState, DiceState, Game
from fourteen_kit.audit.events import Event

Fault = Literal["illegal", "lost-claim", "passed-win", "not-due", "missing", "other-card", "too-often", "hand-sizes"]


class Foul(NamedTuple):
    fault: Fault
    rule: str
    event: Event | None = None  # none if the deal is at fault
    card: Card = ""  # one that is seen too often


class Outcome(NamedTuple):
    game: Game
    states: Sequence[CardState | DiceState]  # on the way there
    foul: Foul | None = None
    left: int = 0  # the events or moves that were not played
    due: Event | None = None  # a flip or a draw that the record lacks; `game` then tells nothing
    wrong: str | None = None  # a part of the result, or `result` if one is claimed too early

    @property
    def is_over(self) -> bool:
        return self.game.result is not None and not self.due

    @property
    def is_right(self) -> bool:
        return not self.foul and not self.wrong

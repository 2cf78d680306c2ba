"""What a hand is worth, line by line."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from fourteen._cards.deck import Cards


class Line(NamedTuple):
    """One rule's part of a score. The lines of a unit add up to its total."""

    rule: str
    unit: Literal["points", "fan", "stakes"]
    amount: int
    payer: int | None = None
    """For stakes, the seat that pays this amount to the winner."""


@dataclass(frozen=True, slots=True)
class Score:
    win: bool
    rule: str
    """The id of the rule that grants or denies the win."""
    groups: tuple[Cards, ...] = ()
    points: int | None = None
    """None where the rules count no points, and for a hand that is not complete."""
    fan: int = 0
    payments: tuple[int, ...] = ()
    """Each seat's net gain, in stakes."""
    lines: tuple[Line, ...] = ()

"""What both engines say about a game: actions, automatic steps and verdicts, each with its rule."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Action(NamedTuple):
    """A legal action. `str(action)` is its notation, such as `peng 9S 9D`."""

    verb: str
    args: tuple[str, ...]
    rule: str
    """The id of the rule that grants it."""

    def __str__(self) -> str:
        return " ".join((self.verb, *self.args))


class Step(NamedTuple):
    """Something that the rules did with no decision, such as a flip or a point."""

    rule: str
    seat: int
    event: str
    args: tuple[str, ...] = ()


Note = tuple[str, int, str, tuple[object, ...]]  # a step as an engine jots it down, which is quicker
Legal = Mapping[int, tuple[Action, ...]]
Verdict = tuple[bool, str]  # whether an action is legal, and the rule that says so


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)

"""Chance, with a memory of what it has already reached."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple, TypeVar

from fourteen import CardRules
from fourteen.engine import Game, Rules, settings_of, why_unreachable
from fourteen_kit.core import replies
from fourteen_kit.core.messages import Message
from fourteen_kit.core.replies import Answer
from fourteen_kit.core.request import hand_of

T = TypeVar("T")


class Draft(NamedTuple):
    """A case that has no id yet."""

    rules: Rules
    op: str
    fields: Message
    answer: Answer | None = None  # if the generator has worked it out on the way


class Steering(Random):
    def __init__(self, seed: int | str) -> None:
        super().__init__(seed)
        self.reached: Counter[Hashable] = Counter()

    def __new__(cls, seed: int | str) -> "Steering":
        return super().__new__(cls)

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.random() * len(items))]

    def mixed(self, items: Iterable[T]) -> list[T]:
        mixed = list(items)
        keys = iter([self.random() for _ in mixed])
        mixed.sort(key=partial(next, keys))  # much quicker than `shuffle`, and the same in every version of Python
        return mixed

    def rarest(self, items: Iterable[T], feature: Callable[[T], Hashable]) -> T:
        """The item whose feature, such as a rule in a situation, has been reached least. It counts as reached now."""
        reached = self.reached
        item = min(items, key=lambda item: reached[feature(item)] + self.random())
        reached[feature(item)] += 1
        return item

    def first_times(self, feature: Hashable, times: int) -> bool:
        """Counts a feature as reached, and returns whether that has happened no more than this often."""
        self.reached[feature] += 1
        return self.reached[feature] <= times

    def spelt(self, verb: str, args: Sequence[object]) -> str:
        """An action, with its cards or dice in any order."""
        return " ".join((verb, *map(str, self.mixed(args) if len(args) > 1 else args)))


def played(games: Sequence[Game], refused_by: str | None = None) -> Answer:
    reply: Message = {"refused": len(games) - 1} if refused_by else {}
    return Answer({**reply, "states": [replies.state(game) for game in games]}, games, refused_by)


def unreachable(rules: CardRules, fields: Message) -> str | None:
    return why_unreachable(settings_of(rules), hand_of(fields))

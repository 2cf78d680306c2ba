"""The options that an implementation plays, and the other settings that would play the same."""

from dataclasses import dataclass, field

from fourteen.engine import Value
from fourteen_kit.core.tables import Tables
from fourteen_kit.identify.guessing import Alike
from fourteen_kit.identify.transcript import Guess


@dataclass
class Undecided:
    option: str
    alike: Alike
    assumed: Value
    players: list[int]  # empty for every table


@dataclass
class Conclusion:
    options: Guess = field(default_factory=dict)  # every option, as most tables play it
    by_players: dict[int, Guess] = field(default_factory=dict)  # the exceptions
    undecided: list[Undecided] = field(default_factory=list)
    equivalents: list[Guess] = field(default_factory=list)  # changes to several options that cancel out
    studied: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class ConcludedTables(Tables):
    """A rulebook with every option settled by a conclusion."""

    conclusion: Conclusion = field(default_factory=Conclusion)

    def settled(self, players: int) -> dict[str, Value]:
        return self.conclusion.options | self.conclusion.by_players.get(players, {})

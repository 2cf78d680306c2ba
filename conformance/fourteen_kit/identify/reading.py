"""The options that an implementation plays, and the other settings that would play the same."""

from dataclasses import dataclass, field

from fourteen.engine import Value
from fourteen_kit.core.tables import Tables
from fourteen_kit.identify.evidence import Guess
from fourteen_kit.identify.search import Alike


@dataclass
class Undecided:
    option: str
    alike: Alike
    assumed: Value
    players: list[int]  # empty for every table


@dataclass
class Reading:
    options: Guess = field(default_factory=dict)  # every option, as most tables play it
    by_players: dict[int, Guess] = field(default_factory=dict)  # the exceptions
    undecided: list[Undecided] = field(default_factory=list)
    twins: list[Guess] = field(default_factory=list)  # changes to several options that cancel out
    studied: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class ReadTables(Tables):
    """A rulebook with every option settled by a reading."""

    reading: Reading = field(default_factory=Reading)

    def settled(self, players: int) -> dict[str, Value]:
        return self.reading.options | self.reading.by_players.get(players, {})

"""The rules that an implementation plays, what is in doubt about them, and the named table that is nearest."""

from dataclasses import dataclass, field
from typing import Any

from fourteen.engine import Option, Value
from fourteen_kit.core.tables import Tables
from fourteen_kit.identify.alike import Alike
from fourteen_kit.identify.unknowns import Guess


@dataclass
class Undecided:
    """No reply tells these values apart."""

    unknown: Option
    alike: Alike
    assumed: Value
    players: list[int]  # empty for every table


@dataclass
class Refuted:
    """No value fits all the replies."""

    unknown: Option
    assumed: Value
    rival: Value
    ours: int  # how many replies only the assumed value explains
    theirs: int  # and only the rival


@dataclass
class Nearest:
    table: str
    differences: list[tuple[Option, Value]]  # what it plays, and the replies rule out
    unseen: list[tuple[Option, Value]]  # what it plays, and no reply tells from what was assumed


@dataclass
class Conclusion:
    options: Guess = field(default_factory=dict)  # every option, as most tables play it
    by_players: dict[int, Guess] = field(default_factory=dict)  # the exceptions
    edits: Guess = field(default_factory=dict)  # every edit
    rules: list[dict[str, Any]] = field(default_factory=list)  # those that differ, as a house file has them
    undecided: list[Undecided] = field(default_factory=list)
    refuted: list[Refuted] = field(default_factory=list)
    equivalents: list[Guess] = field(default_factory=list)  # changes to several options that cancel out
    studied: list[int] = field(default_factory=list)
    unseated: list[int] = field(default_factory=list)  # the table sizes at which every reply is an error
    nearest: Nearest | None = None

    @property
    def answer(self) -> tuple[object, ...]:
        return self.options, self.by_players, self.rules

    def is_known(self, name: str) -> bool:
        return all(each.unknown.name != name for each in self.refuted)


@dataclass(frozen=True)
class ConcludedTables(Tables):
    """A rulebook with every option settled by a conclusion."""

    options: Guess = field(default_factory=dict)
    by_players: dict[int, Guess] = field(default_factory=dict)

    def settled(self, players: int) -> dict[str, Value]:
        return self.options | self.by_players.get(players, {})

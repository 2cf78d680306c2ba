"""Several differences at once, as a real server has them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from faults.fault import Fault, FaultError, patched, tables_of
from fourteen.engine import BUNDLED, Value
from fourteen_kit.check.blame.findings import STATELESS

_AT_ONCE = 4
_UNDECLARED = ("opening/", "special/order", "fan/", "pay/")  # the rules whose options a room keeps to itself


@dataclass(frozen=True)
class Server:
    """An implementation to check."""

    faults: tuple[Fault, ...]
    room: str | None = None  # a named table that it plays, without declaring its opening or its scoring

    @property
    def name(self) -> str:
        return " + ".join(filter(None, [self.room, *(fault.id for fault in self.faults)]))

    @property
    def ruleset(self) -> str:
        """That it is checked against."""
        return tables_of(self.room).built_in if self.room else self.faults[0].ruleset

    @cached_property
    def fixed(self) -> dict[str, Value]:
        """The options that a room declares."""
        book = tables_of(self.room or self.ruleset).book
        options = book.house_options(0)
        return {name: options[name] for name in options if not book.options[name].rule.startswith(_UNDECLARED)}


def mixes(faults: Sequence[Fault], count: int, rng: Random) -> Iterator[Server]:
    """One mistake that shows in nearly every game, and three others. No two may fairly be blamed on one rule."""
    everywhere = [fault for fault in faults if fault.is_everywhere]
    if not everywhere:
        raise FaultError("a mix needs a mistake whose id starts with always-")
    for number in range(count):
        chosen = [everywhere[number % len(everywhere)]]
        others = [each for each in _mixable(faults, chosen[0].ruleset) if not each.is_everywhere]
        for fault in rng.sample(others, len(others)):
            if len(chosen) < _AT_ONCE and _goes_with(fault, chosen):
                chosen.append(fault)
        yield Server(tuple(chosen))


def rooms(faults: Sequence[Fault], count: int, rng: Random) -> Iterator[Server]:
    """Each named table that has an opening of its own, alone and then with each of so many mistakes."""
    for name in BUNDLED.tables:
        book = tables_of(name).book
        if "opening" in book.house_options(0):
            yield Server((), name)
            pool = _mixable(faults, book.built_in.name)
            yield from (Server((fault,), name) for fault in rng.sample(pool, min(count, len(pool))))


def _mixable(faults: Sequence[Fault], ruleset: str) -> list[Fault]:
    """A mistake that carries over from one request to the next would show in every other's cases."""
    return [fault for fault in faults if fault.ruleset == ruleset and STATELESS not in fault.blame]


def _goes_with(fault: Fault, others: Sequence[Fault]) -> bool:
    try:
        patched([*others, fault])
    except FaultError:  # both change the same line
        return False
    return not any(set(fault.blame) & set(other.blame) for other in others)

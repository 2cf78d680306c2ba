"""Two rule sets side by side, and the tables at which they can be compared."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from fourteen import CardRules, SpecError
from fourteen.engine import Rules, Value, settings_of
from fourteen_kit.core.request import Request
from fourteen_kit.core.tables import Options, seat
from fourteen_kit.diff.sides import Side

_USUAL_SIZES = 7  # every card table; larger dice tables play alike, unless `by_players` names them


class Seating(NamedTuple):
    """A table as a request describes it. Each side plays its own value of every option that is not switched."""

    players: int
    switched: Options

    def under(self, side: Side) -> Rules | None:
        try:
            return seat(side.book, self.players, {**side.tables.settings, **self.switched})
        except SpecError:
            return None

    def asking(self, request: Request) -> Request:
        return {**request, "players": self.players, "options": dict(self.switched)}

    def without(self, name: str) -> "Seating":
        return Seating(self.players, {other: value for other, value in self.switched.items() if other != name})

    def plainer(self, sizes: list[int]) -> Iterator["Seating"]:
        """With one switch fewer, and with fewer players."""
        yield from map(self.without, self.switched)
        yield from (Seating(size, self.switched) for size in sizes[:5] if size < self.players)


@dataclass(frozen=True, eq=False)
class Pair:
    old: Side
    new: Side

    @property
    def variants(self) -> bool:
        """Whether these are two different games, and not two states of one."""
        return self.old.tables.built_in != self.new.tables.built_in

    @cached_property
    def shares_cards(self) -> bool:
        """If not, no hand can be put to both. Dice games pass."""
        old, new = (seat(side.book, None, side.tables.settings) for side in (self.old, self.new))
        if isinstance(old, CardRules) and isinstance(new, CardRules):
            return not set(settings_of(old).deck.ordinary).isdisjoint(settings_of(new).deck.ordinary)
        return True

    @cached_property
    def sizes(self) -> list[int]:
        """Table sizes that both can seat, enough to stand for all."""
        common = sorted({*self.old.tables.sizes} & {*self.new.tables.sizes})
        named = {*self.old.book.by_players, *self.new.book.by_players}
        plain = [size for size in common if size not in named]
        return sorted({*plain[:_USUAL_SIZES], *named.intersection(common)})

    @cached_property
    def switches(self) -> dict[str, list[Value]]:
        """The values worth trying of each option that both have, as far as both allow them."""
        switches = {}
        for name, option in self.new.book.options.items():
            if former := self.old.book.options.get(name):
                values = dict.fromkeys([*option.values, *former.values, *(option.bounds or ())])
                switches[name] = [value for value in values if self.allows(name, value)]
        return {name: values for name, values in switches.items() if values}

    def allows(self, name: str, value: Value) -> bool:
        try:
            self.old.book.check_option(name, value)
            self.new.book.check_option(name, value)
        except SpecError:
            return False
        return True

    def seatings(self) -> Iterator[Seating]:
        """Each size as it stands, then each option value alone. Between them they bring every value into force."""
        yield from (Seating(size, {}) for size in self.sizes)
        for size in self.sizes if self.old.book.by_players or self.new.book.by_players else self.sizes[-1:]:
            for name, values in self.switches.items():
                yield from (Seating(size, {name: value}) for value in values)

"""Chooses the table for each case: its size, and the two or three options that it switches, if any."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random

from fourteen import DiceRules
from fourteen.engine import Rules, Value
from fourteen_kit.core.scope import Scope

Switch = tuple[str, Value]  # an option, and a value other than its default

_USUAL = 6  # players; larger tables get a few games only
_TURNS = 3  # mixes that each named value leads


class Mixes:
    """The same for all batches of a seed, since seating a table costs more than a game."""

    def __init__(self, scope: Scope, seed: int) -> None:
        self.scope, self._seed = scope, seed
        self.sizes = [size for size in scope.sizes if size <= _USUAL] or scope.sizes[:1]
        self.large = [size for size in scope.sizes if size not in self.sizes]
        self.is_dice = isinstance(scope.rules(self.sizes[0]), DiceRules)
        # A dice round is short at a small table, and a card game shows the most at a full one.
        usual = self.sizes[:1] * 2 + self.sizes[:2] if self.is_dice else self.sizes[-1:] * 2
        self._seatings = [*usual, *self.sizes]
        switches = [(name, value) for name, values in scope.switches.items() for value in values]
        self.named = [switch for switch in switches if type(switch[1]) is not int]
        self.numbers = [switch for switch in switches if type(switch[1]) is int]
        self._mix = lru_cache(maxsize=None)(self._make)

    def any(self, rng: Random, *, numbers: float = 0.1) -> Rules:
        """Up to half switch options; the fewer are declared, the fewer do. `numbers` is the share led by a number."""
        if rng.random() >= min(0.5, 0.15 * len(self.scope.switches)):
            return self.plain(rng)
        if self.numbers and (not self.named or rng.random() < numbers):
            return self._mix((rng.choice(self.numbers),), rng.randrange(2))
        return self.having([rng.choice(self.named)], rng)

    def plain(self, rng: Random) -> Rules:
        return self.scope.rules(rng.choice(self._seatings))

    def having(self, switches: Iterable[Switch], rng: Random) -> Rules:
        return self._mix(tuple(sorted(dict(switches).items())[:3]), rng.randrange(_TURNS))

    def _make(self, switches: Sequence[Switch], turn: int) -> Rules:
        rng = Random(f"{self._seed}/{switches}/{turn}")
        mix, count = dict(switches), min(rng.choice([2, 3]), len(self.scope.switches))
        while len(mix) < count:
            # Numbers mostly act on each other, as a cap does on a 番.
            choices = self.numbers if type(switches[0][1]) is int and rng.random() < 0.6 else self.named
            mix.setdefault(*rng.choice(choices if choices and rng.random() < 0.85 else self.named + self.numbers))
        size = self._seatings[0] if turn == 0 else rng.choice(self._seatings)
        return self.scope.rules(size, mix)

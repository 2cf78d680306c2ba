"""Chooses the table for each case: its size, and the two or three options that it switches, if any."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import combinations
from random import Random

from fourteen import DiceRules
from fourteen.engine import Rules, Value
from fourteen_kit.core.scope import Scope

Switch = tuple[str, Value]  # an option, and a value other than its default
Mix = dict[str, Value]

_USUAL = 6  # players; larger tables get a few games only


class Mixes:
    """The same for all batches of a seed, since seating a table costs more than a game."""

    def __init__(self, scope: Scope, seed: int) -> None:
        self.scope, self._seed = scope, seed
        self.sizes = [size for size in scope.sizes if size <= _USUAL] or scope.sizes[:1]
        self.large = [size for size in scope.sizes if size not in self.sizes]
        self.is_dice = isinstance(scope.rules(self.sizes[0]), DiceRules)
        # A dice round is short at a small table, and a card game shows the most at a full one.
        self.usual = self.sizes[0 if self.is_dice else -1]
        self._seatings = [*[self.usual] * len(self.sizes), *self.sizes]
        switches = [(name, value) for name, values in scope.switches.items() for value in values]
        self.named = [switch for switch in switches if type(switch[1]) is not int]
        self.numbers = [switch for switch in switches if type(switch[1]) is int]

    @cached_property
    def of_named(self) -> list[tuple[int, Mix]]:
        """Each with its table size. As far as there is room, each two named values meet in one."""
        return self._covering(self.named, [], most=30)

    @cached_property
    def of_numbers(self) -> list[tuple[int, Mix]]:
        """Numbers mostly act on each other, as a cap does on a 番."""
        return self._covering(self.numbers, self.named, most=20)

    def any(self, rng: Random, *, numbers: float = 0.1) -> Rules:
        """Up to half switch options; the fewer are declared, the fewer do. `numbers` is the share led by a number."""
        if rng.random() >= min(0.5, 0.15 * len(self.scope.switches)):
            return self.plain(rng)
        by_number = self.numbers and (not self.named or rng.random() < numbers)
        return self.scope.rules(*rng.choice(self.of_numbers if by_number else self.of_named))

    def plain(self, rng: Random) -> Rules:
        return self.scope.rules(rng.choice(self._seatings))

    def having(self, switches: Iterable[Switch], rng: Random) -> Rules:
        """A mix with these values, or with three of them."""
        wanted = dict(list(dict(switches).items())[:3])
        fitting = [each for each in self.of_named if wanted.items() <= each[1].items()]
        size, mix = rng.choice(fitting or [(self.usual, wanted)])
        return self.scope.rules(rng.choice([size, self.usual]), mix)

    def _covering(self, leaders: list[Switch], extras: list[Switch], most: int) -> list[tuple[int, Mix]]:
        """Each leader is in some mix, even if that makes more than `most`."""
        rng, turns = Random(f"{self._seed}/{leaders}"), Counter[Switch]()
        met: set[frozenset[Switch]] = set()
        mixes: list[tuple[int, Mix]] = []
        pairs = {frozenset(pair) for pair in combinations(leaders, 2) if pair[0][0] != pair[1][0]}
        while len(turns) < len(leaders) or (pairs - met and len(mixes) < most):
            mix: list[Switch] = []
            for choices in (leaders, leaders, rng.choice([leaders, extras or leaders]), extras):
                if len(mix) < 3 and (free := [each for each in choices if each[0] not in dict(mix)]):
                    known = {each: sum(frozenset([each, other]) in met for other in mix) for each in free}
                    mix.append(min(free, key=lambda each: (known[each], turns[each], rng.random())))
            turns.update(each for each in mix if each in leaders)
            met.update(map(frozenset, combinations(mix, 2)))
            mixes.append((rng.choice([self.usual, rng.choice(self._seatings)]), dict(mix)))
        return mixes

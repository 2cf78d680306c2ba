"""Chooses the table for each case: its size, and the two or three options that it switches, if any."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import combinations
from random import Random

from fourteen import DiceRules
from fourteen.engine import Rules, Value
from fourteen_kit.core.scope import Scope
from fourteen_kit.examples import files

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
        """Each with its table size. As far as there is room, each two options meet in one."""
        return self._covering(self.named, [], most=36)

    @cached_property
    def of_scoring(self) -> list[tuple[int, Mix]]:
        """Numbers and the options that examples of hands switch. They act on each other, as a cap does on a scale."""
        hands = [example for example in files.inherited(self.scope.book) if example.op == "hand"]
        of_hands = {name for example in hands for name in example.written.get("options", ())}
        named = [switch for switch in self.named if switch[0] in of_hands]
        return self._covering([*self.numbers, *named], [] if named else self.named, most=50)

    def any(self, rng: Random, *, share: float = 0.5, scoring: float = 0.1) -> Rules:
        """Up to `share` switch options, and fewer if few are declared. Of those, `scoring` come from `of_scoring`."""
        if rng.random() >= min(share, 0.15 * len(self.scope.switches)):
            return self.plain(rng)
        is_of_scoring = (not self.named or rng.random() < scoring) and self.of_scoring
        return self.scope.rules(*rng.choice(self.of_scoring if is_of_scoring else self.of_named))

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
        met: set[frozenset[str]] = set()
        mixes: list[tuple[int, Mix]] = []
        pairs = set(map(frozenset, combinations(dict(leaders), 2)))
        while len(turns) < len(leaders) or (pairs - met and len(mixes) < most):
            mix: list[Switch] = []
            for choices in (leaders, leaders, rng.choice([leaders, extras or leaders]), extras):
                if len(mix) < 3 and (free := [each for each in choices if each[0] not in dict(mix)]):
                    known = {name: sum(frozenset([name, other]) in met for other, _ in mix) for name in dict(free)}
                    mix.append(min(free, key=lambda each: (known[each[0]], turns[each], rng.random())))
            turns.update(each for each in mix if each in leaders)
            met.update(map(frozenset, combinations(dict(mix), 2)))
            mixes.append((rng.choice([self.usual, rng.choice(self._seatings)]), dict(mix)))
        return mixes

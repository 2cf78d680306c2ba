"""The generators, and how many cases each gets. Each has a seed of its own, so a case can be made again alone."""

from collections.abc import Callable, Iterable, Iterator
from itertools import cycle, islice

from fourteen import CardRules, DiceRules
from fourteen._load import Rules
from fourteen_kit.case import Case
from fourteen_kit.generators import contests, exhaustive, hands
from fourteen_kit.generators.card_games import card_game
from fourteen_kit.generators.dice_games import dice_game
from fourteen_kit.generators.illegal_moves import illegal_moves
from fourteen_kit.generators.steering import Draft, Steering
from fourteen_kit.generators.stock_ends import stock_ends
from fourteen_kit.protocol import replies
from fourteen_kit.scope import Scope
from fourteen_kit.tables import Options

DEEP = 10  # times as many cases
_USUAL_TABLE = 6  # larger tables get a few games only
_OPTION_ROUNDS = 350  # shared by the option values that an adapter declares

Drafts = Iterable[Draft | None]


def generated(scope: Scope, seed: int, *, deep: bool) -> Iterator[tuple[str, Iterator[Case]]]:
    """Each aim's folder of ids, with its cases. Nothing is generated until they are asked for."""
    aims = _Aims(scope, DEEP if deep else 1)
    plan = aims.dice() if isinstance(scope.rules(scope.sizes[0]), DiceRules) else aims.cards()
    for name, op, aim in plan:
        if op in (*scope.operations, "any") and (deep or not name.startswith("every-")):
            prefix = f"{scope.name}/generated/seed-{seed}/{name}"
            yield prefix, _cases(scope, prefix, aim, Steering(f"{scope.tables.built_in}/{seed}/{name}"))


def _cases(scope: Scope, prefix: str, aim: Callable[[Steering], Drafts], luck: Steering) -> Iterator[Case]:
    for number, (rules, op, fields, answer) in enumerate(filter(None, aim(luck)), 1):
        if op in scope.operations:
            request = replies.request(rules, op, fields)
            yield Case(f"{prefix}/{number}", rules, request, answer or replies.answer(rules, request))


def any_game(scope: Scope, rules: Rules, luck: Steering, length: int) -> Draft:
    if isinstance(rules, DiceRules):
        return dice_game(rules, luck, 2 * length)
    return card_game(rules, luck, length, short_stock=scope.short_stock)


class _Aims:
    def __init__(self, scope: Scope, scale: int) -> None:
        self.scope = scope
        self.scale = scale
        self.sizes = [size for size in scope.sizes if size <= _USUAL_TABLE] or scope.sizes[:1]

    def dice(self) -> list[tuple[str, str, Callable[[Steering], Drafts]]]:
        return [
            ("games", "play", lambda luck: (any_game(self.scope, rules, luck, 40) for rules in self._tables(500))),
            ("illegal-moves", "play", lambda luck: self._illegal_moves(luck, 250)),
            ("large-tables", "play", self._large_tables),
            ("options", "any", self._options),
            ("every-decision", "play", self._every),
        ]

    def cards(self) -> list[tuple[str, str, Callable[[Steering], Drafts]]]:
        return [
            (
                "setups",
                "any",
                lambda _: (draft for rules in self._card_tables(0) for draft in exhaustive.setups(rules)),
            ),
            ("wins", "hand", lambda luck: (hands.hand(rules, luck, spoilt=False) for rules in self._card_tables(1000))),
            (
                "near-misses",
                "hand",
                lambda luck: (hands.hand(rules, luck, spoilt=True) for rules in self._card_tables(400)),
            ),
            (
                "patterns",
                "hand",
                lambda luck: (draft for rules in self._card_tables(4) for draft in hands.pattern_hands(rules, luck)),
            ),
            ("games", "play", lambda luck: (any_game(self.scope, rules, luck, 20) for rules in self._tables(800))),
            ("contests", "play", self._contests),
            ("stock-ends", "play", self._stock_ends),
            ("illegal-moves", "play", lambda luck: self._illegal_moves(luck, 150)),
            ("options", "any", self._options),
            ("every-hand", "hand", self._every),
        ]

    def _tables(self, count: int, switched: Options | None = None) -> Iterator[Rules]:
        """Goes round the table sizes. A count of 0 asks for each once. A full card table comes twice as often."""
        extra = self.sizes[-1:] if len(self.scope.tables.sizes) < _USUAL_TABLE else []
        sizes = islice(cycle(self.sizes + extra), count * self.scale) if count else self.sizes
        return (self.scope.rules(size, switched) for size in sizes)

    def _card_tables(self, count: int) -> Iterator[CardRules]:
        return (rules for rules in self._tables(count) if isinstance(rules, CardRules))

    def _illegal_moves(self, luck: Steering, games: int) -> Drafts:
        for rules in self._tables(games):
            yield from illegal_moves(any_game(self.scope, rules, luck, 14), luck, 3)

    def _large_tables(self, luck: Steering) -> Drafts:
        large = [size for size in self.scope.sizes if size not in self.sizes]
        for size in dict.fromkeys([*large[:4], *large[-1:]]):
            yield any_game(self.scope, self.scope.rules(size), luck, 6 * size)

    def _contests(self, luck: Steering) -> Drafts:
        for rules in list(self._card_tables(0)) * self.scale:
            yield from (contests.contest(rules, luck, *each) for each in islice(contests.contests(rules), 1000))

    def _stock_ends(self, luck: Steering) -> Drafts:
        """An adapter that takes no short stock gets more games that are played to the end of a whole one."""
        for rules in self._card_tables(200) if self.scope.short_stock else ():
            yield from stock_ends(rules, luck)
        for rules in self._card_tables(20 if self.scope.short_stock else 300):
            yield card_game(rules, luck, 300, short_stock=False, to_the_end=True)

    def _options(self, luck: Steering) -> Drafts:
        """Each declared value alone, then several at once."""
        switches = self.scope.switches
        alone: list[Options] = [{name: value} for name, values in switches.items() for value in values]
        # A named value changes more of the game than one number among many, so it gets more.
        weights = [1 if type(value) is int else 4 for switched in alone for value in switched.values()]
        for switched, weight in zip(alone, weights, strict=True):
            for rules in self._tables(max(3, min(100, _OPTION_ROUNDS * weight // sum(weights))), switched):
                yield from self._a_little_of_each(rules, luck)
        for _ in range(20 * self.scale if len(switches) > 1 else 0):
            rules = self.scope.rules(
                luck.pick(self.sizes), {name: luck.pick(switches[name]) for name in switches if luck.chance(0.4)}
            )
            for _ in range(3):
                yield from self._a_little_of_each(rules, luck)

    def _a_little_of_each(self, rules: Rules, luck: Steering) -> Drafts:
        if "play" in self.scope.operations:
            game = any_game(self.scope, rules, luck, 16)
            yield game
            yield from illegal_moves(game, luck, luck.chance(0.2))
        if isinstance(rules, CardRules):
            yield from (
                hands.hand(rules, luck, spoilt=luck.chance(0.15))
                for _ in range(1 if "play" in self.scope.operations else 4)
            )
            if not luck.reached[rules]:
                luck.reached[rules] = 1
                yield Draft(rules, "deal", {})

    def _every(self, luck: Steering) -> Drafts:
        rules = self.scope.rules(self.sizes[0])
        if isinstance(rules, DiceRules):
            return exhaustive.dice_decisions(rules, luck)
        return exhaustive.complete_hands(list(self._card_tables(0))[-1], luck)

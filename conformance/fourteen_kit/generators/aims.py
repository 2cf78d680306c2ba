"""The generators, and how many cases each gets. Each has a seed of its own, so a case can be made again alone."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, cycle, islice
from typing import NamedTuple

from fourteen import CardRules, DiceRules
from fourteen.engine import Rules, settings_of
from fourteen_kit.core import replies
from fourteen_kit.core.case import Case
from fourteen_kit.core.request import new_request
from fourteen_kit.core.scope import Scope
from fourteen_kit.core.tables import Options
from fourteen_kit.generators import contests, corners, exhaustive, hands, option_sets
from fourteen_kit.generators.card_games import card_game
from fourteen_kit.generators.dead_waits import dead_wait
from fourteen_kit.generators.dice_drills import dice_drills
from fourteen_kit.generators.dice_games import SHOWING, dice_game
from fourteen_kit.generators.drills import drills, wins_in_play
from fourteen_kit.generators.illegal_moves import illegal_moves
from fourteen_kit.generators.implants import implants
from fourteen_kit.generators.rounds import dice_rounds, marathon, rounds
from fourteen_kit.generators.scores import extreme_hand, scores
from fourteen_kit.generators.staging import plotted_games
from fourteen_kit.generators.steering import Draft, Steering
from fourteen_kit.generators.stock_ends import stock_ends
from fourteen_kit.generators.twins import twins

DEEP = 10  # times as many cases
_USUAL_TABLE = 6  # larger tables get a few games only
_OPTION_GAMES = 90  # shared by the option values that an adapter declares
_SCORING = ("points", "waiver", "fan", "pay", "piao")  # the chapters whose options show best in `hand`

Drafts = Iterable[Draft | None]


class Aim(NamedTuple):
    name: str
    op: str  # that it needs
    drafts: Callable[[Steering], Drafts]
    share: int | None = None  # how many of its cases a default check takes, if not all


def generated(scope: Scope, seed: int, *, deep: bool, whole: bool = False) -> Iterator[tuple[str, Iterator[Case]]]:
    """Each aim's folder of ids, with its cases: its share of them, or the `whole`. None is made until asked for."""
    for name, op, aim, share in _Aims(scope, DEEP if deep else 1).plan():
        if op in (*scope.operations, "any") and (deep or not name.startswith("every-")):
            prefix = f"{scope.name}/generated/seed-{seed}/{name}"
            cases = _cases(scope, prefix, aim, Steering(f"{scope.tables.built_in}/{seed}/{name}"))
            yield prefix, islice(cases, None if deep or whole else share)


def shares(scope: Scope) -> dict[str, int]:
    """How many cases a default check takes of each aim that it does not take whole."""
    return {aim.name: aim.share for aim in _Aims(scope, 1).plan() if aim.share}


def _cases(scope: Scope, prefix: str, aim: Callable[[Steering], Drafts], rng: Steering) -> Iterator[Case]:
    for number, (rules, op, fields, answer) in enumerate(filter(None, aim(rng)), 1):
        if op in scope.operations:
            request = {**new_request(rules, op), **fields}
            yield Case(f"{prefix}/{number}", rules, request, answer or replies.answer(rules, request))


def any_game(scope: Scope, rules: Rules, rng: Steering, length: int) -> Draft:
    if isinstance(rules, DiceRules):
        return dice_game(rules, rng, length * (min(rules.players, _USUAL_TABLE) + 2))
    return card_game(rules, rng, length, short_stock=scope.short_stock)


class _Aims:
    def __init__(self, scope: Scope, scale: int) -> None:
        self.scope = scope
        self.scale = scale
        self.sizes = [size for size in scope.sizes if size <= _USUAL_TABLE] or scope.sizes[:1]
        self.is_dice = isinstance(scope.rules(scope.sizes[0]), DiceRules)

    def plan(self) -> list[Aim]:
        """A released id names the same case for good, so an aim's cases never change. Only its share may."""
        if self.is_dice:
            return [
                Aim("games", "play", lambda rng: self._games(rng, 230, {}, self.scale), 100),
                Aim("large-tables", "play", self._large_tables),
                Aim("options", "any", self._options, 20),
                Aim("corners", "play", self._corners),
                Aim("rounds", "play", self._rounds),
                Aim("totals", "play", self._totals),
                Aim("drills", "play", self._drills),
                Aim("twins", "play", self._twins),
                Aim("every-decision", "play", self._every),
            ]
        return [
            Aim("setups", "any", self._setups),
            Aim("wins", "hand", lambda rng: self._hands(rng, 800, spoilt=False), 200),
            Aim("near-misses", "hand", lambda rng: self._hands(rng, 300, spoilt=True)),
            Aim("patterns", "hand", self._patterns),
            Aim("games", "play", lambda rng: self._games(rng, 330, {}, self.scale), 300),
            Aim("contests", "play", self._contests),
            Aim("whole-stocks", "play", self._whole_stocks, 30 if self.scope.short_stock else 400),
            Aim("options", "any", self._options, 20),
            Aim("corners", "any", self._corners, 20),
            Aim("dead-waits", "play", self._dead_waits),
            Aim("scores", "any", self._scores),
            Aim("plots", "play", self._plots, 2600),
            Aim("drills", "play", self._drills),
            Aim("twins", "any", self._twins),
            Aim("every-hand", "hand", self._every),
        ]

    def _mixed_tables(self, rng: Steering, count: int, *, numbers: float) -> option_sets.Mixes:
        usual = self.sizes[:1] * 2 + self.sizes[1:2] if self.is_dice else self.sizes[-1:]
        return islice(option_sets.tables(self.scope, usual + self.sizes, rng, numbers=numbers), count * self.scale)

    def _scores(self, rng: Steering) -> Drafts:
        operations = self.scope.operations
        tables = self._mixed_tables(rng, 1300 if "play" in operations else 6000, numbers=0.35)
        yield from scores(tables, rng, with_hands="hand" in operations)
        # In a mix, a cap or a scale may hide what another value does to the largest scores.
        for name, values in self.scope.switches.items() if "hand" in operations else ():
            for rules in (rules for value in values[:10] for rules in self._card_tables(1, {name: value})):
                yield from (extreme_hand(rules, rng, richest=richest) for richest in (True, True, False, False))

    def _plots(self, rng: Steering) -> Drafts:
        tables = self._mixed_tables(rng, 1080 if "hand" in self.scope.operations else 1400, numbers=0.15)
        return plotted_games(tables, rng, short_stock=self.scope.short_stock)

    def _rounds(self, rng: Steering) -> Drafts:
        yield from dice_rounds(self._mixed_tables(rng, 780, numbers=0.3), rng)
        large = self.scope.sizes[len(self.sizes) :]
        for size in [self.sizes[-1], *[*large[:4], *large[26::33]] * 2]:  # 33, 66 and 99 outgrow a machine word
            rules = self.scope.rules(size)
            assert isinstance(rules, DiceRules)
            yield rounds(rules, rng, 2) if size in large else marathon(rules, rng, 600)

    def _drills(self, rng: Steering) -> Drafts:
        if self.is_dice:
            tables = (rules for rules in self._tables(120) if isinstance(rules, DiceRules))
            return dice_drills((rounds(rules, rng, 2) for rules in tables), rng)
        return (draft for _ in range(self.scale) for draft in drills(self.scope, self.sizes, rng))

    def _twins(self, rng: Steering) -> Drafts:
        if self.is_dice:
            games = (any_game(self.scope, rules, rng, 3) for rules in self._tables(30))
            return twins(self.scope, games, rng)
        wins = islice(wins_in_play(self.scope, self.sizes, rng), 40 * self.scale)
        return twins(self.scope, chain(wins, self._hands(rng, 120, spoilt=False)), rng)

    def _totals(self, rng: Steering) -> Drafts:
        rules = self.scope.rules(self.sizes[0])
        return exhaustive.dice_totals(rules, rng) if isinstance(rules, DiceRules) else ()

    def _tables(self, count: int, switched: Options | None = None) -> Iterator[Rules]:
        """Goes round the table sizes. A count of 0 asks for each once. The usual table comes twice as often."""
        usual = self.sizes[:1] if self.is_dice else self.sizes[-1:]
        sizes = islice(cycle(usual + self.sizes), count * self.scale) if count else self.sizes
        return (self.scope.rules(size, switched) for size in sizes)

    def _card_tables(self, count: int, switched: Options | None = None) -> Iterator[CardRules]:
        return (rules for rules in self._tables(count, switched) if isinstance(rules, CardRules))

    def _setups(self, rng: Steering) -> Drafts:
        return (draft for rules in self._card_tables(0) for draft in exhaustive.setups(rules))

    def _hands(self, rng: Steering, count: int, *, spoilt: bool) -> Drafts:
        return (hands.hand(rules, rng, spoilt=spoilt) for rules in self._card_tables(count))

    def _patterns(self, rng: Steering) -> Drafts:
        return (draft for rules in self._card_tables(3) for draft in hands.pattern_hands(rules, rng))

    def _games(self, rng: Steering, count: int, switched: Options, thoroughness: float) -> Drafts:
        for rules in self._tables(count, switched):
            yield from self._with_branches(any_game(self.scope, rules, rng, 18), rng, thoroughness)

    def _with_branches(self, game: Draft, rng: Steering, thoroughness: float) -> Drafts:
        """A game, and the wins, melds, short stocks and illegal moves that branch off it."""
        yield game
        if thoroughness >= 1 or rng.chance(0.1):
            yield from (
                move for move in illegal_moves(game, rng, thoroughness) if thoroughness >= 1 or rng.chance(0.05)
            )
        if not self.is_dice:
            yield from implants(game, rng, wins=1 + rng.chance(0.6), melds=rng.chance(0.5) + (thoroughness < 1))
            if self.scope.short_stock and (thoroughness >= 1 or rng.chance(0.3)):
                yield from stock_ends(game, rng, int(4 * thoroughness + 1))

    def _large_tables(self, rng: Steering) -> Drafts:
        large = [size for size in self.scope.sizes if size not in self.sizes]
        for size in dict.fromkeys([*large[:4], *large[-1:]]):
            yield any_game(self.scope, self.scope.rules(size), rng, 2 * size)

    def _contests(self, rng: Steering) -> Drafts:
        for rules in list(self._card_tables(0)) * self.scale:
            for shower, discard, roles in islice(contests.contests(rules), 1000):
                if len(roles) == 2 or rng.chance(0.3):
                    yield contests.contest(rules, rng, shower, discard, roles)

    def _whole_stocks(self, rng: Steering) -> Drafts:
        """Games played to the end of a whole stock. An adapter that takes no short one gets many more."""
        for rules in self._card_tables(15 if self.scope.short_stock else 300):
            game = card_game(rules, rng, 300, short_stock=False, to_the_end=True)
            yield game
            yield from implants(game, rng, wins=1, melds=1)

    def _options(self, rng: Steering) -> Drafts:
        """Each declared value alone, then several at once."""
        switches, options = self.scope.switches, self.scope.book.options
        # A named value changes more of the game than one number among many, so it gets more.
        weights = {(name, value): 1 if type(value) is int else 4 for name in switches for value in switches[name]}
        for (name, value), weight in weights.items():
            rng.reached.clear()
            rule, games = options[name].rule, max(2, min(100, _OPTION_GAMES * weight // sum(weights.values())))
            if rule.partition("/")[0] in _SCORING:
                yield from self._under(rng, {name: value}, games // 3 + 1, max(25, 8 * games), rule)
            else:
                yield from self._under(rng, {name: value}, 2 * games, 2 * games, rule)
        for _ in range(15 * self.scale if len(switches) > 1 else 0):
            several = {name: rng.pick(switches[name]) for name in switches if rng.chance(0.4)}
            yield from self._under(rng, several, 1, 4, "")

    def _under(self, rng: Steering, switched: Options, games: int, hand_count: int, rule: str) -> Drafts:
        if "play" in self.scope.operations:
            yield from self._games(rng, games, switched, 0.5)
        else:
            hand_count += 4 * games
        for index, rules in enumerate(self._card_tables(hand_count, switched)):
            patterns = settings_of(rules).patterns
            aimed = [rule] * (rule in patterns) + [rng.pick(list(patterns))] if patterns else []
            wish = {
                key: value for each in aimed if rng.chance(0.5) for key, value in hands.wish_for(patterns, each).items()
            }
            yield hands.hand(rules, rng, spoilt=rng.chance(0.05), wish=wish) if index else Draft(rules, "deal", {})

    def _dead_waits(self, rng: Steering) -> Drafts:
        declaring = {"bao": True} if True in self.scope.switches.get("bao", ()) else {}
        return (dead_wait(rules, rng) for rules in self._card_tables(60, declaring) if settings_of(rules).bao)

    def _corners(self, rng: Steering) -> Drafts:
        scope, plays = self.scope, "play" in self.scope.operations
        declared: list[Options] = [{name: value} for name, values in scope.switches.items() for value in values]
        for switched in [{}, *declared[:60]]:
            numeric = any(type(value) is int for value in switched.values())
            for rules in self._tables(1 if switched else 3, switched):
                if isinstance(rules, DiceRules):
                    yield from corners.streaks(rules, rng, thorough=not switched) if not numeric else ()
                elif "hand" in scope.operations and (numeric or not switched):
                    yield from corners.crowded_hands(rules, rng, 12 if switched else 300)
            for index, rules in enumerate(
                self._card_tables(4 if switched else 120, switched) if plays and not numeric else ()
            ):
                yield from corners.forbidden_melds(
                    rules, rng, short_stock=scope.short_stock, declaring=settings_of(rules).bao and index % 3 > 0
                )
        rules = scope.rules(scope.sizes[-1])
        if isinstance(rules, DiceRules):  # twice round the largest table, with skips at every sort of seat
            yield dice_game(rules, rng, 15 * rules.players, [SHOWING[0]] * 3)

    def _every(self, rng: Steering) -> Drafts:
        rules = self.scope.rules(self.sizes[0 if self.is_dice else -1])
        if isinstance(rules, DiceRules):
            return exhaustive.dice_decisions(rules, rng)
        return exhaustive.complete_hands(rules, rng)

"""The batches of cases for a dice game."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from fourteen import DiceRules
from fourteen.engine import Rules, settings_of
from fourteen_kit.core.case import Case
from fourteen_kit.generate import dice_goals
from fourteen_kit.generate.dice_games import dice_game
from fourteen_kit.generate.dice_goals import QUICK, SHOW, SKIP, Story
from fourteen_kit.generate.exhaustive import dice_decisions
from fourteen_kit.generate.mixes import Mixes
from fourteen_kit.generate.near_copies import near_copies
from fourteen_kit.generate.wrong_moves import WrongMoves

_MARATHON = 260  # turns for each seat, for whatever counts them


class DiceBatch:
    """Each public method is an aim."""

    def __init__(self, mixes: Mixes, rng: Random) -> None:
        self.mixes, self.scope, self.rng = mixes, mixes.scope, rng

    def sequences(self) -> Iterator[Case]:
        """Each sort of turn under the usual options, and under each of a few mixes."""
        for size, mix in self.mixes.of_named:  # in a run of points, whatever is saved or skipped lasts longest
            yield Case.played(dice_game(_dice(self.scope.rules(size, mix)), self.rng, dice_goals.streak(self.rng)))
        mixes = cycle(self.mixes.of_named or [(self.mixes.usual, {})])
        for turn in [*dice_goals.TURNS, None]:
            tables = [self.mixes.plain(self.rng) for _ in range(3)]
            tables += [self.scope.rules(*next(mixes)) for _ in range(9)]
            for rules in tables:
                story = dice_goals.around(turn, self.rng) if turn else dice_goals.streak(self.rng)
                yield Case.played(dice_game(_dice(rules), self.rng, story))

    def stories(self) -> Iterator[Case]:
        for _ in range(150):
            yield (case := Case.played(dice_game(_dice(self.mixes.any(self.rng, scoring=0.3)), self.rng)))
            if self.rng.random() < 0.1:  # this shows what is kept between requests
                yield case

    def stage_totals(self) -> Iterator[Case]:
        """Each total that each stage can end on: under the ends of the range of targets, and one target in between."""
        rules = _dice(self.scope.rules(self.mixes.sizes[0]))
        settings = settings_of(rules)
        for index, stage in enumerate(settings.stages.values()):
            for total in range(stage.dice, stage.dice * settings.faces + 1):
                between = total if total in settings.targets else self.rng.choice(settings.targets)
                for target in dict.fromkeys([settings.lowest_target, settings.highest_target, between]):
                    story = dice_goals.ending_on(index, total, self.rng)
                    yield Case.played(dice_game(rules, self.rng, story, hero=0, target=target))

    def long_games(self) -> Iterator[Case]:
        """Twice round large tables, of which 33, 66 and 99 seats outgrow a machine word; and hundreds of turns."""
        for size in self.mixes.sizes:  # everyone misses a pétarde
            yield Case.played(dice_game(_dice(self.scope.rules(size)), self.rng, Story([SKIP, SKIP, SHOW], SKIP)))
        large = self.mixes.large
        for size in dict.fromkeys([*large[:4], *large[26::33], *large[-1:]]):
            for others in (QUICK, SKIP) if size < 40 else (QUICK,):
                story = Story([self.rng.choice([QUICK, SKIP]), SHOW], others)
                yield Case.played(
                    dice_game(_dice(self.scope.rules(size)), self.rng, story, hero=size - 1, scores=[-3] * size)
                )
        rules = _dice(self.scope.rules(self.mixes.sizes[0]))
        story, scores = Story([*[QUICK] * _MARATHON, SHOW], QUICK), [-2 * _MARATHON] * rules.players
        yield Case.played(dice_game(rules, self.rng, story, scores=scores))

    def wrong_moves(self) -> Iterator[Case]:
        wrong = WrongMoves(self.rng)
        for story in dice_goals.singles(self.rng):
            game = dice_game(_dice(self.mixes.any(self.rng)), self.rng, story, hero=0)
            yield from wrong.misplaced(game)
            yield from wrong.miswritten(game)

    def near_copies(self) -> Iterator[Case]:
        stories = (Story([self.rng.choice(dice_goals.TURNS), SHOW], QUICK) for _ in range(25))
        games = (dice_game(_dice(self.mixes.plain(self.rng)), self.rng, story) for story in stories)
        return near_copies(self.scope, map(Case.played, games), self.rng)

    def all_decisions(self) -> Iterator[Case]:
        return dice_decisions(_dice(self.scope.rules(self.mixes.sizes[0])), self.rng)


def _dice(rules: Rules) -> DiceRules:
    assert isinstance(rules, DiceRules)
    return rules

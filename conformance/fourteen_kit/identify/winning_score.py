"""The winning score of a dice game. It is learnt first, since a game may only be set up below it."""

from collections.abc import Callable
from random import Random

from fourteen import DiceGame, DiceRules
from fourteen_kit.core.messages import Message
from fourteen_kit.core.request import Request
from fourteen_kit.generate.dice_games import dice_game
from fourteen_kit.generate.dice_goals import QUICK, Ending, Story


def winning_score(rules: DiceRules, rng: Random, ask: Callable[[Request], Message], highest: int) -> int | None:
    """Climbs a point at a time. There are two ways to score it, in case the adapter is wrong about one."""
    ways = [_first_point(rules, rng, Story([turn])) for turn in ((Ending(dice=2, off_by=0),), QUICK)]
    for score in range(highest):
        for way in ways:
            match ask({**way, "scores": [score, *way["scores"][1:]]}):
                case {"states": [*_, {"result": {"scores": [reached, *_]}}]} if reached == score + 1:
                    return score + 1
                case {"states": [*_, {"scores": [reached, *_]}]} if reached == score + 1:
                    break
        else:
            return None
    return None


def _first_point(rules: DiceRules, rng: Random, story: Story) -> Request:
    """It stops as seat 0 scores, before any option has had a say."""
    game = dice_game(rules, rng, story, hero=0, target=rules.start().target, scores=[0] * rules.players)
    for index, position in enumerate(game.games):
        if isinstance(position, DiceGame) and any(position.scores):
            return game.back_to(index).request
    return game.request

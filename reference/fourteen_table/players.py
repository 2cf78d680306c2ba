"""Sensible computer players, for any rule set. They look only at what their seat may see."""

from random import Random

from fourteen import Action, CardGame, DiceGame
from fourteen_table import card_player, dice_player
from fourteen_table.view import view


def choose(game: CardGame | DiceGame, seat: int, rng: Random) -> Action:
    """One of the seat's legal actions. A throw comes with no outcome, so a dice game needs a seed."""
    actions = game.legal[seat]
    if len(actions) == 1:
        return actions[0]
    if isinstance(game, DiceGame):
        worths = dice_player.weigh(game, seat)
    else:
        worths = card_player.weigh(game.rules, view(game, seat))
    best = max(worths)
    return rng.choice([action for action, worth in zip(actions, worths, strict=True) if worth > best - 1e-9])

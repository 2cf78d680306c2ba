"""The computer's choice. It looks only at what its seat may see."""

from random import Random

from fourteen._cards.game import CardGame
from fourteen._computer import card_player, dice_player
from fourteen._computer.view import view
from fourteen._dice.game import DiceGame
from fourteen._errors import SetupError
from fourteen._moves import Action


def computer_action(game: CardGame | DiceGame, seat: int, rng: Random | None = None) -> Action:
    """The legal action that the computer would take for a seat. Of equally good ones, `rng` picks one, or the first.

    A throw comes with no outcome, so a dice game needs a seed to apply it.
    """
    if seat not in game.legal:
        raise SetupError("seat", f"seat {seat!r:.20} is not asked to act")
    actions = game.legal[seat]
    if len(actions) == 1:
        return actions[0]
    if isinstance(game, DiceGame):
        worths = dice_player.weigh(game, seat)
    else:
        worths = card_player.weigh(game.rules, view(game, seat))
    best = [action for action, worth in zip(actions, worths, strict=True) if worth > max(worths) - 1e-9]
    return rng.choice(best) if rng else best[0]

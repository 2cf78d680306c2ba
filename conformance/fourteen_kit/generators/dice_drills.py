"""Every verb of the dice game at every sort of decision, since the wrong one is nearly right at some of them."""

from collections.abc import Iterable, Iterator

from fourteen import DiceGame
from fourteen.engine import settings_of, state_of
from fourteen_kit.generators.illegal_moves import branch, dice_attempts
from fourteen_kit.generators.steering import Draft, Steering

_WELL_FORMED = ("roll", "keep one", "reroll", "stay", "hit", "miss", "target")


def dice_drills(games: Iterable[Draft], rng: Steering) -> Iterator[Draft | None]:
    """Branches off these games."""
    for draft in games:
        assert draft.answer
        for index, game in enumerate(draft.answer.games):
            assert isinstance(game, DiceGame)
            state = state_of(game)
            decision = state.phase, state.stage.name, state.dice_left, state.saved[state.seat].throws > 0
            if game.result or not rng.first_times(decision, 1):
                continue
            actions = [action for fault, _, action in dice_attempts(game, rng) if fault in _WELL_FORMED]
            actions += [f"target {settings_of(game.rules).targets[0]}.5"] * (state.phase == "target")
            yield from (branch(draft, index, state.seat, action, rng) for action in actions)

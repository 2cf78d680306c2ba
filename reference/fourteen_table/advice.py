"""The odds put to work in the reference engine: the best choice in a position, and a check by simulation."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from fourteen import Action, DiceGame, DiceRules
from fourteen.engine import Saved, dice_player, legal_at_dice, odds, settings_of, state_of
from fourteen_table.voice import spaced

_STAGE_ENDS = {"stage", "name-target", "turn-ends", "win"}


class Position(NamedTuple):
    stage: str
    target: int
    saved: int = 0
    kept: tuple[int, ...] = ()
    thrown: tuple[int, ...] = ()


class Choice(NamedTuple):
    action: Action | None
    """None if the throw leaves nothing to decide."""
    exact: float
    turn: float


def choices(rules: DiceRules, position: Position) -> list[Choice]:
    """Best first: by the chance that the stage ends exact, then by the chance that the turn scores."""
    solvers = odds.solver(rules, position.stage), odds.scoring_solver(rules, position.stage, position.target)
    game = _before_throw(rules, position)
    if position.thrown:
        off_by = game.goal - sum(position.kept + position.thrown)
        game = game.apply(f"roll {spaced(position.thrown)}")
        if _stage_ended(game):
            return [Choice(None, *(solved.settled(off_by, position.saved, alone=True) for solved in solvers))]
    found = [
        Choice(action, *(dice_player.worth(solved, game, action, position.saved) for solved in solvers))
        for action in game.legal[0]
        if action.verb != "petarde"
    ]
    return sorted(found, key=lambda choice: (-round(choice.exact, 12), -round(choice.turn, 12)))


def simulate(rules: DiceRules, position: Position, trials: int, rng: Random) -> float:
    """The share of stages that end exact, when the reference plays them as the odds advise."""
    solved, start = odds.solver(rules, position.stage), _before_throw(rules, position)
    exact = 0
    for _ in range(trials):
        game = start
        while True:
            actions = [action for action in game.legal[0] if action.verb != "petarde"]
            action = max(actions, key=lambda action: dice_player.worth(solved, game, action, game.saved_throws[0]))
            verb, *dice = with_outcome(game, action.verb, rng).split() if not action.args else str(action).split()
            total = sum(game.kept) + sum(map(int, dice or game.thrown))
            game = game.apply(spaced([verb, *dice]))
            if _stage_ended(game):
                break
        exact += total == start.goal
    return exact / trials


def with_outcome(game: DiceGame, move: str, rng: Random) -> str:
    """Throws the dice for a bare throw, and tosses a coin for a bare pétarde."""
    if move in ("roll", "reroll"):
        return spaced(
            [move, *sorted(rng.choices(settings_of(game.rules).face_names, k=state_of(game).dice_left), key=int)]
        )
    return f"{move} {rng.choice(('hit', 'miss'))}" if move == "petarde" else move


def _before_throw(rules: DiceRules, position: Position) -> DiceGame:
    settings = settings_of(rules)
    saved = (Saved(position.saved, "saved/use"),) * rules.players
    start = state_of(rules.start(target=position.target))
    state = replace(start, saved=saved, stage=settings.stages[position.stage], kept=position.kept, steps=())
    state.legal = legal_at_dice(settings, state)
    return DiceGame(rules, state, None)


def _stage_ended(game: DiceGame) -> bool:
    return any(step.event in _STAGE_ENDS for step in game.steps)

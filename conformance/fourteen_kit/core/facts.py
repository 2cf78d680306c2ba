"""A situation: a position as one seat has it, less the details on which no rule turns."""

from collections.abc import Hashable

from fourteen import CardGame, DiceGame
from fourteen.engine import DEALER, Game, settings_of, state_of

Facts = tuple[Hashable, ...]  # the weightiest first, and the moment first of all


def facts(game: Game, seat: int) -> Facts:
    return _at_dice(game, seat) if isinstance(game, DiceGame) else _at_cards(game, seat)


def situation(game: Game) -> Facts:
    """The main facts, for the seat whose moment it is."""
    return facts(game, state_of(game).seat)[:6]


def _at_cards(game: CardGame, seat: int) -> Facts:
    state, settings = state_of(game), settings_of(game.rules)
    how: Hashable = (state.began, state.drew_for) if state.phase == "turn" else state.source
    if state.result and state.result.winner is None:
        how = "void"
    return (
        (state.phase, how),
        seat in state.declared,
        (seat == DEALER, seat == settings.small_hand_seat),
        (seat - state.seat) % settings.players,
        min(len(state.stock), 3),
        settings.players,
        seat in state.legal,
        max(map(len, state.melds[seat]), default=0),
        min(len(state.hands[seat]), 4),
        min(len(state.aside[seat]), 2),
    )


def _at_dice(game: DiceGame, seat: int) -> Facts:
    state, settings = state_of(game), settings_of(game.rules)
    score = state.scores[seat]
    return (
        (state.phase, state.stage.name),
        state.saved[seat].throws > 0,
        state.dice_left,
        min(len(state.skipping), 2),
        "negative" if score < 0 else min(settings.points_to_win - score, 2),
        min(settings.players, 4),
        state.steps[0][0] if state.steps else "",
        min(state.off_by(state.thrown), 2) if state.thrown else None,
        (state.target == settings.lowest_target, state.target == settings.highest_target),
    )

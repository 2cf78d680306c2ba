"""What a seat loses by letting a card go by, at a table where that costs something."""

from collections.abc import Mapping

from fourteen._cards.legal import allowed_actions
from fourteen._cards.settings import Settings
from fourteen._cards.state import State
from fourteen._moves import Action


def bar_passed_claims(settings: Settings, state: State, claims: Mapping[int, Action]) -> None:
    """A win that is let go bars the next (过手胡). A 吃 or a 碰 that is passed may bar its like (过张)."""
    if settings.passed_claim not in ("no-win", "no-like"):
        return
    for seat in range(settings.players):
        had = {action.verb for action in allowed_actions(settings, state, seat)}
        answer = claims[seat].verb if seat in claims else "pass"
        if "hu" in had and answer != "hu":
            state.passed_wins |= {seat}
            state.note("claim/optional", seat, "passed-win")
        if settings.passed_claim == "no-like" and answer == "pass" and had & {"chi", "peng"}:
            state.passed_kinds |= {(seat, settings.deck.kind[state.card])}
            state.note("claim/optional", seat, "passed-kind", state.card)

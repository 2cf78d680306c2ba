"""Cards leaving the stock: draws, steals, flips, and the end of it."""

from fourteen._cards.deck import Card
from fourteen._cards.settings import DEALER, Settings
from fourteen._cards.state import CardResult, State, without
from fourteen._moves import put


def steal_dealt(settings: Settings, state: State) -> None:
    """After the deal each seat in turn lays aside its special cards, and replaces them."""
    for seat, hand in enumerate(state.hands):
        for card in hand:
            if card in settings.deck.special and not state.result:
                state.hands = put(state.hands, seat, without(state.hands[seat], (card,)))
                state.note("special/order", seat, "steal")
                _steal(settings, state, seat, card, "special/steal")


def replace(settings: Settings, state: State, seat: int, count: int, rule: str, end_rule: str) -> None:
    """Draws replacements one at a time. `rule` calls for them, and `end_rule` says where they come from."""
    state.note(rule, seat, "replace")
    for _ in range(count):
        if not state.result:
            _draw(settings, state, seat, end_rule, settings.replacements_from)


def reach(settings: Settings, state: State, seat: int) -> None:
    """Play reaches a seat, which flips. The 小家 draws instead, or has the choice."""
    if seat != settings.small_hand_seat or not state.stock:
        flip(settings, state, seat)
        return
    state.note("small-hand/turn", seat, "reach")
    if settings.small_hand_turn == "choose":
        state.phase, state.seat = "choice", seat
    else:
        take(settings, state, seat)


def take(settings: Settings, state: State, seat: int) -> None:
    """The 小家 takes the top card into its hand, and has a turn."""
    state.note("small-hand/draw", seat, "take")
    turn_after_draw(state, seat)
    _draw(settings, state, seat, "stock/flip-end", "top")


def flip(settings: Settings, state: State, seat: int) -> None:
    """The top card is offered to the table. A special one is laid aside instead."""
    if not state.stock:
        _void(settings, state, seat)
        return
    card = _next_card(state, "top")
    state.note("flip/next", seat, "flip", card)
    if card not in settings.deck.special:
        _offer_flip(state, seat, card)
    elif settings.flipped_special == "flip-again":
        _lay_aside(state, seat, card, "special/flipped")
        flip(settings, state, seat)
    else:
        turn_after_draw(state, seat)
        _steal(settings, state, seat, card, "special/flipped")


def turn_after_draw(state: State, seat: int, drew_for: str = "") -> None:
    state.phase, state.seat = "turn", seat
    state.began, state.drew_for, state.source = "draw", drew_for, "draw"


def _offer_flip(state: State, seat: int, card: Card) -> None:
    state.phase, state.seat, state.card, state.source = "window", seat, card, "flip"
    if seat != DEALER and not state.first_flip_made:
        state.source, state.first_flip_made = "first-flip", True
    if not state.stock:
        state.note("stock/last-card", seat, "last-card", card)


def _draw(settings: Settings, state: State, seat: int, rule: str, end: str) -> None:
    """A card goes into the hand. A special one is laid aside, and replaced."""
    if not state.stock:
        _void(settings, state, seat)
        return
    state.card = _next_card(state, end)
    state.note(rule, seat, "draw", state.card)
    if state.card in settings.deck.special:
        _steal(settings, state, seat, state.card, "special/at-once")
    else:
        state.hands = put(state.hands, seat, settings.deck.sorted((*state.hands[seat], state.card)))


def _next_card(state: State, end: str) -> Card:
    """Takes a card off the top or the bottom of the stock."""
    if end == "top":
        card, state.stock = state.stock[0], state.stock[1:]
    else:
        card, state.stock = state.stock[-1], state.stock[:-1]
    return card


def _steal(settings: Settings, state: State, seat: int, card: Card, rule: str) -> None:
    _lay_aside(state, seat, card, rule)
    _draw(settings, state, seat, "stock/steal-end", settings.replacements_from)


def _lay_aside(state: State, seat: int, card: Card, rule: str) -> None:
    state.aside = put(state.aside, seat, (*state.aside[seat], card))
    state.note(rule, seat, "aside", card)


def _void(settings: Settings, state: State, seat: int) -> None:
    state.phase, state.result = "over", CardResult(None, (0,) * settings.players, None)
    state.note("stock/void", seat, "void")

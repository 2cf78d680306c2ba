"""Cards leaving the stock: draws, steals, flips, and the end of it."""

from fourteen._cards.deck import Card
from fourteen._cards.ending import void
from fourteen._cards.settings import DEALER, Settings
from fourteen._cards.state import State, without
from fourteen._moves import put


def steal_dealt(settings: Settings, state: State, seat: int) -> None:
    """A seat lays aside the special cards that it was dealt, and replaces them."""
    for card in state.hands[seat]:
        if card in settings.deck.special and not state.result:
            _give_up(state, seat, card)
            _draw(settings, state, seat, "stock/steal-end", settings.replacements_from)


def steal_one_each(settings: Settings, state: State) -> None:
    """Round and round the table, one steal at a time. A special replacement waits for the next round."""
    seat = DEALER
    while not state.result and any(settings.deck.special.intersection(hand) for hand in state.hands):
        if held := [card for card in state.hands[seat] if card in settings.deck.special]:
            _give_up(state, seat, held[0])
            if card := _drawn(settings, state, seat, "stock/steal-end", settings.replacements_from):
                _keep(settings, state, seat, card)
        seat = settings.after(seat)


def replace(settings: Settings, state: State, seat: int, count: int, rule: str, end_rule: str) -> None:
    """Draws replacements one at a time. `rule` calls for them, and `end_rule` says where they come from."""
    end = settings.replacements_from
    if end_rule == "stock/gang-end" and settings.gang_replacements_from != "same":
        end = settings.gang_replacements_from
    state.note(rule, seat, "replace")
    for _ in range(count):
        if not state.result:
            _draw(settings, state, seat, end_rule, end)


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
        void(settings, state, seat)
        return
    state.release(seat)
    card = _next_card(state, "top")
    state.note("flip/next", seat, "flip", card)
    if card not in settings.deck.special:
        _offer_flip(settings, state, seat, card)
    elif settings.flipped_special == "flip-again":
        _lay_aside(state, seat, card, "special/flipped")
        flip(settings, state, seat)
    else:
        turn_after_draw(state, seat)
        _steal(settings, state, seat, card, "special/flipped")


def turn_after_draw(state: State, seat: int, drew_for: str = "") -> None:
    state.phase, state.seat = "turn", seat
    state.began, state.drew_for, state.source = "draw", drew_for, "draw"


def _offer_flip(settings: Settings, state: State, seat: int, card: Card) -> None:
    state.phase, state.seat, state.card, state.last = "window", seat, card, not state.stock
    state.source = "first-flip" if seat != DEALER and _is_first_flip(settings, state, seat) else "flip"
    if seat != DEALER:
        state.flippers |= {seat}
    if not state.stock:
        state.note("stock/last-card", seat, "last-card", card)


def _is_first_flip(settings: Settings, state: State, seat: int) -> bool:
    if settings.first_flip == "each-seat":
        return seat not in state.flippers
    if settings.first_flip == "undisturbed":  # a stolen three is the one meld that does not disturb it
        laid = {(owner, meld) for owner, melds in enumerate(state.melds) for meld in melds}
        return not state.flippers and laid <= state.stolen
    return not state.flippers


def _draw(settings: Settings, state: State, seat: int, rule: str, end: str) -> None:
    """A card goes into the hand. A special one is laid aside, and replaced."""
    card = _drawn(settings, state, seat, rule, end)
    if card in settings.deck.special:
        _steal(settings, state, seat, card, "special/at-once")
    elif card:
        _keep(settings, state, seat, card)


def _drawn(settings: Settings, state: State, seat: int, rule: str, end: str) -> Card:
    """The next card of the stock. If there is none, the hand is void."""
    if not state.stock:
        void(settings, state, seat)
        return ""
    state.release(seat)
    card = _next_card(state, end)
    state.note(rule, seat, "draw", card)
    if state.phase != "opening" or seat == DEALER:  # nobody else can win in the opening
        state.card, state.last = card, not state.stock
    return card


def _keep(settings: Settings, state: State, seat: int, card: Card) -> None:
    state.hands = put(state.hands, seat, settings.deck.sorted((*state.hands[seat], card)))


def _give_up(state: State, seat: int, card: Card) -> None:
    """Lays aside a special card that is in the hand."""
    state.hands = put(state.hands, seat, without(state.hands[seat], (card,)))
    state.note("special/order", seat, "steal")
    _lay_aside(state, seat, card, "special/steal")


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

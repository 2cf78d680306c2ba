"""Cards leaving the stock: draws, steals, flips, and the end of it."""

from fourteen._cards.state import CardResult, State, put, without
from fourteen._cards.table import DEALER, Card, Table


def steal_dealt(table: Table, state: State) -> State:
    """After the deal each seat in turn lays aside its special cards, and replaces them."""
    for seat, hand in enumerate(state.hands):
        for card in hand:
            if card in table.deck.special and not state.result:
                state = state._replace(hands=put(state.hands, seat, without(state.hands[seat], (card,))))
                state = _steal(table, state.note("special/order", seat, "steal"), seat, card, "special/steal")
    return state


def replace(table: Table, state: State, seat: int, count: int, rule: str, end_rule: str) -> State:
    """Draws replacements one at a time. `rule` calls for them, and `end_rule` says where they come from."""
    state = state.note(rule, seat, "replace")
    for _ in range(count):
        if not state.result:
            state = _draw(table, state, seat, end_rule, top=table.replace_from_top)
    return state


def reach(table: Table, state: State, seat: int) -> State:
    """Play reaches a seat, which flips. The 小家 draws instead, or has the choice."""
    if seat != table.small_hand or not state.stock:
        return flip(table, state, seat)
    state = state.note("small-hand/turn", seat, "reach")
    return state._replace(phase="choice", seat=seat) if table.small_hand_chooses else take(table, state, seat)


def take(table: Table, state: State, seat: int) -> State:
    """The 小家 takes the top card into its hand, and has a turn."""
    state = turn_after_draw(state.note("small-hand/draw", seat, "take"), seat)
    return _draw(table, state, seat, "stock/flip-end", top=True)


def flip(table: Table, state: State, seat: int) -> State:
    """The top card is offered to the table. A special one is laid aside instead."""
    while state.stock:
        card = state.stock[0]
        state = state._replace(stock=state.stock[1:]).note("flip/next", seat, "flip", card)
        if card not in table.deck.special:
            return _offer_flip(state, seat, card)
        if not table.flip_again:
            return _steal(table, turn_after_draw(state, seat), seat, card, "special/flipped")
        state = _lay_aside(state, seat, card, "special/flipped")
    return _void(table, state, seat)


def turn_after_draw(state: State, seat: int, drew_for: str = "") -> State:
    return state._replace(phase="turn", seat=seat, began="draw", source="draw", drew_for=drew_for)


def _offer_flip(state: State, seat: int, card: Card) -> State:
    state = state._replace(phase="window", seat=seat, card=card, source="flip")
    if seat != DEALER and not state.first_flip_made:
        state = state._replace(source="first-flip", first_flip_made=True)
    return state if state.stock else state.note("stock/last-card", seat, "last-card", card)


def _draw(table: Table, state: State, seat: int, rule: str, *, top: bool) -> State:
    if not state.stock:
        return _void(table, state, seat)
    card, stock = (state.stock[0], state.stock[1:]) if top else (state.stock[-1], state.stock[:-1])
    state = state._replace(stock=stock, card=card).note(rule, seat, "draw", card)
    if card in table.deck.special:
        return _steal(table, state, seat, card, "special/at-once")
    return state._replace(hands=put(state.hands, seat, table.deck.sorted((*state.hands[seat], card))))


def _steal(table: Table, state: State, seat: int, card: Card, rule: str) -> State:
    return _draw(table, _lay_aside(state, seat, card, rule), seat, "stock/steal-end", top=table.replace_from_top)


def _lay_aside(state: State, seat: int, card: Card, rule: str) -> State:
    return state._replace(aside=put(state.aside, seat, (*state.aside[seat], card))).note(rule, seat, "aside", card)


def _void(table: Table, state: State, seat: int) -> State:
    result = CardResult(None, (0,) * table.players, None)
    return state._replace(phase="over", result=result).note("stock/void", seat, "void")

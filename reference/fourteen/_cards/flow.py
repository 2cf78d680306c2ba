"""What a legal move does, and all that follows it by itself."""

from collections.abc import Mapping

from fourteen._cards import stock
from fourteen._cards.groups import of_a_kind
from fourteen._cards.legal import legal_actions
from fourteen._cards.state import CardResult, State, put, without
from fourteen._cards.table import DEALER, Cards, Table
from fourteen._cards.winning import score
from fourteen._moves import Action


def start(table: Table, hands: tuple[Cards, ...], cards: Cards, piao: frozenset[int]) -> State:
    nothing = ((),) * table.players
    state = State(tuple(map(table.deck.sorted, hands)), nothing, nothing, cards, piao)
    return _ask(table, stock.steal_dealt(table, state))


def play(table: Table, state: State, chosen: Mapping[int, Action]) -> State:
    state = state._replace(steps=(), passed_over=(), legal={})
    claims = {seat: action for seat, action in chosen.items() if action.verb != "pass"}
    if not claims:
        return _ask(table, _all_pass(table, state))
    seat = state.seat
    if state.phase == "window":
        state, seat = _award(table, state, claims)
    return _ask(table, _act(table, state, seat, claims[seat].verb, claims[seat].args))


def _ask(table: Table, state: State) -> State:
    """Moves on until someone has a choice, or the hand is over."""
    passed_over = []
    while not state.result:
        legal = legal_actions(table, state)
        if legal:
            return state._replace(legal=legal, passed_over=tuple(passed_over))
        passed_over.append(state)
        state = _all_pass(table, state)
    return state._replace(passed_over=tuple(passed_over))


def _all_pass(table: Table, state: State) -> State:
    """An opening goes to the next seat, then to the dealer's turn. An unclaimed card is dead."""
    following = table.after(state.seat)
    if state.phase == "opening":
        if following != DEALER:
            return state._replace(seat=following)
        return state._replace(phase="turn", seat=DEALER).note("opening/order", DEALER, "turn")
    if state.phase == "window":
        state = state._replace(dead=(*state.dead, state.card))
    return stock.reach(table, state, following)


def _award(table: Table, state: State, claims: Mapping[int, Action]) -> tuple[State, int]:
    """The highest claim takes the card, and of equal ones the first in playing order."""
    seat, *rivals = sorted(
        claims, key=lambda seat: (table.claim_order.index(claims[seat].verb), (seat - state.seat) % table.players)
    )
    for rival in rivals:
        tie = claims[rival].verb == claims[seat].verb
        state = state.note("claim/tie" if tie else "claim/priority", rival, "outclaimed")
        if claims[rival].verb == "hu" and tie:
            state = state.note("claim/one-winner", rival, "outclaimed")
    if claims[seat].verb != "hu":
        state = state.note("claim/turn", seat, "turn")
    return state, seat


def _act(table: Table, state: State, seat: int, verb: str, cards: Cards) -> State:
    match verb:
        case "hu":
            return _win(table, state, seat)
        case "bao":
            state = state._replace(declared=state.declared | {seat})
            return _all_pass(table, state.note("opening/pass", seat, "opening-ends"))
        case "draw":
            return stock.take(table, state, seat)
        case "flip":
            return stock.flip(table, state, seat)
    state = state._replace(hands=put(state.hands, seat, without(state.hands[seat], cards)))
    if verb == "discard":
        state = state._replace(phase="window", card=cards[0], source="discard")
        return state if state.first_discard_made else state._replace(source="first-discard", first_discard_made=True)
    return _meld(table, state, seat, verb, (*cards, state.card) if state.phase == "window" else cards)


def _meld(table: Table, state: State, seat: int, verb: str, cards: Cards) -> State:
    """Lays a meld, and draws what keeps the count. The seat then has a turn, or its opening again."""
    melds = list(state.melds[seat])
    if len(cards) == 1:
        three = next(meld for meld in melds if len(meld) == 3 and of_a_kind(table, (*meld, *cards)))
        melds[melds.index(three)] = table.deck.sorted(three + cards)
    else:
        melds.append(table.deck.sorted(cards))
    state = state._replace(melds=put(state.melds, seat, tuple(melds)))
    if verb == "chi":
        state = state._replace(phase="turn", seat=seat, began="chi", source="draw", drew_for="")
        return state.note("chi/no-draw", seat, "replace")
    if state.phase != "opening":
        state = stock.turn_after_draw(state, seat, verb)
    if verb == "tou":
        return stock.replace(table, state, seat, table.draws["tou"], "tou/three", "stock/steal-end")
    if verb == "peng":
        return stock.replace(table, state, seat, table.draws["peng"], "peng/draw", "stock/peng-end")
    if len(cards) == 1:
        return stock.replace(table, state, seat, table.draws["added_gang"], "gang/added-draw", "stock/gang-end")
    return stock.replace(table, state, seat, table.draws["direct_gang"], "gang/direct-draw", "stock/gang-end")


def _win(table: Table, state: State, seat: int) -> State:
    hand = state.hand(seat)
    worth = score(table, hand)
    state = state._replace(phase="over", result=CardResult(seat, worth.payments, worth))
    state = state._replace(hands=put(state.hands, seat, table.deck.sorted(hand.cards)))
    rule = f"source/{hand.source}" if hand.source in ("first-discard", "first-flip") else "source/kinds"
    return state.note(rule, seat, "source", hand.source).note("win/ends-hand", seat, "win")

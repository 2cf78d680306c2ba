"""What a legal move does, and all that follows it by itself."""

from collections.abc import Iterator, Mapping

from fourteen._cards import stock
from fourteen._cards.deck import Cards
from fourteen._cards.groups import of_a_kind
from fourteen._cards.legal import legal_actions
from fourteen._cards.state import CardResult, State, without
from fourteen._cards.table import DEALER, Table
from fourteen._cards.winning import score
from fourteen._moves import Action, put


def start(table: Table, hands: tuple[Cards, ...], cards: Cards, piao: frozenset[int]) -> State:
    nothing = ((),) * table.players
    state = State(tuple(map(table.deck.sorted, hands)), nothing, nothing, cards, piao)
    stock.steal_dealt(table, state)
    return _ask(table, state)


def play(table: Table, before: State, chosen: Mapping[int, Action]) -> State:
    state = before.copy()
    claims = {seat: action for seat, action in chosen.items() if action.verb != "pass"}
    if claims:
        seat = _award(table, state, claims) if len(claims) > 1 else next(iter(claims))
        _act(table, state, seat, claims[seat].verb, claims[seat].args)
    else:
        _all_pass(table, state)
    return _ask(table, state)


def passed_over(table: Table, state: State) -> Iterator[State]:
    """The openings and windows since the last move in which nobody was asked."""
    earlier = state.first_passed_over
    while earlier and not earlier.result and not legal_actions(table, earlier):
        yield earlier
        earlier = earlier.copy()
        _all_pass(table, earlier)


def _ask(table: Table, state: State) -> State:
    """Moves on until someone has a choice, or the hand is over."""
    while not state.result:
        state.legal = legal_actions(table, state)
        if state.legal:
            break
        state.first_passed_over = state.first_passed_over or state.copy()
        _all_pass(table, state)
    return state


def _all_pass(table: Table, state: State) -> None:
    """An unclaimed card is dead, and play moves on. An opening goes to the next seat, then to the dealer's turn."""
    following = table.after(state.seat)
    if state.phase == "window":
        state.dead += (state.card,)
        stock.reach(table, state, following)
        return
    state.seat = following
    if following == DEALER:
        state.phase = "turn"
        state.note("opening/order", DEALER, "turn")


def _award(table: Table, state: State, claims: Mapping[int, Action]) -> int:
    """The highest claim takes the card, and of equal ones the first in playing order."""
    seat, *rivals = sorted(
        claims, key=lambda seat: (table.claim_order.index(claims[seat].verb), (seat - state.seat) % table.players)
    )
    for rival in rivals:
        tie = claims[rival].verb == claims[seat].verb
        state.note("claim/tie" if tie else "claim/priority", rival, "outclaimed")
        if tie and claims[rival].verb == "hu":
            state.note("claim/one-winner", rival, "outclaimed")
    return seat


def _act(table: Table, state: State, seat: int, verb: str, cards: Cards) -> None:
    if cards:
        state.hands = put(state.hands, seat, without(state.hands[seat], cards))
    match verb:
        case "discard":
            state.phase, state.card = "window", cards[0]
            state.source = "discard" if state.first_discard_made else "first-discard"
            state.first_discard_made = True
        case "hu":
            _win(table, state, seat)
        case "bao":
            state.declared |= {seat}
            state.note("opening/pass", seat, "opening-ends")
            _all_pass(table, state)
        case "draw":
            stock.take(table, state, seat)
        case "flip":
            stock.flip(table, state, seat)
        case _ if state.phase == "window":
            state.note("claim/turn", seat, "turn")
            _meld(table, state, seat, verb, (*cards, state.card))
        case _:
            _meld(table, state, seat, verb, cards)


def _meld(table: Table, state: State, seat: int, verb: str, cards: Cards) -> None:
    """Lays a meld, and draws what keeps the count. The seat then has a turn, or its opening again."""
    melds = state.melds[seat]
    if len(cards) == 1:
        three = next(meld for meld in melds if len(meld) == 3 and of_a_kind(table, (*meld, *cards)))
        melds = put(melds, melds.index(three), three + cards)
    else:
        melds += (cards,)
    state.melds = put(state.melds, seat, melds)
    if state.phase != "opening":
        stock.turn_after_draw(state, seat, verb)
    if verb == "chi":
        state.began = "chi"
        state.note("chi/no-draw", seat, "replace")
    elif verb == "tou":
        stock.replace(table, state, seat, table.draws["tou"], "tou/three", "stock/steal-end")
    elif verb == "peng":
        stock.replace(table, state, seat, table.draws["peng"], "peng/draw", "stock/peng-end")
    elif len(cards) == 1:
        stock.replace(table, state, seat, table.draws["added_gang"], "gang/added-draw", "stock/gang-end")
    else:
        stock.replace(table, state, seat, table.draws["direct_gang"], "gang/direct-draw", "stock/gang-end")


def _win(table: Table, state: State, seat: int) -> None:
    hand = state.hand(seat)
    worth = score(table, hand)
    state.hands = put(state.hands, seat, table.deck.sorted(hand.cards))
    state.phase, state.result = "over", CardResult(seat, worth.payments, worth)
    rule = f"source/{hand.source}" if hand.source in ("first-discard", "first-flip") else "source/kinds"
    state.note(rule, seat, "source", hand.source)
    state.note("win/ends-hand", seat, "win")

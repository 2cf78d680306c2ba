"""What a legal move does, and all that follows it by itself."""

from collections.abc import Mapping

from fourteen._cards import stock
from fourteen._cards.attempts import three_for
from fourteen._cards.deck import Cards
from fourteen._cards.legal import legal_actions
from fourteen._cards.settings import DEALER, Settings
from fourteen._cards.state import CardResult, State, without
from fourteen._cards.winning import score
from fourteen._moves import Action, put


def start(settings: Settings, hands: tuple[Cards, ...], cards: Cards, piao: frozenset[int]) -> State:
    return _ask(settings, deal(settings, hands, cards, piao))


def play(settings: Settings, before: State, chosen: Mapping[int, Action]) -> State:
    return _ask(settings, advance(settings, before, chosen))


def deal(settings: Settings, hands: tuple[Cards, ...], cards: Cards, piao: frozenset[int]) -> State:
    """The first moment of a hand, whether or not anyone has a choice at it."""
    nothing = ((),) * settings.players
    state = State(tuple(map(settings.deck.sorted, hands)), nothing, nothing, cards, piao)
    stock.steal_dealt(settings, state)
    return state


def advance(settings: Settings, before: State, chosen: Mapping[int, Action]) -> State:
    """The next moment, whether or not anyone has a choice at it. A seat that is left out passes."""
    state = before.copy()
    claims = {seat: action for seat, action in chosen.items() if action.verb != "pass"}
    if claims:
        seat = _award(settings, state, claims) if len(claims) > 1 else next(iter(claims))
        _act(settings, state, seat, claims[seat].verb, claims[seat].args)
    else:
        _all_pass(settings, state)
    return state


def _ask(settings: Settings, state: State) -> State:
    """Moves on until someone has a choice, or the hand is over."""
    while not state.result:
        state.legal = legal_actions(settings, state)
        if state.legal:
            break
        state.passed_over += (state.copy(),)
        _all_pass(settings, state)
    return state


def _all_pass(settings: Settings, state: State) -> None:
    """An unclaimed card is dead, and play moves on. An opening goes to the next seat, then to the dealer's turn."""
    following = settings.after(state.seat)
    if state.phase == "window":
        state.dead += (state.card,)
        stock.reach(settings, state, following)
        return
    state.seat = following
    if following == DEALER:
        state.phase = "turn"
        state.note("opening/order", DEALER, "turn")


def _award(settings: Settings, state: State, claims: Mapping[int, Action]) -> int:
    """The highest claim takes the card, and of equal ones the first in playing order."""

    def precedence(seat: int) -> tuple[int, int]:
        return settings.claim_order.index(claims[seat].verb), (seat - state.seat) % settings.players

    seat, *rivals = sorted(claims, key=precedence)
    for rival in rivals:
        tie = claims[rival].verb == claims[seat].verb
        state.note("claim/tie" if tie else "claim/priority", rival, "outclaimed")
        if tie and claims[rival].verb == "hu":
            state.note("claim/one-winner", rival, "outclaimed")
    return seat


def _act(settings: Settings, state: State, seat: int, verb: str, cards: Cards) -> None:
    if cards:
        state.hands = put(state.hands, seat, without(state.hands[seat], cards))
    match verb:
        case "discard":
            state.phase, state.card = "window", cards[0]
            state.source = "discard" if state.first_discard_made else "first-discard"
            state.first_discard_made = True
        case "hu":
            _win(settings, state, seat)
        case "bao":
            state.declared |= {seat}
            state.note("opening/pass", seat, "opening-ends")
            _all_pass(settings, state)
        case "draw":
            stock.take(settings, state, seat)
        case "flip":
            stock.flip(settings, state, seat)
        case _ if state.phase == "window":
            state.note("claim/turn", seat, "turn")
            _meld(settings, state, seat, verb, (*cards, state.card))
        case _:
            _meld(settings, state, seat, verb, cards)


def _meld(settings: Settings, state: State, seat: int, verb: str, cards: Cards) -> None:
    """Lays a meld, and draws what keeps the count. The seat then has a turn, or its opening again."""
    melds = state.melds[seat]
    if len(cards) == 1 and (three := three_for(settings, state, seat, cards[0])):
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
        stock.replace(settings, state, seat, settings.tou_draws, "tou/three", "stock/steal-end")
    elif verb == "peng":
        stock.replace(settings, state, seat, settings.peng_draws, "peng/draw", "stock/peng-end")
    elif len(cards) == 1:
        stock.replace(settings, state, seat, settings.added_gang_draws, "gang/added-draw", "stock/gang-end")
    else:
        stock.replace(settings, state, seat, settings.direct_gang_draws, "gang/direct-draw", "stock/gang-end")


def _win(settings: Settings, state: State, seat: int) -> None:
    hand = state.hand(seat)
    worth = score(settings, hand)
    state.hands = put(state.hands, seat, settings.deck.sorted(hand.cards))
    state.phase, state.result = "over", CardResult(seat, worth.payments, worth)
    rule = f"source/{hand.source}" if hand.source in ("first-discard", "first-flip") else "source/kinds"
    state.note(rule, seat, "source", hand.source)
    state.note("win/ends-hand", seat, "win")

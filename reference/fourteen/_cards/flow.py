"""What a legal move does, and all that follows it by itself."""

from collections.abc import Mapping

from fourteen._cards import ending, opening, stock
from fourteen._cards.attempts import three_for
from fourteen._cards.deck import Cards
from fourteen._cards.legal import legal_actions
from fourteen._cards.passing import bar_passed_claims
from fourteen._cards.settings import Settings
from fourteen._cards.state import State, without
from fourteen._moves import Action, put


def start(settings: Settings, hands: tuple[Cards, ...], cards: Cards, piao: frozenset[int]) -> State:
    return _ask(settings, deal(settings, hands, cards, piao))


def play(settings: Settings, before: State, chosen: Mapping[int, Action]) -> State:
    return _ask(settings, advance(settings, before, chosen))


def deal(settings: Settings, hands: tuple[Cards, ...], cards: Cards, piao: frozenset[int]) -> State:
    """The first moment of a hand, whether or not anyone has a choice at it."""
    nothing = ((),) * settings.players
    state = State(tuple(map(settings.deck.sorted, hands)), nothing, nothing, cards, piao)
    opening.begin(settings, state)
    return state


def advance(settings: Settings, before: State, chosen: Mapping[int, Action]) -> State:
    """The next moment, whether or not anyone has a choice at it. A seat that is left out passes."""
    state = before.copy()
    claims = {seat: action for seat, action in chosen.items() if action.verb != "pass"}
    if state.phase == "window":
        bar_passed_claims(settings, state, claims)
    if not claims:
        _all_pass(settings, state)
        return state
    seats = _award(settings, state, claims) if len(claims) > 1 else list(claims)
    verb, cards, _ = claims[seats[0]]
    if verb == "hu":
        ending.win(settings, state, seats)
    else:
        _act(settings, state, seats[0], verb, cards)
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
    """The opening moves on, a 杠 that nobody robs is completed, and any other card that nobody claims is dead."""
    if state.phase == "opening":
        opening.move_on(settings, state)
    elif state.robbing:
        state.robbing = False
        _meld(settings, state, state.seat, "gang", (state.card,))
    else:
        state.dead += (state.card,)
        stock.reach(settings, state, settings.after(state.seat))


def _award(settings: Settings, state: State, claims: Mapping[int, Action]) -> list[int]:
    """The highest claim takes the card, and of equal ones the first in playing order. Some tables let several win."""

    def precedence(seat: int) -> tuple[int, int]:
        return settings.claim_order.index(claims[seat].verb), (seat - state.seat) % settings.players

    first, *rivals = sorted(claims, key=precedence)
    seats = [first]
    for rival in rivals:
        tie = claims[rival].verb == claims[first].verb
        if tie and claims[rival].verb == "hu" and settings.winners == "all":
            seats.append(rival)
            state.note("claim/one-winner", rival, "wins-too")
            continue
        state.note("claim/tie" if tie else "claim/priority", rival, "outclaimed")
        if tie and claims[rival].verb == "hu":
            state.note("claim/one-winner", rival, "outclaimed")
    return seats


def _act(settings: Settings, state: State, seat: int, verb: str, cards: Cards) -> None:
    if cards:
        state.hands = put(state.hands, seat, without(state.hands[seat], cards))
    match verb:
        case "discard":
            state.phase, state.card, state.last = "window", cards[0], False
            state.source = "discard" if state.first_discard_made else "first-discard"
            state.first_discard_made = True
        case "bao":
            _declare(settings, state, seat)
        case "draw":
            stock.take(settings, state, seat)
        case "flip":
            stock.flip(settings, state, seat)
        case _ if state.phase == "window":
            state.note("claim/turn", seat, "turn")
            state.release(seat)
            _meld(settings, state, seat, verb, (*cards, state.card))
        case "gang" if settings.rob_gang and state.phase == "turn" and len(cards) == 1:
            state.phase, state.card, state.last, state.source = "window", cards[0], False, "discard"
            state.robbing = True
            state.note("gang/no-robbing", seat, "may-be-robbed", *cards)
        case _:
            _meld(settings, state, seat, verb, cards)


def _declare(settings: Settings, state: State, seat: int) -> None:
    """报 ends a seat's opening. In a turn, the discard is still to come."""
    state.declared |= {seat}
    if state.phase == "opening":
        state.note("opening/pass", seat, "opening-ends")
        opening.move_on(settings, state)
    else:
        state.began = "bao"
        state.note("bao/timing", seat, "turn")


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
        state.began, state.last = "chi", False
        state.note("chi/no-draw", seat, "replace")
    elif verb == "tou":
        state.stolen |= {(seat, cards)}
        stock.replace(settings, state, seat, settings.tou_draws, "tou/three", "stock/steal-end")
    elif verb == "peng":
        stock.replace(settings, state, seat, settings.peng_draws, "peng/draw", "stock/peng-end")
    elif len(cards) == 1:
        stock.replace(settings, state, seat, settings.added_gang_draws, "gang/added-draw", "stock/gang-end")
    else:
        stock.replace(settings, state, seat, settings.direct_gang_draws, "gang/direct-draw", "stock/gang-end")

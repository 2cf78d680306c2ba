"""Why an action is not among the legal ones. Nothing here changes what is legal."""

from fourteen._cards.attempts import three_for
from fourteen._cards.deck import Card, Cards
from fourteen._cards.groups import of_a_kind, pair_fault
from fourteen._cards.legal import judge, must_win
from fourteen._cards.settings import DEALER, Settings
from fourteen._cards.state import State

# Each verb with the number of cards that it takes from the hand.
CARDS_TAKEN = {
    "discard": (1,), "chi": (1,), "peng": (2,), "tou": (3,), "gang": (0, 1, 3, 4),
    "hu": (0,), "bao": (0,), "pass": (0,), "draw": (0,), "flip": (0,),
}  # fmt: skip
_DEFINED_BY = {"discard": "turn/discard", "chi": "chi/pair", "peng": "peng/two-alike", "tou": "tou/three"}
_DUTY = {"opening": "opening/order", "turn": "turn/owner", "window": "claim/window", "choice": "turn/owner"}
_SETS = ("peng/two-alike", "gang/claim", "gang/four-in-hand", "tou/three")
# Cards that make no group are a better reason than these.
_MINOR = ("chi/source", "chi/spare-card", "stock/enough")
# These say only that an action does not fit here, so a window or an opening just passed over may know better.
_VAGUE = {*_DUTY.values(), *_DEFINED_BY.values(), "opening/pass", "group/complete", "gang/claim", "gang/own-flip"}


def refusal(settings: Settings, state: State, seat: int, verb: str, cards: Cards) -> str:
    """The most telling rule against an action, here or at the decisions just passed over."""
    rule = refusal_here(settings, state, seat, verb, cards)
    if rule == "turn/after-opening" and verb != "gang":
        other_round = "declarations" if verb == "tou" else "steals"
        openings = (earlier for earlier in state.passed_over if earlier.seat == seat and earlier.round != other_round)
        return next((refusal_here(settings, earlier, seat, verb, cards) for earlier in openings), rule)
    if rule not in _VAGUE:
        return rule
    reasons = (refusal_here(settings, earlier, seat, verb, cards) for earlier in state.passed_over)
    return next((reason for reason in reasons if reason not in _VAGUE), rule)


def refusal_here(settings: Settings, state: State, seat: int, verb: str, cards: Cards) -> str:
    if state.result:
        return "stock/void" if state.result.winner is None else "win/ends-hand"
    if verb not in CARDS_TAKEN or seat not in range(settings.players):
        return _DUTY[state.phase]
    if verb == "discard" and state.phase == "window" and not state.is_discard and seat == state.seat:
        return "flip/stays-out"
    if len(cards) not in CARDS_TAKEN[verb] or any(cards.count(card) > state.hands[seat].count(card) for card in cards):
        return _not_held(settings, state, seat, verb, cards)
    if rule := _out_of_place(settings, state, seat, verb):
        return rule
    allowed, rule = judge(settings, state, seat, verb, cards)
    meld = (*cards, state.card) if state.phase == "window" else cards
    if meld and (allowed or rule in _MINOR):
        rule = _no_group(settings, state, seat, verb, meld) or rule
    equal_values = len(cards) > 1 and len({settings.deck.value[card] for card in meld}) == 1
    return "deck/kinds" if equal_values and not of_a_kind(settings, meld) and rule in _SETS else rule


def _no_group(settings: Settings, state: State, seat: int, verb: str, meld: Cards) -> str | None:
    """The rule by which these cards, the one on offer included, are not what the verb takes."""
    if verb == "chi":
        fault = pair_fault(settings, *meld)
        return "chi/pair" if fault == "group/pair" else fault
    if verb == "gang" and len(meld) == 1:
        return None if three_for(settings, state, seat, meld[0]) else _no_three(settings, state, seat, meld[0])
    if of_a_kind(settings, meld):
        return None
    if verb == "gang":
        return "gang/claim" if state.phase == "window" else "gang/four-in-hand"
    return _DEFINED_BY[verb]


def _no_three(settings: Settings, state: State, seat: int, card: Card) -> str:
    if any(laid in settings.deck.alike[card] for meld in state.melds[seat] for laid in meld):
        return "gang/not-eaten"
    if state.phase == "window":
        return "gang/own-flip"
    return "gang/after-tou" if state.drew_for == "tou" else "gang/from-hand"


def _not_held(settings: Settings, state: State, seat: int, verb: str, cards: Cards) -> str:
    if settings.deck.special & set(cards):
        return "special/at-once"
    if verb == "gang":
        eaten = any(card in meld for meld in state.melds[seat] if len(meld) == 2 for card in cards)
        return "gang/not-eaten" if eaten else "gang/forms"
    return _DEFINED_BY.get(verb, _DUTY[state.phase])


def _out_of_place(settings: Settings, state: State, seat: int, verb: str) -> str | None:
    """The rule by which this is not the moment for this seat and this verb, whatever its cards."""
    if verb == "pass" and state.phase == "window":
        return "claim/optional"
    if verb == "pass" and state.phase == "opening":
        return "claim/optional" if seat == state.seat and must_win(settings, state, seat) else "opening/pass"
    if verb in ("draw", "flip"):
        if settings.small_hand_seat is None:
            return "flip/stays-out" if verb == "draw" else "flip/next"
        return "small-hand/turn" if seat == settings.small_hand_seat else "small-hand/draw"
    may_declare_now = (state.phase, state.seat, settings.bao_when) == ("turn", seat, "any-turn")
    if verb == "bao" and state.phase != "opening" and not may_declare_now:
        return "bao/allowed" if not settings.bao else "bao/timing" if state.first_discard_made else "opening/pass"
    if verb == "tou" and not settings.tou_three:
        return "tou/three"
    if state.phase == "window" or seat == state.seat:
        return None
    if verb == "hu" and state.phase == "turn" and state.drew_for == "gang" and not settings.rob_gang:
        return "gang/no-robbing"
    if verb == "hu" and state.phase == "opening" and seat != DEALER:
        return "opening/hu"
    has_passed = state.phase == "opening" and state.round == "only" and seat < state.seat
    return "opening/pass" if has_passed else _DUTY[state.phase]

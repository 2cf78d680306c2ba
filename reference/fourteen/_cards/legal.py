"""The one place that decides what a seat may do in a card game, and by which rule."""

from functools import lru_cache

from fourteen._cards.attempts import attempts
from fourteen._cards.deck import Card, Cards
from fourteen._cards.settings import DEALER, Settings
from fourteen._cards.state import State, without
from fourteen._cards.winning import judge_ready, judge_win
from fourteen._moves import Action, Legal, Verdict

_action = lru_cache(maxsize=4096)(Action)
_PASS = {"opening": Action("pass", (), "opening/pass"), "window": Action("pass", (), "claim/optional")}


def legal_actions(settings: Settings, state: State) -> Legal:
    """The actions of each seat that has a choice. A seat that could only pass has none."""
    legal = {}
    for seat in speakers(settings, state):
        if actions := allowed_actions(settings, state, seat):
            legal[seat] = (*actions, _PASS[state.phase]) if state.phase in _PASS else tuple(actions)
    return legal


def speakers(settings: Settings, state: State) -> range:
    """A card on offer is for the whole table. Any other moment belongs to one seat."""
    return range(settings.players) if state.phase == "window" else range(state.seat, state.seat + 1)


def allowed_actions(settings: Settings, state: State, seat: int) -> list[Action]:
    actions = []
    for verb, cards in attempts(settings, state, seat):
        allowed, rule = judge(settings, state, seat, verb, cards)
        if allowed:
            actions.append(_action(verb, cards, rule))
    return actions


def judge(settings: Settings, state: State, seat: int, verb: str, cards: Cards) -> Verdict:
    """Whether one of the speakers may do what it has the cards for."""
    if state.phase == "window":
        return _in_window(settings, state, seat, verb, cards)
    if state.phase == "turn":
        return _in_turn(settings, state, seat, verb, cards)
    if state.phase == "opening":
        return _in_opening(settings, state, seat, verb)
    return verb in ("draw", "flip"), "small-hand/turn"


def _in_opening(settings: Settings, state: State, seat: int, verb: str) -> Verdict:
    """Before the first turn, each seat may steal threes and declare 报. The dealer may win."""
    if verb == "tou":
        return _tou(settings, state, "tou/again" if state.melds[seat] else "tou/three")
    if verb == "hu":
        return judge_win(settings, state.hand(seat)) if seat == DEALER else (False, "opening/hu")
    if verb == "bao":
        return _bao(settings, state, seat)
    return False, "opening/order"


def _in_turn(settings: Settings, state: State, seat: int, verb: str, cards: Cards) -> Verdict:
    """A turn ends with a discard, which it always allows. What else it allows depends on how it began."""
    if verb == "discard":
        return _discard(settings, state, seat, cards[0])
    form = {1: "gang-one", 4: "gang-four"}.get(len(cards)) if verb == "gang" else verb
    if form not in ("hu", "tou", "gang-one", "gang-four"):
        return False, "turn/owner"
    if form not in settings.turn[state.began]:
        return False, f"turn/after-{state.began}"
    if verb == "hu":
        return judge_win(settings, state.hand(seat))
    if seat in state.declared:
        return False, "bao/no-melds"
    if verb == "tou":
        return _tou(settings, state, "tou/in-turn")
    if form == "gang-four":
        return _direct_gang(settings, state, "gang/four-in-hand")
    return _added_gang(settings, state, "gang/after-tou" if state.drew_for == "tou" else "gang/from-hand")


def _in_window(settings: Settings, state: State, seat: int, verb: str, cards: Cards) -> Verdict:
    """Anyone may claim a flipped card, and anyone but its discarder a discard."""
    if verb not in settings.claim_order or (seat == state.seat and state.is_discard):
        return False, "claim/window"
    if verb == "hu":
        return judge_win(settings, state.hand(seat))
    if seat in state.declared:
        return False, "bao/no-melds"
    if verb == "chi":
        return _chi(settings, state, seat)
    if verb == "peng":
        return _if_stock_has(settings.peng_draws, state, "peng/two-alike")
    if len(cards) == 3:
        return _direct_gang(settings, state, "gang/claim")
    if cards:
        return False, "claim/window"
    if seat != state.seat:
        return False, "gang/own-flip"
    return _added_gang(settings, state, "gang/own-flip")


def _bao(settings: Settings, state: State, seat: int) -> Verdict:
    """A seat may declare if it is ready. The dealer, who has a card more, if some discard would leave it so."""
    if not settings.bao:
        return False, "bao/allowed"
    if seat != DEALER:
        return judge_ready(settings, state.hand(seat))
    verdicts = [_ready_without(settings, state, seat, card) for card in set(state.hands[seat])]
    if any(ready for ready, _ in verdicts):
        return True, "bao/dealer"
    return False, "bao/live-wait" if (False, "bao/live-wait") in verdicts else "bao/dealer"


def _discard(settings: Settings, state: State, seat: int, card: Card) -> Verdict:
    """Any card, unless the seat has declared: then it must stay ready, and so gives up the card that it drew."""
    if seat not in state.declared:
        return True, "turn/discard"
    if state.began == "opening":
        ready, _ = _ready_without(settings, state, seat, card)
        return ready, "bao/dealer-discard"
    return card == state.card, "bao/discard-drawn"


def _ready_without(settings: Settings, state: State, seat: int, card: Card) -> Verdict:
    return judge_ready(settings, state.hand(seat)._replace(cards=without(state.hands[seat], (card,))))


def _chi(settings: Settings, state: State, seat: int) -> Verdict:
    """吃 depends on who showed the card and how, and must leave a card to discard."""
    if seat == state.seat:
        whose = "own"
    elif seat == settings.after(state.seat):
        whose = "previous"
    else:
        whose = "other"
    if f"{whose}-{'discard' if state.is_discard else 'flip'}" not in settings.chi_sources:
        return False, "chi/source"
    if len(state.hands[seat]) < settings.chi_least_cards:
        return False, "chi/spare-card"
    return True, "chi/pair"


def _tou(settings: Settings, state: State, rule: str) -> Verdict:
    if not settings.tou_three:
        return False, "tou/three"
    return _if_stock_has(settings.tou_draws, state, rule)


def _direct_gang(settings: Settings, state: State, rule: str) -> Verdict:
    """Four laid at once."""
    if settings.gang != "direct":
        return False, "gang/forms"
    return _if_stock_has(settings.direct_gang_draws, state, rule)


def _added_gang(settings: Settings, state: State, rule: str) -> Verdict:
    """A fourth card added to a laid three."""
    if settings.gang == "none":
        return False, "gang/forms"
    return _if_stock_has(settings.added_gang_draws, state, rule)


def _if_stock_has(draws: int, state: State, rule: str) -> Verdict:
    """A meld needs enough cards in the stock for its replacements."""
    return (True, rule) if len(state.stock) >= draws else (False, "stock/enough")

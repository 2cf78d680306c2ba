"""The one place that decides what a seat may do in a card game, and by which rule."""

from functools import lru_cache

from fourteen._cards.attempts import attempts, three_for
from fourteen._cards.deck import Card, Cards
from fourteen._cards.declaring import judge_declaration, judge_declared_discard
from fourteen._cards.settings import DEALER, Settings
from fourteen._cards.state import State
from fourteen._cards.winning import judge_win
from fourteen._moves import Action, Legal, Verdict

_action = lru_cache(maxsize=4096)(Action)
_PASS = {"opening": Action("pass", (), "opening/pass"), "window": Action("pass", (), "claim/optional")}


def legal_actions(settings: Settings, state: State) -> Legal:
    """The actions of each seat that has a choice. A seat that could only pass has none."""
    legal = {}
    for seat in speakers(settings, state):
        if actions := allowed_actions(settings, state, seat):
            may_pass = state.phase in _PASS and not must_win(settings, state, seat)
            legal[seat] = (*actions, _PASS[state.phase]) if may_pass else tuple(actions)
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
        allowed, rule = _in_window(settings, state, seat, verb, cards)
    elif state.phase == "turn":
        allowed, rule = _in_turn(settings, state, seat, verb, cards)
    elif state.phase == "opening":
        allowed, rule = _in_opening(settings, state, seat, verb, cards)
    else:
        allowed, rule = verb in ("draw", "flip"), "small-hand/turn"
    if allowed and verb != "hu" and must_win(settings, state, seat):
        return False, "claim/optional"
    return allowed, rule


def must_win(settings: Settings, state: State, seat: int) -> bool:
    return settings.passed_claim == "must-win" and judge(settings, state, seat, "hu", ())[0]


def _in_opening(settings: Settings, state: State, seat: int, verb: str, cards: Cards) -> Verdict:
    """Before the first turn, each seat may lay melds and declare 报, in one round or two. The dealer may win."""
    may_meld, may_declare = state.round != "declarations", state.round != "steals"
    if verb == "tou" and may_meld:
        return _tou(settings, state, seat, cards, "tou/again" if state.melds[seat] else "tou/three")
    if verb == "gang" and may_meld and settings.opening_gang and len(cards) == 4:
        return _direct_gang(settings, state, "opening/gang")
    if verb == "gang" and may_meld and settings.opening_gang and len(cards) == 1:
        return _added_gang(settings, state, seat, cards[0], "opening/gang")
    if verb == "hu" and seat != DEALER:
        return False, "opening/hu"
    if verb == "hu" and may_declare:
        return judge_win(settings, state.hand(seat))
    if verb == "bao" and may_declare:
        return judge_declaration(settings, state, seat)
    return False, "opening/order"


def _in_turn(settings: Settings, state: State, seat: int, verb: str, cards: Cards) -> Verdict:
    """A turn ends with a discard, which it always allows. What else it allows depends on how it began."""
    if verb == "discard":
        declared = seat in state.declared
        return judge_declared_discard(settings, state, seat, cards[0]) if declared else (True, "turn/discard")
    if verb == "bao":
        return judge_declaration(settings, state, seat)
    form = {1: "gang-one", 4: "gang-four"}.get(len(cards)) if verb == "gang" else verb
    if form not in ("hu", "tou", "gang-one", "gang-four"):
        return False, "turn/owner"
    if state.began == "bao":
        return False, "bao/timing"
    if form not in settings.turn[state.began]:
        return False, f"turn/after-{state.began}"
    if verb == "hu":
        return judge_win(settings, state.hand(seat))
    adds_drawn_card = form == "gang-one" and state.began == "draw" and cards[0] == state.card
    if seat in state.declared and not (adds_drawn_card and settings.bao_melds == "add"):
        return False, "bao/no-melds"
    if verb == "tou":
        return _tou(settings, state, seat, cards, "tou/in-turn")
    if form == "gang-four":
        return _direct_gang(settings, state, "gang/four-in-hand")
    if state.drew_for != "tou":
        return _added_gang(settings, state, seat, cards[0], "gang/from-hand")
    if not settings.gang_after_tou:
        return False, "gang/after-tou"
    return _added_gang(settings, state, seat, cards[0], "gang/after-tou")


def _in_window(settings: Settings, state: State, seat: int, verb: str, cards: Cards) -> Verdict:
    """Anyone may claim a flipped card, and anyone but its discarder a discard."""
    if verb not in settings.claim_order or (seat == state.seat and state.is_discard):
        return False, "claim/window"
    if verb == "hu":
        allowed, rule = judge_win(settings, state.hand(seat))
        return (False, "claim/optional") if allowed and seat in state.passed_wins else (allowed, rule)
    if state.robbing:
        return False, "gang/no-robbing"
    adds_to_three = verb == "gang" and not cards
    if seat in state.declared and not (adds_to_three and settings.bao_melds == "add"):
        return False, "bao/no-melds"
    if verb != "gang" and (seat, settings.deck.kind[state.card]) in state.passed_kinds:
        return False, "claim/optional"
    if verb == "chi":
        return _chi(settings, state, seat)
    if verb == "peng":
        return _if_stock_has(settings, settings.peng_draws, state, "peng/two-alike")
    if len(cards) == 3:
        return _direct_gang(settings, state, "gang/claim")
    if cards:
        return False, "claim/window"
    fits = {"own-flip": seat == state.seat, "any-flip": not state.is_discard, "any-card": True, "none": False}
    if not fits[settings.add_to_three]:
        return False, "gang/own-flip"
    return _added_gang(settings, state, seat, state.card, "gang/own-flip")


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
    if settings.claim_without_stock == "win-only" and not state.stock:
        return False, "stock/enough"
    return True, "chi/pair"


def _tou(settings: Settings, state: State, seat: int, cards: Cards, rule: str) -> Verdict:
    if not settings.tou_three:
        return False, "tou/three"
    if not settings.tou_from_four and sum(card in settings.deck.alike[cards[0]] for card in state.hands[seat]) > 3:
        return False, "tou/from-four"
    return _if_stock_has(settings, settings.tou_draws, state, rule)


def _direct_gang(settings: Settings, state: State, rule: str) -> Verdict:
    """Four laid at once."""
    if settings.gang != "direct":
        return False, "gang/forms"
    return _if_stock_has(settings, settings.direct_gang_draws, state, rule)


def _added_gang(settings: Settings, state: State, seat: int, card: Card, rule: str) -> Verdict:
    """A fourth card added to a laid three."""
    if settings.gang == "none":
        return False, "gang/forms"
    if not settings.gang_on_stolen and (seat, three_for(settings, state, seat, card)) in state.stolen:
        return False, "tou/like-peng"
    return _if_stock_has(settings, settings.added_gang_draws, state, rule)


def _if_stock_has(settings: Settings, draws: int, state: State, rule: str) -> Verdict:
    """A meld needs enough cards in the stock for its replacements, unless it may make the hand void."""
    enough = len(state.stock) >= draws or settings.claim_without_stock == "void"
    return (True, rule) if enough else (False, "stock/enough")

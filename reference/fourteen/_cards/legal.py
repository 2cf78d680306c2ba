"""The one place that decides what is legal in a card game, and by which rule."""

from collections.abc import Iterator
from itertools import combinations

from fourteen._cards.groups import of_a_kind, pair_fault
from fourteen._cards.state import State, without
from fourteen._cards.table import DEALER, Card, Cards, Table
from fourteen._cards.winning import judge_ready, judge_win
from fourteen._moves import Action, Legal, Verdict

# Each verb with the number of cards that it takes from the hand.
_SIZES = {
    "discard": (1,), "chi": (1,), "peng": (2,), "tou": (3,), "gang": (0, 1, 3, 4),
    "hu": (0,), "bao": (0,), "pass": (0,), "draw": (0,), "flip": (0,),
}  # fmt: skip
_DEFINED_BY = {"discard": "turn/discard", "chi": "chi/pair", "peng": "peng/two-alike", "tou": "tou/three"}
_DUTY = {"opening": "opening/order", "turn": "turn/owner", "window": "claim/window", "choice": "turn/owner"}
# These say only that an action does not fit here, so a window or an opening just passed over may know better.
_VAGUE = {*_DUTY.values(), *_DEFINED_BY.values(), "opening/pass", "group/complete", "gang/claim", "gang/own-flip"}


def legal_actions(table: Table, state: State) -> Legal:
    """The actions of each seat that has a choice. A seat that could only pass has none."""
    legal = {}
    for seat in range(table.players) if state.phase == "window" else (state.seat,):
        actions = []
        for verb, cards in candidates(table, state, seat):
            allowed, rule = _JUDGES[state.phase](table, state, seat, verb, cards)
            if allowed:
                actions.append(Action(verb, cards, rule))
        if actions:
            rule = {"opening": "opening/pass", "window": "claim/optional"}.get(state.phase, "")
            legal[seat] = (*actions, Action("pass", (), rule)) if rule else tuple(actions)
    return legal


def candidates(table: Table, state: State, seat: int) -> Iterator[tuple[str, Cards]]:
    """The actions that a seat has the cards for, legal or not."""
    hand, kind, value = state.hands[seat], table.deck.kind, table.deck.value
    if state.phase == "choice":
        yield from (("draw", ()), ("flip", ()))
        return
    yield "hu", ()
    threes = {kind[meld[0]] for meld in state.melds[seat] if len(meld) == 3}
    if state.phase == "window":
        alike = [card for card in hand if kind[card] == kind[state.card]]
        if kind[state.card] in threes:
            yield "gang", ()
        yield from (("gang", cards) for cards in dict.fromkeys(combinations(alike, 3)))
        yield from (("peng", cards) for cards in dict.fromkeys(combinations(alike, 2)))
        yield from (
            ("chi", (card,)) for card in dict.fromkeys(hand) if value[card] + value[state.card] == table.pair_sum
        )
        return
    if state.phase == "opening":
        yield "bao", ()
    else:
        yield from (("discard", (card,)) for card in dict.fromkeys(hand))
        yield from (("gang", (card,)) for card in dict.fromkeys(hand) if kind[card] in threes)
    for each in dict.fromkeys(kind[card] for card in hand):
        alike = [card for card in hand if kind[card] == each]
        yield from (("tou", cards) for cards in dict.fromkeys(combinations(alike, 3)))
        yield from (("gang", cards) for cards in dict.fromkeys(combinations(alike, 4)))


def refusal(table: Table, state: State, seat: int, verb: str, cards: Cards) -> str | None:
    """The rule that forbids an action, or None if it is legal."""
    allowed, rule = judge(table, state, seat, verb, cards)
    if allowed:
        return None
    if rule == "turn/after-opening":
        openings = (earlier for earlier in state.passed_over if earlier.seat == seat and verb != "gang")
        return next((judge(table, earlier, seat, verb, cards)[1] for earlier in openings), rule)
    reasons = [rule, *(judge(table, earlier, seat, verb, cards)[1] for earlier in state.passed_over)]
    return next((reason for reason in reasons if reason not in _VAGUE), rule)


def judge(table: Table, state: State, seat: int, verb: str, cards: Cards) -> Verdict:
    """Whether `seat` may take this action, whatever it is."""
    if state.result:
        return False, "stock/void" if state.result.winner is None else "win/ends-hand"
    if verb not in _SIZES or seat not in range(table.players):
        return False, _DUTY[state.phase]
    if verb == "discard" and state.phase == "window" and not state.is_discard and seat == state.seat:
        return False, "flip/stays-out"
    if len(cards) not in _SIZES[verb] or any(cards.count(card) > state.hands[seat].count(card) for card in cards):
        return False, _not_held(table, state, seat, verb, cards)
    if verb == "pass" and state.phase in ("opening", "window"):
        return seat in state.legal, "opening/pass" if state.phase == "opening" else "claim/optional"
    if verb in ("draw", "flip") and (state.phase, seat) != ("choice", state.seat):
        if not table.has_small_hand:
            return False, "flip/stays-out" if verb == "draw" else "flip/next"
        return False, "small-hand/turn" if seat == table.small_hand else "small-hand/draw"
    if verb == "bao" and state.phase != "opening":
        return False, "bao/allowed" if not table.bao else "bao/timing" if state.first_discard_made else "opening/pass"
    if verb == "tou" and not table.tou:
        return False, "tou/three"
    if state.phase != "window" and seat != state.seat:
        if state.phase == "turn" and verb == "hu" and state.drew_for == "gang":
            return False, "gang/no-robbing"
        if state.phase == "opening" and verb == "hu" and seat != DEALER:
            return False, "opening/hu"
        return False, "opening/pass" if state.phase == "opening" and seat < state.seat else _DUTY[state.phase]
    return _JUDGES[state.phase](table, state, seat, verb, cards)


def _not_held(table: Table, state: State, seat: int, verb: str, cards: Cards) -> str:
    if table.deck.special & set(cards):
        return "special/at-once"
    if verb == "gang":
        eaten = any(card in meld for meld in state.melds[seat] if len(meld) == 2 for card in cards)
        return "gang/not-eaten" if eaten else "gang/forms"
    return _DEFINED_BY.get(verb, _DUTY[state.phase])


def _in_opening(table: Table, state: State, seat: int, verb: str, cards: Cards) -> Verdict:
    if verb == "tou":
        return _tou(table, state, cards, "tou/again" if state.melds[seat] else "tou/three")
    if verb == "hu":
        return judge_win(table, state.hand(seat)) if seat == DEALER else (False, "opening/hu")
    if verb != "bao":
        return False, "opening/order"
    if not table.bao:
        return False, "bao/allowed"
    if seat != DEALER:
        return judge_ready(table, state.hand(seat))
    verdicts = [_ready_without(table, state, card) for card in dict.fromkeys(state.hands[seat])]
    if (True, "bao/ready") in verdicts:
        return True, "bao/dealer"
    return False, "bao/live-wait" if (False, "bao/live-wait") in verdicts else "bao/dealer"


def _ready_without(table: Table, state: State, card: Card) -> Verdict:
    hand = state.hand(state.seat)
    return judge_ready(table, hand._replace(cards=without(hand.cards, (card,))))


def _in_turn(table: Table, state: State, seat: int, verb: str, cards: Cards) -> Verdict:
    form = {1: "gang-one", 4: "gang-four"}.get(len(cards), "") if verb == "gang" else verb
    if form not in ("discard", "hu", "tou", "gang-one", "gang-four"):
        return False, "turn/owner"
    if form not in table.turn_allows[state.began]:
        return False, f"turn/after-{state.began}"
    if verb == "hu":
        return judge_win(table, state.hand(seat))
    if verb == "discard":
        if seat not in state.declared:
            return True, "turn/discard"
        if state.began == "opening":
            return _ready_without(table, state, cards[0])[0], "bao/dealer-discard"
        return cards[0] == state.card, "bao/discard-drawn"
    if seat in state.declared:
        return False, "bao/no-melds"
    if verb == "tou":
        return _tou(table, state, cards, "tou/in-turn")
    if form == "gang-four":
        return _direct_gang(table, state, cards, "gang/four-in-hand")
    return _added_gang(table, state, seat, cards[0], "gang/after-tou" if state.drew_for == "tou" else "gang/from-hand")


def _in_window(table: Table, state: State, seat: int, verb: str, cards: Cards) -> Verdict:
    if verb not in table.claim_order or (seat == state.seat and state.is_discard):
        return False, "claim/window"
    if verb == "hu":
        return judge_win(table, state.hand(seat))
    if seat in state.declared:
        return False, "bao/no-melds"
    if verb == "chi":
        return _chi(table, state, seat, cards[0])
    if verb == "peng":
        if not of_a_kind(table, (*cards, state.card)):
            return False, "peng/two-alike"
        return _if_stock(table, state, "peng", "peng/two-alike")
    if len(cards) == 3:
        return _direct_gang(table, state, (*cards, state.card), "gang/claim")
    if cards or seat != state.seat:
        return False, "claim/window" if cards else "gang/own-flip"
    return _added_gang(table, state, seat, state.card, "gang/own-flip")


def _in_choice(table: Table, state: State, seat: int, verb: str, cards: Cards) -> Verdict:
    return verb in ("draw", "flip"), "small-hand/turn"


def _chi(table: Table, state: State, seat: int, card: Card) -> Verdict:
    if fault := pair_fault(table, card, state.card):
        return False, "chi/pair" if fault == "group/pair" else fault
    whose = "own" if seat == state.seat else "previous" if seat == table.after(state.seat) else "other"
    if f"{whose}-{'discard' if state.is_discard else 'flip'}" not in table.chi_sources:
        return False, "chi/source"
    if len(state.hands[seat]) < table.chi_least_cards:
        return False, "chi/spare-card"
    return True, "chi/pair"


def _tou(table: Table, state: State, cards: Cards, rule: str) -> Verdict:
    if not table.tou or not of_a_kind(table, cards):
        return False, "tou/three"
    return _if_stock(table, state, "tou", rule)


def _direct_gang(table: Table, state: State, four: Cards, rule: str) -> Verdict:
    if not table.direct_gang:
        return False, "gang/forms"
    return _if_stock(table, state, "direct_gang", rule) if of_a_kind(table, four) else (False, rule)


def _added_gang(table: Table, state: State, seat: int, card: Card, rule: str) -> Verdict:
    if not table.added_gang:
        return False, "gang/forms"
    alike = [meld for meld in state.melds[seat] if any(of_a_kind(table, (card, laid)) for laid in meld)]
    if not any(len(meld) == 3 for meld in alike):
        return False, "gang/not-eaten" if alike else rule
    return _if_stock(table, state, "added_gang", rule)


def _if_stock(table: Table, state: State, meld: str, rule: str) -> Verdict:
    return (True, rule) if len(state.stock) >= table.draws[meld] else (False, "stock/enough")


_JUDGES = {"opening": _in_opening, "turn": _in_turn, "window": _in_window, "choice": _in_choice}

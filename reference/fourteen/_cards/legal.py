"""The one place that decides what is legal in a card game, and by which rule.

A judge is given an action for which the seat holds the cards, at a moment when that seat may speak.
"""

from collections.abc import Container
from functools import cache
from itertools import combinations, compress
from operator import eq

from fourteen._cards.deck import Card, Cards
from fourteen._cards.groups import balance, of_a_kind, pair_fault
from fourteen._cards.state import State, without
from fourteen._cards.table import DEALER, Table
from fourteen._cards.winning import judge_ready, judge_win
from fourteen._moves import Action, Legal, Verdict

Candidate = tuple[str, Cards]

_action = cache(Action)
_PASS = {"opening": Action("pass", (), "opening/pass"), "window": Action("pass", (), "claim/optional")}


def legal_actions(table: Table, state: State) -> Legal:
    """The actions of each seat that has a choice. A seat that could only pass has none."""
    legal = {}
    phase, judge = state.phase, JUDGES[state.phase]
    # Most seats hold a partner for most cards, so it pays not to try 吃 for those that sit too far away.
    speakers = _claims(table, state, table.eaters[state.is_discard]) if phase == "window" else candidates(table, state)
    for seat, tried in speakers:
        actions = discards(table, state) if phase == "turn" else []
        for verb, cards in tried:
            allowed, rule = judge(table, state, seat, verb, cards)
            if allowed:
                actions.append(_action(verb, cards, rule))
        if actions:
            legal[seat] = (*actions, _PASS[phase]) if phase in _PASS else tuple(actions)
    return legal


def candidates(table: Table, state: State) -> list[tuple[int, list[Candidate]]]:
    """For each seat that may speak, the actions that it has the cards for, legal or not. Discards are left out."""
    if state.phase == "window":
        return _claims(table, state, range(table.players))
    if state.phase == "choice":
        return [(state.seat, [("draw", ()), ("flip", ())])]
    return [(state.seat, plays(table, state, state.seat))]


def _claims(table: Table, state: State, eaters: Container[int]) -> list[tuple[int, list[Candidate]]]:
    alike, partners = table.deck.alike[state.card], table.deck.partners[state.card]
    missing, found = -table.deck.weight[state.card], []
    for seat, hand in enumerate(state.hands):
        tried: list[Candidate] = []
        if not partners.isdisjoint(hand):
            if balance(table, hand) == missing:
                tried.append(("hu", ()))
            if (seat - state.seat) % table.players in eaters:
                tried += [("chi", (card,)) for card in sorted(partners.intersection(hand))]
        if not alike.isdisjoint(hand) and len(held := [card for card in hand if card in alike]) > 1:
            tried += _sets("peng", held, 2) + _sets("gang", held, 3)
        if seat == state.seat and state.melds[seat] and state.card in _fourths(table, state, seat):
            tried.append(("gang", ()))
        if tried:
            found.append((seat, tried))
    return found


def plays(table: Table, state: State, seat: int) -> list[Candidate]:
    """What a seat has the cards for in an opening or a turn."""
    hand = state.hands[seat]
    tried: list[Candidate] = [] if balance(table, hand) else [("hu", ())]
    if state.phase == "opening":
        tried.append(("bao", ()))
    if state.melds[seat] and (fourths := _fourths(table, state, seat)):
        tried += [("gang", (card,)) for card in dict.fromkeys(hand) if card in fourths]
    # The hand is in order, so a three is a kind that comes again two cards on.
    kinds = list(map(table.deck.kind.__getitem__, hand))
    for kind in dict.fromkeys(compress(kinds, map(eq, kinds, kinds[2:]))):
        held = [card for card in hand if table.deck.kind[card] == kind]
        tried += _sets("tou", held, 3) + _sets("gang", held, 4)
    return tried


def _sets(verb: str, held: list[Card], size: int) -> list[Candidate]:
    return [(verb, cards) for cards in dict.fromkeys(combinations(held, size))]


def _fourths(table: Table, state: State, seat: int) -> list[Card]:
    """The cards that would join a three that this seat has laid."""
    return [card for meld in state.melds[seat] if len(meld) == 3 for card in table.deck.alike[meld[0]]]


def discards(table: Table, state: State) -> list[Action]:
    """Any card, unless the player has declared."""
    hand = dict.fromkeys(state.hands[state.seat])
    if state.seat not in state.declared:
        return list(map(_free_discard, hand))
    allowed = (
        [card for card in hand if _ready_without(table, state, card)[0]] if state.began == "opening" else [state.card]
    )
    return [_action("discard", (card,), discard_rule(state)) for card in allowed if card in hand]


def discard_rule(state: State) -> str:
    if state.seat not in state.declared:
        return "turn/discard"
    return "bao/dealer-discard" if state.began == "opening" else "bao/discard-drawn"


@cache
def _free_discard(card: Card) -> Action:
    return Action("discard", (card,), "turn/discard")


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
    faults = set()
    for card in dict.fromkeys(state.hands[seat]):
        ready, rule = _ready_without(table, state, card)
        if ready:
            return True, "bao/dealer"
        faults.add(rule)
    return False, "bao/live-wait" if "bao/live-wait" in faults else "bao/dealer"


def _ready_without(table: Table, state: State, card: Card) -> Verdict:
    hand, deck = state.hands[state.seat], table.deck
    if balance(table, hand) - deck.weight[card] not in deck.cancelling:  # as most are not, this saves building the hand
        return False, "bao/ready"
    return judge_ready(table, state.hand(state.seat)._replace(cards=without(hand, (card,))))


def _in_turn(table: Table, state: State, seat: int, verb: str, cards: Cards) -> Verdict:
    form = {1: "gang-one", 4: "gang-four"}.get(len(cards), "") if verb == "gang" else verb
    if form not in ("discard", "hu", "tou", "gang-one", "gang-four"):
        return False, "turn/owner"
    if form not in table.turn_allows[state.began]:
        return False, f"turn/after-{state.began}"
    if verb == "hu":
        return judge_win(table, state.hand(seat))
    if verb == "discard":
        return any(action.args == cards for action in discards(table, state)), discard_rule(state)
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
    if (seat - state.seat) % table.players not in table.eaters[state.is_discard]:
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
    if card not in _fourths(table, state, seat):
        eaten = any(laid in table.deck.alike[card] for meld in state.melds[seat] for laid in meld)
        return False, "gang/not-eaten" if eaten else rule
    return _if_stock(table, state, "added_gang", rule)


def _if_stock(table: Table, state: State, meld: str, rule: str) -> Verdict:
    return (True, rule) if len(state.stock) >= table.draws[meld] else (False, "stock/enough")


JUDGES = {"opening": _in_opening, "turn": _in_turn, "window": _in_window, "choice": _in_choice}

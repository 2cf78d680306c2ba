"""When a seat may declare 报, and what it may discard once it has. It is the part of `legal.py` that is about 报."""

from fourteen._cards.deck import Card
from fourteen._cards.groups import Hand
from fourteen._cards.ready import judge_ready, winning_hands
from fourteen._cards.settings import DEALER, Settings
from fourteen._cards.state import State, without
from fourteen._moves import Verdict


def judge_declaration(settings: Settings, state: State, seat: int) -> Verdict:
    """A seat may declare if it is ready. One that has a card to discard may if some discard would leave it so."""
    if not settings.bao:
        return False, "bao/allowed"
    if state.phase == "opening" and seat != DEALER:
        return judge_ready(settings, state.hand(seat))
    if state.phase == "turn" and (settings.bao_when == "opening" or state.began == "opening" or seat in state.declared):
        return False, "bao/timing"
    verdicts = [judge_ready(settings, _without(state, seat, card)) for card in set(state.hands[seat])]
    if any(ready for ready, _ in verdicts):
        return True, "bao/dealer" if state.phase == "opening" else "bao/timing"
    if (False, "bao/live-wait") in verdicts:
        return False, "bao/live-wait"
    return False, "bao/dealer" if state.phase == "opening" else "bao/ready"


def judge_declared_discard(settings: Settings, state: State, seat: int, card: Card) -> Verdict:
    """The discard that goes with the declaration must leave a ready hand. Later ones give up the card drawn."""
    if state.began in ("opening", "bao"):
        ready, _ = judge_ready(settings, _without(state, seat, card))
        return ready, "bao/dealer-discard" if state.began == "opening" else "bao/timing"
    if card == state.card or settings.bao_discard == "any":
        return True, "bao/discard-drawn"
    if settings.bao_discard == "same-waits" and state.card in state.hands[seat]:
        return _waits(settings, state, seat, card) == _waits(settings, state, seat, state.card), "bao/discard-drawn"
    return False, "bao/discard-drawn"


def _waits(settings: Settings, state: State, seat: int, discard: Card) -> set[Card]:
    return {hand.winning_card for hand in winning_hands(settings, _without(state, seat, discard))}


def _without(state: State, seat: int, discard: Card) -> Hand:
    return state.hand(seat)._replace(cards=without(state.hands[seat], (discard,)))

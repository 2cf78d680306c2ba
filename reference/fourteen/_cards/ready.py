"""What a hand is waiting for, and whether it is ready to declare."""

from collections.abc import Iterator
from functools import lru_cache

from fourteen._cards.deck import Cards
from fourteen._cards.groups import Hand, waits
from fourteen._cards.points import count_points
from fourteen._cards.settings import Settings
from fourteen._cards.winning import is_complete, judge_win, waiver
from fourteen._moves import Verdict


def winning_hands(settings: Settings, waiting: Hand) -> list[Hand]:
    """The hand with each of its waits: a card that would win, and of which the player lacks a copy."""
    if len(waiting.cards) != 2 * (settings.groups(waiting.seat) - len(waiting.melds)) - 1:
        return []
    if settings.deck.special.intersection(waiting.cards):
        return []
    return [hand for hand in _completed(settings, waiting) if _is_live(settings, hand) and judge_win(settings, hand)[0]]


def judge_ready(settings: Settings, waiting: Hand) -> Verdict:
    """Whether the player may declare. The hand is judged as if they had."""
    if not _worth_trying(settings, waiting.cards):
        return False, "bao/ready"
    return _judge_declared(settings, waiting._replace(declared=True))


@lru_cache(maxsize=1024)
def _judge_declared(settings: Settings, waiting: Hand) -> Verdict:
    rule = "bao/ready"
    for hand in _completed(settings, waiting):
        if _makes_ready(settings, waiting, hand):
            if settings.bao_dead_wait or _is_live(settings, hand):
                return True, "bao/ready"
            rule = "bao/live-wait"
    return False, rule


def _makes_ready(settings: Settings, waiting: Hand, complete: Hand) -> bool:
    if settings.bao_ready == "complete":
        return True
    if not judge_win(settings, complete)[0]:
        return False
    if settings.bao_ready == "points-held":
        return count_points(settings, waiting) >= settings.minimum(waiting.seat) or bool(waiver(settings, complete))
    return True


def _completed(settings: Settings, waiting: Hand) -> Iterator[Hand]:
    """The hand with each card that completes it, flipped by the previous seat with cards left in the stock."""
    flipped = waiting._replace(source="flip", shown_by=(waiting.seat - 1) % settings.players, card="", last=False)
    for card in _worth_trying(settings, waiting.cards):
        hand = flipped._replace(cards=(*waiting.cards, card))
        if is_complete(settings, hand):
            yield hand


def _worth_trying(settings: Settings, cards: Cards) -> Cards:
    """The cards that may complete these. A pattern of like pairs needs the one kind that lacks its like."""
    pairing, kind = waits(settings, cards), settings.deck.kind
    if not settings.completing:
        return pairing
    conditions = [settings.patterns[rule]["when"] for rule in settings.completing]
    if not all(when.get("like-pairs") or when.get("lone-pair") for when in conditions):
        return settings.deck.ordinary
    kinds = [kind[card] for card in cards]
    odd = {each for each in kinds if kinds.count(each) % 2}
    if len(odd) > 1:
        return pairing
    return tuple(card for card in settings.deck.ordinary if card in pairing or kind[card] in odd)


def _is_live(settings: Settings, hand: Hand) -> bool:
    return hand.held.count(hand.winning_card) <= settings.deck.copies[hand.winning_card]

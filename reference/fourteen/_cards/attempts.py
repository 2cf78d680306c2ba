"""Which cards each action takes. A seat that has them can attempt it, and `legal.py` says whether it may."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from fourteen._cards.deck import Card, Cards
from fourteen._cards.groups import partners
from fourteen._cards.settings import Settings
from fourteen._cards.state import State

Attempt = tuple[str, Cards]  # a verb, and the cards that it takes from the hand


def attempts(settings: Settings, state: State, seat: int) -> Iterator[Attempt]:
    if state.phase == "window":
        return claims(settings, state, seat)
    if state.phase == "choice":
        return iter([("draw", ()), ("flip", ())])
    return plays(settings, state, seat)


def claims(settings: Settings, state: State, seat: int) -> Iterator[Attempt]:
    """What a seat could do with the card on offer."""
    hand, offer = state.hands[seat], state.card
    yield "hu", ()
    for card in partners(settings, offer):
        if card in hand:
            yield "chi", (card,)
    if alike := _repeated_kinds(settings, hand).get(settings.deck.kind[offer]):
        yield from _each_choice("peng", alike, 2)
        yield from _each_choice("gang", alike, 3)
    if state.melds[seat] and three_for(settings, state, seat, offer):
        yield "gang", ()


def plays(settings: Settings, state: State, seat: int) -> Iterator[Attempt]:
    """What a seat could do with its own cards, in an opening or a turn."""
    hand = state.hands[seat]
    if state.phase == "turn":
        for card in dict.fromkeys(hand):
            yield "discard", (card,)
    yield "hu", ()
    if state.phase == "opening" or settings.bao_when == "any-turn":
        yield "bao", ()
    if state.melds[seat]:
        for card in dict.fromkeys(hand):
            if three_for(settings, state, seat, card):
                yield "gang", (card,)
    for alike in _repeated_kinds(settings, hand).values():
        if len(alike) >= 3:
            yield from _each_choice("tou", alike, 3)
            yield from _each_choice("gang", alike, 4)


def three_for(settings: Settings, state: State, seat: int, card: Card) -> Cards | None:
    """The three that this seat has laid of the card's kind, if any."""
    for meld in state.melds[seat]:
        if len(meld) == 3 and card in settings.deck.alike[meld[0]]:
            return meld
    return None


@lru_cache(maxsize=1024)
def _repeated_kinds(settings: Settings, hand: Cards) -> dict[str, Cards]:
    """The cards of each kind of which the hand has two or more."""
    by_kind: dict[str, Cards] = {}
    for card in hand:
        kind = settings.deck.kind.get(card, card)
        by_kind[kind] = (*by_kind[kind], card) if kind in by_kind else (card,)
    return {kind: cards for kind, cards in by_kind.items() if len(cards) > 1}


def _each_choice(verb: str, cards: Cards, count: int) -> list[Attempt]:
    return [(verb, chosen) for chosen in dict.fromkeys(combinations(cards, count))]

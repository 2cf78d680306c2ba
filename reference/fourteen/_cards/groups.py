"""Pairs, sets and complete hands."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from fourteen._cards.deck import Card, Cards
from fourteen._cards.settings import Settings

Source = Literal["deal", "draw", "first-discard", "discard", "first-flip", "flip"]
SOURCES: tuple[Source, ...] = ("deal", "draw", "first-discard", "discard", "first-flip", "flip")
DISCARDS = ("first-discard", "discard")


class Hand(NamedTuple):
    """A hand that claims to win. `cards` are the concealed ones, the winning card included."""

    seat: int
    cards: Cards
    melds: tuple[Cards, ...]
    aside: Cards
    source: Source
    shown_by: int
    declared: bool
    piao: frozenset[int]
    card: Card = ""  # the winning one, if it is not the last of `cards`
    last: bool = False  # it was flipped or drawn, and left the stock empty
    declarers: frozenset[int] = frozenset()  # the seats that have declared; `declared` speaks for this one
    winners: frozenset[int] = frozenset()  # the seats that win on this card, and so owe nothing

    @property
    def winning_card(self) -> Card:
        return self.card or self.cards[-1]

    @property
    def held(self) -> Cards:
        return sum(self.melds, self.cards)


def pair_fault(settings: Settings, first: Card, second: Card) -> str | None:
    """Two cards are a pair if their values make 14. Returns the rule by which these are not."""
    if settings.deck.value[first] + settings.deck.value[second] != settings.pair_sum:
        return "group/pair"
    if first == second and not settings.identical_sevens:
        return "group/identical-sevens"
    return None


@lru_cache(maxsize=1024)
def partners(settings: Settings, card: Card) -> Cards:
    """The cards that make a pair with this one."""
    fitting = settings.deck.of_value.get(settings.pair_sum - settings.deck.value[card], ())
    return tuple(sorted(other for other in fitting if not pair_fault(settings, card, other)))


def is_seven(settings: Settings, card: Card) -> bool:
    """Whether two cards of its value make a pair."""
    return 2 * settings.deck.value[card] == settings.pair_sum


def of_a_kind(settings: Settings, cards: Cards) -> bool:
    return len({settings.deck.kind[card] for card in cards}) == 1


def unpaired(settings: Settings, cards: Iterable[Card]) -> list[int]:
    """The values that are left when every two that make 14 have been taken out."""
    values, pair_sum = settings.deck.value, settings.pair_sum
    left: list[int] = []
    for card in cards:
        value = values[card]
        if pair_sum - value in left:
            left.remove(pair_sum - value)
        else:
            left.append(value)
    return left


@lru_cache(maxsize=1024)
def waits(settings: Settings, cards: Cards) -> Cards:
    """If just one value lacks its partner, the cards that make 14 with it."""
    left = unpaired(settings, cards)
    return settings.deck.of_value.get(settings.pair_sum - left[0], ()) if len(left) == 1 else ()


def completion_fault(settings: Settings, cards: Cards) -> str | None:
    """Concealed cards are complete if they all fall into pairs. Returns the rule by which these do not."""
    if cards and cards[-1] not in waits(settings, cards[:-1]):
        return "group/complete"
    if not settings.identical_sevens and any(first == second for first, second in paired_off(settings, cards)):
        return "group/identical-sevens"
    return None


def paired_off(settings: Settings, cards: Cards) -> list[Cards]:
    """The cards two by two, in the way that makes them all pairs if any way does."""
    ordered = settings.deck.sorted(cards)
    if settings.completing and unpaired(settings, cards):  # a pattern may take like cards for pairs
        return list(zip(ordered[::2], ordered[1::2], strict=False))
    sevens = [card for card in ordered if is_seven(settings, card)]
    others = [card for card in ordered if card not in sevens]
    # The lowest goes with the highest. Sevens go with those half a row on, which keeps copies apart.
    half = len(sevens) // 2
    outer = [(others[index], others[-1 - index]) for index in range(len(others) // 2)]
    return [*outer, *zip(sevens[:half], sevens[half:], strict=False)]

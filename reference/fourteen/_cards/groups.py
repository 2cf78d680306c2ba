"""Pairs, sets and complete hands."""

from typing import Literal, NamedTuple

from fourteen._cards.deck import Card, Cards
from fourteen._cards.table import Table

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

    @property
    def held(self) -> Cards:
        return sum(self.melds, self.cards)


def pair_fault(table: Table, first: Card, second: Card) -> str | None:
    """The rule by which two cards are no pair."""
    if table.deck.value[first] + table.deck.value[second] != table.pair_sum:
        return "group/pair"
    return "group/identical-sevens" if first == second and not table.identical_pairs else None


def of_a_kind(table: Table, cards: Cards) -> bool:
    return table.deck.alike[cards[0]].issuperset(cards)


def paired_off(table: Table, cards: Cards) -> list[Cards]:
    """The cards two by two, in the way that makes them all pairs if any way does."""
    ordered = table.deck.sorted(cards)
    own_partners = [card for card in ordered if not table.deck.weight[card]]
    others = [card for card in ordered if card not in own_partners]
    # The lowest goes with the highest. Sevens go with those half a row on, which keeps copies apart.
    half = len(own_partners) // 2
    outer = [(others[index], others[-1 - index]) for index in range(len(others) // 2)]
    return [*outer, *zip(own_partners[:half], own_partners[half:], strict=False)]


def balance(table: Table, cards: Cards) -> int:
    """Zero when each value is matched by its partner's."""
    return sum(map(table.deck.weight.__getitem__, cards))


def completion_fault(table: Table, cards: Cards) -> str | None:
    """The rule by which these concealed cards do not all fall into pairs."""
    if balance(table, cards) or len(cards) % 2:
        return "group/complete"
    twins = not table.identical_pairs and any(first == second for first, second in paired_off(table, cards))
    return "group/identical-sevens" if twins else None

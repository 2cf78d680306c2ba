"""Pairs, sets and complete hands."""

from typing import Literal, NamedTuple

from fourteen._cards.table import Card, Cards, Table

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
    return len({table.deck.kind[card] for card in cards}) == 1


def paired_off(table: Table, cards: Cards) -> list[Cards]:
    """The cards two by two, in the way that makes them all pairs if any way does."""
    ordered = table.deck.sorted(cards)
    own_partners = [card for card in ordered if 2 * table.deck.value[card] == table.pair_sum]
    others = [card for card in ordered if card not in own_partners]
    # The lowest goes with the highest. Sevens go with those half a row on, which keeps copies apart.
    half = len(own_partners) // 2
    outer = [(others[index], others[-1 - index]) for index in range(len(others) // 2)]
    return [*outer, *zip(own_partners[:half], own_partners[half:], strict=False)]


def completion_fault(table: Table, cards: Cards) -> str | None:
    """The rule by which these concealed cards do not all fall into pairs."""
    if 2 * sum(map(table.deck.value.__getitem__, cards)) != table.pair_sum * len(cards):
        return "group/complete"
    pairs = paired_off(table, cards)
    faults = {pair_fault(table, *pair) for pair in pairs} - {None}
    return "group/complete" if "group/pair" in faults or 2 * len(pairs) != len(cards) else next(iter(faults), None)

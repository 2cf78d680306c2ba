"""The cards not yet used, from which hands are built backwards: groups first."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from fourteen._cards.deck import Card, Cards
from fourteen._cards.groups import pair_fault
from fourteen._cards.table import Table
from fourteen_kit.generators.steering import Steering


@lru_cache(maxsize=512)
def relatives(table: Table) -> tuple[dict[Card, Cards], dict[Card, Cards]]:
    """For each ordinary card, its partners and the cards of its kind."""
    deck = table.deck
    partners = {
        card: tuple(other for other in sorted(deck.partners[card]) if not pair_fault(table, card, other))
        for card in deck.ordinary
    }
    return partners, {card: tuple(sorted(deck.alike[card] - deck.special)) for card in deck.ordinary}


def loners(table: Table, hand: Sequence[Card]) -> list[Card]:
    """The cards that are left when the others are paired off."""
    partners = relatives(table)[0]
    lone: list[Card] = []
    for card in hand:
        for other in lone:
            if other in partners[card]:
                lone.remove(other)
                break
        else:
            lone.append(card)
    return lone


@lru_cache(maxsize=512)
def _pairs_by_points(table: Table, colour: str | None) -> dict[int, list[tuple[Card, Card]]]:
    points, pairs = table.deck.points or {}, dict[int, list[tuple[Card, Card]]]()
    for first, partners in relatives(table)[0].items():
        for second in partners:
            if not colour or table.deck.colour[first] == table.deck.colour[second] == colour:
                pairs.setdefault(points.get(first, 0) + points.get(second, 0), []).append((first, second))
    return pairs


class Pile:
    def __init__(self, table: Table, luck: Steering) -> None:
        self.table = table
        self.luck = luck
        self.left = Counter(table.deck.copies)
        self.partners, self.alike = relatives(table)

    def take(self, choices: Sequence[Card]) -> Card | None:
        card = self.luck.pick(choices) if choices else None
        if card and not self.left[card]:
            free = [card for card in choices if self.left[card]]
            card = self.luck.pick(free) if free else None
        if card:
            self.left[card] -= 1
        return card

    def give_back(self, cards: Iterable[Card]) -> None:
        for card in cards:
            self.left[card] += 1

    def group(self, size: int, palette: Sequence[Card], colour: str | None = None, *, pair: bool) -> Cards | None:
        """A pair, or `size` of a kind. It starts from a card of the palette if it can."""
        deck = self.table.deck
        for choices in (palette, palette, *[deck.ordinary] * 6):
            if not (
                first := self.take([card for card in choices if deck.colour[card] == colour] if colour else choices)
            ):
                continue
            mates = (self.partners if pair else self.alike)[first]
            mates = tuple(card for card in mates if deck.colour[card] == colour) if colour and pair else mates
            cards = (first, *filter(None, (self.take(mates) for _ in range(size - 1))))
            if len(cards) == size:
                return cards
            self.give_back(cards)
        return None

    def groups(
        self, sizes: Sequence[int], palette: Sequence[Card], colour: str | None, points: int | None
    ) -> list[Cards] | None:
        """Groups of these sizes, of which the twos are pairs, worth these points or nearly."""
        built = [self.group(size, palette, colour, pair=size == 2) for size in sizes]
        groups = [group for group in built if group]
        if len(groups) < len(built):
            self.give_back(card for group in groups for card in group)
            return None
        if points is not None:
            self._adjust(groups, sum(map(self._worth, groups)) - points, colour)
        return groups

    def _adjust(self, groups: list[Cards], gap: int, colour: str | None) -> None:
        """Swaps one pair at a time for the pair that brings the points nearest."""
        worths = _pairs_by_points(self.table, colour)
        for index in self.luck.mixed(index for index, group in enumerate(groups) if len(group) == 2) * 2:
            if not gap or not worths:
                return
            worth = self._worth(groups[index])
            best = min(worths, key=lambda other: abs(gap - worth + other))
            first, second = self.luck.pick(worths[best])
            if self.left[first] > (first == second) and self.left[second]:
                self.give_back(groups[index])
                self.left.subtract((first, second))
                groups[index], gap = (first, second), gap - worth + best

    def palette(self) -> Cards:
        """The whole deck, or a few values and their partners, so that kinds repeat."""
        ordinary = self.table.deck.ordinary
        seeds = [self.luck.pick(ordinary) for _ in range(self.luck.pick([0, 0, 1, 1, 2, 3]))]
        if seeds and self.luck.chance(0.25):  # the cards that are their own partners are a corner of many rules
            seeds[0] = self.luck.pick([card for card in ordinary if not self.table.deck.weight[card]] or seeds)
        return tuple(card for seed in seeds for card in (*self.alike[seed], *self.partners[seed])) or ordinary

    def near_minimum(self, seat: int, aside: Sequence[Card] = ()) -> int | None:
        """Points for the groups that bring a seat to its minimum, or one either side, or well clear."""
        table = self.table
        if not table.has_minimum or table.deck.points is None:
            return None
        counted = sum(table.deck.points[card] for card in aside) if self.luck.chance(0.8) else 0
        return table.minimum(seat) - counted + self.luck.pick([-1, -1, 0, 0, 0, 1, 4, 9, 20])

    def _worth(self, group: Cards) -> int:
        points = sum(self.table.deck.points[card] for card in group) if self.table.deck.points else 0
        return max(points, self.table.set_floor) if len(group) > 2 else points

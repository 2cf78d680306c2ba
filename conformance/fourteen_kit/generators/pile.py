"""The cards not yet used, from which hands are built backwards: groups first."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from fourteen._cards.groups import pair_fault
from fourteen._cards.table import Card, Cards, Table
from fourteen_kit.generators.steering import Steering


@lru_cache(maxsize=512)
def relatives(table: Table) -> tuple[dict[Card, Cards], dict[Card, Cards]]:
    """For each ordinary card, its partners and the cards of its kind."""
    cards, kind = table.deck.ordinary, table.deck.kind
    partners = {card: tuple(other for other in cards if not pair_fault(table, card, other)) for card in cards}
    return partners, {card: tuple(other for other in cards if kind[other] == kind[card]) for card in cards}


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
        self.left.update(cards)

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
        gap = 0 if points is None else sum(map(self._worth, groups)) - points
        for _ in range(25):
            if not gap:
                break
            index = int(self.luck.random() * len(groups))
            if other := self.group(sizes[index], self.table.deck.ordinary, colour, pair=sizes[index] == 2):
                new_gap = gap + self._worth(other) - self._worth(groups[index])
                if abs(new_gap) <= abs(gap):
                    groups[index], other, gap = other, groups[index], new_gap
                self.give_back(other)
        return groups

    def palette(self) -> Cards:
        """The whole deck, or a few values and their partners, so that kinds repeat."""
        ordinary = self.table.deck.ordinary
        seeds = [self.luck.pick(ordinary) for _ in range(self.luck.pick([0, 0, 1, 1, 2, 3]))]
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

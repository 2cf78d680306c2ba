"""The cards that are still free, and the one way to make groups and complete hands of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random

from fourteen.engine import Card, Cards, CardSettings, Hand, count_points, is_seven, partners, unpaired

_TRIES = 6  # for a group


class Pile:
    """Each pile has tastes of its own, so that some hands repeat their kinds, or are all of one colour."""

    def __init__(self, settings: CardSettings, rng: Random) -> None:
        self.settings, self.deck, self.rng = settings, settings.deck, rng
        self.left = defaultdict(int, self.deck.copies)
        self.favourites = self.few_values(rng.choice([0, 0, 0, 1, 1, 2, 3]))
        self.colour = self.deck.colour[rng.choice(self.deck.ordinary)] if rng.random() < 0.2 else None
        self.wants_points = False
        self.counted: str | None = None  # a colour whose points are steered, in place of the hand's own

    def few_values(self, count: int) -> Cards:
        """The kinds of this many cards and of their partners, or the whole deck for none."""
        ordinary = self.deck.ordinary
        cards = self.rng.choices(ordinary, k=count)
        if cards and self.rng.random() < 0.3:  # the cards that pair with their own kind are a corner of many rules
            cards[0] = self.rng.choice(_sevens(self.settings) or cards)
        return tuple(each for card in cards for each in (*self.alike(card), *self.partners(card))) or ordinary

    def alike(self, card: Card) -> Cards:
        return _alike(self.settings, card)

    def partners(self, card: Card) -> Cards:
        return partners(self.settings, card)

    def count(self, choices: Iterable[Card]) -> int:
        return sum(map(self.left.__getitem__, choices))

    def take(self, choices: Sequence[Card]) -> Card | None:
        free = [card for card in choices if self.left[card]]
        if self.colour:
            free = [card for card in free if self.deck.colour.get(card) == self.colour] or free
        if not free:
            return None
        card = self.rng.choice(free)
        if self.wants_points and self.deck.points:
            card = max(card, self.rng.choice(free), key=self.deck.points.__getitem__)
        self.left[card] -= 1
        return card

    def give_back(self, cards: Iterable[Card]) -> None:
        for card in cards:
            self.left[card] += 1

    def group(self, size: int, *, pair: bool) -> list[Card] | None:
        """A pair, or `size` of a kind."""
        for tried in range(_TRIES):
            if first := self.take(self.favourites if tried < 2 else self.deck.ordinary):
                mates = self.partners(first) if pair else self.alike(first)
                if (others := self.take_many(mates, size - 1)) is not None:
                    return [first, *others]
                self.give_back([first])
        return None

    def take_many(self, choices: Sequence[Card], count: int) -> list[Card] | None:
        if self.count(choices) < count:
            return None
        return [card for _ in range(count) if (card := self.take(choices))]

    def complete(self, hand: Hand, count: int, points: int | None, *, alike: bool = False) -> list[Card] | None:
        """This many cards with which the hand's own all pair off, and the hand has these points or nearly.

        With `alike`, they go two of a kind, as some patterns want them.
        """
        lacking = [
            self.deck.of_value.get(self.settings.pair_sum - value, ()) for value in unpaired(self.settings, hand.cards)
        ]
        if alike:
            lacking = [kind for kind, held in Counter(map(self.alike, hand.cards)).items() if held % 2]
        spare = count - len(lacking)
        if spare < 0 or spare % 2:
            return None
        singles = [card for choices in lacking if (card := self.take(choices))]
        pairs = [pair for _ in range(spare // 2) if (pair := self.group(2, pair=not alike))]
        cards = [*singles, *(card for pair in pairs for card in pair)]
        if len(cards) < count:
            self.give_back(cards)
            return None
        if points is not None and not alike:
            self._adjust(pairs, self._points(hand._replace(cards=(*hand.cards, *cards))) - points)
        return [*singles, *(card for pair in pairs for card in pair)]

    def _points(self, hand: Hand) -> int:
        if self.counted:
            return sum(map(_worth(self.settings, self.counted).__getitem__, hand.held))
        return count_points(self.settings, hand)

    def _adjust(self, pairs: list[list[Card]], excess: int) -> None:
        """Swaps one pair at a time for the pair that brings the points nearest."""
        points = _worth(self.settings, self.counted)
        by_worth = _pairs_by_points(self.settings, self.colour, self.counted)
        for index in [*range(len(pairs))] * 2:
            if not excess or not by_worth:
                return
            wanted = sum(points.get(card, 0) for card in pairs[index]) - excess
            worth = wanted if wanted in by_worth else min(by_worth, key=lambda other: abs(other - wanted))
            first, second = self.rng.choice(by_worth[worth])
            if self.left[first] > (first == second) and self.left[second]:
                self.give_back(pairs[index])
                self.left[first] -= 1
                self.left[second] -= 1
                pairs[index], excess = [first, second], worth - wanted


@lru_cache(maxsize=1024)
def _alike(settings: CardSettings, card: Card) -> Cards:
    return tuple(each for each in settings.deck.alike[card] if each not in settings.deck.special)


@lru_cache(maxsize=64)
def _sevens(settings: CardSettings) -> Cards:
    return tuple(card for card in settings.deck.ordinary if is_seven(settings, card))


@lru_cache(maxsize=64)
def _worth(settings: CardSettings, counted: str | None) -> dict[Card, int]:
    deck = settings.deck
    if counted:
        return {card: points if deck.colour[card] == counted else 0 for card, points in deck.face_points.items()}
    return deck.points or {}


@lru_cache(maxsize=64)
def _pairs_by_points(
    settings: CardSettings, colour: str | None, counted: str | None
) -> dict[int, list[tuple[Card, Card]]]:
    deck, points = settings.deck, _worth(settings, counted)
    pairs: dict[int, list[tuple[Card, Card]]] = {}
    for first in deck.ordinary:
        for second in partners(settings, first):
            if not colour or deck.colour[first] == deck.colour[second] == colour:
                pairs.setdefault(points.get(first, 0) + points.get(second, 0), []).append((first, second))
    return pairs

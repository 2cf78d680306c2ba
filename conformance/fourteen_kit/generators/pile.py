"""The cards not yet used, from which hands are built backwards: groups first."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from fourteen.engine import (
    Attempt,
    Card,
    Cards,
    CardSettings,
    CardState,
    attempts,
    is_seven,
    pair_fault,
    speakers,
    unpaired,
)
from fourteen.engine import partners as engine_partners
from fourteen.engine import plays as engine_plays
from fourteen_kit.generators.steering import Steering


def candidates(settings: CardSettings, state: CardState) -> list[tuple[int, list[Attempt]]]:
    found = [
        (seat, [each for each in attempts(settings, state, seat) if _near(settings, state, seat, each)])
        for seat in speakers(settings, state)
    ]
    return [(seat, tried) for seat, tried in found if tried or state.phase != "window"]


def plays(settings: CardSettings, state: CardState, seat: int) -> list[Attempt]:
    return [
        each
        for each in engine_plays(settings, state, seat)
        if each[0] != "discard" and (each[0] != "hu" or set(unpaired(settings, state.hands[seat])) <= {7})
    ]


def _near(settings: CardSettings, state: CardState, seat: int, attempt: Attempt) -> bool:
    if attempt == ("gang", ()):
        return seat == state.seat
    return attempt[0] != "discard" and (
        attempt[0] != "hu"
        or set(unpaired(settings, state.hand(seat).cards)) <= ({7} if state.phase != "window" else set())
    )


def may_eat(settings: CardSettings, seat: int, shower: int, discard: bool) -> bool:
    whose = {0: "own", 1: "previous"}.get((seat - shower) % settings.players, "other")
    return f"{whose}-{'discard' if discard else 'flip'}" in settings.chi_sources


@lru_cache(maxsize=512)
def relatives(settings: CardSettings) -> tuple[dict[Card, Cards], dict[Card, Cards]]:
    """For each ordinary card, its partners and the cards of its kind."""
    deck = settings.deck
    partners = {
        card: tuple(other for other in engine_partners(settings, card) if not pair_fault(settings, card, other))
        for card in deck.ordinary
    }
    return partners, {card: tuple(sorted(set(deck.alike[card]) - deck.special)) for card in deck.ordinary}


def loners(settings: CardSettings, hand: Sequence[Card]) -> list[Card]:
    """The cards that are left when the others are paired off."""
    partners = relatives(settings)[0]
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
def _pairs_by_points(settings: CardSettings, colour: str | None) -> dict[int, list[tuple[Card, Card]]]:
    points, pairs = settings.deck.points or {}, dict[int, list[tuple[Card, Card]]]()
    for first, partners in relatives(settings)[0].items():
        for second in partners:
            if not colour or settings.deck.colour[first] == settings.deck.colour[second] == colour:
                pairs.setdefault(points.get(first, 0) + points.get(second, 0), []).append((first, second))
    return pairs


class Pile:
    def __init__(self, settings: CardSettings, rng: Steering) -> None:
        self.settings = settings
        self.rng = rng
        self.left = Counter(settings.deck.copies)
        self.partners, self.alike = relatives(settings)

    def take(self, choices: Sequence[Card]) -> Card | None:
        card = self.rng.pick(choices) if choices else None
        if card and not self.left[card]:
            free = [card for card in choices if self.left[card]]
            card = self.rng.pick(free) if free else None
        if card:
            self.left[card] -= 1
        return card

    def give_back(self, cards: Iterable[Card]) -> None:
        for card in cards:
            self.left[card] += 1

    def group(self, size: int, palette: Sequence[Card], colour: str | None = None, *, pair: bool) -> Cards | None:
        """A pair, or `size` of a kind. It starts from a card of the palette if it can."""
        deck = self.settings.deck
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
        worths = _pairs_by_points(self.settings, colour)
        for index in self.rng.mixed(index for index, group in enumerate(groups) if len(group) == 2) * 2:
            if not gap or not worths:
                return
            worth = self._worth(groups[index])
            best = min(worths, key=lambda other: abs(gap - worth + other))
            first, second = self.rng.pick(worths[best])
            if self.left[first] > (first == second) and self.left[second]:
                self.give_back(groups[index])
                self.left.subtract((first, second))
                groups[index], gap = (first, second), gap - worth + best

    def palette(self) -> Cards:
        """The whole deck, or a few values and their partners, so that kinds repeat."""
        ordinary = self.settings.deck.ordinary
        seeds = [self.rng.pick(ordinary) for _ in range(self.rng.pick([0, 0, 1, 1, 2, 3]))]
        if seeds and self.rng.chance(0.25):  # the cards that are their own partners are a corner of many rules
            seeds[0] = self.rng.pick([card for card in ordinary if is_seven(self.settings, card)] or seeds)
        return tuple(card for seed in seeds for card in (*self.alike[seed], *self.partners[seed])) or ordinary

    def near_minimum(self, seat: int, aside: Sequence[Card] = ()) -> int | None:
        """Points for the groups that bring a seat to its minimum, or one either side, or well clear."""
        settings = self.settings
        if not (settings.min_points is not None) or settings.deck.points is None:
            return None
        counted = sum(settings.deck.points[card] for card in aside) if self.rng.chance(0.8) else 0
        return settings.minimum(seat) - counted + self.rng.pick([-1, -1, 0, 0, 0, 1, 4, 9, 20])

    def _worth(self, group: Cards) -> int:
        points = sum(self.settings.deck.points[card] for card in group) if self.settings.deck.points else 0
        return max(points, self.settings.set_floor) if len(group) > 2 else points

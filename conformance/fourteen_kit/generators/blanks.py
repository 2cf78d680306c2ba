"""A deal whose cards are blank until a plot needs them to be something, so that anything can happen at any moment."""

from collections.abc import Sequence

from fourteen import CardRules
from fourteen.engine import Card, is_seven, settings_of
from fourteen_kit.generators.pile import Pile, loners
from fourteen_kit.generators.steering import Steering


class Place:
    """Of one card, in the deal or the stock."""

    __slots__ = ("card",)

    def __init__(self, card: Card = "") -> None:
        self.card = card


class Blanks:
    def __init__(self, rules: CardRules, rng: Steering) -> None:
        self.settings, self.rng = settings_of(rules), rng
        self.pile = Pile(self.settings, rng)
        sevens = tuple(card for card in self.settings.deck.ordinary if is_seven(self.settings, card))
        self.palette = sevens if sevens and rng.chance(0.1) else self.pile.palette()
        self.colour = self.settings.deck.colour[rng.pick(self.settings.deck.ordinary)] if rng.chance(0.25) else None
        self.rich = self.settings.deck.points if (self.settings.min_points is not None) and rng.chance(0.8) else None
        self.fair_points = (self.settings.min_points or 0) / (
            2 * self.settings.groups(0)
        )  # for one card of a winning hand
        self.dealt = [[Place() for _ in range(size)] for size in rules.hand_sizes]
        self.hands = list(map(list, self.dealt))
        self.melds: list[list[list[Card]]] = [[] for _ in self.dealt]
        self.aside: list[list[Card]] = [[] for _ in self.dealt]
        self.drawn: list[tuple[Place, bool]] = []  # from the stock, each with whether from the top
        self.whole_stock = len(rules.deck) - sum(rules.hand_sizes)

    def known(self, seat: int) -> list[Card]:
        return [place.card for place in self.hands[seat] if place.card]

    def threes(self, seat: int) -> list[Card]:
        """A card of each three that the seat has laid."""
        return [meld[0] for meld in self.melds[seat] if len(meld) == 3]

    def fresh(self, copies: int) -> Card:
        """A card of which the pile has this many of the kind, if any."""
        left, alike = self.pile.left, self.pile.alike
        for choices in (self.palette, self.palette, *[self.settings.deck.ordinary] * 4):
            card = self.rng.pick(choices)
            poor = self.rich and max(map(self.rich.__getitem__, alike[card])) < self.fair_points
            if sum(map(left.__getitem__, alike[card])) >= copies and not (poor and self.rng.chance(0.6)):
                break
        return card

    def take(self, choices: Sequence[Card]) -> Card:
        """Mostly of the deal's colour, if it has one, so that some hands are all of it and some all but a card.

        Or else mostly worth its share of the points, since a hand that cannot win shows less.
        """
        colours = self.settings.deck.colour
        wanted = self.colour and self.rng.chance(0.85) and [card for card in choices if colours[card] == self.colour]
        if not self.colour and self.rich and self.rng.chance(0.7):
            wanted = [card for card in choices if self.rich[card] >= self.fair_points]
        return (wanted and self.pile.take(wanted)) or self.pile.take(choices) or ""

    def hold(self, seat: int, choices: Sequence[Card], count: int) -> list[Place] | None:
        """Makes the seat hold this many of these cards, if it can."""
        hand = self.hands[seat]
        held = [place for place in hand if place.card in choices][-count:]
        blank = [place for place in hand if not place.card]
        lacking = count - len(held)
        if lacking > min(len(blank), sum(map(self.pile.left.__getitem__, choices))):
            return None
        filled = blank[len(blank) - lacking :] if self.rng.chance(0.5) else blank[:lacking]  # just drawn, or long held
        for place in filled:
            place.card = self.take(choices)
        return held + filled

    def complete(self, seat: int, extra: Card = "") -> bool:
        """Makes the seat's hand fall into pairs, with an extra card if one is given, and tries for the points."""
        settings, pile, rng = self.settings, self.pile, self.rng
        cards = self.known(seat) + [extra] * bool(extra)
        blank = [place for place in self.hands[seat] if not place.card]
        lone = loners(settings, cards)
        if len(lone) > len(blank) or (len(blank) - len(lone)) % 2:
            return False
        points = settings.deck.points or {}
        cards += [card for meld in self.melds[seat] for card in meld]
        spare = (len(blank) - len(lone)) // 2
        added = [self._partner(card, richest=spare < 3) for card in lone]
        wanted = None
        if (settings.min_points is not None) and points:
            counted = (*cards, *filter(None, added), *(self.aside[seat] if settings.aside_points else ()))
            wanted = (
                settings.minimum(seat)
                + rng.pick([0, 0, 0, 1, 2, 3, 5, 9, 9, -1])
                - sum(map(points.__getitem__, counted))
            )
        palette = [each for card in cards for each in pile.alike[card]] if rng.chance(0.3) else self.palette
        pairs = pile.groups([2] * spare, palette or self.palette, self.colour, wanted) if all(added) else None
        if pairs is None:
            pile.give_back(filter(None, added))
            return False
        for place, card in zip(blank, rng.mixed([*added, *sum(pairs, ())]), strict=True):
            place.card = card
        if blank and self.colour and rng.chance(0.25):  # in a turn, this is the card just drawn
            last = blank[-1]
            other = pile.take([card for card in pile.alike[last.card] if settings.deck.colour[card] != self.colour])
            pile.give_back([last.card] * bool(other))
            last.card = other or last.card
        return True

    def wait(self, seat: int) -> Card:
        """A card that pairs with one that the seat holds alone, or any card."""
        lone = loners(self.settings, self.known(seat))
        return (self._partner(self.rng.pick(lone), richest=True, keep=False) if lone else "") or self.fresh(1)

    def _partner(self, card: Card, *, richest: bool, keep: bool = True) -> Card:
        deck, left = self.settings.deck, self.pile.left
        free = [each for each in self.pile.partners[card] if left[each]]
        free = [each for each in free if deck.colour[each] == self.colour] or free
        if not free:
            return ""
        partner = self.rng.pick(free)
        if richest and deck.points and self.rng.chance(0.8):
            partner = max([partner, *free], key=deck.points.__getitem__)
        left[partner] -= keep
        return partner

    def setup(self, left: int | None) -> tuple[list[list[Card]], list[Card]]:
        """The hands, and a stock with this many cards beyond those drawn, or all the rest."""
        pile, rng, special = self.pile, self.rng, self.settings.deck.special
        while len(self.drawn) > self.whole_stock:  # the plot has run past the end
            pile.give_back(filter(None, [self.drawn.pop()[0].card]))
        rest = rng.mixed(pile.left.elements())
        unused = [card for card in rest if card in special] + [card for card in rest if card not in special]
        for place in (*(place for hand in self.dealt for place in hand), *(place for place, _ in self.drawn)):
            place.card = place.card or unused.pop()
        middle = rng.mixed(unused) if left is None else rng.sample(unused, min(left, len(unused)))
        top, bottom = ([place.card for place, at_top in self.drawn if at_top == end] for end in (True, False))
        return [rng.mixed([place.card for place in hand]) for hand in self.dealt], top + middle + bottom[::-1]

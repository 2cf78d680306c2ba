"""What a seat may set out to do in a plot, and the cards for it.

An intent is a verb, or one of the four forms of 杠. Whether it is allowed is only a guess: the reference judges.
"""

from collections.abc import Callable, Hashable

from fourteen.engine import Card
from fourteen_kit.generators.blanks import Blanks, Place
from fourteen_kit.generators.pile import may_eat

CLAIMS = ("chi", "peng", "gang-three", "gang-flip", "hu")
PLAYS = ("gang-four", "gang-one", "tou", "hu")
_ALIKE = {"peng": 2, "gang-three": 3, "tou": 3, "gang-four": 4}  # the cards of one kind that each takes from the hand
_ADDED = ("gang-one", "gang-flip")  # to a three that is laid
# How often each comes up where it is allowed, and where it is forbidden.
_WEIGHTS = {
    "hu": (2, 1), "chi": (7, 1), "peng": (5, 1), "tou": (5, 1),
    "gang-three": (3, 1), "gang-four": (4, 1), "gang-one": (10, 4), "gang-flip": (25, 3),
}  # fmt: skip


def verb_of(intent: str) -> str:
    return intent.partition("-")[0]


class Intents:
    def __init__(self, cards: Blanks) -> None:
        self.cards, self.settings, self.rng = cards, cards.settings, cards.rng
        self.declared: set[int] = set()
        self.favourite = self.rng.pick(["chi", "peng", "peng", "gang-three", "tou", *[""] * 12])

    def may_play(self, seat: int, began: str, intent: str) -> bool:
        settings = self.settings
        allowed = {"hu": settings.hu_on_draw, "tou": settings.tou_three, "gang-four": (settings.gang == "direct")}.get(
            intent
        )
        if intent == "gang-one":
            allowed = (settings.gang != "none") and bool(self.cards.threes(seat))
        return bool(allowed) and intent in settings.turn[began] and (intent == "hu" or seat not in self.declared)

    def may_claim(self, seat: int, shower: int, discard: bool, intent: str) -> bool:
        settings = self.settings
        if discard and seat == shower:
            return False
        if intent == "hu" or seat in self.declared:
            return intent == "hu" and (settings.hu_on_discard or not discard)
        if intent == "chi":
            near = may_eat(settings, seat, shower, discard)
            return near and len(self.cards.hands[seat]) >= settings.chi_least_cards
        if intent == "gang-flip":
            return (settings.gang != "none") and seat == shower and bool(self.cards.threes(seat))
        return intent == "peng" or (settings.gang == "direct")

    def choose(self, seat: int, intents: tuple[str, ...], setting: Hashable, may: Callable[[str], bool]) -> str:
        """The intent that has had the least of its share in this setting."""
        if (
            self.favourite in intents
            and len(self.cards.hands[seat]) > 3
            and may(self.favourite)
            and self.rng.chance(0.7)
        ):
            return self.favourite
        reached, random, setting = self.rng.reached, self.rng.random, (setting, seat in self.declared)
        chosen = min(
            (intent for intent in intents if intent not in _ADDED or self.cards.melds[seat]),
            key=lambda intent: (reached[intent, setting] + random()) / _WEIGHTS[intent][not may(intent)],
        )
        reached[chosen, setting] += 1
        return chosen

    def suiting(self, seat: int, intent: str) -> Card:
        """A card that the seat could claim or lay in this way, often with cards that it is known to hold."""
        cards, rng, pile = self.cards, self.rng, self.cards.pile
        known, laid = cards.known(seat), [card for meld in cards.melds[seat] for card in meld]
        if intent in _ADDED:
            return rng.pick((rng.chance(0.9) and cards.threes(seat)) or laid)
        if intent == "hu":
            return cards.wait(seat)
        needs = _ALIKE.get(intent, 1)
        if known and (len(cards.hands[seat]) - len(known) < needs or rng.chance(0.5)):
            card = max(rng.mixed(known), key=lambda card: min(needs, sum(map(known.count, pile.alike[card]))))
        elif self.declared and rng.chance(0.3):
            return cards.wait(rng.pick(sorted(self.declared)))
        elif laid and rng.chance(0.2):
            card = rng.pick(laid)
        else:
            return cards.fresh(needs + (intent not in PLAYS))
        return rng.pick(pile.partners[card] or [card]) if intent == "chi" else card

    def equip(self, seat: int, intent: str, shown: Card = "") -> list[Place] | None:
        """Gives the seat the cards for it, and returns those that it would lay."""
        cards, pile = self.cards, self.cards.pile
        if intent == "hu":
            return [] if cards.complete(seat, shown) else None
        if intent == "chi":
            return cards.hold(seat, pile.partners[shown], 1)
        alike = pile.alike[shown or self.suiting(seat, intent)]
        held = [] if intent == "gang-flip" else cards.hold(seat, alike, _ALIKE.get(intent, 1))
        threes = cards.threes(seat)
        return None if intent in _ADDED and threes and set(alike).isdisjoint(threes) else held

    def make_ready(self, seat: int) -> bool:
        """The last card of an even hand is left out, to be discarded."""
        hand = self.cards.hands[seat]
        spare = [hand.pop()] if hand and len(hand) % 2 == 0 else []
        ready = self.cards.complete(seat, self.cards.wait(seat))
        hand += spare
        return ready

    def lay(self, seat: int, intent: str, held: list[Place], shown: Card) -> int:
        """Returns how many replacements it draws."""
        hand, melds = self.cards.hands[seat], self.cards.melds[seat]
        hand[:] = [place for place in hand if place not in held]
        meld = [place.card for place in held] + [shown] * bool(shown)
        if intent in _ADDED:
            next(each for each in melds if len(each) == 3 and each[0] in self.cards.pile.alike[meld[0]]).extend(meld)
        else:
            melds.append(meld)
        return int(getattr(self.settings, {1: "added_gang", 4: "direct_gang"}.get(len(meld), intent) + "_draws", 0))

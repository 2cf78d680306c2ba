"""A card game in which a given list of events happens, each at its first chance, and nothing else does."""

from collections.abc import Callable, Sequence
from itertools import product, zip_longest
from typing import NamedTuple, TypeVar

from fourteen import CardRules
from fourteen.engine import DEALER, Card, settings_of
from fourteen_kit.generators.blanks import Blanks, Place
from fourteen_kit.generators.intents import Intents
from fourteen_kit.generators.plots import Beat, Claims
from fourteen_kit.generators.steering import Steering

T = TypeVar("T")


class Event(NamedTuple):
    intent: str  # or `bao`, `steal`, or the 小家's `draw`
    moment: str  # deal, opening, first turn, turn, own flip, flip, discard, next flip or later flip
    specials: tuple[int, ...] = ()  # how many special cards come before each card that it draws
    by: int = 0  # the seat, counted on from the hero's
    onto: int = 0  # whose three a card from the hand is added to, counted on from its own seat


class ImpossibleError(Exception):
    """These rules, or the cards used so far, leave no way to the event."""


def _need(thing: T | None) -> T:
    if not thing:
        raise ImpossibleError
    return thing


class Script:
    def __init__(self, rules: CardRules, rng: Steering) -> None:
        self.settings, self.rng = settings_of(rules), rng
        self.cards = Blanks(rules, rng)
        self.intents = Intents(self.cards)
        self.beats: list[Beat] = []
        self.is_legal = True  # if not, the last event has its cards all the same, and is there to be refused
        self.shown = ""  # the last card that was claimed
        self._seat, self._began = DEALER, "opening"  # who is next, and how its turn began, unless it is to flip

    def write(self, hero: int, events: Sequence[Event]) -> None:
        """Raises ImpossibleError."""
        for event, following in zip_longest(events, events[1:]):
            seat = (hero + event.by) % self.settings.players
            if event.intent == "bao" and following and following.intent in ("peng", "gang-three", "gang-four", "tou"):
                self.intents.equip(seat, "tou")  # a ready hand has no blanks left for it
            self._happen(seat, event)

    def run_out(self) -> None:
        """Takes the last card drawn out of the stock."""
        _need(self.is_legal and self.cards.drawn)
        self._beat("turn", self._seat, {})
        self.cards.drawn.pop()

    def _happen(self, seat: int, event: Event) -> None:
        _need(self.is_legal)
        owner = (seat + event.onto) % self.settings.players
        if event.intent in ("gang-one", "gang-flip") and not self.cards.threes(owner):
            self._happen(owner, Event("peng", "next flip"))
        if event.intent == "steal":
            self._steal(seat, event)
        elif event.intent == "draw":
            _need(seat == self.settings.small_hand_seat)
            self._until(lambda: self._seat == seat and not self._began)
            self._take()
        elif event.moment == "opening":
            self._open(seat, event)
        elif event.moment.endswith("turn"):
            self._play(seat, event, owner)
        else:
            self._claim(seat, event)

    def _steal(self, seat: int, event: Event) -> None:
        if event.moment == "deal":
            _need(not self.beats and not self.cards.drawn)
            self.cards.hands[seat].pop().card = self._special(seat)
        else:
            self._until(lambda: self._seat == seat and not self._began and self._may_flip)
            self._choose("flip")
            for _ in range(1 + (self.settings.flipped_special == "flip-again") * sum(event.specials)):
                self.cards.drawn.append((Place(self._special(seat)), True))
            if self.settings.flipped_special == "flip-again":
                return
            self._began = "draw"
        self._draw(seat, 1, event.specials)

    def _open(self, seat: int, event: Event) -> None:
        _need(all(beat.phase == "opening" for beat in self.beats) and seat not in self.intents.declared)
        if event.intent == "bao":
            self.is_legal = _need(self.intents.make_ready(seat)) and self.settings.bao
            self.intents.declared.add(seat)
            self._beat("opening", seat, {seat: ("bao", [])})
        else:
            self.is_legal = {"tou": self.settings.tou_three, "hu": seat == DEALER}.get(event.intent, False)
            self._lay("opening", seat, seat, event)

    def _play(self, seat: int, event: Event, owner: int) -> None:
        if event.moment == "first turn":
            _need((self._seat, self._began) == (seat, "opening"))
        elif self._seat != seat or self._began in ("", "opening") or (self._began, event.intent) == ("chi", "hu"):
            self._happen(seat, self._way_to_a_turn(seat))
        _need(self.is_legal)
        self.is_legal = owner == seat and self.intents.may_play(seat, self._began, event.intent)
        self._lay("turn", seat, seat, event, "" if owner == seat else self.cards.threes(owner)[0])

    def _way_to_a_turn(self, seat: int) -> Event:
        if seat == self.settings.small_hand_seat:
            return Event("draw", "turn")
        steals = self.settings.deck.special and self.settings.flipped_special != "flip-again"
        eager = seat in self.intents.declared or self.cards.colour or self.rng.chance(0.5)  # a three has two colours
        return Event("steal", "own flip") if steals and eager else Event("peng", "next flip")

    def _claim(self, seat: int, event: Event) -> None:
        previous = (seat - 1) % self.settings.players
        others = (
            [previous] if event.intent == "chi" else [each for each in range(self.settings.players) if each != seat]
        )
        if event.moment == "discard":
            if not self._began or self._seat not in others:
                shower = self.rng.pick(others)
                self._happen(
                    shower,
                    Event("draw", "turn") if shower == self.settings.small_hand_seat else Event("chi", "own flip"),
                )
        else:
            showers = {"own flip": [seat], "flip": others}.get(event.moment, range(1, self.settings.players))
            for passed in range(1 + (event.moment == "later flip")):
                if passed:
                    self._show()
                self._until(lambda: self._seat in showers and not self._began and self._may_flip)
        _need(self.is_legal)
        shower, discard = self._seat, bool(self._began)
        shown = self._show()
        shown.card = shown.card or _need(
            self.cards.take(self.cards.pile.alike[self.intents.suiting(seat, event.intent)])
        )
        self.shown, self.is_legal = shown.card, self.intents.may_claim(seat, shower, discard, event.intent)
        self._lay("window", shower, seat, event, shown.card)
        if not self.is_legal or (event.intent == "hu" and self.rng.chance(0.5)):
            self._open_window(seat, shower, discard, shown.card)

    def _open_window(self, seat: int, shower: int, discard: bool, card: Card) -> None:
        """Gives a rival a claim, which it passes up. A wrong one can be tried only if someone is asked."""
        for intent, rival in product(("chi", "peng", "hu"), range(self.settings.players)):
            may = rival != seat and self.intents.may_claim(rival, shower, discard, intent)
            if may and self.intents.equip(rival, intent, card) is not None:
                return

    def _lay(self, phase: str, owner: int, seat: int, event: Event, shown: Card = "") -> None:
        if (held := self.intents.equip(seat, event.intent, shown)) is None:
            raise ImpossibleError
        self._beat(phase, owner, {seat: (event.intent, held)})
        if self.is_legal and event.intent != "hu":
            self._draw(seat, self.intents.lay(seat, event.intent, held, shown), event.specials)
            if phase != "opening":
                self._seat, self._began = seat, "chi" if event.intent == "chi" else "draw"

    @property
    def _may_flip(self) -> bool:
        return self._seat != self.settings.small_hand_seat or (self.settings.small_hand_turn == "choose")

    def _until(self, reached: Callable[[], bool]) -> None:
        """Play goes round, and nobody claims."""
        for _ in range(2 * self.settings.players + 2):
            if reached():
                return
            if self._seat == self.settings.small_hand_seat and not self._began:
                self._take()
            else:
                self._show()
        raise ImpossibleError

    def _show(self) -> Place:
        """The next seat discards or flips."""
        seat, hand = self._seat, self.cards.hands[self._seat]
        if self._began:
            blank = [place for place in _need(hand) if not place.card and seat not in self.intents.declared]
            place = (blank or hand)[-1]
            self._beat("turn", seat, {seat: ("discard", [place])})
            hand.remove(place)
        else:
            self._choose("flip")
            self.cards.drawn.append((place := Place(), True))
        self._seat, self._began = self.settings.after(seat), ""
        return place

    def _take(self) -> None:
        self._choose("draw")
        self.cards.drawn.append((place := Place(), True))
        self.cards.hands[self._seat].append(place)
        self._began = "draw"

    def _choose(self, verb: str) -> None:
        if self._seat == self.settings.small_hand_seat and (self.settings.small_hand_turn == "choose"):
            self._beat("choice", self._seat, {self._seat: (verb, [])})

    def _draw(self, seat: int, count: int, specials: Sequence[int]) -> None:
        for chain in [*specials, *[0] * count][:count]:
            places = [*(Place(self._special(seat)) for _ in range(chain)), Place()]
            self.cards.drawn += [(place, (self.settings.replacements_from == "top")) for place in places]
            self.cards.hands[seat].append(places[-1])

    def _special(self, seat: int) -> Card:
        card = _need(self.cards.pile.take(sorted(self.settings.deck.special)))
        self.cards.aside[seat].append(card)
        return card

    def _beat(self, phase: str, seat: int, claims: Claims) -> None:
        self.beats.append(Beat(phase, seat, len(self.cards.drawn), claims))

"""Card games written plot first: what is to happen is chosen, and the cards are made to fit.

So a rare event is as likely as a common one, and so is any run of them. Most befall one seat, the hero, who then wins,
since only a score shows what an implementation has remembered. The win comes early if it would be of a new sort.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from fourteen import CardRules
from fourteen.engine import DEALER, Card, is_seven, settings_of
from fourteen_kit.generators.blanks import Blanks, Place
from fourteen_kit.generators.history import History
from fourteen_kit.generators.intents import CLAIMS, PLAYS, Intents, verb_of
from fourteen_kit.generators.novelty import Facts, Novelty
from fourteen_kit.generators.steering import Steering

Claims = dict[int, tuple[str, list[Place]]]  # by seat, an intent and the cards that leave the hand
Scene = Callable[[], "Scene | None"]  # each returns the next

_LONGEST = 24  # beats
_STEALING = [0, 0, 0.05, 0.1, 0.1, 0.2, 0.35, 0.55]  # chances that a card is a special one


class Beat(NamedTuple):
    """A decision of the plot. Those in between, which other cards bring about by chance, are passed."""

    phase: str
    seat: int
    drawn: int  # how many cards have left the stock
    claims: Claims


class Plot:
    def __init__(self, rules: CardRules, rng: Steering, won: Novelty, switched: Facts) -> None:
        self.settings, self.rng, self.won, self.history = settings_of(rules), rng, won, History(switched)
        self.cards = Blanks(rules, rng)
        self.intents = Intents(self.cards)
        self.seats = range(rules.players)
        small_hand = [seat for seat in self.seats if seat == self.settings.small_hand_seat]
        self.hero = rng.pick([*self.seats, *small_hand])
        self.events = rng.pick([1, 1, 2, 2, 2, 3, 3, 4, 4, 5, 6, 8])  # still to come, before the end
        # Each plot has habits of its own, so that some go to extremes.
        self.stealing = rng.pick(_STEALING)
        self.declaring = rng.pick([0.1, 0.9] if self.hero in small_hand else [0, 0.1, 0.8])
        self.laying = rng.pick([0.1, 0.25, 0.6]) if self.settings.tou_three else 0.03  # threes in the opening
        self.grabbing = rng.pick([0.4, 0.6, 1])
        self.haste = rng.pick([0, 0, 1, 1, 100])  # how many events it will give up for a new sort of win
        self.patient = rng.chance(0.35)  # it lets play come round, for the hero to flip the fourth card of a three
        self.beats: list[Beat] = []

    def write(self, *, wins: bool, to_the_end: bool) -> None:
        """To reach the end of a whole stock, it falls idle before its last events, and wakes with a few cards left."""
        self.wins = wins
        self.wakes_at = self.rng.pick([1, 2, 3, 4, 6]) if to_the_end else self.cards.whole_stock
        self.last_events = self.rng.pick([0, 1, 1, 2])
        scene: Scene | None = self._deal
        while scene and len(self.beats) < _LONGEST and self._stock >= 0:
            scene = scene()

    @property
    def _stock(self) -> int:
        return self.cards.whole_stock - len(self.cards.drawn)

    @property
    def _idle(self) -> bool:
        return self.events <= self.last_events and self._stock > self.wakes_at

    def _beat(self, phase: str, seat: int, claims: Claims) -> None:
        self.beats.append(Beat(phase, seat, len(self.cards.drawn), claims))

    def _is_a_new_win(self, source: str, seat: int, *, allowed: bool = True) -> bool:
        """Whether a win now would follow some event for the first time. If so, the plot is cut short for it."""
        if not self.wins or self._stock > self.wakes_at or self.events > self.haste:
            return False
        who = seat == DEALER, seat == self.settings.small_hand_seat, seat in self.intents.declared
        rare = source not in ("flip", "discard", "draw")  # it comes once a game, so there is room to try it twice
        facts = self.history.before_a_win(seat, who, with_options=rare) if allowed else None
        sort = source, allowed, rare and self.rng.chance(0.5)
        if new := self.won.meet(sort, facts or frozenset([self.history.latest[seat], who])):
            self.events, self.hero = 0, seat
        return new

    def _deal(self) -> Scene:
        dealt = self.rng.pick(_STEALING)
        for seat, hand in enumerate(self.cards.hands):
            for place in list(hand):
                if not (card := self._special(seat, dealt)):
                    break
                place.card = card
                hand.remove(place)
                self.history.note(seat, "steals")
                self._draw(seat)
        return partial(self._opening, DEALER)

    def _special(self, seat: int, chance: float) -> Card:
        """Perhaps a special card, which the seat then lays aside."""
        specials, left = self.settings.deck.special, self.cards.pile.left
        chance *= 1.5 if seat == self.hero else 0.5
        if seat in self.intents.declared:  # nothing else gives it a draw
            chance = max(chance, 0.3)
        if self._idle:  # a whole stock has no room for the rest
            chance = max(chance, sum(map(left.__getitem__, specials)) / (self._stock - self.wakes_at))
        if card := self.cards.pile.take(sorted(specials)) if specials and self.rng.chance(chance) else None:
            self.cards.aside[seat].append(card)
        return card or ""

    def _from_stock(self, seat: int, *, top: bool) -> Place:
        place = Place(self._special(seat, self.stealing) if self._stock > 0 else "")
        self.cards.drawn.append((place, top))
        return place

    def _draw(self, seat: int, *, top: bool = False) -> None:
        while (place := self._from_stock(seat, top=top or (self.settings.replacements_from == "top"))).card:
            self.history.note(seat, "draws a special card")
            top = False
        self.cards.hands[seat].append(place)

    def _opening(self, seat: int) -> Scene | None:
        intents, rng, settings = self.intents, self.rng, self.settings
        keen = 1 if seat == self.hero else 0.3
        if rng.chance(keen * self.laying) and (three := intents.equip(seat, "tou")):
            if settings.tou_three and rng.chance(0.8):
                self._beat("opening", seat, {seat: ("tou", three)})
                self._meld(seat, "tou", three)
                return partial(self._opening, seat)
        elif seat == DEALER and ((new := self._is_a_new_win("deal", seat)) or rng.chance(keen * 0.1)):
            if self.cards.complete(seat) and self.wins and (new or rng.chance(0.4)):
                self._beat("opening", seat, {seat: ("hu", [])})
                return None
            self.history.note(seat, "forgoes the deal")
        if rng.chance(self.declaring * keen * (1 if settings.bao else 0.2)) and intents.make_ready(seat):
            intents.declared.update([seat] * (settings.bao and rng.chance(0.9)))
            self.history.note(seat, "bao" if seat in intents.declared else "forgoes bao")
            if self.hero in intents.declared and rng.chance(0.3):  # it has little left to do
                self.hero = rng.pick(self.seats)
        self._beat("opening", seat, {seat: ("bao", [])} if seat in intents.declared else {})
        return partial(self._opening, seat + 1) if seat + 1 in self.seats else partial(self._turn, DEALER, "opening")

    def _turn(self, seat: int, began: str) -> Scene | None:
        rng, hand, may = self.rng, self.cards.hands[seat], partial(self.intents.may_play, seat, began)
        if not hand or (self.events <= 0 and not self.wins and not self._idle):
            return None
        intent, keen = "", 1.6 if seat in self.intents.declared else 1 if seat == self.hero else 0.4
        due = self.events <= 0 and may("hu") and not self._idle and rng.chance(0.5)
        if self._is_a_new_win(began, seat, allowed=may("hu")) or due:
            intent = "hu"
        elif not self._idle and rng.chance((0.55 if began == "draw" else 0.15) * keen):
            intent = self.intents.choose(seat, PLAYS, (began, self.history.latest[seat]), may)
        if intent and (held := self.intents.equip(seat, intent)) is not None:
            if may(intent) and (self.events <= 0 if intent == "hu" else rng.chance(0.85)):
                self._beat("turn", seat, {seat: (intent, held)})
                if intent == "hu":
                    return None
                robber = rng.pick(self.seats)
                if robber != seat and rng.chance(0.3) and self.cards.complete(robber, held[0].card):
                    self.history.note(robber, "would rob")
                return self._meld(seat, intent, held)
            self.history.note(seat, f"forgoes {intent} in turn")
            self.events -= 1
        blank = [place for place in hand if not place.card]
        place = hand[-1] if seat in self.intents.declared else rng.pick(blank if blank and rng.chance(0.8) else hand)
        self._beat("turn", seat, {seat: ("discard", [place])})
        hand.remove(place)
        return partial(self._window, seat, place, discard=True)

    def _reach(self, seat: int) -> Scene | None:
        if seat == self.settings.small_hand_seat:
            draws = self.settings.small_hand_turn != "choose" or self.rng.chance(0.5)
            if self.settings.small_hand_turn == "choose":
                self._beat("choice", seat, {seat: ("draw" if draws else "flip", [])})
                self.history.note(seat, "chooses to draw" if draws else "chooses to flip")
            if draws:
                self.history.note(seat, "takes")
                self._draw(seat, top=True)
                return partial(self._turn, seat, "draw")
        while (place := self._from_stock(seat, top=True)).card:
            self.history.note(seat, "flips a special card")
            if self.settings.flipped_special != "flip-again":
                self._draw(seat)
                return partial(self._turn, seat, "draw")
        return partial(self._window, seat, place, discard=False)

    def _window(self, shower: int, shown: Place, discard: bool) -> Scene | None:
        settings, source = self.settings, self.history.show(shower, discard)
        if self.patient and self.hero not in self.intents.declared and self.cards.threes(self.hero) and not self._idle:
            if discard or shower != self.hero:
                self.patient = self.rng.chance(0.95)
                return partial(self._reach, settings.after(shower))
            self.events, self.patient = max(self.events, 1), (settings.gang != "none")
        new = self._is_a_new_win(source, self.hero, allowed=self.intents.may_claim(self.hero, shower, discard, "hu"))
        keen = self.grabbing if discard else 0.9 if shower == self.hero else 0.5
        if self._idle or not (new or self.rng.chance(keen)):
            return partial(self._reach, settings.after(shower))
        if self.events <= 0 and not self.wins:
            return None
        claims = self._claims(shower, shown, discard)
        self._beat("window", shower, claims)
        if not claims:
            return partial(self._reach, settings.after(shower))
        order = {verb: rank for rank, verb in enumerate(settings.claim_order)}
        seat, *losers = sorted(
            claims, key=lambda seat: (order.get(verb_of(claims[seat][0]), 0), (seat - shower) % settings.players)
        )
        for loser in losers:
            self.history.note(loser, "is outclaimed")
        intent, held = claims[seat]
        return None if intent == "hu" else self._meld(seat, intent, held, shown.card)

    def _claims(self, shower: int, shown: Place, discard: bool) -> Claims:
        """The card is chosen to suit the first seat. Any rivals must fit it."""
        rng, intents, claims = self.rng, self.intents, Claims()
        ending, pile = self.events <= 0, self.cards.pile
        seat = self.hero if ending or rng.chance(0.9 if shower == self.hero else 0.6) else rng.pick(self.seats)
        for rival in range(4):
            may = partial(intents.may_claim, seat, shower, discard)
            made = tuple(intent for intent, _ in claims.values())
            if self.patient and may("gang-flip"):
                intent, self.patient = "gang-flip", rng.chance(0.3)
            elif (ending and (not rival or rng.chance(0.4))) or (made == ("gang-flip",) and rng.chance(0.4)):
                intent = "hu"
            else:
                where = discard, (seat - shower) % self.settings.players, made or self.history.latest[seat]
                intent = intents.choose(seat, CLAIMS, where, may)
            shown.card = shown.card or self.cards.take(pile.alike[intents.suiting(seat, intent)])
            held = intents.equip(seat, intent, shown.card) if shown.card else None
            if held is not None and may(intent) and ((ending or made) if intent == "hu" else rng.chance(0.8)):
                claims[seat] = intent, held
            elif held is not None:
                self.history.note(seat, f"forgoes {intent}")
                self.events -= not rival
            elif ending and not rival and rng.chance(0.4):  # its hand is past mending
                self.hero = rng.pick(self.seats)
            # A wrong claim can be tried only if someone is asked.
            if not rng.chance(0.35 if may(intent) and intent != "gang-flip" else 0.7):
                break
            seat = rng.pick(self.seats)
        return claims

    def _meld(self, seat: int, intent: str, held: list[Place], shown: Card = "") -> Scene:
        self.history.note(seat, intent + " of sevens" * is_seven(self.settings, shown or held[0].card))
        self.events -= intent != self.intents.favourite or self.rng.chance(0.4)
        for _ in range(self.intents.lay(seat, intent, held, shown)):
            self._draw(seat)
        return partial(self._turn, seat, "chi" if intent == "chi" else "draw")

"""A card game whose deal can still be changed. It is a draft: only `perform` gives a game to rely on."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from operator import attrgetter
from random import Random

from fourteen import Action, CardRules
from fourteen.engine import (
    Attempt,
    Card,
    Cards,
    CardState,
    advance,
    attempts,
    deal,
    judge,
    must_win,
    settings_of,
    speakers,
    state_of,
)
from fourteen_kit.core.playthrough import Playthrough
from fourteen_kit.core.request import new_request, spelt
from fourteen_kit.generate.pile import Pile

Claims = Mapping[int, tuple[str, Sequence[int]]]  # by seat, a verb and the places in the deal of its cards


class Dealt(str):
    """A card that knows its place in the deal, wherever the engine moves it."""

    __slots__ = ("place",)
    place: int


place_of: Callable[[object], int] = attrgetter("place")


class Rehearsal:
    """It goes one moment at a time, and stops even where nobody has a choice, since other cards might give one."""

    def __init__(self, rules: CardRules, rng: Random) -> None:
        self.rules, self.settings, self.rng = rules, settings_of(rules), rng
        self.pile = Pile(self.settings, rng)
        self.piao = some_piao(rules, rng)
        # The hands, then the stock.
        self.cards: list[Card] = [_dealt(card, place) for place, card in enumerate(self._shuffled())]
        self.fixed: set[int] = set()  # the places of the cards that a goal needs. The pile has the others
        self.script: list[Claims] = []
        self.states = [self._deal()]  # one for each moment, the present one last

    @property
    def now(self) -> CardState:
        return self.states[-1]

    def _shuffled(self) -> list[Card]:
        """Special cards mostly lie in the middle of the stock, out of the way until a goal asks for one."""
        special = self.settings.deck.special
        cards = sorted(self.rules.deck, key=lambda _: self.rng.random())  # twice as quick as `shuffle`
        if not special or self.rng.random() < 0.1:
            return cards
        ordinary = [card for card in cards if card not in special]
        middle = (len(ordinary) + sum(self.rules.hand_sizes)) // 2
        return [*ordinary[:middle], *(card for card in cards if card in special), *ordinary[middle:]]

    def is_free(self, card: Card) -> bool:
        return place_of(card) not in self.fixed

    def put(self, places: Iterable[int], cards: Iterable[Card]) -> None:
        """Swaps cards that were taken from the pile into these places, where they then stay. Call `replay` next."""
        for place, card in zip(places, cards, strict=True):
            other = self.cards.index(card)
            while other in self.fixed:
                other = self.cards.index(card, other + 1)
            self.swap(place, other)
            self.fixed.add(place)

    def swap(self, first: int, second: int) -> None:
        self.cards[first], self.cards[second] = _dealt(self.cards[second], first), _dealt(self.cards[first], second)

    def replay(self) -> None:
        """Has the engine play the last move again, with the cards as they now lie."""
        if not self.script:
            self.states = [self._deal()]
            return
        self.states.pop()
        before = self.now
        before.hands = tuple(self.settings.deck.sorted(self._as_they_lie(hand)) for hand in before.hands)
        before.stock = tuple(self._as_they_lie(before.stock))
        if before.card:
            before.card = self.cards[place_of(before.card)]
        self.play(self.script.pop())

    def _as_they_lie(self, cards: Cards) -> Iterator[Card]:
        return map(self.cards.__getitem__, map(place_of, cards))

    def _deal(self) -> CardState:
        cards = iter(self.cards)
        hands = tuple(tuple(islice(cards, size)) for size in self.rules.hand_sizes)
        return deal(self.settings, hands, tuple(cards), frozenset(self.piao))

    def allows(self, seat: int, verb: str, places: Sequence[int]) -> bool:
        cards = sorted(self.cards[place] for place in places)
        for other, own in attempts(self.settings, self.now, seat):
            if other == verb and sorted(own) == cards:
                return judge(self.settings, self.now, seat, verb, own)[0]
        return False

    def play(self, claims: Claims) -> None:
        chosen = {
            seat: Action(verb, tuple(self.cards[place] for place in places), "")
            for seat, (verb, places) in claims.items()
        }
        for seat, action in chosen.items():
            self._put_first(seat, action.args)
        self.script.append(claims)
        self.states.append(advance(self.settings, self.now, chosen))

    def _put_first(self, seat: int, cards: Cards) -> None:
        """Of two copies in a hand the engine takes the first, so that must be the one that is meant."""
        hands = list(self.now.hands)
        if any(hands[seat].count(card) > 1 for card in cards):
            meant = set(map(place_of, cards))
            hands[seat] = self.settings.deck.sorted(sorted(hands[seat], key=lambda card: place_of(card) not in meant))
            self.now.hands = tuple(hands)

    def idle(self) -> bool:
        """The dullest move: a pass, or else the discard of a card that no goal needs. Returns whether there is one."""
        now = self.now
        if now.result:
            return False
        if now.phase in ("opening", "window"):
            bound = [seat for seat in speakers(self.settings, now) if must_win(self.settings, now, seat)]
            self.play(dict.fromkeys(bound, ("hu", ())))
            return True
        tries: list[Attempt] = [("discard", (card,)) for card in now.hands[now.seat]]
        if now.phase != "turn" or must_win(self.settings, now, now.seat):
            tries = list(attempts(self.settings, now, now.seat))
        tries.sort(key=lambda each: (not all(map(self.is_free, each[1])), self.rng.random()))
        for verb, cards in tries:
            if judge(self.settings, now, now.seat, verb, cards)[0]:
                self.play({now.seat: (verb, [place_of(card) for card in cards])})
                return True
        return False

    def rewind(self, moment: int) -> None:
        del self.script[moment:], self.states[moment + 1 :]

    def taken(self, state: CardState) -> list[int]:
        """The places of the cards that left the stock on the way to a moment, in order."""
        return [place_of(cards[0]) for _, _, event, cards in state.steps if event in ("flip", "draw")]

    @property
    def used(self) -> int:
        """How many cards have left the stock."""
        return sum(len(self.taken(state)) for state in self.states)

    def perform(self, stock_size: int | None = None) -> Playthrough:
        """The real game. A shorter stock lacks the cards that would have left it last."""
        cards = iter(map(str, self.cards))
        hands = [list(islice(cards, size)) for size in self.rules.hand_sizes]
        places: Iterable[int] = range(sum(map(len, hands)), len(self.cards))
        if stock_size is not None:
            in_order = dict.fromkeys([*(place for state in self.states for place in self.taken(state)), *places])
            places = sorted(islice(in_order, stock_size))
        stock = [str(self.cards[place]) for place in places]
        game = Playthrough(
            self.rules, {**new_request(self.rules, "play"), "hands": hands, "stock": stock, "piao": self.piao}
        )
        moment = 0
        while not game.refused_by and game.game.legal:
            moment += len(_state(game).passed_over)
            if moment >= len(self.script) or not (self.script[moment] or game.may_pass):
                break
            claims = self.rng.sample(list(self.script[moment].items()), len(self.script[moment]))
            game.claim({seat: self._action(*claim) for seat, claim in claims})
            moment += 1
        return game

    def _action(self, verb: str, places: Sequence[int]) -> str:
        return spelt(verb, [self.cards[place] for place in places], self.rng)


def some_piao(rules: CardRules, rng: Random) -> list[int]:
    share = rng.choice([0, 0.3, 0.7]) if settings_of(rules).piao_times else 0
    return [seat for seat in range(rules.players) if rng.random() < share]


def _state(game: Playthrough) -> CardState:
    state = state_of(game.game)
    assert isinstance(state, CardState)
    return state


@cache
def _dealt(card: Card, place: int) -> Dealt:
    dealt = Dealt(card)
    dealt.place = place
    return dealt

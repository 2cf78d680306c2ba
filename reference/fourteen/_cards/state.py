"""A position in a card game."""

from dataclasses import KW_ONLY, dataclass, field, fields
from operator import attrgetter
from typing import Literal, NamedTuple

from fourteen._cards.deck import Card, Cards
from fourteen._cards.groups import DISCARDS, Hand, Source
from fourteen._cards.score import Score
from fourteen._moves import Legal, Note


class CardResult(NamedTuple):
    winner: int | None
    """None if the hand is void."""
    payments: tuple[int, ...]
    score: Score | None


@dataclass(slots=True)
class State:
    """A move is worked out on a copy. Once a game holds a state, nothing changes it."""

    hands: tuple[Cards, ...]  # each in order of value
    melds: tuple[tuple[Cards, ...], ...]
    aside: tuple[Cards, ...]
    stock: Cards
    piao: frozenset[int]
    declared: frozenset[int] = frozenset()
    dead: Cards = ()
    phase: Literal["opening", "turn", "window", "choice", "over"] = "opening"
    seat: int = 0  # whose opening, turn or choice it is; in a window, who showed the card
    round: Literal["only", "steals", "declarations"] = "only"  # of the opening
    began: Literal["opening", "chi", "draw", "bao"] = "opening"  # how the turn began
    drew_for: str = ""  # the verb of the meld that the turn began with
    card: Card = ""  # on offer in a window; the last one drawn in a turn, and by the dealer in the opening
    last: bool = False  # that card was flipped or drawn, and left the stock empty
    source: Source = "deal"  # of a win claimed now
    robbing: bool = False  # the card on offer is on its way to a three
    stolen: frozenset[tuple[int, Cards]] = frozenset()  # the threes laid by `tou`, each with its seat
    first_discard_made: bool = False
    flippers: frozenset[int] = frozenset()  # the seats, other than the dealer, that have flipped an ordinary card
    passed_wins: frozenset[int] = frozenset()  # the seats that may not win in a window
    passed_kinds: frozenset[tuple[int, str]] = frozenset()  # a seat, and a kind that it may not 吃 or 碰
    winners: tuple[tuple[int, Score], ...] = ()
    result: CardResult | None = None
    # What follows describes the last move, and is left out of a copy.
    _: KW_ONLY
    steps: tuple[Note, ...] = ()
    passed_over: "tuple[State, ...]" = ()  # the openings and windows on the way here in which nobody was asked
    legal: Legal = field(default_factory=dict)

    def copy(self) -> "State":
        return State(*_POSITION(self))

    @property
    def is_discard(self) -> bool:
        return self.source in DISCARDS

    def hand(self, seat: int) -> Hand:
        """What `seat` would show to win now."""
        cards = (*self.hands[seat], self.card) if self.phase == "window" else self.hands[seat]
        melds, aside, declared = self.melds[seat], self.aside[seat], seat in self.declared
        return Hand(
            seat, cards, melds, aside, self.source, self.seat, declared, self.piao, self.card, self.last, self.declared
        )

    def release(self, seat: int) -> None:
        """A seat that flips, draws or takes a claimed card gets back the claims that it lost by passing."""
        if self.passed_wins or self.passed_kinds:
            self.passed_wins -= {seat}
            self.passed_kinds = frozenset(passed for passed in self.passed_kinds if passed[0] != seat)

    def note(self, rule: str, seat: int, event: str, *args: object) -> None:
        self.steps += ((rule, seat, event, args),)


_POSITION = attrgetter(*(each.name for each in fields(State) if not each.kw_only))


def without(hand: Cards, cards: Cards) -> Cards:
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return tuple(rest)

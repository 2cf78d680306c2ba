"""The public face of the card engine."""

from collections.abc import Iterable, Mapping
from functools import partial
from itertools import islice
from random import Random
from typing import Any, Self

from fourteen._cards import dealer, flow, wellformed, winning
from fourteen._cards.deck import Cards
from fourteen._cards.groups import DISCARDS, Hand, Source
from fourteen._cards.pattern_mistakes import check_patterns
from fourteen._cards.ready import winning_hands
from fourteen._cards.refusals import refusal
from fourteen._cards.score import Score
from fourteen._cards.settings import DEALER, read_settings
from fourteen._cards.state import CardResult, State
from fourteen._cards.wellformed import as_cards
from fourteen._errors import SetupError
from fourteen._game import Game
from fourteen._moves import Action
from fourteen._rules.option import Value
from fourteen._rules.rulebook import Rulebook
from fourteen._rules.ruleset import RuleSet
from fourteen._rules.values import Values
from fourteen_words import say

SomeCards = str | Iterable[str]


class CardRules(RuleSet):
    """The rules of a card game, for one table. Cards may be given as a list, or as one string: `"8S 6H"`."""

    def __init__(self, book: Rulebook, players: int | None, options: Mapping[str, Value]) -> None:
        super().__init__(book, players, options)
        check_patterns(self._values)
        self._settings = read_settings(self._values, self.players)

    @property
    def deck(self) -> Cards:
        return self._settings.deck.cards

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat is dealt."""
        return self._settings.hand_sizes

    def start(
        self,
        seed: int | None = None,
        *,
        hands: Iterable[SomeCards] | None = None,
        stock: SomeCards | None = None,
        piao: Iterable[int] = (),
    ) -> "CardGame":
        """A hand at its first decision: dealt from `seed`, or from `hands` as dealt and `stock` from the top."""
        settings, piao = self._settings, frozenset(piao)
        wellformed.check_seats(settings, "piao", piao)
        if seed is not None and hands is None and stock is None:
            cards = iter(Random(str(seed)).sample(self.deck, len(self.deck)))
            dealt = tuple(tuple(islice(cards, size)) for size in self.hand_sizes)
            rest = tuple(cards)
        elif seed is None and hands is not None and stock is not None:
            dealt, rest = tuple(map(as_cards, hands)), as_cards(stock)
            wellformed.check_deal(settings, dealt, rest)
        else:
            raise SetupError("seed", say("give either a seed, or both hands and stock"))
        return CardGame(self, flow.start(settings, dealt, rest, piao))

    def score(
        self,
        cards: SomeCards,
        *,
        melds: Iterable[SomeCards] = (),
        aside: SomeCards = (),
        seat: int = 1,
        source: Source = "flip",
        shown_by: int | None = None,
        bao: bool = False,
        piao: Iterable[int] = (),
        card: str | None = None,
        last: bool = False,
        declared: Iterable[int] = (),
    ) -> Score:
        """Judges concealed `cards`, the winning one included. By default, seat 1 wins on its own flip.

        The winning `card` is by default the last of `cards`. `last` says that it left the stock empty, and `declared`
        names the losers who had declared 报.
        """
        laid = tuple(map(as_cards, melds))
        if shown_by is None:
            shown_by = {"first-discard": DEALER, "discard": (seat - 1) % self.players}.get(source, seat)
        hand = Hand(seat, as_cards(cards), laid, as_cards(aside), source, shown_by, bao, frozenset(piao))
        hand = hand._replace(card=card or "", last=last, declarers=frozenset(declared))
        wellformed.check_hand(self._settings, hand)
        if source in DISCARDS and shown_by == seat:
            raise SetupError("from", say("nobody wins on their own discard"))
        return winning.score(self._settings, hand)

    def waits(
        self,
        cards: SomeCards,
        *,
        melds: Iterable[SomeCards] = (),
        aside: SomeCards = (),
        seat: int = 1,
        source: Source = "flip",
        shown_by: int | None = None,
        bao: bool = False,
        last: bool = False,
    ) -> Cards:
        """The cards with which `score` would call concealed `cards`, one short, a win. In order of value."""
        deck, cards, laid, aside = self._settings.deck, as_cards(cards), tuple(map(as_cards, melds)), as_cards(aside)
        wellformed.check_waiting(self._settings, seat, cards, laid)
        held = sum(laid, cards)
        score = partial(self.score, melds=laid, aside=aside, seat=seat, source=source, shown_by=shown_by, bao=bao)
        left = (card for card in deck.sorted(deck.ordinary) if held.count(card) < deck.copies[card])
        return tuple(card for card in left if score((*cards, card), last=last).win)

    def next_dealer(self, winner: int | None, *, cutter: int | None = None, card: str | None = None) -> int | None:
        """Who deals next, in the last hand's seats. Where the deck is cut, None means that `cutter` may not cut."""
        settings = self._settings
        if settings.next_dealer is None:
            raise SetupError("dealer", say("{name} leaves the choice of the dealer to the table", name=self.name))
        wellformed.check_seats(settings, "winner", [] if winner is None else [winner])
        if settings.next_dealer == "winner":
            return dealer.after_win(settings, winner)
        if cutter is None or card is None:
            raise SetupError("cutter" if cutter is None else "card", say("is missing, and this game has a cut"))
        wellformed.check_seats(settings, "cutter", [cutter])
        if card not in settings.deck.value:
            raise SetupError("card", say("{card!r:.40} is not a card of this deck that has a value", card=card))
        return dealer.after_cut(settings, winner, cutter, card)

    def _sizes(self, values: Values) -> list[int]:
        return sorted({*values["table_sizes"], *values.get("smaller_tables", ())})

    def _usual_size(self, sizes: list[int]) -> int:
        return sizes[-1]

    def _facts(self) -> dict[str, Any]:
        full_table = map(self._settings.dealt_to, range(self._table_sizes[-1]))
        return {
            "deck_size": len(self.deck),
            "full_stock": len(self.deck) - sum(full_table),
            "groups": self._settings.groups(0),
            "small_hand_groups": (self._settings.small_hand_cards + 1) // 2,
        }


class CardGame(Game):
    """A position in a card game. It shows every card: a fair player looks only at its own seat's."""

    __slots__ = ()
    rules: CardRules
    _state: State

    def __init__(self, rules: CardRules, state: State) -> None:
        self.rules = rules
        self._state = state

    def __repr__(self) -> str:
        return f"<CardGame {self._state.phase}: asking {list(self.legal)}, stock {len(self.stock)}>"

    @property
    def result(self) -> CardResult | None:
        return self._state.result

    @property
    def winners(self) -> Mapping[int, Score]:
        """The score of each seat that has won, in the order that settles ties. Only `winners: all` allows several."""
        return dict(self._state.winners)

    @property
    def hands(self) -> tuple[Cards, ...]:
        """Each seat's concealed cards."""
        return self._state.hands

    @property
    def melds(self) -> tuple[tuple[Cards, ...], ...]:
        return self._state.melds

    @property
    def aside(self) -> tuple[Cards, ...]:
        return self._state.aside

    @property
    def stock(self) -> Cards:
        """From the top."""
        return self._state.stock

    @property
    def dead(self) -> Cards:
        """The cards that nobody claimed, in the order shown."""
        return self._state.dead

    @property
    def declared(self) -> frozenset[int]:
        """The seats that have declared 报."""
        return self._state.declared

    @property
    def offer(self) -> str | None:
        """The card that may be claimed now."""
        return self._state.card if self._state.phase == "window" else None

    @property
    def offered_by(self) -> int | None:
        """The seat that discarded or flipped that card."""
        return self._state.seat if self._state.phase == "window" else None

    @property
    def piao(self) -> frozenset[int]:
        """The seats that chose 漂."""
        return self._state.piao

    def waits(self, seat: int) -> Cards:
        """The cards on which a seat would win, if the previous seat flipped one. Empty unless it is one card short."""
        settings = self.rules._settings
        wellformed.check_seats(settings, "seat", [seat])
        waiting = self._state.hand(seat)._replace(cards=self.hands[seat])
        return settings.deck.sorted(hand.winning_card for hand in winning_hands(settings, waiting))

    def _why_not(self, seat: int, verb: str, args: tuple[str, ...]) -> str:
        return refusal(self.rules._settings, self._state, seat, verb, args)

    def _silence(self) -> str:
        return "claim/priority" if self.offer else "turn/owner"

    def _play(self, chosen: dict[int, Action]) -> Self:
        return type(self)(self.rules, flow.play(self.rules._settings, self._state, chosen))

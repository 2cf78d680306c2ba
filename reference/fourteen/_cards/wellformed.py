"""Checks that a deal or a hand from outside is made of the right cards, in the right numbers."""

from collections import Counter
from collections.abc import Iterable, Mapping

from fourteen._cards.deck import Card, Cards
from fourteen._cards.groups import SOURCES, Hand, of_a_kind, pair_fault
from fourteen._cards.settings import Settings
from fourteen._errors import SetupError, unknown
from fourteen_words import say


def as_cards(cards: str | Iterable[Card]) -> Cards:
    return tuple(cards.split() if isinstance(cards, str) else cards)


def check_seats(settings: Settings, field: str, seats: Iterable[int]) -> None:
    for seat in seats:
        if seat not in range(settings.players):
            raise SetupError(
                field, say("there is no seat {seat}; seats are 0 to {last}", seat=seat, last=settings.players - 1)
            )


def check_cards(settings: Settings, fields: Mapping[str, Cards]) -> None:
    """Every card is in the deck, and together they hold no more copies than it does."""
    seen: Counter[Card] = Counter()
    for field, cards in fields.items():
        seen.update(cards)
        for card in cards:
            if not (copies := settings.deck.copies[card]):
                raise SetupError(field, say("{card!r:.40} is not a card of this deck", card=card))
            if seen[card] > copies:
                raise SetupError(
                    field,
                    say(
                        "there are {seen} copies of {card} in all, and the deck has {copies}",
                        seen=seen[card],
                        card=card,
                        copies=copies,
                    ),
                )


def check_deal(settings: Settings, hands: tuple[Cards, ...], stock: Cards) -> None:
    sizes = [len(hand) for hand in hands]
    if sizes != list(settings.hand_sizes):
        raise SetupError(
            "hands",
            say(
                "expected hands of {hand_sizes} cards, found {sizes}", hand_sizes=list(settings.hand_sizes), sizes=sizes
            ),
        )
    check_cards(settings, {"hands": sum(hands, ()), "stock": stock})


def check_waiting(settings: Settings, seat: int, cards: Cards, melds: tuple[Cards, ...]) -> None:
    check_seats(settings, "seat", [seat])
    check_cards(settings, {"cards": cards, "melds": sum(melds, ())})
    expected = 2 * (settings.groups(seat) - len(melds)) - 1
    if expected > 0 and len(cards) != expected:
        raise SetupError(
            "cards",
            say(
                "seat {seat} with {count} melds waits with {expected}, found {other}",
                seat=seat,
                count=len(melds),
                expected=expected,
                other=len(cards),
            ),
        )


def check_hand(settings: Settings, hand: Hand) -> None:
    check_seats(settings, "seat", [hand.seat])
    check_seats(settings, "from", [hand.shown_by])
    check_seats(settings, "piao", hand.piao)
    check_seats(settings, "declared", hand.declarers)
    if hand.source not in SOURCES:
        raise SetupError("source", unknown(say("source"), hand.source, SOURCES))
    in_groups = {"cards": hand.cards, "melds": sum(hand.melds, ())}
    check_cards(settings, {**in_groups, "aside": hand.aside})
    for field, cards in in_groups.items():
        if special := settings.deck.special.intersection(cards):
            raise SetupError(field, say("{special} is a special card, and belongs in aside", special=min(special)))
    if hand.card and hand.card not in hand.held:
        raise SetupError("card", say("{card!r:.40} is not in the hand or its melds", card=hand.card))
    if ordinary := set(hand.aside) - settings.deck.special:
        raise SetupError("aside", say("{ordinary} is not a special card", ordinary=min(ordinary)))
    for meld in hand.melds:
        is_pair = len(meld) == 2 and not pair_fault(settings, *meld)
        if not is_pair and not (len(meld) in (3, 4) and of_a_kind(settings, meld)):
            raise SetupError(
                "melds", say("[{meld}] is neither a pair nor three or four of a kind", meld=" ".join(meld))
            )
    expected = 2 * (settings.groups(hand.seat) - len(hand.melds))
    if expected <= 0:
        raise SetupError(
            "melds", say("seat {seat} can lay at most {other}", seat=hand.seat, other=settings.groups(hand.seat) - 1)
        )
    if len(hand.cards) != expected:
        found = len(hand.cards)
        raise SetupError(
            "cards",
            say(
                "seat {seat} with {count} melds needs {expected}, found {found}",
                seat=hand.seat,
                count=len(hand.melds),
                expected=expected,
                found=found,
            ),
        )

"""Upper bounds on what one hand can score and pay, and the largest payment that the kit asks about."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import prod
from typing import Any, NamedTuple

from fourteen import CardRules
from fourteen.engine import SOURCES, CardSettings, Rules, settings_of
from fourteen_kit.core.messages import Message, outcome

MOST_EXACT = 2**53  # beyond it, JavaScript and many JSON readers round whole numbers


class _Outline(NamedTuple):
    """As much of a hand as keeps apart the patterns that exclude each other."""

    source: str
    declared: bool
    colour: str | None  # that of every card
    threes: int
    fours: int


def overpays(reply: Message) -> bool:
    return any(abs(amount) > MOST_EXACT for amount in outcome(reply).get("payments", ()))


def may_overpay(rules: Rules) -> bool:
    return isinstance(rules, CardRules) and most_paid(settings_of(rules)) > MOST_EXACT


def most_paid(settings: CardSettings) -> int:
    """No seat gains or loses more in one hand, unless the figure is far beyond MOST_EXACT."""
    fan = most_fan(settings) + (settings.declared_loser_fan if settings.bao else 0)
    capped = settings.capped(fan)
    owed = settings.share.at(min(capped, 64) if settings.share.times > 1 else capped) + settings.over_cap * (
        fan - capped
    )
    if settings.share_base == "points":
        owed *= _most_points(settings)
    owed *= (settings.piao_times or 1) ** (2 if settings.piao == "each" else 1)
    if settings.share_cap is not None:
        owed = settings.share_cap if settings.limiting else min(owed, settings.share_cap)
    # A discarder may pay each of several winners for each loser.
    winners = settings.players // 2 if settings.winners == "all" else 1
    return owed * winners * (settings.players - winners)


@lru_cache(maxsize=256)
def most_fan(settings: CardSettings) -> int:
    """No hand has more, before any cap."""
    worths = {rule: pattern["fan"] for rule, pattern in settings.patterns.items() if pattern.get("fan")}
    return max(sum(fan * _times(settings, rule, hand) for rule, fan in worths.items()) for hand in _outlines(settings))


def _outlines(settings: CardSettings) -> Iterator[_Outline]:
    """Each has as many sets as it can, or none, since a set takes nothing from a pattern that allows one."""
    deck, melds = settings.deck, _groups(settings) - 1
    for colour in (None, "red", "black"):
        alike = max(
            (
                sum(deck.copies[each] for each in deck.alike[card] if colour in (None, deck.colour[each]))
                for card in deck.ordinary
            ),
            default=0,
        )
        sets = [(melds - fours, fours) for fours in range(melds + 1 if alike > 3 else 1)] if alike > 2 else []
        for source, declared, (threes, fours) in product(SOURCES, (False, True), [(0, 0), *sets]):
            if not (declared and source == "deal"):  # a win on the deal comes before any 报
                yield _Outline(source, declared, colour, threes, fours)


def _times(settings: CardSettings, rule: str, hand: _Outline) -> int:
    return prod(_count(settings, name, asked, hand) for name, asked in settings.patterns[rule]["when"].items())


def _count(settings: CardSettings, predicate: str, asked: Any, hand: _Outline) -> int:
    groups, deck = _groups(settings), settings.deck
    match predicate:
        case "meets":
            return _times(settings, asked, hand)
        case "source" | "declared":
            return int(getattr(hand, predicate) == asked)
        case "all-one-colour":
            return int(hand.colour == asked)
        case "like-pairs" if asked:
            return int(not hand.threes + hand.fours)
        case "kinds-held":
            return int((2 * groups + hand.threes + 2 * hand.fours) // asked)
        case "melds-of":
            size = asked["size"] if isinstance(asked, dict) else asked
            return {2: groups - 1, 3: hand.threes, 4: hand.fours}[size]
        case "fourth-held" if asked:
            return hand.threes
        case "laid-aside" if asked:
            return sum(deck.copies[card] for card in deck.special)
    return 1


def _groups(settings: CardSettings) -> int:
    return max(map(settings.groups, range(settings.players)))


def _most_points(settings: CardSettings) -> int:
    deck, groups = settings.deck, _groups(settings)
    points = deck.points or {}
    held = sorted((points.get(card, 0) for card in deck.cards if card not in deck.special), reverse=True)
    aside = sum(points.get(card, 0) for card in deck.cards if card in deck.special)
    return sum(held[: 4 * groups - 2]) + settings.set_floor * (groups - 1) + aside

"""The closed vocabulary of scoring patterns. Each predicate counts how often it holds of a hand."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from fourteen._cards.groups import DISCARDS, Hand, of_a_kind
from fourteen._cards.points import count_points
from fourteen._cards.settings import Settings


def times_met(settings: Settings, hand: Hand, rule: str) -> int:
    """How many times the hand meets a pattern: the product of the counts of its predicates."""
    times = 1
    for predicate, parameter in settings.patterns[rule]["when"].items():
        times *= _PREDICATES[predicate](settings, hand, parameter)
    return times


def first_met(settings: Settings, hand: Hand, rules: Iterable[str]) -> str | None:
    for rule in rules:
        if times_met(settings, hand, rule):
            return rule
    return None


def _kinds_held(settings: Settings, hand: Hand, sizes: list[int]) -> int:
    held = Counter(settings.deck.kind[card] for card in hand.held)
    return sum(count in sizes for count in held.values())


def _all_of(settings: Settings, cards: Iterable[str], kinds: list[str] | None) -> bool:
    return kinds is None or all(settings.deck.kind[card] in kinds for card in cards)


def _melds_of(settings: Settings, hand: Hand, wanted: Any) -> int:
    size, kinds = (wanted["size"], wanted.get("kinds")) if isinstance(wanted, dict) else (wanted, None)
    return sum(len(meld) == size and _all_of(settings, meld, kinds) for meld in hand.melds)


def _fourth_held(settings: Settings, hand: Hand, wanted: Any) -> int:
    """The laid threes whose fourth card is concealed, or in an eaten pair."""
    kinds = wanted["kinds"] if isinstance(wanted, dict) else None
    loose = sum((meld for meld in hand.melds if len(meld) == 2), hand.cards)
    threes = [meld for meld in hand.melds if len(meld) == 3 and _all_of(settings, meld, kinds)]
    count = sum(any(card in loose for card in settings.deck.alike[three[0]]) for three in threes)
    return count if wanted else not count


def _has_like_pairs(settings: Settings, hand: Hand) -> bool:
    kinds = [] if hand.melds else sorted(map(settings.deck.kind.__getitem__, hand.cards))
    return bool(kinds) and kinds[::2] == kinds[1::2]


def _has_lone_pair(settings: Settings, hand: Hand) -> bool:
    return len(hand.cards) == 2 and of_a_kind(settings, hand.cards) and all(len(meld) > 2 for meld in hand.melds)


def _colour_points(settings: Settings, hand: Hand, wanted: dict[str, Any]) -> bool:
    deck = settings.deck
    points = sum(deck.face_points[card] for card in hand.held if deck.colour[card] == wanted["colour"])
    return bool(points == wanted["exactly"] if "exactly" in wanted else points >= wanted["at-least"])


def _has_odd_colour(settings: Settings, hand: Hand) -> bool:
    """The winning card is the only one of its colour."""
    colour = settings.deck.colour
    return hand.source != "deal" and [colour[card] for card in hand.held].count(colour[hand.winning_card]) == 1


def _is_own_card(hand: Hand) -> bool:
    return hand.source not in ("deal", *DISCARDS) and hand.shown_by == hand.seat


def _has_exact_points(settings: Settings, hand: Hand) -> bool:
    return settings.deck.points is not None and count_points(settings, hand) == settings.minimum(hand.seat)


_PREDICATES: dict[str, Callable[[Settings, Hand, Any], int]] = {
    "source": lambda _, hand, source: hand.source == source,
    "own-card": lambda _, hand, wanted: _is_own_card(hand) == wanted,
    "last-card": lambda _, hand, wanted: (hand.last and hand.source != "deal") == wanted,
    "declared": lambda _, hand, wanted: hand.declared == wanted,
    "small-hand": lambda settings, hand, wanted: (hand.seat == settings.small_hand_seat) == wanted,
    "exact-points": lambda settings, hand, wanted: _has_exact_points(settings, hand) == wanted,
    "colour-points": _colour_points,
    "all-one-colour": lambda settings, hand, colour: all(settings.deck.colour[card] == colour for card in hand.held),
    "odd-colour": lambda settings, hand, wanted: _has_odd_colour(settings, hand) == wanted,
    "only-kinds": lambda settings, hand, kinds: _all_of(settings, hand.held, kinds),
    "kinds-held": lambda settings, hand, size: _kinds_held(settings, hand, [size]),
    "sets-held": lambda settings, hand, sets: _kinds_held(settings, hand, sets["sizes"]) >= sets["at-least"],
    "like-pairs": lambda settings, hand, wanted: _has_like_pairs(settings, hand) == wanted,
    "lone-pair": lambda settings, hand, wanted: _has_lone_pair(settings, hand) == wanted,
    "melds-of": _melds_of,
    "fourth-held": _fourth_held,
    "laid-aside": lambda _, hand, wanted: len(hand.aside) if wanted else not hand.aside,
    "meets": times_met,
}

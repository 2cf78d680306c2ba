"""The most points that a complete hand can hold, by branch and bound over its groups."""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations_with_replacement

from fourteen.engine import Card, Cards, CardSettings, partners

MOST_STEPS = 200_000


def most_points(
    settings: CardSettings, groups: int, enough: int, points: Mapping[Card, int] | None = None
) -> int | None:
    """It stops at `enough`. -1 if no hand is complete, and None if the deck has no points or too many hands to try.

    Given `points`, it counts just those, in hands of just those cards.
    """
    deck, aside, floor = settings.deck, 0, 0
    if points is None:
        if (points := deck.points) is None:
            return None
        aside = sum(points[card] * deck.copies[card] for card in deck.special) if settings.aside_points else 0
        floor = settings.set_floor
    worths = {
        group: max(sum(points[card] for card in group), floor if len(group) > 2 else 0)
        for group in _groups(settings)
        if all(card in points for card in group)
    }
    ranked = sorted(worths, key=worths.__getitem__, reverse=True)
    left = Counter(settings.deck.copies)
    best, steps = -1, 0

    def fill(start: int, missing: int, total: int, *, paired: bool) -> None:
        nonlocal best, steps
        if not missing:
            best = max(best, total)
            return
        for index in range(start, len(ranked)):
            group, steps = ranked[index], steps + 1
            if total + missing * worths[group] <= best or best >= enough or steps > MOST_STEPS:
                return
            if paired or missing > 1 or len(group) == 2:  # one group stays concealed, and so is a pair
                left.subtract(group)
                if all(left[card] >= 0 for card in group):
                    fill(index, missing - 1, total + worths[group], paired=paired or len(group) == 2)
                left.update(group)

    fill(0, groups, aside, paired=False)
    return None if steps > MOST_STEPS else best


def _groups(settings: CardSettings) -> list[Cards]:
    deck = settings.deck
    pairs: list[Cards] = [(a, b) for a in deck.ordinary for b in partners(settings, a) if a <= b]
    pairs += [pair for pair in _completing_pairs(settings) if pair not in pairs]
    sizes = []
    if settings.tou_three or "peng" in settings.claim_order:
        sizes.append(3)
    if settings.gang != "none":
        sizes.append(4)
    kinds = dict.fromkeys(tuple(sorted(set(deck.alike[card]) - deck.special)) for card in deck.ordinary)
    sets = [group for kind in kinds for size in sizes for group in combinations_with_replacement(kind, size)]
    return [group for group in (*pairs, *sets) if all(group.count(card) <= deck.copies[card] for card in group)]


def _completing_pairs(settings: CardSettings) -> list[Cards]:
    """Two cards that a pattern may let stand for a pair. They are counted in any hand, so the result is a bound."""
    deck, whens = settings.deck, [settings.patterns[rule]["when"] for rule in settings.completing]
    must_be_alike = all(when.get("like-pairs") or when.get("lone-pair") for when in whens)
    pairs = combinations_with_replacement(sorted(deck.ordinary), 2) if whens else ()
    return [(a, b) for a, b in pairs if not must_be_alike or deck.kind[a] == deck.kind[b]]

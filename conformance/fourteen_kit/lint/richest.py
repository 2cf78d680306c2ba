"""The most points that a complete hand can hold, by branch and bound over its groups."""

from collections import Counter
from itertools import combinations_with_replacement

from fourteen.engine import Cards, CardSettings, partners

MOST_STEPS = 200_000


def most_points(settings: CardSettings, groups: int, enough: int) -> int | None:
    """It stops at `enough`. None if the deck has no points, no complete hand, or too many hands to try."""
    points = settings.deck.points
    if points is None or not enough:
        return None
    aside = (
        sum(points[card] * settings.deck.copies[card] for card in settings.deck.special) if settings.aside_points else 0
    )
    worths = {
        group: max(sum(points[card] for card in group), settings.set_floor if len(group) > 2 else 0)
        for group in _groups(settings)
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
    return None if steps > MOST_STEPS or best < 0 else best


def _groups(settings: CardSettings) -> list[Cards]:
    deck = settings.deck
    pairs = [(a, b) for a in deck.ordinary for b in partners(settings, a) if a <= b]
    sizes = []
    if settings.tou_three or "peng" in settings.claim_order:
        sizes.append(3)
    if settings.gang != "none":
        sizes.append(4)
    kinds = dict.fromkeys(tuple(sorted(set(deck.alike[card]) - deck.special)) for card in deck.ordinary)
    sets = [group for kind in kinds for size in sizes for group in combinations_with_replacement(kind, size)]
    return [group for group in (*pairs, *sets) if all(group.count(card) <= deck.copies[card] for card in group)]

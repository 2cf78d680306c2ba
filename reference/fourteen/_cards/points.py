"""The points of a hand."""

from collections.abc import Iterator

from fourteen._cards.groups import Hand
from fourteen._cards.score import Line
from fourteen._cards.settings import Settings


def count_points(settings: Settings, hand: Hand) -> int:
    return sum(line.amount for line in point_lines(settings, hand))


def point_lines(settings: Settings, hand: Hand) -> Iterator[Line]:
    points = settings.deck.points
    if points is None:
        return
    yield Line(settings.points_rule, "points", sum(points[card] for card in hand.held))
    for meld in hand.melds:
        if len(meld) > 2 and (shortfall := settings.set_floor - sum(points[card] for card in meld)) > 0:
            yield Line("points/set-floor", "points", shortfall)
    if settings.aside_points and hand.aside:
        yield Line("points/aside", "points", sum(points[card] for card in hand.aside))

"""Whether a hand wins, its points and its 番, and whether a waiting hand is ready."""

from collections.abc import Iterator

from fourteen._cards.groups import DISCARDS, Hand, completion_fault, paired_off, waits
from fourteen._cards.patterns import patterns_met
from fourteen._cards.payments import net_payments, payment_lines
from fourteen._cards.score import Line, Score
from fourteen._cards.settings import DEALER, Settings
from fourteen._moves import Verdict


def judge_win(settings: Settings, hand: Hand) -> Verdict:
    """A winning hand is complete, comes from a source that may win, and has its points or is excused them."""
    if fault := completion_fault(settings, hand.cards):
        return False, fault
    allowed, rule = _judge_source(settings, hand)
    if not allowed or settings.min_points is None:
        return allowed, rule
    points = count_points(settings, hand)
    if points > settings.minimum(hand.seat):
        return True, rule
    if points == settings.minimum(hand.seat):
        return True, "points/inclusive"
    for pattern, times in patterns_met(settings, hand, points).items():
        if times and settings.patterns[pattern].get("waives_points"):
            return True, pattern
    return False, "points/dealer-minimum" if hand.seat == DEALER else "points/minimum"


def _judge_source(settings: Settings, hand: Hand) -> Verdict:
    if hand.source in DISCARDS:
        return settings.hu_on_discard, "win/on-discard"
    if hand.source == "draw":
        return settings.hu_on_draw, "win/on-draw"
    if hand.source == "deal":
        return True, "opening/hu-after-steal" if hand.aside or hand.melds else "opening/hu"
    return True, "win/on-flip"


def judge_ready(settings: Settings, waiting: Hand) -> Verdict:
    """A hand is ready if it would win on the flip of some card of which the player lacks a copy."""
    rule = "bao/ready"
    for card in waits(settings, waiting.cards):
        if judge_win(settings, waiting._replace(cards=(*waiting.cards, card), source="flip"))[0]:
            if waiting.held.count(card) < settings.deck.copies[card]:
                return True, "bao/ready"
            rule = "bao/live-wait"
    return False, rule


def score(settings: Settings, hand: Hand) -> Score:
    win, rule = judge_win(settings, hand)
    if completion_fault(settings, hand.cards):
        return Score(win, rule)
    groups = (*hand.melds, *paired_off(settings, hand.cards))
    point_lines = tuple(_point_lines(settings, hand))
    points = None if settings.deck.points is None else sum(line.amount for line in point_lines)
    if not win:
        return Score(win, rule, groups, points, lines=point_lines)
    fan_lines = _fan_lines(settings, hand, points)
    fan = sum(line.amount for line in fan_lines)
    stake_lines = payment_lines(settings, hand, fan)
    payments = net_payments(settings, hand.seat, stake_lines)
    return Score(win, rule, groups, points, fan, payments, (*point_lines, *fan_lines, *stake_lines))


def count_points(settings: Settings, hand: Hand) -> int:
    return sum(line.amount for line in _point_lines(settings, hand))


def _point_lines(settings: Settings, hand: Hand) -> Iterator[Line]:
    points = settings.deck.points
    if points is None:
        return
    yield Line(settings.points_rule, "points", sum(points[card] for card in hand.held))
    for meld in hand.melds:
        if len(meld) > 2 and (shortfall := settings.set_floor - sum(points[card] for card in meld)) > 0:
            yield Line("points/set-floor", "points", shortfall)
    if settings.aside_points and hand.aside:
        yield Line("points/aside", "points", sum(points[card] for card in hand.aside))


def _fan_lines(settings: Settings, hand: Hand, points: int | None) -> list[Line]:
    lines = [
        Line(rule, "fan", fan)
        for rule, times in patterns_met(settings, hand, points).items()
        if (fan := times * settings.patterns[rule].get("fan", 0))
    ]
    total = sum(line.amount for line in lines)
    if settings.fan_cap is not None and total > settings.fan_cap:
        lines.append(Line("fan/cap", "fan", settings.fan_cap - total))
    return lines

"""Whether a hand wins, its points and its 番, and whether a waiting hand is ready."""

from collections.abc import Iterator

from fourteen._cards.groups import DISCARDS, Hand, balance, completion_fault, paired_off
from fourteen._cards.patterns import patterns_met
from fourteen._cards.payments import payment_lines
from fourteen._cards.score import Line, Score
from fourteen._cards.table import DEALER, Table
from fourteen._moves import Verdict


def judge_win(table: Table, hand: Hand) -> Verdict:
    """A winning hand is complete, comes from a source that may win, and has its points or is excused them."""
    if fault := completion_fault(table, hand.cards):
        return False, fault
    allowed, rule = _judge_source(table, hand)
    if not allowed or not table.has_minimum:
        return allowed, rule
    points = sum(line.amount for line in _point_lines(table, hand))
    if points > table.minimum(hand.seat):
        return True, rule
    if points == table.minimum(hand.seat):
        return True, "points/inclusive"
    for pattern, times in patterns_met(table, hand, points).items():
        if times and table.patterns[pattern].get("waives_points"):
            return True, pattern
    return False, "points/dealer-minimum" if hand.seat == DEALER else "points/minimum"


def _judge_source(table: Table, hand: Hand) -> Verdict:
    if hand.source in DISCARDS:
        return table.hu_on_discard, "win/on-discard"
    if hand.source == "draw":
        return table.hu_on_draw, "win/on-draw"
    if hand.source == "deal":
        return True, "opening/hu-after-steal" if hand.aside or hand.melds else "opening/hu"
    return True, "win/on-flip"


def judge_ready(table: Table, waiting: Hand) -> Verdict:
    """A hand is ready if it would win on the flip of some card of which the player lacks a copy."""
    rule = "bao/ready"
    for card in table.deck.cancelling.get(balance(table, waiting.cards), ()):
        if judge_win(table, waiting._replace(cards=(*waiting.cards, card), source="flip"))[0]:
            if waiting.held.count(card) < table.deck.copies[card]:
                return True, "bao/ready"
            rule = "bao/live-wait"
    return False, rule


def score(table: Table, hand: Hand) -> Score:
    win, rule = judge_win(table, hand)
    if completion_fault(table, hand.cards):
        return Score(win, rule)
    groups = (*hand.melds, *paired_off(table, hand.cards))
    point_lines = tuple(_point_lines(table, hand))
    points = None if table.deck.points is None else sum(line.amount for line in point_lines)
    if not win:
        return Score(win, rule, groups, points, lines=point_lines)
    fan_lines = _fan_lines(table, hand, points)
    fan = sum(line.amount for line in fan_lines)
    stake_lines = payment_lines(table, hand, fan)
    payments = [0] * table.players
    for line in stake_lines:
        payments[line.payer or 0] -= line.amount
        payments[hand.seat] += line.amount
    return Score(win, rule, groups, points, fan, tuple(payments), (*point_lines, *fan_lines, *stake_lines))


def _point_lines(table: Table, hand: Hand) -> Iterator[Line]:
    points = table.deck.points
    if points is None:
        return
    yield Line(table.points_rule, "points", sum(points[card] for card in hand.held))
    for meld in hand.melds:
        if len(meld) > 2 and (shortfall := table.set_floor - sum(points[card] for card in meld)) > 0:
            yield Line("points/set-floor", "points", shortfall)
    if table.aside_points and hand.aside:
        yield Line("points/aside", "points", sum(points[card] for card in hand.aside))


def _fan_lines(table: Table, hand: Hand, points: int | None) -> list[Line]:
    lines = [
        Line(rule, "fan", fan)
        for rule, times in patterns_met(table, hand, points).items()
        if (fan := times * table.patterns[rule].get("fan", 0))
    ]
    total = sum(line.amount for line in lines)
    if table.fan_cap is not None and total > table.fan_cap:
        lines.append(Line("fan/cap", "fan", table.fan_cap - total))
    return lines

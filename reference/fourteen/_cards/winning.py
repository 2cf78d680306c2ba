"""Whether a hand wins, and what it scores."""

from fourteen._cards.groups import DISCARDS, Hand, completion_fault, paired_off
from fourteen._cards.patterns import first_met, times_met
from fourteen._cards.payments import net_payments, payment_lines
from fourteen._cards.points import count_points, point_lines
from fourteen._cards.score import Line, Score
from fourteen._cards.settings import DEALER, Settings
from fourteen._moves import Verdict


def judge_win(settings: Settings, hand: Hand) -> Verdict:
    """A winning hand is complete, comes from a source that may win, is not forbidden, and has its points and 番."""
    if (fault := completion_fault(settings, hand.cards)) and not _is_completed_by_pattern(settings, hand):
        return False, fault
    hand = as_judged(settings, hand)
    allowed, rule = _judge_source(settings, hand)
    if not allowed:
        return False, rule
    if pattern := first_met(settings, hand, settings.forbidding):
        return False, pattern
    if settings.min_points is not None:
        allowed, rule = _judge_points(settings, hand, rule)
    if allowed and settings.min_fan and sum(line.amount for line in _pattern_lines(settings, hand)) < settings.min_fan:
        return False, "fan/minimum"
    return allowed, rule


def is_complete(settings: Settings, hand: Hand) -> bool:
    return not completion_fault(settings, hand.cards) or _is_completed_by_pattern(settings, hand)


def _is_completed_by_pattern(settings: Settings, hand: Hand) -> bool:
    return bool(settings.completing and first_met(settings, as_judged(settings, hand), settings.completing))


def as_judged(settings: Settings, hand: Hand) -> Hand:
    """At some tables, a dealer who has laid anything no longer wins on the deal, but on a draw."""
    if settings.hu_after_steal == "draw" and hand.source == "deal" and (hand.aside or hand.melds):
        return hand._replace(source="draw")
    return hand


def _judge_source(settings: Settings, hand: Hand) -> Verdict:
    if hand.source in DISCARDS:
        return settings.hu_on_discard, "win/on-discard"
    if hand.source == "draw":
        return settings.hu_on_draw, "win/on-draw"
    if hand.source == "deal":
        return True, "opening/hu-after-steal" if hand.aside or hand.melds else "opening/hu"
    return True, "win/on-flip"


def _judge_points(settings: Settings, hand: Hand, rule: str) -> Verdict:
    points = count_points(settings, hand)
    if points > settings.minimum(hand.seat):
        return True, rule
    if points == settings.minimum(hand.seat):
        return True, "points/inclusive"
    if pattern := waiver(settings, hand):
        return True, pattern
    return False, "points/dealer-minimum" if hand.seat == DEALER else "points/minimum"


def waiver(settings: Settings, hand: Hand) -> str | None:
    """The pattern by which the hand needs no points, if any."""
    return first_met(settings, hand, settings.waiving)


def score(settings: Settings, hand: Hand) -> Score:
    hand = as_judged(settings, hand)
    win, rule = judge_win(settings, hand)
    if not is_complete(settings, hand):
        return Score(win, rule)
    groups = (*hand.melds, *paired_off(settings, hand.cards))
    lines = list(point_lines(settings, hand))
    points = None if settings.deck.points is None else sum(line.amount for line in lines)
    if not win:
        return Score(win, rule, groups, points, lines=tuple(lines))
    fan_lines = _pattern_lines(settings, hand)
    fan = sum(line.amount for line in fan_lines)
    if settings.capped(fan) < fan:
        fan_lines.append(Line("fan/cap", "fan", settings.capped(fan) - fan))
    stake_lines = payment_lines(settings, hand, fan)
    payments = net_payments(settings, hand.seat, stake_lines)
    return Score(win, rule, groups, points, settings.capped(fan), payments, (*lines, *fan_lines, *stake_lines))


def _pattern_lines(settings: Settings, hand: Hand) -> list[Line]:
    return [
        Line(rule, "fan", fan)
        for rule, pattern in settings.patterns.items()
        if pattern.get("fan") and (fan := pattern["fan"] * times_met(settings, hand, rule))
    ]

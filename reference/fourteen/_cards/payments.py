"""Who pays the winner what."""

from collections.abc import Iterator

from fourteen._cards.groups import DISCARDS, Hand
from fourteen._cards.patterns import first_met
from fourteen._cards.points import count_points
from fourteen._cards.score import Line
from fourteen._cards.settings import Settings


def payment_lines(settings: Settings, hand: Hand, fan: int) -> list[Line]:
    """What each loser owes for this many 番, before any cap. A discarder may take over those debts, or cancel them."""
    lines = []
    for loser in range(settings.players):
        if loser == hand.seat or loser in hand.winners:
            continue
        amounts, owed = [], 0
        for rule, total in _running_debt(settings, hand, fan, loser):
            amounts.append((rule, loser, total - owed))
            owed = total
        if hand.source in DISCARDS and loser != hand.shown_by and settings.discarder_pays != "share":
            amounts.append(("pay/discarder", loser, -owed))
            if settings.discarder_pays == "all":
                amounts.append(("pay/discarder", hand.shown_by, owed))
        lines += [Line(rule, "stakes", amount, payer) for rule, payer, amount in amounts if amount]
    return lines


def _running_debt(settings: Settings, hand: Hand, fan: int, loser: int) -> Iterator[tuple[str, int]]:
    """Each rule in the order that they apply, with what this loser owes after it."""
    yield "pay/losers", settings.share.base
    yield "pay/scale", (owed := settings.share.at(settings.capped(fan)))
    if loser in hand.declarers:
        fan += settings.declared_loser_fan
        yield "pay/declared-loser", (owed := settings.share.at(settings.capped(fan)))
    if settings.over_cap:
        yield "pay/over-cap", (owed := owed + settings.over_cap * (fan - settings.capped(fan)))
    if settings.share_base == "points":
        yield "pay/points", (owed := owed * count_points(settings, hand))
    if settings.piao_times:
        for rule in _piao_rules(settings, hand, loser):
            yield rule, (owed := owed * settings.piao_times)
    if settings.share_cap is not None:
        yield "pay/cap", min(owed, settings.share_cap)
        if pattern := first_met(settings, hand, settings.limiting):
            yield pattern, settings.share_cap


def _piao_rules(settings: Settings, hand: Hand, loser: int) -> list[str]:
    """A rule for each time that 漂 multiplies what this loser owes."""
    by_winner, by_loser = hand.seat in hand.piao, loser in hand.piao
    if by_winner and by_loser and settings.piao == "each":
        return ["piao/doubles", "piao/both"]
    return ["piao/doubles"] if by_winner or by_loser else []


def net_payments(settings: Settings, winner: int, lines: list[Line]) -> tuple[int, ...]:
    """What each seat gains by these lines."""
    payments = [0] * settings.players
    for line in lines:
        assert line.payer is not None
        payments[line.payer] -= line.amount
        payments[winner] += line.amount
    return tuple(payments)

"""Who pays the winner what."""

from fourteen._cards.groups import DISCARDS, Hand
from fourteen._cards.score import Line
from fourteen._cards.settings import Settings


def payment_lines(settings: Settings, hand: Hand, fan: int) -> list[Line]:
    """Each loser owes a share, multiplied for 漂. A discarder may take over those debts, or cancel them."""
    base, times, plus = settings.share
    share = base * times**fan + plus * fan
    lines = []
    for loser in range(settings.players):
        if loser == hand.seat:
            continue
        amounts = [("pay/losers", loser, base), ("pay/scale", loser, share - base)]
        owed = share
        if settings.piao_times:
            for rule in _piao_rules(settings, hand, loser):
                amounts.append((rule, loser, owed * settings.piao_times - owed))
                owed *= settings.piao_times
        if hand.source in DISCARDS and loser != hand.shown_by and settings.discarder_pays != "share":
            amounts.append(("pay/discarder", loser, -owed))
            if settings.discarder_pays == "all":
                amounts.append(("pay/discarder", hand.shown_by, owed))
        lines += [Line(rule, "stakes", amount, payer) for rule, payer, amount in amounts if amount]
    return lines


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

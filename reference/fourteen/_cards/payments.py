"""Who pays the winner what."""

from fourteen._cards.groups import DISCARDS, Hand
from fourteen._cards.score import Line
from fourteen._cards.table import Table


def payment_lines(table: Table, hand: Hand, fan: int) -> list[Line]:
    """Each loser owes a share, multiplied for 漂. A discarder may take over those debts, or cancel them."""
    base = table.share["base"]
    share = base * table.share.get("times", 1) ** fan + table.share.get("plus", 0) * fan
    lines = []
    for loser in range(table.players):
        if loser == hand.seat:
            continue
        amounts = [("pay/losers", loser, base), ("pay/scale", loser, share - base)]
        owed = share
        choices = len(hand.piao & {hand.seat, loser}) if table.piao_times else 0
        for rule in ("piao/doubles", "piao/both")[: min(choices, 1) if table.piao_once else choices]:
            extra = owed * ((table.piao_times or 1) - 1)
            amounts.append((rule, loser, extra))
            owed += extra
        if hand.source in DISCARDS and loser != hand.shown_by and table.discarder_pays != "share":
            amounts.append(("pay/discarder", loser, -owed))
            if table.discarder_pays == "all":
                amounts.append(("pay/discarder", hand.shown_by, owed))
        lines += [Line(rule, "stakes", amount, payer) for rule, payer, amount in amounts if amount]
    return lines

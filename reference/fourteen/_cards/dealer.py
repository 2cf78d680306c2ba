"""Who deals the next hand."""

from fourteen._cards.deck import Card
from fourteen._cards.table import DEALER, Table


def after_win(winner: int | None) -> int:
    """The seat that deals, or shuffles for the cut. After a void hand, its dealer stands in for the winner."""
    return DEALER if winner is None else winner


def after_cut(table: Table, winner: int | None, cutter: int, card: Card) -> int | None:
    """The seat on which the count of the cut card ends, or None if that seat may not cut."""
    distance = (cutter - after_win(winner)) % table.players
    may_cut = {"next": distance == 1, "opposite": 2 * distance == table.players}
    if not any(may_cut[seat] for seat in table.cutters):
        return None
    return (cutter + table.deck.value[card] - table.cutter_counts_as) % table.players

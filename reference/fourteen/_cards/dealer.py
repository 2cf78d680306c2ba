"""Who deals the next hand."""

from fourteen._cards.deck import Card
from fourteen._cards.settings import DEALER, Settings


def after_win(winner: int | None) -> int:
    """The seat that deals, or shuffles for the cut. After a void hand, its dealer stands in for the winner."""
    return DEALER if winner is None else winner


def after_cut(settings: Settings, winner: int | None, cutter: int, card: Card) -> int | None:
    """The seat on which the count of the cut card ends, or None if that seat may not cut."""
    distance = (cutter - after_win(winner)) % settings.players
    may_cut = {"next": distance == 1, "opposite": 2 * distance == settings.players}
    if not any(may_cut[seat] for seat in settings.cutters):
        return None
    return (cutter + settings.deck.value[card] - settings.cutter_counts_as) % settings.players

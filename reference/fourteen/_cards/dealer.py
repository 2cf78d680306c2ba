"""Who deals the next hand."""

from fourteen._cards.deck import Card
from fourteen._cards.settings import DEALER, Settings


def stand_in(settings: Settings, winner: int | None) -> int:
    """After a void hand, its dealer or the next seat stands in for the winner."""
    if winner is not None:
        return winner
    return DEALER if settings.after_void == "dealer" else settings.after(DEALER)


def after_win(settings: Settings, winner: int | None) -> int:
    return settings.after(DEALER) if settings.dealer_succession == "rotate" else stand_in(settings, winner)


def after_cut(settings: Settings, winner: int | None, cutter: int, card: Card) -> int | None:
    """The seat on which the count of the cut card ends, or None if that seat may not cut."""
    shuffler = stand_in(settings, winner)
    distance = (cutter - shuffler) % settings.players
    may_cut = {"next": distance == 1, "opposite": 2 * distance == settings.players}
    if not any(may_cut[seat] for seat in settings.cutters):
        return None
    start = cutter if settings.dealer_count == "cutter" else shuffler
    return (start + settings.deck.value[card] - settings.cutter_counts_as) % settings.players

"""The opening: whose it is, and when it ends."""

from fourteen._cards import stock
from fourteen._cards.settings import DEALER, Settings
from fourteen._cards.state import State


def begin(settings: Settings, state: State) -> None:
    """The special cards that were dealt are stolen first, unless each seat waits for its opening."""
    if settings.opening == "steals-first":
        state.round = "steals"
    if settings.special_order == "seat-by-seat":
        for seat in range(settings.players):
            stock.steal_dealt(settings, state, seat)
    elif settings.special_order == "round-robin":
        stock.steal_one_each(settings, state)
    _reach(settings, state, DEALER)


def move_on(settings: Settings, state: State) -> None:
    """A round starts with the dealer, but a round of declarations ends there. Then the dealer has a turn."""
    following = settings.after(state.seat)
    last = DEALER if state.round == "declarations" else settings.players - 1
    if state.seat != last:
        _reach(settings, state, following)
    elif state.round == "steals":
        state.round, state.seat = "declarations", settings.after(DEALER)
        state.note("opening/order", state.seat, "declarations")
    else:
        state.phase, state.seat = "turn", DEALER
        state.note("opening/order", DEALER, "turn")


def _reach(settings: Settings, state: State, seat: int) -> None:
    state.seat = seat
    if settings.special_order == "at-opening":
        stock.steal_dealt(settings, state, seat)

"""The end of a hand: a win, or a void hand."""

from collections.abc import Sequence

from fourteen._cards.ready import winning_hands
from fourteen._cards.settings import Settings
from fourteen._cards.state import CardResult, State
from fourteen._cards.winning import as_judged, score
from fourteen._moves import put


def win(settings: Settings, state: State, seats: Sequence[int]) -> None:
    """Each winner is scored alone, and is paid by the seats that did not win."""
    hands = [as_judged(settings, state.hand(seat))._replace(winners=frozenset(seats)) for seat in seats]
    state.winners = tuple((hand.seat, score(settings, hand)) for hand in hands)
    for hand in hands:
        state.hands = put(state.hands, hand.seat, settings.deck.sorted(hand.cards))
        rule = f"source/{hand.source}" if hand.source in ("first-discard", "first-flip") else "source/kinds"
        state.note(rule, hand.seat, "source", hand.source)
        state.note("win/ends-hand", hand.seat, "win")
    payments = tuple(map(sum, zip(*(worth.payments for _, worth in state.winners), strict=True)))
    state.phase, state.result = "over", CardResult(seats[0], payments, state.winners[0][1])


def void(settings: Settings, state: State, seat: int) -> None:
    """A flip or a draw by this seat has found the stock empty."""
    state.phase = "over"
    state.note("stock/void", seat, "void")
    payments = _ready_payments(settings, state) if settings.void_payment == "ready" else [0] * settings.players
    state.result = CardResult(None, tuple(payments), None)


def _ready_payments(settings: Settings, state: State) -> list[int]:
    """查叫: each seat with no waits pays each seat that has some, as for the dearest of them."""
    seats = range(settings.players)
    wins = [[score(settings, hand) for hand in winning_hands(settings, state.hand(seat))] for seat in seats]
    payments = [0] * settings.players
    for waiter in seats:
        for payer in seats:
            if wins[waiter] and not wins[payer]:
                owed = max(-worth.payments[payer] for worth in wins[waiter])
                payments[payer] -= owed
                payments[waiter] += owed
                state.note("stock/void", payer, "pays", waiter, owed)
    return payments

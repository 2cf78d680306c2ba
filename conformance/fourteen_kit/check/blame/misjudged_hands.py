"""A mistake in judging a hand shows in games too, as a win or a 报 gone wrong. Asking about the hand alone tells."""

from collections.abc import Callable, Iterator
from itertools import islice

from fourteen import CardGame
from fourteen.engine import CardSettings, CardState, Hand, settings_of, unpaired, waits, without
from fourteen_kit.check.blame.cause import Cause
from fourteen_kit.check.blame.suspects import suspects
from fourteen_kit.check.blame.their_state import moments
from fourteen_kit.core.case import Case
from fourteen_kit.core.failure import Failure
from fourteen_kit.core.messages import SCORE_PARTS
from fourteen_kit.core.request import hand_request, unreachable

_FAILURES = 3  # of a cause, each of which must come from a hand
_HANDS = 40  # asked about, for each

Retry = Callable[[Case], Failure | None]


def traced_to_hands(found: list[Cause], retry: Retry) -> list[Cause]:
    """Folds each cause whose games fail through a wrongly judged hand into the cause for such hands."""
    of_hands = [cause for cause in found if _shows_in_a_hand(cause)]
    if not of_hands:
        return found
    traced: dict[Cause, Failure] = {}
    for cause in found:
        if cause not in of_hands and not cause.variation:
            hands = [_misjudged_hand(failure, retry) for failure in cause.failures[:_FAILURES]]
            if hands[0] and all(hands):
                traced[cause] = hands[0]
    for cause, hand in traced.items():
        _closest(of_hands, hand).groups += cause.groups
    return [cause for cause in found if cause not in traced]


def _shows_in_a_hand(cause: Cause) -> bool:
    """A cause may have gathered failures of hands although its rule has no part in judging one."""
    hands = [failure for failure in cause.failures if failure.case.op == "hand"]
    return any(cause.variation or cause.inferred in suspects(*failure) for failure in hands)


def _closest(causes: list[Cause], failure: Failure) -> Cause:
    weights = suspects(*failure)
    return max(causes, key=lambda cause: sum(cause.weights[rule] * weight for rule, weight in weights.items()))


def _misjudged_hand(failure: Failure, retry: Retry) -> Failure | None:
    case, (field, _, _, state) = failure.case, failure.difference
    if case.op == "hand":
        return failure
    if state is None or not isinstance(game := case.answer.games[state], CardGame):
        return None
    requests = (hand_request(game.rules, hand) for hand in _judged(game))
    for request in islice((each for each in requests if not unreachable(game.rules, each)), _HANDS):
        found = retry(Case.of(case.rules, request, case.id))
        if found and found.difference.field == (field if field in SCORE_PARTS else "win"):
            return found
    return None


def _judged(game: CardGame) -> Iterator[Hand]:
    """The hands in pairs on which this decision turns, and those passed over on the way to it."""
    settings = settings_of(game.rules)
    for state in moments(game):
        for hand in map(state.hand, _seats_judged(state)):
            if not unpaired(settings, hand.cards):
                yield hand
            if state.phase == "opening" or (state.began == "opening" and hand.declared):
                yield from _awaited(settings, hand)


def _seats_judged(state: CardState) -> list[int]:
    if state.result:
        return [] if state.result.winner is None else [state.result.winner]
    return list(range(len(state.hands))) if state.phase == "window" else [state.seat]


def _awaited(settings: CardSettings, hand: Hand) -> Iterator[Hand]:
    """The hands that a 报 would wait for, after any discard that is due."""
    if len(hand.cards) % 2:
        waiting_hands = [hand.cards]
    else:
        waiting_hands = [without(hand.cards, (card,)) for card in dict.fromkeys(hand.cards)]
    for waiting in waiting_hands:
        held = hand._replace(cards=waiting).held
        for card in sorted(waits(settings, waiting)):
            if held.count(card) < settings.deck.copies[card]:
                yield hand._replace(cards=(*waiting, card), source="flip", shown_by=0, declared=False)

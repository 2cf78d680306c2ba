"""A mistake in judging a hand shows in games too, as a win or a 报 gone wrong. Asking about the hand alone tells."""

from collections.abc import Callable, Iterator
from itertools import islice

from fourteen import CardGame
from fourteen.engine import Hand, settings_of, unpaired, waits, without
from fourteen_kit.check.blame.cause import Cause
from fourteen_kit.check.blame.suspects import suspects
from fourteen_kit.check.blame.their_state import timeline
from fourteen_kit.core.case import Case
from fourteen_kit.core.failure import Failure
from fourteen_kit.core.messages import SCORE_PARTS
from fourteen_kit.core.request import hand_request, unreachable

_FAILURES = 3  # of a cause, each of which must come from a hand
_HANDS = 40  # asked about, for each

Retry = Callable[[Case], Failure | None]


def rooted(found: list[Cause], retry: Retry) -> list[Cause]:
    """Folds each cause whose games fail through a wrongly judged hand into the cause for such hands."""
    # A rule of 报 has no part in a `hand` reply.
    scoring = [each for each in found if not each.rule.startswith("bao/")]
    roots = [each for each in scoring if any(failure.case.op == "hand" for failure in each.failures)]
    doubtful = [each for each in found if roots and each not in roots and not each.variation]
    hands = {each: [_misjudged_hand(failure, retry) for failure in each.failures[:_FAILURES]] for each in doubtful}
    folded = {each: suspects(*own[0]) for each, own in hands.items() if own[0] and all(own)}
    for cause, weights in folded.items():
        root = max(roots, key=lambda each: sum(each.weights[rule] * weights[rule] for rule in weights))
        root.groups += cause.groups
    return [each for each in found if each not in folded]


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
    for state in timeline(game):
        seats = (
            [state.result.winner]
            if state.result
            else range(settings.players)
            if state.phase == "window"
            else [state.seat]
        )
        for hand in (state.hand(seat) for seat in seats if seat is not None):
            if not unpaired(settings, hand.cards):
                yield hand
            if state.phase != "opening" and not (state.began == "opening" and hand.declared):
                continue
            even = [without(hand.cards, (card,)) for card in dict.fromkeys(hand.cards)]
            for waiting in [hand.cards] if len(hand.cards) % 2 else even:
                for card in sorted(waits(settings, waiting)):
                    if (*waiting, *sum(hand.melds, ())).count(card) < settings.deck.copies[card]:
                        yield hand._replace(cards=(*waiting, card), source="flip", shown_by=0, declared=False)

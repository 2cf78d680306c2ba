"""A mistake in judging a hand shows in games too, as a win or a 报 gone wrong. Asking about the hand alone tells."""

from collections.abc import Callable, Iterator
from itertools import islice

from fourteen import CardGame
from fourteen.engine import Hand, settings_of, unpaired, waits, without
from fourteen_kit.check.blame.culprit import Culprit
from fourteen_kit.check.blame.evidence import Failure
from fourteen_kit.check.blame.whereabouts import timeline
from fourteen_kit.core.case import Case
from fourteen_kit.core.messages import SCORE_PARTS
from fourteen_kit.core.request import hand_request, unreachable

_FAILURES = 3  # of a culprit, each of which must come from a hand
_HANDS = 40  # asked about, for each

Retry = Callable[[Case], Failure | None]


def rooted(found: list[Culprit], retry: Retry) -> list[Culprit]:
    """Folds each culprit whose games fail through a wrongly judged hand into the culprit for such hands."""
    # A rule of 报 has no part in a `hand` reply.
    scoring = [each for each in found if not each.rule.startswith("bao/")]
    roots = [each for each in scoring if any(failure.case.op == "hand" for failure in each.failures)]
    doubtful = [each for each in found if roots and each not in roots and not each.variation]
    causes = {each: [_cause(failure, retry) for failure in each.failures[:_FAILURES]] for each in doubtful}
    folded = {each: own[0].suspects for each, own in causes.items() if own[0] and all(own)}
    for culprit, suspects in folded.items():
        root = max(roots, key=lambda each: sum(each.weights[rule] * suspects[rule] for rule in suspects))
        root.kinds += culprit.kinds
    return [each for each in found if each not in folded]


def _cause(failure: Failure, retry: Retry) -> Failure | None:
    case, (field, _, _, state) = failure.case, failure.difference
    if case.op == "hand":
        return failure
    if state is None or not isinstance(game := case.answer.games[state], CardGame):
        return None
    requests = (hand_request(game.rules, hand) for hand in _judged(game))
    for request in islice((each for each in requests if not unreachable(game.rules, each)), _HANDS):
        cause = retry(Case.of(case.rules, request, case.id))
        if cause and cause.difference.field == (field if field in SCORE_PARTS else "win"):
            return cause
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

"""The differences of a reply, one after another, for as long as it can be compared.

Known failures of release 0.1.0 hold the words in `shows`, so those must not change.
"""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from fourteen import CardGame, CardRules
from fourteen.engine import payment_lines, settings_of, state_of
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import Difference, canonical_action, choices, differences
from fourteen_kit.core.failure import Failure
from fourteen_kit.core.request import hand_of

_OTHER_COURSE = "the game takes another course"
_MOST_FAN = 1000


class Mismatch(NamedTuple):
    """One of the differences in a reply."""

    failure: Failure
    shows: str  # empty if it only follows from an earlier one
    states_before: int | None  # given only if nothing beyond it can be compared


def mismatches(first: Failure, features: Collection[str]) -> Iterator[Mismatch]:
    """The differences of a reply in order, less those that follow from an earlier one, up to where the two part."""
    case, reply = first.case, first.actual
    if first.difference.field == "error":
        yield Mismatch(first, "an error: " + re.sub("[0-9]+", "N", str(reply["error"]).partition("\n")[0])[:40], 0)
        return
    fan, lead = None, list[int]()  # the adapter's own 番, and how far its scores are ahead
    for found in differences(case.op, case.answer.reply, reply, features):
        field, expected, actual, state = found
        failure = Failure(case, reply, found)
        if field == "fan":
            fan = actual
        if field == "payments" and fan is not None and (due := _payments(case, fan)):
            if actual == due:
                continue
            failure = Failure(case, reply, Difference(field, due, actual, state))
        if field == "scores" and len(expected) == len(actual):
            before, lead = lead, [theirs - ours for ours, theirs in zip(expected, actual, strict=True)]
            if lead != before:
                yield Mismatch(failure, _sign(field, sum(lead) - sum(before)), None)
            continue
        if field == "over" and any(lead):  # with other scores, a dice game ends at another time
            yield Mismatch(failure, "", state)
            return
        mismatch = _mismatch(failure)
        yield mismatch
        if mismatch.states_before is not None:
            return


def _mismatch(failure: Failure) -> Mismatch:
    field, expected, actual, state = failure.difference
    if field in ("points", "fan") or (field == "stock" and state is None):
        return Mismatch(failure, _sign(field, actual - expected), None)
    if field == "payments":
        return Mismatch(failure, _sign(field, max(actual, default=0) - max(expected)), None)
    if field == "win":
        return Mismatch(failure, "a losing hand wins" if actual else "a winning hand loses", 0)
    if state is None:
        return Mismatch(failure, f"another {field}" if field != "hands" else "other hands", None)
    if field == "refused":
        return Mismatch(failure, "an illegal move is accepted" if expected else "a legal move is refused", state + 1)
    if field != "legal":
        return Mismatch(failure, _OTHER_COURSE, state)
    ours, theirs = choices({"legal": expected}), choices({"legal": actual})
    if not ours & theirs:
        return Mismatch(failure, _OTHER_COURSE, state)
    disputed = {"lacks": ours - theirs, "adds": theirs - ours}
    shows = " and ".join(f"{word} {_first_verb(actions)}" for word, actions in disputed.items() if actions)
    # The game goes on alike if the same seats are asked, and none of them takes a disputed action.
    move: dict[str, str] = next(iter(failure.case.request["moves"][state:]), {})
    taken = {(seat, each) for seat, action in move.items() for each in (canonical_action(action), *action.split()[:1])}
    alike = {seat for seat, _ in ours} == {seat for seat, _ in theirs} and not taken & (ours ^ theirs)
    return Mismatch(failure, f"legal {shows}", None if alike else state + 1)


def _first_verb(actions: Collection[tuple[str, str]]) -> str:
    """In alphabetical order, with `pass` last."""
    verbs = {action.partition(" ")[0][:20] for _, action in actions}
    return min(verbs - {"pass"}, default="pass")


def _sign(field: str, excess: int) -> str:
    if not excess:
        return f"{field} shared out otherwise"
    return f"{field} too high" if excess > 0 else f"{field} too low"


def _payments(case: Case, fan: int) -> list[int] | None:
    """What the rules pay for that many 番, so that accepting a wrong 番 does not excuse the payments."""
    if not isinstance(case.rules, CardRules) or not 0 <= fan <= _MOST_FAN:
        return None
    last = case.answer.games[-1] if case.op == "play" else None
    if isinstance(last, CardGame) and len(last.winners) > 1:  # the reply gives only the first one's 番
        return None
    winner = last.result.winner if last and last.result else None
    hand = state_of(last).hand(winner) if isinstance(last, CardGame) and winner is not None else hand_of(case.request)
    due = [0] * case.rules.players
    for line in payment_lines(settings_of(case.rules), hand, fan):
        assert line.payer is not None
        due[line.payer] -= line.amount
        due[hand.seat] += line.amount
    return due

"""The two sides of a difference, in words. What they have in common is left out."""

import json
from collections import Counter
from collections.abc import Collection
from itertools import groupby
from typing import Any

from fourteen_kit.check.position import at_seat, seats, words
from fourteen_kit.check.their_state import is_stuck, verbs_of
from fourteen_kit.core.compare import Choice, choices
from fourteen_kit.core.dealer_seat import Turn, turn_of
from fourteen_kit.core.failure import Failure
from fourteen_kit.core.messages import Message
from fourteen_words import clauses, labelled, listed, say, statements

_MOST_LISTED = 4  # actions of one verb, or numbers by seat
_LONGEST = 2000  # characters


def contrast(failure: Failure, extra: Collection[Choice] = (), missing: Collection[Choice] = ()) -> dict[str, Any]:
    """The field that differs, with each side of it in a line. Given some actions, it tells of those alone."""
    found, turn = failure.difference, turn_of(failure.case.request)
    expected, actual = _disputed(extra, missing, turn) if extra or missing else _sides(failure, turn)
    return {"field": found.field, "state": found.state, "expected": expected, "actual": _cut(actual)}


def _cut(line: str) -> str:
    """Only a flood from the adapter is this long. A slice cannot be translated."""
    return line if len(line) <= _LONGEST else line[:_LONGEST]


def _sides(failure: Failure, turn: Turn) -> tuple[str, str]:
    field, expected, actual, index = failure.difference
    if field == "error":
        return say("an answer"), say("error: {message}", message=str(actual)[:1000])
    if field == "refused":
        return _refusal(expected), _refusal(actual)
    if field == "deck":
        lacking, extra = _only_in(expected, actual), _only_in(actual, expected)
        due, dealt = (say("a deck of {count}", count=len(side)) for side in (expected, actual))
        return due, clauses([dealt, say("lacking [{lacking}], with extra [{extra}]", lacking=lacking, extra=extra)])
    if index is not None:
        ours, theirs = (reply["states"][index] for reply in (failure.case.answer.reply, failure.actual))
        if field == "legal" and choices(ours) & choices(theirs):
            return _disputed(choices(theirs) - choices(ours), choices(ours) - choices(theirs), turn)
        if field in ("legal", "over") or is_stuck(theirs):
            return _standing(ours, turn), _standing(theirs, turn)
        if field == "hands" and len(expected) == len(actual):
            return _hands(expected, actual, turn), _hands(actual, expected, turn)
    if field in ("payments", "scores") and len(expected) == len(actual):
        return _by_seat(field, turn.row(expected), turn.row(actual))
    if field in ("winner", "winners"):
        expected, actual = (turn.result({field: side})[field] for side in (expected, actual))
    return f"{field} {json.dumps(expected)}", f"{field} {json.dumps(actual)}"


def _refusal(refused: bool) -> str:
    return say("the move is refused") if refused else say("the move is accepted")


def _only_in(cards: list[str], others: list[str]) -> str:
    return words(sorted((Counter(cards) - Counter(others)).elements())[:40])


def _hands(hands: list[list[str]], others: list[list[str]], turn: Turn) -> str:
    parts = []
    for seat, (hand, other) in enumerate(zip(turn.row(hands), turn.row(others), strict=True)):
        if only := _only_in(hand, other):
            parts.append(say("seat {seat} holds {count} cards, with {cards}", seat=seat, count=len(hand), cards=only))
        elif lacking := _only_in(other, hand):
            parts.append(
                say("seat {seat} holds {count} cards, without {cards}", seat=seat, count=len(hand), cards=lacking)
            )
    return statements(parts)


def _by_seat(field: str, expected: list[int], actual: list[int]) -> tuple[str, str]:
    wrong = [seat for seat, number in enumerate(expected) if number != actual[seat]]
    if len(expected) <= _MOST_LISTED:
        mark = say(" (wrong at {seats})", seats=seats(wrong)) if 0 < len(wrong) < len(expected) else ""
        return f"{field} {json.dumps(expected)}", f"{field} {json.dumps(actual)}" + mark
    ours, theirs = (clauses(at_seat(side[seat], seat) for seat in wrong) for side in (expected, actual))
    return labelled(field, ours), labelled(field, theirs)


def _disputed(extra: Collection[Choice], missing: Collection[Choice], turn: Turn) -> tuple[str, str]:
    expected, actual = [], []
    if missing:
        expected.append(say("listed: {actions}", actions=_offers(missing, turn)))
        actual.append(say("not listed: {actions}", actions=_offers(missing, turn)))
    if extra:
        expected.append(say("not listed: {actions}", actions=_offers(extra, turn)))
        actual.append(say("also listed: {actions}", actions=_offers(extra, turn)))
    return statements(expected), statements(actual)


def _standing(state: Message, turn: Turn) -> str:
    if isinstance(result := turn.result(state.get("result")), dict):
        return labelled(say("the game is over"), clauses(f"{field} {json.dumps(it)}" for field, it in result.items()))
    if not verbs_of(state):
        return say("stuck: nobody may act, and there is no result")
    return _offers(choices(state), turn)


def _offers(offered: Collection[Choice], turn: Turn) -> str:
    by_seat: dict[str, list[str]] = {}
    for (seat, verb), same in groupby(sorted(offered), key=lambda each: (each[0], each[1].partition(" ")[0])):
        actions = [action for _, action in same]
        if len(actions) > _MOST_LISTED:
            actions = [
                say("{verb} (in {count} ways, such as {action})", verb=verb, count=len(actions), action=actions[0])
            ]
        by_seat.setdefault(seat, []).extend(actions)
    offers = sorted(turn.keys(by_seat).items())
    return statements(say("seat {seat} may {actions}", seat=seat, actions=listed(actions)) for seat, actions in offers)

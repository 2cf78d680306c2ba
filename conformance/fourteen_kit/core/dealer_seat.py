"""Turns requests and replies round the table, so that another seat deals. Inside the kit, seat 0 always does.

What is no seat of the table, or has the wrong shape, stays as it is: turning back always gives what was turned.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from fourteen_kit.core.messages import MalformedError, Message, expect
from fourteen_words import say


def has_dealer(request: Mapping[str, Any]) -> bool:
    """Whether it is one that may carry `dealer_seat`: a `hand`, or a `play` with cards."""
    return request.get("op") == "hand" or (request.get("op") == "play" and "hands" in request)


def turn_request(request: Mapping[str, Any], dealer_seat: int) -> Message:
    """The request as it is sent when this seat deals."""
    if not has_dealer(request):
        return dict(request)
    return {**Turn(dealer_seat, request["players"]).request(request), "dealer_seat": dealer_seat}


def as_sent(request: Mapping[str, Any]) -> Message:
    """A request of the kit, which may name the seat that is to deal, as an adapter gets it."""
    return turn_request(request, request["dealer_seat"]) if "dealer_seat" in request else dict(request)


def turn_of(request: Mapping[str, Any]) -> "Turn":
    """From the seats of a request of the kit, to those that an adapter knows."""
    return Turn(request.get("dealer_seat", 0), request["players"])


def turn_request_back(sent: Mapping[str, Any]) -> Message:
    """The request with seat 0 as the dealer. Raises MalformedError if its `dealer_seat` is no seat."""
    dealer_seat = _dealer_seat(sent)
    request = {field: value for field, value in sent.items() if field != "dealer_seat"}
    return Turn(-dealer_seat, sent["players"]).request(request) if dealer_seat else request


def turn_reply(reply: Message, sent: Mapping[str, Any]) -> Message:
    """From a reply in which seat 0 deals, to the reply to `sent`."""
    dealer_seat = _dealer_seat(sent)
    return Turn(dealer_seat, sent["players"]).reply(reply) if dealer_seat else reply


def turn_reply_back(reply: Message, sent: Mapping[str, Any]) -> Message:
    """From the reply to `sent`, to one in which seat 0 deals."""
    dealer_seat = _dealer_seat(sent)
    return Turn(-dealer_seat, sent["players"]).reply(reply) if dealer_seat else reply


def _dealer_seat(sent: Mapping[str, Any]) -> int:
    if not has_dealer(sent) or sent.get("dealer_seat") is None:
        return 0
    expect(sent["dealer_seat"], int, "dealer_seat")
    expect(sent.get("players"), int, "players")
    if not 0 <= sent["dealer_seat"] < sent["players"]:
        raise MalformedError(
            say(
                "dealer_seat: there is no seat {dealer_seat} at a table of {players}",
                dealer_seat=sent["dealer_seat"],
                players=sent["players"],
            )
        )
    return int(sent["dealer_seat"])


class Turn(NamedTuple):
    by: int
    players: int

    def request(self, request: Mapping[str, Any]) -> Message:
        seats = _each(self.seat)
        turns = {"seat": self.seat, "from": self.seat, "piao": seats, "declared": seats}
        return _fields(dict(request), {**turns, "hands": self.row, "moves": _each(self.keys)})

    def reply(self, reply: Message) -> Message:
        return _fields(reply, {"payments": self.row, "states": _each(self.state)})

    def state(self, state: Any) -> Any:
        return _fields(state, {"legal": self.keys, "hands": self.row, "result": self.result})

    def result(self, result: Any) -> Any:
        rows = {"payments": self.row, "scores": self.row}
        return _fields(result, {"winner": self.seat, "winners": _each(self.seat), **rows})

    def seat(self, seat: Any) -> Any:
        return (seat + self.by) % self.players if type(seat) is int and 0 <= seat < self.players else seat

    def keys(self, by_seat: Any) -> Any:
        if not isinstance(by_seat, dict):
            return by_seat
        return {str(self.seat(_SEATS[key])) if key in _SEATS else key: value for key, value in by_seat.items()}

    def row(self, row: Any) -> Any:
        """A list with one item for each seat."""
        if not isinstance(row, list) or len(row) != self.players:
            return row
        first = -self.by % self.players
        return row[first:] + row[:first]


_SEATS = {str(seat): seat for seat in range(100)}  # as keys. No card table is nearly so large


def _each(turn: Callable[[Any], Any]) -> Callable[[Any], Any]:
    return lambda items: list(map(turn, items)) if isinstance(items, list) else items


def _fields(message: Message, turns: Mapping[str, Callable[[Any], Any]]) -> Message:
    if not isinstance(message, dict):
        return message
    return {field: turns[field](value) if field in turns else value for field, value in message.items()}

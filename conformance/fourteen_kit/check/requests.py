"""Requests that the user wrote down: the witnesses of known failures, and those given with `--request`."""

from typing import cast

from fourteen import FourteenError
from fourteen.engine import schemas, spelling
from fourteen_kit.core import shell
from fourteen_kit.core.case import Case
from fourteen_kit.core.dealer_seat import turn_request_back
from fourteen_kit.core.digest import digest
from fourteen_kit.core.messages import OPERATIONS, MalformedError, Message, decode, too_deep
from fourteen_kit.core.request import Request, moved_to, unreachable
from fourteen_kit.core.scope import Scope
from fourteen_words import labelled, listed, say

FOLDER = "request"


class UnplayableError(Exception):
    """The rules cannot be put in the position of a request."""


def read_request(text: str) -> Request:
    """Raises MalformedError unless it is a request of the protocol. Its `id` may be left out."""
    message = {**decode(shell.request_json(text)), "id": 1}
    if too_deep(message) or message.get("op") not in OPERATIONS:
        raise MalformedError(say("it must be a request for one of {operations}", operations=listed(OPERATIONS)))
    if problem := schemas.problem(message, "protocol", f"{message['op']}_request"):
        raise MalformedError(str(problem))
    for index, move in enumerate(message["moves"] if message["op"] == "play" else ()):
        if not all(seat.isdecimal() for seat in move):
            raise MalformedError(say("moves[{index}]: each key must be a seat number", index=index))
    return as_kept(message)


def as_kept(sent: Message) -> Request:
    """A request of the protocol as the kit keeps it: with no id, and with the dealer at seat 0."""
    request = {field: value for field, value in turn_request_back(sent).items() if field != "id"}
    if sent.get("dealer_seat") is not None:
        request["dealer_seat"] = sent["dealer_seat"]
    return cast(Request, request)


def request_id(request: Request) -> str:
    """An id that depends on nothing but the request."""
    return f"{FOLDER}/{digest(request)}"


def as_case(scope: Scope, request: Request, case_id: str) -> Case:
    """The options that the user or the adapter has settled outrank those of the request."""
    try:
        rules = scope.rules(request["players"], request["options"])
        moved = moved_to(rules, request)
        if "dealer_seat" in request:
            moved["dealer_seat"] = request["dealer_seat"]
        return Case.of(rules, moved, case_id)
    except KeyError as error:  # the schema allows the setup of either game
        raise UnplayableError(labelled(error.args[0], say("is missing"))) from None
    except (FourteenError, LookupError, ValueError) as error:
        raise UnplayableError(str(error)) from None


def given_case(scope: Scope, request: Request) -> Case:
    """Raises UnplayableError, with the reason, unless the adapter can be sent this very request."""
    if request["op"] not in scope.operations:
        raise UnplayableError(say("hello does not declare the operation {op}", op=request["op"]))
    case = as_case(scope, request, request_id(request))
    for name, value in request["options"].items():
        if case.rules.options[name] != value:
            raise UnplayableError(
                say(
                    "the option {name} is held at {value} in this check",
                    name=name,
                    value=spelling(case.rules.options[name]),
                )
            )
    if obstacle := scope.obstacle(case):
        raise UnplayableError(say("it has {obstacle}", obstacle=obstacle))
    if scope.withholds(case.answer.reply):
        raise UnplayableError(say("it pays more than 2^53, which JSON readers may round"))
    if reason := unreachable(case.rules, case.request):
        raise UnplayableError(say("play cannot lead to this hand: {reason}", reason=reason))
    return case

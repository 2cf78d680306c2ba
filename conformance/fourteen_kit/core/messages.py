"""One JSON object a line, read strictly."""

import json
from decimal import Decimal
from typing import Any, NoReturn

from fourteen_words import labelled, say

VERSION = 1
OPERATIONS = ("deal", "dealer", "hand", "play")
SCORE_PARTS = ("points", "fan", "payments")
MAX_LINE = 8_000_000  # bytes
MAX_DEPTH = 50

Message = dict[str, Any]


class MalformedError(Exception):
    """A message is not what the protocol asks for. The text names the field."""


def encode(message: Message) -> bytes:
    return _ENCODER.encode(message).encode() + b"\n"


def decode(line: bytes) -> Message:
    """A byte-order mark, a carriage return and `4.0` for `4` are all ordinary."""
    try:
        message = _DECODER.decode(line.decode().removeprefix("\ufeff"))
    except UnicodeDecodeError:
        raise MalformedError(say("the line is not valid UTF-8")) from None
    except RecursionError:
        raise MalformedError(say("the line is nested too deeply")) from None
    except (ValueError, ArithmeticError):
        raise MalformedError(say("the line is not JSON")) from None
    if not isinstance(message, dict):
        raise MalformedError(say("the line is not a JSON object"))
    return message


def outcome(reply: Message) -> Message:
    """The part of a reply that holds any score: a game's result, which is empty until it is over, or else all of it."""
    found: Message = reply["states"][-1].get("result", {}) if "states" in reply else reply
    return found


def too_deep(value: Any, depth: int = MAX_DEPTH) -> bool:
    """Whether a decoded value would be unsafe to copy into a report."""
    if not isinstance(value, dict | list):
        return False
    return depth == 0 or any(
        too_deep(item, depth - 1) for item in (value.values() if isinstance(value, dict) else value)
    )


def expect(value: Any, shape: Any, field: str) -> None:
    """Checks types strictly: `true` is not a number. A shape is a type, `[shape]`, `{str: shape}` or `(type, None)`."""
    kind: Any = shape if isinstance(shape, type) else shape[0] if isinstance(shape, tuple) else type(shape)
    if value is None and isinstance(shape, tuple):
        return
    if type(value) is not kind:
        found = _NAMES[type(value)] if isinstance(value, dict | list) else json.dumps(value)[:60]
        raise MalformedError(
            say("{field}: expected {kind}, found {found}", field=field, kind=_NAMES[kind], found=found)
        )
    if isinstance(shape, list):
        for index, item in enumerate(value):
            if type(item) is not shape[0]:
                expect(item, shape[0], f"{field}[{index}]")
    elif isinstance(shape, dict):
        for key, item in value.items():
            if type(item) is not shape[str]:
                expect(item, shape[str], f"{field}.{key[:20]}")


def take(message: Message, field: str, shape: Any, within: str = "") -> Any:
    """A required field of the right shape."""
    if field not in message:
        raise MalformedError(labelled(within + field, say("is missing")))
    expect(message[field], shape, within + field)
    return message[field]


def _number(text: str) -> int | float:
    number = Decimal(text)
    if number.adjusted() > 1000:
        raise ValueError(text)
    return int(number) if number == number.to_integral_value() else float(number)


def _not_json(text: str) -> NoReturn:
    raise ValueError(text)


_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)
_DECODER = json.JSONDecoder(parse_float=_number, parse_constant=_not_json)
_NAMES = {
    int: say("a whole number"),
    str: say("a string"),
    bool: say("true or false"),
    list: say("an array"),
    dict: say("an object"),
}

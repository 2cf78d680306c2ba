"""The record of a released rule set, and the ways in which an edit can break it."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, cast

from fourteen import FourteenError, SpecError
from fourteen.engine import spelling, values_of, values_that_matter
from fourteen_kit.core.messages import Message
from fourteen_kit.core.request import Request
from fourteen_kit.core.tables import seat
from fourteen_kit.diff.behaviour import in_force
from fourteen_kit.diff.edits import leaves
from fourteen_kit.diff.pair import Seating
from fourteen_kit.diff.sides import Side
from fourteen_kit.search.separate import parting, reply_of

Pin = dict[str, Any]
_PARTS = {"version": int, "rules": list, "examples": list, "options": dict, "values": dict, "cases": list}


def read(folder: Path) -> dict[str, Pin]:
    pins = {}
    for path in sorted(folder.glob("*.json")):
        try:
            pin = json.loads(path.read_text(encoding="utf-8"))
        except ValueError as error:
            raise FourteenError(f"{path} is damaged ({error}); restore it from git") from None
        if not isinstance(pin, dict) or any(not isinstance(pin.get(part), kind) for part, kind in _PARTS.items()):
            raise FourteenError(f"{path} is not a pin, which holds: {', '.join(_PARTS)}")
        pins[path.stem] = pin
    return pins


def record(side: Side) -> Pin:
    """All of a pin but its cases."""
    book = side.book
    options = {
        name: {"values": option.named_values, "range": option.bounds and list(option.bounds)}
        for name, option in book.options.items()
    }
    return {
        "version": side.version,
        "rules": sorted(book.entries),
        "examples": sorted(example.id for example in side.examples),
        "options": options,
        "values": _values(side, options),
    }


def _values(side: Side, options: dict[str, Any]) -> dict[str, Any]:
    """The values in force by default, and under each value of these options as far as they differ from those."""
    book = side.book
    usual = in_force(seat(book, None, {}))
    values = {"table sizes": side.tables.sizes, **usual}
    for name, choices in options.items():
        # One number stands for all, and shows what an option that is 0 by default would switch on.
        for value in (*choices["values"], *(choices["range"] or ())[1:]):
            option = book.options.get(name)
            if option and option.allows(value) and value != option.default:
                switched = in_force(seat(book, None, {name: value}))
                own = {key: item for key, item in switched.items() if key != name and usual.get(key) != item}
                values[f"under {name}={spelling(value)}"] = own
    return values


def only_adds(old: Side, new: Side) -> bool:
    """Whether all that `old` had plays the same under `new`, which then needs no new version."""
    try:
        pin = record(old)
        return not any(_lost_options(pin, record(new))) and not any(_changed_values(pin, new))
    except SpecError:
        return False


def answer(side: Side, request: Message) -> Message | None:
    rules = Seating(request["players"], request["options"]).under(side)
    return reply_of(rules, cast(Request, request)) if rules else None


def breaches(pins: dict[str, Pin], sides: dict[str, Side]) -> Iterator[str]:
    """What no new pin can put right."""
    for name, pin in pins.items():
        if name not in sides:
            yield f"{name}: a released rule set was removed"
            continue
        now = record(sides[name])
        yield from (f"{name}: the released {what} was removed" for what in _removed(pin, now))
        if now["version"] < pin["version"]:
            yield f"{name}: version {now['version']} is below the released {pin['version']}"
        elif now["version"] == pin["version"] and (changes := list(_changes(pin, sides[name]))):
            more = f" (and {len(changes) - 3} more)" if len(changes) > 3 else ""
            yield f"{name}: changed without raising its version, {pin['version']}: {'; '.join(changes[:3])}{more}"


def unpinned(pins: dict[str, Pin], sides: dict[str, Side]) -> Iterator[str]:
    """Until a new version is pinned, nothing guards it."""
    for name, side in sides.items():
        if name not in pins or pins[name]["version"] < side.version:
            yield f"{name}: version {side.version} is not pinned yet; run `make pin`"


def _removed(pin: Pin, now: Pin) -> Iterator[str]:
    yield from (f"rule id {rule}" for rule in pin["rules"] if rule not in now["rules"])
    yield from (f"example id {example}" for example in pin["examples"] if example not in now["examples"])
    yield from _lost_options(pin, now)


def _lost_options(pin: Pin, now: Pin) -> Iterator[str]:
    for name, was in pin["options"].items():
        if not (option := now["options"].get(name)):
            yield f"option {name}"
            continue
        named = list(map(json.dumps, option["values"]))
        lost = [value for value in map(json.dumps, was["values"]) if value not in named]
        low, high = option["range"] or (1, 0)
        lost += [str(end) for end in dict.fromkeys(was["range"] or ()) if not low <= end <= high]
        yield from (f"option value {name}={value.strip(chr(34))}" for value in lost)


def _changed_values(pin: Pin, side: Side) -> Iterator[str]:
    """A new option or value is no change, so long as the engine would play the same without it."""
    usual = seat(side.book, None, {})
    idle_additions = values_of(usual).keys() - values_that_matter(usual).keys() - pin["values"].keys()
    now = {name: value for name, value in _values(side, pin["options"]).items() if name not in idle_additions}
    yield from (f"the value of {name}" for name, _, _ in leaves("", pin["values"], now))


def _changes(pin: Pin, side: Side) -> Iterator[str]:
    yield from _changed_values(pin, side)
    for case in pin["cases"]:
        found = answer(side, case["request"])
        if not found or parting(case["request"]["op"], case["reply"], found):
            yield f"the reply to the frozen request {case['id']}"

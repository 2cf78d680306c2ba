"""An example plays by the values that it `assumes`, so that an edit of the spec fails only the examples about it."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from typing import Any

from fourteen import SpecError
from fourteen.engine import Entry, Mistake, Rulebook, Rules, book_of, schemas, unknown_name, values_behind, values_of
from fourteen_kit.core.tables import Options, seat
from fourteen_kit.examples.cases import holding
from fourteen_kit.examples.files import Example
from fourteen_words import say


def as_written(example: Example, book: Rulebook, players: int | None = None, options: Options | None = None) -> Rules:
    """The example's table, or the one given, with what the example assumes put back. Raises SpecError."""
    options = dict(example.options if options is None else options)
    for name, value in outdated(example, book).items():
        if name in book.options:
            options.setdefault(name, value)
        else:
            book = _with(book, name, value)
    return seat(book, players or example.players, options)


def as_first_written(example: Example, book: Rulebook) -> Rules:
    """The same, with even the values that it is about put back."""
    citing_nothing = copy(example.written)
    citing_nothing["rules"] = []
    return as_written(replace(example, written=citing_nothing), book)


def outdated(example: Example, book: Rulebook) -> dict[str, Any]:
    """What the example assumes and these rules no longer have, less the values of the rules that it cites.

    House rules overturn an inherited example whatever it assumes.
    """
    if not example.assumes or (book.extended and example.book is not book):
        return {}
    usual = seat(book, None, {})
    now = _assumable(usual)
    differing = {
        name: value
        for name, value in sorted(example.assumes.items(), key=lambda item: item[0] not in book.options)
        if name in now and not _agrees(name, value, now[name]) and not _objection(book, name, value)
    }
    if not differing:
        return {}
    cited = [rule for rule in example.written["rules"] if rule in book.entries]
    about = {*cited, *(name for rule in cited for name in values_behind(usual, rule))}
    setters = values_of(usual).rule
    return {name: value for name, value in differing.items() if about.isdisjoint((name, setters.get(name)))}


def is_set_aside(example: Example, book: Rulebook) -> bool:
    """Whether it holds only by what it assumes, and so is no case of these rules."""
    if not outdated(example, book) or holding(example, book, example.players, example.options):
        return False
    try:
        rules = as_written(example, book)
    except SpecError:
        return False
    return bool(holding(example, book_of(rules), rules.players, rules.options))


def misassumed(example: Example, book: Rulebook) -> Iterator[Mistake]:
    now = _assumable(seat(book, None, {}))
    for name, value in example.assumes.items():
        if name not in now:
            yield unknown_name(example.where_assumed(name), say("option, value or pattern"), name, now)
        elif not _agrees(name, value, now[name]) and (objection := _objection(book, name, value)):
            yield Mistake(example.where_assumed(name), *objection)


def _assumable(rules: Rules) -> dict[str, Any]:
    """Options and values by their names, and patterns by their rules."""
    return {**values_of(rules), **values_of(rules).patterns}


def _agrees(name: str, assumed: Any, found: Any) -> bool:
    if "/" in name and isinstance(assumed, dict):  # of a pattern, only the keys that are named
        return all(found.get(key) == value for key, value in assumed.items())
    return bool(assumed == found)


def _objection(book: Rulebook, name: str, value: Any) -> tuple[str, str] | None:
    if option := book.options.get(name):
        return None if option.allows(value) else option.objection(value)
    rule = {"id": name, "pattern": value} if "/" in name else {"id": "any/rule", "set": {name: value}}
    if problem := schemas.problem(rule, "rules", "rule"):
        return say("{name} cannot be assumed so: {message}", name=name, message=problem.message), say(
            "write it as a rule does, or remove it"
        )
    return None


def _with(book: Rulebook, name: str, value: Any) -> Rulebook:
    """A value that an option sets is assumed of the option's usual choice, and of no other."""
    usual = seat(book, None, {})
    rule = name if "/" in name else values_of(usual).rule[name]
    entry: Entry = book.entries[rule]
    if "/" in name:
        entry = {**entry, "pattern": {**entry["pattern"], **value}}
    elif name in entry.get("set", ()):
        entry = {**entry, "set": {**entry["set"], name: value}}
    else:
        option = book.options[entry["option"]["name"]]
        choice = option.case_name(usual.options[option.name])
        case = {**option.cases[choice], "set": {**option.cases[choice]["set"], name: value}}
        entry = {**entry, "option": {**entry["option"], "values": {**option.cases, choice: case}}}
    return replace(book, entries={**book.entries, rule: entry})

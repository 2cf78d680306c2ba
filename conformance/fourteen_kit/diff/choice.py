"""Reads `--rules`, which narrows a comparison, and `--set`, which changes an option of NEW."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from fourteen import SpecError
from fourteen.engine import bare, no_such_option, respelt, scalar, unknown
from fourteen_kit.core.tables import Tables, seat
from fourteen_kit.diff.sides import Pairing, Side


def chosen(pairings: list[Pairing], rules: Sequence[str], settings: Sequence[str]) -> list[Pairing]:
    names = {side.book.name: side.book for pair in pairings for side in pair if side}
    wanted = {respelt(rule, names) for rule in rules}
    for rule in wanted - names.keys():
        found = {name for name, book in names.items() if Path(book.path).resolve() == Path(rule).resolve()}
        if not found:
            raise SpecError(unknown("rule set", rule, names))
        wanted |= found
    pairings = [pair for pair in pairings if not rules or any(side and side.book.name in wanted for side in pair)]
    known = {name: option for _, new in pairings if new for name, option in new.book.options.items()}
    options = {}
    for setting in settings:
        name, _, value = map(str.strip, bare(setting).partition("="))
        if (name := respelt(name, known)) not in known:
            raise SpecError(no_such_option(name, [new.book for _, new in pairings if new]))
        if not value:
            raise SpecError(f"write --set {name}=VALUE; choose from: {known[name].domain}")
        options[name] = value
    return [(old, new and _with(new, options)) for old, new in pairings]


def _with(side: Side, options: dict[str, str]) -> Side:
    settings = {name: each.read(scalar(options[name])) for name, each in side.book.options.items() if name in options}
    seat(side.book, None, settings)
    return replace(side, tables=Tables(side.book, settings))

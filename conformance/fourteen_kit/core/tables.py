"""A rulebook with the options that the user has settled, ready to seat any table."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

import fourteen
from fourteen import SpecError
from fourteen.engine import (
    Rulebook,
    Rules,
    Value,
    bare,
    no_such_option,
    resolve,
    respelt,
    rulebook,
    scalar,
    table_sizes,
)
from fourteen_words import say

Options = Mapping[str, Value]


@dataclass(frozen=True)
class Tables:
    book: Rulebook
    settings: Options = field(default_factory=dict)  # from `--set`, which outranks the file

    @property
    def built_in(self) -> str:
        return self.book.built_in.name

    @property
    def sizes(self) -> list[int]:
        return table_sizes(seat(self.book, None, {}))

    def settled(self, players: int) -> dict[str, Value]:
        return {**self.book.house_options(players), **self.settings}


def seat(book: Rulebook, players: int | None, options: Options) -> Rules:
    """The rules for one table. They are kept, since building them takes longer than most cases."""
    for name, value in options.items():  # before the cache, in which 1 and true are one key
        book.check_option(name, value)
    return _seat(book, players, tuple(sorted(options.items())))


@lru_cache(maxsize=128)  # about as many as one batch of cases seats
def _seat(book: Rulebook, players: int | None, options: tuple[tuple[str, Value], ...]) -> Rules:
    return resolve(book, players, dict(options))


def choose(sources: Iterable[str], settings: Iterable[str]) -> list[Tables]:
    """Reads `--rules` and `--set`. A setting goes to each chosen rule set that has the option."""
    books = [rulebook(source) for source in dict.fromkeys(sources) or fourteen.names()]
    books = list({book.path: book for book in books}.values())  # one rule set may have been spelt in two ways
    known = dict.fromkeys(name for book in books for name in book.options)
    options = {}
    for setting in settings:
        name, equals, value = map(str.strip, bare(setting).partition("="))
        name = respelt(name, known)
        if name not in known:
            raise SpecError(no_such_option(name, books))
        if not equals or not value:
            domain = next(book.options[name].domain for book in books if name in book.options)
            raise SpecError(say("write --set {name}=VALUE; choose from: {domain}", name=name, domain=domain))
        options[name] = value
    chosen = [
        Tables(book, {name: each.read(scalar(options[name])) for name, each in book.options.items() if name in options})
        for book in books
    ]
    for tables in chosen:
        seat(tables.book, None, tables.settings)
    return chosen

"""Warns where a file's words and what is played have come apart."""

from collections.abc import Iterator
from contextlib import suppress

from fourteen import SpecError
from fourteen.engine import (
    Mistake,
    Rulebook,
    Rules,
    is_restated,
    only_words,
    resolve,
    spelling,
    unread_options,
    values_of,
)


def check(book: Rulebook, tables: list[Rules]) -> Iterator[Mistake]:
    every = [*tables, *_under_own_choices(book)]
    found = [*_restated(book, every), *_unenforced(book, every), *_overruled(book, every)]
    return map(book.placed_in_house_file, found)


def _under_own_choices(book: Rulebook) -> Iterator[Rules]:
    """A table for each choice of the options that this file declares."""
    for rule in book.written.values() if book.extended else ():
        option = book.options.get(rule.get("option", {}).get("name"))
        for options in [{option.name: value} for value in option.values] if option else ():
            with suppress(SpecError):  # which is a problem of its own
                yield resolve(book, None, options)


def _restated(book: Rulebook, tables: list[Rules]) -> Iterator[Mistake]:
    restated = {rule.id: rule for rules in reversed(tables) for rule in rules.rules.values() if is_restated(rule)}
    for rule, found in restated.items():
        problem = f'the text of {rule} does not fit the values in force, so it reads: "{found.text()}"'
        if book.extended and "text" in book.written.get(rule, ()):
            fix = "quote in braces each value that can vary, or give each choice of its option a `text:`"
        elif book.extended:
            fix = f"for your own words, give {rule} a `text:` in this file"
        else:
            fix = "rewrite its `text:`, and quote each of its values there or list it under `assumes:`"
        where = book.where(rule) if rule in book.written else book.where_value(*_values_of(book, rule))
        yield Mistake(where, problem, fix)


def _values_of(book: Rulebook, rule: str) -> list[str]:
    entry = book.entries[rule]
    return [*entry.get("set", ()), *entry.get("assumes", ())]


def _unenforced(book: Rulebook, tables: list[Rules]) -> Iterator[Mistake]:
    unread = {book.options[name].rule: name for name in unread_options(book)}
    for rule, name in unread.items():
        problem = f"nothing reads the option {name}, so the engine does not enforce {rule}"
        fix = f"give its choices a `set:`, or use `{{value: {name}}}` in a pattern; or leave it to the players"
        yield Mistake(book.where(rule, "option"), problem, fix)
    for rules in tables:
        for rule in rules.rules.keys() - unread.keys():
            for house in only_words(rules, rule):
                problem = f"the text of {rule} changes nothing that is played, so the engine does not enforce it"
                fix = "set the option, value or pattern that it describes; or leave it to the players"
                yield Mistake(house.written[rule].where("text"), problem, fix)


def _overruled(book: Rulebook, tables: list[Rules]) -> Iterator[Mistake]:
    """Values that this file asks for, and that another line replaces at every table."""
    for where, name, value, subject in _asked_for(book) if book.extended else ():
        is_reference = isinstance(value, dict) and "value" in value
        if not is_reference and all(values_of(rules).get(name, value) != value for rules in tables):
            winner = values_of(tables[0]).rule[name]
            problem = f"{subject} has no effect, since {winner} gives {name} another value"
            yield Mistake(where, problem, f"set {name} in one place only")


def _asked_for(book: Rulebook) -> Iterator[tuple[str, str, object, str]]:
    for rule, written in book.written.items():
        for part in (written, *written.get("option", {}).get("values", {}).values()):
            for name, value in part.get("set", {}).items():
                yield part.where("set", name), name, value, f"{name} in {rule}"
    file = book.files[-1]
    for block in (file.get("options", {}), *file.get("by_players", {}).values()):
        for option in block.keys() & book.options.keys():
            for name, value in book.options[option].case(block[option]).get("set", {}).items():
                yield block.where(option), name, value, f"{option}: {spelling(block[option])}"

"""All that is to be found out about one rule set, and the rules that a guess at it stands for."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any

from fourteen import SpecError
from fourteen.engine import Entry, Option, Rulebook, Rules, Value, resolve
from fourteen_kit.identify.edits import (
    Edit,
    condition,
    named_tables,
    pattern_edits,
    patterns_of,
    table_edits,
    table_patterns,
    written,
)
from fourteen_kit.identify.rule_texts import with_text

Guess = dict[str, Value]  # a value for every unknown, in their order


class Unknowns(dict[str, Option]):
    """The options, and then the edits, by name."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.entries = dict(book.entries)  # with the patterns of the named tables that this deck can meet
        for entry in table_patterns(book):
            with suppress(SpecError):
                resolve(replace(book, entries=(wider := {**self.entries, entry["id"]: entry})), None, {})
                self.entries = wider
        self.edits = [*pattern_edits(book, self.entries), *table_edits(book)]
        super().__init__({**book.options, **{edit.name: edit for edit in self.edits}})
        self._book = lru_cache(maxsize=256)(self._edited_book)
        self._rules = lru_cache(maxsize=400)(self._resolved)  # a guess and all its nearest rivals

    def options(self, guess: Guess) -> Guess:
        return {name: guess[name] for name in self.book.options}

    def rules(self, players: int, guess: Guess) -> Rules | None:
        """None if the guess makes no sense, as a `limit` makes none without a cap."""
        return self._rules(players, tuple(guess.values()))

    def changed_rules(self, guess: Guess) -> list[dict[str, Any]]:
        """The `rules` of a house file that makes the edits of a guess."""
        changed: dict[str, dict[str, Any]] = {}
        for edit in self.edits:
            if guess[edit.name] != edit.default:
                changed.setdefault(edit.rule, {}).setdefault(edit.part, {})[edit.key] = written(edit, guess[edit.name])
        for rule in reversed(self.entries):
            if rule in changed and rule not in self.book.entries:
                when = self.entries[rule]["pattern"]["when"]
                changed[rule]["pattern"] = {"when": when, **changed[rule]["pattern"]}
                if "meets" in when and when["meets"] not in self.book.entries:
                    changed.setdefault(when["meets"], {"pattern": {"fan": 0}})
        return [with_text(self.book, {"id": rule, **changed[rule]}) for rule in self.entries if rule in changed]

    @cached_property
    def tables(self) -> dict[str, Rulebook]:
        """The named tables of this game."""
        tables = named_tables(self.book.header["engine"])
        return {name: table for name, table in tables.items() if table.built_in.name == self.book.built_in.name}

    def of_table(self, table: Rulebook) -> Guess:
        """What a named table plays. An option that it lacks is left out."""
        played = resolve(table, None, {}).options
        options = {name: value for name, value in played.items() if name in self and name not in self.book.own_options}
        return options | {edit.name: self._value_at(table, edit) for edit in self.edits}

    def _value_at(self, table: Rulebook, edit: Edit) -> Value:
        if edit.part == "set" or edit.key == "when":
            there = table.entries.get(edit.rule, {}).get(edit.part, {}).get(edit.key)
            return next((value for value in edit.named_values if written(edit, value) == there), edit.default)
        ours, theirs = patterns_of(self.entries), patterns_of(table.entries)
        if edit.rule in theirs and edit.rule in table.built_in.entries:
            rules = [edit.rule]
        else:  # the same pattern may go by another id
            rules = [rule for rule in theirs if condition(theirs, rule) == condition(ours, edit.rule)]
        effects = [effect for rule in rules if isinstance(effect := theirs[rule].get(edit.key), int)]
        return sum(effects) if edit.bounds else any(effects)

    def _resolved(self, players: int, values: tuple[Value, ...]) -> Rules | None:
        options = dict(zip(self.book.options, values, strict=False))
        try:
            return resolve(self._book(values[len(options) :]), players, options)
        except SpecError:
            return None

    def _edited_book(self, values: tuple[Value, ...]) -> Rulebook:
        changed = self.changed_rules({edit.name: value for edit, value in zip(self.edits, values, strict=True)})
        entries = {each["id"]: _merged(self.entries[each["id"]], each) for each in changed}
        return replace(self.book, entries={**self.book.entries, **entries}) if entries else self.book


def _merged(entry: Entry, change: Mapping[str, Any]) -> Entry:
    parts = {part: {**entry[part], **change[part]} for part in ("pattern", "set") if part in change}
    return {**entry, **change, **parts}

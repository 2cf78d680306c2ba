"""What rooms change besides options: the worth of each pattern, and whatever the named tables change."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from fourteen.engine import BUNDLED, Entry, Option, Rulebook, Value, schemas, values_of
from fourteen_kit.core.tables import seat

EFFECTS = ("fan", "waives_points", "completes", "forbids", "limit")  # of a pattern
SEATING = ("table_sizes", "smaller_tables")
USUAL = "usual"

Condition = tuple[str, ...]


@dataclass(frozen=True)
class Edit(Option):
    """One key of a rule's `pattern` or `set`. It is searched for as an option is."""

    part: Literal["pattern", "set"]
    key: str


def written(unknown: Option, value: Value) -> Any:
    """What a rule file says for a value. An edit that takes a list or a mapping has names of tables as its values."""
    return unknown.case(value).get("written", value) if isinstance(unknown, Edit) else value


@cache
def named_tables(engine: str) -> dict[str, Rulebook]:
    books = {name: BUNDLED.rulebook(path) for name, path in BUNDLED.tables.items()}
    return {name: book for name, book in books.items() if book.header["engine"] == engine}


def patterns_of(entries: Mapping[str, Entry]) -> dict[str, Entry]:
    return {rule: entry["pattern"] for rule, entry in entries.items() if "pattern" in entry}


def condition(patterns: Mapping[str, Entry], rule: str) -> Condition:
    """The same for two patterns that the same hands meet, whatever their ids."""
    when = dict(patterns[rule]["when"])
    inherited = condition(patterns, when.pop("meets")) if "meets" in when else ()
    return tuple(sorted([*inherited, *map(repr, when.items())]))


def table_patterns(book: Rulebook) -> Iterator[Entry]:
    """The rules by which the named tables add a pattern that these rules lack, with no effect yet."""
    ours = patterns_of(book.entries)
    ids, known = set(book.entries), {condition(ours, rule) for rule in ours}
    tables = named_tables(book.header["engine"]).values()
    for table in sorted(tables, key=lambda table: table.built_in.name != book.built_in.name):
        theirs = patterns_of(table.entries)
        for rule, pattern in theirs.items():
            if rule not in table.built_in.entries and rule not in ids and condition(theirs, rule) not in known:
                ids.add(rule)
                known.add(condition(theirs, rule))
                yield {**table.entries[rule], "pattern": {"when": _plain(pattern["when"])}}


def pattern_edits(book: Rulebook, entries: Mapping[str, Entry]) -> Iterator[Edit]:
    """Any pattern may score or waive. It has another effect only if a pattern of its condition has that somewhere."""
    patterns = patterns_of(entries)
    others = [patterns_of(table.entries) for table in named_tables(book.header["engine"]).values()]
    seen = {(condition(each, rule), key) for each in (patterns, *others) for rule in each for key in each[rule]}
    usual = ["fan", "waives_points"] if "min_points" in values_of(seat(book, None, {})) else ["fan"]
    groups: dict[Condition, list[str]] = {}
    for rule in patterns:
        groups.setdefault(condition(patterns, rule), []).append(rule)
    for met, rules in groups.items():
        for effect in EFFECTS:
            if effect in usual or (effect != "waives_points" and (met, effect) in seen):
                for rule in [rule for rule in rules if effect in patterns[rule]] or rules[:1]:
                    now = patterns[rule].get(effect, 0 if effect == "fan" else False)
                    if not isinstance(now, dict):  # or else an option says what it is
                        yield _pattern_edit(rule, effect, now)


def _pattern_edit(rule: str, effect: str, now: Value) -> Edit:
    if effect != "fan":
        return Edit(f"{rule} {effect}", rule, now, {"false": {}, "true": {}}, None, (), "pattern", effect)
    most = schemas.schema("rules")["$defs"]["rule"]["properties"]["pattern"]["properties"]["fan"]["else"]["maximum"]
    return Edit(f"{rule} fan", rule, now, {}, (0, most), (), "pattern", effect)


def table_edits(book: Rulebook) -> Iterator[Edit]:
    """Each value and each condition of a built-in rule for which some named table has another."""
    choices: dict[tuple[str, Any, str], dict[str, Any]] = {}
    set_by = values_of(seat(book, None, {})).rule
    for name, table in named_tables(book.header["engine"]).items():
        for rule, entry in table.built_in.entries.items():
            places = [("set", key) for key in entry.get("set", ()) if key not in SEATING and set_by.get(key) == rule]
            if "pattern" in entry and table.built_in.name == book.built_in.name:
                places.append(("pattern", "when"))
            for part, key in places:
                ours, theirs = (each.entries.get(rule, {}).get(part, {}).get(key) for each in (book, table))
                if ours is not None and theirs not in (None, entry[part][key]):
                    known = choices.setdefault((rule, part, key), {USUAL: ours})
                    for label, value in (table.built_in.name, entry[part][key]), (name, theirs):
                        if value not in known.values():
                            known[label] = value
    for (rule, part, key), known in choices.items():
        cases = {label: {"written": _plain(value)} for label, value in known.items()}
        yield Edit(f"{rule} {key}", rule, USUAL, cases, None, (), part, key)


def _plain(value: Any) -> Any:
    """A copy that does not remember where it was read."""
    return {key: _plain(item) for key, item in value.items()} if isinstance(value, dict) else value

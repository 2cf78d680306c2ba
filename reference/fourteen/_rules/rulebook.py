"""A rule file merged with all that it extends, before a table size and options are chosen."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from fourteen._errors import SpecError, unknown
from fourteen._rules.option import Option, Value
from fourteen._rules.strict_yaml import Block

Entry = Mapping[str, Any]  # one rule as written, with `written_at` added


@dataclass(frozen=True, eq=False)
class Rulebook:
    name: str = ""
    header: Mapping[str, Any] = field(default_factory=dict)  # engine, title, version and the like
    entries: Mapping[str, Entry] = field(default_factory=dict)
    chosen: Mapping[str, Value] = field(default_factory=dict)
    by_players: Mapping[int, Mapping[str, Value]] = field(default_factory=dict)
    extended: "Rulebook | None" = None  # for house rules, the built-in behind them
    path: str = ""

    @property
    def built_in(self) -> "Rulebook":
        return self.extended or self

    @cached_property
    def options(self) -> dict[str, Option]:
        """By name. An option's default is always that of the built-in rule set."""
        options = {}
        for rule, entry in self.entries.items():
            if declared := entry.get("option"):
                name = declared["name"]
                inherited = self.extended.options.get(name) if self.extended else None
                default = declared["default"] if self.extended else self.chosen.get(name, declared["default"])
                options[name] = Option(
                    name,
                    rule,
                    inherited.default if inherited else default,
                    declared.get("values", {}),
                    tuple(declared["range"]) if "range" in declared else None,
                    tuple(declared.get("probe", ())),
                )
        return options

    def house_options(self, players: int) -> dict[str, Value]:
        """The options that the house rules settle for a table of this size."""
        return {**self.chosen, **self.by_players.get(players, {})} if self.extended else {}

    def check_option(self, name: str, value: object) -> None:
        if name not in self.options:
            raise SpecError(f"{self.name}: {unknown('option', name, self.options)}")
        self.options[name].check(value)


def extend(parent: Rulebook, file: Block, *, house: bool) -> Rulebook:
    """The rulebook that results from laying `file` over `parent`."""
    own = {key: file[key] for key in file.keys() - {"rules", "omit", "options", "by_players"}}
    header = {**parent.header, "abstract": False, **({"title": {"en": file.path.stem}} if house else {}), **own}
    entries = _merge_rules(parent.entries, file, header.get("chapters", []), house=house)
    defaults = {
        rule["option"]["name"]: rule["option"]["default"]
        for rule in file.get("rules", [])
        if house and "option" in rule
    }
    chosen = defaults | file.get("options", {})
    # What a file says for every table size overrides what its parent said for one.
    by_players = {
        players: {name: value for name, value in options.items() if name not in chosen}
        for players, options in parent.by_players.items()
    }
    for players, options in file.get("by_players", {}).items():
        by_players[int(players)] = by_players.get(int(players), {}) | options
    book = replace(
        parent,
        name=file.get("name", file.path.stem),
        header=header,
        entries=entries,
        chosen=chosen if house and not parent.extended else {**parent.chosen, **chosen},
        by_players=by_players,
        extended=parent.built_in if house else None,
        path=str(file.path),
    )
    for options in (file.get("options", {}), *file.get("by_players", {}).values()):
        for name, value in options.items():
            try:
                book.check_option(name, value)
            except SpecError as error:
                raise SpecError(f"{options.where(name)}: {error}") from None
    return book


def _merge_rules(inherited: Mapping[str, Entry], file: Block, chapters: list[str], *, house: bool) -> dict[str, Entry]:
    entries = dict(inherited)
    for rule in file.get("omit", []):
        optional = [known for known, entry in entries.items() if not house or "pattern" in entry]
        if rule not in optional:
            raise SpecError(f"{file.where('omit')}: {unknown('rule to omit', rule, optional)}")
        del entries[rule]
    seen = set()
    for written in file.get("rules", []):
        rule = written["id"]
        if rule in seen:
            raise SpecError(f"{written.where()}: the rule {rule} is written twice in this file")
        seen.add(rule)
        if rule not in entries and "text" not in written:
            raise SpecError(f"{written.where()}: a new rule needs a text, or else: {unknown('rule', rule, entries)}")
        entries[rule] = _override(entries.get(rule, {}), written, house=house)
    if not chapters:
        return entries
    order = {chapter: index for index, chapter in enumerate(chapters)}
    return dict(sorted(entries.items(), key=lambda item: order.get(item[0].split("/")[0], len(order))))


def _override(old: Entry, written: Block, *, house: bool) -> Entry:
    entry = {**old, **written, "written_at": (*old.get("written_at", ()), written.where())}
    if house:
        entry["basis"] = "house"
    if "basis" not in entry:
        raise SpecError(f"{written.where()}: the rule {entry['id']} has no basis")
    if entry["basis"] != old.get("basis"):
        for reason in {"why", "rival"} - written.keys():
            entry.pop(reason, None)
    for key in {"set", "pattern", "option"} & old.keys() & written.keys():
        entry[key] = {**old[key], **written[key]}
    return entry

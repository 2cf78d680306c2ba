"""A rule file merged with all that it extends, before a table size and options are chosen."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from fourteen._errors import SpecError
from fourteen._files.mistakes import Mistake
from fourteen._files.strict_yaml import Block
from fourteen._rules.lacking import no_such_option
from fourteen._rules.option import Option, Value
from fourteen._rules.released import released_names
from fourteen_words import labelled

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
    parent: "Rulebook | None" = None
    files: tuple[Block, ...] = ()  # as written, this rulebook's own last
    hidden_options: frozenset[str] = frozenset()  # the spec's, held at their defaults to make room for the house's own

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
                low, high = declared.get("range", (0, -1))
                options[name] = Option(
                    name,
                    rule,
                    inherited.default if inherited else default,
                    declared.get("values", {}),
                    (low, high) if "range" in declared else None,
                    tuple(number for number in declared.get("probe", ()) if low <= number <= high),
                )
        return options

    @cached_property
    def own_options(self) -> frozenset[str]:
        """The options that house rules have coined. The engine never reads one, even if it knows the name."""
        added = frozenset(self.options.keys() - self.built_in.options.keys())
        return added and added.difference(released_names(self.built_in.header["engine"]))

    @cached_property
    def houses(self) -> list["Rulebook"]:
        """These house rules and those that they extend, the latest first."""
        return [self, *self.parent.houses] if self.extended and self.parent else []

    @cached_property
    def written(self) -> dict[str, Block]:
        """The rules of this rulebook's own file, by id."""
        return {rule["id"]: rule for file in self.files[-1:] for rule in file.get("rules", ())}

    @cached_property
    def precedence(self) -> dict[tuple[str, str | None, str], tuple[int, bool]]:
        """By rule, choice and value: a later file outranks an earlier one, and in one file a choice outranks `set`."""
        ranks: dict[tuple[str, str | None, str], tuple[int, bool]] = {}
        for depth, file in enumerate(self.files):
            for rule in file.get("rules", ()):
                option = rule.get("option", {})
                ranks |= {(rule["id"], None, name): (depth, False) for name in rule.get("set", ())}
                ranks |= {(rule["id"], "", option["name"]): (depth, True)} if option else {}
                for choice, case in option.get("values", {}).items():
                    ranks |= {(rule["id"], choice, name): (depth, True) for name in case.get("set", ())}
        return ranks

    def house_options(self, players: int) -> dict[str, Value]:
        """The options that the house rules settle for a table of this size."""
        return {**self.chosen, **self.by_players.get(players, {})} if self.extended else {}

    def check_option(self, name: str, value: object) -> None:
        if name not in self.options:
            raise SpecError(labelled(self.name, no_such_option(name, [self])))
        self.options[name].check(value)

    def where(self, rule: str, *steps: str) -> str:
        """FILE:LINE of the last word on a rule, or on a part of it."""
        for length in range(len(steps), -1, -1):
            for file in reversed(self.files):
                for written in file.get("rules", ()):
                    if written["id"] == rule and _has(written, steps[:length]):
                        return str(written.where(*steps))
        return self.where_file()

    def where_file(self, *steps: str) -> str:
        return self.files[-1].where(*steps) if self.files else f"{self.path}:1"

    def where_value(self, *names: str, players: int | None = None) -> str:
        """FILE:LINE of the last word on any of these options and values."""
        for file in reversed(self.files):
            for name in names:
                for block in (file.get("by_players", {}).get(str(players), {}), file.get("options", {})):
                    if name in block:
                        return str(block.where(name))
                for written in reversed(file.get("rules", ())):
                    option = written.get("option", {})
                    if option.get("name") == name:
                        return str(option.where("default"))
                    for part in (written, *option.get("values", {}).values()):
                        if name in part.get("set", ()):
                            return str(part.where("set", name))
        return self.where_file()

    def placed_in_house_file(self, mistake: Mistake) -> Mistake:
        """House rules that clash with a built-in line are at fault, and not that line."""
        if not self.extended or not mistake.where.startswith(tuple(f"{file.path}:" for file in self.extended.files)):
            return mistake
        key = next((key for key in ("rules", "options", "by_players", "omit") if key in self.files[-1]), "extends")
        return mistake._replace(where=self.where_file(key))


def _has(node: Any, steps: tuple[str, ...]) -> bool:
    return not steps or (isinstance(node, dict) and steps[0] in node and _has(node[steps[0]], steps[1:]))

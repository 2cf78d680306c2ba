"""A rulebook resolved for one table: its size, its options, and its rules in words."""

from collections import ChainMap
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from types import MappingProxyType
from typing import Any, Literal, Self

from fourteen._errors import SpecError
from fourteen._files.mistakes import refuse, unknown_name
from fourteen._files.strict_yaml import Block
from fourteen._rules import wording
from fourteen._rules.option import Value
from fourteen._rules.rivals import with_ways
from fourteen._rules.rulebook import Entry, Rulebook
from fourteen._rules.values import Values, default_values

Basis = Literal["stated", "derived", "ruling", "house"]


@dataclass(frozen=True)
class Rule:
    """One rule, with the values in force written into its text."""

    id: str
    basis: Basis
    source: str
    """The section of the published text that it rests on, or fills in."""
    _entry: Entry = field(repr=False, compare=False)
    _rules: "RuleSet" = field(repr=False, compare=False)

    def text(self, lang: str = "en") -> str:
        return self._fill(self._rules._sentences(self._entry), lang)

    def why(self, lang: str = "en") -> str:
        """The reason for a derived rule or a ruling. Empty for the others."""
        return self._reason("why", lang)

    def rival(self, lang: str = "en") -> str:
        """The reading that a ruling turns down, and how to declare it. Empty for the others."""
        rival = self._reason("rival", lang)
        return rival and with_ways(rival, self._entry.get("declare", ()), lang, self._rules._book.hidden_options)

    def _reason(self, key: str, lang: str) -> str:
        holds = key in self._entry and self.basis == self._entry["basis"]
        return self._fill([self._entry[key]], lang) if holds else ""

    def _fill(self, sentences: list[Mapping[str, str]], lang: str) -> str:
        rules = self._rules
        values = ChainMap(rules._values.patterns.get(self.id, {}), rules._values.hidden_for(self.id), rules._quotable)
        try:
            return wording.fill(sentences, lang, values, rules._book.header.get("terms", {}))
        except KeyError as error:
            name = error.args[0]
            text = next((text for text in sentences if f"{name}}}" in str(text)), None)
            where = rules._book.where(self.id)
            if isinstance(text, Block):
                where = text.where(next(each for each in text if f"{name}}}" in text[each]))
            refuse(unknown_name(where, "placeholder", name, values, self.id if name == "fan" else name))


class RuleSet:
    """What the rules of dice and of cards have in common."""

    def __init__(self, book: Rulebook, players: int | None, options: Mapping[str, Value]) -> None:
        for name, value in options.items():
            book.check_option(name, value)
        defaults = {name: option.default for name, option in book.options.items()}
        self._book = book
        sizes = self._table_sizes = self._sizes(default_values(book))
        if players is None:
            players = self._usual_size(sizes)
        if type(players) is not int or players not in sizes:
            choices = f"{sizes[0]} to {sizes[-1]}" if len(sizes) > 9 else ", ".join(map(str, sizes))
            raise SpecError(f"{book.name} cannot seat {players!r:.20} players; choose from: {choices}")
        self.name = book.name
        self.players = players
        self.options: Mapping[str, Value] = MappingProxyType(defaults | book.house_options(players) | dict(options))
        self._values = Values(book, self.options)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._book, self.players, dict(self.options))

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name} for {self.players} players>"

    def title(self, lang: str = "en") -> str:
        """House rules that give no title go by their name."""
        return wording.in_language(self._book.header["title"], lang)

    @cached_property
    def rules(self) -> Mapping[str, Rule]:
        """Every rule by its id, in reading order."""
        return MappingProxyType({rule: self._rule(rule) for rule in self._book.entries})

    def _rule(self, rule: str) -> Rule:
        entry, built_in = self._book.entries[rule], self._book.built_in
        basis: Basis = "house" if self._changed and self._changed & self._depends_on(entry) else entry["basis"]
        source = entry.get("source", built_in.header["source"]) if rule in built_in.entries else ""
        return Rule(rule, basis, source, entry, self)

    @cached_property
    def _changed(self) -> set[str]:
        """The values that are not those of the built-in rule set under its default options."""
        usual = default_values(self._book.built_in)
        return {name for name, value in self._values.items() if name not in usual or usual[name] != value}

    @cached_property
    def _quotable(self) -> dict[str, Any]:
        return {**self._values, **self._facts()}

    def _sentences(self, entry: Entry) -> list[Mapping[str, str]]:
        name = entry.get("option", {}).get("name")
        case = self._book.options[name].case(self.options[name]) if name else {}
        return [part["text"] for part in (entry, case) if "text" in part]

    def _depends_on(self, entry: Entry) -> set[str]:
        quoted = {name for text in self._sentences(entry) for name in wording.PLACEHOLDER.findall(str(text))}
        option = [entry["option"]["name"]] if "option" in entry else []
        names = {*quoted, *option, *entry.get("set", ()), *entry.get("reads", ())}
        return names if entry["basis"] == "house" else names - self._book.own_options

    def _sizes(self, values: Values) -> list[int]:
        raise NotImplementedError

    def _usual_size(self, sizes: list[int]) -> int:
        raise NotImplementedError

    def _facts(self) -> dict[str, Any]:
        """Figures that follow from the values, for the text to quote."""
        return {}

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
from fourteen._rules import fitting, value_words
from fourteen._rules.facts import facts, for_this_deck
from fourteen._rules.option import Value
from fourteen._rules.rivals import with_ways
from fourteen._rules.rulebook import Entry, Rulebook
from fourteen._rules.values import Values, default_values
from fourteen._rules.wording import Speaker, in_language, known_language, language_of, quoted_in, run_on
from fourteen_words import listed, say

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
        return self._render(self._rules._wording(self.id), lang)

    def why(self, lang: str = "en") -> str:
        """The reason for a derived rule or a ruling. Empty for the others."""
        return self._reason("why", lang)

    def rival(self, lang: str = "en") -> str:
        """The reading that a ruling turns down, and how to declare it. Empty for the others."""
        rival = self._reason("rival", lang)
        return rival and with_ways(rival, self._entry.get("declare", ()), lang, self._rules._book.hidden_options)

    def _reason(self, key: str, lang: str) -> str:
        holds = key in self._entry and self.basis == self._entry["basis"]
        return self._fill(self._entry[key], lang) if holds else ""

    def _render(self, wording: fitting.Wording, lang: str) -> str:
        sentences = (
            self._fill(part.words, lang) if isinstance(part, fitting.Text) else self._rules._state(self.id, part, lang)
            for part in wording.parts
        )
        return run_on(sentences, lang)

    def _fill(self, text: Mapping[str, str], lang: str) -> str:
        rules = self._rules
        speaker = rules._speaker(self.id, language_of(text, lang))
        try:
            return value_words.fill(speaker, in_language(text, lang), fitting.own_values(rules, self.id))
        except KeyError as error:
            name = error.args[0]
            where = text.where(speaker.lang) if isinstance(text, Block) else rules._book.where(self.id)
            known = [*rules._values.patterns.get(self.id, ()), *rules._quotable]
            refuse(unknown_name(where, say("placeholder"), name, known, self.id if name == "fan" else name))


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
            choices = say("{first} to {last}", first=sizes[0], last=sizes[-1]) if len(sizes) > 9 else listed(sizes)
            raise SpecError(
                say(
                    "{name} cannot seat {players!r:.20} players; choose from: {choices}",
                    name=book.name,
                    players=players,
                    choices=choices,
                )
            )
        self.name = book.name
        self.players = players
        self.options: Mapping[str, Value] = MappingProxyType(defaults | book.house_options(players) | dict(options))
        self._values = Values(book, self.options)
        self._wordings: dict[str, fitting.Wording] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._book, self.players, dict(self.options))

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name} for {self.players} players>"

    def title(self, lang: str = "en") -> str:
        """House rules that give no title go by their name."""
        return in_language(self._book.header["title"], lang)

    @cached_property
    def rules(self) -> Mapping[str, Rule]:
        """Every rule by its id, in reading order."""
        return MappingProxyType({rule: self._rule(rule) for rule in self._book.entries})

    def _rule(self, rule: str) -> Rule:
        entry, built_in = self._book.entries[rule], self._book.built_in
        basis: Basis = "house" if self._changed and self._changed & self._depends_on(entry) else entry["basis"]
        if self._book.extended and self._wording(rule).how != "written" and not self._reads_as_usual(rule):
            basis = "house"
        source = entry.get("source", built_in.header["source"]) if rule in built_in.entries else ""
        return Rule(rule, basis, source, entry, self)

    def _reads_as_usual(self, rule: str) -> bool:
        """A rule that the built-in game has off is not a house rule for being off here."""
        usual = fitting.table_of(type(self), self._book.built_in, None, {})
        return bool(usual and rule in usual._book.entries and usual._wording(rule).how == self._wording(rule).how)

    @cached_property
    def _changed(self) -> set[str]:
        """The values that are not those of the built-in rule set under its default options."""
        usual = default_values(self._book.built_in)
        return {name for name, value in self._values.items() if name not in usual or usual[name] != value}

    @cached_property
    def _quotable(self) -> dict[str, Any]:
        return {**self._values, **self._facts()}

    @cached_property
    def _known(self) -> dict[str, Any]:
        return {**self._quotable, **for_this_deck(self._values), **facts(self._values)}

    def _scope(self, rule: str) -> Mapping[str, Any]:
        """All that this rule may quote, assume or need."""
        return ChainMap(self._known.get(rule, {}), self._values.hidden_for(rule), self._known)

    def _speaker(self, rule: str, lang: str) -> Speaker:
        return Speaker(lang, rule, self._scope(rule), self._book.header.get("terms", {}))

    def _state(self, rule: str, names: list[str], lang: str) -> str:
        """These values of a rule, in plain words."""
        return value_words.statements(self._speaker(rule, known_language(lang)), names)

    def _wording(self, rule: str) -> fitting.Wording:
        if rule not in self._wordings:
            self._wordings[rule] = fitting.wording(self, rule)
        return self._wordings[rule]

    def _depends_on(self, entry: Entry) -> set[str]:
        name = entry.get("option", {}).get("name")
        case = self._book.options[name].case(self.options[name]) if name else {}
        quoted = {name for part in (entry, case) for name in quoted_in(part.get("text", {}))}
        option = [name] if name else []
        names = {*quoted, *option, *entry.get("set", ()), *entry.get("reads", ())}
        return names if entry["basis"] == "house" else names - self._book.own_options

    def _sizes(self, values: Values) -> list[int]:
        raise NotImplementedError

    def _usual_size(self, sizes: list[int]) -> int:
        raise NotImplementedError

    def _facts(self) -> dict[str, Any]:
        """Figures that follow from the values, for the text to quote."""
        return {}

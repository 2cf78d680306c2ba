"""One rule set in one language: what every page is written from."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from fourteen import CardRules, SpecError
from fourteen.engine import Rules, Value, book_of, filled_in, in_language, is_off, quotable_values, title_of, waking
from fourteen_docs import faces, words
from fourteen_docs.markup import code, tag, text
from fourteen_kit.core.tables import seat
from fourteen_table import voice


@dataclass(frozen=True)
class Edition:
    rules: Rules
    lang: str
    root: str = "../"  # from the page to the top of its language

    @property
    def title(self) -> str:
        return self.prose(in_language(book_of(self.rules).header["title"], self.lang))

    @property
    def values(self) -> Mapping[str, Any]:
        return quotable_values(self.rules)

    @property
    def card_rules(self) -> CardRules:
        assert isinstance(self.rules, CardRules)
        return self.rules

    @property
    def home_language(self) -> str:
        return "zh" if isinstance(self.rules, CardRules) else "fr"

    def say(self, key: str, **parts: object) -> str:
        return words.say(self.lang, key, **parts)

    def name(self, key: str, otherwise: str) -> str:
        """A house rule may bring a chapter or a pattern for which the book has no phrase."""
        return self.say(key) if key in words.phrases() else text(otherwise)

    def prose(self, said: str) -> str:
        return words.typeset(self.lang, text(said))

    def rule(self, rule: str) -> str:
        return self.prose(self.rules.rules[rule].text(self.lang))

    def heading(self, rule: str) -> str:
        """A rule's short title. One that has none goes by its chapter, or else is simply a house rule."""
        chapter = f"chapter/{rule.partition('/')[0]}"
        title = self.prose(title_of(self.rules.rules[rule], self.lang))
        return title or self.say(chapter if chapter in words.phrases() else "basis/house")

    def is_off(self, rule: str) -> bool:
        return is_off(self.rules.rules[rule])

    def with_options(self, options: Mapping[str, Value]) -> "Edition | None":
        """None if the table's own rules clash with them."""
        try:
            return self.of(seat(book_of(self.rules), self.rules.players, {**self.rules.options, **options}))
        except SpecError:
            return None

    @property
    def game(self) -> "Edition":
        """The built-in game, as it is played by default."""
        return self.of(seat(book_of(self.rules).built_in, None, {}))

    def playing(self, rule: str) -> "Edition | None":
        """The nearest table at which a rule is in force: this one, this one with other options, or its game."""
        if not self.is_off(rule):
            return self
        others = (self.with_options(waking(self.rules, rule)), self.game)
        return next((each for each in others if each and rule in each.rules.rules and not each.is_off(rule)), None)

    def lead(self, rule: str) -> str:
        """A rule without the sentence that its option adds. Its title, if that sentence is all that it has."""
        book = self.playing(rule) or self
        said = filled_in(book.rules.rules[rule], book_of(book.rules).entries[rule].get("text", {}), self.lang)
        return self.prose(said) or self.heading(rule)

    def effect(self, name: str, value: Value) -> str:
        """The sentence that one value of an option gives its rule."""
        option = book_of(self.rules).options[name]
        case = option.case(value)
        book = self.with_options({name: value}) if "set" in case or type(value) is int else self
        return self.prose(filled_in(book.rules.rules[option.rule], case.get("text", {}), self.lang)) if book else ""

    def link(self, rule: str, label: str = "") -> str:
        return tag("a", label or code(rule), href=f"{self.root}{self.rules.name}/rules.html#{rule}")

    def seat(self, number: int | str, key: str = "seat") -> str:
        return self.say(key, n=self.seat_number(number))

    def seat_number(self, number: int | str) -> int:
        return voice.seat_number(int(number), self.lang)

    def cards(self, cards: Any, classes: str = "") -> str:
        return faces.cards(self.card_rules, cards.split() if isinstance(cards, str) else cards, classes)

    def of(self, rules: Rules) -> "Edition":
        return replace(self, rules=rules)

"""One rule set in one language: what every page is written from."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from fourteen import CardRules
from fourteen.engine import Rules, Value, book_of, filled_in, in_language, quotable_values, title_of
from fourteen_docs import faces, words
from fourteen_docs.markup import code, tag, text
from fourteen_kit.core.tables import seat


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

    def lead(self, rule: str) -> str:
        """A rule without the sentence that its option adds."""
        entry = book_of(self.rules).entries[rule]
        return self.prose(filled_in(self.rules.rules[rule], entry["text"], self.lang))

    def effect(self, name: str, value: Value) -> str:
        """The sentence that one value of an option adds to its rule."""
        book = book_of(self.rules)
        case, rules = book.options[name].case(value), seat(book, None, {name: value})
        return (
            self.prose(filled_in(rules.rules[book.options[name].rule], case["text"], self.lang))
            if "text" in case
            else ""
        )

    def link(self, rule: str, label: str = "") -> str:
        return tag("a", label or code(rule), href=f"{self.root}{self.rules.name}/rules.html#{rule}")

    def seat(self, number: int | str) -> str:
        return self.say("seat", n=number)

    def cards(self, cards: Any, classes: str = "") -> str:
        return faces.cards(self.card_rules, cards.split() if isinstance(cards, str) else cards, classes)

    def of(self, rules: Rules) -> "Edition":
        return replace(self, rules=rules)

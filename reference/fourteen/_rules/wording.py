"""Languages, placeholders, and the phrases from which a value is put into words."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from fourteen._errors import SpecError, unknown
from fourteen._files import schemas, strict_yaml
from fourteen._files.strict_yaml import spelling

LANGUAGES = ("en", "fr", "zh")
PLACEHOLDER = re.compile(r"\{([a-z_][a-z0-9_.]*)\}")
IN_WORDS = ".words"  # ends a placeholder that stands for a phrase
EFFECTS = ("fan", "waives_points", "completes", "forbids", "limit")

# What a table means by leaving a key out.
UNSAID = {"points": 0, "loses": 0, "wins": False, "plus": 0, "times": 1, **dict.fromkeys(EFFECTS, False)}


@cache
def phrases() -> Mapping[str, Mapping[str, str]]:
    return strict_yaml.read(schemas.SPEC / "phrases.yaml")


def known_language(lang: str) -> str:
    if lang not in LANGUAGES:
        raise SpecError(unknown("language", lang, LANGUAGES))
    return lang


def language_of(text: Mapping[str, str], lang: str) -> str:
    """House rules need only one language, which then serves for all."""
    return lang if text.get(known_language(lang)) else next(iter(text), lang)


def in_language(text: Mapping[str, str], lang: str) -> str:
    return text.get(language_of(text, lang), "")


def run_on(sentences: Iterable[str], lang: str) -> str:
    return ("" if lang == "zh" else " ").join(filter(None, sentences))


def joined(sentences: list[Mapping[str, str]], lang: str) -> str:
    return run_on((in_language(sentence, lang) for sentence in sentences), lang)


def quoted_in(text: Mapping[str, str]) -> set[str]:
    """The values that a text quotes, as they are or in words."""
    return {name.removesuffix(IN_WORDS) for words in text.values() for name in PLACEHOLDER.findall(words)}


def lookup(name: str, values: Mapping[str, Any]) -> Any:
    """The value of `main.dice`, or of `share.base` inside the table `share`."""
    if name in values:
        return values[name]
    outer, _, key = name.rpartition(".")
    try:
        holder = lookup(outer, values) if outer else None
    except KeyError:
        holder = None
    if isinstance(holder, Mapping) and (key in holder or key in UNSAID):
        return holder.get(key, UNSAID.get(key))
    raise KeyError(name)


@dataclass(frozen=True)
class Speaker:
    """Speaks for one rule of one table, in one language."""

    lang: str
    rule: str
    values: Mapping[str, Any]
    terms: Mapping[str, str]

    def __call__(self, key: str, **parts: object) -> str:
        return phrases()[key][self.lang].format(**parts)

    def count(self, unit: str, n: int) -> str:
        """So many of something, as in "one card"."""
        return self(f"count/{unit}/{n}" if f"count/{unit}/{n}" in phrases() else f"count/{unit}", n=n)

    def listed(self, items: Iterable[object], last: str = "comma") -> str:
        *others, final = [*map(str, items)] or [""]
        return self("comma").join(others) + self(last) + final if others else final

    def show(self, value: Any) -> str:
        if isinstance(value, Mapping):
            return self.listed(f"{key} = {item}" for key, item in value.items())
        if isinstance(value, list):
            numbers = all(isinstance(item, int) for item in value)
            return self.listed(map(self.show, value), "or" if numbers else "comma")
        word = spelling(value)
        return self.terms.get(word) or (self(f"word/{word}") if f"word/{word}" in phrases() else word)

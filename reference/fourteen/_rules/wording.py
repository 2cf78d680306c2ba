"""Fills the placeholders of a rule's text from the values in force."""

import re
from collections.abc import Mapping
from typing import Any

from fourteen._errors import SpecError, unknown
from fourteen._files.strict_yaml import spelling

LANGUAGES = ("en", "fr", "zh")
PLACEHOLDER = re.compile(r"\{([a-z_][a-z0-9_.]*)\}")

_UNSAID = {"points": 0, "loses": 0, "plus": 0, "times": 1}  # what a table means by leaving a key out
_COMMA = {"en": ", ", "fr": ", ", "zh": "、"}
_OR = {"en": " or ", "fr": " ou ", "zh": "或"}


def in_language(text: Mapping[str, str], lang: str) -> str:
    """House rules need only one language, which then serves for all."""
    if lang not in LANGUAGES:
        raise SpecError(unknown("language", lang, LANGUAGES))
    return text.get(lang) or next(iter(text.values()), "")


def lookup(name: str, values: Mapping[str, Any]) -> Any:
    """The value of `main.dice`, or of `share.base` inside the table `share`."""
    if name in values:
        return values[name]
    table, _, key = name.rpartition(".")
    if not isinstance(values.get(table), Mapping):
        raise KeyError(name)
    if key in values[table]:
        return values[table][key]
    if key not in _UNSAID:
        raise KeyError(name)
    return _UNSAID[key]


def joined(sentences: list[Mapping[str, str]], lang: str) -> str:
    return ("" if lang == "zh" else " ").join(in_language(sentence, lang) for sentence in sentences)


def fill(sentences: list[Mapping[str, str]], lang: str, values: Mapping[str, Any], terms: Mapping[str, str]) -> str:
    return PLACEHOLDER.sub(lambda match: _show(lookup(match[1], values), lang, terms), joined(sentences, lang))


def _show(value: Any, lang: str, terms: Mapping[str, str]) -> str:
    if isinstance(value, Mapping):
        return _COMMA[lang].join(f"{key} = {item}" for key, item in value.items())
    if not isinstance(value, list):
        return terms.get(spelling(value), spelling(value))
    items = [_show(item, lang, terms) for item in value]
    if len(items) > 1 and all(isinstance(item, int) for item in value):
        return _COMMA[lang].join(items[:-1]) + _OR[lang] + items[-1]
    return _COMMA[lang].join(items)

"""The book's own phrases, in each language. What a rule says is never here, but in the spec."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from fourteen.engine import strict_yaml

LOCALES = {"en": "en", "fr": "fr", "zh": "zh-Hans"}


@cache
def phrases() -> dict[str, Any]:
    files = sorted(Path(__file__).with_name("phrases").glob("*.yaml"))
    return {key: phrase for path in files for key, phrase in strict_yaml.read(path).items()}


def say(lang: str, key: str, **parts: object) -> str:
    """A phrase with its `parts`, which are HTML already. `one|many` is chosen by the part `n`."""
    forms = phrases()[key][lang].split("|")
    single = abs(int(str(parts["n"]))) in ((0, 1) if lang == "fr" else (1,)) if len(forms) > 1 else True
    return typeset(lang, forms[0 if single else 1]).format(**parts)


def typeset(lang: str, words: str) -> str:
    """French keeps its high punctuation on the line of its word."""
    return re.sub(r"(?<=\S) (?=[:;?!»])|(?<=«) ", "\u00a0", words) if lang == "fr" else words


def listed(lang: str, items: list[str]) -> str:
    return ("、" if lang == "zh" else ", ").join(items)


def sentences(lang: str, items: list[str]) -> str:
    return ("" if lang == "zh" else " ").join(filter(None, items))

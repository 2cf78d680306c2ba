"""Reads a record's values. Letter case, spaces and quotes round a number make no difference."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any
from unicodedata import normalize

from fourteen.engine import scalar
from fourteen_kit.core.messages import Message, take

_WHOLE = re.compile(r"([+-]?[0-9]{1,1100})(\.0*)?")


def field(fields: Message, name: str, shape: Any, within: str = "") -> Any:
    """Raises MalformedError, which names the field."""
    if name in fields and shape in (int, [int], (int, None)):
        given = fields[name]
        fields = {name: list(map(meant, given)) if isinstance(given, list) else meant(given)}
    return take(fields, name, shape, within)


def meant(value: Any) -> Any:
    """What a quoted or decimal value stands for: `"4"` and `4.0` are 4, and `" True"` is true."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, str) or not (text := word(value)):
        return value
    return int(whole[1]) if (whole := _WHOLE.fullmatch(text)) else scalar(text)


def word(text: str) -> str:
    return normalize("NFKC", text).strip().lower()


def action_words(action: str, card: Callable[[str], str]) -> list[str]:
    """Its verb, which may be empty, and then its cards or dice."""
    verb, *args = word(action).split() or [""]
    return [verb.replace("é", "e"), *map(card, args)]


@lru_cache(maxsize=32)
def card_reader(deck: tuple[str, ...]) -> Callable[[str], str]:
    """Gives a card its proper spelling, either end first for a long one. Anything else comes back as it is."""
    spellings = {"-".join(reversed(word(card).split("-"))): card for card in deck}
    spellings |= {word(card): card for card in deck}
    spellings |= {card: card for card in deck}
    return lambda text: spellings.get(text) or spellings.get("".join(word(text).split()), text)

"""Reads the cards and moves of an example as people type them: `1 Chi 6h`, `8s, 6h`."""

import re
from functools import lru_cache
from typing import Any

from fourteen import CardRules, SetupError
from fourteen.engine import Rules, bare, book_of
from fourteen_kit.core.messages import Message
from fourteen_kit.examples.filling import REST

_CARDS = {"cards", "melds", "aside", "card", "stock", "hands", "holds"}
_MOVES = {"moves", "legal", "may", "may_not"}
_VERBS = {
    "dice": {"roll", "keep", "reroll", "stay", "petarde", "target", "pass"},
    "cards": {"discard", "chi", "peng", "gang", "hu", "tou", "bao", "draw", "flip", "pass"},
}


def respell(written: Message, rules: Rules) -> Message:
    """The example in the notation of the protocol. Raises SetupError for a slip that would pass unnoticed."""
    spellings = _spellings(rules)

    def words(text: str) -> list[str]:
        return [spellings.get(word.casefold(), word) for word in re.findall(r"\+|[^\s,、+]+", bare(text))]

    def move(text: str) -> str:
        plain = (word if word in spellings.values() else word.lower().replace("é", "e") for word in words(text))
        return " ".join(plain)

    def walk(node: Any, field: str) -> Any:
        if field == "copies":
            return {" ".join(words(card)): count for card, count in node.items()}
        if isinstance(node, dict):
            return {key: walk(item, field if key.isdigit() else key) for key, item in node.items()}
        if isinstance(node, list):
            return [walk(item, field) for item in node]
        if isinstance(node, str) and field in _MOVES | _CARDS:
            return move(node) if field in _MOVES else " ".join(words(node))
        return node

    tidy: Message = walk(written, "")
    # An action that is misspelt is never listed, so `may_not` would hold whatever the rules said.
    for action in tidy["expect"].get("may_not", ()):
        verb, *cards = action.split()[1:] or [""]
        if verb not in _VERBS[book_of(rules).header["engine"]] or (spellings and set(cards) - set(spellings.values())):
            raise SetupError("may_not", f"{action[:80]!r} is not a seat and an action of this game")
    return tidy


@lru_cache(maxsize=64)
def _spellings(rules: Rules) -> dict[str, str]:
    return {card.casefold(): card for card in (*rules.deck, REST)} if isinstance(rules, CardRules) else {}

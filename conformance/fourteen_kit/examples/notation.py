"""Reads the cards and moves of an example as people type them: `1 Chi 6h`, `8s, 6♥`, `5-3 天牌`."""

import re
from functools import lru_cache
from typing import Any

from fourteen import CardRules, FourteenError, SetupError
from fourteen.engine import Rules, bare, book_of
from fourteen_kit.core.messages import Message
from fourteen_kit.examples.filling import REST
from fourteen_table.typed_cards import Notation
from fourteen_table.voice import Voice
from fourteen_words import say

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

    def cards(text: str) -> list[str]:
        return [card for word in words(text) for card in _typed(word, rules)]

    def move(text: str, *, as_it_stands: bool) -> str:
        found = words(text) if as_it_stands else cards(text)
        return " ".join(word if word in spellings.values() else word.lower().replace("é", "e") for word in found)

    def walk(node: Any, field: str, *, in_mapping: bool = False) -> Any:
        if field == "copies":
            return {" ".join(cards(card)): count for card, count in node.items()}
        if isinstance(node, dict):
            return {key: walk(item, field if key.isdigit() else key, in_mapping=True) for key, item in node.items()}
        if isinstance(node, list):
            return [walk(item, field) for item in node]
        if isinstance(node, str) and field in _MOVES | _CARDS:
            # A move that is a mapping may be a saved finding, whose point is a card that is misspelt.
            return move(node, as_it_stands=in_mapping) if field in _MOVES else " ".join(cards(node))
        return node

    tidy: Message = walk(written, "")
    # An action that is misspelt is never listed, so `may_not` would hold whatever the rules said.
    for action in tidy["expect"].get("may_not", ()):
        verb, *args = action.split()[1:] or [""]
        if verb not in _VERBS[book_of(rules).header["engine"]] or (spellings and set(args) - set(spellings.values())):
            raise SetupError("may_not", say("{action!r} is not a seat and an action of this game", action=action[:80]))
    return tidy


def _typed(word: str, rules: Rules) -> list[str]:
    """The cards that a word spells, as at the table. A word that spells none, or only a rank, is left as it is."""
    if len(word) < 2 and word.isascii():  # a seat, or the + between two claims
        return [word]
    if word.casefold() in _spellings(rules) or word.lower() in _VERBS["cards"] or not isinstance(rules, CardRules):
        return [word]
    try:
        cards = _notation(rules).read(word)
    except FourteenError:
        return [word]
    return cards if cards and set(cards) <= set(rules.deck) else [word]


@lru_cache(maxsize=16)
def _notation(rules: CardRules) -> Notation:
    return Notation(rules, Voice(rules, "en"))


@lru_cache(maxsize=64)
def _spellings(rules: Rules) -> dict[str, str]:
    return {card.casefold(): card for card in (*rules.deck, REST)} if isinstance(rules, CardRules) else {}

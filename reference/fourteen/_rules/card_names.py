"""Spells the cards in a house-rule file as the deck does: `joker` is JOKER, `q` is Q, and `3-1` or 和牌 is 1-3."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from fourteen._files.mistakes import refuse
from fourteen._files.saved_text import bare
from fourteen._files.strict_yaml import Block
from fourteen._files.tidying import rekey
from fourteen._rules.rulebook import Rulebook

_RANKS = {"A": "1", "10": "t", "J": "11", "Q": "12", "K": "13"}


def respell_cards(file: Block, parent: Rulebook) -> None:
    own = _settings(file.get("rules", ()))
    every = [*own, *_settings(parent.entries.values())]  # an inherited spelling outranks this file's
    kinds = [kind for values in every for kind in values.get("kinds", ())]
    suits = [suit for values in every for suit in values.get("suits", ())]
    spellings = {name.casefold(): name for name in (*kinds, *suits, "JOKER")}

    def spelt(name: str) -> str:
        return spellings.get(bare(name).casefold(), bare(name))

    def card(name: str) -> str:
        word = bare(name).replace(" ", "")
        splits = ((spelt(word[:cut]), spelt(word[cut:])) for cut in range(1, min(len(word), 20)))
        return next((kind + suit for kind, suit in splits if kind in kinds and suit in suits), spelt(word))

    for values in own:
        for name in values.keys() & {"kinds", "wholly_red", "special_cards"}:
            values[name] = list(dict.fromkeys(map(card if name == "special_cards" else spelt, values[name])))
        for name in values.keys() & {"suits", "names", "card_values", "red_pips", "card_points"}:
            rekey(values[name], spelt, refuse)
    # Only the deck that is in force may lend its spellings to a pattern.
    deck = {name: value for values in (*every[len(own) :], *own) for name, value in values.items()}
    typed = typed_kinds(deck.get("kinds", ()), deck.get("names", {}))
    for rule in file.get("rules", ()):
        for listed in kinds_lists(rule.get("pattern", {}).get("when", {})):
            words = [word for item in listed for word in re.findall(r"[^\s,、]+", bare(item)) or [item]]
            listed[:] = dict.fromkeys(typed.get(word.casefold(), word) for word in words)


def kinds_lists(when: Mapping[str, Any]) -> list[list[str]]:
    """The lists of kinds that a pattern names."""
    lists = [when[key].get("kinds") for key in ("melds-of", "fourth-held") if isinstance(when.get(key), dict)]
    return list(filter(None, [*lists, when.get("only-kinds")]))


def typed_kinds(kinds: Sequence[str], names: Mapping[str, str]) -> dict[str, str]:
    """Each way to type a kind. What is itself a kind of this deck means that kind."""
    typed = {other: kind for kind, other in _RANKS.items() if kind in kinds}
    for kind in kinds:
        low, _, high = kind.partition("-")
        pips = [joint.join(pair) for pair in ((low, high), (high, low)) for joint in ("", *"-:/|.·") if high]
        name = bare(names.get(kind, ""))
        named = filter(None, [name, name.removesuffix("牌"), kind + name])
        typed |= dict.fromkeys(map(str.casefold, [*pips, *named]), kind)
    return typed | {kind.casefold(): kind for kind in kinds}


def _settings(rules: Iterable[Mapping[str, Any]]) -> list[Any]:
    parts = (part for rule in rules for part in (rule, *rule.get("option", {}).get("values", {}).values()))
    return [part["set"] for part in parts if "set" in part]

"""Spells the cards in a house-rule file as the deck does: `joker` is JOKER, and `q` is Q."""

from collections.abc import Iterable, Mapping
from typing import Any

from fourteen._files.mistakes import refuse
from fourteen._files.saved_text import bare
from fourteen._files.strict_yaml import Block
from fourteen._files.tidying import rekey
from fourteen._rules.rulebook import Rulebook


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


def _settings(rules: Iterable[Mapping[str, Any]]) -> list[Any]:
    parts = (part for rule in rules for part in (rule, *rule.get("option", {}).get("values", {}).values()))
    return [part["set"] for part in parts if "set" in part]

"""Lets one example serve games with different decks: `$eight` stands for the cards that each rule set gives it."""

from collections.abc import Mapping
from copy import copy
from string import Template
from typing import Any

from fourteen.engine import Block, Report, unknown_name
from fourteen_kit.core.messages import OPERATIONS
from fourteen_words import say


def with_cards(written: Block, cards: Mapping[str, str], ruleset: str, report: Report) -> Block | None:
    """A copy of the example with the cards written out. None if it has a name that the rule set does not give."""
    example = copy(written)
    for part in [part for part in written if part in (*OPERATIONS, "expect")]:
        try:
            example[part] = _substituted(written[part], cards)
        except KeyError as error:
            mistake = unknown_name(
                written.where(part), say("name"), f"${error.args[0]}", [f"${name}" for name in cards]
            )
            report(
                mistake._replace(
                    fix=say("give its cards under `rulesets: {ruleset}:`, or {fix}", ruleset=ruleset, fix=mistake.fix)
                )
            )
            return None
    return example


def _substituted(node: Any, cards: Mapping[str, str]) -> Any:
    if isinstance(node, dict):
        return {_substituted(key, cards): _substituted(item, cards) for key, item in node.items()}
    if isinstance(node, list):
        return [_substituted(item, cards) for item in node]
    if not isinstance(node, str):
        return node
    try:
        return Template(node).substitute(cards)
    except ValueError:  # such as `$8`
        raise KeyError(node.partition("$")[2]) from None

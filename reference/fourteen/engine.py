"""The one door to the reference for the other packages of this project. It is not public, and may change."""

from collections.abc import Mapping
from typing import Any, overload

from fourteen._cards.attempts import Attempt, attempts, plays
from fourteen._cards.dealer import stand_in
from fourteen._cards.deck import JOKER, Card, Cards, Deck
from fourteen._cards.flow import advance, deal
from fourteen._cards.game import CardGame, CardRules
from fourteen._cards.groups import (
    DISCARDS,
    SOURCES,
    Hand,
    Source,
    completion_fault,
    is_seven,
    of_a_kind,
    pair_fault,
    paired_off,
    partners,
    unpaired,
    waits,
)
from fourteen._cards.legal import allowed_actions, judge, legal_actions, must_win, speakers
from fourteen._cards.patterns import times_met
from fourteen._cards.payments import net_payments, payment_lines
from fourteen._cards.points import count_points
from fourteen._cards.reachable import Unreachable, why_contradictory, why_unreachable
from fourteen._cards.ready import judge_ready, winning_hands
from fourteen._cards.refusals import CARDS_TAKEN, refusal_here
from fourteen._cards.settings import DEALER
from fourteen._cards.settings import Settings as CardSettings
from fourteen._cards.state import State as CardState
from fourteen._cards.state import without
from fourteen._cards.winning import as_judged, is_complete, judge_win
from fourteen._cards.winning import score as score_hand
from fourteen._computer import card_player, dice_player, odds
from fourteen._computer.view import View, view
from fourteen._dice.game import DiceGame, DiceRules
from fourteen._dice.legal import CHANCE, impossible
from fourteen._dice.legal import legal_actions as legal_at_dice
from fourteen._dice.settings import Outcome, Stage
from fourteen._dice.settings import Settings as DiceSettings
from fourteen._dice.state import Saved
from fourteen._dice.state import State as DiceState
from fourteen._dice.turn import play as play_at_dice
from fourteen._errors import unknown
from fourteen._files import decoding, saved_text, schemas, strict_yaml
from fourteen._files.mistakes import Mistake, MistakeError, Report, closest, refuse, unknown_name
from fourteen._files.saved_text import bare, folded, respelt
from fourteen._files.strict_yaml import Block, scalar, spelling
from fourteen._files.validation import validate
from fourteen._load import Rules, resolve, rulebook, unplayable
from fourteen._rules.card_names import typed_kinds
from fourteen._rules.catalog import BUNDLED, HOUSE_FOLDERS, ONLY_A_BASE, Catalog, spec_folder
from fourteen._rules.enforcing import caveat, dropped, only_words, unread_options
from fourteen._rules.extending import extend, read_options
from fourteen._rules.lacking import no_such_option
from fourteen._rules.needs import options_turning, waking
from fourteen._rules.option import Option, Value
from fourteen._rules.rulebook import Entry, Rulebook
from fourteen._rules.ruleset import Rule
from fourteen._rules.support import unsupported
from fourteen._rules.values import Values
from fourteen._rules.wording import LANGUAGES, PLACEHOLDER, in_language, phrases, quoted_in
from fourteen._rules.yielding import MOVED, make_room

__all__ = [  # noqa: RUF022
    # Positions, and the settings in force
    "CardSettings", "CardState", "DiceSettings", "DiceState", "Game", "Rules", "settings_of", "state_of", "table_sizes",
    # Cards and their groups
    "DEALER", "DISCARDS", "JOKER", "SOURCES", "Card", "Cards", "Deck", "Hand", "Source", "completion_fault", "is_seven",
    "of_a_kind", "pair_fault", "paired_off", "partners", "unpaired", "waits", "without",
    # A card game, one moment at a time
    "Attempt", "advance", "allowed_actions", "attempts", "deal", "judge", "must_win", "plays", "refusal_here",
    "CARDS_TAKEN", "legal_actions", "speakers",
    "stand_in",
    # Wins
    "count_points", "is_complete", "judge_ready", "judge_win", "net_payments", "payment_lines", "score_hand",
    "as_judged", "times_met", "Unreachable", "why_contradictory", "why_unreachable", "winning_hands",
    # Dice
    "CHANCE", "Outcome", "Saved", "Stage", "impossible", "legal_at_dice", "play_at_dice",
    # The computer players, and cards as people type them
    "View", "card_player", "dice_player", "odds", "view", "typed_kinds",
    # What a rule file means
    "BUNDLED", "LANGUAGES", "ONLY_A_BASE", "PLACEHOLDER", "Catalog", "Entry", "Option", "Rulebook", "Value", "Values",
    "HOUSE_FOLDERS", "book_of", "entry_of", "extend", "filled_in", "in_language", "quotable_values", "read_options",
    "resolve", "rulebook", "spec_folder", "unplayable", "unsupported", "values_behind", "values_of",
    "no_such_option", "values_that_matter",
    # How a rule is worded, and whether it is played
    "caveat", "dropped", "fact", "is_off", "is_restated", "off_because", "only_words", "phrases", "quoted_in",
    "options_turning", "title_of", "unread_options", "waking",
    # Names that house rules have taken from the spec
    "MOVED", "make_room",
    # Reading a file, and saying what is wrong with it
    "Block", "Mistake", "MistakeError", "Report", "bare", "closest", "decoding", "folded", "refuse", "respelt",
    "saved_text", "scalar", "schemas", "spelling", "strict_yaml", "unknown", "unknown_name", "validate",
]  # fmt: skip

Game = CardGame | DiceGame


@overload
def settings_of(rules: CardRules) -> CardSettings: ...
@overload
def settings_of(rules: DiceRules) -> DiceSettings: ...
def settings_of(rules: Rules) -> CardSettings | DiceSettings:
    return rules._settings


@overload
def state_of(game: CardGame) -> CardState: ...
@overload
def state_of(game: DiceGame) -> DiceState: ...
def state_of(game: Game) -> CardState | DiceState:
    """To read, and never to change."""
    return game._state


def book_of(rules: Rules) -> Rulebook:
    return rules._book


def values_of(rules: Rules) -> Values:
    """Every value in force, those that only the texts quote included."""
    return rules._values


def values_that_matter(rules: Rules) -> dict[str, Any]:
    """The values that the engine is given, less those that it would play the same without."""
    idle = rules._values.idle(type(rules._settings))
    return {name: value for name, value in rules._values.for_engine().items() if name not in idle}


def table_sizes(rules: Rules) -> list[int]:
    return rules._table_sizes


def quotable_values(rules: Rules) -> Mapping[str, Any]:
    """What a placeholder in a text may name."""
    return rules._quotable


def values_behind(rules: Rules, rule: str) -> set[str]:
    """The options and values that a rule sets, reads or quotes."""
    return rules._depends_on(rules._book.entries[rule])


def filled_in(rule: Rule, text: Mapping[str, str], lang: str) -> str:
    """A sentence of this rule, with the values in force written into it."""
    return rule._fill(text, lang)


def fact(rules: Rules, name: str) -> Any:
    """What a rule may assume or need, such as `has.petarde`. None if these rules lack it."""
    return rules._known.get(name)


def title_of(rule: Rule, lang: str) -> str:
    """Empty for a house rule that has none, and for a pattern that no longer reads as it was written."""
    is_stale = "pattern" in rule._entry and is_restated(rule)
    return "" if is_stale else in_language(rule._entry.get("title", {}), lang)


def is_restated(rule: Rule) -> bool:
    """Whether the text that was written does not fit the values, so that other words stand in or follow."""
    return rule._rules._wording(rule.id).how == "restated"


def is_off(rule: Rule) -> bool:
    """Whether the table lacks what this rule is about."""
    return rule._rules._wording(rule.id).how == "off"


def off_because(rule: Rule, lang: str) -> str:
    """What the table lacks, for a rule that is off and can say why. Otherwise empty."""
    return rule.text(lang) if is_off(rule) and rule.text(lang) != phrases()["off"][lang] else ""


def entry_of(rule: Rule) -> Entry:
    return rule._entry

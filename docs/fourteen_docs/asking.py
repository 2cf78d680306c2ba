"""A game's options as questions for a family, in the form that `assets/choice.js` reads."""

from functools import cache
from typing import Any

from fourteen import SpecError
from fourteen.engine import Option, Rulebook, Rules, Value, book_of, settings_of, spelling
from fourteen_docs import words
from fourteen_docs.edition import Edition
from fourteen_docs.markup import plain, tag
from fourteen_kit.core.dormant import NEEDS, Need
from fourteen_kit.core.tables import seat

# These decide the most hands, and are asked first. A game skips those that it does not have.
_FIRST = (
    "points_to_win", "rescue_throws", "etouffee_optional", "target_scope", "scorer_continues",
    "jokers", "hu_on_discard", "discarder_pays", "chi_from", "bao", "points", "min_points", "dealer_min_points",
    "scale", "fan_cap",
)  # fmt: skip
# `lint` objects to a minimum that no hand reaches, and to a payment too large to count. These keep clear of both.
_AT_MOST = {"min_points": 50, "dealer_min_points": 50, "min_fan": 3, "exact_points_fan": 10}
_AT_MOST_IN = {"doushisi-long": {"min_fan": 1}}  # hardly a hand has two


def questions(book: Edition) -> list[dict[str, Any]]:
    """The main questions, then the rest in the order of the rules."""
    options = book_of(book.rules).options
    names = dict.fromkeys([*(name for name in _FIRST if name in options), *options])
    return [_question(book, options[name]) for name in names]


def table_data(game: Edition, table: Edition) -> dict[str, Any]:
    """What `assets/choice.js` needs to know of a game or a named table."""
    return {"game": game.rules.name, "options": dict(table.rules.options), "refuses": _refused(book_of(table.rules))}


def form(book: Edition, name: str, content: str) -> str:
    """A form that stays hidden, behind a notice, until its script has what it needs."""
    notice = tag("p", book.say("choice/unloaded"), "unloaded", role="alert")
    return tag("div", notice + tag("form", content, name, hidden=""), data_search_exclude="")


def phrases(lang: str, *starts: str) -> dict[str, str]:
    """Those whose keys start so, with their parts left for a script to fill in."""
    wanted = ("choice/", *starts)
    return {key: words.typeset(lang, each[lang]) for key, each in words.phrases().items() if key.startswith(wanted)}


def _question(book: Edition, option: Option) -> dict[str, Any]:
    key, chapter = f"ask/{option.name}", option.rule.partition("/")[0]
    low, high = option.bounds or (0, 0)
    at_most = _AT_MOST | _AT_MOST_IN.get(book.rules.name, {})
    return {
        "name": option.name,
        "chapter": "" if option.name in _FIRST else plain(book.name(f"chapter/{chapter}", chapter)),
        "ask": book.say(key) if key in words.phrases() else plain(book.lead(option.rule)),
        "answers": [[value, _answer(book, option, value)] for value in _in_order(option.named_values)],
        "range": option.bounds and [low, min(high, at_most.get(option.name, high))],
        "needs": [_met_when(book_of(book.rules), need) for need in NEEDS.get(option.name, ())],
    }


@cache
def _refused(book: Rulebook) -> list[str]:
    """The answers that clash with a table's own patterns, each as `option:value`."""
    found = []
    if any(entry["basis"] == "house" and "pattern" in entry for entry in book.entries.values()):
        for name, option in book.options.items():
            for value in option.named_values:
                try:
                    seat(book, None, {name: value})
                except SpecError:
                    found.append(f"{name}:{spelling(value)}")
    return found


def _in_order(values: list[Value]) -> list[Value]:
    return sorted(values, key=lambda value: value is not True)  # yes comes before no


def _answer(book: Edition, option: Option, value: Value) -> str:
    key = f"ask/{option.name}"
    if f"{key}/{spelling(value)}" in words.phrases():
        return book.say(f"{key}/{spelling(value)}")
    if key in words.phrases() and isinstance(value, bool):
        return book.say(f"choice/{spelling(value)}")
    return plain(book.effect(option.name, value)) or spelling(value)


@cache
def _met_when(book: Rulebook, need: Need, given: tuple[tuple[str, Value], ...] = ()) -> bool | dict[str, Any]:
    """A need, which is code, as a tree that a script can follow: it forks on each option that the code reads."""
    watched = _Watched(seat(book, None, dict(given)))
    holds = bool(need.holds(watched))
    name = next((name for name in watched.read if name in book.options and name not in dict(given)), None)
    if name is None:
        return holds
    option = book.options[name]
    values = {spelling(value): value for value in option.named_values}
    if option.bounds:
        values |= {spelling(option.bounds[0]): option.bounds[0], "other": option.bounds[1]}
    return {"on": name, "if": {key: _met_when(book, need, (*given, (name, value))) for key, value in values.items()}}


class _Watched:
    """A table's settings, which note the options that are read from them."""

    def __init__(self, rules: Rules) -> None:
        self._settings = settings_of(rules)
        self.read: list[str] = []

    def __getattr__(self, name: str) -> Any:
        self.read.append("jokers" if name == "deck" else name)
        return getattr(self._settings, name)

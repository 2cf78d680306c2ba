"""Loads a rule set, and gives it the engine that its file names."""

from collections.abc import Mapping
from os import PathLike
from typing import Literal, overload

from fourteen._cards.game import CardRules
from fourteen._dice.game import DiceRules
from fourteen._errors import SpecError
from fourteen._rules import catalog
from fourteen._rules.option import Value
from fourteen._rules.rulebook import Rulebook
from fourteen._rules.wording import LANGUAGES

Rules = DiceRules | CardRules
_Options = Mapping[str, Value] | None
_CardName = Literal["doushisi-long", "doushisi-poker56", "doushisi-poker52"]


@overload
def load(source: Literal["quatorze"], *, players: int | None = None, options: _Options = None) -> DiceRules: ...
@overload
def load(source: _CardName, *, players: int | None = None, options: _Options = None) -> CardRules: ...
@overload
def load(source: str | PathLike[str], *, players: int | None = None, options: _Options = None) -> Rules: ...
def load(source: str | PathLike[str], *, players: int | None = None, options: _Options = None) -> Rules:
    """A built-in rule set by its name, or house rules from a file.

    By default the table is the smallest for dice, and the largest for cards. Raises SpecError.
    """
    return resolve(rulebook(source), players, options or {})


def resolve(book: Rulebook, players: int | None, options: Mapping[str, Value]) -> Rules:
    return (DiceRules if book.built_in.header["engine"] == "dice" else CardRules)(book, players, options)


def rulebook(source: str | PathLike[str], spec: catalog.Catalog = catalog.BUNDLED) -> Rulebook:
    """Reads a rulebook. House rules are tried at once, so that a mistake in them does not wait to be met."""
    book = spec.rulebook(source)
    if book.extended:
        rules = resolve(book, None, {})
        for players in book.by_players:
            try:
                resolve(book, players, {})
            except SpecError as error:
                raise SpecError(f"{book.path}: by_players: {error}") from None
        for rule in rules.rules.values():
            for lang in LANGUAGES if rule.basis == "house" else ():
                rule.text(lang), rule.why(lang), rule.rival(lang)
    return book

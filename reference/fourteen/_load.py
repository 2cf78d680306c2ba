"""Loads a rule set, and gives it the engine that its file names."""

from collections.abc import Iterator, Mapping
from os import PathLike
from typing import Literal, overload

from fourteen._cards.game import CardRules
from fourteen._dice.game import DiceRules
from fourteen._errors import SpecError
from fourteen._files.mistakes import Mistake, MistakeError, refuse
from fourteen._rules import catalog
from fourteen._rules.option import Value
from fourteen._rules.rulebook import Rulebook
from fourteen._rules.support import unsupported
from fourteen._rules.wording import LANGUAGES
from fourteen_words import say, translated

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
    for mistake in unplayable(book, spec) if book.extended else ():
        refuse(book.placed_in_house_file(mistake))
    return book


def unplayable(book: Rulebook, spec: catalog.Catalog) -> Iterator[Mistake]:
    """What stops these rules from being played or read, at any table and with any option that their files name."""
    if mistakes := list(unsupported(book, spec.rulebooks())):
        yield from mistakes
        return
    tables: list[tuple[int | None, Mapping[str, Value]]] = [(players, {}) for players in (None, *book.by_players)]
    for option in book.options.values():
        if book.entries[option.rule]["basis"] == "house" or not book.extended:
            tables += [(None, {option.name: value}) for value in option.values]
    if any(entry.get("pattern", {}).get("limit") for entry in book.entries.values()):  # which rules out one value
        tables = [table for table in tables if table[1] != {"share_cap": None}]
    for players, options in tables:
        try:
            rules = resolve(book, players, options)
        except MistakeError as error:
            yield from error.mistakes
            continue
        except SpecError as error:
            file = next((file for file in reversed(book.files) if str(players) in file.get("by_players", ())), None)
            problem, _, fix = translated(str(error)).partition(translated(say("; ")))
            yield Mistake(file.where("by_players", str(players)) if file else book.where_file(), problem, fix)
            continue
        if isinstance(rules, CardRules) and sum(card not in rules._settings.deck.special for card in rules.deck) < max(
            rules.hand_sizes
        ):
            where = book.where_value("special_cards", "kinds", "copies")
            yield Mistake(where, say("too few cards are not special to make one hand"), say("name fewer special_cards"))
        for rule in rules.rules.values():
            try:
                for lang in LANGUAGES if rule.basis == "house" or not (book.extended or options) else ():
                    rule.text(lang), rule.why(lang), rule.rival(lang)
            except MistakeError as error:
                yield from error.mistakes

"""Why a rule set has no option of some name, where that is more than a slip of the keyboard."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from fourteen._errors import unknown
from fourteen._files.saved_text import respelt

if TYPE_CHECKING:
    from fourteen._rules.rulebook import Rulebook


def no_such_option(name: str, books: Iterable["Rulebook"]) -> str:
    """One line, for an option that none of these rule sets has."""
    books = list(books)
    if found := why_lacking(name, books):
        return "; ".join(found)
    return unknown("option", name, dict.fromkeys(each for book in books for each in book.options))


def why_lacking(name: str, books: list["Rulebook"]) -> tuple[str, str] | None:
    """The problem and the fix, if some built-in rule set has the option."""
    from fourteen._rules.catalog import BUNDLED  # which is itself made of rulebooks

    having = {book.name: book for book in BUNDLED.rulebooks() if respelt(name, book.options) in book.options}
    if not having:
        return None
    for book in books:
        if game := having.get(book.built_in.name):
            option = game.options[respelt(name, game.options)]
            if option.name not in book.hidden_options:  # an edited copy of the spec
                return None
            problem = f"unknown option {name!r}: an option of the house rules has taken its place in {option.rule}"
            return problem, "move that option to a rule with a new id"
    *others, last = having
    games = f"{', '.join(others)} and {last} have" if others else f"{last} has"
    lacking = ", ".join(dict.fromkeys(book.built_in.name for book in books))
    return f"unknown option {name!r} in {lacking}: only {games} it", "leave it out, or use a game that has it"

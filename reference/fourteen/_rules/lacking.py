"""Why a rule set has no option of some name, where that is more than a slip of the keyboard."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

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
    """The problem and the fix, if it is the name of a value, or some built-in rule set has the option."""
    from fourteen._rules.catalog import BUNDLED  # which is itself made of rulebooks

    having = {book.name: book for book in BUNDLED.rulebooks() if respelt(name, book.options) in book.options}
    if not having:
        fix = next(filter(None, (_how_to_set(name, book) for book in books)), None)
        return (f"unknown option {name!r}: it is a value", fix) if fix else None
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


def place_of(key: str, value: Any, book: "Rulebook") -> str | None:
    """Where a key belongs that a house file has in the wrong place."""
    if option := book.options.get(respelt(key, book.options)):
        fix = "it is an option, so move it under `options:`"
        return fix if option.allows(option.read(value)) else f"{fix}, and choose from: {option.domain}"
    found = why_lacking(key, [book])
    return found and f"{found[0].partition(': ')[2]}, so {found[1]}"


def _how_to_set(name: str, book: "Rulebook") -> str | None:
    for rule, entry in book.entries.items():
        for part in (entry, *entry.get("option", {}).get("values", {}).values()):
            if (value := respelt(name, part.get("set", ()))) in part.get("set", ()):
                return f"set it in its rule, with `rules: [{{id: {rule}, set: {{{value}: ...}}}}]` in a house file"
    return None

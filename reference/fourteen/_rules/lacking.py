"""Why a rule set has no option of some name, where that is more than a slip of the keyboard."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from fourteen._errors import unknown
from fourteen._files.saved_text import respelt
from fourteen_words import labelled, listed, say, statements

if TYPE_CHECKING:
    from fourteen._rules.rulebook import Rulebook


def no_such_option(name: str, books: Iterable["Rulebook"]) -> str:
    """One line, for an option that none of these rule sets has."""
    books = list(books)
    if found := why_lacking(name, books):
        return statements(found)
    return unknown(say("option"), name, dict.fromkeys(each for book in books for each in book.options))


def why_lacking(name: str, books: list["Rulebook"]) -> tuple[str, str] | None:
    """The problem and the fix, if it is the name of a value, or some built-in rule set has the option."""
    found = _lack(name, books)
    return found and (labelled(found[0], found[1]), found[2])


def _lack(name: str, books: list["Rulebook"]) -> tuple[str, str, str] | None:
    """The problem, its reason and the fix."""
    from fourteen._rules.catalog import BUNDLED  # which is itself made of rulebooks

    having = {book.name: book for book in BUNDLED.rulebooks() if respelt(name, book.options) in book.options}
    if not having:
        fix = next(filter(None, (_how_to_set(name, book) for book in books)), None)
        return (say("unknown option {name!r}", name=name), say("it is a value"), fix) if fix else None
    for book in books:
        if game := having.get(book.built_in.name):
            option = game.options[respelt(name, game.options)]
            if option.name not in book.hidden_options:  # an edited copy of the spec
                return None
            why = say("an option of the house rules has taken its place in {rule}", rule=option.rule)
            return say("unknown option {name!r}", name=name), why, say("move that option to a rule with a new id")
    *others, last = having
    why = (
        say("only {others} and {last} have it", others=listed(others), last=last)
        if others
        else say("only {last} has it", last=last)
    )
    lacking = listed(dict.fromkeys(book.built_in.name for book in books))
    return (
        say("unknown option {name!r} in {lacking}", name=name, lacking=lacking),
        why,
        say("leave it out, or use a game that has it"),
    )


def place_of(key: str, value: Any, book: "Rulebook") -> str | None:
    """Where a key belongs that a house file has in the wrong place."""
    if option := book.options.get(respelt(key, book.options)):
        fix = say("it is an option, so move it under `options:`")
        return (
            fix
            if option.allows(option.read(value))
            else say("{fix}, and choose from: {domain}", fix=fix, domain=option.domain)
        )
    found = _lack(key, [book])
    return found and say("{reason}, so {fix}", reason=found[1], fix=found[2])


def _how_to_set(name: str, book: "Rulebook") -> str | None:
    for rule, entry in book.entries.items():
        for part in (entry, *entry.get("option", {}).get("values", {}).values()):
            if (value := respelt(name, part.get("set", ()))) in part.get("set", ()):
                return say(
                    "set it in its rule, with `rules: [{{id: {rule}, set: {{{value}: ...}}}}]` in a house file",
                    rule=rule,
                    value=value,
                )
    return None

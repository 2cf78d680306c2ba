"""The house files that ship with the spec: what each changes, and where it comes from."""

from collections.abc import Sequence
from functools import cache

from fourteen.engine import BUNDLED, Rules, book_of, rulebook, spelling, table_sizes
from fourteen_docs import words
from fourteen_docs.edition import Edition
from fourteen_docs.markup import code, facts, tag, text
from fourteen_kit.core.tables import seat


@cache
def shipped() -> dict[str, Rules]:
    return {name: seat(rulebook(path), None, {}) for name, path in BUNDLED.tables.items()}


def of_game(book: Edition) -> dict[str, Edition]:
    """By name, the tables that play this game."""
    return {name: book.of(it) for name, it in shipped().items() if book_of(it).built_in.name == book.rules.name}


def has_pattern(rule: str, when: object) -> bool:
    entries = (book_of(rules).entries.get(rule, {}) for rules in shipped().values())
    return any("pattern" in entry and entry["pattern"]["when"] == when for entry in entries)


def listing(books: Sequence[Edition]) -> str:
    """The rooms, then each game to the letter of its text."""
    found = [(name, table, book) for book in books for name, table in of_game(book).items()]
    found.sort(key=lambda each: each[0].endswith("-literal"))
    return "\n\n".join(_entry(*each) for each in found)


def _entry(name: str, table: Edition, game: Edition) -> str:
    book, say = book_of(table.rules), table.say
    source = "literal" if name.endswith("-literal") else name
    sizes = table_sizes(table.rules)
    seats = "" if sizes == table_sizes(game.rules) else words.listed(table.lang, list(map(str, sizes)))
    chosen = [
        tag("a", code(f"{option}: {spelling(value)}"), href=f"{table.root}options.html#{option}")
        for option, value in book.house_options(table.rules.players).items()
    ]
    # The sizes have a line of their own.
    own = [rule for rule, entry in book.entries.items() if entry["basis"] == "house" and not rule.startswith("table/")]
    said = [
        (say("tables/name"), code(name)),
        (say("tables/game"), tag("a", game.title, href=f"{table.root}{game.rules.name}/index.html")),
        (say("compare/players"), seats),
        (say("tables/source"), table.name(f"tables/source/{source}", "")),
        (say("tables/options"), " · ".join(chosen)),
        (say("tables/rules"), tag("ul", (tag("li", table.rule(rule)) for rule in own)) if own else ""),
    ]
    return f"### {table.title} {{#{text(name)}}}\n\n" + tag("div", facts(said), "option named-table")

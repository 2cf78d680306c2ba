"""The house files that ship with the spec: what each changes, where it comes from, and how sure we are."""

from collections.abc import Sequence
from functools import cache

from fourteen import CardRules
from fourteen.engine import BUNDLED, Rules, book_of, rulebook, table_sizes
from fourteen_docs import words
from fourteen_docs.edition import Edition
from fourteen_docs.markup import code, facts, page, tag, text
from fourteen_kit.core.tables import seat


@cache
def shipped() -> dict[str, Rules]:
    return {name: seat(rulebook(path), None, {}) for name, path in BUNDLED.tables.items()}


def of_game(book: Edition) -> dict[str, Edition]:
    """By name, the tables that play this game."""
    return {name: book.of(it) for name, it in shipped().items() if book_of(it).built_in.name == book.rules.name}


def in_order(books: Sequence[Edition]) -> list[tuple[Edition, Edition]]:
    """Each game and table: the rooms, then each game to the letter of its text."""
    found = [(book, table) for book in books for table in of_game(book).values()]
    return sorted(found, key=lambda each: _is_literal(each[1]))


def own_rules(game: Edition, table: Edition) -> list[str]:
    """The rules that the game does not have, or that read otherwise there."""
    return [rule for rule in table.rules.rules if rule not in game.rules.rules or table.rule(rule) != game.rule(rule)]


def listing(books: Sequence[Edition]) -> str:
    return "\n\n".join(
        f"### [{table.title}]({table.rules.name}/index.md) {{#{table.rules.name}}}\n\n{_about(game, table)}"
        for game, table in in_order(books)
    )


def table_page(game: Edition, table: Edition) -> str:
    say, name = table.say, table.rules.name
    links = {
        "rules.html": say("nav/Rules"),
        "sheet.html": say("nav/Print sheet"),
        f"../{game.rules.name}/checker.html?rules={name}": isinstance(table.rules, CardRules) and say("check/link"),
        f"../table.html?rules={name}": say("tables/adapt"),
    }
    actions = tag("p", (tag("a", label, "action", href=href) for href, label in links.items() if label), "row")
    dropped = [rule for rule in game.rules.rules if rule not in table.rules.rules]
    # Rules that are off for one reason all read alike.
    own = {table.rule(rule): rule for rule in reversed(own_rules(game, table))}
    return page(
        table.title,
        _about(game, table),
        actions,
        f"## {say('tables/differences')} {{#differences}}",
        say("tables/otherwise", game=tag("a", game.title, href=f"../{game.rules.name}/rules.html")),
        *(_difference(game, table, rule) for rule in [*reversed(own.values()), *dropped]),
    )


def _is_literal(table: Edition) -> bool:
    return table.rules.name.endswith("-literal")


def _about(game: Edition, table: Edition) -> str:
    say, name = table.say, table.rules.name
    kind = "literal" if _is_literal(table) else name
    sizes = table_sizes(table.rules)
    seats = "" if sizes == table_sizes(game.rules) else words.listed(table.lang, list(map(str, sizes)))
    remaining = tag("a", say("tables/remaining"), href=f"{table.root}manual/house-rules.html#named-tables")
    sure = f"tables/sure/{kind}"
    said = [
        (say("tables/game"), tag("a", game.title, href=f"{table.root}{game.rules.name}/index.html")),
        (say("compare/players"), seats),
        (say("tables/source"), table.name(f"tables/source/{kind}", "")),
        (say("tables/sure"), say(sure, differences=remaining) if sure in words.phrases() else ""),
        (say("tables/name"), code(name)),
    ]
    return tag("div", facts(said), "option")


def _difference(game: Edition, table: Edition, rule: str) -> str:
    is_kept, is_usual = rule in table.rules.rules, rule in game.rules.rules
    heading = tag("a", (table if is_kept else game).heading(rule), href=f"#{text(rule)}")
    usually = f"{game.rule(rule)}&nbsp;{game.link(rule, '§')}" if is_usual else ""
    parts = [
        tag("h3", heading, id=rule),
        tag("p", table.rule(rule) if is_kept else table.say("tables/dropped")),
        facts([(table.say("tables/usually"), usually)]),
    ]
    # Search leads to a rule of the game itself, so only those that this table adds are found here.
    return tag("section", parts, "difference", data_search_exclude="" if is_usual else None)

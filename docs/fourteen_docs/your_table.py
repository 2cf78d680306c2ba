"""The page on which a reader answers questions and gets a house-rule file. `assets/table.js` brings it to life."""

from collections.abc import Sequence
from typing import Any

from fourteen import CardRules
from fourteen_docs import asking, frame, named_tables
from fourteen_docs.edition import Edition
from fourteen_docs.markup import page, tag

_FILE = "our-table.yaml"


def form_page(books: Sequence[Edition]) -> str:
    say = books[0].say
    named = [table for _, table in named_tables.in_order(books)]
    groups = (
        tag("optgroup", (tag("option", each.title, value=each.rules.name) for each in group), label=say(label))
        for label, group in (("yours/games", books), ("yours/named", named))
    )
    actions = [
        tag("a", say("yours/download"), "action download", download=_FILE),
        tag("a", say("check/link"), "action check"),
        tag("button", say("yours/reset"), "action", type="button", name="undo"),
    ]
    commands = f"fourteen lint {_FILE}\nfourteen docs sheets --rules {_FILE} --lang {books[0].lang}"
    parts = [
        tag("p", "", "not-understood", role="status"),
        tag("label", tag("b", say("yours/start")) + tag("select", groups, name="rules"), "field"),
        tag("p", tag("a", say("yours/read"), "read")),
        tag("h2", say("yours/first")),
        tag("div", "", "first"),
        tag("details", tag("summary", say("yours/rest")) + tag("div", "", "rest"), "finer"),
        tag("h2", say("yours/file")),
        tag("label", say("yours/name") + '<input name="called" maxlength="80" autocomplete="off">', "field"),
        tag("pre", tag("code", "", "file")),
        tag("p", "", "unfinished", role="alert"),
        tag("div", actions, "row"),
        tag("p", say("yours/then", kit=tag("a", say("yours/kit"), href="manual/house-rules.html"))),
        tag("pre", tag("code", commands)),
    ]
    body = page(say("yours/title"), say("yours/intro"), asking.form(books[0], "your-table", "".join(parts)))
    return frame.with_front_matter(body, hide=["toc"], scripts=["choice", "table"])


def data(books: Sequence[Edition]) -> dict[str, Any]:
    tables = [*((book, book) for book in books), *named_tables.in_order(books)]
    return {
        "questions": {book.rules.name: asking.questions(book) for book in books},
        "tables": {
            table.rules.name: asking.table_data(game, table) | {"has_checker": isinstance(table.rules, CardRules)}
            for game, table in tables
        },
        "phrases": asking.phrases(books[0].lang),
    }

"""Writes all that MkDocs builds from: `python -m fourteen_docs.site PAGES FOLDER`. It needs the `site` extra."""

import json
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import jinja2

import fourteen
from fourteen import CardRules, FourteenError
from fourteen.engine import LANGUAGES, book_of, rulebook
from fourteen_docs import (
    across,
    chances,
    checker,
    faces,
    figures,
    manual_tables,
    named_tables,
    rule_pages,
    sheet,
    story,
    words,
    worked,
)
from fourteen_docs.edition import Edition
from fourteen_docs.markup import page, tag
from fourteen_kit.core.tables import Tables, seat
from fourteen_table.pictures import die_svg

Pages = Iterator[tuple[str, str]]


def write(pages: Path, folder: Path) -> None:
    """`pages` is the checkout's docs/pages. `folder` gets a copy of it, with the templates filled in."""
    tables = [seat(rulebook(name), None, {}) for name in fourteen.names()]
    written = {f"assets/{path.name}": path.read_bytes() for path in sheet.ASSETS.iterdir()}
    written["assets/fourteen.js"] = (pages.parents[1] / "conformance/adapters/javascript/fourteen.js").read_bytes()
    written["assets/faces.css"] = faces.style_sheet(tables).encode()
    written["assets/icon.svg"] = die_svg(4).encode()
    for path in pages.rglob("*"):
        if path.is_file() and path.suffix != ".jinja":
            name = path.relative_to(pages)
            written[name.as_posix()] = path.read_bytes()
            if name.parts[1:2] == ("manual",) and name.suffix == ".md":
                written[name.as_posix()] = manual_tables.expand(path.read_text("utf-8"), name.parts[0]).encode()
    for lang in LANGUAGES:
        templates = jinja2.Environment(
            loader=jinja2.FileSystemLoader(pages / lang),
            undefined=jinja2.StrictUndefined,
            comment_start_string="{##",  # `{#` gives a heading its id
        )
        made = [*_front(templates, [Edition(rules, lang, "") for rules in tables])]
        made += [
            (f"{rules.name}/{name}", body) for rules in tables for name, body in _game(templates, Edition(rules, lang))
        ]
        written |= {f"{lang}/{name}": body.encode() for name, body in made}
    for target, content in written.items():
        (folder / target).parent.mkdir(parents=True, exist_ok=True)
        (folder / target).write_bytes(content)


def _front(templates: jinja2.Environment, books: list[Edition]) -> Pages:
    cards = [book for book in books if isinstance(book.rules, CardRules)]
    cards.sort(key=lambda book: -book.values["deck_size"])  # as the published text has them
    dice = [book for book in books if book not in cards]
    context = {
        "books": {book.rules.name: book for book in books},
        "dice": dice,
        "cards": cards,
        "throw": faces.dice,
        "variants": across.variants,
        "named_tables": named_tables.listing,
        "glossary": across.glossary,
        "options": across.options,
        "questions": across.questions,
    }
    for name in ("index", "variants", "glossary", "options", "questions"):
        yield f"{name}.md", _render(templates, name, books[0].lang, context)


def _game(templates: jinja2.Environment, book: Edition) -> Pages:
    cards, tables = isinstance(book.rules, CardRules), Tables(book_of(book.rules))
    pictures = {name: partial(getattr(figures, name), book) for name in ("deck", "pairs", "flow", "scoring", "shares")}
    context = {"book": book, "v": book.values, "rule": book.rule, "story": partial(story.told, book), **pictures}
    yield "index.md", _render(templates, "learn-cards" if cards else "learn-dice", book.lang, context)
    examples = worked.examples(book)
    yield "rules.md", rule_pages.exact_rules(book, examples)
    yield "examples.json", _json({each.id: "".join(each.frames) for each in examples})
    yield "bilingual.md", rule_pages.bilingual(book)
    button = tag("p", tag("button", book.say("sheet/print"), "action print", type="button"), "screen")
    front = rule_pages.UNSEARCHED.replace("search:", "hide: [toc]\nsearch:")
    yield "sheet.md", front + page(book.title, button, sheet.summary(book, tables))
    if cards:
        yield "checker.md", checker.form_page(book)
        yield "checker.json", _json(checker.data(book))
    else:
        yield "odds.md", chances.dice_odds(book)


def _render(templates: jinja2.Environment, name: str, lang: str, context: dict[str, Any]) -> str:
    return words.typeset(lang, templates.get_template(f"{name}.md.jinja").render(context))


def _json(document: object) -> str:
    return json.dumps(document, ensure_ascii=False, sort_keys=True)


if __name__ == "__main__":
    try:
        write(Path(sys.argv[1]).resolve(), Path(sys.argv[2]))
    except FourteenError as error:
        sys.exit(str(error))

"""All the pages of one language, and the data that their scripts load, by their paths within that language."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import jinja2

from fourteen import CardRules
from fourteen.engine import Rules
from fourteen_docs import (
    account,
    across,
    chances,
    checker,
    faces,
    figures,
    frame,
    manual_tables,
    named_tables,
    rule_pages,
    search,
    sheet,
    story,
    words,
    worked,
    your_table,
)
from fourteen_docs.edition import Edition
from fourteen_docs.markup import page, plain, tag
from fourteen_docs.outline import Outline

Pages = Iterator[tuple[str, str]]


def of_language(sources: Path, games: Sequence[Rules], lang: str) -> dict[str, str]:
    """`sources` is the checkout's docs/pages."""
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(sources / lang),
        undefined=jinja2.StrictUndefined,
        comment_start_string="{##",  # `{#` gives a heading its id
    )
    books = [Edition(rules, lang, "") for rules in games]
    cards = [book for book in books if isinstance(book.rules, CardRules)]
    cards.sort(key=lambda book: -book.values["deck_size"])  # as the published text has them
    dice = [book for book in books if book not in cards]
    made = dict(_front(templates, dice, cards))
    for rules in games:
        made |= {f"{rules.name}/{name}": body for name, body in _game(templates, Edition(rules, lang))}
    for game, table in named_tables.in_order([Edition(rules, lang) for rules in games]):
        made[f"{table.rules.name}/index.md"] = named_tables.table_page(game, table)
        made[f"{table.rules.name}/rules.md"] = _unsearched(account.site_page(table))
        made[f"{table.rules.name}/sheet.md"] = _sheet(table)
    made["table.md"] = your_table.form_page(dice + cards)
    made["table.data.js"] = _data(your_table.data(dice + cards))
    made |= _manual(sources, lang)
    index = [
        *search.rule_entries(cards[::-1], "doushisi"),
        *search.rule_entries(dice, "quatorze"),
        *search.page_entries({name: body for name, body in made.items() if name.endswith(".md")}),
    ]
    return made | {"search.data.js": _data(index)}


def menu(written: frame.Menu, games: Sequence[Rules], lang: str) -> frame.Menu:
    """The menu of mkdocs.yml, with the named tables added under "Your table"."""
    tables = [
        {
            plain(table.title): [
                {"What differs": f"{table.rules.name}/index.md"},
                {"Rules": f"{table.rules.name}/rules.md"},
                {"Print sheet": f"{table.rules.name}/sheet.md"},
            ]
        }
        for _, table in named_tables.in_order([Edition(rules, lang) for rules in games])
    ]
    return [{"Your table": [*item["Your table"], *tables]} if "Your table" in item else item for item in written]


def _front(templates: jinja2.Environment, dice: list[Edition], cards: list[Edition]) -> Pages:
    context = {
        "books": {book.rules.name: book for book in dice + cards},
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
        yield f"{name}.md", _render(templates, name, dice[0].lang, context)


def _game(templates: jinja2.Environment, book: Edition) -> Pages:
    cards = isinstance(book.rules, CardRules)
    pictures = {name: partial(getattr(figures, name), book) for name in ("deck", "pairs", "flow", "scoring", "shares")}
    context = {"book": book, "v": book.values, "rule": book.rule, "story": partial(story.told, book), **pictures}
    yield "index.md", _render(templates, "learn-cards" if cards else "learn-dice", book.lang, context)
    examples = worked.examples(book)
    yield "rules.md", _unsearched(account.site_page(book))
    yield "clauses.md", _unsearched(rule_pages.clauses(book, examples))
    yield "examples.data.js", _data({each.id: "".join(each.frames) for each in examples})
    yield "bilingual.md", _unsearched(rule_pages.bilingual(book))
    yield "sheet.md", _sheet(book)
    if cards:
        yield "checker.md", checker.form_page(book)
        yield "checker.data.js", _data(checker.data(book))
    else:
        yield "odds.md", chances.dice_odds(book)


def _sheet(book: Edition) -> str:
    button = tag("p", tag("button", book.say("sheet/print"), "action print", type="button"), "screen")
    body = page(book.title, button, sheet.summary(Outline(book)))
    return frame.with_front_matter(_unsearched(body), hide=["toc"])


def _manual(sources: Path, lang: str) -> dict[str, str]:
    """The plain Markdown pages. One that has no translation is given in English."""
    found = {}
    for written_in in dict.fromkeys(["en", lang]):
        for path in sorted((sources / written_in).rglob("*.md")):
            body = _relinked(manual_tables.expand(path.read_text("utf-8"), written_in), lang)
            name = path.relative_to(sources / written_in).as_posix()
            found[name] = body if written_in == lang else frame.with_front_matter(body, untranslated=True)
    return found


def _relinked(body: str, lang: str) -> str:
    """The manual's links are written for a reader of the repository, where its folders lie otherwise."""
    root = "../../" if frame.TOPS[lang] else "../"
    moved = {"../../en/": "../", "../../zh/": f"{root}zh/", "../../../../spec/schema/": f"{root}schema/"}
    folders = "|".join(map(re.escape, moved))
    return re.sub(rf"(\]\(|\]: )({folders})", lambda link: link[1] + moved[link[2]], body)


def _unsearched(body: str) -> str:
    """For a page of rules, each of which has its own entry in the index."""
    return frame.with_front_matter(body, search={"exclude": True})


def _render(templates: jinja2.Environment, name: str, lang: str, context: dict[str, Any]) -> str:
    return words.typeset(lang, templates.get_template(f"{name}.md.jinja").render(context))


def _data(document: object) -> str:
    """As a script, for `Site.load`: a page that is opened from a disk may not fetch a file, but may run one."""
    return f"document.currentScript.data = {json.dumps(document, ensure_ascii=False, separators=(',', ':'))};\n"

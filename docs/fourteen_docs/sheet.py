"""What goes on paper: a sheet of the rules that a table needs, and all the rules in full."""

from pathlib import Path

from fourteen import CardRules
from fourteen.engine import book_of
from fourteen_docs import account, faces, figures, rule_pages, words
from fourteen_docs.edition import Edition
from fourteen_docs.markup import code, tag, text
from fourteen_docs.outline import Outline
from fourteen_kit.core.tables import Tables, seat

ASSETS = Path(__file__).with_name("assets")
SIGNATURE = '<!doctype html>\n<meta charset="utf-8">\n<meta name="generator" content="fourteen docs">\n'


def summary(outline: Outline) -> str:
    """The account without the fine points that decide nothing. Whatever the table has changed is marked."""
    book, blocks = outline.book, []
    for section, parts in outline.sections.items():
        paragraphs = []
        for part in parts:
            groups = [list(group) for group in (*part.paragraphs, part.patterns) if group]
            # The fine points run on, to save a line.
            groups = [*groups[:-1], [*(groups[-1] if groups else ()), *part.deciding]]
            for group in groups:
                said = [_sentence(outline, rule) for rule in group if outline.home[rule] is part]
                if said and part.heading and group is groups[0]:
                    said.insert(0, tag("b", book.say("account/run-in", what=book.say(f"chapter/{part.heading}"))))
                paragraphs += [tag("p", words.sentences(book.lang, said))] if said else []
        if section == "house":
            paragraphs += [tag("p", tag("span", each, "house")) for each in outline.lacks()]
        blocks += [tag("h2", account.section_title(book, section)), *paragraphs] if paragraphs else []
    is_cards = isinstance(book.rules, CardRules)
    credit = book.say("sheet/credit", source=text(book_of(book.rules).built_in.header["published"]))
    whole = [
        tag("p", book.say("sheet/house-key"), "key") if outline.changed or outline.lacks() else "",
        figures.deck(book) if is_cards and "suits" not in book.values else "",  # anyone knows the other cards
        tag("div", [*blocks, _shares(book) if is_cards else figures.flow(book)], "columns"),
        tag("p", credit, "credit"),
    ]
    return tag("div", whole, "sheet cards-sheet" if is_cards else "sheet")


def _sentence(outline: Outline, rule: str) -> str:
    return tag("span", outline.said(rule), "house" if rule in outline.changed else "", data_rule=rule)


def _shares(book: Edition) -> str:
    cells = (tag("span", tag("b", fan) + owed) for fan, _, owed in figures.share_rows(book))
    return tag("figure", tag("figcaption", book.say("figure/shares")) + tag("div", cells, "shares"))


def documents(tables: Tables, lang: str) -> dict[str, str]:
    """Whole pages of HTML, which need no other file."""
    # By preference a size that the house rules do not single out, so that each one that they do gets its note.
    usual = seat(tables.book, None, tables.settings).players
    ordinary = [size for size in (usual, *tables.sizes) if size not in tables.book.by_players]
    book = Edition(seat(tables.book, next(iter(ordinary), usual), tables.settings), lang)
    singled_out = sorted(set(tables.book.by_players) & set(tables.sizes))
    outline = Outline(book, [book.of(seat(tables.book, size, tables.settings)) for size in singled_out])
    title = book.title if book.game.title in book.title else f"{book.title} · {book.game.title}"
    if not ordinary:
        title += f" · {book.say('players', n=usual)}"
    in_full = account.standalone(outline) + _clauses(outline)
    return {"sheet": _document(book, title, summary(outline)), "rules": _document(book, title, in_full)}


def _clauses(outline: Outline) -> str:
    book = outline.book
    blocks = [tag("summary", book.say("nav/Clause by clause"))]
    blocks += [tag("p", book.say("rules/intro", name=code(book.rules.name))), rule_pages.legend(book)]
    for _, title, rules in rule_pages.chapters(book):
        blocks.append(tag("h2", title))
        blocks += (rule_pages.rule_block(book, it, outline.remarks(it.id), prefix=account.CLAUSE) for it in rules)
    return tag("details", blocks, "fine")


def _document(book: Edition, title: str, body: str) -> str:
    styles = [(ASSETS / name).read_text(encoding="utf-8") for name in ("paper.css", "book.css", "sheet.css")]
    head = '<meta name="viewport" content="width=device-width, initial-scale=1">' + tag("title", title)
    head += tag("style", [*styles, faces.style_sheet([book.rules])])
    main = tag("main", tag("h1", title) + body, "md-typeset", lang=words.LOCALES[book.lang])
    return f"{SIGNATURE}{head}\n{main}\n"

"""What goes on paper: one page of the rules that a table needs, and all the rules in full."""

from collections.abc import Sequence
from pathlib import Path

from fourteen import CardRules
from fourteen.engine import book_of, caveat, dropped, is_off, off_because, strict_yaml
from fourteen_docs import faces, figures, rule_pages, words
from fourteen_docs.edition import Edition
from fourteen_docs.markup import tag, text
from fourteen_kit.core.tables import Tables, seat

ASSETS = Path(__file__).with_name("assets")
SIGNATURE = '<!doctype html>\n<meta charset="utf-8">\n<meta name="generator" content="fourteen docs">\n'
_ROOM_FOR = 4  # house rules beside the usual ones, before the print must be smaller


def summary(book: Edition, tables: Tables) -> str:
    """The rules of `essentials.yaml`. Whatever the table has changed or added is always there, and marked."""
    essentials = strict_yaml.read(Path(__file__).with_name("essentials.yaml"))
    cards = isinstance(book.rules, CardRules)
    notes = _by_size(book, tables)
    silent = _off_and_told(book) - notes.keys()
    changed = [rule for rule in book.rules.rules if (_is_changed(book, rule) or rule in notes) and rule not in silent]
    blocks, placed = [], set()
    for heading, listed in essentials["cards" if cards else "dice"].items():
        ids = [rule for rule in listed if rule in book.rules.rules and (rule in changed or _in_play(book, rule))]
        ids = [rule for rule in ids if rule not in silent]
        placed.update(ids)
        blocks.append(_section(book, book.say(f"sheet/{heading}"), ids, changed, notes))
    own = [rule for rule in changed if rule not in placed]
    blocks.insert(0, _section(book, book.say("sheet/house"), own, changed, notes, _dropped(book)))
    pictures = [figures.flow(book), figures.scoring(book), figures.shares(book) if cards else ""]
    credit = book.say("sheet/credit", source=text(book_of(book.rules).built_in.header["published"]))
    parts = [
        tag("p", book.say("sheet/house-key"), "key") if changed or dropped(book.rules) else "",
        figures.deck(book) if cards else "",
        tag("div", [*blocks, *pictures], "columns"),
        tag("p", credit, "credit"),
    ]
    classes = "sheet cards-sheet" if cards else "sheet"
    return tag("div", parts, f"{classes} dense" if len(own) > _ROOM_FOR else classes)


def _off_and_told(book: Edition) -> set[str]:
    """The rules that need no line: those dropped, and those that are off, but for the first to give each reason."""
    off = [rule for rule in book.rules.rules.values() if is_off(rule)]
    first = {off_because(rule, book.lang): rule.id for rule in reversed(off)}
    reasons = {rule for reason, rule in first.items() if reason}
    return {rule.id for rule in (*off, *dropped(book.rules))} - reasons


def _dropped(book: Edition) -> list[str]:
    was = (tag("s", book.prose(rule.text(book.lang))) for rule in dropped(book.rules))
    return [tag("li", book.say("sheet/dropped", what=each), "house") for each in was]


def _caveat(book: Edition, rule: str) -> str:
    said = caveat(book.rules, rule, book.lang)
    return said and tag("span", book.prose(said), "unenforced")


def _is_changed(book: Edition, rule: str) -> bool:
    """A rule that only depends on a changed value, and reads as it always does, tells the table nothing."""
    if book.rules.rules[rule].basis != "house":
        return False
    rulebook = book_of(book.rules)
    entry = rulebook.entries[rule]
    if entry["basis"] == "house":
        return True
    name = entry.get("option", {}).get("name")
    if name and book.rules.options[name] != rulebook.options[name].default:
        return True
    return book.rule(rule) != book.of(seat(rulebook.built_in, None, {})).rule(rule)


def _in_play(book: Edition, rule: str) -> bool:
    """A sheet has no room to explain a move that the game does not have."""
    option = {"bao": "bao", "tou": "tou_three"}.get(rule.partition("/")[0])
    if rule in ("gang/claim", "gang/direct-draw"):
        return book.rules.options["gang"] == "direct"
    if rule == "gang/own-flip":
        return book.rules.options["gang"] != "none"
    return not option or bool(book.rules.options[option])


def _by_size(book: Edition, tables: Tables) -> dict[str, str]:
    """By rule, what it says instead at each other size of table."""
    notes: dict[str, str] = {}
    special = set(tables.book.by_players) & set(tables.sizes)
    for players in sorted(special):
        other = book.of(seat(tables.book, players, tables.settings))
        for rule in book.rules.rules:
            if other.rule(rule) != book.rule(rule):
                notes[rule] = notes.get(rule, "") + tag(
                    "span", book.say("sheet/with", n=players, what=other.rule(rule)), "size"
                )
    return notes


def _section(
    book: Edition, title: str, ids: list[str], changed: list[str], notes: dict[str, str], more: Sequence[str] = ()
) -> str:
    items = [
        tag("li", book.rule(rule) + _caveat(book, rule) + notes.get(rule, ""), "house" if rule in changed else "")
        for rule in ids
    ]
    return tag("h2", title) + tag("ul", [*items, *more]) if items or more else ""


def documents(tables: Tables, lang: str) -> dict[str, str]:
    """Whole pages of HTML, which need no other file."""
    # By preference a size that the house rules do not single out, so that each one that they do gets its note.
    usual = seat(tables.book, None, tables.settings).players
    ordinary = [size for size in (usual, *tables.sizes) if size not in tables.book.by_players]
    book = Edition(seat(tables.book, next(iter(ordinary), usual), tables.settings), lang)
    notes = _by_size(book, tables)
    full = [rule_pages.legend(book)]
    for _, title, rules in rule_pages.chapters(book):
        full.append(tag("h2", title))
        full += (rule_pages.rule_block(book, rule, _caveat(book, rule.id), notes.get(rule.id, "")) for rule in rules)
    full.append(_section(book, book.say("sheet/house"), [], [], {}, _dropped(book)))
    game = book.of(seat(tables.book.built_in, None, {})).title
    title = book.title if game in book.title else f"{book.title} · {game}"
    if not ordinary:
        title += f" · {book.say('players', n=usual)}"
    return {"sheet": _document(book, title, summary(book, tables)), "rules": _document(book, title, "".join(full))}


def _document(book: Edition, title: str, body: str) -> str:
    styles = [(ASSETS / name).read_text(encoding="utf-8") for name in ("paper.css", "book.css", "sheet.css")]
    head = '<meta name="viewport" content="width=device-width, initial-scale=1">' + tag("title", title)
    head += tag("style", [*styles, faces.style_sheet([book.rules])])
    main = tag("main", tag("h1", title) + body, "md-typeset", lang=words.LOCALES[book.lang])
    return f"{SIGNATURE}{head}\n{main}\n"

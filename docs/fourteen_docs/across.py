"""What looks across the games: the variants side by side, the glossary, the options and the open questions."""

import re
from collections.abc import Callable, Sequence

from fourteen import Rule
from fourteen.engine import (
    book_of,
    schemas,
    settings_of,
    spelling,
    strict_yaml,
    table_sizes,
    values_behind,
    values_of,
    waking,
)
from fourteen_docs import positions, words
from fourteen_docs.edition import Edition
from fourteen_docs.markup import code, facts, table, tag, text

Books = Sequence[Edition]
# The rules that tell the variants apart. Of each tuple, a game has at most one.
_COMPARED = {
    "chi": ("chi/source",), "discard": ("win/on-discard",), "gang": ("gang/forms",), "tou": ("tou/three",),
    "bao": ("bao/allowed",), "points": ("points/cards", "points/none"), "piao": ("piao/doubles", "piao/none"),
    "dealer": ("dealer/call", "dealer/winner", "dealer/cut"), "small-hand": ("small-hand/turn",),
}  # fmt: skip
# These were released as rulings, so their addresses on the page of questions must go on working.
_SETTLED = {"quatorze": "throw/overshoot", "doushisi-poker52": "turn/after-chi"}


def variants(books: Books) -> str:
    def minimum(book: Edition) -> str:
        if "min_points" not in book.values:
            return ""
        return book.say("compare/minimum-is", n=book.values["min_points"], dealer=book.values["dealer_min_points"])

    def patterns(book: Edition) -> str:
        return "<br>".join(
            f"{book.link(rule, positions.line_name(book, rule))} {tag('b', str(pattern['fan']))}"
            for rule, pattern in values_of(book.rules).patterns.items()
            if pattern.get("fan") and (rule != "fan/bao" or book.values["bao"])
        )

    def said(ids: tuple[str, ...]) -> Callable[[Edition], str]:
        return lambda book: "".join(
            f"{book.rule(rule)}&nbsp;{book.link(rule, '§')}" for rule in ids if rule in book.rules.rules
        )

    cells: dict[str, Callable[[Edition], str]] = {
        "deck": lambda book: str(book.values["deck_size"]),
        "players": lambda book: words.listed(book.lang, list(map(str, table_sizes(book.rules)))),
        "hands": lambda book: " / ".join(map(str, book.card_rules.hand_sizes)),
        "stock": lambda book: str(book.values["full_stock"]),
        "groups": lambda book: " / ".join(
            str(settings_of(book.card_rules).groups(n)) for n in range(book.rules.players)
        ),
        "special": lambda book: book.cards(book.values["special_cards"]) if "special_cards" in book.values else "",
        "minimum": minimum,
        **{row: said(ids) for row, ids in _COMPARED.items()},
        "fan": patterns,
    }
    rows = ([books[0].say(f"compare/{row}"), *(cell(book) or "—" for book in books)] for row, cell in cells.items())
    return table(["", *(_short_name(book) for book in books)], rows)


def _short_name(book: Edition) -> str:
    return book.name(f"game/{book.rules.name}", book.rules.name)


def glossary(books: Books, part: str) -> str:
    """The reader's own language comes first."""
    lang, say = books[0].lang, books[0].say
    order = [lang, *(each for each in ("zh", "fr", "en") if each != lang)]
    rows = []
    for term in strict_yaml.read(schemas.SPEC / "glossary.yaml")[part]:
        book = next((book for book in books if term["rule"] in book.rules.rules), None)
        names = {each: tag("span", text(term[each]), lang=words.LOCALES[each]) for each in order}
        names["zh"] = tag("span", names["zh"], "hanzi") + " " + tag("span", text(term["pinyin"]), "pinyin")
        meaning = books[0].prose(term["means"][lang]) + (f"&nbsp;{book.link(term['rule'], '§')}" if book else "")
        # With an anchor in each row, a change of language finds the row again.
        names[lang] = tag("span", names[lang], id="term-" + re.sub(r"\W+", "-", term["en"].lower()))
        rows.append([*names.values(), meaning])
    return table([*(say(f"language-name/{each}") for each in order), say("meaning")], rows)


def options(books: Books) -> str:
    blocks = []
    for name in dict.fromkeys(name for book in books for name in book.rules.options):
        having = [book for book in books if name in book.rules.options]
        book, option = having[0], book_of(having[0].rules).options[name]
        values = [(code(spelling(value)), book.effect(name, value)) for value in option.named_values]
        if option.bounds:
            number = next(value for value in reversed(option.values) if type(value) is int)
            effect = book.effect(name, number)
            such = book.say("options/such-as", n=number, what=effect) if effect else ""
            span = book.say("options/number", low=option.bounds[0], high=option.bounds[1])
            values.append((code("{}…{}".format(*option.bounds)), words.sentences(book.lang, [span, such])))
        defaults = [
            f"{each.link(option.rule, _short_name(each))} {code(spelling(each.rules.options[name]))}" for each in having
        ]
        values.append((book.say("options/default"), " · ".join(defaults)))
        blocks += [f"### `{name}` {{#{name}}}", tag("div", tag("p", book.lead(option.rule)) + facts(values), "option")]
    return "\n\n".join(blocks)


def questions(books: Books) -> str:
    """Every ruling. One that several games share word for word is given once."""
    shared: dict[tuple[str, ...], list[Edition]] = {}
    for book in books:
        for rule in book.rules.rules.values():
            if rule.basis == "ruling":
                shared.setdefault((rule.id, _choice(book, rule.id), rule.why(), rule.rival()), []).append(book)
    titles = [book.title for book in books]
    titles.insert(1, books[0].say("questions/shared"))
    sections: dict[str, list[str]] = {title: [] for title in titles}
    for (rule_id, *_), having in shared.items():
        book = having[0]
        title = book.say("questions/shared") if len(having) > 1 else book.title
        sections[title].append(_question(having, book.rules.rules[rule_id]))
    settled = [(book, _SETTLED[book.rules.name]) for book in books if book.rules.name in _SETTLED]
    sections[books[0].say("questions/settled")] = [
        _question([book], book.rules.rules[rule]) for book, rule in settled if book.rules.rules[rule].basis != "ruling"
    ]
    headings = (f"## {title} {{#part-{number}}}" for number, title in enumerate(sections, 1))
    return "\n\n".join(block for pair in zip(headings, sections.values(), strict=True) for block in (pair[0], *pair[1]))


def _question(books: Books, rule: Rule) -> str:
    book, anchor = books[0], f"{books[0].rules.name}/{rule.id}"
    # Each game's address leads here, so that none is lost when games come to share a ruling.
    others = "".join(tag("span", id=f"{each.rules.name}/{rule.id}") for each in books[1:])
    heading = tag("h3", others + tag("a", book.heading(rule.id), href=f"#{anchor}"), id=anchor)
    games = tag("span", " · ".join(each.link(rule.id, _short_name(each)) for each in books), "source")
    answers = [
        (book.say("questions/chosen"), tag("strong", _choice(book, rule.id))),
        (book.say("questions/open"), book.prose(rule.why(book.lang))),
        (book.say("rival"), book.prose(rule.rival(book.lang))),
        (book.say("questions/change"), _how_to_change(book, rule)),
    ]
    return tag("section", tag("header", heading + games) + facts(answers), "rule ruling", data_search_exclude="")


def _choice(book: Edition, rule: str) -> str:
    """A ruling on a move that the game lacks is given as it would be played, unless that lack is the ruling."""
    own = book_of(book.rules).entries[rule].get("option", {}).get("name")
    if not book.is_off(rule) or own in waking(book.rules, rule):
        return book.rule(rule)
    playing = book.playing(rule)
    return playing.rule(rule) if playing else book.lead(rule)


def _how_to_change(book: Edition, rule: Rule) -> str:
    """The options that bear on a rule or declare its rival, or else what a house-rule file could set in it."""
    entry = book_of(book.rules).entries[rule.id]
    ways = [way for way in entry.get("declare", ()) if not isinstance(way, str)]
    bearing = {*values_behind(book.rules, rule.id), *(name for way in ways for name in way.get("options", ()))}
    names = [name for name in book.rules.options if name in bearing]
    if names:
        return words.listed(book.lang, [tag("a", code(name), href=f"options.html#{name}") for name in names])
    if ways:  # the rival has just said how
        return ""
    settable = list(entry.get("set", ()))
    if "pattern" in entry:
        settable.append("pattern")
    if settable:
        return book.say("questions/by-file", what=words.listed(book.lang, list(map(code, settable))))
    return book.say("questions/fixed")

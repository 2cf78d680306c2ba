"""The rules of one game, clause by clause: with their reasons and examples, or beside the game's own language."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from fourteen import Rule
from fourteen.engine import book_of, spelling
from fourteen_docs import words
from fourteen_docs.edition import Edition
from fourteen_docs.markup import code, facts, page, tag, text
from fourteen_docs.worked import Worked

_OFF = "off"  # the last chapter


def chapters(book: Edition) -> Iterator[tuple[str, str, list[Rule]]]:
    """Each chapter's id, its title and its rules, in reading order. The rules that are off come last, together."""

    def chapter_of(rule: Rule) -> str:
        return _OFF if book.is_off(rule.id) else rule.id.partition("/")[0]

    in_order = sorted(book.rules.rules.values(), key=lambda rule: book.is_off(rule.id))
    for chapter, rules in groupby(in_order, key=chapter_of):
        yield chapter, _chapter_title(book, chapter), list(rules)


def _chapter_title(book: Edition, chapter: str) -> str:
    return book.name("rules/off" if chapter == _OFF else f"chapter/{chapter}", chapter)


def basis(book: Edition, rule: Rule) -> str:
    return tag("span", book.say(f"basis/{rule.basis}"), f"basis {rule.basis}", data_search_exclude="")


def legend(book: Edition) -> str:
    used = {rule.basis for rule in book.rules.rules.values()}
    items = (
        tag("li", f"{tag('span', book.say(f'basis/{each}'), f'basis {each}')} {book.say(f'basis/{each}-means')}")
        for each in ("stated", "derived", "ruling", "house")
        if each in used
    )
    return tag("ul", items, "legend", data_search_exclude="")


def rule_block(book: Edition, rule: Rule, *extras: str, prefix: str = "") -> str:
    """`prefix` keeps its anchor apart from that of the account, on a page that has both."""
    anchor = prefix + rule.id
    source = tag("span", text(rule.source), "source", title=book.say("section"), data_search_exclude="")
    heading = tag("h3", tag("a", book.heading(rule.id), href=f"#{anchor}", title=book.say("permalink")), id=anchor)
    playing = book.playing(rule.id) if book.is_off(rule.id) else None
    reasons = [
        (book.say("rules/if-on"), playing.rule(rule.id) if playing else ""),
        (book.say("why"), book.prose(rule.why(book.lang))),
        (book.say("rival"), book.prose(rule.rival(book.lang))),
    ]
    header = tag("header", heading + code(rule.id) + basis(book, rule) + source)
    return tag("section", [header, tag("p", book.rule(rule.id), "said"), facts(reasons), *extras], f"rule {rule.basis}")


def clauses(book: Edition, examples: Sequence[Worked]) -> str:
    blocks = [book.say("rules/intro", name=code(book.rules.name)), legend(book)]
    for chapter, title, rules in chapters(book):
        blocks.append(f"## {title} {{#{chapter}}}")
        blocks += [rule_block(book, rule, _option(book, rule), _examples(book, rule, examples)) for rule in rules]
    return page(book.say("rules/title", game=book.title), *blocks)


def _option(book: Edition, rule: Rule) -> str:
    name = book_of(book.rules).entries[rule.id].get("option", {}).get("name")
    if not name:
        return ""
    setting = code(f"{name}: {spelling(book.rules.options[name])}")
    return facts([(book.say("option"), tag("a", setting, href=f"{book.root}options.html#{name}"))])


def _examples(book: Edition, rule: Rule, examples: Sequence[Worked]) -> str:
    """Those that are mainly about this rule come first. Their frames are fetched when one is opened."""
    own = sorted((each for each in examples if rule.id in each.cites), key=lambda each: each.cites.index(rule.id))
    items = "".join(tag("details", tag("summary", each.summary), "example", data_example=each.id) for each in own)
    summary = tag("summary", book.say("examples", n=len(own)))
    return tag("details", summary + items, "examples", data_search_exclude="") if own else ""


def bilingual(book: Edition) -> str:
    """A reader of the game's own language is given the English."""
    other = replace(book, lang="en" if book.lang == book.home_language else book.home_language)
    blocks = [book.say("bilingual/intro", language=book.say(f"language/{other.lang}"))]
    for chapter, title, rules in chapters(book):
        blocks.append(f"## {title} · {_chapter_title(other, chapter)} {{#{chapter}}}")
        blocks += _not_in_force(book, rules) if chapter == _OFF else [_facing(book, other, rule) for rule in rules]
    return page(book.say("bilingual/title", game=book.title), *blocks)


def _facing(book: Edition, other: Edition, rule: Rule) -> str:
    header = tag("header", book.link(rule.id, book.heading(rule.id)) + basis(book, rule))
    sides = [tag("p", side.rule(rule.id), lang=words.LOCALES[side.lang]) for side in (book, other)]
    return tag("div", [header, *sides], "facing", id=rule.id)


def _not_in_force(book: Edition, rules: Sequence[Rule]) -> list[str]:
    """Only their titles, with the anchors of the chapters that have no other rule."""
    gone = {rule.id.partition("/")[0] for rule in rules} - {chapter for chapter, _, _ in chapters(book)}
    links = [tag("span", book.link(rule.id, book.heading(rule.id)), id=rule.id) for rule in rules]
    return [tag("p", [*(tag("span", id=chapter) for chapter in sorted(gone)), " · ".join(links)])]

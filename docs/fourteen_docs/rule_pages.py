"""The exact rules of one game: with their reasons and examples, or beside the game's own language."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from fourteen import Rule
from fourteen.engine import book_of, spelling
from fourteen_docs import figures, words
from fourteen_docs.edition import Edition
from fourteen_docs.markup import code, facts, page, tag, text
from fourteen_docs.worked import Worked

# The picture that opens a chapter.
_FIGURES: dict[str, Callable[[Edition], str]] = {
    "main": figures.flow,
    "game": figures.scoring,
    "deck": figures.deck,
    "group": figures.pairs,
    "turn": figures.flow,
    "fan": figures.scoring,
    "pay": figures.shares,
}


def chapters(book: Edition) -> Iterator[tuple[str, str, list[Rule]]]:
    """Each chapter's id, its title and its rules, in reading order."""
    for chapter, rules in groupby(book.rules.rules.values(), key=lambda rule: rule.id.partition("/")[0]):
        yield chapter, book.name(f"chapter/{chapter}", chapter), list(rules)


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


def rule_block(book: Edition, rule: Rule, *extras: str) -> str:
    source = tag("span", text(rule.source), "source", title=book.say("section"), data_search_exclude="")
    heading = tag("h3", tag("a", text(rule.id), href=f"#{rule.id}", title=book.say("permalink")), id=rule.id)
    reasons = facts(
        [(book.say("why"), book.prose(rule.why(book.lang))), (book.say("rival"), book.prose(rule.rival(book.lang)))]
    )
    parts = [
        tag("header", heading + basis(book, rule) + source),
        tag("p", book.rule(rule.id), "said"),
        reasons,
        *extras,
    ]
    return tag("section", parts, f"rule {rule.basis}")


def exact_rules(book: Edition, examples: Sequence[Worked]) -> str:
    blocks = [book.say("rules/intro", name=code(book.rules.name)), legend(book)]
    for chapter, title, rules in chapters(book):
        blocks.append(f"## {title} {{#{chapter}}}")
        if chapter in _FIGURES:
            blocks.append(_FIGURES[chapter](book))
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
        blocks.append(f"## {title} · {other.name(f'chapter/{chapter}', chapter)} {{#{chapter}}}")
        for rule in rules:
            sides = [tag("p", side.rule(rule.id), lang=words.LOCALES[side.lang]) for side in (book, other)]
            blocks.append(
                tag("div", [tag("header", book.link(rule.id) + basis(book, rule)), *sides], "facing", id=rule.id)
            )
    return page(book.say("bilingual/title", game=book.title), *blocks)

"""One language's search index: an entry for each rule, and one for each section of the other pages."""

import re
from collections.abc import Iterator, Mapping, Sequence
from html.parser import HTMLParser
from typing import Any

import markdown
from pymdownx.slugs import slugify  # type: ignore[import-untyped]

from fourteen.engine import LANGUAGES, is_off, schemas, strict_yaml
from fourteen_docs import frame
from fourteen_docs.edition import Edition
from fourteen_docs.markup import plain

# `title`; `terms`, the glossary's names for it; `keys`, what else finds it; and `places`, each [address, where, text].
Entry = dict[str, Any]
_BLOCKS = {"p", "li", "td", "th", "dt", "dd", "br", "div", "figure", "small"}


def rule_entries(books: Sequence[Edition], terms_of: str) -> Iterator[Entry]:
    """A rule that several of these games have is one entry, with a place in each where it is in force."""
    lang = books[0].lang
    glossary = strict_yaml.read(schemas.SPEC / "glossary.yaml")[terms_of]
    for rule in dict.fromkeys(rule for book in books for rule in book.rules.rules):
        having = [book for book in books if rule in book.rules.rules]
        having = [book for book in having if not is_off(book.rules.rules[rule])] or having
        terms = [term for term in glossary if term["rule"] == rule]
        yield {
            "title": plain(having[0].heading(rule)),
            "terms": [term[lang] for term in terms],
            "keys": [rule, *(term[other] for term in terms for other in (*LANGUAGES, "pinyin") if other != lang)],
            "places": [
                [
                    f"{book.rules.name}/rules.html#{rule}",
                    plain(book.name(f"game/{book.rules.name}", book.rules.name)),
                    plain(book.rule(rule)),
                ]
                for book in having
            ],
        }


def page_entries(pages: Mapping[str, str]) -> Iterator[Entry]:
    """A page that only repeats the rules says so in its front matter, and is found by its title alone."""
    toc = {"toc": {"slugify": slugify(case="lower")}}  # as in settings.yml, so that the anchors are the same
    reader = markdown.Markdown(extensions=["attr_list", "fenced_code", "tables", "toc"], extension_configs=toc)
    for name, page in pages.items():
        front, body = frame.front_matter(page)
        if front.get("search", {}).get("exclude"):
            body = body.lstrip().partition("\n")[0]
        sections = _Sections()
        sections.feed(reader.reset().convert(re.sub(r"^( *```\w*) .*$", r"\1", body, flags=re.MULTILINE)))
        for number, (anchor, title, said) in enumerate(sections.found):
            place = [frame.address(name) + (f"#{anchor}" if number else ""), sections.found[0][1] if number else ""]
            yield {"title": title, "places": [[*place, " ".join(said.split())]]}


class _Sections(HTMLParser):
    """Gathers [anchor, title, text] for each heading. Pictures and the tables that repeat rules are left out."""

    def __init__(self) -> None:
        super().__init__()
        self.found: list[list[str]] = []
        self._in_heading = False
        self._skipped: list[str] = []  # the element being left out, once for each of its name that is open

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        if self._skipped:
            if tag == self._skipped[0]:
                self._skipped.append(tag)
        elif tag in ("svg", "figure") or given.get("class") == "stack" or "data-search-exclude" in given:
            self._skipped.append(tag)
        elif tag in ("h1", "h2", "h3") and "id" in given:
            self.found.append([given["id"] or "", "", ""])
            self._in_heading = True
        elif tag in _BLOCKS:
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag in self._skipped:
            self._skipped.pop()
        elif tag in ("h1", "h2", "h3"):
            self._in_heading = False

    def handle_data(self, data: str) -> None:
        if self.found and not self._skipped:
            self.found[-1][1 if self._in_heading else 2] += data

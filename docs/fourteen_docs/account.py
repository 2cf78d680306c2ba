"""The rules of one table as running prose. Every sentence is a rule's, and carries that rule's link and basis."""

from collections.abc import Callable, Iterable, Iterator

from fourteen import CardRules
from fourteen.engine import book_of
from fourteen_docs import illustrations, named_tables, variations, words
from fourteen_docs.edition import Edition
from fourteen_docs.markup import page, plain, tag
from fourteen_docs.outline import Outline, Part

CLAUSE = "clause:"  # begins a clause's anchor, on a page that has the account too
_BASES = ("stated", "derived", "ruling", "house")


def site_page(book: Edition) -> str:
    game, is_game = book.game.rules, not book_of(book.rules).extended

    def clause(rule: str) -> str:
        if is_game:
            return f"clauses.html#{rule}"
        is_usual = rule in game.rules and book.rules.rules[rule].basis != "house"
        return f"../{game.name}/clauses.html#{rule}" if is_usual else "index.html#differences"

    account = _Account(Outline(book), clause, lambda level, name, title: f"{'#' * level} {title} {{#{name}}}")
    tables = [tag("a", it.title, href=f"../{name}/rules.html") for name, it in named_tables.of_game(book).items()]
    yours = tag("a", book.say("yours/title"), href=f"../table.html?rules={book.rules.name}")
    onward = [
        book.say("account/named", what=" · ".join(tables)) if tables else "",
        book.say("account/yours", what=yours),
    ]
    title = book.say("account/title", game=book.title)
    return page(title, *account.blocks(), *(tag("p", each) for each in onward if each))


def standalone(outline: Outline) -> str:
    account = _Account(outline, lambda rule: f"#{CLAUSE}{rule}", lambda n, name, title: tag(f"h{n}", title, id=name))
    return "".join(account.blocks()).replace('<details class="fine">', '<details class="fine" open>')


def section_title(book: Edition, section: str) -> str:
    is_of_dice = section == "players" and not isinstance(book.rules, CardRules)
    return book.say("account/players-and-dice" if is_of_dice else f"account/{section}")


class _Account:
    """`clause` gives the address of a rule's reasons, and `heading` writes one of some level, anchor and title."""

    def __init__(self, outline: Outline, clause: Callable[[str], str], heading: Callable[[int, str, str], str]) -> None:
        self.outline, self.book, self.clause, self.heading = outline, outline.book, clause, heading
        headed = (part.heading for parts in outline.sections.values() for part in parts if part.rules)
        self.anchored = {*outline.sections, "variations", *headed}

    def blocks(self) -> Iterator[str]:
        yield self._key()
        for section, parts in self.outline.sections.items():
            body = [block for part in parts for block in self._part(part)]
            if section == "house":
                body += [tag("p", each) for each in self.outline.lacks()]
            if body:
                yield self.heading(2, section, section_title(self.book, section))
                yield from body
        yield self.heading(2, "variations", self.book.say("account/variations"))
        yield from self._variations()

    def _key(self) -> str:
        used = {rule.basis for rule in self.book.rules.rules.values()}
        marks = [self.book.say(f"mark/{it}") + tag("span", "", f"mark {it}") for it in _BASES if it in used]
        return tag("p", self.book.say("account/key", what=words.listed(self.book.lang, marks)), "marks")

    def _part(self, part: Part) -> Iterator[str]:
        def told(rule: str) -> str:
            return self._sentence(rule, self.outline.said(rule), is_home=self.outline.home[rule] is part)

        if part.heading and part.rules:
            yield self.heading(3, part.heading, self.book.say(f"chapter/{part.heading}"))
        yield from (self._paragraph(map(told, each)) for each in part.paragraphs)
        if part.patterns:
            yield tag("ul", (tag("li", told(rule)) for rule in part.patterns))
        if part.figure and (part.rules or not part.heading) and (figure := illustrations.drawn(self.book, part.figure)):
            yield figure
        if fine := [*part.deciding, *part.fine]:
            yield self._folded("account/fine", [self._titled(rule, told(rule)) for rule in fine])

    def _variations(self) -> Iterator[str]:
        book = self.book
        additions, idle = variations.additions(self.outline)
        if additions:
            yield tag("p", book.say("account/additions"))
        for (first, said), *rest in (list(each.items()) for each in additions):
            yield self._titled(first, self._sentence(first, said))
            if rest:
                yield self._folded("account/how", [self._paragraph(self._sentence(*each) for each in rest)])
        main, lesser = [], []
        for rule, others in variations.alternatives(self.outline).items():
            said = words.sentences(book.lang, [others[0], *(book.say("account/or", what=it) for it in others[1:])])
            is_main = rule not in (*self.outline.home[rule].deciding, *self.outline.home[rule].fine)
            block = self._titled(rule, self._sentence(rule, said, is_home=False))
            if is_main:
                main.append(block)
            else:
                lesser.append(block)
        if main:
            yield from (tag("p", book.say("account/alternatives")), *main)
        if lesser:
            yield self._folded("account/lesser", lesser)
        if idle:
            yield self._folded("rules/off", [self._titled(it, self._sentence(it, book.rule(it))) for it in idle])

    def _sentence(self, rule: str, said: str, *, is_home: bool = True) -> str:
        """The note about a rule shows once its link has been followed."""
        book, basis = self.book, self.book.rules.rules[rule].basis
        label = plain(f"{book.heading(rule)} · {book.say(f'basis/{basis}')}")
        mark = tag("a", "", f"mark {basis}", href=f"#{rule}", title=label)
        if not is_home:
            return tag("span", said + mark, "clause")
        more = tag("a", book.say("account/reasons"), href=self.clause(rule))
        about = tag("span", f"{tag('b', book.heading(rule))} · {book.say(f'basis/{basis}-means')} {more}", "about")
        chapter = rule.partition("/")[0]
        anchor = "" if chapter in self.anchored else tag("span", id=chapter)
        self.anchored.add(chapter)
        return anchor + tag("span", said + mark + about, "clause", id=rule)

    def _paragraph(self, sentences: Iterable[str]) -> str:
        return tag("p", words.sentences(self.book.lang, list(sentences)))

    def _titled(self, rule: str, said: str) -> str:
        return self._paragraph([tag("b", self.book.say("account/run-in", what=self.book.heading(rule))), said])

    def _folded(self, label: str, blocks: list[str]) -> str:
        return tag("details", [tag("summary", self.book.say(label)), *blocks], "fine")

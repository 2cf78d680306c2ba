"""Which rules a table's account and sheet tell, and in what order."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from fourteen.engine import book_of, caveat, dropped, off_because, strict_yaml, values_of
from fourteen_docs.edition import Edition
from fourteen_docs.markup import tag


@cache
def written() -> dict[str, Any]:
    return strict_yaml.read(Path(__file__).with_name("outline.yaml"))


@dataclass
class Part:
    """See outline.yaml."""

    heading: str = ""
    figure: str = ""
    paragraphs: list[list[str]] = field(default_factory=list)
    patterns: list[str] = field(default_factory=list)
    deciding: list[str] = field(default_factory=list)
    fine: list[str] = field(default_factory=list)

    @property
    def rules(self) -> list[str]:
        return [*(rule for each in self.paragraphs for rule in each), *self.patterns, *self.deciding, *self.fine]


class Outline:
    """`other_sizes` are the same table with numbers of players at which it plays otherwise."""

    def __init__(self, book: Edition, other_sizes: Sequence[Edition] = ()) -> None:
        self.book = book
        self._by_size = _by_size(book, other_sizes)
        self.in_force = [rule for rule in book.rules.rules if not book.is_off(rule) or rule in self._by_size]
        self.changed = {rule for rule in self.in_force if rule in self._by_size or _is_changed(book, rule)}
        self.sections = {
            section: [self._part(part) for part in parts]
            for section, parts in written()[book_of(book.rules).header["engine"]].items()
        }
        self.sections["house"] = [Part()]
        self._place_the_rest()
        # A rule may be told twice. It belongs where it is told last.
        self.home = {rule: part for parts in self.sections.values() for part in parts for rule in part.rules}

    def said(self, rule: str) -> str:
        return self.book.rule(rule) + self.remarks(rule)

    def remarks(self, rule: str) -> str:
        """That the engine does not enforce a rule, and what it says at other sizes of table."""
        unenforced = caveat(self.book.rules, rule, self.book.lang)
        return (unenforced and tag("span", self.book.prose(unenforced), "unenforced")) + self._by_size.get(rule, "")

    def lacks(self) -> list[str]:
        """What the game has and this table has not, each said once, unless a rule in force says so."""
        book, usual = self.book, self.book.game
        gone = dropped(book.rules)
        off = [rule for rule in usual.rules.rules if rule in book.rules.rules and rule not in self.in_force]
        off = [rule for rule in off if not usual.is_off(rule)]
        patterns = [usual.rules.rules[rule] for rule in off if rule in values_of(usual.rules).patterns]
        others = [book.rules.rules[rule] for rule in off if rule not in values_of(usual.rules).patterns]
        told = "".join(map(book.rule, self.in_force))
        reasons = dict.fromkeys(book.prose(off_because(rule, book.lang)) for rule in others)
        struck = {rule.id: tag("s", book.prose(rule.text(book.lang))) for rule in (*patterns, *gone)}
        return [
            *(reason for reason in reasons if reason not in told),
            *(book.say("sheet/dropped", what=each) for each in struck.values()),
        ]

    def _part(self, part: dict[str, Any]) -> Part:
        def kept(rules: Sequence[str]) -> list[str]:
            return [rule for rule in rules if rule in self.in_force]

        deciding, fine = kept(part.get("deciding", ())), kept(part.get("fine", ()))
        # What a table has changed is no fine point, but one that only comes with a change still is.
        own = {it for it in self.changed if self.book.rules.rules[it].basis == "house" or it in self._by_size}
        paragraphs = [*map(kept, part.get("text", ())), [rule for rule in (*deciding, *fine) if rule in own]]
        patterns = values_of(self.book.rules).patterns
        return Part(
            part.get("heading", ""),
            part.get("figure", ""),
            [each for each in paragraphs if each],
            [rule for rule in kept(list(patterns)) if part.get("patterns") in _bearing(patterns[rule])],
            [rule for rule in deciding if rule not in own],
            [rule for rule in fine if rule not in own],
        )

    def _place_the_rest(self) -> None:
        parts = [part for parts in self.sections.values() for part in parts]
        placed = {rule: part for part in parts for rule in part.rules}
        by_chapter = {rule.partition("/")[0]: part for rule, part in placed.items()}
        for rule in self.in_force:
            if rule not in placed:
                by_chapter.get(rule.partition("/")[0], parts[-1]).paragraphs.append([rule])


def _bearing(pattern: dict[str, Any]) -> list[str]:
    """Whether a pattern bears on winning, on scoring, or on both."""
    scores = pattern.get("fan") or pattern.get("limit")
    decides = any(pattern.get(effect) for effect in ("waives_points", "completes", "forbids"))
    return [name for name, holds in {"winning": decides or not scores, "scoring": scores}.items() if holds]


def _is_changed(book: Edition, rule: str) -> bool:
    """A rule that only depends on a changed value, and reads as it always does, tells the table nothing."""
    usual = book.game
    if book_of(book.rules).entries[rule]["basis"] == "house":
        return True
    return book.rule(rule) != usual.rule(rule) and (book.rules.rules[rule].basis == "house" or usual.is_off(rule))


def _by_size(book: Edition, other_sizes: Sequence[Edition]) -> dict[str, str]:
    """By rule, what it says instead at each other size of table."""
    notes: dict[str, str] = {}
    for other in other_sizes:
        differing = {other.rule(it): it for it in reversed(list(book.rules.rules)) if other.rule(it) != book.rule(it)}
        for said, rule in differing.items():
            note = tag("span", book.say("sheet/with", n=other.rules.players, what=said), "size")
            notes[rule] = notes.get(rule, "") + note
    return notes

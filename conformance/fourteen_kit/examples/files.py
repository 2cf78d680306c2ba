"""Reads examples: from example files, and from the house-rule files that carry their own."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from fourteen.engine import (
    BUNDLED,
    Block,
    Mistake,
    Report,
    Rulebook,
    refuse,
    respelt,
    schemas,
    strict_yaml,
    unknown_name,
    validate,
)
from fourteen_kit.core.messages import OPERATIONS
from fourteen_kit.core.tables import Options, seat
from fourteen_kit.examples.named_cards import with_cards
from fourteen_words import listed, say

_HAND = {"seat", "cards", "melds", "aside", "source", "from", "piao", "card", "declared"}


@dataclass(frozen=True, eq=False)
class Example:
    ruleset: str
    written: Block
    file: Block
    book: Rulebook | None = None  # for an example in a house-rule file, the rules of that file

    @property
    def id(self) -> str:
        return f"{self.ruleset}/{self.written['id']}"

    @property
    def op(self) -> str:
        return next(op for op in OPERATIONS if op in self.written)

    @property
    def options(self) -> Options:
        written = self.written.get("options") or {}
        if not written:
            return {}
        known = (self.book or self._built_in()).options
        options = {respelt(name, known): value for name, value in written.items()}
        return {name: known[name].read(value) if name in known else value for name, value in options.items()}

    @property
    def assumes(self) -> dict[str, Any]:
        """The values that it leans on: its own list, or else its file's, with those under the name of its game."""
        games = {*BUNDLED.names(), *self.file.get("rulesets", ())}
        return {name: value for block in self._assumed() for name, value in block.items() if name not in games}

    def where_assumed(self, name: str) -> str:
        return next(block.where(name) for block in reversed(self._assumed()) if name in block)

    def _assumed(self) -> list[Block]:
        assumed = self.written.get("assumes", self.file.get("assumes"))
        of_game = assumed.get(self.ruleset) if assumed else None
        return [block for block in (assumed, of_game) if isinstance(block, Block)]

    @property
    def players(self) -> int | None:
        return self.written.get("players") or (seat(self.book, None, {}).players if self.book else None)

    @property
    def is_negative(self) -> bool:
        """Whether it must be refused, or must not win."""
        expect = self.written["expect"]
        return bool(expect.get("refused")) or expect.get("win") is False

    def _built_in(self) -> Rulebook:
        return BUNDLED.rulebook(self.ruleset) if self.ruleset in BUNDLED.names() else Rulebook()


def read(path: Path, known: Collection[str] = (), report: Report = refuse) -> list[Example]:
    """The examples of a file. Each must be for a built-in rule set, or for one that is `known`."""
    file = strict_yaml.read(path, report)
    validate(file, "examples", report)
    names = list(dict.fromkeys([*BUNDLED.names(), *sorted(known)]))
    examples = []
    for example, where in _served(file, names, report):
        if example.ruleset in names:
            examples.append(example)
        else:
            mistake = unknown_name(where, say("rule set"), example.ruleset, names)
            if example.ruleset:
                report(mistake._replace(fix=say("{fix}, or give its house-rule file too", fix=mistake.fix)))
            else:
                report(
                    Mistake(
                        where, say("`ruleset:` is missing"), say("add it, with one of: {names}", names=listed(names))
                    )
                )
    return examples


def _served(file: Block, names: list[str], report: Report) -> Iterator[tuple[Example, str]]:
    """Each example once for every rule set that it serves, with the place that names that rule set."""
    cards = {respelt(name, names): named for name, named in file.get("rulesets", {}).items()}
    for written in file.get("examples", ()):
        holder = written if written.keys() & {"ruleset", "rulesets"} else file
        key = "rulesets" if "rulesets" in holder else "ruleset"
        if key == "rulesets" and "ruleset" in holder:
            report(
                Mistake(holder.where("ruleset"), say("it has both `ruleset:` and `rulesets:`"), say("keep one of them"))
            )
        for name in holder["rulesets"] if key == "rulesets" else [holder.get("ruleset", "")]:
            ruleset = respelt(name, names)
            spelt_out = with_cards(written, cards.get(ruleset, {}), ruleset, report) if cards else written
            if spelt_out is not None:
                yield Example(ruleset, spelt_out, file), holder.where(key, name)


@cache
def built_in() -> list[Example]:
    return of_folder(schemas.SPEC)


def of_folder(folder: Path) -> list[Example]:
    """The examples of a spec folder. The schema is too slow for every run, so it is asked only of an odd file."""
    examples = []
    names = BUNDLED.names()
    for path in sorted(Path(folder).glob("*/examples/**/*.yaml")):
        file = strict_yaml.read(path)
        if not _looks_plain(file):
            validate(file, "examples")
        examples += [example for example, _ in _served(file, names, refuse)]
    return examples


def inherited(book: Rulebook, of_spec: Iterable[Example] | None = None) -> list[Example]:
    """The spec's examples for these rules, less any that set an option whose name the house rules have taken."""
    examples = built_in() if of_spec is None else of_spec
    return [
        example
        for example in examples
        if example.ruleset in (book.name, book.built_in.name) and book.hidden_options.isdisjoint(example.options)
    ]


def of_rulebook(book: Rulebook) -> list[Example]:
    """The examples that house rules carry in their own file, and in the house-rule files that it extends."""
    examples: dict[str, Example] = {}
    writer: Rulebook | None = book
    while writer and writer.extended:
        for written in writer.files[-1].get("examples", ()):
            examples.setdefault(written["id"], Example(book.name, written, writer.files[-1], writer))
        writer = writer.parent
    return list(examples.values())


def _looks_plain(file: Block) -> bool:
    """Whether it has all that is read of an example before it is run."""
    wanted = {"id": str, "about": str, "rules": list, "expect": Block}
    shared = file.get("rulesets", {})
    if not isinstance(shared, dict) or not all(isinstance(cards, dict) for cards in shared.values()):
        return False
    return isinstance(file.get("examples"), list) and all(
        isinstance(written, Block)
        and all(isinstance(written.get(key), kind) for key, kind in wanted.items())
        and isinstance(written.get("options", {}), dict)
        and isinstance(written.get("assumes", file.get("assumes", {})), dict)
        and isinstance(written.get("ruleset", "" if shared else file.get("ruleset")), str)
        and isinstance(written.get("rulesets", []), list)
        and all(isinstance(name, str) for name in written.get("rulesets", ()))
        and type(written.get("players", 0)) is int
        and len(written.keys() & OPERATIONS) == 1
        and _has_plain_flags(written.get("hand", {}))
        and written.keys() <= {*wanted, *OPERATIONS, "assumes", "options", "players", "ruleset", "rulesets"}
        for written in file["examples"]
    )


def _has_plain_flags(hand: object) -> bool:
    """Left as they are, `last: no` would be text, and so true, and `Last: true` would be passed over."""
    return isinstance(hand, dict) and all(
        type(value) is bool if key in ("bao", "last") else key in _HAND for key, value in hand.items()
    )

"""Reads examples: from example files, and from the house-rule files that carry their own."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from fourteen.engine import (
    BUNDLED,
    Block,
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
    for written in file.get("examples", ()):
        holder = written if "ruleset" in written else file
        name = respelt(holder.get("ruleset", ""), names)
        if name in names:
            examples.append(Example(name, written, file))
        else:
            mistake = unknown_name(holder.where("ruleset"), "rule set", name, names)
            fix = f"{mistake.fix}, or give its house-rule file too"
            report(mistake._replace(fix=fix) if name else mistake._replace(problem="`ruleset:` is missing"))
    return examples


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
        for written in file["examples"]:
            examples.append(Example(respelt(written.get("ruleset", file.get("ruleset", "")), names), written, file))
    return examples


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
    return isinstance(file.get("examples"), list) and all(
        isinstance(written, Block)
        and all(isinstance(written.get(key), kind) for key, kind in wanted.items())
        and isinstance(written.get("options", {}), dict)
        and isinstance(written.get("ruleset", file.get("ruleset")), str)
        and type(written.get("players", 0)) is int
        and len(written.keys() & OPERATIONS) == 1
        and written.keys() <= {*wanted, *OPERATIONS, "options", "players", "ruleset"}
        for written in file["examples"]
    )

"""Reads example files."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import fourteen
from fourteen._errors import SpecError, unknown
from fourteen._rules import schemas, strict_yaml
from fourteen._rules.rulebook import Rulebook
from fourteen._rules.strict_yaml import Block
from fourteen_kit.protocol.messages import OPERATIONS
from fourteen_kit.tables import Options


@dataclass(frozen=True)
class Example:
    ruleset: str
    written: Block
    file: Block

    @property
    def id(self) -> str:
        return f"{self.ruleset}/{self.written['id']}"

    @property
    def op(self) -> str:
        return next(op for op in OPERATIONS if op in self.written)

    @property
    def options(self) -> Options:
        return dict(self.written.get("options", {}))

    @property
    def players(self) -> int | None:
        return self.written.get("players")

    @property
    def is_negative(self) -> bool:
        """Whether it must be refused, or must not win."""
        expect = self.written["expect"]
        return bool(expect.get("refused")) or expect.get("win") is False


def read(path: Path, known: Collection[str] = ()) -> list[Example]:
    """The examples of a file. Each must be for a built-in rule set, or for one that is `known`."""
    file = strict_yaml.read(path)
    schemas.validate(file, "examples")
    examples = _examples(file)
    names = list(dict.fromkeys([*fourteen.names(), *sorted(known)]))
    for example in examples:
        if example.ruleset not in names:
            raise SpecError(f"{example.written.where('ruleset')}: {unknown('rule set', example.ruleset, names)}")
    return examples


@cache
def built_in() -> list[Example]:
    return of_folder(schemas.SPEC)


def of_rulebook(book: Rulebook) -> list[Example]:
    """The examples that house rules carry in their own files."""
    return []


def of_folder(folder: Path) -> list[Example]:
    """The examples of a spec folder. The schema is too slow for every run, so it is asked only when one goes wrong."""
    examples = []
    for path in sorted(Path(folder).glob("*/examples/**/*.yaml")):
        try:
            examples += _examples(strict_yaml.read(path))
        except (LookupError, TypeError):
            read(path)
            raise
    return examples


def _examples(file: Block) -> list[Example]:
    return [
        Example(written.get("ruleset", file.get("ruleset", "")), written, file)
        for written in file["examples"]
        if written["id"]
    ]

"""YAML without its traps, and with line numbers.

`no` and `011` are text, keys are always text, a duplicate key is an error, and no tag is obeyed.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from fourteen._errors import SpecError

MAX_BYTES = 1_000_000
MAX_VALUES = 100_000  # with aliases expanded
MAX_DEPTH = 30

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,60}")


class Block(dict[str, Any]):
    """A mapping that remembers where it, and each of its keys, was written."""

    def __init__(self, path: Path, line: int) -> None:
        super().__init__()
        self.path = path
        self.line = line
        self.lines: dict[str, int] = {}

    def where(self, key: str = "") -> str:
        return f"{self.path}:{self.lines.get(key, self.line)}"


def scalar(text: str) -> Any:
    """The value of unquoted text."""
    return int(text) if _INTEGER.fullmatch(text) else _WORDS.get(text, text)


def spelling(value: object) -> str:
    """A value as it is typed in a rule file or after `--set`."""
    return "null" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def read(path: Path) -> Block:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise SpecError(f"{path}: {error.strerror}") from None
    if len(content) > MAX_BYTES:
        raise SpecError(f"{path}: the file is larger than {MAX_BYTES:,} bytes")
    try:
        documents = _Reader(path, yaml.parse(content, _LOADER)).documents()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise SpecError(f"{path}:{line}: not valid YAML: {error.problem}") from None
    except yaml.reader.ReaderError as error:
        line = content[: error.position].count(b"\n") + 1
        raise SpecError(f"{path}:{line}: not UTF-8 text ({error.reason}); save the file as UTF-8") from None
    if len(documents) != 1 or not isinstance(documents[0], Block):
        raise SpecError(f"{path}:1: expected one YAML document, made of `key: value` lines")
    return documents[0]


class _Reader:
    def __init__(self, path: Path, events: Iterator[Any]) -> None:
        self.path = path
        self.events = events
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.count = 0

    def documents(self) -> list[Any]:
        starts = (event for event in self.events if isinstance(event, yaml.DocumentStartEvent))
        return [self.value(next(self.events), 0) for _ in starts]

    def error(self, event: Any, problem: str) -> SpecError:
        return SpecError(f"{self.path}:{event.start_mark.line + 1}: {problem}")

    def value(self, event: Any, depth: int) -> Any:
        before = self.count
        self.count += 1
        if depth > MAX_DEPTH or self.count > MAX_VALUES:
            raise self.error(event, f"more than {MAX_DEPTH} levels or {MAX_VALUES:,} values, aliases included")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.error(event, f"the alias *{event.anchor} has no anchor before it")
            value, size = self.anchors[event.anchor]
            self.count += size
            return value
        if event.tag:
            raise self.error(event, f"tags such as {event.tag} are not allowed")
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style else scalar(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(item, depth + 1) for item in self.children()]
        else:
            value = self.block(event, depth)
        if event.anchor:
            self.anchors[event.anchor] = value, self.count - before
        return value

    def children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def block(self, start: Any, depth: int) -> Block:
        block = Block(self.path, start.start_mark.line + 1)
        for key in self.children():
            if not isinstance(key, yaml.ScalarEvent):
                raise self.error(key, "a key must be plain text; quote a sentence that starts with {")
            if key.value in block:
                raise self.error(key, f"duplicate key {key.value!r}, first written on line {block.lines[key.value]}")
            block.lines[key.value] = key.start_mark.line + 1  # type: ignore[union-attr]
            block[key.value] = self.value(next(self.events), depth + 1)
        return block

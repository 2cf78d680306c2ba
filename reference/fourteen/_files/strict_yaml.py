"""YAML without its traps, and with line numbers.

`no` and `011` are text, keys are always text, a duplicate key is an error, and no tag is obeyed. `<<` merges.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NoReturn

import yaml

from fourteen._files import saved_text
from fourteen._files.mistakes import Mistake, MistakeError, Report, refuse
from fourteen_words import say

MAX_VALUES = 100_000  # with aliases expanded, and ten characters of text counted as one more
MAX_DEPTH = 30

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,60}")
# YAML takes a mistyped `key：value` for one piece of text.
_RUN_TOGETHER = re.compile(r"[\u3000\xa0]|[\"'｛【［]?[A-Za-z0-9_.-]+[\"']? *([：，]|:[^ /\\])")
_PROSE = {"en", "fr", "zh", "about", "source", "published", "name"}


class Block(dict[str, Any]):
    """A mapping that remembers where it, and each of its keys, was written."""

    def __init__(self, path: Path, line: int) -> None:
        super().__init__()
        self.path = path
        self.line = line
        self.lines: dict[str, int] = {}
        self.item_lines: dict[str, list[int]] = {}  # for the keys that hold a list
        self.is_validated = False

    def where(self, *steps: str | int) -> str:
        """FILE:LINE of a key, or of what lies further in, as far as it was written."""
        line, items = self.line, list[int]()
        node: Any = self
        for step in steps:
            if isinstance(node, Block) and isinstance(step, str):
                line, items, node = node.lines.get(step, line), node.item_lines.get(step, []), node.get(step)
            elif isinstance(node, list) and isinstance(step, int) and step < len(node):
                line = items[step] if len(items) == len(node) else getattr(node[step], "line", line)
                items, node = [], node[step]
        return f"{self.path}:{line}"

    def take_missing(self, other: "Block") -> None:
        """The keys that only the other has, each with its line."""
        for key in [key for key in other if key not in self]:
            self[key], self.lines[key], self.item_lines[key] = (
                other[key],
                other.lines[key],
                other.item_lines.get(key, []),
            )

    def rename(self, old: str, new: str) -> None:
        """The key keeps its place and its line."""
        items = [(new if key == old else key, value) for key, value in self.items()]
        self.clear()
        self.update(items)
        self.lines[new], self.item_lines[new] = self.lines.get(old, self.line), self.item_lines.get(old, [])


def scalar(text: str) -> Any:
    """The value of unquoted text."""
    return int(text) if _INTEGER.fullmatch(text) else _WORDS.get(text, text)


def spelling(value: object) -> str:
    """A value as it is typed in a rule file or after `--set`."""
    return "null" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def flow(value: object) -> str:
    """Lists and tables on one line, as they are typed in a rule file."""
    return json.dumps(value, ensure_ascii=False).replace('"', "")


def read(path: Path, report: Report = refuse) -> Block:
    """Reports each duplicate key. Raises MistakeError for a file that cannot be read at all."""
    text = saved_text.read(path)
    reader = _Reader(path, yaml.parse(text, _LOADER), report)
    try:
        documents = [document for document in reader.documents() if document is not None]
    except yaml.MarkedYAMLError as error:
        raise MistakeError(*list(saved_text.typos(path, text)) or [_syntax(path, text, error)]) from None
    if reader.doubtful and (typos := [typo for typo in saved_text.typos(path, text) if typo.where in reader.doubtful]):
        raise MistakeError(*typos)
    if not documents:
        refuse(
            Mistake(
                f"{path}:1", say("expected one YAML document, and the file is empty"), say("write `key: value` lines")
            )
        )
    if len(documents) != 1 or not isinstance(documents[0], Block):
        refuse(
            Mistake(
                f"{path}:1", say("expected one YAML document"), say("write `key: value` lines, with no --- between")
            )
        )
    return documents[0]


def _syntax(path: Path, text: str, error: yaml.MarkedYAMLError) -> Mistake:
    # An unclosed bracket or quote is noticed long after the line that needs mending.
    opened = "flow" in str(error.context) or "quoted" in str(error.context) or "simple key" in str(error.context)
    mark = error.context_mark if opened else error.problem_mark
    line = min(mark.line if mark else 0, text.rstrip().count("\n")) + 1
    fix = say("check the indentation and the brackets, and quote text that holds a colon or starts with {{")
    if "nesting depth" in str(error.problem):  # newer versions of libyaml get there first
        return Mistake(
            f"{path}:{line}",
            say("more than {max_depth} levels", max_depth=MAX_DEPTH),
            say("rules need far fewer, so remove the rest"),
        )
    if "\t" in text.split("\n")[line - 1]:
        fix = say("write spaces in place of the tab")
    return Mistake(f"{path}:{line}", say("not valid YAML: {problem}", problem=error.problem), fix)


class _Reader:
    def __init__(self, path: Path, events: Iterator[Any], report: Report) -> None:
        self.path = path
        self.events = events
        self.report = report
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # each with its size and its height
        self.doubtful: set[str] = set()
        self.count = self.deepest = 0
        self.item_lines: list[int] = []  # of the list that was read last

    def documents(self) -> list[Any]:
        starts = (event for event in self.events if isinstance(event, yaml.DocumentStartEvent))
        return [self.value(next(self.events), 0) for _ in starts]

    def where(self, event: Any) -> str:
        return f"{self.path}:{event.start_mark.line + 1}"

    def refuse(self, event: Any, problem: str, fix: str) -> NoReturn:
        refuse(Mistake(self.where(event), problem, fix))

    def grow(self, event: Any, size: int, depth: int) -> None:
        self.count += size
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH or self.count > MAX_VALUES:
            problem = (
                say("more than {max_depth} levels", max_depth=MAX_DEPTH)
                if depth > MAX_DEPTH
                else say("more than {max_values:,} values", max_values=MAX_VALUES)
            )
            self.refuse(
                event,
                say("{problem}, aliases included", problem=problem),
                say("rules need far fewer, so remove the rest"),
            )

    def value(self, event: Any, depth: int, key: str = "") -> Any:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                self.refuse(
                    event,
                    say("the alias *{anchor} has no anchor before it", anchor=event.anchor),
                    say("define it, or quote the text"),
                )
            value, size, height = self.anchors[event.anchor]
            self.grow(event, size, depth + height)
            self.item_lines = []
            return value
        if event.tag:
            self.refuse(
                event, say("tags such as {tag} are not allowed", tag=event.tag[:80]), say("write the plain value")
            )
        before, deepest, self.deepest = self.count, self.deepest, 0
        self.grow(event, 1, depth)
        if isinstance(event, yaml.ScalarEvent):
            value = self.text(event, key) if event.style else scalar(self.text(event, key))
        elif isinstance(event, yaml.SequenceStartEvent):
            items = [(item.start_mark.line + 1, self.value(item, depth + 1)) for item in self.children()]
            self.item_lines, value = [line for line, _ in items], [item for _, item in items]
        else:
            value = self.block(event, depth)
        if event.anchor:
            self.anchors[event.anchor] = value, self.count - before, self.deepest - depth
        self.deepest = max(self.deepest, deepest)
        return value

    def text(self, event: Any, key: str = "") -> str:
        self.count += len(event.value) // 10
        if not event.style and key not in _PROSE and _RUN_TOGETHER.match(event.value):
            lines = range(event.start_mark.line, event.end_mark.line + 1)
            self.doubtful.update(f"{self.path}:{line + 1}" for line in lines)
        return str(event.value)

    def children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def block(self, start: Any, depth: int) -> Block:
        block, merged = Block(self.path, start.start_mark.line + 1), []
        for event in self.children():
            if not isinstance(event, yaml.ScalarEvent):
                self.refuse(event, say("a key must be plain text"), say("quote a sentence that starts with {{"))
            key = self.text(event)
            if key == "<<" and not event.style:
                merged += self.merged(event, depth)
                continue
            if key in block:
                self.report(duplicate(self.where(event), key, block.lines[key]))
            value = self.value(next(self.events), depth + 1, key)
            if isinstance(value, Block) and isinstance(block.get(key), Block):  # so that both halves get checked
                block[key].update(value)
                block[key].lines.update(value.lines)
            elif isinstance(value, list) and isinstance(block.get(key), list):
                block[key], block.item_lines[key] = block[key] + value, block.item_lines[key] + self.item_lines
            else:
                block[key], block.lines[key] = value, event.start_mark.line + 1  # type: ignore[union-attr]
                if isinstance(value, list):
                    block.item_lines[key] = self.item_lines
        for other in merged:
            block.take_missing(other)
        return block

    def merged(self, key: Any, depth: int) -> list[Block]:
        value = self.value(next(self.events), depth + 1)
        blocks = value if isinstance(value, list) else [value]
        if not all(isinstance(block, Block) for block in blocks):
            self.refuse(key, say("<< merges only `key: value` lines"), say("write an alias of some, as in `<<: *name`"))
        return blocks


def duplicate(where: str, key: str, first_line: int) -> Mistake:
    problem = say("duplicate key {key!r}, first written on line {first_line}", key=key[:80], first_line=first_line)
    return Mistake(where, problem, say("keep one of the two, or join them"))

"""Reads JSON Lines as people save them, holding one record at a time."""

import json
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, BinaryIO

from fourteen.engine import decoding
from fourteen_kit.core.messages import MAX_DEPTH, MAX_LINE, MalformedError, Message, too_deep
from fourteen_words import say, statements

_ARCHIVES = {
    f"\x1f{decoding.UNDECODED}": say("the file is compressed; use zcat FILE | fourteen audit -"),
    "PK\x03\x04": say("the file is a zip archive"),
}
_BLANK = " \t\r\n\ufeff\xa0\u3000\x1a\x1e"  # a byte-order mark starts a line where files have been joined
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_TYPED = {
    "：": say("a full-width colon, where JSON needs :"),
    "，": say("a full-width comma, where JSON needs ,"),
    **dict.fromkeys("“”＂", say('a curly quotation mark, where JSON needs "')),
    "'": say('a single quotation mark, where JSON needs "'),
    **dict.fromkeys("\xa0\u3000", say("a no-break or full-width space")),
}
_ADVICE = say("write each record as one object on one line (`jq -c` does)")


class UnreadableFileError(Exception):
    """No line of the file can be read, so one message is enough."""


def lines(source: BinaryIO) -> Iterator[tuple[int, str]]:
    """Each record on one line, with the number of the line on which it starts."""
    parts: list[str] = []
    start = margin = depth = size = 0
    for number, indent, line in _lines(source):
        # A record that was cut short must not swallow the next.
        if parts and line.startswith("{") and indent <= margin:
            yield start, " ".join(parts)
            parts = []
        if not parts:
            start, margin, depth, size = number, indent, 0, 0
        parts.append(line)
        depth, size = depth + _braces_opened(line), size + len(line)
        if depth <= 0 or size > MAX_LINE or not parts[0].startswith("{"):
            yield start, " ".join(parts)
            parts = []
    if parts:
        yield start, " ".join(parts)


def _braces_opened(line: str) -> int:
    if line.startswith("{") and line.endswith("}") and line.count("{") == line.count("}"):  # far quicker
        return 0
    outside = _STRING.sub("", line)
    return outside.count("{") - outside.count("}")


def _lines(source: BinaryIO) -> Iterator[tuple[int, int, str]]:
    """Numbers, indents and texts, less blanks and comments. A line that is too long is cut just past the limit."""
    text = decoding.as_text(source)
    number, first = 0, True
    while line := text.readline(MAX_LINE + 1):
        number, indent = number + 1, len(line) - len(line.lstrip(" \t"))
        for mark, problem in _ARCHIVES.items():
            if number == 1 and line.startswith(mark):
                raise UnreadableFileError(problem)
        if len(line) > MAX_LINE and not line.endswith("\n"):
            while (rest := text.readline(MAX_LINE)) and not rest.endswith("\n"):
                pass
        elif not (line := line.strip(_BLANK)) or line.startswith(("#", "//", "```")):
            continue
        if first and re.match(r"\[\s*(\{|$)", line):
            raise UnreadableFileError(
                say("the file is a JSON array, and not one record a line; `jq -c '.[]'` converts it")
            )
        first = False
        yield number, indent, line


def parse(line: str) -> Message:
    """Raises MalformedError, which names the cause."""
    if len(line) > MAX_LINE:
        raise MalformedError(say("the line is longer than {max_line:,} characters", max_line=MAX_LINE))
    if decoding.UNDECODED in line or "\0" in line:
        raise MalformedError(statements([decoding.NOT_TEXT, decoding.NOT_TEXT_FIX]))
    try:
        record = _DECODER.decode(line)
    except json.JSONDecodeError as error:
        raise MalformedError(_why_not_json(line, error)) from None
    except RecursionError:
        raise MalformedError(say("the line is nested too deeply")) from None
    except ValueError:
        raise MalformedError(say("the line holds a number with too many digits")) from None
    if not isinstance(record, dict):
        raise MalformedError(say("the line is not a JSON object; {advice}", advice=_ADVICE))
    if line.count("[") + line.count("{") > MAX_DEPTH and too_deep(record):  # counting is far quicker
        raise MalformedError(say("the line is nested too deeply"))
    return record


def _why_not_json(line: str, error: json.JSONDecodeError) -> str:
    found = line[error.pos : error.pos + 1]
    if typed := _TYPED.get(found):
        return say("not JSON: column {colno} has {typed}", colno=error.colno, typed=typed)
    if not found or error.msg.startswith("Unterminated"):
        return say("not JSON: the line ends before the record does; {advice}", advice=_ADVICE)
    if re.search(r",\s*[]}]$", line[: error.pos + 1]) or "trailing comma" in error.msg:
        return say("not JSON: a comma has nothing after it, near column {colno}", colno=error.colno)
    if error.msg == "Extra data":
        return say("not JSON: more follows the record, at column {colno}; {advice}", colno=error.colno, advice=_ADVICE)
    return say("not JSON, at column {colno}: {line!r}", colno=error.colno, line=line[error.pos : error.pos + 20])


def _object(pairs: list[tuple[str, Any]]) -> Message:
    """Keys are names or seats, so their case and spaces mean nothing. A repeated one would silently win."""
    fields = {key.strip().lower(): value for key, value in pairs}
    if len(fields) < len(pairs):
        keys = sorted(key.strip().lower() for key, _ in pairs)
        repeated = next(key for key, following in pairwise(keys) if key == following)
        raise MalformedError(say("the key {repeated!r} is written twice in one object", repeated=repeated[:40]))
    return fields


_DECODER = json.JSONDecoder(object_pairs_hook=_object)

"""Reads JSON Lines as people save them, holding one line at a time."""

import json
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, BinaryIO

from fourteen.engine import decoding
from fourteen_kit.core.messages import MAX_DEPTH, MAX_LINE, MalformedError, Message, too_deep

_ARCHIVES = {
    f"\x1f{decoding.UNDECODED}": "is compressed; use zcat FILE | fourteen audit -",
    "PK\x03\x04": "is a zip archive",
}
_BLANK = " \t\r\n\ufeff\xa0\u3000\x1a\x1e"  # a byte-order mark starts a line where files have been joined
_TYPED = {
    "：": "a full-width colon, where JSON needs :",
    "，": "a full-width comma, where JSON needs ,",
    **dict.fromkeys("“”＂", 'a curly quotation mark, where JSON needs "'),
    "'": 'a single quotation mark, where JSON needs "',
    **dict.fromkeys("\xa0\u3000", "a no-break or full-width space"),
}
_ONE_A_LINE = "write each record as one object on one line (`jq -c` does)"


class UnreadableFileError(Exception):
    """No line of the file can be read, so one message is enough."""


def lines(source: BinaryIO) -> Iterator[tuple[int, str]]:
    """The lines, with their numbers, less blanks and comments. One that is too long is cut just past the limit."""
    text = decoding.as_text(source)
    number, first = 0, True
    while line := text.readline(MAX_LINE + 1):
        number += 1
        for mark, problem in _ARCHIVES.items():
            if number == 1 and line.startswith(mark):
                raise UnreadableFileError(f"the file {problem}")
        if len(line) > MAX_LINE and not line.endswith("\n"):
            while (rest := text.readline(MAX_LINE)) and not rest.endswith("\n"):
                pass
        elif not (line := line.strip(_BLANK)) or line.startswith(("#", "//", "```")):
            continue
        if first and re.match(r"\[\s*(\{|$)|\{$", line):
            shape = "a JSON array" if line[0] == "[" else "indented JSON"
            flatten = "jq -c '.[]'" if line[0] == "[" else "jq -c ."
            raise UnreadableFileError(f"the file is {shape}, and not one record a line; `{flatten}` converts it")
        first = False
        yield number, line


def parse(line: str) -> Message:
    """Raises MalformedError, which names the cause."""
    if len(line) > MAX_LINE:
        raise MalformedError(f"the line is longer than {MAX_LINE:,} characters")
    if decoding.UNDECODED in line or "\0" in line:
        raise MalformedError(f"{decoding.NOT_TEXT}; {decoding.NOT_TEXT_FIX}")
    try:
        record = _DECODER.decode(line)
    except json.JSONDecodeError as error:
        raise MalformedError(_why_not_json(line, error)) from None
    except RecursionError:
        raise MalformedError("the line is nested too deeply") from None
    except ValueError:
        raise MalformedError("the line holds a number with too many digits") from None
    if not isinstance(record, dict):
        raise MalformedError(f"the line is not a JSON object; {_ONE_A_LINE}")
    if line.count("[") + line.count("{") > MAX_DEPTH and too_deep(record):  # counting is far quicker
        raise MalformedError("the line is nested too deeply")
    return record


def _why_not_json(line: str, error: json.JSONDecodeError) -> str:
    found = line[error.pos : error.pos + 1]
    if found in _TYPED:
        return f"not JSON: column {error.colno} has {_TYPED[found]}"
    if not found or error.msg.startswith("Unterminated"):
        return f"not JSON: the line ends before the record does; {_ONE_A_LINE}"
    if re.search(r",\s*[]}]$", line[: error.pos + 1]) or "trailing comma" in error.msg:
        return f"not JSON: a comma has nothing after it, near column {error.colno}"
    if error.msg == "Extra data":
        return f"not JSON: more follows the record, at column {error.colno}; {_ONE_A_LINE}"
    return f"not JSON, at column {error.colno}: {line[error.pos : error.pos + 20]!r}"


def _object(pairs: list[tuple[str, Any]]) -> Message:
    """Keys are names or seats, so their case and spaces mean nothing. A repeated one would silently win."""
    fields = {key.strip().lower(): value for key, value in pairs}
    if len(fields) < len(pairs):
        keys = sorted(key.strip().lower() for key, _ in pairs)
        repeated = next(key for key, following in pairwise(keys) if key == following)
        raise MalformedError(f"the key {repeated[:40]!r} is written twice in one object")
    return fields


_DECODER = json.JSONDecoder(object_pairs_hook=_object)

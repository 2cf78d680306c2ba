"""The one place where the bytes of a user's file become text."""

import codecs
import io
import json
from typing import Any, BinaryIO, cast

from fourteen_words import say

UNDECODED = "\udcff"  # stands for bytes that are not text; no valid file can hold it
NOT_TEXT = say('not Unicode text (the usual cause is what Windows calls "ANSI", such as GBK)')
NOT_TEXT_FIX = say("save the file as UTF-8")

codecs.register_error("fourteen", lambda error: (UNDECODED, cast(UnicodeDecodeError, error).end))


def as_text(source: BinaryIO, newline: str | None = None) -> io.TextIOWrapper:
    """Reads any form of Unicode as it arrives. It never fails, so that a reader can name a bad line and go on."""
    head = source.read(4)
    return io.TextIOWrapper(io.BufferedReader(_Rejoined(head, source)), json.detect_encoding(head), "fourteen", newline)


class _Rejoined(io.RawIOBase):
    """A stream with its first bytes put back, since a pipe cannot be rewound."""

    def __init__(self, head: bytes, rest: BinaryIO) -> None:
        self._head = head
        self._read = getattr(rest, "read1", rest.read)  # `read` would wait until a pipe had filled the buffer

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data, self._head = self._head or self._read(len(buffer)), b""
        buffer[: len(data)] = data
        return len(data)

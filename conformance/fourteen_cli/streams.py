"""Standard output and standard error, made fit for pipes and CI logs. All that a command prints goes through here."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

from fourteen_kit.core.text import inert

READER_GONE = (errno.EPIPE, errno.EINVAL)  # the second is how Windows says it


class _Stream(io.TextIOWrapper):
    """Once its reader has gone, it drops what it is given, so that the command still reaches its verdict."""

    is_read = True
    _line_start = ""  # of the line that is being written

    def write(self, text: str) -> int:
        lines = inert(self._line_start + text)
        with self._dropping():
            super().write(lines[len(self._line_start) :])
        self._line_start = lines.rpartition("\n")[2].lstrip()[:2]
        return len(text)

    def flush(self) -> None:
        with self._dropping():
            super().flush()

    @contextmanager
    def _dropping(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.is_read = False
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())  # or what is buffered would fail again at exit
            if error.errno not in READER_GONE:
                raise


def install() -> None:
    sys.stdout, sys.stderr = _fit(sys.stdout), _fit(sys.stderr)


def output_is_read() -> bool:
    """A command that could go on for ever asks this."""
    return not isinstance(sys.stdout, _Stream) or sys.stdout.is_read


def _fit(stream: TextIO | None) -> TextIO:
    """A pipe or a file gets UTF-8: a Windows code page has no suits, and most have no Chinese."""
    if stream is None:  # it was closed from the start
        return open(os.devnull, "w", encoding="utf-8", errors="ignore")  # noqa: PTH123
    if type(stream) is not io.TextIOWrapper:
        return stream
    return _Stream(
        stream.buffer,
        encoding=stream.encoding if stream.isatty() else "utf-8",
        errors="backslashreplace",
        line_buffering=stream.line_buffering,
        write_through=stream.write_through,
    )

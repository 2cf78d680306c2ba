"""The lines of all the files, a batch at a time."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from fourteen import FourteenError
from fourteen_kit.audit.lines import UnreadableFileError, lines
from fourteen_words import say, system_error

STDIN = "-"
BATCH = 250  # lines
_LARGEST = 2_000_000  # characters in a batch


class NotAudited(NamedTuple):
    """What could not be audited."""

    file: str
    line: int | None
    message: str


class Line(NamedTuple):
    file: str
    number: int
    text: str
    is_live: bool = False  # the next may be long in coming


Batch = list[Line | NotAudited]


def check_files(files: Sequence[str]) -> None:
    for file in files:
        if file != STDIN and Path(file).is_dir():
            raise FourteenError(say("cannot read {file}: it is a folder", file=file))
        if file != STDIN and not Path(file).exists():
            raise FourteenError(say("cannot read {file}: no such file", file=file))


def read(file: str) -> Iterator[Line | NotAudited]:
    name = "<stdin>" if file == STDIN else file
    number = 0
    try:
        with nullcontext(sys.stdin.buffer) if file == STDIN else Path(file).open("rb") as source:
            is_live = not source.seekable()
            for number, text in lines(source):
                yield Line(name, number, text, is_live)
    except (UnreadableFileError, OSError) as error:
        yield NotAudited(name, None, system_error(error) if isinstance(error, OSError) else str(error))
    else:
        if not number:
            yield NotAudited(name, None, say("there is no record in it"))


def batches(items: Iterable[Line | NotAudited]) -> Iterator[Batch]:
    """Only a log's findings need the games around them, so any other line from a pipe is a batch at once."""
    batch: Batch = []
    size = 0
    for item in items:
        batch.append(item)
        size += len(item.text) if isinstance(item, Line) else 0
        is_urgent = len(batch) == 1 and isinstance(item, Line) and item.is_live and "events" not in item.text.lower()
        if is_urgent or len(batch) == BATCH or size > _LARGEST:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def texts(batch: Batch) -> list[str]:
    return [item.text for item in batch if isinstance(item, Line)]

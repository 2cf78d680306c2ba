"""Where results go: standard output, files, and a progress line."""

import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2))


def check_writable(path: Path) -> None:
    """Fails now, not after the work is done."""
    from fourteen import FourteenError

    if path.is_dir() or not path.parent.is_dir():
        raise FourteenError(f"cannot write {path}: {'it is a folder' if path.is_dir() else 'there is no such folder'}")


def write_whole(path: Path, text: str) -> None:
    """Writes all of the file or none of it."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        draft.write_text(text, encoding="utf-8", errors="backslashreplace", newline="\n")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def progress(unit: str = "cases") -> Iterator[Callable[[str], None]]:
    """A counter on standard error, if that is a terminal. Call it with a label for each unit of work."""
    if not sys.stderr.isatty():
        yield lambda label: None
        return
    from rich.text import Text

    from fourteen_kit.reports.terminal import console, plain

    count, shown = 0, 0.0
    with console(stderr=True).status("starting") as status:

        def tick(label: str) -> None:
            nonlocal count, shown
            count += 1
            if time.monotonic() - shown > 0.1:
                shown = time.monotonic()
                status.update(Text(f"{plain(label)}, {count:,} {unit} so far"))

        yield tick

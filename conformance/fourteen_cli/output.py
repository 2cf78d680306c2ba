"""Where results go: standard output, files, and a progress line."""

import json
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2))


def check_writable(path: Path) -> None:
    """Fails now, not after the work is done."""
    from fourteen import FourteenError

    if path.is_dir() or not path.parent.is_dir():
        raise FourteenError(f"cannot write {path}: {'it is a folder' if path.is_dir() else 'there is no such folder'}")


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path | None]) -> None:
    """Each output must be writable, and must not replace an input or another output."""
    from fourteen import FourteenError

    taken = {path.resolve() for path in inputs if path}
    for path in filter(None, outputs):
        check_writable(path)
        if path.resolve() in taken:
            raise FourteenError(f"cannot write {path}: this command uses that file for something else")
        taken.add(path.resolve())


def write_whole(path: Path, text: str) -> None:
    """Writes all of the file or none of it."""
    if path.exists() and not path.is_file():  # such as /dev/stdout, which must not be replaced
        path.write_text(text, encoding="utf-8", errors="backslashreplace", newline="\n")
        return
    path = path.resolve() if path.is_symlink() else path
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

    from fourteen_kit.core.text import plain
    from fourteen_kit.reports.console import console

    count, shown = 0, 0.0
    with console(stderr=True).status("starting") as status:

        def tick(label: str) -> None:
            nonlocal count, shown
            count += 1
            if time.monotonic() - shown > 0.1:
                shown = time.monotonic()
                status.update(Text(f"{plain(label)}, {count:,} {unit} so far"))

        yield tick

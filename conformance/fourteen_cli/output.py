"""Where results go: standard output, files, and a progress line."""

import json
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from fourteen_kit.core.text import inert, plain
from fourteen_words import say

_CASES = say("cases")


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2))


def check_writable(path: Path) -> None:
    """Fails now, not after the work is done."""
    from fourteen import FourteenError

    if path.is_dir() or not path.parent.is_dir():
        cause = say("it is a folder") if path.is_dir() else say("there is no such folder")
        raise FourteenError(say("cannot write {path}: {cause}", path=path, cause=cause))


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path | None]) -> None:
    """Each output must be writable, and must not replace an input or another output."""
    from fourteen import FourteenError

    taken = {path.resolve() for path in inputs if path}
    for path in filter(None, outputs):
        check_writable(path)
        if path.resolve() in taken:
            raise FourteenError(say("cannot write {path}: this command uses that file for something else", path=path))
        taken.add(path.resolve())


def write_whole(path: Path, text: str) -> None:
    """Writes all of the file or none of it. An OSError names the file as it was given."""
    try:
        if path.exists() and not path.is_file():  # such as /dev/stdout, which must not be replaced
            with suppress(BrokenPipeError):
                _write(path, inert(text))
            return
        target = path.resolve() if path.is_symlink() else path
        draft = target.with_name(f".fourteen-{os.getpid()}.tmp")
        try:
            _write(draft, text)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def _write(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8", errors="backslashreplace", newline="\n")


@contextmanager
def progress(unit: str = _CASES) -> Iterator[Callable[[str], None]]:
    """A counter on standard error, if that is a terminal. Call it with a label for each unit of work."""
    if not sys.stderr.isatty():
        yield lambda label: None
        return
    from rich.text import Text

    from fourteen_kit.reports.console import console

    count, shown = 0, 0.0
    with console(stderr=True).status(plain(say("starting"))) as status:

        def tick(label: str) -> None:
            nonlocal count, shown
            count += 1
            if time.monotonic() - shown > 0.1:
                shown = time.monotonic()
                status.update(Text(plain(say("{label}, {count:,} {unit} so far", label=label, count=count, unit=unit))))

        yield tick

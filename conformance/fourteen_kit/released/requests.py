"""Asks the archived release for the requests of its generated ids. `make sealed` rebuilds the archive."""

import json
import subprocess
import sys
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any, cast
from zipfile import ZipFile

from fourteen import FourteenError, names
from fourteen_kit.core.case import Case
from fourteen_kit.core.request import Request
from fourteen_kit.core.scope import Scope

_ARCHIVE = Path(__file__).with_name("fourteen-0.1.0.zip")
AIMS = frozenset({
    "contests", "corners", "dead-waits", "drills", "every-decision", "every-hand", "games", "large-tables",
    "near-misses", "options", "patterns", "plots", "rounds", "scores", "setups", "totals", "twins", "whole-stocks",
    "wins",
})  # fmt: skip

# This is text, because the modules that it names are the release's and not today's.
_CHILD = """
import gc, json, sys
gc.set_threshold(50_000)
sys.path[:0] = sys.argv[1:]
from fourteen import FourteenError
from fourteen._load import rulebook
from fourteen_kit.protocol.hello import Declaration
from fourteen_kit.scope import Scope
from fourteen_kit.suite import Selection, Suite
from fourteen_kit.tables import Tables

def known(options):
    return {name: value for name, value in options.items() if name in book.options and book.options[name].allows(value)}

class Settled(Tables):
    def settled(self, players):
        return book.house_options(players) | known(job["settled"].get(str(players), {}))

job = json.load(sys.stdin)
try:
    book = rulebook(job["rules"])
    declared = Declaration(*(job["declared"][field] for field in Declaration._fields))
    tables = Settled(book, Settled(book).settled(max(Tables(book).sizes)))
    scope = Scope(tables, declared._replace(fixed=known(declared.fixed)))
    for case in Suite(scope, Selection(job["effort"], job["seed"], job["only"])).generated():
        print(json.dumps([case.id, case.request]), flush=True)
except FourteenError as error:
    sys.exit(str(error))
"""


def requests(
    rules: str,
    settled: Mapping[int, Mapping[str, object]],
    declared: Mapping[str, object],
    seed: int,
    effort: str,
    only: Sequence[str] = (),
) -> Generator[tuple[str, dict[str, Any]], None, None]:
    """The id and the request of each case that the release generated for such a check. Close it to stop early.

    `rules` is a built-in name or the path of a house file, and `settled` has the user's options by table size.
    `declared` has hello's features, players, fixed, options and short_stock. `only` is as for `--case`.
    An option or a value that the release did not have is ignored wherever it stands, so no request names it.
    """
    job = {"rules": rules, "settled": settled, "declared": declared, "seed": seed, "effort": effort, "only": only}
    with TemporaryDirectory() as name, TemporaryFile() as stdin, TemporaryFile() as stderr:
        folder = Path(name)
        with ZipFile(_ARCHIVE) as archive:
            archive.extractall(folder)
        (folder / "spec").rename(folder / "reference/fourteen/_spec")  # as in a wheel, where it is not validated again
        stdin.write(json.dumps(job).encode())
        stdin.seek(0)
        command = [sys.executable, "-P", "-B", "-X", "utf8", "-c", _CHILD, f"{name}/reference", f"{name}/conformance"]
        with subprocess.Popen(command, stdin=stdin, stdout=subprocess.PIPE, stderr=stderr) as child:
            try:
                for line in child.stdout or ():
                    case_id, request = json.loads(line)
                    yield case_id, request
                child.wait()
            finally:
                child.kill()
        if child.returncode:
            stderr.seek(0)
            cause = stderr.read().decode(errors="replace").strip() or f"it ended with status {child.returncode}"
            raise FourteenError(f"ids of release 0.1.0 need that release, and it cannot make cases of {rules}: {cause}")


def cases(scope: Scope, seed: int, effort: str, only: Sequence[str] = ()) -> Iterator[Case]:
    """The release's requests for this scope, each with the reply that the rules call for today."""
    source = scope.book.path if scope.book.extended or scope.name not in names() else scope.name
    settled = {size: scope.tables.settled(size) for size in scope.tables.sizes}
    with closing(requests(source, settled, scope.declared._asdict(), seed, effort, only)) as made:
        for case_id, request in made:
            yield Case.of(scope.rules(request["players"], request["options"]), cast(Request, request), case_id)

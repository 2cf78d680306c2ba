"""Asks release 0.1.0, in a process of its own, what it sent. `make sealed` rebuilds the archive."""

import atexit
import json
import subprocess
import sys
from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from functools import cache, lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any, NamedTuple
from zipfile import ZipFile

from fourteen import FourteenError, SetupError, names
from fourteen.engine import Rules, rulebook
from fourteen_kit.core.case import Case
from fourteen_kit.core.replies import answer
from fourteen_kit.core.request import Request, moved_to, unreachable
from fourteen_kit.core.scope import Scope
from fourteen_words import say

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
from fourteen_kit.digest import digest, rules_digest
from fourteen_kit.generators.aims import generated, shares
from fourteen_kit.protocol.hello import Declaration
from fourteen_kit.scope import Scope
from fourteen_kit.suite import Selection, Suite
from fourteen_kit.tables import Tables

CODE_DIGEST, SPEC_DIGEST = ["21db400bc52f", "04055a9d7a90"], "e6cc38bc71d0"  # of the release's files

def known(options):
    return {name: value for name, value in options.items() if name in book.options and book.options[name].allows(value)}

class Settled(Tables):
    def settled(self, players):
        return book.house_options(players) | known(job["settled"].get(str(players), {}))

def outline(scope):
    declared = [scope.features, scope.sizes, scope.fixed, scope.switches, scope.short_stock, scope.tables.settings]
    return {
        "digest": digest([CODE_DIGEST, SPEC_DIGEST, rules_digest(book), declared]),
        "examples": {case.id: case.request for case in Suite(scope, Selection("quick", 0)).examples()},
        "aims": [folder.rpartition("/")[2] for folder, _ in generated(scope, 0, deep=True)],
        "shares": shares(scope),
    }

job = json.load(sys.stdin)
try:
    book = rulebook(job["rules"])
    declared = Declaration(**job["declared"])
    scope = Scope(Settled(book, known(job["settings"])), declared._replace(fixed=known(declared.fixed)))
    if job["selection"]:
        for case in Suite(scope, Selection(**job["selection"])).generated():
            print(json.dumps([case.id, case.request]), flush=True)
    else:
        print(json.dumps(outline(scope)))
except FourteenError as error:
    sys.exit(str(error))
"""


class Outline(NamedTuple):
    """The release's suite for one scope, short of its generated cases."""

    digest: str  # what it wrote as `suite` in a known-failures file
    examples: dict[str, Request]  # by id
    aims: list[str]  # those of a deep check
    shares: dict[str, int]  # by aim, how many cases a default check took, if not all

    def folders(self, ruleset: str, seed: int, effort: str) -> list[str]:
        aims = [aim for aim in self.aims if effort == "deep" or not aim.startswith("every-")]
        return [f"{ruleset}/generated/seed-{seed}/{aim}" for aim in aims]

    def has_example(self, case: Case) -> bool:
        return case.id in self.examples and moved_to(case.rules, self.examples[case.id]) == case.request


@lru_cache(maxsize=16)
def outline(scope: Scope) -> Outline:
    (fields,) = _ask(scope, None)
    return Outline(**fields)


def cases(
    scope: Scope, seed: int, effort: str, only: Sequence[str] = (), *, whole_aims: bool = True
) -> Generator[Case, None, None]:
    """The release's generated cases, with the replies that the rules call for today. Close it to stop early.

    `only` is as for `--case`. With `whole_aims`, an aim that it names is not held to its share of a default check.
    """
    with closing(_ask(scope, {"effort": effort, "seed": seed, "only": only, "whole_aims": whole_aims})) as lines:
        for case_id, request in lines:
            rules = scope.rules(request["players"], request["options"])
            # The user may have set an option that the release lacked. It is sent, unless it rules the position out.
            moved = moved_to(rules, request)
            if moved == request or _is_possible(rules, moved):
                yield Case.of(rules, moved, case_id)


def _is_possible(rules: Rules, request: Request) -> bool:
    try:
        answer(rules, request)
    except SetupError:
        return False
    return not unreachable(rules, request)


def _listed_options(scope: Scope) -> dict[str, list[Any]]:
    options = scope.declared.options
    return {name: each if isinstance(each, list) else scope.switches.get(name, []) for name, each in options.items()}


@cache
def _unpacked() -> TemporaryDirectory[str]:
    """It is removed when this process ends."""
    scratch = TemporaryDirectory()
    atexit.register(scratch.cleanup)
    with ZipFile(_ARCHIVE) as archive:
        archive.extractall(scratch.name)
    # As in a wheel, where it is not validated again.
    Path(scratch.name, "spec").rename(Path(scratch.name, "reference/fourteen/_spec"))
    return scratch


def _ask(scope: Scope, selection: Mapping[str, object] | None) -> Generator[Any, None, None]:
    """Each line that the release prints: the generated cases of the selection, or with none, its outline."""
    tables = scope.tables
    is_built_in = scope.name in names() and scope.book.path == rulebook(scope.name).path
    # The release knew neither ranges nor `any_dealer`.
    declared = scope.declared._asdict() | {"options": _listed_options(scope)}
    del declared["any_dealer"]
    job = {
        "rules": scope.name if is_built_in else scope.book.path,
        "settings": tables.settings,
        "settled": {size: tables.settled(size) for size in tables.sizes},
        "declared": declared,
        "selection": selection,
    }
    name = _unpacked().name
    with TemporaryFile() as stdin, TemporaryFile() as stderr:
        stdin.write(json.dumps(job).encode())
        stdin.seek(0)
        command = [sys.executable, "-P", "-X", "utf8", "-c", _CHILD, f"{name}/reference", f"{name}/conformance"]
        with subprocess.Popen(command, stdin=stdin, stdout=subprocess.PIPE, stderr=stderr) as child:
            try:
                yield from map(json.loads, child.stdout or ())
                child.wait()
            finally:
                child.kill()
        if child.returncode:
            stderr.seek(0)
            lines = stderr.read().decode(errors="replace").strip().splitlines()
            cause = lines[-1] if lines else say("it ended with status {status}", status=child.returncode)
            raise FourteenError(
                say(
                    "an id or a known failure of release 0.1.0 needs that release's cases, and it cannot make those of "
                    "{rules}: {cause}",
                    rules=job["rules"],
                    cause=cause,
                )
            )

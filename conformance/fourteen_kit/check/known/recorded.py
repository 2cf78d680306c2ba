"""Compares a run with the one that wrote the file. A case of that run must fail exactly as it did then."""

from functools import cache
from pathlib import Path

import fourteen
from fourteen_kit.check import requests
from fourteen_kit.check.known.file import MARK, RecordedRun
from fourteen_kit.check.known.signs import request_digest, request_digest_in
from fourteen_kit.check.suite import Selection, aim_of, within
from fourteen_kit.core.case import Case
from fourteen_kit.core.digest import digest, files_digest, rules_digest, spec_digest
from fourteen_kit.core.request import Request
from fourteen_kit.core.scope import Scope
from fourteen_kit.released import archive

# The code that makes the examples' requests and the generated ones. The laws' are never taken as recorded.
_MAKERS = ("core/*.py", "examples/*.py", "generate/**/*.py", "search/*.py", "check/option_values.py", "check/suite.py")


class Baseline:
    """What the recorded run says about the cases of this one."""

    def __init__(self, recorded: RecordedRun, scope: Scope, selection: Selection) -> None:
        self._recorded, self._scope, self._selection = recorded, scope, selection
        suite = archive.outline(scope).digest if selection.released else suite_digest(scope)
        self._same_suite = recorded.suite == suite
        self._extra_examples = {example.id for example in selection.examples}
        self.entry_names = set(recorded.failed)
        self.entry_of = {each: name for name, fingerprints in recorded.failed.items() for each in fingerprints.split()}
        self._entries_by_request: dict[str, set[str]] = {}
        for fingerprint, name in self.entry_of.items():
            self._entries_by_request.setdefault(request_digest_in(fingerprint), set()).add(name)

    @property
    def is_repeated(self) -> bool:
        """Whether this run has no example or generated case that the recorded one lacked."""
        recorded, selection = self._recorded, self._selection
        same_cases = (recorded.seed, recorded.effort) == (selection.seed, selection.effort)
        return self._same_suite and (same_cases or selection.effort == "quick")

    def entries_for(self, request: Request) -> set[str]:
        """The names of the entries under which it failed."""
        return self._entries_by_request.get(request_digest(request), set())

    def included(self, case: Case) -> bool:
        if not self._same_suite or case.id in self._extra_examples:
            return False
        if within(case.id, requests.FOLDER):
            return bool(self.entries_for(case.request))
        path = case.id.removeprefix(f"{self._scope.name}/")
        if path.startswith("generated/"):
            return self._included_generated(case.id)
        return not path.startswith(("law/", "known/"))

    def _included_generated(self, case_id: str) -> bool:
        recorded, aim = self._recorded, aim_of(case_id)
        if recorded.effort != self._selection.effort or f"/generated/seed-{recorded.seed}/" not in case_id:
            return False
        if not self._selection.released:
            return aim not in archive.AIMS
        if aim not in archive.AIMS:
            return False
        share = archive.outline(self._scope).shares.get(aim)
        return recorded.effort == "deep" or share is None or int(case_id.rpartition("/")[2]) <= share


def suite_digest(scope: Scope) -> str:
    """Of all that decides the cases, but for the seed and the effort."""
    declared: list[object] = [
        scope.features,
        scope.sizes,
        scope.fixed,
        scope.switches,
        scope.short_stock,
        scope.tables.settings,
    ]
    declared += ["any dealer"] if scope.any_dealer else []
    return f"{MARK}-{digest([_code_digest(), spec_digest(), rules_digest(scope.book), declared])}"


@cache
def _code_digest() -> list[str]:
    """A version number would miss an install from git."""
    kit, reference = Path(__file__).parents[2], Path(fourteen.__file__).parent
    makers = [path for pattern in _MAKERS for path in kit.glob(pattern)]
    return [files_digest(kit, makers), files_digest(reference, reference.glob("**/*.py"))]

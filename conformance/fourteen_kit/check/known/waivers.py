"""Decides, during the run of one rule set, which differences are accepted, and keeps count of what that hides.

A case that was part of the recorded run must fail exactly as it did then. Any other is judged by its symptom.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import fourteen
from fourteen_kit.check.known.file import Entry, Known, Symptom
from fourteen_kit.check.known.symptoms import Slip, request_of, slips
from fourteen_kit.check.suite import Selection, within
from fourteen_kit.core import replies
from fourteen_kit.core.case import Case
from fourteen_kit.core.coverage import Pair, exercised
from fourteen_kit.core.digest import digest, files_digest, rules_digest, spec_digest
from fourteen_kit.core.failure import Failure
from fourteen_kit.core.scope import Scope


class Unknown(NamedTuple):
    """A difference that no entry accepts, kept so that one can be written."""

    case: Case  # without its answer
    shows: str
    near: list[str]
    fingerprint: str
    kind: int  # the same for failures that blame takes together


class Waivers:
    def __init__(self, known: Known, scope: Scope, selection: Selection, *, learning: bool = False) -> None:
        self.scope, self.selection = scope, selection
        self.entries = [entry for entry in known.entries if entry.ruleset == scope.name]
        self.status = dict.fromkeys(self.entries, "accepted")
        self.testing: Entry | None = None  # the entry whose witness is under way
        self.suite = _suite_digest(scope)
        self.record = known.records.get(scope.name)
        self._is_draft = known.is_draft
        self._names = {
            fingerprint: name
            for name, failed in (self.record.failed if self.record else {}).items()
            for fingerprint in failed.split()
        }
        self._by_request: dict[str, set[str]] = {}
        for fingerprint, name in self._names.items():
            self._by_request.setdefault(request_of(fingerprint), set()).add(name)
        self._extra = {example.id for example in selection.examples}
        self._new: set[str] = set()  # fingerprints that the record turned down, as it must again when blame asks
        self.unknown: list[Unknown] | None = [] if learning else None
        self._last: Slip | None = None
        self.reset()

    def reset(self) -> None:
        self.accepted = 0  # cases
        self.hits: Counter[Entry] = Counter()
        self.fingerprints: dict[Entry, set[str]] = {}
        self.masked: Counter[str] = Counter()  # cases, by field
        self.cut: Counter[str] = Counter()  # cases, by their folder of ids
        self.moves_lost = 0
        self.detours = 0
        self.compared: set[Pair] = set()
        self.lost: set[Pair] = set()

    @property
    def exact(self) -> bool:
        """Whether this run repeats the recorded one."""
        record, selection = self.record, self.selection
        same_cases = record and (record.seed, record.effort) == (selection.seed, selection.effort)
        return bool(record and record.suite == self.suite and (same_cases or selection.effort == "quick"))

    def sift(self, failure: Failure, *, counted: bool = True) -> Failure | None:
        """The first difference of the reply that is not accepted."""
        taken: list[tuple[Slip, Entry]] = []
        agreed = None
        for slip in slips(failure, self.scope.features):
            if slip.shows:
                if not (entry := self._accepting(slip, counted)):
                    self._last = slip
                    return slip.failure
                taken.append((slip, entry))
                if counted:
                    self.fingerprints.setdefault(entry, set()).add(slip.fingerprint)
            agreed = slip.agreed
        if counted:
            self._count(failure.case, taken, agreed)
        return None

    def note(self, kind: object) -> None:
        """Keeps the difference that `sift` has just turned down."""
        if self.unknown is not None and (slip := self._last):
            case = slip.failure.case
            light = Case(case.id, case.rules, case.request, replies.Answer({}))
            self.unknown.append(Unknown(light, slip.shows, slip.near, slip.fingerprint, id(kind)))

    def _accepting(self, slip: Slip, counted: bool) -> Entry | None:
        live = {entry.name: entry for entry in self.entries if self.status[entry] == "accepted"}
        fingerprint, case = slip.fingerprint, slip.failure.case
        if not self.testing and (name := self._names.get(fingerprint)) in live:
            return live[name]
        if counted and not self._is_draft and self._was_recorded(case):
            # Another mistake may have come first in this case then, and have been fixed since.
            mended = self._by_request.get(request_of(fingerprint), set()) - live.keys()
            if fingerprint in self._names or not mended:
                self._new.add(fingerprint)
        if fingerprint in self._new:
            return next((entry for entry in self._matching(slip, live) if not self._is_in_record(entry)), None)
        entry = next(self._matching(slip, live), None)
        if not entry and self.testing and self.testing.new:
            entry, near = self.testing, slip.near
            entry.symptoms.append(Symptom(slip.shows, entry.rule if entry.rule in near else near[0]))
            entry.new = False
        return entry

    def _matching(self, slip: Slip, live: dict[str, Entry]) -> Iterator[Entry]:
        shown = {Symptom(slip.shows, rule) for rule in slip.near}
        for entry in (*filter(None, [self.testing]), *live.values()):
            applies = entry is self.testing or not entry.case or within(slip.failure.case.id, entry.case)
            if applies and shown.intersection(entry.symptoms):
                yield entry

    def _is_in_record(self, entry: Entry) -> bool:
        return bool(self.record and entry.name in self.record.failed)

    def _was_recorded(self, case: Case) -> bool:
        if not self.record or self.record.suite != self.suite or case.id in self._extra:
            return False
        path = case.id.removeprefix(f"{self.scope.name}/")
        if path.startswith("generated/"):
            return (
                path.startswith(f"generated/seed-{self.record.seed}/") and self.record.effort == self.selection.effort
            )
        return not path.startswith(("law/", "known/"))

    def _count(self, case: Case, taken: list[tuple[Slip, Entry]], agreed: int | None) -> None:
        self.accepted += 1
        self.hits.update({entry for _, entry in taken})
        self.masked.update({slip.failure.difference.field for slip, _ in taken if slip.agreed is None})
        whole = exercised(case)
        if agreed is None:
            self.compared |= whole
            return
        self.cut[case.id.rpartition("/")[0]] += 1
        self.moves_lost += max(0, len(case.request.get("moves", ())) - agreed)
        if agreed:
            self.compared |= exercised(replace(case, answer=replies.Answer({}, case.answer.games[:agreed])))
        self.lost |= whole


def _suite_digest(scope: Scope) -> str:
    declared = [scope.features, scope.sizes, scope.fixed, scope.switches, scope.short_stock, scope.tables.settings]
    return digest([_makers_digest(), spec_digest(), rules_digest(scope.book), declared])


@cache
def _makers_digest() -> list[str]:
    """Of the code that makes the cases. A version number would miss an install from git."""
    kit, reference = Path(__file__).parents[2], Path(fourteen.__file__).parent
    makers = [*kit.glob("generate/*.py"), *kit.glob("examples/*.py"), *kit.glob("search/*.py"), *kit.glob("core/*.py")]
    return [files_digest(kit, makers), files_digest(reference, reference.glob("**/*.py"))]

"""Decides, during the run of one rule set, which differences are accepted, and keeps count of what that hides.

A case that was part of the recorded run must fail exactly as it did then. Any other is judged by its symptom.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from fourteen_kit.check.blame.evidence import FailureGroup
from fourteen_kit.check.known.file import NOTHING_RECORDED, Entry, KnownFailures, Symptom
from fourteen_kit.check.known.recorded import Baseline
from fourteen_kit.check.known.symptoms import Mismatch, mismatches, request_digest, request_digest_in
from fourteen_kit.check.suite import Selection
from fourteen_kit.core.case import Case
from fourteen_kit.core.coverage import Pair, exercised
from fourteen_kit.core.failure import Failure
from fourteen_kit.core.replies import Answer
from fourteen_kit.core.request import Request
from fourteen_kit.core.scope import Scope


class Unaccepted(NamedTuple):
    """A difference that no entry accepts, kept so that one can be written."""

    case_id: str
    request: Request
    shows: str
    suspects: list[str]
    fingerprint: str
    group: FailureGroup


@dataclass
class Tally:
    """What was accepted, and what went uncompared because of it."""

    cases: int = 0
    by_entry: Counter[Entry] = field(default_factory=Counter)
    fingerprints: defaultdict[Entry, set[str]] = field(default_factory=lambda: defaultdict(set))
    masked: Counter[str] = field(default_factory=Counter)  # cases, by field
    cut_short: list[str] = field(default_factory=list)  # the ids of the cases
    moves_lost: int = 0
    further_cases: int = 0
    compared: set[Pair] = field(default_factory=set)
    lost: set[Pair] = field(default_factory=set)

    def add(self, case: Case, accepted: list[tuple[Mismatch, Entry]], states_compared: int | None) -> None:
        self.cases += 1
        self.by_entry.update({entry for _, entry in accepted})
        self.masked.update({each.failure.difference.field for each, _ in accepted if each.states_before is None})
        if states_compared is None:
            self.compared |= exercised(case)
            return
        self.cut_short.append(case.id)
        self.moves_lost += max(0, len(case.request.get("moves", ())) - states_compared)
        if states_compared:
            self.compared |= exercised(replace(case, answer=Answer({}, case.answer.games[:states_compared])))
        self.lost |= exercised(case)


class Matcher:
    def __init__(self, known: KnownFailures, scope: Scope, selection: Selection, *, updating: bool = False) -> None:
        self.scope, self.selection, self.updating = scope, selection, updating
        self.status = dict.fromkeys(known.entries_of(scope.name), "accepted")
        self.baseline = Baseline(known.recorded.get(scope.name, NOTHING_RECORDED), scope, selection)
        self.tally = Tally()
        self.verifying: Entry | None = None  # the entry whose witness is under way
        self.unaccepted: list[Unaccepted] = []  # kept only while updating
        self._is_draft = known.is_draft
        self._unrecorded: set[str] = set()  # fingerprints that were turned down, as they must be when blame asks again
        self._turned_down: Mismatch | None = None

    def first_unaccepted(self, failure: Failure, *, counted: bool = True) -> Failure | None:
        accepted: list[tuple[Mismatch, Entry]] = []
        states_compared = None
        for mismatch in mismatches(failure, self.scope.features):
            states_compared = mismatch.states_before
            if not mismatch.shows:
                continue
            if not (entry := self._entry_for(mismatch, counted)):
                self._turned_down = mismatch
                return mismatch.failure
            accepted.append((mismatch, entry))
            if counted:
                self.tally.fingerprints[entry].add(mismatch.fingerprint)
        if counted:
            self.tally.add(failure.case, accepted, states_compared)
        return None

    def grouped_in(self, group: FailureGroup) -> None:
        if self.updating and (mismatch := self._turned_down):
            case = mismatch.failure.case
            self.unaccepted.append(
                Unaccepted(case.id, case.request, mismatch.shows, mismatch.suspects, mismatch.fingerprint, group)
            )

    def passed_when_recorded(self, request: Request) -> bool:
        """Whether it has failed in this run, and did not in the recorded one."""
        failed_anew = request_digest(request) in map(request_digest_in, self._unrecorded)
        return failed_anew and not self.baseline.entries_for(request)

    def _entry_for(self, mismatch: Mismatch, counted: bool) -> Entry | None:
        live = {entry.name: entry for entry, status in self.status.items() if status == "accepted"}
        fingerprint, case, baseline = mismatch.fingerprint, mismatch.failure.case, self.baseline
        if self.verifying:
            return self._entry_for_witness(mismatch, self.verifying, list(live.values()))
        recorded_under = baseline.entry_of.get(fingerprint)
        if recorded_under in live:
            return live[recorded_under]
        if counted and not self._is_draft and baseline.included(case):
            # Another mistake may have come first in this case then, and have been fixed since.
            fixed_since = baseline.entries_for(case.request) - live.keys()
            if recorded_under or not fixed_since:
                self._unrecorded.add(fingerprint)
        entries = [entry for entry in live.values() if entry.covers(case)]
        if fingerprint in self._unrecorded:
            entries = [entry for entry in entries if entry.name not in baseline.entry_names]
        return _by_symptom(mismatch, entries)

    def _entry_for_witness(self, mismatch: Mismatch, own: Entry, live: list[Entry]) -> Entry | None:
        entry = _by_symptom(mismatch, [own, *(each for each in live if each.covers(mismatch.failure.case))])
        if entry or not own.needs_symptom:
            return entry
        suspects = mismatch.suspects
        own.symptoms.append(Symptom(mismatch.shows, own.rule if own.rule in suspects else suspects[0]))
        own.needs_symptom = False
        return own


def _by_symptom(mismatch: Mismatch, entries: list[Entry]) -> Entry | None:
    shown = {Symptom(mismatch.shows, rule) for rule in mismatch.suspects}
    return next((entry for entry in entries if shown.intersection(entry.symptoms)), None)

"""Decides, during the run of one rule set, which symptoms are accepted, and keeps count of what that hides.

A case that was part of the recorded run must fail exactly as it did then. Any other is judged by its symptom.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from fourteen_kit.check.blame.evidence import Group
from fourteen_kit.check.known.file import NOTHING_RECORDED, Entry, KnownFailures
from fourteen_kit.check.known.recorded import Baseline
from fourteen_kit.check.known.signs import Sign, broad_signs, fingerprint, request_digest, request_digest_in, signs
from fourteen_kit.check.suite import Selection
from fourteen_kit.check.symptoms import Comparison, Symptom
from fourteen_kit.core.request import Request
from fourteen_kit.core.scope import Scope


class Unaccepted(NamedTuple):
    """A symptom that no entry accepts, kept so that one can be written."""

    case_id: str
    request: Request
    signs: list[Sign]
    fingerprint: str


@dataclass
class Tally:
    """What was accepted."""

    cases: int = 0
    by_entry: Counter[Entry] = field(default_factory=Counter)
    fingerprints: defaultdict[Entry, set[str]] = field(default_factory=lambda: defaultdict(set))
    masked: Counter[str] = field(default_factory=Counter)  # cases, by field

    def add(self, accepted: dict[Symptom, Entry]) -> None:
        self.cases += 1
        self.by_entry.update(set(accepted.values()))
        self.masked.update({each.difference.field for each in accepted if each.mismatch.states_before is None})


class Matcher:
    def __init__(self, known: KnownFailures, scope: Scope, selection: Selection, *, updating: bool = False) -> None:
        self.scope, self.selection, self.updating = scope, selection, updating
        self.status = dict.fromkeys(known.entries_of(scope.name), "accepted")
        self.baseline = Baseline(known.recorded.get(scope.name, NOTHING_RECORDED), scope, selection)
        self.tally = Tally()
        self.verifying: Entry | None = None  # the entry whose witness is under way
        self.to_accept: defaultdict[Group, list[Unaccepted]] = defaultdict(list)  # kept only while updating
        self._is_draft = known.is_draft
        self._unrecorded: set[str] = set()  # fingerprints that were turned down, as they must be when blame asks again

    def unaccepted(self, found: Comparison, *, counted: bool = True) -> list[Symptom]:
        accepted = {each: entry for each in found.symptoms if (entry := self._entry_for(each, counted))}
        if counted:
            for symptom, entry in accepted.items():
                self.tally.fingerprints[entry].add(self._fingerprint(symptom))
            if len(accepted) == len(found.symptoms) and not found.malformed:
                self.tally.add(accepted)
        return [each for each in found.symptoms if each not in accepted]

    def grouped_in(self, symptom: Symptom, group: Group) -> None:
        if self.updating:
            case = symptom.case
            self.to_accept[group].append(Unaccepted(case.id, case.request, signs(symptom), self._fingerprint(symptom)))

    def passed_when_recorded(self, request: Request) -> bool:
        """Whether it has failed in this run, and did not in the recorded one."""
        failed_anew = request_digest(request) in map(request_digest_in, self._unrecorded)
        return failed_anew and not self.baseline.entries_for(request)

    def _fingerprint(self, symptom: Symptom) -> str:
        return fingerprint(symptom, as_released=self.selection.released)

    def _entry_for(self, symptom: Symptom, counted: bool) -> Entry | None:
        live = {entry.name: entry for entry, status in self.status.items() if status == "accepted"}
        mark, case, baseline = self._fingerprint(symptom), symptom.case, self.baseline
        if self.verifying:
            return self._entry_for_witness(symptom, self.verifying, list(live.values()))
        recorded_under = baseline.entry_of.get(mark)
        if recorded_under in live:
            return live[recorded_under]
        if counted and not self._is_draft and baseline.included(case):
            # Another mistake may have come first in this case then, and have been fixed since.
            fixed_since = baseline.entries_for(case.request) - live.keys()
            if recorded_under or not fixed_since:
                self._unrecorded.add(mark)
        entries = [entry for entry in live.values() if entry.covers(case)]
        if mark in self._unrecorded:
            entries = [entry for entry in entries if entry.name not in baseline.entry_names]
        return _by_sign(symptom, entries)

    def _entry_for_witness(self, symptom: Symptom, own: Entry, live: list[Entry]) -> Entry | None:
        entry = _by_sign(symptom, [own, *(each for each in live if each.covers(symptom.case))])
        if entry or not own.needs_symptom:
            return entry
        shown = broad_signs(symptom)
        own.symptoms.append(next((sign for sign in shown if sign.at == own.rule), shown[0]))
        own.needs_symptom = False
        return own


def _by_sign(symptom: Symptom, entries: list[Entry]) -> Entry | None:
    shown = {*signs(symptom), *broad_signs(symptom)} if entries else set()
    return next((entry for entry in entries if shown.intersection(entry.symptoms)), None)

"""Turns the findings of a run into entries."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from fourteen_kit.check.blame.findings import STATELESS
from fourteen_kit.check.known.file import Entry, Known, RecordedRun, Symptom
from fourteen_kit.check.known.waivers import Unknown, Waivers
from fourteen_kit.check.report import Finding
from fourteen_kit.check.run import Run
from fourteen_kit.core.text import plain

_MOST_FINGERPRINTS = 15_000  # of one rule set; with more, the file would be too large to read back


def learn(known: Known, run: Run, waivers: Waivers, findings: Sequence[Finding]) -> None:
    """Drops the stale entries, accepts the findings, and records the run. Chosen cases are accepted one by one."""
    scope, selection = run.scope, waivers.selection
    known.entries = [entry for entry in known.entries if waivers.status.get(entry) != "stale"]
    failed = {entry: set(fingerprints) for entry, fingerprints in waivers.fingerprints.items()}
    for finding, unknowns in _share_out(waivers.unknown or [], findings):
        for unknown in unknowns if selection.only else ():
            reason = f"Not explained yet: {unknown.shows}, at {finding.rule}."
            witness = {"id": 1, **unknown.case.request}
            entry = _enter(known, Entry(scope.name, None, unknown.case.id, reason, witness))
            entry.symptoms += _symptoms(run, finding.rule, [unknown], entry.symptoms)
        if not selection.only:
            sides = {side: plain(finding.difference[side])[:100] for side in ("expected", "actual")}
            reason = f"Not explained yet. Expected {sides['expected']}; actual {sides['actual']}."
            entry = _enter(known, Entry(scope.name, finding.rule, None, reason, finding.request, new=True))
            entry.symptoms += _symptoms(run, finding.rule, unknowns, entry.symptoms)
            failed.setdefault(entry, set()).update(unknown.fingerprint for unknown in unknowns)
    if not selection.only:
        known.records.pop(scope.name, None)
        if 0 < sum(map(len, failed.values())) <= _MOST_FINGERPRINTS:
            by_name = dict(sorted((entry.name, " ".join(sorted(each))) for entry, each in failed.items()))
            known.records[scope.name] = RecordedRun(waivers.suite, selection.seed, selection.effort, by_name)


def _enter(known: Known, new: Entry) -> Entry:
    """An entry that is there already keeps its reason and its witness."""
    for entry in known.entries:
        if (entry.ruleset, entry.name) == (new.ruleset, new.name):
            return entry
    known.entries.append(new)
    return new


def _share_out(unknowns: list[Unknown], findings: Sequence[Finding]) -> list[tuple[Finding, list[Unknown]]]:
    """Each finding with its failures. An adapter that answers one request in two ways cannot be excused."""
    kinds = defaultdict(list)
    for unknown in unknowns:
        kinds[unknown.kind].append(unknown)
    shares: list[tuple[Finding, list[Unknown]]] = [(finding, []) for finding in findings]
    for kind in kinds.values() if findings else ():
        max(shares, key=lambda share: _claim(share[0], kind))[1].extend(kind)
    return [(finding, own) for finding, own in shares if finding.rule != STATELESS]


def _claim(finding: Finding, kind: list[Unknown]) -> tuple[bool, int, int, int]:
    cited, suspects = {finding.case, *finding.examples}, {each["rule"] for each in finding.suspects}
    return (
        any(unknown.case.id in cited for unknown in kind),
        sum(finding.rule in unknown.near for unknown in kind),
        sum(len(suspects.intersection(unknown.near)) for unknown in kind),
        finding.cases,
    )


def _symptoms(run: Run, blamed: str, unknowns: list[Unknown], had: list[Symptom]) -> list[Symptom]:
    """As few as will cover the failures: the blamed rule, then rules behind many of them and few passes."""
    passes = run.evidence.passes
    chosen: list[Symptom] = []
    left = [[Symptom(unknown.shows, rule) for rule in unknown.near] for unknown in unknowns]
    while left := [each for each in left if not set(each) & {*had, *chosen}]:
        counts = Counter(symptom for each in left for symptom in each)
        merit = {each: (each.at == blamed, count**2 / (count + passes[each.at])) for each, count in counts.items()}
        chosen.append(max(merit, key=merit.__getitem__))
    return chosen

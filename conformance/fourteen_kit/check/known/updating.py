"""Turns the findings of a run into entries."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from fourteen_kit.check.blame.findings import STATELESS
from fourteen_kit.check.known.file import NOTHING_RECORDED, Entry, KnownFailures, RecordedRun, Symptom
from fourteen_kit.check.known.matching import Matcher, Unaccepted
from fourteen_kit.check.known.recorded import suite_digest
from fourteen_kit.check.report import Finding
from fourteen_kit.check.requests import request_id, without_id
from fourteen_kit.check.run import Run
from fourteen_kit.core.text import plain

_MOST_FINGERPRINTS = 15_000  # of one rule set; with more, the file would be too large to read back

Shares = list[tuple[Finding, list[Unaccepted]]]


def update(known: KnownFailures, run: Run, matcher: Matcher, findings: Sequence[Finding]) -> None:
    """Drops the stale entries and accepts the findings. A whole run is recorded; chosen cases are accepted singly."""
    name, selection = run.scope.name, matcher.selection
    known.entries = [entry for entry in known.entries if matcher.status.get(entry) != "stale"]
    shares = _share_out(matcher.unaccepted, findings)
    if selection.only:
        _accept_by_case(known, run, shares)
        if not selection.released:
            known.recorded.setdefault(name, NOTHING_RECORDED)
    else:
        failed = _accept_by_rule(known, run, shares, matcher.tally.fingerprints)
        known.recorded[name] = NOTHING_RECORDED
        if 0 < sum(map(len, failed.values())) <= _MOST_FINGERPRINTS:
            by_name = dict(sorted((entry.name, " ".join(sorted(each))) for entry, each in failed.items()))
            known.recorded[name] = RecordedRun(suite_digest(run.scope), selection.seed, selection.effort, by_name)
    if not known.entries_of(name):
        known.recorded.pop(name, None)


def _accept_by_case(known: KnownFailures, run: Run, shares: Shares) -> None:
    for finding, failures in shares:
        for failure in failures:
            reason = f"Not explained yet: {failure.shows}, at {finding.rule}."
            entry = _enter(known, Entry(finding.ruleset, None, failure.case_id, reason, failure.request))
            if entry.is_pinned_to_witness and entry.witness != failure.request:  # its id named another request then
                entry = _enter(
                    known, Entry(finding.ruleset, None, request_id(failure.request), reason, failure.request)
                )
            entry.symptoms += _symptoms(run, finding.rule, [failure], entry.symptoms)


def _accept_by_rule(
    known: KnownFailures, run: Run, shares: Shares, accepted: dict[Entry, set[str]]
) -> dict[Entry, set[str]]:
    """Returns the fingerprints of each entry: those that it accepted in the run, and those that it accepts now."""
    failed = {entry: set(fingerprints) for entry, fingerprints in accepted.items()}
    for finding, failures in shares:
        expected, actual = (plain(finding.difference[side])[:100] for side in ("expected", "actual"))
        reason, witness = f"Not explained yet. Expected {expected}; actual {actual}.", without_id(finding.request)
        entry = _enter(known, Entry(finding.ruleset, finding.rule, None, reason, witness, needs_symptom=True))
        entry.symptoms += _symptoms(run, finding.rule, failures, entry.symptoms)
        failed.setdefault(entry, set()).update(failure.fingerprint for failure in failures)
    return failed


def _enter(known: KnownFailures, new: Entry) -> Entry:
    """An entry that is there already keeps its reason and its witness."""
    for entry in known.entries_of(new.ruleset):
        if entry.name == new.name:
            return entry
    known.entries.append(new)
    return new


def _share_out(failures: list[Unaccepted], findings: Sequence[Finding]) -> Shares:
    """Each finding with its failures. An adapter that answers one request in two ways cannot be excused."""
    if not findings:
        return []
    groups = defaultdict(list)
    for failure in failures:
        groups[failure.group].append(failure)
    shares: Shares = [(finding, []) for finding in findings]
    for group in groups.values():
        _, own = max(shares, key=lambda share: _fit(share[0], group))
        own.extend(group)
    return [(finding, own) for finding, own in shares if finding.rule != STATELESS]


def _fit(finding: Finding, group: list[Unaccepted]) -> tuple[bool, int, int, int]:
    """How well the finding explains these failures."""
    cited, suspects = {finding.case, *finding.examples}, {each["rule"] for each in finding.suspects}
    return (
        any(failure.case_id in cited for failure in group),
        sum(finding.rule in failure.suspects for failure in group),
        sum(len(suspects.intersection(failure.suspects)) for failure in group),
        finding.cases,
    )


def _symptoms(run: Run, blamed: str, failures: list[Unaccepted], had: list[Symptom]) -> list[Symptom]:
    """As few as will cover the failures: the blamed rule, then rules behind many of them and few passes."""
    passes = run.evidence.passes
    chosen: list[Symptom] = []
    left = [[Symptom(failure.shows, rule) for rule in failure.suspects] for failure in failures]
    while left := [each for each in left if not set(each) & {*had, *chosen}]:
        counts = Counter(symptom for each in left for symptom in each)
        merit = {each: (each.at == blamed, count**2 / (count + passes[each.at])) for each, count in counts.items()}
        chosen.append(max(merit, key=merit.__getitem__))
    return chosen

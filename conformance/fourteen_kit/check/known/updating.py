"""Turns the causes that a run has found into entries, one for each."""

from collections import Counter
from collections.abc import Mapping

from fourteen_kit.check.blame.cause import Cause
from fourteen_kit.check.blame.findings import STATELESS
from fourteen_kit.check.known.file import NOTHING_RECORDED, Entry, KnownFailures, RecordedRun
from fourteen_kit.check.known.matching import Matcher, Unaccepted
from fourteen_kit.check.known.recorded import suite_digest
from fourteen_kit.check.known.signs import Sign, signs
from fourteen_kit.check.report import Finding
from fourteen_kit.check.requests import request_id
from fourteen_kit.check.run import Run
from fourteen_kit.core.text import plain
from fourteen_words import translated

_MOST_FINGERPRINTS = 40_000  # of one rule set; with more, the file would be too large to read back

Shares = list[tuple[Cause, Finding, list[Unaccepted]]]


def update(known: KnownFailures, run: Run, matcher: Matcher, findings: Mapping[Cause, Finding]) -> None:
    """Drops the stale entries and accepts the findings. A whole run is recorded; chosen cases are accepted singly."""
    name, selection = run.scope.name, matcher.selection
    known.entries = [entry for entry in known.entries if matcher.status.get(entry) != "stale"]
    shares = [
        (cause, finding, [each for group in cause.groups for each in matcher.to_accept[group]])
        for cause, finding in findings.items()
        if finding.rule != STATELESS  # an adapter that answers one request in two ways cannot be excused
    ]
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
    for _, finding, failures in shares:
        for failure in failures:
            reason = f"Not explained yet: {failure.signs[0].shows}, at {finding.rule}."
            entry = _enter(known, Entry(finding.ruleset, None, failure.case_id, reason, failure.request))
            if entry.is_pinned_to_witness and entry.witness != failure.request:  # its id named another request then
                entry = _enter(
                    known, Entry(finding.ruleset, None, request_id(failure.request), reason, failure.request)
                )
            entry.symptoms += _fewest_signs(run, finding.rule, [failure.signs], entry.symptoms)


def _accept_by_rule(
    known: KnownFailures, run: Run, shares: Shares, accepted: dict[Entry, set[str]]
) -> dict[Entry, set[str]]:
    """Returns the fingerprints of each entry: those that it accepted in the run, and those that it accepts now."""
    failed = {entry: set(fingerprints) for entry, fingerprints in accepted.items()}
    for cause, finding, failures in shares:
        expected, actual = (plain(translated(finding.difference[side], "en"))[:100] for side in ("expected", "actual"))
        reason, shown = f"Not explained yet. Expected {expected}; actual {actual}.", cause.lead.symptom
        entry = _enter(known, Entry(finding.ruleset, finding.rule, None, reason, shown.case.request))
        to_cover = [signs(shown), *(failure.signs for failure in failures)]
        entry.symptoms += _fewest_signs(run, finding.rule, to_cover, entry.symptoms)
        failed.setdefault(entry, set()).update(failure.fingerprint for failure in failures)
    return failed


def _enter(known: KnownFailures, new: Entry) -> Entry:
    """An entry that is there already keeps its reason and its witness."""
    for entry in known.entries_of(new.ruleset):
        if entry.name == new.name:
            return entry
    known.entries.append(new)
    return new


def _fewest_signs(run: Run, blamed: str, left: list[list[Sign]], had: list[Sign]) -> list[Sign]:
    """One of each list: the blamed rule, then rules behind many failures and few passes."""
    passes = run.reach.passes
    chosen: list[Sign] = []
    while left := [each for each in left if not set(each) & {*had, *chosen}]:
        counts = Counter(sign for each in left for sign in each)
        merit = {each: (each.at == blamed, count**2 / (count + passes[each.at])) for each, count in counts.items()}
        chosen.append(max(merit, key=merit.__getitem__))
    return chosen

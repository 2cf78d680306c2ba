"""Accepts all that fails now. One difference may stand in front of another, so it takes more than one check."""

from collections.abc import Sequence

from fourteen_kit.adapter.connection import Connection
from fourteen_kit.check.blame.findings import STATELESS
from fourteen_kit.check.check import Check
from fourteen_kit.check.known.file import KnownFailures
from fourteen_kit.check.report import Report
from fourteen_kit.core.tables import Tables
from fourteen_words import noted, say

_ROUNDS = 6


def accept_all(job: Check, subjects: Sequence[tuple[Tables, Connection]]) -> tuple[Report, list[str]]:
    """Leaves the entries in `job.known`. Returns the report of a check under them, and what changed, in words."""
    known = job.known = job.known or KnownFailures()
    before = list(known.entries)
    released = set(known.released)
    if not job.selection.only:  # a whole run replaces the recorded one, so it sends today's cases
        known.released.clear()
    options: dict[tuple[str, str], str | None] = {}
    for rounds_left in reversed(range(_ROUNDS)):
        job.updating = rounds_left > 0
        report = job.run(subjects)
        known.is_draft = True
        options |= {(each.ruleset, each.rule): each.behaves_as for each in report.findings if each.is_an_option}
        stale = any(each.status == "stale" for each in report.known_failures)
        if report.problems or not (stale or any(each.rule != STATELESS for each in report.findings)):
            break
    moved = sorted((released - known.released) & report.scopes.keys())
    notes = [
        "  " + say("moved {name} on from the cases of release 0.1.0 to this version's", name=name) for name in moved
    ]
    for entry in known.entries:
        if entry not in before:
            note = "  " + say("added {ruleset}: {name}", ruleset=entry.ruleset, name=entry.name)
            if option := options.get((entry.ruleset, entry.name)):
                note = noted(
                    note,
                    say("the option {option} explains it: declare that instead, and nothing is hidden", option=option),
                )
            notes.append(note)
    dropped = [entry for entry in before if entry not in known.entries]
    return report, notes + [
        "  " + say("dropped {ruleset}: {name}, whose witness now passes", ruleset=entry.ruleset, name=entry.name)
        for entry in dropped
    ]

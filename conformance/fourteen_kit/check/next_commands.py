"""The command lines that a report offers: one to run a finding alone, and one to identify house rules."""

from collections.abc import Sequence

from fourteen_kit.check.blame.cause import Cause
from fourteen_kit.check.known.matching import Matcher
from fourteen_kit.check.report import Report
from fourteen_kit.core import shell
from fourteen_kit.core.dealer_seat import as_sent


def rerun_line(cause: Cause, flags: Sequence[str], command: Sequence[str], matcher: Matcher | None) -> str:
    """Only an example's id is sure to name the same request in the next version of the kit."""
    flags, request = list(flags), cause.lead.symptom.case.request
    if cause.lead.example and not cause.refuted_by:
        return shell.join(["fourteen", "check", *flags, "--case", cause.lead.example, "--", *command])
    if matcher and matcher.passed_when_recorded(request) and "--known-failures" in flags:
        # By itself, the request would be judged by its symptom, which may be an accepted one.
        place = flags.index("--known-failures")
        del flags[place : place + 2]
    # Alone, the request might seem to follow a reading that another reply has ruled out.
    for each in filter(None, (request, cause.refuted_by)):
        flags += ["--request", shell.request_word(as_sent(each))]
    return shell.join(["fourteen", "check", *flags, "--", *command])


def identify_line(report: Report, command: Sequence[str]) -> str | None:
    explained = [
        each
        for each in report.findings
        if each.is_an_option or each.partly_as or (each.behaves_as and each.basis != "house")
    ]
    if not explained:
        return None
    names = dict.fromkeys(report.scopes[each.ruleset].tables.built_in for each in explained)
    flags = [word for name in names for word in ("--rules", name)]
    return shell.join(["fourteen", "identify", *flags, "--", *command])

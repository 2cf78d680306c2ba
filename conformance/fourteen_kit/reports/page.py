"""The report as one HTML page, with no script and nothing to fetch."""

import json
from collections.abc import Iterable, Iterator
from html import escape
from importlib.resources import files

from fourteen_kit.check.report import Finding, Problem, Report
from fourteen_kit.core.text import plain
from fourteen_kit.reports import wording
from fourteen_kit.reports.drawing import drawing
from fourteen_words import clauses, current_language, labelled, say, statements, translated

_LONGEST_REPLY = 20_000  # characters
_STYLED = ("rule", "expected", "actual")


def page(report: Report) -> str:
    title = labelled(wording.subject(report), wording.VERDICTS[report.verdict])
    style = (files(__package__) / "page.css").read_text(encoding="utf-8")
    return (
        f'<!doctype html>\n<html lang="{current_language()}">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">\n"""
        f"{_tag('title', title)}\n<style>\n{style}</style>\n<main>\n"
        + "\n".join(_body(report))
        + "\n</main>\n</html>\n"
    )


def _body(report: Report) -> Iterator[str]:
    style = "incomplete" if report.verdict == "conforms" and not report.compared["whole"] else report.verdict
    subject, verdict = _tag("span", wording.subject(report)), _tag("span", wording.VERDICTS[report.verdict], style)
    yield f"<h1>{translated(labelled(subject, verdict))}</h1>"
    yield _tag("p", wording.tally(report))
    yield _tag("p", wording.stamp(report), "stamp")
    checked = []
    for each in report.rulesets:
        cases = clauses([wording.cases(each.cases["run"]), wording.failed(each.cases["failed"])])
        lines = statements([cases, wording.reach(each)]), *wording.conditions(each)
        checked += [(each.ruleset, line) for line in lines]
    yield from _by_ruleset(say("Checked"), checked)
    if report.problems:
        yield _tag("h2", say("Why the check is incomplete"))
        yield from (_problem(problem, report) for problem in report.problems)
    for heading, findings in wording.sections(report):
        yield _tag("h2", heading)
        yield from (_finding(finding, report) for finding in findings)
    for sentence, line in wording.stuck(report):
        yield _tag("p", sentence, "differs") + _details(say("Run it again"), [line])
    if report.suggestion:
        yield _tag("p", wording.SUGGESTION) + _tag("pre", wording.with_language(report.suggestion))
    for heading, stale in ((say("Known failures that no longer fail"), True), (say("Known failures"), False)):
        known = [each for each in report.known_failures if (each.status == "stale") == stale]
        yield from _by_ruleset(heading, [(each.ruleset, wording.known_failure(each)) for each in known])
    yield from _by_ruleset(say("Not checked"), wording.not_checked(report))
    yield from _by_ruleset(say("Examples that these rules supersede"), wording.superseded(report))
    if reasons := [labelled(each["example"], each["reason"]) for each in report.superseded]:
        yield _details(say("Each, with the reason"), reasons)


def _finding(finding: Finding, report: Report) -> str:
    words = wording.finding_rows(finding)
    rows = [_tag("dt", label) + _tag("dd", text, label if label in _STYLED else "") for label, text in words.items()]
    start = list(words).index("expected") - len(finding.position)  # the picture goes between the rule and the position
    replies = (json.dumps(reply)[:_LONGEST_REPLY] for reply in (finding.expected, finding.actual))
    again = (
        wording.with_language(finding.rerun) or finding.case,
        wording.replay(finding.sent or finding.request, report),
    )
    return (
        f"<article>{_tag('h3', labelled(finding.ruleset, finding.rule), 'differs')}<dl>{''.join(rows[:start])}</dl>"
        f"{drawing(finding, report.scopes[finding.ruleset])}<dl>{''.join(rows[start:])}</dl>"
        + _details(say("Run it again"), again)
        + _details(say("The expected reply, and the actual one"), replies)
        + "</article>"
    )


def _problem(problem: Problem, report: Report) -> str:
    stderr = "\n".join(escape(plain(line)) for line in problem.stderr)
    return (
        f"<article>{_tag('h3', problem.message, 'incomplete')}"
        + (_tag("p", say("Case {case}", case=problem.case)) if problem.case else "")
        + (_tag("p", say("The end of its standard error:")) + f"<pre>{stderr}</pre>" if stderr else "")
        + (_details(say("Run it again"), [wording.replay(problem.request, report)]) if problem.request else "")
        + "</article>"
    )


def _details(summary: str, blocks: Iterable[str]) -> str:
    return f"<details>{_tag('summary', summary)}{''.join(_tag('pre', block) for block in blocks)}</details>"


def _by_ruleset(heading: str, notes: list[tuple[str, str]]) -> Iterator[str]:
    if notes:
        yield _tag("h2", heading) + "<dl>"
        for name in dict(notes):
            yield f"{_tag('dt', name)}<dd>{''.join(_tag('p', what) for of, what in notes if of == name)}</dd>"
        yield "</dl>"


def _tag(name: str, text: str, style: str = "") -> str:
    """All text reaches the page this way."""
    attributes = f' class="{escape(style)}"' if style else ""
    return f"<{name}{attributes}>{escape(plain(text))}</{name}>"

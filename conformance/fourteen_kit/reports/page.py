"""The report as one HTML page, with no script and nothing to fetch."""

import json
from collections.abc import Iterable, Iterator
from html import escape
from importlib.resources import files

from fourteen_kit.check.report import Finding, Problem, Report
from fourteen_kit.core.text import counted, plain
from fourteen_kit.reports import wording
from fourteen_kit.reports.drawing import drawing

_LONGEST_REPLY = 20_000  # characters
_STYLED = ("rule", "expected", "actual")
_TRANSLATED = ("rule", "why", "rival")


def page(report: Report, lang: str = "en") -> str:
    style = (files(__package__) / "page.css").read_text(encoding="utf-8")
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">\n"""
        f"{_tag('title', f'{wording.subject(report)}: {report.verdict}')}\n<style>\n{style}</style>\n<main>\n"
        + "\n".join(_body(report, lang))
        + "\n</main>\n</html>\n"
    )


def _body(report: Report, lang: str) -> Iterator[str]:
    style = "incomplete" if report.verdict == "conforms" and not report.compared["whole"] else report.verdict
    yield f"<h1>{_tag('span', wording.subject(report))}: {_tag('span', report.verdict, style)}</h1>"
    yield _tag("p", wording.tally(report))
    yield _tag("p", wording.stamp(report), "stamp")
    checked = []
    for each in report.rulesets:
        cases = f"{counted(each.cases['run'], 'case')}, {each.cases['failed']:,} failed; {wording.reach(each)}"
        checked += [(each.ruleset, line) for line in (cases, *wording.conditions(each))]
    yield from _by_ruleset("Checked", checked)
    if report.problems:
        yield _tag("h2", "Why the check is incomplete")
        yield from (_problem(problem, report) for problem in report.problems)
    for heading, findings in wording.sections(report):
        yield _tag("h2", heading)
        yield from (_finding(finding, report, lang) for finding in findings)
    if report.suggestion:
        yield _tag("p", wording.SUGGESTION) + _tag("pre", report.suggestion)
    for heading, stale in (("Known failures that no longer fail", True), ("Known failures", False)):
        known = [each for each in report.known_failures if (each.status == "stale") == stale]
        yield from _by_ruleset(
            heading,
            [(each.ruleset, f"{each.rule or each.case}, {wording.standing(each)}: {each.reason}") for each in known],
        )
    yield from _by_ruleset("Not checked", wording.not_checked(report))
    yield from _by_ruleset("Examples that these rules supersede", wording.superseded(report))
    if report.superseded:
        yield _details("Each, with the reason", [f"{each['example']}: {each['reason']}" for each in report.superseded])


def _finding(finding: Finding, report: Report, lang: str) -> str:
    rows = [_row(label, text, lang) for label, text in wording.finding_rows(finding).items()]
    words = list(wording.finding_rows(finding))
    start = words.index("expected") - len(finding.position)  # the picture stands between the rule and the position
    replies = (json.dumps(reply)[:_LONGEST_REPLY] for reply in (finding.expected, finding.actual))
    return (
        f"<article>{_tag('h3', f'{finding.ruleset}: {finding.rule}', 'differs')}<dl>{''.join(rows[:start])}</dl>"
        f"{drawing(finding, report.scopes[finding.ruleset])}<dl>{''.join(rows[start:])}</dl>"
        + _details(
            "Run it again", [finding.rerun or finding.case, wording.replay(finding.sent or finding.request, report)]
        )
        + _details("The expected reply, and the actual one", replies)
        + "</article>"
    )


def _row(label: str, text: str, lang: str) -> str:
    style = label if label in _STYLED else ""
    return _tag("dt", label) + _tag("dd", text, style, lang if label in _TRANSLATED else "")


def _problem(problem: Problem, report: Report) -> str:
    stderr = "\n".join(escape(plain(line)) for line in problem.stderr)
    return (
        f"<article>{_tag('h3', problem.message, 'incomplete')}"
        + (_tag("p", f"Case {problem.case}") if problem.case else "")
        + (f"<p>The end of its standard error:</p><pre>{stderr}</pre>" if stderr else "")
        + (_details("Run it again", [wording.replay(problem.request, report)]) if problem.request else "")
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


def _tag(name: str, text: str, style: str = "", lang: str = "") -> str:
    """All text reaches the page this way."""
    attributes = "".join(f' {key}="{escape(value)}"' for key, value in (("class", style), ("lang", lang)) if value)
    return f"<{name}{attributes}>{escape(plain(text))}</{name}>"

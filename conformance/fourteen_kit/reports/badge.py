"""The report as an SVG badge. Its face gives the verdict and how much was checked, and its title all the rest."""

from collections.abc import Iterator
from html import escape

import fourteen
from fourteen_kit.check.report import Report
from fourteen_kit.core.text import counted, plain
from fourteen_kit.reports import wording

_COLOURS = {"conforms": "#2a7d3b", "differs": "#c0392b", "incomplete": "#666d75"}
_ONLY_RULINGS = "#a85d00"
_IN_PART = "#8a7400"
_NOUNS = {"published": "published rule", "ruling": "ruling", "house": "house rule", "protocol": "protocol rule"}


def badge(report: Report) -> str:
    halves = [(f"fourteen {report.kit}", "#3b4048"), (_message(report), _colour(report))]
    parts, left = [], 0
    for words, colour in halves:
        length = round(sum(3.7 if char in " .,:;/fijlrt" else 6.9 for char in words))
        parts.append(
            f'<rect x="{left}" width="{length + 14}" height="20" fill="{colour}"/>'
            f'<text x="{left + 7}" y="14" textLength="{length}" fill="#fff">{escape(words)}</text>'
        )
        left += length + 14
    title = "\n".join(escape(plain(line)) for line in _details(report))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{left}" height="20" role="img"'
        f' aria-label="{escape(": ".join(words for words, _ in halves))}"'
        ' font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">\n'
        f'<title>{title}</title>\n<clipPath id="fourteen-badge"><rect width="{left}" height="20" rx="3"/></clipPath>\n'
        f'<g clip-path="url(#fourteen-badge)">{"".join(parts)}</g>\n</svg>\n'
    )


def _colour(report: Report) -> str:
    if report.verdict == "differs" and all(finding.category == "ruling" for finding in report.findings):
        return _ONLY_RULINGS
    return _IN_PART if report.verdict == "conforms" and not report.compared["whole"] else _COLOURS[report.verdict]


def _message(report: Report) -> str:
    """A pass must not look larger than it was."""
    if report.verdict == "incomplete":
        return report.verdict
    notes = [counted(len(found), _NOUNS[found[0].category]) for _, found in wording.sections(report)]
    for status, noun in (("accepted", "known failure"), ("stale", "stale known failure")):
        if count := sum(known.status == status for known in report.known_failures):
            notes.append(counted(count, noun))
    if report.verdict == "conforms":
        notes += _limits(report)
    return f"{report.verdict}: {', '.join(notes)}" if notes else report.verdict


def _limits(report: Report) -> Iterator[str]:
    compared = report.compared
    if compared["cases"] < compared["of_cases"]:
        yield f"{wording.share(report)} of cases compared"
    if compared["rules"] < compared["of_rules"]:
        yield f"{compared['rules']} of {compared['of_rules']} rules"
    if sizes := wording.seated(report):
        yield f"{sizes} players only"
    games = {scope.tables.built_in for scope in report.scopes.values()}
    if len(games) < len(fourteen.names()):
        yield f"{len(games)} of {len(fourteen.names())} games"
    if any(scope.undeclared for scope in report.scopes.values()):
        yield "some features"
    if any(each.extends or each.options or each.by_players for each in report.rulesets):
        yield "house rules"
    if report.effort == "quick":
        yield "examples only"
    if report.only:
        yield "chosen cases"
    if report.shard:
        yield f"shard {report.shard}"


def _details(report: Report) -> list[str]:
    return [
        f"{wording.subject(report)}: {report.verdict}, {wording.tally(report)}",
        wording.stamp(report),
        *(f"{each.ruleset}: {'; '.join(wording.conditions(each))}" for each in report.rulesets),
        *(f"{heading}: {', '.join(each.rule for each in found)}" for heading, found in wording.sections(report)),
        *(f"Not checked in {ruleset}: {what}" for ruleset, what in wording.not_checked(report)),
    ]

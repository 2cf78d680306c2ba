"""The report as an SVG badge. Its face gives the verdict and how much was checked, and its title all the rest."""

from collections.abc import Iterator
from html import escape

from rich.cells import cell_len

import fourteen
from fourteen_kit.check.report import Report
from fourteen_kit.core.text import plain
from fourteen_kit.reports import wording
from fourteen_words import clauses, labelled, listed, say, say_count, statements

_COLOURS = {"conforms": "#2a7d3b", "differs": "#c0392b", "incomplete": "#666d75"}
_ONLY_RULINGS = "#a85d00"
_IN_PART = "#8a7400"


def badge(report: Report) -> str:
    halves = [(f"fourteen {report.kit}", "#3b4048"), (plain(_message(report)), _colour(report))]
    parts, left = [], 0
    for words, colour in halves:
        length = round(sum(3.7 if char in " .,:;/fijlrt" else 11 if cell_len(char) > 1 else 6.9 for char in words))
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
    verdict = wording.VERDICTS[report.verdict]
    if report.verdict == "incomplete":
        return verdict
    notes = [_broken(found[0].category, len(found)) for _, found in wording.sections(report)]
    statuses = [known.status for known in report.known_failures]
    if count := statuses.count("accepted"):
        notes.append(say_count("{count:,} known failure", "{count:,} known failures", count))
    if count := statuses.count("stale"):
        notes.append(wording.stale(count))
    if report.verdict == "conforms":
        notes += _limits(report)
    return labelled(verdict, clauses(notes)) if notes else verdict


def _broken(category: str, count: int) -> str:
    return {
        "published": say_count("{count:,} published rule", "{count:,} published rules", count),
        "ruling": say_count("{count:,} ruling", "{count:,} rulings", count),
        "house": say_count("{count:,} house rule", "{count:,} house rules", count),
        "protocol": say_count("{count:,} protocol rule", "{count:,} protocol rules", count),
    }[category]


def _limits(report: Report) -> Iterator[str]:
    compared = report.compared
    if compared["cases"] < compared["of_cases"]:
        yield say("{share} of cases compared", share=wording.share(report))
    if compared["rules"] < compared["of_rules"]:
        yield say("{count} of {total} rules", count=compared["rules"], total=compared["of_rules"])
    if sizes := wording.seated(report):
        yield say("{sizes} players only", sizes=sizes)
    games = {scope.tables.built_in for scope in report.scopes.values()}
    if len(games) < len(fourteen.names()):
        yield say("{count} of {total} games", count=len(games), total=len(fourteen.names()))
    if any(scope.undeclared for scope in report.scopes.values()):
        yield say("some features")
    if any(each.extends or each.options or each.by_players for each in report.rulesets):
        yield say("house rules")
    if report.effort == "quick":
        yield say("examples only")
    if report.only:
        yield say("chosen cases")
    if report.shard:
        yield say("shard {shard}", shard=report.shard)


def _details(report: Report) -> list[str]:
    gaps = wording.not_checked(report)
    return [
        labelled(wording.subject(report), clauses([wording.VERDICTS[report.verdict], wording.tally(report)])),
        wording.stamp(report),
        *(labelled(each.ruleset, statements(wording.conditions(each))) for each in report.rulesets),
        *(labelled(heading, listed(each.rule for each in found)) for heading, found in wording.sections(report)),
        *(say("Not checked in {ruleset}: {what}", ruleset=ruleset, what=what) for ruleset, what in gaps),
    ]

"""The report as a person reads it. Nothing that an adapter or a rule file says can act as markup or an escape code."""

import json
import shlex
import unicodedata
from collections.abc import Mapping
from typing import Any

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from fourteen._rules.strict_yaml import spelling
from fourteen_kit.protocol.messages import Message
from fourteen_kit.reports.report import Checked, Finding, Problem, Report

BASES = {
    "stated": "stated by the published text",
    "derived": "derived from the published text",
    "ruling": "a ruling of this spec, not a published rule",
    "house": "a house rule",
    "protocol": "part of the adapter protocol",
}
_SECTIONS = {
    "Breaks of the published rules": ("stated", "derived"),
    "Departures from this spec's rulings": ("ruling",),
    "Departures from the house rules": ("house",),
    "Faults in the protocol": ("protocol",),
}
_COLOURS = {"conforms": "green", "differs": "red", "incomplete": "yellow"}


def plain(text: object) -> str:
    """Spells out control characters, so that they are seen and not obeyed."""
    hidden = ("Cc", "Cf", "Cs", "Zl", "Zp")
    return "".join(ascii(char)[1:-1] if unicodedata.category(char) in hidden else char for char in str(text))


def console(*, stderr: bool = False) -> Console:
    out = Console(stderr=stderr, markup=False, highlight=False, emoji=False)
    if not out.is_terminal:
        out.width = max(out.width, 120)
    return out


def grid(rows: Mapping[str, str | Text], indent: int = 2) -> Padding:
    """Labels down the left, and wrapped text beside them."""
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column(overflow="fold")
    for label, text in rows.items():
        table.add_row(plain(label), text if isinstance(text, Text) else plain(text))
    return Padding(table, (0, 0, 0, indent), expand=False)


def settings(options: Mapping[str, Any]) -> str:
    return ", ".join(f"{name}={spelling(value)}" for name, value in options.items())


def show(report: Report, out: Console) -> None:
    command = shlex.join(report.adapter.get("command", []))
    subject = " ".join(filter(None, (report.adapter.get("name"), report.adapter.get("version")))) or command
    out.print(plain(f"Checking {subject} with fourteen {report.kit}, effort {report.effort}, seed {report.seed}"))
    if report.rulesets:
        out.print()
        out.print(grid({checked.ruleset: _checked(checked) for checked in report.rulesets}))
    _by_ruleset(out, "Not checked", [(each["ruleset"], each["what"]) for each in report.not_checked])
    _by_ruleset(
        out,
        "Examples that these rules supersede",
        [(each["ruleset"], each["example"].partition("/")[2]) for each in report.superseded],
        ", ",
    )
    for heading, bases in _SECTIONS.items():
        if findings := [finding for finding in report.findings if finding.basis in bases]:
            out.print(f"\n{heading}", style="bold underline")
            for finding in findings:
                _finding(out, finding, command)
    if report.problems:
        out.print("\nWhy the check is incomplete", style="bold underline")
    for problem in report.problems:
        _problem(out, problem, command)
    cases, count = report.cases, len(report.findings)
    tally = f": {cases['run']:,} cases run, {cases['failed']:,} failed, {count} finding{'s' * (count != 1)}"
    out.print(Text.assemble("\n", (report.verdict, f"bold {_COLOURS[report.verdict]}"), tally))


def _checked(checked: Checked) -> Text:
    cases, coverage = checked.cases, checked.coverage
    lines = [
        Text.assemble(
            f"{cases['run']:,} cases, ",
            (f"{cases['failed']:,} failed", "red") if cases["failed"] else ("none failed", "green"),
            f"; reached {coverage['rules']} of {coverage['of']} rules, in {coverage['situations']:,} situations",
        )
    ]
    under = [f"house rules on {checked.extends}"] if checked.extends else []
    under += [settings(checked.options)] if checked.options else []
    under += [f"with {size} players {settings(options)}" for size, options in checked.by_players.items()]
    notes = [f"under {'; '.join(under)}"] if under else []
    notes += [f"the adapter says that it always plays {settings(checked.fixed)}"] if checked.fixed else []
    if values := sum(map(len, checked.switched.values())):
        notes.append(f"also under {values} other option value{'s' * (values > 1)}")
    return Text("\n").join([*lines, *(Text(plain(note)) for note in notes)])


def _by_ruleset(out: Console, heading: str, notes: list[tuple[str, str]], joiner: str = "\n") -> None:
    if notes:
        out.print(f"\n{heading}", style="bold underline")
        out.print(grid({name: Text(joiner.join(plain(what) for of, what in notes if of == name)) for name, _ in notes}))


def _finding(out: Console, finding: Finding, command: str) -> None:
    out.print(Text.assemble("\n", (plain(f"✗ {finding.ruleset}: {finding.rule}"), "bold red")))
    section = f" ({finding.source})" if finding.basis in ("stated", "derived") else ""
    rows: dict[str, str | Text] = {
        "rule": Text(plain(finding.text), "bold"),
        "basis": BASES[finding.basis] + section,
        "why": finding.why,
        "rival": finding.rival,
        **finding.position,
        "expected": Text(plain(finding.difference["expected"]), "green"),
        "actual": Text(plain(finding.difference["actual"]), "red"),
        "plays as if": _behaves_as(finding),
        "also suspect": ", ".join(f"{each['rule']} ({each['basis']})" for each in finding.suspects),
        "laws broken": ", ".join(finding.laws),
        "failed": f"{finding.cases:,} case{'s' * (finding.cases > 1)}; run this one alone with --case {finding.case}",
    }
    out.print(grid({label: text for label, text in rows.items() if text}))
    _replay(out, finding.request, command)


def _behaves_as(finding: Finding) -> str:
    if finding.behaves_as and finding.behaves_as.startswith(f"{finding.option}="):
        return f"{finding.behaves_as}. If that is meant, declare it under `fixed`, or pass --set {finding.behaves_as}"
    return finding.behaves_as or ""


def _problem(out: Console, problem: Problem, command: str) -> None:
    out.print(Text.assemble("\n", (plain(f"! {problem.message}"), "bold yellow")), soft_wrap=True)
    rows = {"case": Text(plain(problem.case or "")), "its stderr": Text("\n".join(map(plain, problem.stderr)))}
    if any(rows.values()):
        out.print(grid({label: text for label, text in rows.items() if text}))
    if problem.request:
        _replay(out, problem.request, command)


def _replay(out: Console, request: Message, command: str) -> None:
    """On one line, however long, so that it can be pasted."""
    line = shlex.quote(json.dumps(request, separators=(",", ":")))
    out.print(Text.assemble(("  replay  ", "dim"), plain(f"echo {line} | {command}")), soft_wrap=True)

"""The report of a check, as a person reads it."""

from rich.console import Console
from rich.text import Text

from fourteen_kit.check.report import Finding, Problem, Report, RulesetSummary
from fourteen_kit.core.text import counted, plain
from fourteen_kit.reports import wording
from fourteen_kit.reports.console import grid, trimmed

_COLOURS = {"conforms": "green", "differs": "red", "incomplete": "yellow"}
_STYLES = {"rule": "bold", "expected": "green", "actual": "red"}


def show(report: Report, out: Console) -> None:
    with trimmed(out):
        _show(report, out)


def _show(report: Report, out: Console) -> None:
    out.print(plain(f"Checking {wording.subject(report)} with {wording.stamp(report)}"), soft_wrap=True)
    if report.rulesets:
        out.print()
        out.print(grid({checked.ruleset: _checked(checked) for checked in report.rulesets}))
    _by_ruleset(out, "Not checked", wording.not_checked(report))
    _by_ruleset(out, "Examples that these rules supersede", wording.superseded(report))
    known = [
        (each.ruleset, f"{each.rule or each.case}, {wording.standing(each)}: {each.reason}")
        for each in report.known_failures
        if each.status != "stale"
    ]
    _by_ruleset(out, "Known failures", known)
    for heading, findings in wording.sections(report):
        _heading(out, heading)
        for finding in findings:
            show_finding(out, finding, report)
    if stale := [each for each in report.known_failures if each.status == "stale"]:
        _heading(out, "Known failures that no longer fail")
        for each in stale:
            _title(out, f"✗ {each.ruleset}: {each.rule or each.case}: {wording.standing(each)}", "red")
            _command(out, "replay", wording.replay(each.witness, report))
    if report.suggestion:
        out.print(f"\n{wording.SUGGESTION}")
        out.print(plain(f"  {report.suggestion}"), soft_wrap=True)
    if report.problems:
        _heading(out, "Why the check is incomplete")
    for problem in report.problems:
        show_problem(out, problem, report)
    is_partial = report.verdict == "conforms" and not report.compared["whole"]
    verdict = report.verdict, f"bold {'yellow' if is_partial else _COLOURS[report.verdict]}"
    out.print(Text.assemble("\n", verdict, f": {wording.tally(report)}"), soft_wrap=True)


def _checked(checked: RulesetSummary) -> Text:
    cases = checked.cases
    failed = (f"{cases['failed']:,} failed", "red") if cases["failed"] else ("none failed", "green")
    first = Text.assemble(f"{counted(cases['run'], 'case')}, ", failed, f"; {wording.reach(checked)}")
    return Text("\n").join([first, *(Text(plain(note)) for note in wording.conditions(checked))])


def _heading(out: Console, heading: str) -> None:
    out.print(f"\n{heading}", style="bold underline")


def _title(out: Console, title: str, colour: str) -> None:
    out.print(Text.assemble("\n", (plain(title), f"bold {colour}")), soft_wrap=True)


def _by_ruleset(out: Console, heading: str, notes: list[tuple[str, str]]) -> None:
    if notes:
        _heading(out, heading)
        out.print(grid({name: Text("\n".join(plain(what) for of, what in notes if of == name)) for name, _ in notes}))


def show_finding(out: Console, finding: Finding, report: Report) -> None:
    _title(out, f"✗ {finding.ruleset}: {finding.rule}", "red")
    rows = wording.finding_rows(finding)
    out.print(grid({label: Text.assemble((plain(text), _STYLES.get(label, ""))) for label, text in rows.items()}))
    _command(out, *(("rerun", finding.rerun) if finding.rerun else ("case", finding.case)))
    _command(out, "replay", wording.replay(finding.sent or finding.request, report))


def show_problem(out: Console, problem: Problem, report: Report) -> None:
    _title(out, f"! {problem.message}", "yellow")
    if problem.stderr:
        out.print(grid({"stderr": Text("\n".join(map(plain, problem.stderr)))}))
    if problem.case:
        _command(out, "case", problem.case)
    if problem.request:
        _command(out, "replay", wording.replay(problem.request, report))


def _command(out: Console, label: str, line: str) -> None:
    """On one line, however long, so that it can be pasted."""
    out.print(Text.assemble((f"  {label:8}", "dim"), plain(line)), soft_wrap=True)

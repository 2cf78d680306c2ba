"""The report of a check, as a person reads it."""

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

from fourteen_kit.check.report import Finding, Problem, Report, RulesetSummary
from fourteen_kit.core.text import plain
from fourteen_kit.reports import wording
from fourteen_kit.reports.console import grid, trimmed
from fourteen_words import clauses, labelled, say, statements

_COLOURS = {"conforms": "green", "differs": "red", "incomplete": "yellow"}
_STYLES = {"rule": "bold", "expected": "green", "actual": "red"}
_RERUN, _REPLAY, _CASE = say("rerun"), say("replay"), say("case")


def show(report: Report, out: Console) -> None:
    with trimmed(out):
        _show(report, out)


def _show(report: Report, out: Console) -> None:
    first = say("Checking {adapter} with {stamp}", adapter=wording.subject(report), stamp=wording.stamp(report))
    out.print(plain(first), soft_wrap=True)
    if report.rulesets:
        out.print()
        out.print(grid({checked.ruleset: _checked(checked) for checked in report.rulesets}))
    _by_ruleset(out, say("Not checked"), wording.not_checked(report))
    _by_ruleset(out, say("Examples that these rules supersede"), wording.superseded(report))
    known = [(each.ruleset, wording.known_failure(each)) for each in report.known_failures if each.status != "stale"]
    _by_ruleset(out, say("Known failures"), known)
    for heading, findings in wording.sections(report):
        _heading(out, heading)
        for finding in findings:
            show_finding(out, finding, report)
    for sentence, line in wording.stuck(report):
        _title(out, "! " + sentence, "red")
        _command(out, _REPLAY, line)
    if stale := [each for each in report.known_failures if each.status == "stale"]:
        _heading(out, say("Known failures that no longer fail"))
        for each in stale:
            _title(out, "✗ " + labelled(each.ruleset, labelled(each.rule or each.case, wording.standing(each))), "red")
            _command(out, _REPLAY, wording.replay(each.witness, report))
    if report.suggestion:
        out.print(f"\n{plain(wording.SUGGESTION)}")
        out.print(plain(f"  {wording.with_language(report.suggestion)}"), soft_wrap=True)
    if report.problems:
        _heading(out, say("Why the check is incomplete"))
    for problem in report.problems:
        show_problem(out, problem, report)
    is_partial = report.verdict == "conforms" and not report.compared["whole"]
    colour = "yellow" if is_partial else _COLOURS[report.verdict]
    show_line(out, wording.VERDICTS[report.verdict], f"bold {colour}", wording.tally(report))


def show_line(out: Console, label: str, style: str, text: str) -> None:
    """After a blank line, and with the label standing out."""
    line = Text(plain(labelled(label, text)))
    line.stylize(style, 0, len(plain(label)))
    out.print(Text.assemble("\n", line), soft_wrap=True)


def _checked(checked: RulesetSummary) -> Text:
    cases = checked.cases
    failed = wording.failed(cases["failed"]) if cases["failed"] else say("none failed")
    first = Text(plain(statements([clauses([wording.cases(cases["run"]), failed]), wording.reach(checked)])))
    first.highlight_words([plain(failed)], "red" if cases["failed"] else "green")
    return Text("\n").join([first, *(Text(plain(note)) for note in wording.conditions(checked))])


def _heading(out: Console, heading: str) -> None:
    out.print(f"\n{plain(heading)}", style="bold underline")


def _title(out: Console, title: str, colour: str) -> None:
    out.print(Text.assemble("\n", (plain(title), f"bold {colour}")), soft_wrap=True)


def _by_ruleset(out: Console, heading: str, notes: list[tuple[str, str]]) -> None:
    if notes:
        _heading(out, heading)
        out.print(grid({name: Text("\n".join(plain(what) for of, what in notes if of == name)) for name, _ in notes}))


def show_finding(out: Console, finding: Finding, report: Report) -> None:
    _title(out, "✗ " + labelled(finding.ruleset, finding.rule), "red")
    rows = wording.finding_rows(finding)
    out.print(grid({label: Text.assemble((plain(text), _STYLES.get(label, ""))) for label, text in rows.items()}))
    _command(out, *((_RERUN, wording.with_language(finding.rerun)) if finding.rerun else (_CASE, finding.case)))
    _command(out, _REPLAY, wording.replay(finding.sent or finding.request, report))


def show_problem(out: Console, problem: Problem, report: Report) -> None:
    _title(out, "! " + problem.message, "yellow")
    if problem.stderr:
        out.print(grid({say("stderr"): Text("\n".join(map(plain, problem.stderr)))}))
    if problem.case:
        _command(out, _CASE, problem.case)
    if problem.request:
        _command(out, _REPLAY, wording.replay(problem.request, report))


def _command(out: Console, label: str, line: str) -> None:
    """On one line, however long, so that it can be pasted."""
    width = max(cell_len(plain(each)) for each in (_RERUN, _REPLAY, _CASE)) + 2
    out.print(Text.assemble((f"  {set_cell_size(plain(label), width)}", "dim"), plain(line)), soft_wrap=True)

"""What lint has found, as a person reads it."""

from rich.text import Text

from fourteen_kit.core.text import counted, plain, summed_up
from fourteen_kit.lint.findings import Findings, short
from fourteen_kit.reports.console import console
from fourteen_kit.reports.wrapping import wrapped


def show(findings: Findings) -> None:
    out, problems = console(), findings.problems()
    warnings = [{**each, "message": f"warning: {each['message']}"} for each in findings.warnings()]
    for each in (*problems, *warnings):
        # Left unwrapped, so that editors and terminals can follow FILE:LINE.
        place = plain(f"{each['file']}:{each['line']}: ")
        out.print(Text.assemble((place, "bold"), plain(each["message"])), soft_wrap=True)
        out.print(Text.assemble(("  fix: ", "green"), plain(each["fix"])), soft_wrap=True)
    if (problems or warnings) and findings.rulesets:
        out.print()
    for checked in findings.rulesets:
        facts = [f"{counted(checked.examples, 'example')} passed"] if checked.examples else []
        facts += [f"{len(checked.superseded)} superseded"] if checked.superseded else []
        facts += [f"{counted(checked.games, 'game')} played, {checked.won} won"] if checked.games else []
        out.print(Text.assemble((plain(checked.name), "bold"), ": ", ", ".join(facts) or "not played"))
        superseded = [f"superseded: {summed_up(checked.superseded)}"] if checked.superseded else []
        for note in (*superseded, *checked.notes):
            out.print("\n".join(f"  {line}" for line in wrapped(plain(note), out.width - 2)), style="dim")
    for path in findings.skipped:
        out.print(plain(f"Skipped {short(path)}, which holds neither rules nor examples."), style="dim")
    verdict = counted(len(problems), "problem") if problems else "No problems"
    if warnings:
        verdict += f" and {counted(len(warnings), 'warning')}"
    out.print(f"{verdict} in {counted(len(findings.files), 'file')}.", style="bold red" if problems else "bold green")

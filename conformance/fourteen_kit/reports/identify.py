"""What was identified, as a person reads it."""

from rich.console import Console
from rich.text import Text

from fourteen.engine import Value, spelling
from fourteen_kit.check.report import Report
from fourteen_kit.core.tables import seat
from fourteen_kit.core.text import counted, plain, spans
from fourteen_kit.identify.identification import Identification
from fourteen_kit.identify.identified import Identified
from fourteen_kit.identify.words import doubts
from fourteen_kit.reports import terminal, wording
from fourteen_kit.reports.console import grid, trimmed
from fourteen_kit.reports.wording import settings


def show(found: Identification, out: Console) -> None:
    with trimmed(out):
        _show(found, out)


def _show(found: Identification, out: Console) -> None:
    whole = Report(found.seed, "default", adapter=found.adapter)
    out.print(plain(f"Identifying {wording.subject(whole)} with {wording.stamp(whole)}"), soft_wrap=True)
    for identified in found.rulesets:
        _ruleset(out, identified, found.lang)
        for finding in identified.report.findings:
            terminal.show_finding(out, finding, whole)
    if found.problems:
        out.print("\nWhy the identification is incomplete", style="bold underline")
    for problem in found.problems:
        terminal.show_problem(out, problem, whole)
    count = sum(len(each.report.findings) for each in found.rulesets)
    verdict, colour, meaning = [
        ("explained", "green", "these options account for every reply"),
        ("not explained", "red", f"{counted(count, 'finding')} that no option accounts for"),
        ("incomplete", "yellow", "the answer is not confirmed" if found.rulesets else "nothing was identified"),
    ][found.status]
    out.print(Text.assemble("\n", (verdict, f"bold {colour}"), f": {meaning}"))


def _ruleset(out: Console, identified: Identified, lang: str) -> None:
    conclusion, cases = identified.conclusion, identified.report.cases
    changes: dict[tuple[str, Value], list[int]] = {change: [] for change in identified.options.items()}
    for size, options in sorted(conclusion.by_players.items()):
        for change in options.items():
            changes.setdefault(change, []).append(size)
    count = len({name for name, _ in changes})
    summary = f"departs from the defaults in {counted(count, 'option')}" if count else "plays the defaults"
    if not count and not identified.explained:
        summary = "no option was found to differ from its default"
    out.print(Text.assemble("\n", (plain(identified.name), "bold underline"), f": {summary}"))
    for (name, value), sizes in sorted(changes.items(), key=lambda item: list(conclusion.options).index(item[0][0])):
        _option(out, identified, name, value, sizes, lang)
    unstudied = [size for size in identified.sizes if size not in conclusion.studied]
    failed = f"{cases['failed']:,}" if cases["failed"] else "none"
    rows = {
        "can't be told apart": doubts(conclusion),
        "hello is wrong": [f"it declares {settings(identified.contradicted)} as fixed"]
        if identified.contradicted
        else [],
        "assumed": [f"tables of {spans(unstudied)} play like the sizes on either side"] if unstudied else [],
        "not checked": identified.not_checked,
        "checked": [f"{cases['run']:,} cases under these options, {failed} failed"],
    }
    out.print()
    out.print(grid({label: Text("\n".join(map(plain, lines))) for label, lines in rows.items() if lines}))


def _option(out: Console, identified: Identified, name: str, value: Value, sizes: list[int], lang: str) -> None:
    """The setting, then its rule as it now reads."""
    book, conclusion = identified.tables.book, identified.conclusion
    option, size = book.options[name], (sizes or identified.sizes)[0]
    rules = seat(book, size, conclusion.options | conclusion.by_players.get(size, {}) | {name: value})
    where = f" with {spans(sizes)} players" if sizes else ""
    usual = f" (default: {spelling(option.default)})" if value != option.default else " (the default)"
    out.print(Text.assemble("\n  ", (plain(f"{name}={spelling(value)}"), "bold cyan"), where, (plain(usual), "dim")))
    out.print(grid({option.rule: rules.rules[option.rule].text(lang)}, 4))

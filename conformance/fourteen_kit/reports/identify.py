"""What was identified, as a person reads it."""

from collections.abc import Iterator

from rich.console import Console
from rich.text import Text

from fourteen.engine import Value, spelling, strict_yaml
from fourteen_kit.check.report import Report
from fourteen_kit.core.messages import Message
from fourteen_kit.core.tables import seat
from fourteen_kit.core.text import counted, plain, spans
from fourteen_kit.identify import words
from fourteen_kit.identify.identification import Identification
from fourteen_kit.identify.identified import Identified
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
        ("explained", "green", "these rules account for every reply"),
        ("not explained", "red", f"{counted(count, 'finding')} that these rules do not account for"),
        ("incomplete", "yellow", "the answer is not confirmed" if found.rulesets else "nothing was identified"),
    ][found.status]
    out.print(Text.assemble("\n", (verdict, f"bold {colour}"), f": {meaning}"))


def _ruleset(out: Console, identified: Identified, lang: str) -> None:
    conclusion, cases = identified.conclusion, identified.report.cases
    changes: dict[tuple[str, Value], list[int]] = {change: [] for change in identified.options.items()}
    for size, options in identified.by_players.items():
        for change in options.items():
            changes.setdefault(change, []).append(size)
    counts = {"option": len({name for name, _ in changes}), "rule": len(identified.rules)}
    departures = " and ".join(counted(count, noun) for noun, count in counts.items() if count)
    summary = f"departs from the defaults in {departures}" if departures else "plays the defaults"
    if not departures and not identified.explained:
        summary = "no option was found to differ from its default"
    out.print(Text.assemble("\n", (plain(identified.name), "bold underline"), f": {summary}"))
    for (name, value), sizes in sorted(changes.items(), key=lambda item: list(conclusion.options).index(item[0][0])):
        _option(out, identified, name, value, sizes, lang)
    for rule in identified.rules:
        _rule(out, identified, rule, lang)
    unstudied = [size for size in identified.sizes if size not in conclusion.studied]
    failed = f"{cases['failed']:,}" if cases["failed"] else "none"
    rows = {
        "nearest table": words.nearest(conclusion),
        "not known": words.refutations(conclusion),
        "can't be told apart": words.doubts(conclusion),
        "hello is wrong": list(_untruths(identified)),
        "assumed": [f"tables of {spans(unstudied)} play like the sizes on either side"] if unstudied else [],
        "not checked": identified.not_checked,
        "checked": [f"{cases['run']:,} cases under these rules, {failed} failed"],
    }
    out.print()
    out.print(grid({label: Text("\n".join(map(plain, lines))) for label, lines in rows.items() if lines}))


def _option(out: Console, identified: Identified, name: str, value: Value, sizes: list[int], lang: str) -> None:
    """The setting, then its rule as it now reads."""
    book, conclusion = identified.book, identified.conclusion
    option, size = book.options[name], (sizes or identified.sizes)[0]
    rules = seat(book, size, conclusion.options | conclusion.by_players.get(size, {}) | {name: value})
    where = f" with {spans(sizes)} players" if sizes else ""
    usual = f" (default: {spelling(option.default)})" if value != option.default else " (the default)"
    out.print(Text.assemble("\n  ", (plain(f"{name}={spelling(value)}"), "bold cyan"), where, (plain(usual), "dim")))
    out.print(grid({option.rule: rules.rules[option.rule].text(lang)}, 4))


def _rule(out: Console, identified: Identified, rule: Message, lang: str) -> None:
    """What the house file says, then the rule as it now reads."""
    rules = seat(identified.book, identified.sizes[0], identified.conclusion.options)
    said = strict_yaml.flow(rule.get("pattern") or rule["set"])[1:-1]
    is_added = rule["id"] not in identified.tables.book.entries
    out.print(Text.assemble("\n  ", (plain(said), "bold cyan"), (" (added)" if is_added else "", "dim")))
    out.print(grid({rule["id"]: rules.rules[rule["id"]].text(lang)}, 4))


def _untruths(identified: Identified) -> Iterator[str]:
    if identified.contradicted:
        yield f"it declares {settings(identified.contradicted)} as fixed"
    if unseated := identified.conclusion.unseated:
        yield f"it lists no `players`, and answers only with errors at tables of {spans(unseated)}"

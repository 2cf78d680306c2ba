"""What was identified, as a person reads it."""

from collections.abc import Iterator

from rich.console import Console
from rich.text import Text

from fourteen.engine import Value, spelling, strict_yaml
from fourteen_kit.check.report import Report
from fourteen_kit.core.messages import Message
from fourteen_kit.core.tables import seat
from fourteen_kit.core.text import plain, spans
from fourteen_kit.identify import words
from fourteen_kit.identify.identification import Identification
from fourteen_kit.identify.identified import Identified
from fourteen_kit.reports import terminal, wording
from fourteen_kit.reports.console import grid, trimmed
from fourteen_kit.reports.wording import settings
from fourteen_words import clauses, joined, say, say_count


def show(found: Identification, out: Console) -> None:
    with trimmed(out):
        _show(found, out)


def _show(found: Identification, out: Console) -> None:
    whole = Report(found.seed, "default", adapter=found.adapter)
    first = say("Identifying {adapter} with {stamp}", adapter=wording.subject(whole), stamp=wording.stamp(whole))
    out.print(plain(first), soft_wrap=True)
    for identified in found.rulesets:
        _ruleset(out, identified, found.lang)
        for finding in identified.report.findings:
            terminal.show_finding(out, finding, whole)
    if found.problems:
        out.print("\n" + plain(say("Why the identification is incomplete")), style="bold underline")
    for problem in found.problems:
        terminal.show_problem(out, problem, whole)
    unexplained = say_count(
        "{count:,} finding that these rules do not account for",
        "{count:,} findings that these rules do not account for",
        sum(len(each.report.findings) for each in found.rulesets),
    )
    unfinished = say("the answer is not confirmed") if found.rulesets else say("nothing was identified")
    verdict, colour, meaning = [
        (say("explained"), "green", say("these rules account for every reply")),
        (say("not explained"), "red", unexplained),
        (say("incomplete"), "yellow", unfinished),
    ][found.status]
    terminal.show_line(out, verdict, f"bold {colour}", meaning)


def _ruleset(out: Console, identified: Identified, lang: str) -> None:
    conclusion, cases = identified.conclusion, identified.report.cases
    changes: dict[tuple[str, Value], list[int]] = {change: [] for change in identified.options.items()}
    for size, options in identified.by_players.items():
        for change in options.items():
            changes.setdefault(change, []).append(size)
    terminal.show_line(out, identified.name, "bold underline", _summary(identified, len({name for name, _ in changes})))
    for (name, value), sizes in sorted(changes.items(), key=lambda item: list(conclusion.options).index(item[0][0])):
        _option(out, identified, name, value, sizes, lang)
    for rule in identified.rules:
        _rule(out, identified, rule, lang)
    unstudied = [size for size in identified.sizes if size not in conclusion.studied]
    assumed = say("tables of {sizes} play like the sizes on either side", sizes=spans(unstudied))
    run = say_count("{count:,} case under these rules", "{count:,} cases under these rules", cases["run"])
    rows = {
        say("nearest table"): words.nearest(conclusion),
        say("not known"): words.refutations(conclusion),
        say("can't be told apart"): words.doubts(conclusion),
        say("hello is wrong"): list(_untruths(identified)),
        say("assumed"): [assumed] if unstudied else [],
        say("not checked"): identified.not_checked,
        say("checked"): [clauses([run, wording.failed(cases["failed"]) if cases["failed"] else say("none failed")])],
    }
    out.print()
    out.print(grid({label: Text("\n".join(map(plain, lines))) for label, lines in rows.items() if lines}))


def _summary(identified: Identified, options: int) -> str:
    departures = [say_count("{count:,} option", "{count:,} options", options)] if options else []
    if rules := len(identified.rules):
        departures.append(say_count("{count:,} rule", "{count:,} rules", rules))
    if departures:
        return say("departs from the defaults in {departures}", departures=joined(say(" and "), departures))
    return say("plays the defaults") if identified.explained else say("no option was found to differ from its default")


def _option(out: Console, identified: Identified, name: str, value: Value, sizes: list[int], lang: str) -> None:
    """The setting, then its rule as it now reads."""
    book, conclusion = identified.book, identified.conclusion
    option, size = book.options[name], (sizes or identified.sizes)[0]
    rules = seat(book, size, conclusion.options | conclusion.by_players.get(size, {}) | {name: value})
    where = plain(say(" with {sizes} players", sizes=spans(sizes))) if sizes else ""
    usual = say(" (default: {value})", value=spelling(option.default))
    if value == option.default:
        usual = say(" (the default)")
    out.print(Text.assemble("\n  ", (plain(f"{name}={spelling(value)}"), "bold cyan"), where, (plain(usual), "dim")))
    out.print(grid({option.rule: rules.rules[option.rule].text(lang)}, 4))


def _rule(out: Console, identified: Identified, rule: Message, lang: str) -> None:
    """What the house file says, then the rule as it now reads."""
    rules = seat(identified.book, identified.sizes[0], identified.conclusion.options)
    said = strict_yaml.flow(rule.get("pattern") or rule["set"])[1:-1]
    is_added = rule["id"] not in identified.tables.book.entries
    out.print(Text.assemble("\n  ", (plain(said), "bold cyan"), (plain(say(" (added)")) if is_added else "", "dim")))
    out.print(grid({rule["id"]: rules.rules[rule["id"]].text(lang)}, 4))


def _untruths(identified: Identified) -> Iterator[str]:
    if identified.contradicted:
        yield say("it declares {settings} as fixed", settings=settings(identified.contradicted))
    if unseated := identified.conclusion.unseated:
        yield say("it lists no `players`, and answers only with errors at tables of {sizes}", sizes=spans(unseated))

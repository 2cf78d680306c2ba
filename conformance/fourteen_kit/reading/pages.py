"""Prints what `listing` looks up."""

from rich.console import Console
from rich.table import Table
from rich.text import Text

from fourteen._rules.strict_yaml import spelling
from fourteen_kit.reading.listing import Document
from fourteen_kit.reports.terminal import BASES, console, grid, plain, settings

_STYLES = {"stated": "green", "derived": "cyan", "ruling": "yellow", "house": "magenta"}


def show(document: Document) -> None:
    out = console()
    if "rulesets" in document:
        _overview(out, document["rulesets"])
    elif "name" in document:
        _ruleset(out, document)
    else:
        for rule in document["rules"]:
            _rule(out, rule)


def _table(*headings: str) -> Table:
    table = Table(box=None, pad_edge=False)
    for heading in headings:
        table.add_column(heading, overflow="fold", no_wrap=heading == headings[0])
    return table


def _overview(out: Console, rulesets: list[Document]) -> None:
    table = _table("Rule set", "Game", "Players", "Options", "Rules")
    for each in rulesets:
        bases = ", ".join(f"{count} {basis}" for basis, count in each["bases"].items() if count)
        table.add_row(plain(each["name"]), plain(each["title"]), _players(each), str(len(each["options"])), bases)
    out.print(table)
    out.print("\n`fourteen rules NAME` shows one. `fourteen rules RULE-ID` shows a rule, and why.", style="dim")


def _ruleset(out: Console, ruleset: Document) -> None:
    out.print(plain(f"{ruleset['name']}: {ruleset['title']}"), style="bold")
    facts = {"players": _players(ruleset), "extends": ruleset["extends"], "file": ruleset["file"]}
    facts |= {f"with {size}": settings(options) for size, options in ruleset["by_players"].items()}
    out.print(grid({label: text for label, text in facts.items() if text}))
    options, rules = _table("Option", "Value", "Choices", "Rule"), _table("Rule", "Basis", "Text")
    for rule in ruleset["rules"]:
        if option := rule["option"]:
            value = Text(plain(spelling(option["value"])), _STYLES[rule["basis"]])
            options.add_row(option["name"], value, plain(_choices(option)), rule["id"])
        rules.add_row(rule["id"], Text(rule["basis"], _STYLES[rule["basis"]]), plain(rule["text"]))
    out.print("", options, "", rules)


def _rule(out: Console, rule: Document) -> None:
    out.print(plain(f"{rule['ruleset']}: {rule['id']}"), style="bold")
    option = rule["option"]
    rows = {
        "rule": rule["text"],
        "basis": Text(BASES[rule["basis"]], _STYLES[rule["basis"]]),
        "section": rule["source"],
        "why": rule["why"],
        "rival": rule["rival"],
        "option": option and f"{settings({option['name']: option['value']})}; choose from: {_choices(option)}",
        "written at": Text("\n".join(map(plain, rule["written_at"]))),
        "examples": ", ".join(example.partition("/")[2] for example in rule["examples"]),
    }
    out.print(grid({label: text for label, text in rows.items() if text}), "")


def _players(ruleset: Document) -> str:
    sizes = ruleset["players"]
    return f"{sizes[0]} to {sizes[-1]}" if 1 < len(sizes) == sizes[-1] - sizes[0] + 1 else ", ".join(map(str, sizes))


def _choices(option: Document) -> str:
    numbers = ["{} to {}".format(*option["range"])] if option["range"] else []
    return ", ".join([*map(spelling, option["values"]), *numbers])

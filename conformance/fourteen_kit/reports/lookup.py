"""Prints what `listing` looks up."""

from collections.abc import Mapping
from typing import Any

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

from fourteen.engine import spelling, strict_yaml
from fourteen_kit.core.text import plain
from fourteen_kit.lookup.listing import Document
from fourteen_kit.reports.console import console
from fourteen_kit.reports.wording import BASES, settings
from fourteen_kit.reports.wrapping import wrapped

_STYLES = {"stated": "green", "derived": "cyan", "ruling": "yellow", "house": "magenta"}
_WIDEST = 100  # longer lines are hard to read


def show(document: Document) -> None:
    out = console()
    if "rulesets" in document:
        for ruleset in document["rulesets"]:
            _outline(out, ruleset, {"options": str(len(ruleset["options"]))})
        _rows(out, {"named tables": ", ".join(document["tables"])})
        out.print("`fourteen rules NAME` shows one. `fourteen rules RULE-ID` shows a rule, and why.", style="dim")
    elif "name" in document:
        _ruleset(out, document)
    else:
        for rule in document["rules"]:
            _rule(out, rule)


def _rows(out: Console, rows: Mapping[str, str | list[str] | None], styles: Mapping[str, str] | None = None) -> None:
    """Labels down the left, and wrapped text beside them. A list has a line for each item, left whole."""
    rows = {plain(label): text for label, text in rows.items() if text}
    margin = max(map(cell_len, rows), default=0) + 2
    for label, text in rows.items():
        room = min(out.width, _WIDEST) - margin - 2
        lines = list(map(plain, text)) if isinstance(text, list) else wrapped(_prose(text), room)
        for index, line in enumerate(lines):
            left = set_cell_size("" if index else label, margin)
            out.print(Text.assemble("  ", (left, "dim"), (line, (styles or {}).get(label, ""))), soft_wrap=True)
    out.print()


def _prose(text: str | None) -> str:
    return plain((text or "").strip().replace("\n", " "))


def _outline(out: Console, ruleset: Document, more: Mapping[str, str | list[str]]) -> None:
    title = "" if ruleset["title"] == ruleset["name"] else f": {ruleset['title']}"
    out.print("\n".join(wrapped(_prose(ruleset["name"] + title), out.width)), style="bold")
    bases = ", ".join(f"{count} {basis}" for basis, count in ruleset["bases"].items() if count)
    _rows(out, {"extends": ruleset["extends"], "players": _players(ruleset), "rules": bases, **more})


def _ruleset(out: Console, ruleset: Document) -> None:
    by_players = {f"with {size}": settings(options) for size, options in ruleset["by_players"].items()}
    shown = f"for {ruleset['seated']} players; --players N shows another table" if by_players else ""
    _outline(out, ruleset, {**by_players, "shown": shown, "file": [ruleset["file"]]})
    out.print("Options", style="bold")
    options = [rule for rule in ruleset["rules"] if rule["option"]]
    _rows(
        out,
        {rule["option"]["name"]: _option(rule["option"]) for rule in options},
        {rule["option"]["name"]: _STYLES["house"] for rule in options if rule["basis"] == "house"},
    )
    out.print("Rules", style="bold")
    for rule in ruleset["rules"]:
        option = f"  option {rule['option']['name']}" if rule["option"] else ""
        basis = (rule["basis"], _STYLES[rule["basis"]])
        out.print(Text.assemble("  ", (plain(rule["id"]), "bold"), "  ", basis, (plain(option), "dim")))
        for line in wrapped(_prose(f"{rule['text']} {rule['unenforced']}".strip()), min(out.width, _WIDEST) - 4):
            out.print(f"    {line}", soft_wrap=True)


def _rule(out: Console, rule: Document) -> None:
    out.print(plain(f"{rule['ruleset']}: {rule['id']}"), style="bold")
    option = rule["option"]
    rows = {
        "rule": rule["text"],
        "warning": rule["unenforced"],
        "basis": BASES[rule["basis"]],
        "section": rule["source"],
        "why": rule["why"],
        "rival": rule["rival"],
        "option": option and f"{option['name']} = {_option(option)}",
        "set": _yaml(rule["set"]),
        "pattern": _yaml(rule["pattern"]),
        "written at": rule["written_at"],
        "examples": ", ".join(example.partition("/")[2] for example in rule["examples"]),
    }
    _rows(out, rows, {"basis": _STYLES[rule["basis"]]})


def _yaml(values: Any) -> str:
    """As one would write it in a house-rule file."""
    return strict_yaml.flow(values) if values else ""


def _players(ruleset: Document) -> str:
    sizes = ruleset["players"]
    return f"{sizes[0]} to {sizes[-1]}" if 1 < len(sizes) == sizes[-1] - sizes[0] + 1 else ", ".join(map(str, sizes))


def _option(option: Document) -> str:
    value = spelling(option["value"])
    others = [each for each in map(spelling, option["values"]) if each != value]
    others += ["{} to {}".format(*option["range"])] if option["range"] else []
    usually = f"; usually {spelling(option['default'])}" if option["value"] != option["default"] else ""
    return f"{value} (or {', '.join(others)}{usually})" if others else value

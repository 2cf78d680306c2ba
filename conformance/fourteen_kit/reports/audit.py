"""Prints an audit while it runs, for a person or as one JSON document."""

import json
import os
import sys
from collections.abc import Iterable
from importlib.metadata import version
from tempfile import SpooledTemporaryFile

from rich.console import Console
from rich.text import Text

from fourteen_kit.audit.audit import Audit
from fourteen_kit.audit.batches import NotAudited
from fourteen_kit.core.messages import Message
from fourteen_kit.core.text import counted, plain
from fourteen_kit.reports.console import console
from fourteen_kit.reports.wording import BASES

_COLOURS = {"conforms": 32, "differs": 31, "incomplete": 33}
_MOST_ACTIONS = 12
_LABEL = 15  # columns


def as_json(audit: Audit, found: Iterable[Message | NotAudited]) -> None:
    """Problems wait in a temporary file until the findings are out."""
    out = sys.stdout
    out.write(f'{{\n  "kit": {json.dumps(version("fourteen"))},\n  "findings": [')
    with SpooledTemporaryFile(4096, "w+", encoding="ascii") as problems:
        for each in found:
            if isinstance(each, NotAudited):
                problems.write(_item(each._asdict(), audit.counts["problems"]))
            else:
                out.write(_item(each, audit.counts["findings"]))
        out.write('\n  ],\n  "problems": [')
        problems.seek(0)
        out.writelines(problems)
    summary = {"by_rule": audit.by_rule, "consistent_with": audit.consistent_with}
    totals = json.dumps({**summary, "counts": audit.counts, "bases": audit.bases, "verdict": audit.verdict}, indent=2)
    out.write(f"\n  ],{totals[1:]}\n")


def _item(item: Message, number: int) -> str:
    """An item of a JSON array, counted from 1."""
    comma = "," if number > 1 else ""
    return f"{comma}\n    {json.dumps(item)}"


def as_text(audit: Audit, found: Iterable[Message | NotAudited]) -> None:
    """Each finding opens with `file:line:`, as editors expect. Rich's tables would take longer than the audit."""
    screen = console() if sys.stdout.isatty() else None
    for each in found:
        if isinstance(each, NotAudited):
            where = f"{each.file}:{each.line}" if each.line else each.file
            print(_coloured(plain(f"{where}: not audited: {each.message}"), "incomplete"), end="\n\n")
            continue
        named = "" if each["id"] is None else f" (id {str(each['id'])[:80]})"
        print(_coloured(plain(f"{each['file']}:{each['line']}: {each['message']}{named}"), "differs"))
        _print_rows(_rows(each), screen)
    if audit.counts["findings"] > 1:
        _print_by_rule(audit.by_rule)
    for ruleset in audit.consistent_with:
        print(plain(f"{ruleset['ruleset']}: {_consistency(ruleset)}"))
        _print_rows(_advice(ruleset), screen)
    print(f"{_coloured(audit.verdict, audit.verdict)}: {_tally(audit)}")


def _print_rows(rows: dict[str, str], screen: Console | None) -> None:
    for label, text in rows.items():
        if text:
            wrapped = Text(plain(text)).wrap(screen, max(screen.width - _LABEL, 20)) if screen else [plain(text)]
            print(f"  {label}".ljust(_LABEL) + f"\n{' ' * _LABEL}".join(map(str, wrapped)))
    print()


def _print_by_rule(totals: list[Message]) -> None:
    has_several = len({each["ruleset"] for each in totals}) > 1
    rows = [("findings", "explained", "rule", "first at")]
    for each in totals:
        rule = f"{each['ruleset']} {each['rule']}" if has_several else each["rule"]
        rows.append((f"{each['findings']:,}", f"{each['explained']:,}", rule, f"{each['file']}:{each['line']}"))
    width = max(len(rule) for _, _, rule, _ in rows)
    print("Findings by rule. Those that are explained are right under other options.")
    for findings, explained, rule, first in rows:
        print(plain(f"{findings:>10}  {explained:>9}  {rule:{width}}  {first}"))
    print()


def _consistency(ruleset: Message) -> str:
    games, consistent, rules = ruleset["games"], ruleset["consistent"], ruleset["right_under"]
    if ruleset["table"]:
        rules = f"the named table {rules}"
    elif not rules:
        rules = "the default options" if ruleset["defaults"] else "the options given"
    if consistent == games:
        return f"all {games:,} games are consistent with {rules}"
    return f"{consistent:,} of {games:,} games are consistent with {rules}; nothing was found that suits them all"


def _advice(ruleset: Message) -> dict[str, str]:
    advice = ""
    if ruleset["flags"]:
        advice = f"audit again with {ruleset['flags']}"
    elif ruleset["right_under"]:
        advice = "write these changes in a house-rule file, and audit again with --rules FILE"
    doubt = f"in a sample of {ruleset['sampled']:,} games, other values fit too for {', '.join(ruleset['unsettled'])}"
    return {"if meant": advice, "not settled": doubt if ruleset["unsettled"] else ""}


def _rows(finding: Message) -> dict[str, str]:
    return {
        "rule": f"{finding['rule']}: {finding['text']}",
        "basis": BASES[finding["basis"]],
        "legal": _legal(finding) if "legal" in finding else "",
        "due": finding.get("due", ""),
        "right under": finding.get("right_under") or "",
        "or perhaps": ", ".join(finding.get("suspects", ())),
    }


def _legal(finding: Message) -> str:
    seats = []
    for seat, actions in finding["legal"].items():
        shown = actions if len(actions) <= _MOST_ACTIONS else [*actions[:_MOST_ACTIONS], "…"]
        seats.append(f"seat {seat}: {', '.join(shown)}")
    return "; ".join(seats) or ("nothing, since the game is over" if finding["over"] else "")


def _tally(audit: Audit) -> str:
    counts, bases = audit.counts, audit.bases
    against = {
        "the published rules": bases["stated"] + bases["derived"],
        "this spec's rulings": bases["ruling"],
        "house rules": bases["house"],
    }
    split = ", ".join(f"{count:,} against {what}" for what, count in against.items() if count)
    tally = f"{counted(counts['games'], 'game')} audited"
    if counts["unfinished"]:
        tally += f" ({counts['unfinished']:,} unfinished)"
    tally += f", {counted(counts['findings'], 'finding')}"
    if split:
        tally += f" ({split})"
    if counts["problems"]:
        tally += f", {counts['problems']:,} not audited"
    return tally


def _coloured(text: str, verdict: str) -> str:
    wanted = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return f"\x1b[1;{_COLOURS[verdict]}m{text}\x1b[0m" if wanted else text

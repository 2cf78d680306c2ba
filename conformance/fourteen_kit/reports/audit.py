"""Prints an audit while it runs, for a person or as one JSON document."""

import json
import os
import sys
from collections.abc import Iterable
from importlib.metadata import version
from tempfile import SpooledTemporaryFile

from rich.cells import cell_len
from rich.console import Console

from fourteen_kit.audit.audit import Audit
from fourteen_kit.audit.batches import NotAudited
from fourteen_kit.core.messages import Message
from fourteen_kit.core.text import plain
from fourteen_kit.reports.console import console
from fourteen_kit.reports.wording import BASES, VERDICTS, findings
from fourteen_kit.reports.wrapping import wrapped
from fourteen_words import clauses, labelled, listed, noted, say, say_count, say_in, statements, translated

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
            print(_coloured(plain(f"{where}: " + labelled(say("not audited"), each.message)), "incomplete"), end="\n\n")
            continue
        message = each["message"] if each["id"] is None else noted(each["message"], f"id {str(each['id'])[:80]}")
        print(_coloured(plain(f"{each['file']}:{each['line']}: " + message), "differs"))
        _print_rows(_rows(each), screen)
    if audit.counts["findings"] > 1:
        _print_by_rule(audit.by_rule)
    for ruleset in audit.consistent_with:
        print(plain(labelled(ruleset["ruleset"], _consistency(ruleset))))
        _print_rows(_advice(ruleset), screen)
    print(translated(labelled(_coloured(plain(VERDICTS[audit.verdict]), audit.verdict), _tally(audit))))


def _print_rows(rows: dict[str, str], screen: Console | None) -> None:
    for label, text in rows.items():
        if text:
            lines = wrapped(plain(text), max(screen.width - _LABEL, 20)) if screen else [plain(text)]
            start = f"  {plain(label)} "
            print(start + _padding(start, _LABEL) + f"\n{' ' * _LABEL}".join(lines))
    print()


def _padding(text: str, width: int) -> str:
    return " " * (width - cell_len(text))


def _print_by_rule(totals: list[Message]) -> None:
    has_several = len({each["ruleset"] for each in totals}) > 1
    rows = [[say("findings"), say_in("column", "explained"), say("rule"), say("first at")]]
    for each in totals:
        rule = f"{each['ruleset']} {each['rule']}" if has_several else each["rule"]
        counts = (say("{count:,}", count=each[column]) for column in ("findings", "explained"))
        rows.append([*counts, rule, f"{each['file']}:{each['line']}"])
    rows = [list(map(plain, row)) for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    print(plain(say("Findings by rule. Those that are explained are right under other options.")))
    for row in rows:
        found, explained, rule, _ = map(_padding, row, widths)
        print(f"  {found}{row[0]}  {explained}{row[1]}  {row[2]}{rule}  {row[3]}")
    print()


def _consistency(ruleset: Message) -> str:
    games, consistent, rules = ruleset["games"], ruleset["consistent"], ruleset["right_under"]
    if ruleset["table"]:
        rules = say("the named table {name}", name=rules)
    elif not rules:
        rules = say("the default options") if ruleset["defaults"] else say("the options given")
    if consistent == games:
        return say("all {games:,} games are consistent with {rules}", games=games, rules=rules)
    return say(
        "{count:,} of {games:,} games are consistent with {rules}; nothing was found that suits them all",
        count=consistent,
        games=games,
        rules=rules,
    )


def _advice(ruleset: Message) -> dict[str, str]:
    advice = ""
    if ruleset["flags"]:
        advice = say("audit again with {flags}", flags=ruleset["flags"])
    elif ruleset["right_under"]:
        advice = say("write these changes in a house-rule file, and audit again with --rules FILE")
    doubt = say(
        "in a sample of {games:,} games, other values fit too for {options}",
        games=ruleset["sampled"],
        options=listed(ruleset["unsettled"]),
    )
    return {say("if meant"): advice, say("not settled"): doubt if ruleset["unsettled"] else ""}


def _rows(finding: Message) -> dict[str, str]:
    return {
        say("rule"): labelled(finding["rule"], finding["text"]),
        say("basis"): BASES[finding["basis"]],
        say("legal"): _legal(finding) if "legal" in finding else "",
        say("due"): finding.get("due", ""),
        say("right under"): finding.get("right_under") or "",
        say("or perhaps"): listed(finding.get("suspects", ())),
    }


def _legal(finding: Message) -> str:
    seats = []
    for seat, actions in finding["legal"].items():
        shown = actions if len(actions) <= _MOST_ACTIONS else [*actions[:_MOST_ACTIONS], "…"]
        seats.append(labelled(say("seat {seat}", seat=seat), listed(shown)))
    return statements(seats) or (say("nothing, since the game is over") if finding["over"] else "")


def _tally(audit: Audit) -> str:
    counts, bases = audit.counts, audit.bases
    games = say_count("{count:,} game audited", "{count:,} games audited", counts["games"])
    if count := counts["unfinished"]:
        games = noted(games, say_count("{count:,} unfinished", "{count:,} unfinished", count))
    against = []
    if count := bases["stated"] + bases["derived"]:
        against.append(say("{count:,} against the published rules", count=count))
    if count := bases["ruling"]:
        against.append(say("{count:,} against this spec's rulings", count=count))
    if count := bases["house"]:
        against.append(say("{count:,} against house rules", count=count))
    found = findings(counts["findings"])
    parts = [games, noted(found, clauses(against)) if against else found]
    if count := counts["problems"]:
        parts.append(say_count("{count:,} not audited", "{count:,} not audited", count))
    return clauses(parts)


def _coloured(text: str, verdict: str) -> str:
    wanted = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return f"\x1b[1;{_COLOURS[verdict]}m{text}\x1b[0m" if wanted else text

"""What every form of the report says, in the same words."""

from collections.abc import Iterator, Mapping
from typing import Any

from fourteen.engine import spelling
from fourteen_kit.check.report import Finding, KnownFailure, Report, RulesetSummary
from fourteen_kit.check.summary import NOT_CHOSEN
from fourteen_kit.core import shell
from fourteen_kit.core.messages import Message
from fourteen_kit.core.text import counted, spans, summed_up

BASES = {
    "stated": "stated by the published text",
    "derived": "derived from the published text",
    "ruling": "a ruling of this spec, not a published rule",
    "house": "a house rule",
    "protocol": "part of the adapter protocol",
}
HEADINGS = {
    "published": "Breaks of the published rules",
    "ruling": "Departures from this spec's rulings",
    "house": "Departures from the house rules",
    "protocol": "Faults in the protocol",
}
_MOST_NAMED = 12
_NO_READING = "No option or changed value gives these replies, so this is probably a bug."
SUGGESTION = "It may follow another reading of the texts. To find out which, and to save that as house rules:"


def settings(options: Mapping[str, Any]) -> str:
    return ", ".join(f"{name}={spelling(value)}" for name, value in options.items())


def subject(report: Report) -> str:
    adapter = report.adapter
    return " ".join(filter(None, (adapter.get("name"), adapter.get("version")))) or command(report) or "the adapter"


def command(report: Report) -> str:
    return shell.join(report.adapter.get("command", []))


def facts(report: Report) -> dict[str, str]:
    """What it takes to run the same check again."""
    found = {"fourteen": report.kit, "spec": report.spec, "effort": report.effort, "seed": str(report.seed)}
    optional = {"hypothesis": report.hypothesis, "shard": report.shard, "cases": " ".join(report.only)}
    return found | {name: value for name, value in optional.items() if value}


def stamp(report: Report) -> str:
    return ", ".join(f"{name} {value}" for name, value in facts(report).items())


def tally(report: Report) -> str:
    cases, stale = report.cases, sum(known.status == "stale" for known in report.known_failures)
    parts = [f"{counted(cases['run'], 'case')} run", f"{cases['failed']:,} failed"]
    if cases["accepted"]:
        parts.append(f"{cases['accepted']:,} accepted as known failures")
    parts.append(counted(len(report.findings), "finding"))
    if stale:
        parts.append(counted(stale, "stale known failure"))
    if stuck := sum(each.stuck for each in report.rulesets):
        parts.append(f"stuck in {counted(stuck, 'game')}")
    return "; ".join([", ".join(parts), *limits(report)])


def limits(report: Report) -> list[str]:
    """How much was really compared, unless all was."""
    compared = report.compared
    if compared["whole"] or not compared["of_cases"]:
        return []
    parts = [
        f"{share(report)} of the cases were compared in full",
        f"{compared['rules']} of {compared['of_rules']} rules were reached",
    ]
    if sizes := seated(report):
        parts.append(f"only with {sizes} players")
    if any(scope.undeclared for scope in report.scopes.values()):
        parts.append("only some features")
    return [", ".join(parts)]


def share(report: Report) -> str:
    """Rounded down, so that 100% means all."""
    return f"{100 * report.compared['cases'] // max(1, report.compared['of_cases'])}%"


def seated(report: Report) -> str:
    """The sizes of table that were checked, in the rule sets that have others too."""
    return spans(
        {size for scope in report.scopes.values() if scope.sizes != scope.tables.sizes for size in scope.sizes}
    )


def not_checked(report: Report) -> list[tuple[str, str]]:
    """By rule set, what was left out, and then the rules that were not reached."""
    notes = [(each["ruleset"], each["what"]) for each in report.not_checked]
    for checked in report.rulesets:
        why = checked.coverage["why_unreached"]
        for reason in dict.fromkeys(why.values()):
            rules = [rule for rule in why if why[rule] == reason]
            if reason == NOT_CHOSEN and len(rules) > _MOST_NAMED:
                notes.append((checked.ruleset, f"{len(rules)} rules, as {reason}"))
            else:
                notes.append((checked.ruleset, f"these rules, as {reason}: {', '.join(rules)}"))
    return notes


def reach(checked: RulesetSummary) -> str:
    coverage = checked.coverage
    return f"reached {coverage['rules']} of {coverage['of']} rules, in {counted(coverage['situations'], 'situation')}"


def conditions(checked: RulesetSummary) -> list[str]:
    """The rules and options that a rule set was checked under."""
    under = [f"house rules on {checked.extends} (digest {checked.digest})"] if checked.extends else []
    under += [settings(checked.options)] if checked.options else []
    under += [f"with {size} players {settings(options)}" for size, options in checked.by_players.items()]
    values = sum(map(len, checked.switched.values()))
    others = f", and {counted(values, 'other option value')}" if values else ""
    fixed = [f"the adapter says that it always plays {settings(checked.fixed)}"] if checked.fixed else []
    return [f"under {'; '.join(under) or 'the default options'}{others}", *fixed]


def sections(report: Report) -> Iterator[tuple[str, list[Finding]]]:
    for category, heading in HEADINGS.items():
        if findings := [finding for finding in report.findings if finding.category == category]:
            yield heading, findings


def finding_rows(finding: Finding) -> dict[str, str]:
    section = f" ({finding.source})" if finding.category == "published" and finding.source else ""
    change = finding.behaves_as or ""
    if finding.is_an_option:
        flags = " ".join(f"--set {setting}" for setting in change.split())
        change += f". If that is meant, declare it under `fixed`, or pass {flags}"
    elif change:
        change += ". If that is meant, say so with --rules"
    rows = {
        "rule": finding.text,
        "basis": BASES[finding.basis] + section,
        "why": finding.why,
        "rival": finding.rival,
        **finding.position,
        "expected": finding.difference["expected"],
        "actual": finding.difference["actual"],
        "only": ", ".join(finding.only),
        "stuck": f"in {counted(finding.stuck, 'game')}, with no legal move and no result" if finding.stuck else "",
        "plays as if": change,
        "readings": _NO_READING if not change and finding.category != "protocol" else "",
        "also suspect": ", ".join(f"{each['rule']} ({each['basis']})" for each in finding.suspects),
        "laws broken": ", ".join(finding.laws),
        "failed": counted(finding.cases, "case"),
    }
    return {label: text for label, text in rows.items() if text}


def standing(known: KnownFailure) -> str:
    if known.status == "stale":
        return f"its witness now passes. Delete the entry at {known.where}"
    return f"accepted in {counted(known.cases, 'case')}" if known.status == "accepted" else "its witness was not run"


def replay(request: Message, report: Report) -> str:
    return shell.piped(request, report.adapter.get("command", []))


def superseded(report: Report) -> list[tuple[str, str]]:
    """For each rule set, the examples that it supersedes."""
    examples: dict[str, list[str]] = {}
    for each in report.superseded:
        examples.setdefault(each["ruleset"], []).append(each["example"].partition("/")[2])
    return [(name, summed_up(ids)) for name, ids in examples.items()]

"""What every form of the report says, in the same words."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from fourteen.engine import spelling
from fourteen_kit.check.report import Finding, KnownFailure, Report, RulesetSummary
from fourteen_kit.check.summary import NOT_CHOSEN
from fourteen_kit.core import shell
from fourteen_kit.core.messages import Message
from fourteen_kit.core.text import spans, summed_up
from fourteen_words import clauses, current_language, labelled, listed, noted, say, say_count, statements

VERDICTS = {"conforms": say("conforms"), "differs": say("differs"), "incomplete": say("incomplete")}
BASES = {
    "stated": say("stated by the published text"),
    "derived": say("derived from the published text"),
    "ruling": say("a ruling of this spec, not a published rule"),
    "house": say("a house rule"),
    "protocol": say("part of the adapter protocol"),
}
_SHORT_BASES = {"stated": say("stated"), "derived": say("derived"), "ruling": say("ruling"), "house": say("house")}
HEADINGS = {
    "published": say("Breaks of the published rules"),
    "ruling": say("Departures from this spec's rulings"),
    "house": say("Departures from the house rules"),
    "protocol": say("Faults in the protocol"),
}
_MOST_NAMED = 12
SUGGESTION = say("It may follow another reading of the texts. To find out which, and to save that as house rules:")
_UNEXPLAINED = re.compile(r"Not explained yet(\. Expected .*; actual .*|: .*, at \S+)\.")


def settings(options: Mapping[str, Any]) -> str:
    return listed(f"{name}={spelling(value)}" for name, value in options.items())


def subject(report: Report) -> str:
    adapter = report.adapter
    named = " ".join(filter(None, (adapter.get("name"), adapter.get("version"))))
    return named or command(report) or say("the adapter")


def command(report: Report) -> str:
    return shell.join(report.adapter.get("command", []))


def facts(report: Report) -> dict[str, str]:
    """What it takes to run the same check again."""
    found = {
        "fourteen": report.kit,
        say("spec"): report.spec,
        say("effort"): report.effort,
        say("seed"): str(report.seed),
    }
    optional = {"hypothesis": report.hypothesis, say("shard"): report.shard, say("cases"): " ".join(report.only)}
    return found | {name: value for name, value in optional.items() if value}


def stamp(report: Report) -> str:
    return clauses(name + " " + value for name, value in facts(report).items())


def cases(count: int) -> str:
    return say_count("{count:,} case", "{count:,} cases", count)


def failed(count: int) -> str:
    return say_count("{count:,} failed", "{count:,} failed", count)


def findings(count: int) -> str:
    return say_count("{count:,} finding", "{count:,} findings", count)


def stale(count: int) -> str:
    return say_count("{count:,} stale known failure", "{count:,} stale known failures", count)


def tally(report: Report) -> str:
    counts = report.cases
    parts = [say_count("{count:,} case run", "{count:,} cases run", counts["run"]), failed(counts["failed"])]
    if count := counts["accepted"]:
        parts.append(say_count("{count:,} accepted as known failures", "{count:,} accepted as known failures", count))
    parts.append(findings(len(report.findings)))
    if count := sum(known.status == "stale" for known in report.known_failures):
        parts.append(stale(count))
    if count := sum(each.stuck for each in report.rulesets):
        parts.append(say_count("stuck in {count:,} game", "stuck in {count:,} games", count))
    return statements([clauses(parts), *limits(report)])


def limits(report: Report) -> list[str]:
    """How much was really compared, unless all was."""
    compared = report.compared
    if compared["whole"] or not compared["of_cases"]:
        return []
    parts = [
        say("{share} of the cases were compared in full", share=share(report)),
        say("{count} of {total} rules were reached", count=compared["rules"], total=compared["of_rules"]),
    ]
    if sizes := seated(report):
        parts.append(say("only with {sizes} players", sizes=sizes))
    if any(scope.undeclared for scope in report.scopes.values()):
        parts.append(say("only some features"))
    return [clauses(parts)]


def share(report: Report) -> str:
    """Rounded down, so that 100% means all."""
    return say("{number}%", number=100 * report.compared["cases"] // max(1, report.compared["of_cases"]))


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
        for cause in dict.fromkeys(why.values()):
            rules = [rule for rule in why if why[rule] == cause]
            if cause == NOT_CHOSEN and len(rules) > _MOST_NAMED:
                note = say("{count} rules, as {reason}", count=len(rules), reason=cause)
            else:
                note = say("these rules, as {reason}: {rules}", reason=cause, rules=listed(rules))
            notes.append((checked.ruleset, note))
    return notes


def reach(checked: RulesetSummary) -> str:
    return say_count(
        "reached {rules} of {total} rules, in {count:,} situation",
        "reached {rules} of {total} rules, in {count:,} situations",
        checked.coverage["situations"],
        rules=checked.coverage["rules"],
        total=checked.coverage["of"],
    )


def conditions(checked: RulesetSummary) -> list[str]:
    """The rules and options that a rule set was checked under."""
    under = []
    if checked.extends:
        under.append(say("house rules on {base} (digest {digest})", base=checked.extends, digest=checked.digest))
    if checked.options:
        under.append(settings(checked.options))
    for size, options in checked.by_players.items():
        under.append(say("with {size} players {settings}", size=size, settings=settings(options)))
    lines = [say("under {rules}", rules=statements(under)) if under else say("under the default options")]
    if count := sum(map(len, checked.switched.values())):
        others = say_count("and {count:,} other option value", "and {count:,} other option values", count)
        lines = [clauses([*lines, others])]
    if checked.fixed:
        lines.append(say("the adapter says that it always plays {settings}", settings=settings(checked.fixed)))
    return lines


def sections(report: Report) -> Iterator[tuple[str, list[Finding]]]:
    for category, heading in HEADINGS.items():
        if found := [finding for finding in report.findings if finding.category == category]:
            yield heading, found


def finding_rows(finding: Finding) -> dict[str, str]:
    basis, change = BASES[finding.basis], finding.behaves_as or ""
    if finding.is_an_option:
        flags = " ".join(f"--set {setting}" for setting in change.split())
        change = say(
            "{change}. If that is meant, declare it under `fixed`, or pass {flags}", change=change, flags=flags
        )
    elif change:
        change = say("{change}. If that is meant, say so with --rules", change=change)
    games = say_count(
        "in {count:,} game, with no legal move and no result",
        "in {count:,} games, with no legal move and no result",
        finding.stuck,
    )
    rows = {
        say("rule"): finding.text,
        say("basis"): noted(basis, finding.source) if finding.category == "published" and finding.source else basis,
        say("why"): finding.why,
        say("rival"): finding.rival,
        **finding.position,
        say("expected"): finding.difference["expected"],
        say("actual"): finding.difference["actual"],
        say("only"): clauses(finding.only),
        say("stuck"): games if finding.stuck else "",
        say("plays as if"): change,
        say("readings"): _no_reading(finding) if not change and finding.category != "protocol" else "",
        say("also suspect"): listed(noted(each["rule"], _SHORT_BASES[each["basis"]]) for each in finding.suspects),
        say("laws broken"): listed(finding.laws),
        say("failed"): cases(finding.cases),
    }
    return {label: text for label, text in rows.items() if text}


def _no_reading(finding: Finding) -> str:
    if finding.partly_as:
        return say(
            "{change} gives these failures, but only with other changes could it give every reply.",
            change=finding.partly_as,
        )
    return say("No option or changed value gives these replies, so this is probably a bug.")


def stuck(report: Report) -> Iterator[tuple[str, str]]:
    """For each rule set, a sentence and the line that replays the shortest such game."""
    for checked in report.rulesets:
        if checked.stuck_at:
            sentence = say_count(
                "{ruleset}: the adapter got stuck in {count:,} game, with no legal move and no result",
                "{ruleset}: the adapter got stuck in {count:,} games, with no legal move and no result",
                checked.stuck,
                ruleset=checked.ruleset,
            )
            yield sentence, replay(checked.stuck_at, report)


def standing(known: KnownFailure) -> str:
    if known.status == "stale":
        return say("its witness now passes. Delete the entry at {where}", where=known.where)
    if known.status == "accepted":
        return say_count("accepted in {count:,} case", "accepted in {count:,} cases", known.cases)
    return say("its witness was not run")


def reason(known: KnownFailure) -> str:
    """The user's own words, or the English that the kit wrote in the file until there are some."""
    is_foreign = current_language() != "en" and _UNEXPLAINED.fullmatch(known.reason)
    return say("Not explained yet.") if is_foreign else known.reason


def known_failure(known: KnownFailure) -> str:
    return labelled(clauses([known.rule or known.case, standing(known)]), reason(known))


def with_language(line: str) -> str:
    """A command of the kit, which is to answer in the reader's language too."""
    lang = current_language()
    return line if lang == "en" else re.sub(r"^fourteen \w+", rf"\g<0> --lang {lang}", line)


def replay(request: Message, report: Report) -> str:
    return shell.piped(request, report.adapter.get("command", []))


def superseded(report: Report) -> list[tuple[str, str]]:
    """For each rule set, the examples that it supersedes."""
    examples: dict[str, list[str]] = {}
    for each in report.superseded:
        examples.setdefault(each["ruleset"], []).append(each["example"].partition("/")[2])
    return [(name, summed_up(ids)) for name, ids in examples.items()]

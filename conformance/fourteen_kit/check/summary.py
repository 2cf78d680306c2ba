"""Enters one rule set's run in the report: what was checked, and what was not."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from fourteen.engine import spelling
from fourteen_kit.check.known.matching import Matcher, Tally
from fourteen_kit.check.report import KnownFailure, Problem, Report, RulesetSummary
from fourteen_kit.check.run import Run
from fourteen_kit.check.suite import Suite
from fourteen_kit.core.dealer_seat import as_sent
from fourteen_kit.core.digest import rules_digest
from fourteen_kit.core.payouts import may_overpay
from fourteen_kit.core.scope import UNDECLARED_VALUE
from fourteen_words import labelled, listed, noted, say, say_count, statements

OVER_A_TENTH = say("more than a tenth went unchecked")
_TOO_LARGE = say(
    "cases with a payment above 2^53, which JSON readers may round; share_cap or fan_cap keeps payments lower"
)
_RELEASED = say(
    "the cases that are new since release 0.1.0, and the laws: that release wrote the known failures, so its cases "
    "were sent instead. Run once with --write-known-failures to move the file on"
)
_RULES_NAMED = 8
NOT_CHOSEN = say("no case of this run is about them")


def skip(report: Report, ruleset: str, what: str) -> None:
    report.not_checked.append({"ruleset": ruleset, "what": what})


def summarise(report: Report, suite: Suite, run: Run, matcher: Matcher | None = None) -> None:
    """Says what was left out."""
    name = run.scope.name
    report.scopes[name] = run.scope
    blamed = {finding.rule for finding in report.findings if finding.ruleset == name}
    report.rulesets.append(_summary(run, matcher.tally if matcher else Tally(), _not_reached(suite, run, blamed)))
    report.superseded += [{"ruleset": name, **excluded._asdict()} for excluded in suite.superseded]
    report.problems += [
        Problem(say("the example does not hold: {reason}", reason=reason), example) for example, reason in suite.broken
    ]
    for what in (*run.scope.not_checked, *_not_sent(suite, run), *_losses(run)):
        skip(report, name, what)
    if matcher:
        for what in _hidden_by(matcher):
            skip(report, name, say("known failures: {what}", what=what))
        for entry, status in matcher.status.items():
            cases, witness = matcher.tally.by_entry[entry], {"id": 1, **as_sent(entry.witness)}
            report.known_failures.append(
                KnownFailure(name, entry.rule, entry.case, entry.reason, status, cases, witness, entry.where)
            )


def over_a_tenth(run: Run) -> Iterator[Problem]:
    """An operation that goes unanswered so often leaves the check incomplete."""
    for op, sent in run.sent.items():
        unsupported, errors = run.unsupported[op], run.errors[op]
        if 10 * (unsupported + errors) > sent:
            parts = [_unsupported(run, op)] if unsupported else []
            if errors:
                parts.append(
                    say("{count} of {total} {op} cases, answered with an error", count=errors, total=sent, op=op)
                )
            yield Problem(labelled(run.scope.name, labelled(OVER_A_TENTH, statements(parts))))


def _unsupported(run: Run, op: str) -> str:
    note = say(
        "{count} of {total} {op} cases, answered unsupported", count=run.unsupported[op], total=run.sent[op], op=op
    )
    return noted(note, run.excuses[op])


def _not_sent(suite: Suite, run: Run) -> Iterator[str]:
    if suite.selection.effort == "quick":
        yield say("generated cases and laws: the effort is quick")
    if run.scope.withheld or any(may_overpay(run.scope.rules(size)) for size in run.scope.sizes[:7]):
        yield _TOO_LARGE
    if suite.selection.released:
        yield _RELEASED
    for obstacle, count in suite.unsent.items():
        note = say_count(
            "{count:,} example with {obstacle}", "{count:,} examples with {obstacle}", count, obstacle=obstacle
        )
        values = _undeclared(suite) if obstacle == UNDECLARED_VALUE else []
        yield labelled(note, listed(values)) if values else note
    yield from (_unsupported(run, op) for op in run.unsupported)
    if run.has_stopped:
        yield say("the rest of the cases: --fail-fast stopped at the first that failed")


def _undeclared(suite: Suite) -> list[str]:
    """The values to add to an option that hello has. The options that it lacks are listed by themselves."""
    return sorted(f"{name}={spelling(value)}" for name, value in suite.undeclared if name in suite.scope.switches)


def _losses(run: Run) -> Iterator[str]:
    reach = run.reach
    if reach.moves_lost:
        yield say(
            "{cases:,} of the cases were compared only up to the divergence, which left out {moves:,} moves; "
            "{further:,} further cases steered round them",
            cases=len(reach.cut_short),
            moves=reach.moves_lost,
            further=reach.further_cases,
        )
    if reach.moves_lost and (lost := _lost_by_rule(run)):
        named = listed(noted(rule, count) for rule, count in islice(lost.items(), _RULES_NAMED))
        if len(lost) > _RULES_NAMED:
            named = say("{some} and {count} more", some=named, count=len(lost) - _RULES_NAMED)
        yield say("situations lost, by rule: {rules}", rules=named)


def _lost_by_rule(run: Run) -> dict[str, int]:
    """How many situations of each rule lay only beyond a difference."""
    counts = Counter(rule for rule, _ in run.reach.lost)
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))


def _hidden_by(matcher: Matcher) -> Iterator[str]:
    for field, count in sorted(matcher.tally.masked.items()):
        yield say("{field} was masked where it differed, in {count:,} of the cases", field=field, count=count)
    if matcher.tally.by_entry and not matcher.baseline.is_repeated and not matcher.updating:
        yield say("a new mistake with an accepted one's symptom, as this is not the run that wrote the file")
    for entry, status in matcher.status.items():
        if status == "unverified":
            yield say("{name} accepts nothing, as this adapter cannot be asked its witness", name=entry.name)


def _not_reached(suite: Suite, run: Run, blamed: set[str]) -> dict[str, str]:
    """Each rule that no compared reply bears on, with the reason."""
    reach, selection = run.reach, suite.selection
    lost, reached = {rule for rule, _ in reach.beyond}, reach.rules | blamed

    def reason(rule: str) -> str:
        if rule in lost:
            return say("an error or a difference stood in the way")
        if rule in reach.unanswered:
            return say("their cases were answered unsupported")
        if rule in suite.rules_left_out:
            return suite.rules_left_out[rule]
        if selection.only or selection.shard.of > 1 or run.has_stopped or not run.sent:
            return NOT_CHOSEN
        return say("no case that was sent is about them")

    return {rule: reason(rule) for rule in run.scope.book.entries if rule not in reached}


def _summary(run: Run, tally: Tally, not_reached: dict[str, str]) -> RulesetSummary:
    scope, book = run.scope, run.scope.book
    changed = {
        size: {name: value for name, value in scope.pinned(size).items() if value != book.options[name].default}
        for size in scope.sizes
    }
    first = changed[scope.sizes[0]]
    common = dict(item for item in first.items() if all(item in each.items() for each in changed.values()))
    own = {str(size): {name: each[name] for name in each if name not in common} for size, each in changed.items()}
    answered = run.sent.total() - run.unsupported.total()
    return RulesetSummary(
        ruleset=scope.name,
        extends=book.extended.name if book.extended else None,
        features=scope.features,
        players=scope.sizes,
        options=common,
        by_players={size: options for size, options in own.items() if options},
        fixed=dict(scope.fixed),
        switched=scope.switches,
        cases={"run": answered, "failed": run.failed, "unsupported": run.unsupported.total(), "accepted": tally.cases},
        coverage={
            "rules": len(book.entries) - len(not_reached),
            "of": len(book.entries),
            "situations": len(run.reach.compared),
            "unreached": list(not_reached),
            "why_unreached": not_reached,
            "lost": _lost_by_rule(run),
            "cases": run.reach.in_full,
        },
        operations={
            op: {"sent": count, "unsupported": run.unsupported[op], "errors": run.errors[op]}
            for op, count in run.sent.items()
        },
        digest=rules_digest(book),
        stuck=run.stuck,
        stuck_at={"id": 1, **as_sent(run.stuck_at)} if run.stuck_at else None,
    )

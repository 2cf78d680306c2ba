"""Enters one rule set's run in the report: what was checked, and what was not."""

from fourteen.engine import spelling
from fourteen_kit.check.known.losses import losses, lost_by_rule
from fourteen_kit.check.known.matching import Matcher, Tally
from fourteen_kit.check.report import KnownFailure, Problem, Report, RulesetSummary
from fourteen_kit.check.run import Run
from fourteen_kit.check.suite import Suite
from fourteen_kit.core.digest import rules_digest
from fourteen_kit.core.payouts import may_overpay
from fourteen_kit.core.scope import UNDECLARED_VALUE
from fourteen_kit.core.text import counted

OVER_A_TENTH = "more than a tenth went unchecked"
_TOO_LARGE = "cases with a payment above 2^53, which JSON readers may round; share_cap or fan_cap keeps payments lower"
_RELEASED = (
    "the cases that are new since release 0.1.0, and the laws: that release wrote the known failures, so its cases "
    "were sent instead. Run once with --write-known-failures to move the file on"
)


def skip(report: Report, ruleset: str, what: str) -> None:
    report.not_checked.append({"ruleset": ruleset, "what": what})


def summarise(report: Report, suite: Suite, run: Run, matcher: Matcher | None = None) -> None:
    """Says what was left out, and whether that leaves the check incomplete."""
    name = run.scope.name
    report.scopes[name] = run.scope
    report.rulesets.append(_summary(run, matcher.tally if matcher else Tally()))
    report.superseded += [{"ruleset": name, **excluded._asdict()} for excluded in suite.superseded]
    report.problems += [Problem(f"the example does not hold: {reason}", example) for example, reason in suite.broken]
    for what in run.scope.not_checked:
        skip(report, name, what)
    if suite.selection.effort == "quick":
        skip(report, name, "generated cases and laws: the effort is quick")
    if run.scope.withheld or any(may_overpay(run.scope.rules(size)) for size in run.scope.sizes[:7]):
        skip(report, name, _TOO_LARGE)
    if suite.selection.released:
        skip(report, name, _RELEASED)
    for obstacle, count in suite.unsent.items():
        skip(report, name, f"{counted(count, 'example')} with {obstacle}{_undeclared(suite, obstacle)}")
    for op, count in run.unsupported.items():
        what = f"{count} of {run.sent[op]} {op} cases, answered unsupported ({run.excuses[op]})"
        skip(report, name, what)
        if 10 * count > run.sent[op]:
            report.problems.append(Problem(f"{name}: {OVER_A_TENTH}: {what}"))
    if matcher:
        for what in losses(run, matcher):
            skip(report, name, f"known failures: {what}")
        for entry, status in matcher.status.items():
            cases, witness = matcher.tally.by_entry[entry], {"id": 1, **entry.witness}
            report.known_failures.append(
                KnownFailure(name, entry.rule, entry.case, entry.reason, status, cases, witness, entry.where)
            )


def _undeclared(suite: Suite, obstacle: str) -> str:
    """The values to add to an option that hello has. The options that it lacks are listed by themselves."""
    values = sorted(f"{name}={spelling(value)}" for name, value in suite.undeclared if name in suite.scope.switches)
    return f": {', '.join(values)}" if values and obstacle == UNDECLARED_VALUE else ""


def _summary(run: Run, tally: Tally) -> RulesetSummary:
    scope, book = run.scope, run.scope.book
    changed = {
        size: {name: value for name, value in scope.pinned(size).items() if value != book.options[name].default}
        for size in scope.sizes
    }
    first = changed[scope.sizes[0]]
    common = dict(item for item in first.items() if all(item in each.items() for each in changed.values()))
    own = {str(size): {name: each[name] for name in each if name not in common} for size, each in changed.items()}
    unsupported = run.unsupported.total()
    covered = run.evidence.covered | tally.compared
    reached = {rule for rule, _ in covered}
    return RulesetSummary(
        ruleset=scope.name,
        extends=book.extended.name if book.extended else None,
        features=scope.features,
        players=scope.sizes,
        options=common,
        by_players={size: options for size, options in own.items() if options},
        fixed=dict(scope.fixed),
        switched=scope.switches,
        cases={
            "run": run.sent.total() - unsupported,
            "failed": run.failed,
            "unsupported": unsupported,
            "accepted": tally.cases,
        },
        coverage={
            "rules": len(reached & book.entries.keys()),
            "of": len(book.entries),
            "situations": len(covered),
            "unreached": [rule for rule in book.entries if rule not in reached],
            "lost": lost_by_rule(run, tally),
        },
        operations={op: {"sent": count, "unsupported": run.unsupported[op]} for op, count in run.sent.items()},
        digest=rules_digest(book),
    )

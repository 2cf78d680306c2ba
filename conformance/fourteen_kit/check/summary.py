"""Enters one rule set's run in the report: what was checked, and what was not."""

from fourteen.engine import spelling
from fourteen_kit.check.known.detours import losses, lost_by_rule
from fourteen_kit.check.known.waivers import Waivers
from fourteen_kit.check.report import KnownFailure, Problem, Report, RulesetSummary
from fourteen_kit.check.run import Run
from fourteen_kit.check.suite import Suite
from fourteen_kit.core.digest import rules_digest
from fourteen_kit.core.scope import UNDECLARED_VALUE
from fourteen_kit.core.text import counted

OVER_A_TENTH = "more than a tenth went unchecked"


def skip(report: Report, ruleset: str, what: str) -> None:
    report.not_checked.append({"ruleset": ruleset, "what": what})


def summarise(report: Report, suite: Suite, run: Run, waivers: Waivers | None = None) -> None:
    """Says what was left out, and whether that leaves the check incomplete."""
    name = run.scope.name
    report.scopes[name] = run.scope
    report.rulesets.append(_summary(run, waivers))
    report.superseded += [{"ruleset": name, **excluded._asdict()} for excluded in suite.superseded]
    report.problems += [Problem(f"the example does not hold: {reason}", example) for example, reason in suite.broken]
    for what in run.scope.not_checked:
        skip(report, name, what)
    if suite.selection.effort == "quick":
        skip(report, name, "generated cases and laws: the effort is quick")
    for obstacle, count in suite.unsent.items():
        skip(report, name, f"{counted(count, 'example')} with {obstacle}{_undeclared(suite, obstacle)}")
    for op, count in run.unsupported.items():
        what = f"{count} of {run.sent[op]} {op} cases, answered unsupported ({run.excuses[op]})"
        skip(report, name, what)
        if 10 * count > run.sent[op]:
            report.problems.append(Problem(f"{name}: {OVER_A_TENTH}: {what}"))
    if waivers:
        for what in losses(run, waivers):
            skip(report, name, what)
        report.known_failures += [
            KnownFailure(name, each.rule, each.case, each.reason, status, waivers.hits[each], each.witness, each.where)
            for each, status in waivers.status.items()
        ]


def _undeclared(suite: Suite, obstacle: str) -> str:
    """The values to add to an option that hello has. The options that it lacks are listed by themselves."""
    values = sorted(f"{name}={spelling(value)}" for name, value in suite.undeclared if name in suite.scope.switches)
    return f": {', '.join(values)}" if values and obstacle == UNDECLARED_VALUE else ""


def _summary(run: Run, waivers: Waivers | None) -> RulesetSummary:
    scope, book = run.scope, run.scope.book
    changed = {
        size: {name: value for name, value in scope.pinned(size).items() if value != book.options[name].default}
        for size in scope.sizes
    }
    first = changed[scope.sizes[0]]
    common = dict(item for item in first.items() if all(item in each.items() for each in changed.values()))
    own = {str(size): {name: each[name] for name in each if name not in common} for size, each in changed.items()}
    unsupported = run.unsupported.total()
    covered = run.evidence.covered | waivers.compared if waivers else run.evidence.covered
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
            "accepted": waivers.accepted if waivers else 0,
        },
        coverage={
            "rules": len(reached & book.entries.keys()),
            "of": len(book.entries),
            "situations": len(covered),
            "unreached": [rule for rule in book.entries if rule not in reached],
            "lost": lost_by_rule(run, waivers) if waivers else {},
        },
        operations={op: {"sent": count, "unsupported": run.unsupported[op]} for op, count in run.sent.items()},
        digest=rules_digest(book),
    )

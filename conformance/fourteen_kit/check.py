"""A whole check: hello, the cases of each rule set, blame, and the report."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import fourteen
from fourteen import SpecError
from fourteen._errors import unknown
from fourteen_kit.blame.findings import findings
from fourteen_kit.protocol.connection import AdapterError, Connection
from fourteen_kit.protocol.hello import Hello, read_hello
from fourteen_kit.protocol.messages import MalformedError
from fourteen_kit.reports.report import Checked, Problem, Report
from fourteen_kit.run import Run
from fourteen_kit.scope import Scope
from fourteen_kit.suite import Selection, Suite
from fourteen_kit.tables import Tables


@dataclass
class Check:
    selection: Selection
    lang: str = "en"
    required: bool = False  # the user named the rule sets, so each must be checked
    progress: Callable[[str], None] = lambda ruleset: None  # called for each case

    def run(self, subjects: Sequence[tuple[Tables, Connection]]) -> Report:
        """Checks each rule set against its adapter, which is usually one and the same."""
        report = Report(self.selection.seed, self.selection.effort)
        hellos: dict[Connection, Hello | None] = {}
        try:
            for tables, adapter in subjects:
                if adapter not in hellos:
                    hellos[adapter] = _greet(adapter, report)
                if not (hello := hellos[adapter]):
                    _skip(report, tables.book.name, "anything: the adapter had stopped working")
                elif (scope := self._scope(tables, hello, report)) and not self._check(scope, adapter, report):
                    hellos[adapter] = None
        finally:
            for _, adapter in subjects:
                adapter.close()
        if not report.problems and not report.cases["run"]:
            report.problems.append(Problem(self._why_nothing()))
        return report

    def _why_nothing(self) -> str:
        if self.selection.only:
            return f"no case that this adapter can be sent has the id {' or '.join(self.selection.only)}"
        return f"nothing was checked: hello must declare an operation of one of {', '.join(fourteen.names())}"

    def _scope(self, tables: Tables, hello: Hello, report: Report) -> Scope | None:
        name = tables.book.name
        try:
            scope = Scope(tables, hello.rulesets[tables.built_in]) if tables.built_in in hello.rulesets else None
        except SpecError as error:
            report.problems.append(Problem(f"hello: rulesets.{tables.built_in}.fixed: {error}"))
            return None
        if scope and scope.operations:
            return scope
        lacking = "an operation of it, at a table size that it has" if scope else "this rule set"
        _skip(report, name, f"anything: hello does not declare {lacking}")
        if self.required:
            report.problems.append(Problem(f"{name} was asked for, and hello does not declare {lacking}"))
        return None

    def _check(self, scope: Scope, adapter: Connection, report: Report) -> bool:
        """Returns whether the adapter still works."""
        suite = Suite(scope, self.selection)
        run = Run(scope, adapter, report.problems, lambda: self.progress(scope.name))
        works = True
        try:
            run.play(suite)
            if self.selection.effort != "quick" and self.selection.may_want(f"{scope.name}/law"):
                from fourteen_kit.laws.search import search  # Hypothesis is slow to import

                search(run, self.selection)
        except AdapterError as error:
            works = False
            run.give_up(error)
            _skip(report, scope.name, "the rest of the cases: the adapter had stopped working")
        report.findings += findings(run, self.lang, adapter_works=works)
        report.rulesets.append(_summary(run))
        _account(report, suite, run)
        return works


def _greet(adapter: Connection, report: Report) -> Hello | None:
    report.adapter = report.adapter or {"command": list(adapter.command), "name": "", "version": ""}
    try:
        hello = read_hello(adapter.hello())
    except (AdapterError, MalformedError) as error:
        malformed = isinstance(error, MalformedError)
        failure = adapter._broken(f"the reply to hello is wrong: {error}") if malformed else error
        report.problems.append(Problem(str(failure), None, adapter.sent, getattr(failure, "stderr", [])))
        return None
    report.adapter |= {"name": hello.name, "version": hello.version}
    for name in sorted(hello.rulesets.keys() - set(fourteen.names()))[:10]:
        _skip(report, name[:80], f"anything: {unknown('rule set', name, fourteen.names())}")
    return hello


def _skip(report: Report, ruleset: str, what: str) -> None:
    report.not_checked.append({"ruleset": ruleset, "what": what})


def _account(report: Report, suite: Suite, run: Run) -> None:
    """Says what was left out, and whether that leaves the check incomplete."""
    name = run.scope.name
    report.superseded += [{"ruleset": name, **excluded._asdict()} for excluded in suite.superseded]
    report.problems += [Problem(f"the example does not hold: {reason}", example) for example, reason in suite.broken]
    for what in run.scope.not_checked:
        _skip(report, name, what)
    for obstacle, count in suite.unsent.items():
        _skip(report, name, f"{count} example{'s' * (count > 1)} with {obstacle}")
    for op, count in run.unsupported.items():
        what = f"{count} of {run.sent[op]} {op} cases, answered unsupported ({run.excuses[op]})"
        _skip(report, name, what)
        if 10 * count > run.sent[op]:
            report.problems.append(Problem(f"{name}: more than a tenth went unchecked: {what}"))


def _summary(run: Run) -> Checked:
    scope, book = run.scope, run.scope.book
    changed = {
        size: {name: value for name, value in scope.pinned(size).items() if value != book.options[name].default}
        for size in scope.sizes
    }
    common = dict(
        item for item in changed[scope.sizes[0]].items() if all(item in each.items() for each in changed.values())
    )
    own = {str(size): {name: each[name] for name in each if name not in common} for size, each in changed.items()}
    unsupported = run.unsupported.total()
    reached = {rule for rule, _ in run.evidence.covered}
    return Checked(
        ruleset=scope.name,
        extends=book.extended.name if book.extended else None,
        features=scope.features,
        players=scope.sizes,
        options=common,
        by_players={size: options for size, options in own.items() if options},
        fixed=dict(scope.fixed),
        switched=scope.switches,
        cases={"run": run.sent.total() - unsupported, "failed": run.failed, "unsupported": unsupported},
        coverage={
            "rules": len(reached & book.entries.keys()),
            "of": len(book.entries),
            "situations": len(run.evidence.covered),
            "unreached": [rule for rule in book.entries if rule not in reached],
        },
    )

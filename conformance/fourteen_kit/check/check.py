"""A whole check: hello, the cases of each rule set, blame, and the report."""

import shlex
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from importlib.metadata import version

import fourteen
from fourteen import SpecError
from fourteen.engine import unknown
from fourteen_kit.adapter.connection import AdapterError, Connection
from fourteen_kit.adapter.hello import Hello, read_hello
from fourteen_kit.check.blame.findings import findings
from fourteen_kit.check.known.detours import detours
from fourteen_kit.check.known.file import Known
from fourteen_kit.check.known.learning import learn
from fourteen_kit.check.known.waivers import Waivers
from fourteen_kit.check.known.witnesses import hear_witnesses
from fourteen_kit.check.prefetch import generated_ahead
from fourteen_kit.check.report import Finding, Problem, Report
from fourteen_kit.check.run import Run
from fourteen_kit.check.suite import Selection, Suite, within
from fourteen_kit.check.summary import skip, summarise
from fourteen_kit.core.case import Case
from fourteen_kit.core.messages import MalformedError
from fourteen_kit.core.scope import Scope
from fourteen_kit.core.tables import Tables


@dataclass
class Check:
    selection: Selection
    lang: str = "en"
    required: bool = False  # the user named the rule sets, so each must be checked
    progress: Callable[[str], None] = lambda ruleset: None  # called for each case
    known: Known | None = None
    learning: bool = False  # the findings are added to `known`
    flags: Sequence[str] = ()  # those that a case needs to run again from the command line
    generate: Callable[[Suite], AbstractContextManager[Iterator[Case]]] = generated_ahead  # `make faults` reuses cases

    def blank_report(self) -> Report:
        selection = self.selection
        shard = str(selection.shard) if selection.shard.of > 1 else None
        return Report(selection.seed, selection.effort, shard=shard, only=list(selection.only))

    def run(self, subjects: Sequence[tuple[Tables, Connection]]) -> Report:
        """Checks each rule set against its adapter, which is usually one and the same."""
        report = self.blank_report()
        hellos: dict[Connection, Hello | None] = {}
        try:
            for tables, adapter in subjects:
                if adapter not in hellos:
                    hellos[adapter] = greet(adapter, report)
                if not (hello := hellos[adapter]):
                    skip(report, tables.book.name, "anything: the adapter had stopped working")
                elif (scope := self.scope(tables, hello, report)) and not self.check(scope, adapter, report):
                    hellos[adapter] = None
        finally:
            for _, adapter in subjects:
                adapter.close()
        if not report.problems and (reason := self._shortfall(report)):
            report.problems.append(Problem(reason))
        if subjects and not report.rulesets:  # it got no further than hello
            _, first_adapter = subjects[0]
            for problem in report.problems:
                problem.stderr = first_adapter.last_words()
        unused = {entry.ruleset for entry in self.known.entries} - report.scopes.keys() if self.known else ()
        for name in sorted(unused):
            skip(report, name, "known failures: its entries, as no rule set of that name was checked")
        return report

    def _shortfall(self, report: Report) -> str | None:
        selection = self.selection
        if not report.rulesets:
            return f"nothing was checked: hello must declare an operation of one of {', '.join(fourteen.names())}"
        if selection.shard.of > 1:
            return None if report.cases["run"] else f"shard {selection.shard} has no case; use fewer shards"
        if missing := [only for only in selection.only if only not in report.met]:
            return (
                f"no case that this adapter can be sent at effort {selection.effort} has the id {' or '.join(missing)}"
            )
        return None if report.cases["run"] else "nothing was checked: no case fits these rules and what hello declares"

    def scope(self, tables: Tables, hello: Hello, report: Report) -> Scope | None:
        name = tables.book.name
        try:
            scope = Scope(tables, hello.rulesets[tables.built_in]) if tables.built_in in hello.rulesets else None
        except SpecError as error:
            report.problems.append(Problem(f"hello: rulesets.{tables.built_in}.fixed: {error}"))
            return None
        if scope and scope.operations:
            return scope
        lacking = "an operation of it, at a table size that it has" if scope else "this rule set"
        skip(report, name, f"anything: hello does not declare {lacking}")
        if self.required:
            report.problems.append(Problem(f"{name} was asked for, and hello does not declare {lacking}"))
        return None

    def check(self, scope: Scope, adapter: Connection, report: Report) -> bool:
        """Returns whether the adapter still works."""
        selection, suite = self.selection, Suite(scope, self.selection)
        run = Run(scope, adapter, report.problems, lambda: self.progress(scope.name))
        waivers = None
        if self.known and (self.learning or any(entry.ruleset == scope.name for entry in self.known.entries)):
            waivers = run.waivers = Waivers(self.known, scope, selection, learning=self.learning)
        works = True
        try:
            if waivers:
                hear_witnesses(run, waivers)
            with self.generate(suite) as cases:
                run.play(suite.examples())
                self._test_laws(run, report)  # here, as they give the generators a head start
                run.play(cases)
            report.met |= suite.met
            if waivers and selection.effort != "quick" and not selection.only:
                run.play(detours(run, waivers))
        except AdapterError as error:
            works = False
            run.give_up(error)
            skip(report, scope.name, "the rest of the cases: the adapter had stopped working")
        found = findings(run.evidence, adapter if works else None, run.retry, self.lang)
        report.findings += found
        summarise(report, suite, run, waivers)
        self._advise(report, found, adapter)
        if self.known and waivers and self.learning:
            learn(self.known, run, waivers, found)
        return works

    def _test_laws(self, run: Run, report: Report) -> None:
        selection, folder, before = self.selection, f"{run.scope.name}/law", run.sent.total()
        if selection.effort != "quick" and selection.may_want(folder):
            from fourteen_kit.check.laws.search import search  # Hypothesis is slow to import

            search(run, selection)
        if run.sent.total() > before:
            report.hypothesis = version("hypothesis")
            report.met |= {only for only in selection.only if within(only, folder)}

    def _advise(self, report: Report, found: Sequence[Finding], adapter: Connection) -> None:
        """Gives the commands that run each finding again, and that may explain them."""
        if not adapter.command:
            return
        selection, subject = self.selection, ["--", *adapter.command]
        for finding in found:
            flags = list(self.flags)
            if selection.effort == "deep":
                flags += ["--effort", "deep"]
            if "/law/" in finding.case:  # other ids hold their seed
                flags += ["--seed", str(selection.seed)]
            finding.rerun = shlex.join(["fourteen", "check", *flags, "--case", finding.case, *subject])
        if doubtful := [each for each in report.findings if each.basis == "ruling" or each.is_an_option]:
            names = dict.fromkeys(report.scopes[each.ruleset].tables.built_in for each in doubtful)
            flags = [word for name in names for word in ("--rules", name)]
            report.suggestion = shlex.join(["fourteen", "identify", *flags, *subject])


def greet(adapter: Connection, report: Report) -> Hello | None:
    report.adapter = report.adapter or {"command": list(adapter.command), "name": "", "version": ""}
    try:
        hello = read_hello(adapter.hello())
    except (AdapterError, MalformedError) as error:
        failure = error if isinstance(error, AdapterError) else adapter.broken(f"the reply to hello is wrong: {error}")
        report.problems.append(Problem(str(failure), None, adapter.sent, failure.stderr))
        return None
    report.adapter |= {"name": hello.name, "version": hello.version}
    for name in sorted(hello.rulesets.keys() - set(fourteen.names()))[:10]:
        skip(report, name[:80], f"anything: {unknown('rule set', name, fourteen.names())}")
    return hello

"""A whole check: hello, the cases of each rule set, blame, and the report."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from importlib.metadata import version
from random import Random

import fourteen
from fourteen import SpecError
from fourteen.engine import unknown
from fourteen_kit.adapter.connection import AdapterError, Connection
from fourteen_kit.adapter.hello import Hello, read_hello
from fourteen_kit.check.blame.findings import findings
from fourteen_kit.check.blame.follow_ups import FollowUps
from fourteen_kit.check.further import send_further_cases
from fourteen_kit.check.known.file import KnownFailures
from fourteen_kit.check.known.matching import Matcher
from fourteen_kit.check.known.updating import update
from fourteen_kit.check.known.witnesses import verify_witnesses
from fourteen_kit.check.next_commands import identify_line, rerun_line
from fourteen_kit.check.playing_on import play_on
from fourteen_kit.check.prefetch import Generate, prefetched
from fourteen_kit.check.report import Problem, Report
from fourteen_kit.check.requests import UnplayableError, given_case, request_id
from fourteen_kit.check.run import Run
from fourteen_kit.check.suite import Selection, Shard, Suite, within
from fourteen_kit.check.summary import over_a_tenth, skip, summarise
from fourteen_kit.core.case import Case
from fourteen_kit.core.messages import MalformedError
from fourteen_kit.core.request import Request
from fourteen_kit.core.scope import Scope
from fourteen_kit.core.tables import Tables
from fourteen_words import either, labelled, listed, say

_STOPPED = say("anything: the adapter had stopped working")


@dataclass
class Check:
    selection: Selection
    lang: str = "en"
    required: bool = False  # the user named the rule sets, so each must be checked
    progress: Callable[[str], None] = lambda ruleset: None  # called for each case
    known: KnownFailures | None = None
    updating: bool = False  # the findings are added to `known`
    flags: Sequence[str] = ()  # those that a case needs to run again from the command line, each with its value
    requests: Sequence[Request] = ()  # from `--request`; `selection.only` has their ids
    fail_fast: bool = False
    prefetch: Callable[[list[Suite]], AbstractContextManager[Generate]] = prefetched  # `make faults` reuses cases

    def blank_report(self) -> Report:
        selection = self.selection
        shard = str(selection.shard) if selection.shard.of > 1 else None
        return Report(selection.seed, selection.effort, shard=shard, only=list(selection.only))

    def run(self, subjects: Sequence[tuple[Tables, Connection]]) -> Report:
        """Checks each rule set against its adapter, which is usually one and the same."""
        report = self.blank_report()
        try:
            planned = self._plan(subjects, report)
            stopped: set[Connection] = set()
            with self.prefetch([suite for suite, _ in planned]) as generate:
                for suite, adapter in planned:
                    if adapter in stopped:
                        skip(report, suite.scope.name, _STOPPED)
                    elif self.fail_fast and report.cases["failed"]:
                        skip(
                            report, suite.scope.name, say("anything: --fail-fast stopped at the first case that failed")
                        )
                    elif not self.check(suite, adapter, report, generate):
                        stopped.add(adapter)
        finally:
            for _, adapter in subjects:
                adapter.close()
        has_stopped = self.fail_fast and report.cases["failed"]
        if not report.problems and not has_stopped and (reason := self._shortfall(report)):
            report.problems.append(Problem(reason))
        if subjects and not report.rulesets:  # it got no further than hello
            _, first_adapter = subjects[0]
            for problem in report.problems:
                problem.stderr = first_adapter.last_words()
        unused = {entry.ruleset for entry in self.known.entries} - report.scopes.keys() if self.known else ()
        for name in sorted(unused):
            skip(report, name, say("known failures: its entries, as no rule set of that name was checked"))
        return report

    def _plan(self, subjects: Sequence[tuple[Tables, Connection]], report: Report) -> list[tuple[Suite, Connection]]:
        """Greets each adapter once, and gives a suite for each rule set that it declares."""
        hellos: dict[Connection, Hello | None] = {}
        planned = []
        for tables, adapter in subjects:
            if adapter not in hellos:
                hellos[adapter] = greet(adapter, report)
            if not (hello := hellos[adapter]):
                skip(report, tables.book.name, _STOPPED)
            elif scope := self.scope(tables, hello, report):
                planned.append((self.suite(scope), adapter))
        return planned

    def _shortfall(self, report: Report) -> str | None:
        selection = self.selection
        if not report.rulesets:
            return say(
                "nothing was checked: hello must declare an operation of one of {names}", names=listed(fourteen.names())
            )
        for unsent in map(request_id, self.requests):
            if unsent not in report.met and selection.shard.has(unsent):
                reasons = [each["what"] for each in report.not_checked if each["what"].startswith(unsent)]
                return next(
                    iter(reasons), say("{unsent} cannot be sent: hello does not declare its rule set", unsent=unsent)
                )
        missing = [only for only in selection.only if only not in report.met and not self._is_elsewhere(only, report)]
        if missing:
            return say(
                "no case that this adapter can be sent at effort {effort} has the id {missing}",
                effort=selection.effort,
                missing=either(missing),
            )
        if report.cases["run"] or self._is_elsewhere(None, report):
            return None
        return say("nothing was checked: no case fits these rules and what hello declares")

    def _is_elsewhere(self, only: str | None, report: Report) -> bool:
        """Whether another shard has a case of this id, or else any case."""
        if self.selection.shard.of == 1:
            return False
        if any(request_id(each) == only for each in self.requests) or (only is None and self.selection.only):
            return True
        whole = replace(self, selection=replace(self.selection, shard=Shard(), only=[only] if only else []))
        for scope in report.scopes.values():
            suite = whole.suite(scope)
            if any(map(suite.selection.names, self.laws(scope))) or next(iter(suite), None):
                return True
        return False

    def laws(self, scope: Scope) -> list[str]:
        from fourteen_kit.check.laws.laws import applicable  # Hypothesis is slow to import

        laws = applicable(scope.rules(scope.sizes[0]), scope.features) if self.selection.effort != "quick" else ()
        return [f"{scope.name}/law/{law}" for law in laws]

    def scope(self, tables: Tables, hello: Hello, report: Report) -> Scope | None:
        name = tables.book.name
        try:
            scope = Scope(tables, hello.rulesets[tables.built_in]) if tables.built_in in hello.rulesets else None
        except SpecError as error:
            report.problems.append(Problem(labelled(f"hello: rulesets.{tables.built_in}.fixed", error)))
            return None
        if scope and scope.operations:
            return scope
        lack = say("hello does not declare this rule set")
        if scope:
            lack = say("hello does not declare an operation of it, at a table size that it has")
        skip(report, name, say("anything: {reason}", reason=lack))
        if self.required:
            report.problems.append(Problem(say("{name} was asked for, and {lack}", name=name, lack=lack)))
        return None

    def suite(self, scope: Scope) -> Suite:
        """Known failures of release 0.1.0 know how a mistake shows in that release's cases, and in no others."""
        released = self.known is not None and scope.name in self.known.released
        return Suite(scope, replace(self.selection, released=released))

    def check(self, suite: Suite, adapter: Connection, report: Report, generate: Generate = Suite.generated) -> bool:
        """Returns whether the adapter still works."""
        scope, selection = suite.scope, suite.selection
        run, matcher = self._new_run(suite, adapter, report.problems)
        works, unanswered = True, []
        try:
            self._send_cases(suite, run, matcher, report, generate)
            unanswered = [] if run.has_stopped else list(over_a_tenth(run))
            if unanswered and selection.shard.of > 1:
                unanswered = self._unanswered_in_the_whole(scope, selection, adapter)
            is_chosen = selection.effort == "quick" or selection.only or selection.released
            # A shard's further cases are not the whole run's, so they may not be the only ones to fail.
            if not (is_chosen or run.has_stopped) and (selection.shard.of == 1 or run.failed):
                send_further_cases(run, selection)
                play_on(run, Random(selection.seed))
        except AdapterError as error:
            works = False
            run.give_up(error)
            skip(report, scope.name, say("the rest of the cases: the adapter had stopped working"))
        report.problems += unanswered
        found = findings(run.evidence, FollowUps(scope, adapter if works else None, run.retry), self.lang)
        report.findings += found.values()
        summarise(report, suite, run, matcher)
        if adapter.command:
            for cause, finding in found.items():
                finding.rerun = rerun_line(cause, self.flags, adapter.command, matcher)
            report.suggestion = identify_line(report, adapter.command)
        if self.known and matcher and self.updating:
            update(self.known, run, matcher, found)
        return works

    def _new_run(self, suite: Suite, adapter: Connection, problems: list[Problem]) -> tuple[Run, Matcher | None]:
        scope, matcher = suite.scope, None
        run = Run(scope, adapter, problems, lambda: self.progress(scope.name))
        run.as_released, run.fail_fast = suite.selection.released, self.fail_fast
        if self.known and (self.updating or self.known.entries_of(scope.name)):
            matcher = run.known = Matcher(self.known, scope, suite.selection, updating=self.updating)
        return run, matcher

    def _send_cases(self, suite: Suite, run: Run, matcher: Matcher | None, report: Report, generate: Generate) -> None:
        if matcher:
            verify_witnesses(run, matcher)
        run.play(self._given_cases(suite, report))
        run.play(suite.examples())
        self._test_laws(run, suite.selection, report)  # here, as they give the generators a head start
        run.play(generate(suite))
        report.met |= suite.met

    def _unanswered_in_the_whole(self, scope: Scope, selection: Selection, adapter: Connection) -> list[Problem]:
        """A shard may have more than its share of the cases that go unanswered, and only all of them can tell."""
        suite = Suite(scope, replace(selection, shard=Shard()))
        run, matcher = self._new_run(suite, adapter, [])
        run.fail_fast = False
        self._send_cases(suite, run, matcher, self.blank_report(), Suite.generated)
        return list(over_a_tenth(run))

    def _given_cases(self, suite: Suite, report: Report) -> Iterator[Case]:
        scope = suite.scope
        for case_id, request in {request_id(request): request for request in self.requests}.items():
            if request["ruleset"] != scope.tables.built_in or not suite.selection.wants(case_id):
                continue
            try:
                case = given_case(scope, request)
            except UnplayableError as error:
                skip(report, scope.name, say("{case_id} cannot be sent: {error}", case_id=case_id, error=error))
                continue
            report.met.add(case_id)
            yield case

    def _test_laws(self, run: Run, selection: Selection, report: Report) -> None:
        folder, before = f"{run.scope.name}/law", run.sent.total()
        if selection.released and not any(within(only, folder) for only in selection.only):
            return
        if selection.effort != "quick" and selection.may_want(folder):
            from fourteen_kit.check.laws.search import search  # Hypothesis is slow to import

            search(run, selection)
            gc.collect()  # the laws leave cycles behind, which would pile up from one rule set to the next
        if run.sent.total() > before:
            report.hypothesis = version("hypothesis")
            report.met |= {only for only in selection.only if within(only, folder)}


def greet(adapter: Connection, report: Report) -> Hello | None:
    report.adapter = report.adapter or {"command": list(adapter.command), "name": "", "version": ""}
    try:
        hello = read_hello(adapter.hello())
    except (AdapterError, MalformedError) as error:
        failure = (
            error
            if isinstance(error, AdapterError)
            else adapter.broken(say("the reply to hello is wrong: {error}", error=error))
        )
        report.problems.append(Problem(str(failure), None, adapter.sent, failure.stderr))
        return None
    report.adapter |= {"name": hello.name, "version": hello.version}
    for name in sorted(hello.rulesets.keys() - set(fourteen.names()))[:10]:
        skip(report, name[:80], say("anything: {reason}", reason=unknown(say("rule set"), name, fourteen.names())))
    return hello

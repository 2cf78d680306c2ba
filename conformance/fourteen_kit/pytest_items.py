"""The items of the pytest plugin: one for each example, each aim of the generators, and each law."""

import io
from collections.abc import Iterator
from dataclasses import replace
from importlib.metadata import version
from os import PathLike, fspath
from pathlib import Path
from typing import Any, cast, get_args

import pytest
from rich.console import Console

from fourteen import FourteenError, SpecError
from fourteen.engine import LANGUAGES, spelling, unknown
from fourteen_kit.adapter.connection import Connection, Function
from fourteen_kit.adapter.process import AdapterProcess
from fourteen_kit.check.check import Check, greet
from fourteen_kit.check.known import file as known_file
from fourteen_kit.check.report import Problem, Report
from fourteen_kit.check.run import Run
from fourteen_kit.check.suite import Effort, Selection, Suite, within
from fourteen_kit.check.summary import OVER_A_TENTH, summarise
from fourteen_kit.core import shell
from fourteen_kit.core.scope import Scope
from fourteen_kit.core.tables import choose
from fourteen_kit.core.text import inert, plain
from fourteen_kit.pytest_settings import conformance
from fourteen_kit.released import archive
from fourteen_kit.reports import terminal, wording
from fourteen_words import labelled, noted, say, speaking, statements, translated

_COUNTS = ("sent", "unsupported", "errors")


class Conformance(pytest.Collector):
    """It greets the adapter, since what there is to run depends on what that declares."""

    def __init__(self, *, asked: conformance, **node: Any) -> None:
        super().__init__(**node)
        self.asked = asked
        self.broken: list[Problem] = []  # once the adapter is past restarting, the other items fail at once

    def collect(self) -> list[pytest.Item]:
        asked = self.asked
        self.adapter = _connect(asked)
        try:
            return list(self._items(asked))
        except FourteenError as error:
            raise self.CollectError(f"fourteen: {_in(asked.lang, str(error))}") from None
        finally:
            self.adapter.close()

    def teardown(self) -> None:
        self.adapter.close()

    def _items(self, asked: conformance) -> Iterator[pytest.Item]:
        for what, value, choices in (
            (say("effort"), asked.effort, get_args(Effort)),
            (say("language"), asked.lang, LANGUAGES),
        ):
            if value not in choices:
                raise SpecError(unknown(what, value, choices))
        sources = [fspath(each) for each in ([asked.rules] if isinstance(asked.rules, str | PathLike) else asked.rules)]
        settings = [f"{name}={spelling(value)}" for name, value in asked.options.items()]
        chosen, known = choose(sources, settings), [fspath(asked.known_failures)] if asked.known_failures else []
        job = self.job = Check(Selection(cast(Effort, asked.effort), asked.seed), asked.lang, bool(sources))
        job.known = known_file.read(Path(*known), chosen) if known else None
        given = {"--rules": sources, "--set": settings, "--known-failures": known}
        job.flags = [word for flag, values in given.items() for value in values for word in (flag, value)]
        report = self.greeting = job.blank_report()
        hello = greet(self.adapter, report)
        parts: list[tuple[str, Scope]] = []
        for scope in filter(None, [job.scope(tables, hello, report) for tables in chosen] if hello else ()):
            suite = job.suite(scope)
            parts += [(part, scope) for part in _parts(suite, job)]
            summarise(report, suite, Run(scope, self.adapter, [], lambda: None))
        if any("/law/" in part for part, _ in parts):
            report.hypothesis = version("hypothesis")
        if not parts and not report.problems:
            report.problems.append(Problem(say("nothing was checked: hello declares no operation of any rule set")))
        if report.problems:  # as a failing item, `-k` could leave it out
            raise self.CollectError(_shown(report, asked.lang))
        yield from (Part.from_parent(self, name=part, scope=scope) for part, scope in parts)

    def notes(self) -> list[str]:
        report = self.greeting
        lines = [say("Checked {adapter} with {stamp}", adapter=wording.subject(report), stamp=wording.stamp(report))]
        lines += [labelled(each.ruleset, statements(wording.conditions(each))) for each in report.rulesets]
        lines += [labelled(each["ruleset"], labelled(say("not checked"), each["what"])) for each in report.not_checked]
        lines += [labelled(name, labelled(say("superseded"), ids)) for name, ids in wording.superseded(report)]
        return [inert(_in(self.asked.lang, line)) for line in lines]


def _in(lang: str, text: str) -> str:
    """Each suite of a session has its own language, which may be the very thing that is wrong."""
    return plain(translated(text, lang if lang in LANGUAGES else "en"))


def _connect(asked: conformance) -> Connection:
    if callable(asked.adapter):
        return Function(asked.adapter)
    try:
        words = (
            shell.split(asked.adapter) if isinstance(asked.adapter, str) else [fspath(each) for each in asked.adapter]
        )
    except ValueError:
        message = say("the adapter's command has an unclosed quote; close it, or give the words as a list")
        raise pytest.Collector.CollectError(f"fourteen: {_in(asked.lang, message)}") from None
    return AdapterProcess(words or [""], asked.timeout)


def _parts(suite: Suite, job: Check) -> Iterator[str]:
    scope, selection = suite.scope, suite.selection
    yield from (case.id for case in suite.examples())
    if selection.effort != "quick":
        if selection.released:
            yield from archive.outline(scope).folders(scope.name, selection.seed, selection.effort)
        else:
            yield from dict.fromkeys(batch.id.rpartition("/")[0] for batch in suite.batches(selection.seed))
        yield from job.laws(scope)
    if job.known and job.known.entries_of(scope.name):
        yield f"{scope.name}/known-failures"


class Part(pytest.Item):
    """Its name is what `fourteen check --case` takes."""

    def __init__(self, *, scope: Scope, **node: Any) -> None:
        super().__init__(**node)
        self.scope = scope

    def runtest(self) -> None:
        whole = cast(Conformance, self.parent)
        lang = whole.asked.lang
        job = replace(whole.job, selection=replace(whole.job.selection, only=[self.name], whole_aims=False))
        if job.suite(self.scope).selection.released and within(self.name, f"{self.scope.name}/law"):
            pytest.skip(_in(lang, say("the known failures are those of release 0.1.0, whose laws sent other cases")))
        report = job.blank_report()
        report.adapter, report.problems = whole.greeting.adapter, list(whole.broken)
        if not whole.broken and not job.check(job.suite(self.scope), whole.adapter, report):
            whole.broken = report.problems
        # The share that goes unanswered is judged over the whole session, and a stale entry fails one item only.
        report.problems = [problem for problem in report.problems if OVER_A_TENTH not in problem.message]
        if not self.name.endswith("/known-failures"):
            report.known_failures = [each for each in report.known_failures if each.cases]
        self.fourteen_account = {"notes": whole.notes(), "lang": lang, **_shares(report)}
        report.not_checked = [each for each in report.not_checked if each not in whole.greeting.not_checked]
        if report.verdict != "conforms":
            pytest.fail(_shown(report, lang), pytrace=False)
        if report.cases["accepted"]:
            with speaking(lang):
                reasons = [labelled(each.rule or each.case, wording.reason(each)) for each in report.known_failures]
            pytest.xfail(_in(lang, statements([*reasons, *(each["what"] for each in report.not_checked)])))
        if report.cases["unsupported"] and not report.cases["run"]:
            pytest.skip(_in(lang, say("the adapter answered unsupported")))

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


def _shares(report: Report) -> dict[str, dict[str, int]]:
    counts = {f"{each.ruleset} {op}": own for each in report.rulesets for op, own in each.operations.items()}
    return {side: {what: own[side] for what, own in counts.items() if own[side]} for side in _COUNTS}


def _shown(report: Report, lang: str) -> str:
    """The terminal report, after a line for pytest's summary."""
    text = io.StringIO()
    with speaking(lang):
        terminal.show(report, Console(file=text, width=120, markup=False, highlight=False, emoji=False))
    found = [noted(finding.rule, wording.BASES[finding.basis]) for finding in report.findings]
    gist = next(iter([each.message for each in report.problems] + found), say("a known failure now passes"))
    return inert(f"{_in(lang, gist)}\n\n{text.getvalue()}")

"""A whole identification: hello, a survey of each rule set, and a check under what was found."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

import fourteen
from fourteen.engine import Rulebook, rulebook, spelling
from fourteen_kit.adapter.connection import AdapterError, Connection
from fourteen_kit.adapter.hello import read_hello
from fourteen_kit.check.check import Check
from fourteen_kit.check.report import Problem, Report
from fourteen_kit.check.requests import UnplayableError, given_case
from fourteen_kit.check.suite import Selection
from fourteen_kit.core.digest import spec_digest
from fourteen_kit.core.messages import MalformedError, Message
from fourteen_kit.core.request import Request
from fourteen_kit.core.scope import Declaration, Scope
from fourteen_kit.core.tables import Tables
from fourteen_kit.identify import house_file
from fourteen_kit.identify.conclusion import ConcludedTables, Conclusion
from fourteen_kit.identify.identified import Identified
from fourteen_kit.identify.survey import Survey
from fourteen_kit.identify.without_options import WithoutOptions
from fourteen_words import listed, say

_REVISIONS = 2
_DOUBTS = 40  # requests that the survey could not explain, and hands on to the check


@dataclass
class Identification:
    seed: int
    lang: str = "en"
    required: bool = False  # the user named the rule sets, so each must be identified
    progress: Callable[[str], None] = lambda ruleset: None  # called for each request
    adapter: dict[str, Any] = field(default_factory=dict)
    rulesets: list[Identified] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def run(self, chosen: Sequence[Tables], connection: Connection) -> "Identification":
        adapter = WithoutOptions(connection, self.problems)
        self.adapter = {"command": list(connection.command), "name": "", "version": ""}
        try:
            for tables in chosen:
                self._identify(tables, adapter)
        except AdapterError as error:
            adapter.note(error)
        finally:
            adapter.close()
        if not self.rulesets and not self.problems:
            names = listed(fourteen.names())
            self.problems.append(
                Problem(say("nothing was identified: hello must declare an operation of one of {names}", names=names))
            )
        return self

    @property
    def status(self) -> int:
        return 2 if self.problems else 0 if all(each.explained for each in self.rulesets) else 1

    def as_json(self) -> Message:
        return {
            "kit": version("fourteen"),
            "spec": spec_digest(),
            "seed": self.seed,
            "adapter": self.adapter,
            "rulesets": {each.name: each.as_json() for each in self.rulesets},
            "problems": [asdict(problem) for problem in self.problems],
        }

    def _identify(self, tables: Tables, adapter: WithoutOptions) -> None:
        name, declared = tables.book.name, self._greet(adapter).get(tables.built_in)
        scope = Scope(tables, declared._replace(fixed={}, options={})) if declared else None
        if not declared or not scope or not scope.operations:
            if self.required:
                self.problems.append(
                    Problem(say("{name} was asked for, and hello does not declare an operation of it", name=name))
                )
            return

        def ask(request: Request) -> Message:
            self.progress(name)
            return adapter.question(request)

        adapter.wins.clear()
        survey = Survey(scope, self.seed, ask, declared.fixed)
        conclusion = survey.run()
        report, book = self._confirm(survey, conclusion, adapter)
        for _ in range(_REVISIONS):  # the check may have met a situation that the survey did not
            if report.verdict != "differs":
                break
            adapter.hello()
            surprises = [(cast(Request, finding.request), finding.actual) for finding in report.findings]
            checked, conclusion = conclusion, survey.reconsider(surprises, adapter.wins)
            if conclusion.answer == checked.answer:
                break
            report, book = self._confirm(survey, conclusion, adapter)
        self.problems += [each for each in report.problems if each.message not in (p.message for p in self.problems)]
        self.rulesets.append(Identified(tables, conclusion, declared, report, book))

    def _greet(self, adapter: WithoutOptions) -> dict[str, Declaration]:
        adapter.close()  # hello opens a conversation
        try:
            hello = read_hello(adapter.full_hello())
        except MalformedError as error:
            raise adapter.broken(say("the reply to hello is wrong: {error}", error=error)) from None
        self.adapter |= {"name": hello.name, "version": hello.version}
        return hello.rulesets

    def _confirm(self, survey: Survey, conclusion: Conclusion, adapter: WithoutOptions) -> tuple[Report, Rulebook]:
        """A check under the answer, which also has the requests of the survey that the answer does not explain."""
        adapter.close()
        tables = survey.scope.tables
        book, settled = tables.book, tables.book.house_options(0)
        flags = ["--rules", book.path if book.extended else book.name]
        for name, value in conclusion.options.items():
            if book.by_players or value != settled.get(name, book.options[name].default):
                flags += ["--set", f"{name}={spelling(value)}"]
        with TemporaryDirectory() as folder:
            if conclusion.rules:  # they are read as the user's file will be
                path = Path(folder, f"{Path(book.name).name}.yaml")
                path.write_text(house_file.body(tables, conclusion, path), encoding="utf-8")
                book = rulebook(path)
            concluded = ConcludedTables(book, tables.settings, conclusion.options, conclusion.by_players)
            requests = list(islice(_sendable(Scope(concluded, survey.scope.declared), survey.unexplained()), _DOUBTS))
            selection = Selection("default", self.seed)
            check = Check(selection, self.lang, required=True, progress=self.progress, flags=flags, requests=requests)
            report = check.run([(concluded, adapter)])
        for finding in report.findings:
            finding.request["options"] = {}  # as it was sent
            if conclusion.by_players or conclusion.rules:  # flags cannot say that; a file can
                finding.rerun = ""
        return report, book


def _sendable(scope: Scope, requests: Iterable[Request]) -> Iterator[Request]:
    """Some were asked under an earlier guess, and cannot arise under these rules."""
    for request in requests:
        with suppress(UnplayableError):
            yield given_case(scope, {**request, "options": {}}).request

"""Runs a default check on each patched engine. The cases of a rule set are generated once, and each check is forked."""

import gc
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby, pairwise
from multiprocessing import get_context
from typing import NamedTuple, NoReturn

from faults.changed_engine import changed_adapter
from faults.fault import patched, tables_of
from faults.mixes import Server
from fourteen_kit.adapter.connection import AdapterError, Function
from fourteen_kit.adapter.hello import read_hello
from fourteen_kit.check.check import Check
from fourteen_kit.check.report import Finding
from fourteen_kit.check.requests import read_request, request_id
from fourteen_kit.check.suite import Selection, Suite
from fourteen_kit.core import shell
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import difference
from fourteen_kit.core.coverage import exercised
from fourteen_kit.core.messages import Message
from fourteen_kit.core.scope import Scope

_SECONDS = 10  # of CPU for one reply, after which the engine is taken to be in a loop


@dataclass(frozen=True, kw_only=True)
class Plan:
    seed: int
    blame: bool = True  # a whole check; otherwise the cases are only compared, and there are no laws
    examples: bool = True
    count: bool = False  # without blame, go on after the first case that fails
    jobs: int | None = None


class Outcome(NamedTuple):
    caught: bool
    case: str = ""  # that shows it
    failed: int = 0
    findings: Sequence[str] = ()  # their rules, the leading one first
    reruns_alike: bool = False  # the leading finding's `rerun` line gives the same rule and reading


class _Cases(NamedTuple):
    scope: Scope
    examples: list[Case]
    generated: list[Case]


_cases: list[_Cases] = []  # of the servers in hand; inherited by the workers


class _LoopError(BaseException):
    """Not an Exception, which the adapter would turn into a reply."""


class _Patched(Function):
    """Like a process, it forgets everything when it is closed, and is given up if it does not answer."""

    command = ("server",)

    def __init__(self, server: Server) -> None:
        super().__init__(self._reply)
        self._server = server
        self._start = partial(changed_adapter, patched(server.faults), tables_of(server.room or server.ruleset))
        self._adapter: Callable[[Message], Message] | None = self._start()
        signal.signal(signal.SIGVTALRM, self._interrupt)

    def close(self) -> None:
        self._adapter = None

    def _reply(self, request: Message) -> Message:
        self._adapter = self._adapter or self._start()
        reply = self._adapter(request)
        if request["op"] == "hello" and self._server.room:
            reply["rulesets"][self._server.ruleset] |= {"fixed": self._server.fixed, "options": {}}
        return reply

    def _read(self) -> Message:
        signal.setitimer(signal.ITIMER_VIRTUAL, _SECONDS)
        try:
            return super()._read()
        except _LoopError:
            raise AdapterError(f"no reply in {_SECONDS} s") from None
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)

    def _interrupt(self, *_: object) -> NoReturn:
        raise _LoopError


def measure(servers: Sequence[Server], plan: Plan) -> Iterator[tuple[Server, Outcome]]:
    def rules_of(server: Server) -> tuple[str, str]:
        return server.ruleset, server.room or ""

    for _, alike in groupby(sorted(servers, key=rules_of), rules_of):
        chosen = list(alike)
        _cases[:] = [_generate(chosen[0], plan)]  # which also lets the workers inherit the engines compiled
        gc.freeze()  # or each worker's collector would copy every page of the cases
        with get_context("fork").Pool(plan.jobs, maxtasksperchild=1) as pool:
            yield from zip(chosen, pool.imap(partial(_check if plan.blame else _compare, plan), chosen), strict=True)


def _generate(server: Server, plan: Plan) -> _Cases:
    tables = tables_of(server.ruleset)
    scope = Scope(tables, read_hello(_Patched(server).hello()).rulesets[tables.built_in])
    suite = Suite(scope, Selection("default", plan.seed))
    examples = list(suite.examples())
    generated = [
        replace(case, answer=case.answer._replace(games=()), pairs=list(exercised(case)) if plan.blame else None)
        for case in suite.generated()
    ]
    return _Cases(scope, examples if plan.examples else [], generated)


def _check(plan: Plan, server: Server) -> Outcome:
    ((scope, _, generated),) = _cases
    check = Check(Selection("default", plan.seed), prefetch=lambda suites: nullcontext(lambda suite: iter(generated)))
    report = check.run([(scope.tables, _Patched(server))])
    # A check that the mistake leaves incomplete has not passed it.
    shown = [each.case for each in report.findings] + [each.case or "hello" for each in report.problems]
    rules = [finding.rule for finding in report.findings]
    alike = (
        len(server.faults) == 1 and not server.room and any(_reruns_alike(each, server) for each in report.findings[:1])
    )
    return Outcome(bool(shown), shown[0] if shown else "", report.cases["failed"], rules, alike)


def _reruns_alike(finding: Finding, server: Server) -> bool:
    flags = list(pairwise(shell.split(finding.rerun)))
    requests = [read_request(value) for flag, value in flags if flag == "--request"]
    only = [*(value for flag, value in flags if flag == "--case"), *map(request_id, requests)]
    report = Check(Selection("quick", 0, only), requests=requests).run([(tables_of(server.ruleset), _Patched(server))])
    return any((each.rule, each.behaves_as) == (finding.rule, finding.behaves_as) for each in report.findings[:1])


def _compare(plan: Plan, server: Server) -> Outcome:
    """A room is compared with itself as it would be without its mistake."""
    ((scope, examples, generated),) = _cases
    adapter, failed = _Patched(server), []
    unpatched = _Patched(Server((), server.room)) if server.room else None
    for case in (*examples, *generated):
        try:
            reply = adapter.ask(case.request)
        except AdapterError:
            failed.append(case.id)
            break
        if unpatched:
            differs = reply != unpatched.ask(case.request)
        else:
            differs = "error" in reply or bool(difference(case.op, case.answer.reply, reply, scope.features))
        if differs:
            failed.append(case.id)
            if not plan.count:
                break
    return Outcome(bool(failed), failed[0] if failed else "", len(failed))

"""Runs a default check on each patched engine. The cases of a rule set are generated once, and each check is forked."""

import gc
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial
from multiprocessing import get_context
from typing import NamedTuple, NoReturn

from faults.changed_engine import changed_adapter
from faults.fault import Fault, tables_of
from fourteen_kit.adapter.connection import AdapterError, Function
from fourteen_kit.check.check import Check
from fourteen_kit.check.suite import Selection, Suite
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import difference
from fourteen_kit.core.coverage import exercised
from fourteen_kit.core.messages import Message
from fourteen_kit.core.scope import Scope, everything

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


class _Cases(NamedTuple):
    scope: Scope
    examples: list[Case]
    generated: list[Case]


_cases: dict[str, _Cases] = {}  # by rule set; inherited by the workers


class _LoopError(BaseException):
    """Not an Exception, which the adapter would turn into a reply."""


class _Patched(Function):
    """Like a process, it forgets everything when it is closed, and is given up if it does not answer."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(self._reply)
        self._start = partial(changed_adapter, fault.sources(), tables_of(fault.ruleset))
        self._adapter: Callable[[Message], Message] | None = self._start()
        signal.signal(signal.SIGVTALRM, self._interrupt)

    def close(self) -> None:
        self._adapter = None

    def _reply(self, request: Message) -> Message:
        self._adapter = self._adapter or self._start()
        return self._adapter(request)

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


def measure(faults: Sequence[Fault], plan: Plan) -> Iterator[tuple[Fault, Outcome]]:
    for ruleset in dict.fromkeys(fault.ruleset for fault in faults):
        chosen = [fault for fault in faults if fault.ruleset == ruleset]
        changed_adapter({}, tables_of(ruleset))  # so that the workers inherit the engines compiled
        _cases[ruleset] = _generate(ruleset, plan)
        gc.freeze()  # or each worker's collector would copy every page of the cases
        with get_context("fork").Pool(plan.jobs, maxtasksperchild=1) as pool:
            yield from zip(chosen, pool.imap(partial(_check if plan.blame else _compare, plan), chosen), strict=True)
        del _cases[ruleset]


def _generate(ruleset: str, plan: Plan) -> _Cases:
    tables = tables_of(ruleset)
    scope = Scope(tables, everything(tables))
    suite = Suite(scope, Selection("default", plan.seed))
    examples = list(suite.examples())
    generated = [
        replace(case, answer=case.answer._replace(games=()), pairs=list(exercised(case)) if plan.blame else None)
        for case in suite.generated()
    ]
    return _Cases(scope, examples if plan.examples else [], generated)


def _check(plan: Plan, fault: Fault) -> Outcome:
    scope, _, generated = _cases[fault.ruleset]
    check = Check(Selection("default", plan.seed), prefetch=lambda suites: nullcontext(lambda suite: iter(generated)))
    report = check.run([(scope.tables, _Patched(fault))])
    # A check that the mistake leaves incomplete has not passed it.
    shown = [each.case for each in report.findings] + [each.case or "hello" for each in report.problems]
    rules = [finding.rule for finding in report.findings]
    return Outcome(bool(shown), shown[0] if shown else "", report.cases["failed"], rules)


def _compare(plan: Plan, fault: Fault) -> Outcome:
    scope, examples, generated = _cases[fault.ruleset]
    adapter, failed = _Patched(fault), []
    for case in (*examples, *generated):
        try:
            reply = adapter.ask(case.request)
        except AdapterError:
            failed.append(case.id)
            break
        if "error" in reply or difference(case.op, case.answer.reply, reply, scope.features):
            failed.append(case.id)
            if not plan.count:
                break
    return Outcome(bool(failed), failed[0] if failed else "", len(failed))

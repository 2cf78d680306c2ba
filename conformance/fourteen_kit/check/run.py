"""Sends cases to an adapter and keeps count. The adapter works on one case while the next is generated."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Protocol

from fourteen_kit.adapter.connection import AdapterError, Connection, CrashError
from fourteen_kit.check.blame.evidence import Evidence, FailureGroup
from fourteen_kit.check.report import Problem
from fourteen_kit.core import replies
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import Difference, difference
from fourteen_kit.core.failure import Failure
from fourteen_kit.core.messages import MalformedError, Message, too_deep
from fourteen_kit.core.scope import Scope

MAX_RESTARTS = 3


class FailureFilter(Protocol):
    """Whatever accepts some failures as known."""

    def first_unaccepted(self, failure: Failure, *, counted: bool = True) -> Failure | None:
        """The first difference of the reply that is not accepted."""

    def grouped_in(self, group: FailureGroup, /) -> None:
        """Hears the group in which that difference was put."""


class Run:
    """The cases of one rule set, against one adapter."""

    def __init__(self, scope: Scope, adapter: Connection, problems: list[Problem], tick: Callable[[], None]) -> None:
        self.scope = scope
        self.adapter = adapter
        self.problems = problems  # shared by the whole check
        self.tick = tick
        self.evidence = Evidence(scope)
        self.sent: Counter[str] = Counter()
        self.unsupported: Counter[str] = Counter()
        self.excuses: dict[str, str] = {}
        self.failed = 0
        self.last_failure: FailureGroup | None = None
        self.known: FailureFilter | None = None
        self._latest: Case | None = None

    def play(self, cases: Iterable[Case]) -> None:
        """Raises AdapterError when the adapter is past restarting."""
        waiting: Case | None = None
        for case in cases:
            if self.scope.withholds(case.answer.reply):
                continue
            reply = self._receive(waiting) if waiting else None
            self._latest = case
            self.adapter.send(case.request)
            if waiting and reply is not None:
                self._record(waiting, reply)
            waiting = case
        if waiting and (reply := self._receive(waiting)) is not None:
            self._record(waiting, reply)

    def ask(self, case: Case) -> Message | None:
        """Runs one case now. Returns the reply, unless it was no answer."""
        self.last_failure, self._latest = None, case
        if self.scope.withholds(case.answer.reply):
            return None
        self.adapter.send(case.request)
        reply = self._receive(case)
        return reply if reply is not None and self._record(case, reply) else None

    def retry(self, case: Case) -> Failure | None:
        """Runs a case off the record, and returns its failure if it has one."""
        if self.scope.withholds(case.answer.reply):
            return None
        try:
            reply = self.adapter.ask(case.request)
            failure = self._judge(case, reply) if reply.get("unsupported") is None else None
            return self.known.first_unaccepted(failure, counted=False) if failure and self.known else failure
        except (CrashError, MalformedError):
            self.adapter.hello()
            return None

    def give_up(self, error: AdapterError) -> None:
        assert self._latest
        self._report(str(error), self._latest, error.stderr)

    def _receive(self, case: Case) -> Message | None:
        self._latest = case
        try:
            return self.adapter.receive()
        except CrashError as error:
            self.sent[case.op] += 1
            self.failed += 1
            self.adapter.crashes += 1
            if self.adapter.crashes > MAX_RESTARTS:
                # One diagnosis: it names the first request that crashed, and now says how that ended.
                first = self._report(str(error), case, error.stderr)
                first.message += f": gave up after {MAX_RESTARTS} restarts"
                raise
            self._report(str(error), case, error.stderr)
        try:
            self.adapter.hello()
        except AdapterError as error:
            raise AdapterError(f"after a restart, {error}", error.stderr) from None
        return None

    def _record(self, case: Case, reply: Message) -> bool:
        """Returns whether the reply is an answer that no known failure excuses."""
        self.tick()
        self.sent[case.op] += 1
        if reply.get("unsupported") is not None and reply.get("error") is None and not too_deep(reply):
            self.unsupported[case.op] += 1
            self.excuses.setdefault(case.op, str(reply["unsupported"])[:200])
            return False
        try:
            failure = self._judge(case, reply)
            if failure and self.known:
                failure = self.known.first_unaccepted(failure)
                if not failure:
                    return False
        except MalformedError as error:
            self.failed += 1
            self._report(f"a reply breaks the protocol: {error}", case, self.adapter.last_words())
            return False
        if failure:
            self.failed += 1
            self.last_failure = self.evidence.add_failure(failure)
            if self.known:
                self.known.grouped_in(self.last_failure)
        else:
            self.evidence.add_pass(case)
        return not failure or failure.difference.field != "error"

    def _judge(self, case: Case, reply: Message) -> Failure | None:
        if reply.get("error") is not None:
            found: Difference | None = Difference("error", None, reply["error"])
        else:
            found = difference(case.op, case.answer.reply, reply, self.scope.features)
        if found and too_deep(reply):
            raise MalformedError("it is nested too deeply")
        if not found:
            return None
        # A generated game's states do not hold its true stock, which the report and the shrinker need.
        return Failure(replace(case, answer=replies.answer(case.rules, case.request), pairs=None), reply, found)

    def _report(self, diagnosis: str, case: Case, stderr: Iterable[str] = ()) -> Problem:
        """Notes a fault of the adapter itself, once for each sort."""
        sort = diagnosis.partition(":")[0]
        for problem in self.problems:
            if problem.message.partition(":")[0] == sort:
                return problem
        self.problems.append(Problem(diagnosis, case.id, {"id": 1, **case.request}, list(stderr)))
        return self.problems[-1]

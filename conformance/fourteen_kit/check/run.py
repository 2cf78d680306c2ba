"""Sends cases to an adapter and keeps count. The adapter works on one case while the next is generated."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice
from typing import Protocol
from zlib import crc32

from fourteen_kit.adapter.connection import AdapterError, Connection, CrashError
from fourteen_kit.check.blame.evidence import Evidence, Group
from fourteen_kit.check.reach import Reach
from fourteen_kit.check.report import Problem
from fourteen_kit.check.symptoms import Comparison, Symptom, compare
from fourteen_kit.core import replies
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import Difference, difference
from fourteen_kit.core.dealer_seat import as_sent, has_dealer, turn_reply_back
from fourteen_kit.core.failure import Failure
from fourteen_kit.core.messages import MalformedError, Message, too_deep
from fourteen_kit.core.request import Request
from fourteen_kit.core.scope import Scope
from fourteen_words import labelled, say

MAX_RESTARTS = 3
_AT_A_TIME = 50  # cases, after which those that differ are looked into: that may take further requests


class FailureFilter(Protocol):
    """Whatever accepts some failures as known."""

    def unaccepted(self, found: Comparison, *, counted: bool = True) -> list[Symptom]:
        """The symptoms of the reply that are not accepted."""

    def grouped_in(self, symptom: Symptom, group: Group, /) -> None:
        """Hears the group in which one of those was put."""


class Run:
    """The cases of one rule set, against one adapter."""

    def __init__(self, scope: Scope, adapter: Connection, problems: list[Problem], tick: Callable[[], None]) -> None:
        self.scope = scope
        self.adapter = adapter
        self.problems = problems  # shared by the whole check
        self.tick = tick
        self.known: FailureFilter | None = None
        self.as_released = False  # it sends only what release 0.1.0 would
        self.fail_fast = False
        self.evidence = Evidence(scope)
        self.reach = Reach(scope)
        self.sent: Counter[str] = Counter()
        self.unsupported: Counter[str] = Counter()
        self.errors: Counter[str] = Counter()
        self.excuses: dict[str, str] = {}
        self.failed = 0
        self.stuck = 0  # games
        self.stuck_at: Request | None = None
        self.last_groups: list[Group] = []
        self._differing: list[Failure] = []
        self._latest: Case | None = None

    @property
    def has_stopped(self) -> bool:
        return self.fail_fast and self.failed > 0

    def play(self, cases: Iterable[Case]) -> None:
        """Raises AdapterError when the adapter is past restarting."""
        sendable = (self.dealt(case) for case in cases if not self.scope.withholds(case.answer.reply))
        while not self.has_stopped and self._send(islice(sendable, 1 if self.fail_fast else _AT_A_TIME)):
            self._look_into_differences()

    def ask(self, case: Case) -> Message | None:
        """Runs one case now. Returns the reply, unless it was no answer or a known failure."""
        self.last_groups, self._latest = [], case
        if self.scope.withholds(case.answer.reply):
            return None
        self.adapter.send(as_sent(case.request))
        reply = self._receive(case)
        if reply is None or not self._record(case, reply):
            return None
        differs = bool(self._differing)
        self._look_into_differences()
        return reply if not differs or (self.last_groups and reply.get("error") is None) else None

    def retry(self, case: Case) -> Comparison | None:
        """Runs a case off the record, and leaves out what is accepted. None if that gives no answer to compare."""
        reply = None if self.scope.withholds(case.answer.reply) else self.reply_to(case.request)
        try:
            if reply is None or reply.get("unsupported") is not None:
                return None
            failure = self._judge(case, reply)
        except MalformedError:
            return None
        if not failure:
            return Comparison(case, case.answer.reply)
        found = self._compare(failure)
        return replace(found, symptoms=self.known.unaccepted(found, counted=False)) if self.known else found

    def dealt(self, case: Case) -> Case:
        """The case with a seat to deal, if the adapter lets any. What the user has written stays as it is."""
        if not self.scope.any_dealer or self.as_released or not has_dealer(case.request):
            return case
        if case.id.startswith("request/") or "dealer_seat" in case.request:
            return case
        seat = crc32(case.id.encode(errors="replace")) % case.rules.players
        return replace(case, request={**case.request, "dealer_seat": seat})

    def note_stuck(self, request: Request) -> None:
        self.stuck += 1
        self.stuck_at = min(self.stuck_at or request, request, key=lambda each: len(each["moves"]))

    def give_up(self, error: AdapterError) -> None:
        assert self._latest
        self._report(str(error), self._latest, error.stderr)
        self.as_released = True  # so that nothing more is asked
        self._look_into_differences()

    def _send(self, cases: Iterable[Case]) -> bool:
        """Returns whether there was any."""
        waiting: Case | None = None
        for case in cases:
            reply = self._receive(waiting) if waiting else None
            self._latest = case
            self.adapter.send(as_sent(case.request))
            if waiting and reply is not None:
                self._record(waiting, reply)
            waiting = case
        if waiting and (reply := self._receive(waiting)) is not None:
            self._record(waiting, reply)
        return waiting is not None

    def reply_to(self, request: Request) -> Message | None:
        try:
            return turn_reply_back(self.adapter.ask(as_sent(request)), request)
        except CrashError:
            self.adapter.hello()
            return None

    def _receive(self, case: Case) -> Message | None:
        self._latest = case
        try:
            return turn_reply_back(self.adapter.receive(), case.request)
        except CrashError as error:
            self.sent[case.op] += 1
            self.failed += 1
            self.adapter.crashes += 1
            if self.adapter.crashes > MAX_RESTARTS:
                # One diagnosis: it names the first request that crashed, and now says how that ended.
                first = self._report(str(error), case, error.stderr)
                first.message = labelled(first.message, say("gave up after {count} restarts", count=MAX_RESTARTS))
                raise
            self._report(str(error), case, error.stderr)
        try:
            self.adapter.hello()
        except AdapterError as error:
            raise AdapterError(say("after a restart, {diagnosis}", diagnosis=error), error.stderr) from None
        return None

    def _record(self, case: Case, reply: Message) -> bool:
        """Returns whether the reply can be compared."""
        self.tick()
        self.sent[case.op] += 1
        if reply.get("error") is not None:
            self.errors[case.op] += 1
        elif reply.get("unsupported") is not None and not too_deep(reply):
            self.unsupported[case.op] += 1
            self.excuses.setdefault(case.op, str(reply["unsupported"])[:200])
            self.reach.add_unsupported(case)
            return False
        try:
            failure = self._judge(case, reply)
        except MalformedError as error:
            self._breaks_the_protocol(case, error)
            return False
        if failure:
            self._differing.append(failure)
        else:
            self.reach.add_pass(case)
            self.evidence.replies.add(case.request, reply)
        return True

    def _look_into_differences(self) -> None:
        while self._differing:
            failure = self._differing[0]
            self._latest = failure.case
            found = self._compare(failure)
            del self._differing[0]
            if found.stuck_at:
                self.note_stuck(found.stuck_at)
            symptoms = self.known.unaccepted(found) if self.known else found.symptoms
            self.reach.add_difference(found, is_excused=len(symptoms) < len(found.symptoms))
            if symptoms:
                self.failed += 1
            elif found.malformed:
                self._breaks_the_protocol(failure.case, found.malformed)
            self.last_groups = self.evidence.add(found, symptoms)
            for symptom, group in zip(symptoms, self.last_groups, strict=True) if self.known else ():
                assert self.known
                self.known.grouped_in(symptom, group)

    def _compare(self, failure: Failure) -> Comparison:
        return compare(failure, self.scope.features, None if self.as_released else self.reply_to)

    def _judge(self, case: Case, reply: Message) -> Failure | None:
        if reply.get("error") is not None:
            found: Difference | None = Difference("error", None, reply["error"])
        else:
            found = difference(case.op, case.answer.reply, reply, self.scope.features)
        if found and too_deep(reply):
            raise MalformedError(say("it is nested too deeply"))
        if not found:
            return None
        if case.pairs is not None or case.op == "play":
            # A generated game's states do not hold its true stock, which the report and the shrinker need.
            case = replace(case, answer=replies.answer(case.rules, case.request), pairs=None)
        return Failure(case, reply, found)

    def _breaks_the_protocol(self, case: Case, error: MalformedError) -> None:
        self.failed += 1
        self._report(say("a reply breaks the protocol: {fault}", fault=error), case, self.adapter.last_words())

    def _report(self, diagnosis: str, case: Case, stderr: Iterable[str] = ()) -> Problem:
        """Notes a fault of the adapter itself, once for each sort."""
        sort = diagnosis.partition(":")[0]
        for problem in self.problems:
            if problem.message.partition(":")[0] == sort:
                return problem
        self.problems.append(Problem(diagnosis, case.id, {"id": 1, **as_sent(case.request)}, list(stderr)))
        return self.problems[-1]

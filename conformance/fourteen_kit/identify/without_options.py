"""The adapter under study. It is never told an option, so that it plays by its own rules."""

from collections.abc import Mapping
from typing import Any, cast

from fourteen_kit.adapter.connection import AdapterError, Connection, CrashError
from fourteen_kit.check.report import Problem
from fourteen_kit.check.run import MAX_RESTARTS
from fourteen_kit.core.messages import Message
from fourteen_kit.core.request import Request
from fourteen_kit.identify.distance import worth


class WithoutOptions(Connection):
    def __init__(self, adapter: Connection, problems: list[Problem]) -> None:
        super().__init__()
        self.adapter = adapter
        self.command = adapter.command
        self.problems = problems
        self.wins: list[tuple[Request, Message]] = []  # each request that ended in a win, and what that was worth

    def full_hello(self) -> Message:
        return super().hello()

    def hello(self) -> Message:
        """Without the options that it offers or claims: only its replies count."""
        reply = self.full_hello()
        for declared in reply["rulesets"].values() if isinstance(reply.get("rulesets"), dict) else ():
            if isinstance(declared, dict):
                declared.update(fixed=None, options=None)
        return reply

    def send(self, request: Mapping[str, Any]) -> None:
        self.adapter.send({**request, "options": {}} if "options" in request else request)
        self.sent = self.adapter.sent

    def receive(self) -> Message:
        reply = self.adapter.receive()
        if won := worth(reply):
            self.wins.append((cast(Request, self.sent), won))
        return reply

    def close(self) -> None:
        self.adapter.close()

    def last_words(self) -> list[str]:
        return self.adapter.last_words()

    def question(self, request: Request) -> Message:
        """A crash is noted and outlived, as in a check. Raises AdapterError when the adapter is past restarting."""
        try:
            return self.ask(request)
        except CrashError as error:
            self.crashes += 1
            if self.crashes > MAX_RESTARTS:
                raise
            self.note(error)
        self.hello()
        return {"unsupported": "it crashed"}

    def note(self, error: AdapterError) -> None:
        if all(problem.message != str(error) for problem in self.problems):
            self.problems.append(Problem(str(error), None, self.adapter.sent, error.stderr))

    def broken(self, diagnosis: str) -> AdapterError:
        return self.adapter.broken(diagnosis)

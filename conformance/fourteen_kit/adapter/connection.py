"""The kit's end of the protocol, whatever carries it: it numbers the requests and matches the replies."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from fourteen_kit.core.messages import VERSION, MalformedError, Message, decode, encode, too_deep
from fourteen_words import labelled, say


class AdapterError(Exception):
    """The adapter cannot be talked to any longer."""

    def __init__(self, diagnosis: str, stderr: Sequence[str] = ()) -> None:
        super().__init__(diagnosis)
        self.stderr = list(stderr)


class CrashError(AdapterError):
    """The adapter has exited. A new one may do better."""


class Connection:
    """One request is under way at a time, so a crash always names its request."""

    command: Sequence[str] = ()

    def __init__(self) -> None:
        self.sent: Message = {"id": -1}
        self.crashes = 0

    def hello(self) -> Message:
        return self.ask({"op": "hello", "protocol": VERSION})

    def ask(self, request: Mapping[str, Any]) -> Message:
        self.send(request)
        return self.receive()

    def send(self, request: Mapping[str, Any]) -> None:
        self.sent = {"id": self.sent["id"] + 1, **request}
        self._write(self.sent)

    def receive(self) -> Message:
        """The reply to the last request, without its id."""
        reply = self._read()
        if type(reply.get("id")) is not int or reply["id"] != self.sent["id"]:
            if "id" not in reply:
                raise self.broken(
                    say("a reply has no id. Every reply must repeat its request's, and logs go to standard error")
                )
            found = say("something else") if too_deep(reply["id"]) else json.dumps(reply["id"])[:60]
            raise self.broken(say("the reply to request {id} has the id {found}", id=self.sent["id"], found=found))
        del reply["id"]
        return reply

    def close(self) -> None:
        """Frees the adapter. A later request starts it again."""

    def last_words(self) -> list[str]:
        """The last lines of its standard error."""
        return []

    def _write(self, request: Message) -> None:
        raise NotImplementedError

    def _read(self) -> Message:
        raise NotImplementedError

    def broken(self, diagnosis: str) -> AdapterError:
        return AdapterError(diagnosis)


class Function(Connection):
    """An adapter that is a Python function from request to reply. Both pass through JSON, as they would on a pipe."""

    def __init__(self, function: Callable[[Message], Message]) -> None:
        super().__init__()
        self._function = function

    def _write(self, request: Message) -> None:
        pass

    def _read(self) -> Message:
        try:
            reply = self._function(decode(encode(self.sent)))
        except Exception as error:
            return {"id": self.sent["id"], "error": labelled(type(error).__name__, error)}
        try:
            return {"id": self.sent["id"], **decode(encode(reply))}  # a call cannot get another call's reply
        except (MalformedError, TypeError, ValueError, RecursionError) as error:
            raise AdapterError(say("the function did not return a JSON object: {error}", error=error)) from None

"""An adapter as a child process, with a diagnosis for each way in which it can break."""

import signal
import subprocess
from collections.abc import Sequence
from contextlib import suppress

from fourteen_kit.adapter.child import Child
from fourteen_kit.adapter.connection import AdapterError, Connection, CrashError
from fourteen_kit.core.messages import MAX_LINE, MalformedError, Message, decode, encode
from fourteen_words import labelled, say, system_error

DEFAULT_TIMEOUT = 10.0
_GRACE = 0.3  # seconds in which a held-back reply comes out, once the input has ended
_SIGNALS = say("Aborted"), say("Killed"), say("Segmentation fault"), say("Terminated")  # as the system names them


class AdapterProcess(Connection):
    def __init__(self, command: Sequence[str], timeout: float = DEFAULT_TIMEOUT) -> None:
        super().__init__()
        self.command = list(command)
        self._timeout = timeout
        self._child: Child | None = None
        self._last_words: list[str] = []

    def start(self) -> Child:
        """Unless it is running. A request does this too."""
        try:
            self._child = self._child or Child(self.command)
        except OSError as error:
            diagnosis = say("cannot start {program}: {cause}", program=self.command[0], cause=system_error(error))
            if " " in self.command[0]:
                diagnosis += say(". Give the command's words one by one, not in quotes")
            raise AdapterError(diagnosis) from None
        return self._child

    def close(self) -> None:
        if child := self._child:
            self._child = None
            child.stop()
            self._last_words = child.last_words()

    def last_words(self) -> list[str]:
        return self._child.last_words() if self._child else self._last_words

    def _write(self, request: Message) -> None:
        self.start().write(encode(request), self._timeout)

    def _read(self) -> Message:
        assert self._child
        child = self._child
        line = child.read_line(self._timeout)
        if child.timed_out:
            raise self.broken(
                say("no reply within {seconds:g} s: {cause}", seconds=self._timeout, cause=_silence(child))
            )
        if len(line) > MAX_LINE:
            raise self.broken(say("a line of its output is longer than {max_line:,} bytes", max_line=MAX_LINE))
        try:
            return decode(line)
        except MalformedError as error:
            if not line.endswith(b"\n"):
                with suppress(subprocess.TimeoutExpired):
                    child.process.wait(1)
                raise self.broken(_ending(child.process.returncode), CrashError) from None
            shown = line[:200].decode(errors="backslashreplace").strip()
            if len(line) > 200:
                shown += "…"
            raise self.broken(labelled(error, f"'{shown}'") + _advice(str(error), shown)) from None

    def broken(self, diagnosis: str, kind: type[AdapterError] = AdapterError) -> AdapterError:
        self.close()
        return kind(diagnosis, self._last_words)


def _silence(child: Child) -> str:
    if child.unfinished.strip():
        return say("it wrote a line and did not end it. End each reply with a newline, and flush it")
    if child.has_unread_input():
        return say("it has not read the request from standard input. If it is only slow to start, raise --timeout")
    child.end_input()
    if child.read_line(_GRACE) or child.unfinished:
        return say("the reply came only once its input had ended. Answer line by line, and flush each reply")
    return say("it hangs, or does not flush its replies. If it is only slow, raise --timeout")


def _advice(fault: str, line: str) -> str:
    if "UTF-8" in fault:
        return say(". Write standard output in UTF-8")
    if "nested" in fault:
        return ""
    if line.startswith("{"):
        return say(". Write each reply as JSON on one line, and send logs to standard error")
    return say(". Standard output is for replies; send logs to standard error")


def _ending(status: int | None) -> str:
    if status is None:
        return say("the adapter closed its standard output instead of replying")
    if status < 0:
        name = next((known for known in _SIGNALS if known == signal.strsignal(-status)), signal.strsignal(-status))
        return say("the adapter was killed by signal {number} ({name}) instead of replying", number=-status, name=name)
    return say("the adapter exited with status {status} instead of replying", status=status)

"""An adapter as a child process: started, talked to line by line, and never left behind."""

import os
import signal
import subprocess
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import IO, cast

from fourteen_kit.protocol.connection import AdapterError, Connection, CrashError
from fourteen_kit.protocol.messages import MAX_LINE, MalformedError, Message, decode, encode

DEFAULT_TIMEOUT = 10.0
_STDERR_BYTES = 2000
_STDERR_LINES = 10


class AdapterProcess(Connection):
    def __init__(self, command: Sequence[str], timeout: float = DEFAULT_TIMEOUT) -> None:
        super().__init__()
        self.command = list(command)
        self._timeout = timeout
        self._child: _Child | None = None

    def close(self) -> None:
        if child := self._child:
            self._child = None
            child.stop()

    def _write(self, request: Message) -> None:
        if not self._child:
            try:
                self._child = _Child(self.command)
            except OSError as error:
                raise AdapterError(f"cannot start {self.command[0]}: {error.strerror}") from None
        child = self._child
        # If it has gone, reading says how.
        with child.deadline(self._timeout), suppress(OSError):
            child.stdin.write(encode(request))
            child.stdin.flush()

    def _read(self) -> Message:
        assert self._child
        child = self._child
        with child.deadline(self._timeout):
            while (line := child.stdout.readline(MAX_LINE)).isspace():
                pass
        if child.timed_out:
            raise self._broken(
                f"no reply within {self._timeout:g} s. An adapter must read each line, and flush each reply with "
                "a newline; if it is only slow, raise --timeout"
            )
        if not line:
            with suppress(subprocess.TimeoutExpired):
                child.process.wait(1)
            status = child.process.returncode
            raise self._broken(f"the adapter {_ending(status)} instead of replying", CrashError)
        if len(line) == MAX_LINE and not line.endswith(b"\n"):
            raise self._broken(f"a line of its output is longer than {MAX_LINE:,} bytes")
        try:
            return decode(line)
        except MalformedError as error:
            shown = line[:200].decode(errors="replace").strip()
            raise self._broken(
                f"{error}: {shown!r}. Standard output is for replies; send logs to standard error"
            ) from None

    def _broken(self, diagnosis: str, kind: type[AdapterError] = AdapterError) -> AdapterError:
        child = self._child
        self.close()
        return kind(diagnosis, child.last_words() if child else [])


def _ending(status: int | None) -> str:
    if status is None:
        return "closed its standard output"
    return f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"


class _Child:
    """A watchdog thread kills it at a deadline, which ends any read or write that is stuck."""

    def __init__(self, command: Sequence[str]) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True)
        self.stdin, self.stdout = cast(IO[bytes], self.process.stdin), cast(IO[bytes], self.process.stdout)
        self.timed_out = False
        self._until: float | None = None
        self._stderr = b""
        self._stopped = threading.Event()
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()
        threading.Thread(target=self._watch, daemon=True).start()

    @contextmanager
    def deadline(self, seconds: float) -> Iterator[None]:
        self._until = time.monotonic() + seconds
        try:
            yield
        finally:
            self._until = None

    def last_words(self) -> list[str]:
        return self._stderr.decode(errors="replace").splitlines()[-_STDERR_LINES:]

    def stop(self) -> None:
        """Ends its input, gives it a moment to exit, and kills whatever is left of it."""
        try:
            with self.deadline(1), suppress(OSError, subprocess.TimeoutExpired):
                self.stdin.close()
                self.process.wait(0.5)
        finally:
            self._kill()
            self._stopped.set()
        self.process.wait()
        self._listener.join(1)
        self.stdout.close()

    def _kill(self) -> None:
        with suppress(OSError):
            if hasattr(os, "killpg"):
                os.killpg(self.process.pid, signal.SIGKILL)
            else:
                self.process.kill()

    def _listen(self) -> None:
        with cast(IO[bytes], self.process.stderr) as stderr:
            while chunk := os.read(stderr.fileno(), 1 << 16):
                self._stderr = (self._stderr + chunk)[-_STDERR_BYTES:]

    def _watch(self) -> None:
        while not self._stopped.wait(0.05):
            if (until := self._until) and time.monotonic() > until:
                self.timed_out = True
                self._kill()

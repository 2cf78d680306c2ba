"""A child process that is read within a deadline, and never left behind."""

import os
import select
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import IO, cast

from fourteen_kit.core.messages import MAX_LINE

_POSIX = os.name == "posix"
_STDERR_BYTES = 2000
_STDERR_LINES = 10
_TICK = 0.05  # seconds
# Its input ends when the kit does, even by SIGKILL, which leaves the kit no time to tidy up.
_GUARD = 'read -r _; kill -s KILL -- "-$0"'


class Child:
    """It leads a process group, so that whatever it starts is stopped with it.

    A watchdog thread kills it at a deadline, which ends a stuck write, or a stuck read where pipes cannot be polled.
    """

    def __init__(self, command: Sequence[str]) -> None:
        pipe, null = subprocess.PIPE, subprocess.DEVNULL
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True)
        self._stdin, self._stdout = cast(IO[bytes], self.process.stdin), cast(IO[bytes], self.process.stdout)
        self._guard = None
        with suppress(OSError):  # there is no such shell on Windows
            guard = ["/bin/sh", "-c", _GUARD, str(self.process.pid)]
            self._guard = subprocess.Popen(guard, stdin=pipe, stdout=null, stderr=null, start_new_session=True)
        self.timed_out = False
        self.unfinished = bytearray()  # output that is not yet a line
        self._until: float | None = None
        self._stderr = b""
        self._stopped = threading.Event()
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()
        threading.Thread(target=self._watch, daemon=True).start()

    def write(self, line: bytes, seconds: float) -> None:
        with self._deadline(seconds), suppress(OSError, ValueError):  # if it has gone, reading says how
            self._stdin.write(line)
            self._stdin.flush()

    def read_line(self, seconds: float) -> bytes:
        """The next line that is not blank, cut off past MAX_LINE. Empty at the end of its output, or of the time."""
        until, buffer, searched = time.monotonic() + seconds, self.unfinished, 0
        while True:
            end = buffer.find(b"\n", searched) + 1
            if not end and len(buffer) <= MAX_LINE:
                searched = len(buffer)
                if chunk := self._read_some(until):
                    buffer += chunk
                    continue
                if self.timed_out:
                    return b""
            line, searched = bytes(buffer[: end or None]), 0
            del buffer[: len(line)]
            if not end or not line.isspace():
                return line

    def _read_some(self, until: float) -> bytes:
        while (left := until - time.monotonic()) > 0:
            if not _POSIX:
                with self._deadline(left):
                    return os.read(self._stdout.fileno(), 1 << 16)
            if select.select([self._stdout], [], [], min(left, _TICK))[0]:
                return os.read(self._stdout.fileno(), 1 << 16)
            if self.process.poll():  # it has crashed, and something that it started keeps the pipe open
                return b""
        self.timed_out = True
        return b""

    def has_unread_input(self) -> bool:
        """False where the system cannot tell."""
        if sys.platform != "linux":
            return False
        import fcntl
        import termios

        return any(fcntl.ioctl(self._stdin, termios.FIONREAD, bytes(4)))

    def end_input(self) -> None:
        with self._deadline(1), suppress(OSError):
            self._stdin.close()

    def last_words(self) -> list[str]:
        return self._stderr.decode(errors="replace").splitlines()[-_STDERR_LINES:]

    def stop(self) -> None:
        """Ends its input, gives it a moment to exit, and kills whatever is left of it."""
        try:
            self.end_input()
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(0.5)
        finally:
            self._kill()
            self._stopped.set()
            if self._guard:
                self._guard.kill()
                self._guard.communicate()
        self.process.wait()
        self._listener.join(1)
        self._stdout.close()

    @contextmanager
    def _deadline(self, seconds: float) -> Iterator[None]:
        self._until = time.monotonic() + seconds
        try:
            yield
        finally:
            self._until = None

    def _kill(self) -> None:
        with suppress(OSError):
            if _POSIX:
                os.killpg(self.process.pid, signal.SIGKILL)
            else:
                self.process.kill()

    def _listen(self) -> None:
        with cast(IO[bytes], self.process.stderr) as stderr:
            while chunk := os.read(stderr.fileno(), 1 << 16):
                self._stderr = (self._stderr + chunk)[-_STDERR_BYTES:]

    def _watch(self) -> None:
        while not self._stopped.wait(_TICK):
            if (until := self._until) and time.monotonic() > until:
                self.timed_out = True
                self._kill()

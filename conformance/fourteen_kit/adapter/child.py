"""A child process that is read within a deadline, and never left behind."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import IO, cast

from fourteen_kit.adapter.tree import Tree
from fourteen_kit.core.messages import MAX_LINE

_STDERR_BYTES = 2000
_STDERR_LINES = 10
_TICK = 0.05  # seconds
_CHUNK = 1 << 16  # bytes
_CHUNKS_AHEAD = 256


class Child:
    """Threads read its pipes, which not every system can poll. A watchdog ends a stuck write by killing it."""

    def __init__(self, command: Sequence[str]) -> None:
        self._tree = Tree(command)
        self.process = self._tree.root
        self._stdin = cast(IO[bytes], self.process.stdin)
        self.timed_out = False
        self.unfinished = bytearray()  # output that is not yet a line
        self._chunks = SimpleQueue[bytes]()  # an empty one ends them
        self._until: float | None = None
        self._stuck = False  # a write outlasted its time
        self._stderr = b""
        self._stopped = threading.Event()
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()
        threading.Thread(target=self._read_ahead, daemon=True).start()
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
            with suppress(Empty):
                if not (chunk := self._chunks.get(timeout=min(left, _TICK))):
                    self._chunks.put(chunk)  # for the next read
                return chunk
            if self.process.poll():  # it has crashed, and something that it started keeps the pipe open
                return b""
        self.timed_out = True
        return b""

    def has_unread_input(self) -> bool:
        """False where the system cannot tell."""
        if self._stuck:
            return True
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
            self._tree.close()
            self._stopped.set()
        self._listener.join(1)

    @contextmanager
    def _deadline(self, seconds: float) -> Iterator[None]:
        self._until = time.monotonic() + seconds
        try:
            yield
        finally:
            self._until = None

    def _read_ahead(self) -> None:
        with cast(IO[bytes], self.process.stdout) as stdout:
            while not self._stopped.is_set() and (chunk := os.read(stdout.fileno(), _CHUNK)):
                self._chunks.put(chunk)
                while self._chunks.qsize() > _CHUNKS_AHEAD and not self._stopped.wait(_TICK):
                    pass  # a flood waits in the pipe, not in memory
        self._chunks.put(b"")

    def _listen(self) -> None:
        with cast(IO[bytes], self.process.stderr) as stderr:
            while chunk := os.read(stderr.fileno(), _CHUNK):
                self._stderr = (self._stderr + chunk)[-_STDERR_BYTES:]

    def _watch(self) -> None:
        while not self._stopped.wait(_TICK):
            if (until := self._until) and time.monotonic() > until:
                self.timed_out = self._stuck = True
                self._tree.kill()

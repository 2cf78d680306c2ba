"""A process and all that it starts, which end together, and no later than the kit."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from uuid import uuid4

import psutil

_SLACK = 10  # seconds by which the guard may be younger than what it guards
# Its input ends when the kit does, even by SIGKILL, which leaves the kit no time to tidy up.
_GUARD = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.SIG_IGN)
sys.stdin.buffer.read()
from {__name__} import kill_all
kill_all(int(sys.argv[1]), sys.argv[2])
"""


class Tree:
    """Its processes inherit a mark in their environment, by which they are known once their launcher has gone."""

    def __init__(self, command: Sequence[str]) -> None:
        pipe, null = subprocess.PIPE, subprocess.DEVNULL
        self._mark = f"FOURTEEN_ADAPTER_{uuid4().hex.upper()}"
        words, marked = [_program(command[0]), *command[1:]], {**os.environ, self._mark: "1"}
        self.root = subprocess.Popen(words, stdin=pipe, stdout=pipe, stderr=pipe, env=marked, start_new_session=True)
        guard = [sys.executable, "-P", "-c", _GUARD, str(self.root.pid), self._mark]
        try:
            self._guard = subprocess.Popen(guard, stdin=pipe, stdout=null, stderr=null, start_new_session=True)
        except OSError:
            self.kill()
            raise

    def kill(self) -> None:
        kill_all(self.root.pid, self._mark, root_has_ended=self.root.returncode is not None)

    def close(self) -> None:
        self.kill()
        self._guard.kill()
        self._guard.communicate()
        self.root.wait()


def _program(name: str) -> str:
    """Windows looks only for an `.exe` by itself, and `npx` or `.\\gradlew` is a batch file."""
    folder, file = os.path.split(name)
    return shutil.which(name) or shutil.which(file, path=folder) or name


def kill_all(root: int, mark: str, *, root_has_ended: bool = False) -> None:
    """Looks again after each round, as a process may start another just before it dies."""
    killed: set[psutil.Process] = set()
    while found := [each for each in _members(None if root_has_ended else root, mark) if each not in killed]:
        for process in found:
            with suppress(psutil.Error):
                process.kill()
        killed.update(found)
    if sys.platform != "win32":  # an orphan that has dropped the mark is still in the process group
        with suppress(OSError):
            os.killpg(root, signal.SIGKILL)


def _members(root: int | None, mark: str) -> list[psutil.Process]:
    """A launcher comes before what it started, so that it has no death to complain of."""
    since = psutil.Process().create_time() - _SLACK  # what is older is not even looked at
    found: list[psutil.Process] = []
    for pid in psutil.pids():
        with suppress(psutil.Error, OSError):
            process = psutil.Process(pid)
            if process not in found and process.create_time() >= since and (pid == root or mark in process.environ()):
                found.append(process)
                found += process.children(recursive=True)
    return found

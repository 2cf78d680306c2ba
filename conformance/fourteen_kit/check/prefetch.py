"""Generates a rule set's cases in a second process, so that one core makes them while another has them answered."""

import gc
import os
import pickle
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import cache
from itertools import islice
from queue import Queue
from tempfile import TemporaryFile
from threading import Thread
from typing import IO

from fourteen_kit.check.suite import Suite
from fourteen_kit.core.case import Case
from fourteen_kit.core.coverage import Pair, exercised
from fourteen_kit.core.replies import Answer

_CHUNK = 100  # cases
_CHUNKS_AHEAD = 50


@contextmanager
def prefetched(suite: Suite) -> Iterator[Iterator[Case]]:
    """The cases that the suite generates, but each may have only its reply and what it exercises."""
    selection = suite.selection
    if selection.only or selection.effort == "quick" or (os.cpu_count() or 1) < 2:
        yield suite.generated()
        return
    with ExitStack() as stack:
        chunks = None
        with suppress(OSError), TemporaryFile() as job:
            pickle.dump(Suite(suite.scope, replace(selection, examples=())), job)
            job.seek(0)
            pipe, command = subprocess.PIPE, [sys.executable, "-P", "-m", __name__]
            worker = stack.enter_context(subprocess.Popen(command, stdin=job, stdout=pipe, stderr=subprocess.DEVNULL))
            stack.callback(worker.kill)
            chunks = worker.stdout
        yield _received(suite, chunks)


def _received(suite: Suite, chunks: IO[bytes] | None) -> Iterator[Case]:
    """If the other process fails, this one goes on from where it stopped, and so meets any error at first hand."""
    count, table = 0, cache(lambda players, switched: suite.scope.rules(players, dict(switched)))
    with suppress(EOFError, pickle.UnpicklingError):
        while chunks:
            if not (chunk := pickle.load(chunks)):
                return
            for case_id, switched, request, reply, pairs in chunk:
                count += 1
                yield Case(case_id, table(request["players"], switched), request, Answer(reply), (), pairs)
    yield from islice(suite.generated(), count, None)


def _work(suite: Suite) -> None:
    """Writes chunks, and then an empty one."""
    ready = Queue[bytes](_CHUNKS_AHEAD)
    Thread(target=_write, args=[ready], daemon=True).start()
    switched = cache(lambda rules: tuple(suite.scope.switched(rules).items()))
    known: dict[Pair, Pair] = {}  # a pickle holds an object only once
    cases = (
        (case.id, switched(case.rules), case.request, case.answer.reply, [*map(known.setdefault, pairs, pairs)])
        for case in suite.generated()
        for pairs in [exercised(case)]
    )
    while chunk := list(islice(cases, _CHUNK)):
        ready.put(pickle.dumps(chunk))
    ready.put(pickle.dumps([]))
    ready.join()


def _write(ready: Queue[bytes]) -> None:
    try:
        while True:
            sys.stdout.buffer.write(ready.get())
            sys.stdout.buffer.flush()
            ready.task_done()
    finally:
        os._exit(1)  # the kit has gone


if __name__ == "__main__":
    gc.set_threshold(50_000)
    _work(pickle.load(sys.stdin.buffer))

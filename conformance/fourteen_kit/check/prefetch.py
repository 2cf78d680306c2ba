"""Makes most batches of a check in a second process, while the adapter answers earlier ones."""

import gc
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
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
from fourteen_kit.generate.aims import Batch

_OWN_SHARE = 3  # this process makes one batch in so many, as a third process would cost too much memory
_CHUNK = 100  # cases
_CHUNKS_AHEAD = 20

Generate = Callable[[Suite], Iterator[Case]]


@contextmanager
def prefetched(suites: Sequence[Suite]) -> Iterator[Generate]:
    """Gives the generated cases of each suite, but a case may have only its reply and what it exercises."""
    suites = [suite for suite in suites if suite.is_whole] if (os.cpu_count() or 1) > 1 else []
    plan = [batch.id for suite in suites for batch in suite.own_batches()]
    given = [batch_id for number, batch_id in enumerate(plan, 1) if number % _OWN_SHARE]
    with ExitStack() as stack:
        worker = _Worker(suites, given, stack) if given else None

        def generate(suite: Suite) -> Iterator[Case]:
            if not worker or suite not in suites:
                return suite.generated()
            return suite.generated(lambda batch: worker.cases(suite, batch) if batch.id in given else batch.cases())

        yield generate


class _Worker:
    def __init__(self, suites: Sequence[Suite], batch_ids: list[str], stack: ExitStack) -> None:
        self.output: IO[bytes] | None = None
        with suppress(OSError), TemporaryFile() as job:
            pickle.dump(([Suite(each.scope, replace(each.selection, examples=())) for each in suites], batch_ids), job)
            job.seek(0)
            pipe, command = subprocess.PIPE, [sys.executable, "-P", "-m", __name__]
            process = stack.enter_context(subprocess.Popen(command, stdin=job, stdout=pipe, stderr=subprocess.DEVNULL))
            stack.callback(process.kill)
            self.output = process.stdout

    def cases(self, suite: Suite, batch: Batch) -> Iterator[Case]:
        """If the process fails, this one goes on from where it stopped, and so meets any error at first hand."""
        count, table = 0, cache(lambda players, switched: suite.scope.rules(players, dict(switched)))
        with suppress(EOFError, pickle.UnpicklingError):
            while self.output:
                batch_id, chunk = pickle.load(self.output)
                if batch_id != batch.id:
                    continue  # the rest of a rule set whose check was given up
                if not chunk:
                    return
                for case_id, switched, request, reply, pairs in chunk:
                    count += 1
                    yield Case(case_id, table(request["players"], switched), request, Answer(reply), (), pairs)
        self.output = None
        yield from islice(batch.cases(), count, None)


def _work(suites: Sequence[Suite], batch_ids: list[str]) -> None:
    """Writes each batch in chunks, the last of them empty."""
    ready = Queue[bytes](_CHUNKS_AHEAD)
    Thread(target=_write, args=[ready], daemon=True).start()
    for suite in suites:
        for batch in suite.own_batches():
            if batch.id in batch_ids:
                cases = _packed(suite, batch)
                while chunk := list(islice(cases, _CHUNK)):
                    ready.put(pickle.dumps((batch.id, chunk)))
                ready.put(pickle.dumps((batch.id, [])))
    ready.join()


def _packed(suite: Suite, batch: Batch) -> Iterator[tuple[object, ...]]:
    switched = cache(lambda rules: tuple(suite.scope.switched(rules).items()))
    known: dict[Pair, Pair] = {}  # a pickle holds an object only once
    for case in batch.cases():
        pairs = [known.setdefault(pair, pair) for pair in exercised(case, suite.scope.features)]
        yield case.id, switched(case.rules), case.request, case.answer.reply, pairs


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
    _work(*pickle.load(sys.stdin.buffer))

"""Applies each of mutmut's operators to each node of the engines, and plays the frozen cases with the result.

Each mutant runs in a forked process, which imports the engines afresh. It is sent only the cases that reach its line.
One that is listed as equivalent is sent a sample of those, unless it is asked for by name.
"""

import gc
import os
import re
import resource
import signal
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain
from multiprocessing import get_context
from pathlib import Path
from random import Random
from types import FrameType
from typing import Any, NamedTuple

import libcst as cst
import typer
from libcst.metadata import MetadataWrapper, ParentNodeProvider, PositionProvider
from mutmut.mutation.mutators import mutation_operators

from faults.changed_engine import ENGINE_FILES, ROOT, changed_adapter
from fourteen.engine import Rulebook, book_of
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import difference
from fourteen_kit.core.messages import SCORE_PARTS, Message
from fourteen_kit.core.tables import Tables
from mutation import frozen
from mutation.explanations import decides_nothing, only_explains
from mutation.survivors import account_for, listed

KILL_TARGET = 0.98
# These only explain a refusal, reject what is not well formed, or tell the kit which hands not to ask about.
_LEFT_OUT = ("refusals.py", "wellformed.py", "pattern_mistakes.py", "reachable.py", "__init__.py")
_NOT_IN_THE_PROTOCOL = {("game.py", "waits")}
_RUN_ONCE_A_TABLE = ("settings.py", "deck.py")
FILES = [path for path in ENGINE_FILES if path.name not in _LEFT_OUT]
_OPERATORS = [
    (kind, operator) for kind, name, operator in mutation_operators if name not in ("string.lower", "string.upper")
]
_SECONDS = 2  # of CPU for one case, after which a mutant is taken to be in a loop
_SAMPLE = 100  # generated cases, after the examples, for a mutant that is listed as equivalent


class Mutant(NamedTuple):
    name: str
    path: Path
    module: cst.Module
    node: cst.CSTNode
    replacement: cst.CSTNode
    lines: range
    lasting: bool  # it runs once, for a module or a table, and so may show in any later case


# Inherited by the workers.
_mutants: list[Mutant] = []
_sampled: set[str] = set()
_cases: list[Case] = []
_reaching: dict[tuple[str, int], list[int]] = defaultdict(list)


def prove(only: list[str]) -> bool:
    everything = [each for path in FILES for each in _mutate(path)]
    _mutants[:] = [
        mutant for mutant in everything if mutant and (not only or any(part in mutant.name for part in only))
    ]
    if not only:
        _sampled.update(listed("code"))
    cases = (case for scope in frozen.scopes() for case in frozen.cases(scope))
    _cases[:] = map(frozen.without_games, chain(cases, frozen.cases_of_tables()))
    # The examples come first, since they kill the most for the least. Shuffled, any few cases are of many sorts.
    Random(0).shuffle(_cases)
    _cases.sort(key=lambda case: (not case.cites, _table_of(case) is not None))
    _trace({str(mutant.path) for mutant in _mutants if not mutant.lasting})
    changed_adapter({})  # compiles each file once for all the workers
    gc.freeze()
    with get_context("fork").Pool() as pool:
        fates = pool.imap(_dies, range(len(_mutants)))
        with typer.progressbar(fates, len(_mutants), file=sys.stderr) as progress:
            dead = list(progress)
    survivors = [mutant.name for mutant, died in zip(_mutants, dead, strict=True) if not died]
    unexplained, in_order = account_for("code", survivors, whole_run=not only)
    killed = sum(dead)
    print(f"{len(everything)} code mutants: {everything.count(None)} that decide nothing, set aside")
    print(f"{killed} killed, {len(survivors)} survived")
    print(f"{killed} of the {killed + len(unexplained)} that can change a reply were killed")
    return in_order and not unexplained and killed >= KILL_TARGET * (killed + len(unexplained))


def _mutate(path: Path) -> Iterator[Mutant | None]:
    """None stands for a mutant that is set aside."""
    wrapper = MetadataWrapper(cst.parse_module(path.read_text(encoding="utf-8")))
    parents, places = wrapper.resolve(ParentNodeProvider), wrapper.resolve(PositionProvider)
    seen: Counter[str] = Counter()
    for node in sorted(
        parents, key=lambda node: (places[node].start.line, places[node].start.column) if node in places else (0, 0)
    ):
        lineage = [node]
        while lineage[-1] in parents:
            lineage.append(parents[lineage[-1]])
        if any(isinstance(each, cst.Annotation | cst.Decorator) for each in lineage):
            continue
        function = next((each.name.value for each in lineage if isinstance(each, cst.FunctionDef)), "")
        if (path.name, function) in _NOT_IN_THE_PROTOCOL:
            continue
        for replacement in (new for kind, operator in _OPERATORS if isinstance(node, kind) for new in operator(node)):
            if only_explains(lineage, replacement) or decides_nothing(lineage):
                yield None
                continue
            change = _change(*(" ".join(wrapper.module.code_for_node(each).split()) for each in (node, replacement)))
            name = f"{path.relative_to(ROOT).as_posix()} {function}: {change}"
            seen[name] += 1
            statement = next((each for each in lineage if isinstance(each, cst.BaseStatement)), node)
            lines = range(places[statement].start.line, places[node].end.line + 1)
            lasting = not function or path.name in _RUN_ONCE_A_TABLE or any(map(_is_evaluated_once, lineage))
            if seen[name] > 1:
                name += f" #{seen[name]}"
            yield Mutant(name, path, wrapper.module, node, replacement, lines, lasting)


def _is_evaluated_once(node: cst.CSTNode) -> bool:
    """The default of a parameter, or a cached property."""
    if isinstance(node, cst.FunctionDef):
        return any(each.decorator.deep_equals(cst.Name("cached_property")) for each in node.decorators)
    return isinstance(node, cst.Parameters)


def _change(old: str, new: str) -> str:
    """The part that differs, with a little of what stands round it."""
    start, tail = max(0, _in_common(old, new) - 24), max(0, _in_common(old[::-1], new[::-1]) - 12)
    return " => ".join(text[start : len(text) - tail][:70] for text in (old, new))


def _in_common(old: str, new: str) -> int:
    return next((index for index, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new)))


def _table_of(case: Case) -> Rulebook | None:
    book = book_of(case.rules)
    return book if book.extended else None


def _answerer(sources: dict[Path, str]) -> Callable[[Case], Message]:
    """A named table needs an adapter of its own, which is started only if one of its cases is reached."""

    @cache
    def adapter(table: Rulebook | None) -> Callable[[Message], Message]:
        return changed_adapter(sources, Tables(table)) if table else changed_adapter(sources)

    return lambda case: adapter(_table_of(case))({"id": 0, **case.request})


def _trace(files: set[str]) -> None:
    """Notes which cases reach each line of these files. Each `lru_cache` is off, since a hit would hide its lines."""
    reached: set[tuple[str, int]] = set()

    def on_line(frame: FrameType, event: str, _: object) -> Any:
        reached.add((frame.f_code.co_filename, frame.f_lineno))
        return on_line

    answer = _answerer({path: re.sub(r"maxsize=\w+", "maxsize=0", path.read_text("utf-8")) for path in FILES})
    for index, case in enumerate(_cases):
        sys.settrace(lambda frame, *_: on_line if frame.f_code.co_filename in files else None)
        answer(case)
        sys.settrace(None)
        for place in reached:
            _reaching[place].append(index)
        reached.clear()


def _dies(index: int) -> bool:
    if child := os.fork():
        return os.waitpid(child, 0)[1] != 0
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, _SECONDS)
        resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))
        os._exit(0 if _survives(_mutants[index]) else 1)
    finally:
        os._exit(1)


def _survives(mutant: Mutant) -> bool:
    source = mutant.module.deep_replace(mutant.node, mutant.replacement).code  # type: ignore[attr-defined]
    answer = _answerer({mutant.path: source})
    generated = 0
    for case in _cases_for(mutant):
        if not case.cites:
            generated += 1
        if generated > _SAMPLE and mutant.name in _sampled:
            break
        signal.setitimer(signal.ITIMER_VIRTUAL, _SECONDS)
        reply = answer(case)
        if "error" in reply or difference(case.op, case.answer.reply, reply, SCORE_PARTS):
            return False
    return True


def _cases_for(mutant: Mutant) -> Iterator[Case]:
    if not mutant.lasting:
        reaching = {index for line in mutant.lines for index in _reaching.get((str(mutant.path), line), ())}
        return (_cases[index] for index in sorted(reaching))
    other_engine = {"_dice": False, "_cards": True}.get(mutant.path.parent.name)
    return (case for case in _cases if ("scores" in case.request) is not other_engine)

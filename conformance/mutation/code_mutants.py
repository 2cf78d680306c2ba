"""Applies each of mutmut's operators to each node of the engines, and plays the frozen cases with the result.

Each mutant runs in a forked process, which imports the engines afresh. It is sent only the cases that reach its line.
"""

import os
import resource
import signal
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from multiprocessing import get_context
from pathlib import Path
from types import FrameType
from typing import Any, NamedTuple

import libcst as cst
import typer
from libcst.metadata import MetadataWrapper, ParentNodeProvider, PositionProvider
from mutmut.mutation.mutators import mutation_operators

from faults.changed_engine import ENGINE_FILES, ROOT, changed_adapter
from fourteen_kit.core.compare import difference
from fourteen_kit.core.messages import SCORE_PARTS, Message
from fourteen_kit.core.request import Request
from mutation import frozen
from mutation.explanations import only_explains
from mutation.survivors import account_for

KILL_TARGET = 0.98
# Refusals are only explained there, and the kit sends nothing that is not well formed.
_LEFT_OUT = ("refusals.py", "wellformed.py", "__init__.py")
FILES = [path for path in ENGINE_FILES if path.name not in _LEFT_OUT]
_OPERATORS = [
    (kind, operator) for kind, name, operator in mutation_operators if name not in ("string.lower", "string.upper")
]
_SECONDS = 60  # of CPU, after which a mutant is taken to be in a loop


class Mutant(NamedTuple):
    name: str
    path: Path
    module: cst.Module
    node: cst.CSTNode
    replacement: cst.CSTNode
    lines: range
    lasting: bool  # it runs once, for a module, a table or a cache, and so may show in any later case


# Inherited by the workers.
_mutants: list[Mutant] = []
_cases: list[tuple[Request, Message]] = []
_reaching: dict[tuple[str, int], list[int]] = defaultdict(list)


def prove(only: list[str]) -> bool:
    everything = [each for path in FILES for each in _mutate(path)]
    _mutants[:] = [
        mutant for mutant in everything if mutant and (not only or any(part in mutant.name for part in only))
    ]
    suites = [[frozen.without_games(case) for case in frozen.cases(scope)] for scope in frozen.scopes()]
    # The examples of all four games come first, since they kill the most for the least.
    order = sorted(
        (not case.cites, index, number) for number, cases in enumerate(suites) for index, case in enumerate(cases)
    )
    _cases[:] = [(suites[number][index].request, suites[number][index].answer.reply) for _, index, number in order]
    _trace()
    with get_context("fork").Pool() as pool:
        fates = pool.imap(_dies, range(len(_mutants)))
        with typer.progressbar(fates, len(_mutants), file=sys.stderr) as progress:
            dead = list(progress)
    survivors = [mutant.name for mutant, died in zip(_mutants, dead, strict=True) if not died]
    unexplained, in_order = account_for("code", survivors, whole_run=not only)
    killed = sum(dead)
    print(f"{len(everything)} code mutants: {everything.count(None)} of explanations, set aside")
    print(f"{killed} killed, {len(survivors)} survived")
    print(f"{killed} of the {killed + len(unexplained)} that can change a reply were killed")
    return in_order and not unexplained and killed >= KILL_TARGET * (killed + len(unexplained))


def _mutate(path: Path) -> Iterator[Mutant | None]:
    """None stands for a mutant that changes only an explanation."""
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
        for replacement in (new for kind, operator in _OPERATORS if isinstance(node, kind) for new in operator(node)):
            if only_explains(lineage, replacement):
                yield None
                continue
            function = next((each.name.value for each in lineage if isinstance(each, cst.FunctionDef)), "")
            change = _change(*(" ".join(wrapper.module.code_for_node(each).split()) for each in (node, replacement)))
            name = f"{path.relative_to(ROOT).as_posix()} {function}: {change}"
            seen[name] += 1
            statement = next((each for each in lineage if isinstance(each, cst.BaseStatement)), node)
            lines = range(places[statement].start.line, places[node].end.line + 1)
            lasting = not function or path.name in ("settings.py", "deck.py")
            lasting = lasting or any(isinstance(each, cst.Parameters) or _is_cached(each) for each in lineage)
            yield Mutant(
                name + f" #{seen[name]}" * (seen[name] > 1), path, wrapper.module, node, replacement, lines, lasting
            )


def _is_cached(node: cst.CSTNode) -> bool:
    decorators = node.decorators if isinstance(node, cst.FunctionDef) else ()
    return any("cache" in cst.Module([]).code_for_node(each) for each in decorators)


def _change(old: str, new: str) -> str:
    """The part that differs, with a little of what stands round it."""
    start, tail = max(0, _in_common(old, new) - 24), max(0, _in_common(old[::-1], new[::-1]) - 12)
    return " => ".join(text[start : len(text) - tail][:70] for text in (old, new))


def _in_common(old: str, new: str) -> int:
    return next((index for index, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new)))


def _trace() -> None:
    """Notes which cases reach each line."""
    files, reached = set(map(str, FILES)), set[tuple[str, int]]()

    def on_line(frame: FrameType, event: str, _: object) -> Any:
        reached.add((frame.f_code.co_filename, frame.f_lineno))
        return on_line

    answer = changed_adapter({})
    for index, (request, _) in enumerate(_cases):
        sys.settrace(lambda frame, *_: on_line if frame.f_code.co_filename in files else None)
        answer({"id": 0, **request})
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
    answer = changed_adapter({mutant.path: source})
    chosen = sorted({index for line in mutant.lines for index in _reaching.get((str(mutant.path), line), ())})
    other_engine = {"_dice": False, "_cards": True}.get(mutant.path.parent.name)
    for index in range(len(_cases)) if mutant.lasting else chosen:
        request, expected = _cases[index]
        if ("scores" in request) is other_engine:
            continue
        reply = answer({"id": 0, **request})
        if "error" in reply or difference(request["op"], expected, reply, SCORE_PARTS):
            return False
    return True

"""Sorts the given files into spec folders, house rules and examples, and checks each."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from fourteen import FourteenError
from fourteen.engine import (
    ONLY_A_BASE,
    Block,
    Catalog,
    MistakeError,
    Report,
    Rulebook,
    saved_text,
    schemas,
    spec_folder,
)
from fourteen_kit.examples import files
from fourteen_kit.examples.files import Example
from fourteen_kit.lint.findings import Findings
from fourteen_kit.lint.ruleset import check_ruleset

_KEY = re.compile(
    r"""(?:^ {0,4}|[{,]\s*)["']?(extends|engine|options|by_players|rulesets?|examples)["']?\s*[:：]""", re.I | re.M
)


def lint(paths: Sequence[Path]) -> Findings:
    findings = Findings()
    homes: dict[Path, list[Path]] = {}
    for path in _expand(paths or [schemas.SPEC], findings):
        homes.setdefault(spec_folder(path) or schemas.SPEC, []).append(path)
    for home, inside in homes.items():
        _check(_Lenient(home, findings.misread.append), inside, findings)
    return findings


def _expand(paths: Sequence[Path], findings: Findings) -> list[Path]:
    chosen: dict[Path, Path] = {}
    for path in paths:
        if not path.is_dir():
            chosen.setdefault(path.resolve(), path if path.is_file() else _named(path))
            continue
        for each in sorted(path.rglob("*")):
            hidden = any(part.startswith(".") or part == "node_modules" for part in each.relative_to(path).parts)
            if hidden or each.suffix.lower() not in (".yaml", ".yml") or not each.is_file():
                continue
            home = spec_folder(each)
            if each.resolve().parent != home if home else _keys(each) != set():
                chosen.setdefault(each.resolve(), each)
            elif not home:
                findings.skipped.append(each)
    if not chosen:
        raise FourteenError(f"there is no rule file or example file in {', '.join(map(str, paths))}")
    findings.files = list(chosen.values())
    return findings.files


def _named(path: Path) -> Path:
    bundled = _Lenient(schemas.SPEC, lambda _: None)
    named = {name: bundled.files[name].path for name in bundled.names()} | bundled.tables
    if (name := saved_text.respelt(str(path), named)) not in named:
        problem = f"{path}: there is no such file or folder, nor a rule set or named table of that name"
        raise FourteenError(f"{problem}; those are: {', '.join(named)}")
    return named[name]


def _keys(path: Path) -> set[str] | None:
    """The keys that tell what sort of file it is, even if it is not sound YAML. None if it is not even text."""
    try:
        return {key.lower() for key in _KEY.findall(saved_text.read(path))}
    except MistakeError:
        return None


def _holds_examples(path: Path) -> bool:
    keys = _keys(path) or set()
    if keys & {"extends", "engine", "by_players"}:
        return False
    return bool(keys & {"ruleset", "rulesets"}) or "examples" in path.parts[-3:]


def _check(spec: "_Lenient", paths: list[Path], findings: Findings) -> None:
    report = findings.misread.append
    given, own = {path.resolve() for path in paths}, {path.resolve() for path in spec.paths}
    own_examples = sorted(spec.folder.glob("*/examples/**/*.yaml"))
    others = [path for path in paths if path.resolve() not in {*own, *own_examples}]
    loose = [path for path in others if _holds_examples(path)]
    built_ins = spec.rulebooks()
    for name in spec.files.keys() - spec.names():  # a base that nothing extends any more
        with _reported(report):
            spec.built_in(name)
    wanted = [book for book in built_ins if any(file.path.resolve() in given for file in book.files)]
    wanted += [book for path in others if path not in loose and (book := spec.attempt(path))]
    known = [*spec.names(), *(book.name for book in wanted)]
    examples: list[Example] = []
    whole = any(not book.extended for book in wanted)
    for path in [*(path for path in own_examples if whole or path in given), *loose]:
        with _reported(report):
            examples += files.read(path, known, report)
    for book in wanted:
        shown = [each for each in examples if each.ruleset == book.name]
        if book not in built_ins:  # a copy of a built-in file may come with a copy of its examples
            borrowed = [each for each in shown if _has_options_for(book, each)]  # the copy may be older than some
            shown = [each for each in shown if each.file.path in loose] or borrowed
        check_ruleset(book, spec, shown, findings, whole=True)
    for book in built_ins:
        shown = [each for each in examples if each.ruleset == book.name and each.file.path.resolve() in given]
        if shown and book.name not in [each.name for each in wanted]:
            check_ruleset(book, spec, shown, findings, whole=False)
    used = tuple(f"{file.path}:" for book in wanted for file in book.files)
    findings.misread[:] = [
        each
        for each in findings.misread
        if not spec.follows_from_unreadable(each.problem)
        and not (each.problem == ONLY_A_BASE and each.where.startswith(used))
    ]


def _has_options_for(book: Rulebook, example: Example) -> bool:
    return all(name in book.options and book.options[name].allows(value) for name, value in example.options.items())


@contextmanager
def _reported(report: Report) -> Iterator[None]:
    try:
        yield
    except MistakeError as error:
        for mistake in error.mistakes:
            report(mistake)


class _Lenient(Catalog):
    """A catalog that goes on past a file that it cannot read."""

    def __init__(self, folder: Path, report: Report) -> None:
        super().__init__(folder, report)
        self.unreadable: list[Path] = []

    def read(self, path: Path) -> Block | None:
        with _reported(self.report):
            return super().read(path)
        self.unreadable.append(path)
        return None

    def rulebooks(self) -> list[Rulebook]:
        return [book for name in self.names() if (book := self.attempt(name))]

    def follows_from_unreadable(self, problem: str) -> bool:
        return any(re.fullmatch(f"unknown rule set '.*{re.escape(path.stem)}'", problem) for path in self.unreadable)

    def attempt(self, source: str | Path) -> Rulebook | None:
        with _reported(self.report):
            # A file is meant, even if it has the name of a rule set.
            return self.rulebook(f"./{source}" if isinstance(source, Path) and str(source) in self.names() else source)
        return None

"""Reads OLD and NEW, each a built-in name, a file, a spec folder or a git revision, and pairs their rule sets."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from fourteen import FourteenError, SpecError
from fourteen._errors import unknown
from fourteen._load import rulebook
from fourteen._rules import schemas, strict_yaml
from fourteen._rules.catalog import BUNDLED, Catalog
from fourteen._rules.rulebook import Rulebook
from fourteen_kit.diff.revision import Revision
from fourteen_kit.examples import files
from fourteen_kit.examples.files import Example
from fourteen_kit.tables import Tables, seat


@dataclass(frozen=True)
class Side:
    """One rule set, with the examples that speak of it."""

    tables: Tables
    examples: list[Example]

    @classmethod
    def of(cls, book: Rulebook, examples: list[Example]) -> "Side":
        seat(book, None, {})
        inherited = [example for example in examples if example.ruleset in (book.name, book.built_in.name)]
        return cls(Tables(book), list({each.id: each for each in (*inherited, *files.of_rulebook(book))}.values()))

    @property
    def book(self) -> Rulebook:
        return self.tables.book


@dataclass(frozen=True)
class Source:
    sides: dict[str, Side]
    whole: bool = False  # a whole spec folder, so a rule set that it lacks was added or removed


Pairing = tuple[Side | None, Side | None]


def pairings(old: str, new: str) -> list[Pairing]:
    """The rule sets to compare. One that only one side has comes with None."""
    before, after = _source(old, new), _source(new, old)
    ours, theirs = before.sides, after.sides
    if len(ours) == len(theirs) == 1 and not (before.whole or after.whole):
        return [(*ours.values(), *theirs.values())]  # type: ignore[list-item]
    if before.whole and after.whole:
        both = [(ours.get(name), theirs.get(name)) for name in {**ours, **theirs}]
        return [pair for pair in both if not _same_house_file(*pair)]
    if len(ours) < len(theirs) or after.whole:
        return [(side, _counterpart(side, after, new)) for side in ours.values()]
    return [(_counterpart(side, before, old), side) for side in theirs.values()]


def _counterpart(side: Side, among: Source, label: str) -> Side:
    """The rule set of the same name or else, for house rules, the one that they extend."""
    if found := among.sides.get(side.book.name) or among.sides.get(side.tables.built_in):
        return found
    raise SpecError(f"{label}: {unknown('rule set', side.tables.built_in, among.sides)}")


def _same_house_file(old: Side | None, new: Side | None) -> bool:
    """Such a file would only repeat what changed in the rule set that it extends."""
    if not (old and new and old.book.extended):
        return False
    return old.book.header == {**new.book.header} and _own(old.book) == _own(new.book)


def _own(book: Rulebook) -> object:
    house = [{**entry, "written_at": None} for entry in book.entries.values() if entry["basis"] == "house"]
    omitted = book.built_in.entries.keys() - book.entries.keys()
    examples = [example.written for example in files.of_rulebook(book)]
    return book.built_in.name, book.chosen, book.by_players, house, omitted, examples


def _source(name: str, other: str) -> Source:
    if not _is_path(name) and name in BUNDLED.names():
        return Source({name: Side.of(BUNDLED.rulebook(name), files.built_in())})
    if _is_path(name):
        return _of_path(Path(name))
    label, _, within = name.partition(":")
    beside = Path(other).resolve() if _is_path(other) and not within else None
    near = beside and Revision.find(label, beside if beside.is_dir() else beside.parent)
    revision = near or Revision.find(label, Path())
    if not revision:
        raise SpecError(f"{unknown('rule set', name, BUNDLED.names())}; or give a file, a folder or a git revision")
    if within:
        beside = ((Path() if within.startswith(("./", "../")) else revision.root) / within).resolve()
    inside = beside.relative_to(revision.root) if beside and beside.is_relative_to(revision.root) else None
    with _scratch(f"{label}:") as scratch:
        revision.copy(scratch, inside or Path())
        if inside and (scratch / inside).exists():
            return _of_path(scratch / inside)
        if within:
            raise SpecError(f"{label} has no rule file at {within}")
        if (scratch / "spec").is_dir():
            return _of_path(scratch / "spec")
        if beside and beside.is_file():  # house rules that are not committed yet
            return replace(_of_spec(BUNDLED), whole=True)
        raise SpecError(f"{label} has no folder {inside or 'spec'} with rule files, in {revision.root}")


def _is_path(name: str) -> bool:
    """In the folder spec/, `quatorze` is still the built-in name."""
    return os.path.exists(name) and (not Path(name).is_dir() or name not in _built_in_names())  # noqa: PTH110


@cache
def _built_in_names() -> set[str]:
    return {path.stem for path in schemas.SPEC.glob("*/*.yaml")}


@contextmanager
def _scratch(label: str) -> Iterator[Path]:
    """A folder that messages call by the label."""
    with TemporaryDirectory() as folder:
        scratch = Path(folder).resolve()
        try:
            yield scratch
        except FourteenError as error:
            raise SpecError(str(error).replace(f"{scratch}{os.sep}", label).replace(str(scratch), label)) from None


def _of_path(path: Path) -> Source:
    for folder in (path / "spec", path):
        if _is_spec(folder):
            return _of_spec(Catalog(folder))
    real = path.resolve()
    home = real.parent if path.is_dir() else real.parent.parent
    spec = Catalog(home) if _is_spec(home) else BUNDLED
    if named := {name for name, file in spec.files.items() if file.path.resolve().is_relative_to(real)}:
        return _heirs(spec, named)
    if path.is_dir():
        raise SpecError(f"{path} is not a spec folder, which holds rule files such as quatorze/quatorze.yaml")
    file = strict_yaml.read(path)
    parent = spec.files.get(str(file.get("extends")))
    if "engine" in file or (parent and parent.get("abstract")):  # a copy of a file of the spec stands in for it
        schemas.validate(file, "rules")
        name, edited = file.get("name", path.stem), Catalog(spec.folder)
        edited.files = {**spec.files, name: file}
        return _heirs(edited, {name})
    book = rulebook(path, spec)
    return Source({book.name: Side.of(book, _examples(spec))})


def _is_spec(folder: Path) -> bool:
    """Only a likely folder is read, since a house-rule file may lie anywhere."""
    return any((folder / game / file).is_file() for game, file in _landmarks())


@cache
def _landmarks() -> list[tuple[str, str]]:
    return [(path.parent.name, path.name) for path in schemas.SPEC.glob("*/*.yaml") if path.parent.name != "house"]


def _of_spec(spec: Catalog) -> Source:
    books = [rulebook(source, spec) for source in (*spec.names(), *sorted(spec.folder.glob("house/*.yaml")))]
    examples = _examples(spec)
    return Source({book.name: Side.of(book, examples) for book in books}, whole=True)


def _heirs(spec: Catalog, names: set[str]) -> Source:
    """The rule sets that these files are part of."""
    while more := {name for name, file in spec.files.items() if file.get("extends") in names} - names:
        names |= more
    examples = _examples(spec)
    return Source({name: Side.of(spec.rulebook(name), examples) for name in spec.names() if name in names})


def _examples(spec: Catalog) -> list[Example]:
    return files.built_in() if spec.folder.resolve() == schemas.SPEC.resolve() else files.of_folder(spec.folder)

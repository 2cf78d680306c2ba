"""Reads OLD and NEW, each a name, a file, a spec folder or a git revision, and pairs their rule sets."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from fourteen import FourteenError, SpecError
from fourteen.engine import (
    BUNDLED,
    HOUSE_FOLDERS,
    Catalog,
    Rulebook,
    make_room,
    respelt,
    rulebook,
    schemas,
    spec_folder,
    strict_yaml,
    unknown,
    validate,
)
from fourteen_kit.core.tables import Tables, seat
from fourteen_kit.diff.revision import Revision, not_found
from fourteen_kit.examples import files
from fourteen_kit.examples.files import Example


@dataclass(frozen=True)
class Side:
    """One rule set, with the examples that speak of it."""

    tables: Tables
    examples: list[Example]

    @classmethod
    def of(cls, book: Rulebook, examples: list[Example]) -> "Side":
        seat(book, None, {})
        inherited = files.inherited(book, examples)
        return cls(Tables(book), list({each.id: each for each in (*inherited, *files.of_rulebook(book))}.values()))

    @property
    def book(self) -> Rulebook:
        return self.tables.book

    @property
    def version(self) -> int:
        return int(self.book.header.get("version", 1))


class Source(NamedTuple):
    sides: dict[str, Side]
    whole: bool = False  # a whole spec folder, so a rule set that it lacks was added or removed


Pairing = tuple[Side | None, Side | None]


def pairings(old: str, new: str, *, every: bool = False) -> list[Pairing]:
    """The rule sets to compare. One that only one side has comes with None.

    A house file that is the same in two specs is left out, unless `every` one is wanted.
    """
    pairs = _paired(old, new, every=every)
    return [(_beside(one, other), _beside(other, one)) if one and other else (one, other) for one, other in pairs]


def _beside(side: Side, other: Side) -> Side:
    """With room made for the names that the other's house rules have taken, or two things would pass for one."""
    book = side.book
    for file in other.book.files[len(other.book.built_in.files) :]:
        book = make_room(book, file)
    return side if book is side.book else Side.of(book, side.examples)


def _paired(old: str, new: str, *, every: bool) -> list[Pairing]:
    before, after = _source(old, new), _source(new, old)
    ours, theirs = before.sides, after.sides
    if len(ours) == len(theirs) == 1 and not (before.whole or after.whole):
        return list(zip(ours.values(), theirs.values(), strict=True))
    if before.whole == after.whole and (before.whole or min(len(ours), len(theirs)) > 1):
        both = [(ours.get(name), theirs.get(name)) for name in {**ours, **theirs}]
        return [pair for pair in both if every or not _same_house_file(*pair)]
    if not before.whole and (after.whole or len(ours) < len(theirs)):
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
    before, after = (side.book.files[len(side.book.built_in.files) :] for side in (old, new))
    return before == after


def _source(name: str, other: str) -> Source:
    if _is_path(name):
        return _of_path(Path(name))
    if (built_in := respelt(name, _stems())) in _stems() and built_in in BUNDLED.names():
        return Source({built_in: Side.of(BUNDLED.rulebook(built_in), files.built_in())})
    label, _, within = name.partition(":")
    beside = Path(other).resolve() if _is_path(other) and not within else None
    folder = (beside if beside.is_dir() else beside.parent) if beside else Path()
    revision = Revision.find(label, folder) or Revision.find(label, Path())
    if not revision and (table := BUNDLED.tables.get(respelt(name, BUNDLED.tables))):  # a user's branch keeps its name
        return _of_spec(BUNDLED, [str(table)])._replace(whole=False)
    if not revision:
        known = [*BUNDLED.names(), *BUNDLED.tables]
        otherwise = f"{unknown('rule set', name, known)}; or give a file, a folder or a git revision"
        raise SpecError(not_found(label, folder, otherwise))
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
            return _of_spec(BUNDLED, BUNDLED.names())
        raise SpecError(f"{label} has no folder {inside or 'spec'} with rule files, in {revision.root}")


def _is_path(name: str) -> bool:
    """In the folder spec/, `quatorze` is still the built-in name. A user's spec folder keeps the name of a table."""
    if name in BUNDLED.tables and (spec_folder(Path(name)) == Path(name).resolve() or Path(name, "spec").is_dir()):
        return True
    return os.path.exists(name) and (not Path(name).is_dir() or name not in _stems())  # noqa: PTH110


@cache
def _stems() -> set[str]:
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
    real = path.resolve()
    home = spec_folder(real) or spec_folder(real / "spec")
    spec = Catalog(home) if home and home != BUNDLED.folder.resolve() else BUNDLED
    if home in (real, real / "spec"):
        return _of_spec(
            spec, [*spec.names(), *(file for each in HOUSE_FOLDERS for file in _house_files(spec.folder / each))]
        )
    if named := {name for name, file in spec.files.items() if file.path.resolve().is_relative_to(real)}:
        return _heirs(spec, named)
    if home and real in [home / each for each in HOUSE_FOLDERS]:
        return _of_spec(spec, _house_files(real))._replace(whole=False)
    if path.is_dir():
        raise SpecError(f"{path} is not a spec folder, which holds quatorze/quatorze.yaml and doushisi/shared.yaml")
    if (file := strict_yaml.read(path)).get("abstract") and file.get("name") in list(spec.files):
        validate(file, "rules")
        edited = Catalog(spec.folder)  # an edited copy of a base stands in for it
        edited.files = {**spec.files, file["name"]: file}
        return _heirs(edited, {file["name"]})
    return _of_spec(spec, [str(path.absolute() if str(path) in _stems() else path)])._replace(whole=False)


def _house_files(folder: Path) -> list[str]:
    return list(map(str, sorted(folder.glob("*.yaml"))))


def _of_spec(spec: Catalog, sources: list[str]) -> Source:
    books, examples = [rulebook(source, spec) for source in sources], _examples(spec)
    return Source({book.name: Side.of(book, examples) for book in books}, whole=True)


def _heirs(spec: Catalog, names: set[str]) -> Source:
    """The rule sets that these files are part of."""
    while more := {name for name, file in spec.files.items() if file.get("extends") in names} - names:
        names |= more
    return _of_spec(spec, [name for name in spec.names() if name in names])._replace(whole=False)


def _examples(spec: Catalog) -> list[Example]:
    return files.built_in() if spec.folder.resolve() == schemas.SPEC.resolve() else files.of_folder(spec.folder)

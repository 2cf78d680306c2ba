"""Finds rule files by built-in name or by path, and follows `extends`."""

# ruff: noqa: PTH113

from functools import cached_property, partial
from os import PathLike
from os.path import isfile  # unlike Path.is_file, it takes a name of any length
from pathlib import Path
from typing import Any

from fourteen._errors import SpecError, unknown
from fourteen._files import schemas, strict_yaml
from fourteen._files.mistakes import Mistake, Report, closest, refuse, unknown_name
from fourteen._files.saved_text import bare, respelt
from fourteen._files.strict_yaml import Block
from fourteen._files.validation import validate
from fourteen._rules.extending import extend
from fourteen._rules.lacking import place_of
from fourteen._rules.rulebook import Rulebook
from fourteen._rules.yielding import make_room
from fourteen_words import listed, say

MOST_ANCESTORS = 20
HOUSE_FOLDERS = ("house", "tables")
ONLY_A_BASE = say("this file is only a base for rule sets")


class Catalog:
    """The rule sets of one spec folder, and the house rules that extend them."""

    def __init__(self, folder: str | PathLike[str], report: Report = refuse) -> None:
        self.folder = Path(folder)
        self.report = report
        self._books: dict[str, Rulebook] = {}

    @property
    def paths(self) -> list[Path]:
        return [path for path in sorted(self.folder.glob("*/*.yaml")) if path.parent.name not in HOUSE_FOLDERS]

    @cached_property
    def tables(self) -> dict[str, Path]:
        """The named tables: house files that ship with the spec, and are found by name."""
        return {path.stem: path for path in sorted(self.folder.glob("tables/*.yaml"))}

    @cached_property
    def files(self) -> dict[str, Block]:
        files: dict[str, Block] = {}
        for file in filter(None, map(self.read, self.paths)):
            name = file.get("name", file.path.stem)
            if files.setdefault(name, file) is not file:
                problem = say("duplicate name {name}, which {path} has", name=name, path=files[name].path)
                self.report(Mistake(file.where("name"), problem, say("give this rule set another name")))
        return files

    def read(self, path: Path) -> Block | None:
        """One of the folder's own files."""
        file = strict_yaml.read(path, self.report)
        if self.folder.name != "_spec" or self.report is not refuse:  # a wheel's spec has passed the tests
            validate(file, "rules", self.report)
        return file

    def names(self) -> list[str]:
        """The names of the built-in rule sets."""
        files = self.files
        return sorted((name for name in files if not files[name].get("abstract")), key=lambda n: "extends" in files[n])

    def rulebooks(self) -> list[Rulebook]:
        return [self.built_in(name) for name in self.names()]

    def rulebook(self, source: str | PathLike[str]) -> Rulebook:
        """A built-in rule set or a named table by its name, or the rules of a file."""
        if book := self._find(str(source), Path(), ()):
            return book
        raise SpecError(
            say(
                "{fix}, or give the path of a rule file",
                fix=unknown(say("rule set"), source, [*self.names(), *self.tables]),
            )
        )

    def _find(self, source: str, folder: Path, children: tuple[Block, ...]) -> Rulebook | None:
        name, path = respelt(source, self.names()), folder / source
        if children and not isfile(path):
            path = folder / bare(source).replace("\\", "/")
        if not isfile(path):  # a user's file keeps a name that it shares with a table
            path = self.tables.get(respelt(source, self.tables), path)
        if source in self.names() or not isfile(path):
            return self.built_in(name) if name in self.names() else None
        for name in self.names():
            if path.samefile(self.files[name].path):
                return self.built_in(name)
        if len(children) > MOST_ANCESTORS or any(path.samefile(child.path) for child in children):
            problem = say("extends {parent}, which leads back to this file in a circle", parent=source)
            if len(children) > MOST_ANCESTORS:
                problem = say(
                    "extends {parent}, which is more than {count} files deep", parent=source, count=MOST_ANCESTORS
                )
            refuse(
                Mistake(
                    children[-1].where("extends"), problem, say("extend one of: {names}", names=listed(self.names()))
                )
            )
        return self._from_file(path, children)

    def _from_file(self, path: Path, children: tuple[Block, ...]) -> Rulebook:
        home = spec_folder(path)
        if home and not home.samefile(self.folder) and path.resolve() in (other := Catalog(home, self.report)).paths:
            for name, file in other.files.items():
                if path.samefile(file.path) and not file.get("abstract"):
                    return other.built_in(name)
        file = strict_yaml.read(path, self.report)
        validate(file, "rules", self.report, partial(self._place, file, children))
        source, names = file.get("extends"), self.names()
        if file.get("abstract") and (source not in names) and ("engine" in file or source in self.files):
            refuse(Mistake(file.where("abstract"), ONLY_A_BASE, say("give a file that extends it")))
        if (source in self.files and source not in names) or (not source and "engine" in file):
            return self._whole(file, ())  # an edited copy of a built-in file
        if not source:
            known = listed([*names, *self.tables])
            refuse(
                Mistake(
                    file.where(), say("house rules need `extends:`"), say("add it, with one of: {known}", known=known)
                )
            )
        if not (parent := self._find(source, path.parent, (*children, file))):
            mistake = unknown_name(file.where("extends"), say("rule set"), source, [*names, *self.tables])
            self.report(mistake := mistake._replace(fix=say("{fix}, or give the path of a rule file", fix=mistake.fix)))
            parent = self.built_in(closest(source, names) or refuse(mistake))
        if Path(parent.built_in.path) in self.paths:  # and not a copy, whose additions are the user's own
            parent = make_room(parent, file)
        return extend(parent, file, house=True, report=self.report, taken=names)

    def _place(self, file: Block, children: tuple[Block, ...], key: str, value: Any) -> str | None:
        try:
            parent = self._find(str(file.get("extends")), file.path.parent, (*children, file))
        except SpecError:  # which is reported in its turn
            return None
        return place_of(key, value, parent) if parent else None

    def built_in(self, name: str, children: tuple[str, ...] = ()) -> Rulebook:
        if name not in self._books:
            self._books[name] = self._whole(self.files[name], (*children, name))
        return self._books[name]

    def _whole(self, file: Block, chain: tuple[str, ...]) -> Rulebook:
        parent = respelt(file["extends"], self.files) if "extends" in file else None
        if parent in chain:
            problem = say("extends {parent}, which leads back to this file in a circle", parent=parent)
            refuse(Mistake(file.where("extends"), problem, say("extend a file that does not extend this one")))
        if parent and parent not in self.files:
            refuse(unknown_name(file.where("extends"), say("rule set"), parent, self.files))
        base = self._base(file, parent, chain) if parent else Rulebook()
        book = extend(base, file, house=False, report=self.report)
        for key in () if file.get("abstract") else ("engine", "title", "source"):
            if key not in book.header:
                fix = say(
                    "add `{key}:` for a whole game; house rules have `extends:` with one of: {names}",
                    key=key,
                    names=listed(self.names()),
                )
                refuse(Mistake(file.where(), say("{key} is missing", key=key), fix))
        return book

    def _base(self, file: Block, parent: str, chain: tuple[str, ...]) -> Rulebook:
        """A copy of a built-in file builds on the copy of its base, where one lies beside it."""
        own = self.files[parent]
        beside = file.path.with_name(own.path.name)
        if own.get("abstract") and file.path not in self.paths and isfile(beside) and (copy := self.read(beside)):
            return self._whole(copy, (*chain, parent))
        return self.built_in(parent, chain)


def spec_folder(path: Path) -> Path | None:
    """The spec folder that a path lies in, if any."""
    path = path.resolve()
    marks = ("quatorze/quatorze.yaml", "doushisi/shared.yaml", "schema/rules.schema.json")
    folders = (path, *path.parents[:5])
    return next((each for each in folders if sum(isfile(each / mark) for mark in marks) > 1), None)


BUNDLED = Catalog(schemas.SPEC)


def names() -> list[str]:
    """The names of the built-in rule sets."""
    return BUNDLED.names()


def rulebook(source: str | PathLike[str]) -> Rulebook:
    return BUNDLED.rulebook(source)

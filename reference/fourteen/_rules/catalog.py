"""Finds rule files by built-in name or by path, and follows `extends`."""

from functools import cached_property
from os import PathLike
from pathlib import Path

from fourteen._errors import SpecError, unknown
from fourteen._rules import schemas, strict_yaml
from fourteen._rules.rulebook import Rulebook, extend
from fourteen._rules.strict_yaml import Block


class Catalog:
    """The rule sets of one spec folder, and the house rules that extend them."""

    def __init__(self, folder: str | PathLike[str]) -> None:
        self.folder = Path(folder)
        self._books: dict[str, Rulebook] = {}

    @cached_property
    def files(self) -> dict[str, Block]:
        paths = [path for path in sorted(self.folder.glob("*/*.yaml")) if path.parent.name != "house"]
        files = [strict_yaml.read(path) for path in paths]
        if self.folder.name != "_spec":  # a checkout may hold edits; a wheel's spec has passed the tests
            for file in files:
                schemas.validate(file, "rules")
        return {file.get("name", file.path.stem): file for file in files}

    def names(self) -> list[str]:
        """The names of the built-in rule sets."""
        files = self.files
        return sorted((name for name in files if not files[name].get("abstract")), key=lambda n: "extends" in files[n])

    def rulebook(self, source: str | PathLike[str]) -> Rulebook:
        """A built-in rule set by its name, or house rules from a file."""
        return self._find(str(source), Path(), ())

    def _built_in(self, name: str, children: tuple[str, ...] = ()) -> Rulebook:
        if name not in self._books:
            file = self.files[name]
            parent = file.get("extends")
            if parent and (parent not in self.files or parent in children):
                raise SpecError(f"{file.where('extends')}: extends {parent}, which is missing or extends this file")
            base = self._built_in(parent, (*children, name)) if parent else Rulebook()
            self._books[name] = extend(base, file, house=False)
        return self._books[name]

    def _find(self, source: str, folder: Path, children: tuple[Block, ...]) -> Rulebook:
        names = self.names()
        if source in names:
            return self._built_in(source)
        path = folder / source
        where = f"{children[-1].where('extends')}: " if children else ""
        if not _is_file(path):
            raise SpecError(f"{where}{unknown('rule set', source, names)}, or give the path of a rule file")
        if any(path.samefile(child.path) for child in children):
            raise SpecError(f"{where}extends {source}, which leads back to this file")
        for name in names:
            if path.samefile(self.files[name].path):
                return self._built_in(name)
        file = strict_yaml.read(path)
        schemas.validate(file, "rules")
        if "extends" not in file:
            raise SpecError(f"{file.where()}: house rules need `extends:` and one of: {', '.join(names)}")
        return extend(self._find(file["extends"], path.parent, (*children, file)), file, house=True)


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # a name too long for the file system, say
        return False


BUNDLED = Catalog(schemas.SPEC)


def names() -> list[str]:
    """The names of the built-in rule sets."""
    return BUNDLED.names()


def rulebook(source: str | PathLike[str]) -> Rulebook:
    return BUNDLED.rulebook(source)

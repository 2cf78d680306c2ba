"""Finds rule files by built-in name or by path, and follows `extends`."""

from functools import cache
from os import PathLike
from pathlib import Path

from fourteen._errors import SpecError, unknown
from fourteen._rules import schemas, strict_yaml
from fourteen._rules.rulebook import Rulebook, extend
from fourteen._rules.strict_yaml import Block


@cache
def _built_in_files() -> dict[str, Block]:
    files = [strict_yaml.read(path) for path in sorted(schemas.SPEC.glob("*/*.yaml")) if path.parent.name != "house"]
    if schemas.SPEC.name != "_spec":  # a checkout may hold edits; a wheel's spec has passed the tests
        for file in files:
            schemas.validate(file, "rules")
    return {file.get("name", file.path.stem): file for file in files}


def names() -> list[str]:
    """The names of the built-in rule sets."""
    files = _built_in_files()
    return sorted((name for name in files if not files[name].get("abstract")), key=lambda n: "extends" in files[n])


@cache
def _built_in(name: str, children: tuple[str, ...] = ()) -> Rulebook:
    files = _built_in_files()
    file = files[name]
    parent = file.get("extends")
    if parent and (parent not in files or parent in children):
        raise SpecError(f"{file.where('extends')}: extends {parent}, which is missing or extends this file")
    return extend(_built_in(parent, (*children, name)) if parent else Rulebook(), file, house=False)


def rulebook(source: str | PathLike[str]) -> Rulebook:
    """A built-in rule set by its name, or house rules from a file."""
    return _find(str(source), Path(), ())


def _find(source: str, folder: Path, children: tuple[Block, ...]) -> Rulebook:
    if source in names():
        return _built_in(source)
    path = folder / source
    where = f"{children[-1].where('extends')}: " if children else ""
    if not _is_file(path):
        raise SpecError(f"{where}{unknown('rule set', source, names())}, or give the path of a rule file")
    if any(path.samefile(child.path) for child in children):
        raise SpecError(f"{where}extends {source}, which leads back to this file")
    for name in names():
        if path.samefile(_built_in_files()[name].path):
            return _built_in(name)
    file = strict_yaml.read(path)
    schemas.validate(file, "rules")
    if "extends" not in file:
        raise SpecError(f"{file.where()}: house rules need `extends:` and one of: {', '.join(names())}")
    return extend(_find(file["extends"], path.parent, (*children, file)), file, house=True)


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # a name too long for the file system, say
        return False

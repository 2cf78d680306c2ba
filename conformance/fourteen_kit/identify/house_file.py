"""What was identified, as a house-rule file."""

import os
from collections.abc import Sequence
from pathlib import Path

import yaml

from fourteen_kit.identify.identified import Identified
from fourteen_kit.identify.words import doubts


def beside(path: Path, ruleset: str) -> Path:
    """A file extends one rule set, so several need a file each."""
    return path.with_name(f"{path.stem}-{Path(ruleset).name}{path.suffix}")


def house_files(rulesets: Sequence[Identified], path: Path) -> dict[Path, str]:
    wanted = [each for each in rulesets if len(rulesets) == 1 or _stated(each) or each.conclusion.by_players]
    return {path if len(wanted) == 1 else beside(path, each.name): _text(each, path.parent) for each in wanted}


def _stated(identified: Identified) -> dict[str, object]:
    """The options that differ from the defaults, and any that a parent file sets."""
    book = identified.tables.book
    stated = {*identified.options, *(name for size in identified.tables.sizes for name in book.house_options(size))}
    return {name: value for name, value in identified.conclusion.options.items() if name in stated}


def _text(identified: Identified, folder: Path) -> str:
    book, conclusion = identified.tables.book, identified.conclusion
    parent = Path(os.path.relpath(Path(book.path).resolve(), folder.resolve()) if book.extended else book.name)
    notes = ["Written by `fourteen identify`."]
    if not identified.explained:
        notes.append("The implementation also differs in ways that no option explains.")
    notes += [f"Not told apart: {doubt}" for doubt in doubts(conclusion)]
    fields = {"options": _stated(identified), "by_players": dict(sorted(conclusion.by_players.items()))}
    body = {"extends": parent.as_posix(), **{key: value for key, value in fields.items() if value}}
    return "".join(f"# {note}\n" for note in notes) + yaml.safe_dump(body, sort_keys=False, allow_unicode=True)

"""What was identified, as a house-rule file."""

import os
from collections.abc import Sequence
from pathlib import Path
from textwrap import wrap

import yaml

from fourteen.engine import BUNDLED
from fourteen_kit.core.tables import Tables
from fourteen_kit.identify import words
from fourteen_kit.identify.conclusion import Conclusion
from fourteen_kit.identify.identified import Identified

_WIDTH = 116


def beside(path: Path, ruleset: str) -> Path:
    """A file extends one rule set, so several need a file each."""
    return path.with_name(f"{path.stem}-{Path(ruleset).name}{path.suffix}")


def house_files(rulesets: Sequence[Identified], path: Path) -> dict[Path, str]:
    wanted = [each for each in rulesets if len(rulesets) == 1 or _changes(each.tables, each.conclusion)]
    return {
        path if len(wanted) == 1 else beside(path, each.name): _notes(each) + body(each.tables, each.conclusion, path)
        for each in wanted
    }


def body(tables: Tables, conclusion: Conclusion, path: Path) -> str:
    """The text of a file that is to be saved at this path, or beside it."""
    book = tables.book
    is_named = not book.extended or Path(book.path) in BUNDLED.tables.values()
    parent = Path(book.name if is_named else os.path.relpath(Path(book.path).resolve(), path.parent.resolve()))
    fields = {"extends": parent.as_posix(), **_changes(tables, conclusion)}
    return yaml.dump(fields, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1000)


def _changes(tables: Tables, conclusion: Conclusion) -> dict[str, object]:
    """With the options that differ from the defaults go any that a parent file sets."""
    book = tables.book
    inherited = {name for size in tables.sizes for name in book.house_options(size)}
    options = {
        name: value
        for name, value in conclusion.options.items()
        if name in inherited or value != book.options[name].default
    }
    rules = [
        {key: _Inline(part) if key in ("pattern", "set") else part for key, part in rule.items()}
        for rule in conclusion.rules
    ]
    fields = {"options": options, "by_players": dict(sorted(conclusion.by_players.items())), "rules": rules}
    return {key: value for key, value in fields.items() if value}


def _notes(identified: Identified) -> str:
    conclusion, notes = identified.conclusion, ["Written by `fourteen identify`."]
    if not identified.explained:
        notes.append("The implementation also differs in ways that these rules do not explain.")
    notes += [f"Nearest named table: {line}" for line in words.nearest(conclusion)]
    notes += [f"Not known: {line}" for line in words.refutations(conclusion)]
    notes += [f"Not told apart: {line}" for line in words.doubts(conclusion)]
    lines = (wrap(note, _WIDTH, subsequent_indent="  ", break_on_hyphens=False) for note in notes)
    return "".join(f"# {line}\n" for each in lines for line in each)


class _Inline(dict[str, object]):
    """A mapping that is written on one line."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(_Inline, lambda dumper, data: dumper.represent_mapping("tag:yaml.org,2002:map", data, True))

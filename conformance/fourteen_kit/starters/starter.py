"""Puts a starter together, and writes all of it or none."""

import os
from contextlib import ExitStack
from pathlib import Path

from fourteen import FourteenError
from fourteen_kit.starters.languages import LANGUAGES
from fourteen_words import listed, say

_PACKAGED = Path(__file__).with_name("_templates")
_TEMPLATES = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).resolve().parents[2] / "adapters"


def commands(name: str) -> list[str]:
    """From the files to a verdict."""
    return [*LANGUAGES[name].build, f"fourteen check -- {LANGUAGES[name].run}"]


def files(name: str) -> dict[str, str]:
    """The text of each, by its path. The first is the one to edit."""
    language = LANGUAGES[name]
    steps = [f"uses: {language.action}\n        with: {language.inputs}"] if language.action else []
    steps += [f"run: {command}" for command in language.build]
    blanks = {
        "NEEDS": language.needs,
        "COMMANDS": "\n".join(commands(name)),
        "ADAPTER": next(iter(language.copied)),
        "TYPES": language.types,
        "RUN": language.run,
        "STEPS": "".join(f"      - {step}\n" for step in steps),
    }
    return {
        **{path: _template(f"{name}/{template}", {}) for path, template in language.copied.items()},
        language.types: _lines(*language.declare()),
        "README.md": _template("common/README.md", blanks),
        ".github/workflows/conformance.yml": _template("common/conformance.yml", blanks),
        ".gitignore": _lines(*language.ignored, ".venv/"),
    }


def write(folder: Path, texts: dict[str, str]) -> None:
    """Raises FourteenError, having written nothing, if any of the files exists."""
    if taken := [name for name in texts if os.path.lexists(folder / name)]:
        raise FourteenError(
            say(
                "{folder} already has {taken}. Nothing was written; choose a new folder, which may be inside it",
                folder=folder,
                taken=listed(taken),
            )
        )
    with ExitStack() as undo:
        for name, text in texts.items():
            path = folder / name
            for parent in reversed(path.parents):
                if not os.path.lexists(parent):
                    parent.mkdir()
                    undo.callback(parent.rmdir)
                elif not parent.is_dir():
                    raise FourteenError(say("cannot write into {parent}: it is not a folder", parent=parent))
            with path.open("x", encoding="utf-8", newline="\n") as file:
                undo.callback(path.unlink)
                file.write(text)
        undo.pop_all()


def _template(name: str, blanks: dict[str, str]) -> str:
    text = (_TEMPLATES / name).read_text(encoding="utf-8")
    for blank, filling in blanks.items():
        text = text.replace(f"%{blank}%", filling)
    return text


def _lines(*lines: str) -> str:
    return "".join(f"{line}\n" for line in lines)

"""What a run of lint has found."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from fourteen.engine import Mistake


@dataclass
class Checked:
    name: str
    file: str
    examples: int = 0  # that hold
    superseded: list[str] = field(default_factory=list)
    games: int = 0
    won: int = 0
    notes: list[str] = field(default_factory=list)


@dataclass
class Findings:
    files: list[Path] = field(default_factory=list)
    skipped: list[Path] = field(default_factory=list)
    rulesets: list[Checked] = field(default_factory=list)
    misread: list[Mistake] = field(default_factory=list)  # met in reading the files
    senseless: list[Mistake] = field(default_factory=list)
    doubtful: list[Mistake] = field(default_factory=list)  # these do not make lint fail

    def problems(self) -> list[dict[str, Any]]:
        return _listed([*self.misread, *self.senseless])

    def warnings(self) -> list[dict[str, Any]]:
        return _listed(self.doubtful)

    def document(self) -> dict[str, Any]:
        return {
            "ok": not self.problems(),
            "problems": self.problems(),
            "warnings": self.warnings(),
            "rulesets": [{**vars(checked), "file": short(checked.file)} for checked in self.rulesets],
            "files": list(map(short, self.files)),
            "skipped": list(map(short, self.skipped)),
        }


def _listed(mistakes: list[Mistake]) -> list[dict[str, Any]]:
    """Each once, although several rule sets may share a file, and in the order of the files."""
    found: dict[tuple[str, int, str], str] = {}
    for mistake in mistakes:
        file, _, line = mistake.where.rpartition(":")
        found.setdefault((short(file), int(line), mistake.problem), mistake.fix)
    ordered = sorted(found, key=lambda key: key[:2])
    return [{"file": key[0], "line": key[1], "message": key[2], "fix": found[key]} for key in ordered]


def short(path: str | Path) -> str:
    return str(path).removeprefix(f"{Path.cwd()}{os.sep}")

"""What a run of lint has found, as a JSON document or in the terminal."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rich.text import Text

from fourteen.engine import Mistake
from fourteen_kit.reading.wrapping import wrapped
from fourteen_kit.reports.terminal import console, plain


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

    def problems(self) -> list[dict[str, Any]]:
        """Each once, although several rule sets may share a file, and in the order of the files."""
        found: dict[tuple[str, int, str], str] = {}
        for mistake in (*self.misread, *self.senseless):
            file, _, line = mistake.where.rpartition(":")
            found.setdefault((short(file), int(line), mistake.problem), mistake.fix)
        ordered = sorted(found, key=lambda key: key[:2])
        return [{"file": key[0], "line": key[1], "message": key[2], "fix": found[key]} for key in ordered]

    def document(self) -> dict[str, Any]:
        return {
            "ok": not self.problems(),
            "problems": self.problems(),
            "rulesets": [{**vars(checked), "file": short(checked.file)} for checked in self.rulesets],
            "files": list(map(short, self.files)),
            "skipped": list(map(short, self.skipped)),
        }

    def show(self) -> None:
        out, problems = console(), self.problems()
        for each in problems:
            # Left unwrapped, so that editors and terminals can follow FILE:LINE.
            place = plain(f"{each['file']}:{each['line']}: ")
            out.print(Text.assemble((place, "bold"), plain(each["message"])), soft_wrap=True)
            out.print(Text.assemble(("  fix: ", "green"), plain(each["fix"])), soft_wrap=True)
        if problems and self.rulesets:
            out.print()
        for checked in self.rulesets:
            facts = [f"{_count(checked.examples, 'example')} passed"] if checked.examples else []
            facts += [f"{len(checked.superseded)} superseded"] if checked.superseded else []
            facts += [f"{_count(checked.games, 'game')} played, {checked.won} won"] if checked.games else []
            out.print(Text.assemble((plain(checked.name), "bold"), ": ", ", ".join(facts) or "not played"))
            superseded = [f"superseded: {', '.join(checked.superseded)}"] if checked.superseded else []
            for note in (*superseded, *checked.notes):
                out.print("\n".join(f"  {line}" for line in wrapped(plain(note), out.width - 2)), style="dim")
        for path in self.skipped:
            out.print(plain(f"Skipped {short(path)}, which holds neither rules nor examples."), style="dim")
        verdict = _count(len(problems), "problem") if problems else "No problems"
        out.print(f"{verdict} in {_count(len(self.files), 'file')}.", style="bold red" if problems else "bold green")


def short(path: str | Path) -> str:
    return str(path).removeprefix(f"{Path.cwd()}{os.sep}")


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"

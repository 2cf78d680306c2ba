"""One mistake, as the files in mistakes/ describe it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from faults.changed_engine import ENGINE_FILES, ROOT
from fourteen.engine import rulebook
from fourteen_kit.core.tables import Tables

FOLDER = Path(__file__).parent / "mistakes"


class FaultError(Exception):
    """A mistake is wrongly described."""


@dataclass(frozen=True, kw_only=True)
class Fault:
    file: str  # that describes it, without `.yaml`
    id: str
    about: str
    ruleset: str  # a built-in one, or a named table
    rare: bool  # it needs two or three conditions at once, or an extreme value
    patch: list[dict[str, str]]  # each has `file`, under reference/fourteen, and its `old` and `new` text
    blame: list[str]  # the rules that may fairly be blamed
    request: str  # in JSON; the patched engine's reply to it differs
    after: str | None = None  # a request to send first, where the mistake is to remember something of it

    @property
    def group(self) -> str:
        """The kit was not tuned on the held-out mistakes."""
        return self.file if self.file.startswith("held-out") else "rare" if self.rare else "common"

    @property
    def is_everywhere(self) -> bool:
        """Whether it shows in nearly every game."""
        return self.id.startswith("always-")


def patched(faults: Sequence[Fault]) -> dict[Path, str]:
    """The text of each file that they patch."""
    sources: dict[Path, str] = {}
    for fault in faults:
        for change in fault.patch:
            path = ROOT / change["file"]
            if path not in ENGINE_FILES:
                raise FaultError(f"{fault.id}: {change['file']} is not a file of the engines")
            text = sources.get(path) or path.read_text(encoding="utf-8")
            if (count := text.count(change["old"])) != 1:
                raise FaultError(f"{fault.id}: {change['file']} has {change['old']!r} {count} times, and not once")
            sources[path] = text.replace(change["old"], change["new"])
    return sources


@cache
def tables_of(ruleset: str) -> Tables:
    return Tables(rulebook(ruleset))


def read_faults(names: Sequence[str] = ()) -> list[Fault]:
    """Those whose id or file starts with one of the names, or else all."""
    faults = [fault for path in sorted(FOLDER.glob("*.yaml")) for fault in _read(path)]
    if repeated := [name for name, count in Counter(fault.id for fault in faults).items() if count > 1]:
        raise FaultError(f"more than one mistake has the id {', '.join(repeated)}")
    for name in names:
        if not any(_is_named(fault, name) for fault in faults):
            raise FaultError(f"no mistake has an id or a file that starts with {name}")
    return [fault for fault in faults if not names or any(_is_named(fault, name) for name in names)]


def _is_named(fault: Fault, name: str) -> bool:
    return fault.id.startswith(name) or fault.file.startswith(Path(name).stem)


def _read(path: Path) -> list[Fault]:
    try:
        entries = yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))["faults"]
        return [Fault(file=path.stem, **entry) for entry in entries]
    except (yaml.YAMLError, KeyError, TypeError) as error:
        raise FaultError(f"{path.name} is not a list of mistakes under `faults`: {error}") from None

"""Short digests that tell one spec from another, whatever the machine and its line endings."""

import json
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from pathlib import Path

from fourteen.engine import HOUSE_FOLDERS, Rulebook, schemas


def digest(value: object, length: int = 12) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:length]


def files_digest(root: Path, paths: Iterable[Path]) -> str:
    return digest({path.relative_to(root).as_posix(): path.read_text(encoding="utf-8") for path in paths})


@cache
def spec_digest() -> str:
    """Of the built-in rule sets and their examples."""
    root = schemas.SPEC
    paths = (path for path in root.glob("*/**/*.yaml") if path.relative_to(root).parts[0] not in HOUSE_FOLDERS)
    return files_digest(root, paths)


def rules_digest(book: Rulebook) -> str:
    """Of one rule set, with whatever house rules lie over it."""
    entries = [{**entry, "written_at": None} for entry in book.entries.values()]
    return digest([entries, book.chosen, book.by_players])

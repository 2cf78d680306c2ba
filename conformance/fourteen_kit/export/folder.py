"""The folder of an export. It may hold the user's own files, and an earlier export."""

import json
import os
import re
import shutil
from collections.abc import Iterable, Sequence
from contextlib import suppress
from hashlib import file_digest
from pathlib import Path
from tempfile import mkdtemp
from typing import Self

from fourteen import FourteenError

INDEX = "index.json"
_EXPORTED = re.compile(r"(specs|cases|schemas)/[\w.-]+\.jsonl?")


class Folder:
    """Files are drafted out of the way, and moved into place only when all of them are whole."""

    def __init__(self, path: Path, names: Sequence[str]) -> None:
        """Refuses at once if one of `names` would replace a file that no export wrote."""
        self.path = path
        self.digests: dict[str, str] = {}
        self._earlier = _listed(path / INDEX)
        for name in (INDEX, *names):
            target = path / name
            for parent in target.parents:
                if os.path.lexists(parent) and not parent.is_dir():
                    raise FourteenError(f"cannot write into {parent}: it is not a folder")
            ours = bool(self._earlier) if name == INDEX else name in self._earlier
            if target.is_dir() or (os.path.lexists(target) and not ours):
                raise FourteenError(f"{target} is not from an earlier export; move it, or choose another folder")

    def __enter__(self) -> Self:
        self._made = [folder for folder in (self.path, *self.path.parents) if not folder.exists()]
        self.path.mkdir(parents=True, exist_ok=True)
        try:
            self._draft = Path(mkdtemp(prefix=".draft-", dir=self.path))
        except OSError as error:
            raise FourteenError(f"cannot write into {self.path}: {error.strerror}") from None
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        shutil.rmtree(self._draft)
        if failure:
            for folder in self._made:
                with suppress(OSError):
                    folder.rmdir()

    def write(self, name: str, parts: Iterable[str]) -> None:
        draft = self._draft / name
        draft.parent.mkdir(exist_ok=True)
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(parts)
        self.digests[name] = _digest(draft)

    def commit(self, index: str) -> None:
        for name in self.digests:
            (self.path / name).parent.mkdir(exist_ok=True)
        names = [INDEX, *self.digests]  # the index first: if the moves are cut short, the next run knows its files
        self.write(INDEX, [index])
        del self.digests[INDEX]
        for name in names:
            (self._draft / name).replace(self.path / name)
        # Stale cases would be run along with the new ones. A file that has been edited since is the user's.
        for name, digest in self._earlier.items():
            stale = self.path / name
            if name not in names and stale.is_file() and _digest(stale) == digest:
                stale.unlink()


def _listed(index: Path) -> dict[str, str]:
    """The files of an earlier export, with their digests."""
    try:
        listed = json.loads(index.read_bytes())["sha256"]
        return {name: digest for name, digest in listed.items() if _EXPORTED.fullmatch(name)}
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {}


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()

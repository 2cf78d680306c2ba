"""Copies the rule files of a git revision to a scratch folder. The work tree and the index are never touched."""

import os
import re
import subprocess
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path, PurePosixPath

from fourteen import FourteenError

_LARGEST = 1 << 24  # far above the limit for a rule file, which is the loader's to enforce
_MARK = "schema/rules.schema.json"  # by which a spec folder is known
_LOCATION = ("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE")
_SURELY_A_REVISION = re.compile(r"HEAD|[~^@]|^(origin|refs)/|^[0-9a-f]{7,}$")


class _GitError(Exception):
    """Its text is the cause."""


@dataclass(frozen=True)
class Revision:
    root: Path  # of the work tree
    tree: str

    @classmethod
    def find(cls, name: str, folder: Path) -> "Revision | None":
        """The revision of this name, in the repository that holds the folder."""
        if not _may_be_revision(name):
            return None
        try:
            root = _git(folder, "rev-parse", "--show-toplevel")
            tree = _git(folder, "rev-parse", "--verify", "--quiet", f"{name}^{{tree}}")
        except _GitError:
            return None
        return cls(Path(root.decode(errors="surrogateescape").rstrip("\n")).resolve(), tree.decode().strip())

    def copy(self, scratch: Path, also: Path) -> None:
        """Writes every YAML file, since one may extend another, and the file `also` whatever its suffix."""
        blobs = {}
        for line in self._read("ls-tree", "-r", "-l", "-z", self.tree).split(b"\0")[:-1]:
            details, _, name = line.decode(errors="surrogateescape").partition("\t")
            (mode, _, blob, size), path = details.split(), PurePosixPath(name)
            wanted = path.suffix.lower() in (".yaml", ".yml") or name == also.as_posix() or name.endswith(_MARK)
            inside = (scratch / path).resolve().is_relative_to(scratch)
            if wanted and inside and mode.startswith("100") and int(size) <= _LARGEST:
                blobs[path] = blob
        contents = BytesIO(self._read("cat-file", "--batch", given="".join(f"{blob}\n" for blob in blobs.values())))
        for path in blobs:
            length = int(contents.readline().split()[2])
            (scratch / path).parent.mkdir(parents=True, exist_ok=True)
            (scratch / path).write_bytes(contents.read(length + 1)[:-1])

    def _read(self, *args: str, given: str = "") -> bytes:
        try:
            return _git(self.root, *args, given=given)
        except _GitError as error:
            raise FourteenError(f"git cannot read {self.tree} in {self.root}: {error}") from None


def not_found(name: str, folder: Path, otherwise: str) -> str:
    """Why there is no such revision. `otherwise` is the message for a name that may be meant as something else."""
    if not _may_be_revision(name):
        return otherwise
    cause = ""
    try:
        if _git(folder, "rev-parse", "--is-shallow-repository").strip() == b"true":
            cause = "this clone is shallow; fetch that revision, or all of them with `git fetch --unshallow`"
    except _GitError as error:
        cause = str(error)
    if _SURELY_A_REVISION.search(name):
        return f"cannot read the git revision {name[:80]!r}: {cause or 'the repository has none of that name'}"
    return f"{otherwise}. If it is a revision: {cause}" if cause else otherwise


def _may_be_revision(name: str) -> bool:
    return bool(name) and not name.startswith(("-", "^"))  # git would read these as a flag, and as a range


def _git(folder: Path, *args: str, given: str = "") -> bytes:
    try:
        done = subprocess.run(
            ["git", *args], cwd=folder, env=_environment(folder), input=given.encode(), capture_output=True, check=False
        )
    except FileNotFoundError:
        raise _GitError("git is not installed, or not on the PATH") from None
    except (OSError, ValueError) as error:  # such as a name that no command line can hold
        raise _GitError(f"git cannot be run: {error}") from None
    if done.returncode:
        complaint = done.stderr.decode(errors="replace").partition("\n")[0]
        raise _GitError(complaint.removeprefix("fatal: ") or "git failed")
    return done.stdout


def _environment(folder: Path) -> dict[str, str]:
    """A hook inherits GIT_DIR, with which git takes any folder for the top. It holds only with its GIT_WORK_TREE."""
    given = {name: Path(os.environ[name]).resolve() for name in _LOCATION if name in os.environ}
    holds = "GIT_WORK_TREE" in given and folder.resolve().is_relative_to(given["GIT_WORK_TREE"])
    others = {name: value for name, value in os.environ.items() if name not in given}
    return others | {name: str(path) for name, path in given.items() if holds}

"""Copies the rule files of a git revision to a scratch folder. The work tree and the index are never touched."""

import subprocess
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path, PurePosixPath

from fourteen import FourteenError

_LARGEST = 1 << 24  # far above the limit for a rule file, which is the loader's to enforce
_MARK = "schema/rules.schema.json"  # by which a spec folder is known


@dataclass(frozen=True)
class Revision:
    root: Path  # of the work tree
    tree: str

    @classmethod
    def find(cls, name: str, folder: Path) -> "Revision | None":
        """The revision of this name, in the repository that holds the folder."""
        if not name or name.startswith(("-", "^")):  # git would read these as a flag, and as a range
            return None
        root = _git(folder, "rev-parse", "--show-toplevel")
        tree = root and _git(folder, "rev-parse", "--verify", "--quiet", f"{name}^{{tree}}")
        if not root or not tree:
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
        if (found := _git(self.root, *args, given=given)) is None:
            raise FourteenError(f"git cannot read {self.tree} in {self.root}")
        return found


def _git(folder: Path, *args: str, given: str = "") -> bytes | None:
    try:
        done = subprocess.run(["git", *args], cwd=folder, input=given.encode(), capture_output=True, check=False)
    except (OSError, ValueError):  # no git on this machine, or a name that no command line can hold
        return None
    return None if done.returncode else done.stdout

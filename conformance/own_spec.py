"""The spec on which the tools are tested: today's, with the values of the sealed release put back.

So an edit of a rule breaks no test that merely counts on the old value. Wording and additions stay as they are today.
The root conftest.py names the copy in FOURTEEN_SPEC, before anything imports `fourteen`.
"""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import yaml

LIVE = Path(__file__).parents[1] / "spec"  # for the tests that are about the spec itself
_ARCHIVE = Path(__file__).with_name("fourteen_kit") / "released/fourteen-0.1.0.zip"
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

Swap = tuple[yaml.Node, str]  # a value as it is today, and what to write in its place


def make(spec: Path, folder: Path) -> bool:
    """Writes the copy into `folder`. Returns whether any released value had been edited."""
    with ZipFile(_ARCHIVE) as archive:
        released = {
            name.removeprefix("spec/"): archive.read(name).decode()
            for name in archive.namelist()
            if name.endswith(".yaml") and "/examples/" not in name
        }
    # Its keys, rule ids and option names.
    known = set(re.findall(r"[\w./-]+(?=:)|(?<=id: )\S+|(?<=name: )\w+", "".join(released.values())))
    today = {name: (spec / name).read_text(encoding="utf-8") for name in released}
    restored = {name: _restored(today[name], released[name], known) for name in released}
    shutil.copytree(spec, folder)
    if restored == today:
        return False
    for name, text in restored.items():
        (folder / name).write_text(text, encoding="utf-8")
    subprocess.run([sys.executable, __file__, folder], check=True)  # this process must not import the kit yet
    return True


def _restored(today: str, released: str, known: set[str]) -> str:
    """Only the values are rewritten, since tests edit the text around them."""
    lines = today.split("\n")
    swaps = _swaps(yaml.compose(today, _LOADER), yaml.compose(released, _LOADER), known)
    for node, text in sorted(
        swaps, key=lambda swap: (swap[0].start_mark.line, swap[0].start_mark.column), reverse=True
    ):
        start, end = node.start_mark, node.end_mark
        is_block = isinstance(node, yaml.CollectionNode) and not node.flow_style  # it ends where the next key starts
        rest = "\n" + lines[end.line] if is_block else lines[end.line][end.column :]
        lines[start.line : end.line + 1] = [lines[start.line][: start.column] + text + rest]
    return "\n".join(lines)


def _swaps(today: yaml.Node | None, released: yaml.Node | None, known: set[str]) -> Iterator[Swap]:
    was = _parts(released)
    for key, node in _parts(today).items():
        if key in ("set", "options", "pattern"):
            later = {name: item for name, item in _parts(node).items() if name not in known}
            wanted = _parts(was.get(key)) | later
            if _flow(wanted) != _flow(node):
                yield node, _flow(wanted)
        elif key in ("version", "default") and key in was:
            if _flow(was[key]) != _flow(node):
                yield node, _flow(was[key])
        elif key in was and key != "declare":
            yield from _swaps(node, was[key], known)
        elif "/" in key and key in known:  # this game has come to override a rule that it inherits
            yield from _swaps(node, None, known)


def _parts(node: yaml.Node | None) -> dict[str, yaml.Node]:
    """A mapping by its keys, or a list of rules by their ids."""
    if isinstance(node, yaml.MappingNode):
        return {key.value: item for key, item in node.value}
    items = node.value if isinstance(node, yaml.SequenceNode) else ()
    return {_parts(item)["id"].value: item for item in items if "id" in _parts(item)}


def _flow(node: yaml.Node | dict[str, yaml.Node]) -> str:
    if isinstance(node, yaml.ScalarNode):
        return json.dumps(node.value, ensure_ascii=False) if node.style else str(node.value)
    if isinstance(node, yaml.SequenceNode):
        return f"[{', '.join(map(_flow, node.value))}]"
    parts = node if isinstance(node, dict) else _parts(node)
    return f"{{{', '.join(f'{key}: {_flow(item)}' for key, item in parts.items())}}}"


def _restore_examples(folder: Path) -> None:
    """An example that was mended for an edit goes back to what the release had. A later one goes, if it fails."""
    from fourteen.engine import HOUSE_FOLDERS, Catalog, strict_yaml
    from fourteen_kit.examples import files
    from fourteen_kit.examples.cases import holding

    catalog = Catalog(folder)
    examples = files.of_folder(folder)
    for path in (path for name in HOUSE_FOLDERS for path in folder.glob(f"{name}/*.yaml")):
        examples += files.of_rulebook(catalog.rulebook(path))
    with ZipFile(_ARCHIVE) as archive:
        archive.extractall(folder.parent / "released", [name for name in archive.namelist() if "/examples/" in name])
    released = {each.id: each.written for each in files.of_folder(folder.parent / "released/spec")}
    changes: dict[Path, dict[str, Any]] = {}
    for each in examples:
        was = released.get(each.id)
        if was and _is_mended(each.written, was, each.op):
            situation = {**each.written[each.op], **was[each.op]}  # with the target, which was not stated then
            changes.setdefault(each.file.path, {})[was["id"]] = {**was, each.op: situation}
        elif not holding(each, each.book or catalog.rulebook(each.ruleset), each.players, each.options):
            changes.setdefault(each.file.path, {})[each.written["id"]] = was
    for path, changed in changes.items():
        file = strict_yaml.read(path)
        file["examples"] = [kept for each in file["examples"] if (kept := changed.get(each["id"], each))]
        path.write_text(json.dumps(file, ensure_ascii=False, indent=1), encoding="utf-8")


def _is_mended(today: dict[str, Any], released: dict[str, Any], op: str) -> bool:
    has_its_situation = released[op].items() <= today[op].items()
    return not has_its_situation or any(today.get(key) != released.get(key) for key in ("options", "expect"))


if __name__ == "__main__":
    _restore_examples(Path(sys.argv[1]))

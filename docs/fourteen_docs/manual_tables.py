"""Fills in the manual's tables: the protocol's fields from its schema, and the commands from their own help."""

import json
import re
import subprocess
import sys
from collections.abc import Iterable, Sequence
from functools import cache
from html import escape
from typing import Any

from fourteen import FourteenError
from fourteen.engine import schemas, unknown

_MARKER = re.compile(r"^.*<!-- (?:fields: (\S+)|commands) -->$", re.MULTILINE)
_UNBROKEN = '{style="white-space:nowrap"}'  # or the theme breaks a name in the middle
_WORDS = {
    "en": {"description": "description", "heads": ("Field", "Type", "Meaning"), "or": " or "},
    "zh": {"description": "$comment", "heads": ("字段", "类型", "含义"), "or": " 或 "},
}
# The command line imports this package, so its help is read in another process. One serves for all the commands.
_READ_HELP = """
import json, typer.main
from fourteen_cli.main import app

print(json.dumps([
    {"name": name, "help": command.help or "", "parameters": [
        {"argument": each.param_type_name == "argument", "metavar": each.metavar, "name": line[0], "help": line[1]}
        for each in command.params if (line := each.get_help_record(command.context_class(command)))
    ]}
    for name, command in typer.main.get_command(app).commands.items() if not command.hidden
]))
"""


def expand(markdown: str, lang: str) -> str:
    """Replaces each line that ends in `<!-- fields: DEFINITION -->` or `<!-- commands -->`.

    The rest of that line is for those who read the page unexpanded. Only the fields exist in Chinese too.
    """
    return _MARKER.sub(lambda marker: _fields(marker[1], lang) if marker[1] else _commands(), markdown)


def _fields(name: str, lang: str) -> str:
    definitions, words = schemas.schema("protocol")["$defs"], _WORDS.get(lang, _WORDS["en"])
    if name not in definitions:
        raise FourteenError(unknown("definition of the protocol", name, definitions))
    required = definitions[name].get("required", ())
    rows = [
        (
            f"`{field}{'' if field in required else '?'}`{_UNBROKEN}",
            str(words["or"]).join(f"`{each}`{_UNBROKEN}" for each in _types(shape)),
            shape[words["description"]],
        )
        for field, shape in definitions[name]["properties"].items()
    ]
    return _table(words["heads"], rows)


def _types(shape: dict[str, Any]) -> list[str]:
    """What a field may hold, in the notation that the protocol page explains."""
    if "$ref" in shape:
        return [shape["$ref"].rpartition("/")[2]]
    if "const" in shape or "enum" in shape:
        return [json.dumps(value) for value in shape.get("enum") or [shape["const"]]]
    if shape["type"] == "array":
        return [f"{_inner(shape['items'])}[]"]
    if shape["type"] == "object":
        values = shape["additionalProperties"]
        return [f"{{{_inner(each)}}}" for each in values.get("anyOf", [values])]
    return [shape["type"]] if isinstance(shape["type"], str) else list(shape["type"])


def _inner(shape: dict[str, Any]) -> str:
    first, *others = _types(shape)
    return "value" if others else first


@cache
def _commands() -> str:
    read = subprocess.run([sys.executable, "-c", _READ_HELP], capture_output=True, check=False)
    if read.returncode:
        raise FourteenError(f"cannot read the commands' help: {read.stderr.decode(errors='replace')[-500:]}")
    return "\n\n".join(map(_command, json.loads(read.stdout)))


def _command(command: dict[str, Any]) -> str:
    parameters = command["parameters"]
    for each in parameters:
        if each["argument"]:
            each["name"] = each["metavar"] or each["name"]
    usage = " ".join([command["name"], "[OPTIONS]", *(each["name"] for each in parameters if each["argument"])])
    rows = [(f"`{each['name']}`", _text(each["help"])) for each in parameters]
    parts = [
        f"## fourteen {command['name']}",
        f"```text\nfourteen {usage}\n```",
        *map(_paragraph, command["help"].split("\n\n")),
        _table(("Argument", "Meaning"), rows) if rows else "",
    ]
    return "\n\n".join(filter(None, parts))


def _paragraph(text: str) -> str:
    """Help marks with a backspace the lines that must not be rewrapped."""
    return f"```text\n{text.replace(chr(8), '').strip(chr(10))}\n```" if text.startswith("\b") else _text(text)


def _text(words: str) -> str:
    """Help is plain text, apart from its `code`."""
    parts = re.split(r"(`[^`]*`)", " ".join(words.split()))
    parts[::2] = [re.sub(r"[\\*_|\[\]{}]", r"\\\g<0>", escape(part, quote=False)) for part in parts[::2]]
    return "".join(parts)


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (heads, ["---"] * len(heads), *rows))

"""Finds the spec folder, and checks data against its JSON Schemas."""

import json
import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from fourteen._errors import unknown
from fourteen_words import either, labelled, say

_PACKAGED = Path(__file__).resolve().parents[1] / "_spec"
_BUNDLED = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).resolve().parents[3] / "spec"
SPEC = Path(os.environ.get("FOURTEEN_SPEC") or _BUNDLED).resolve()


class Violation(NamedTuple):
    path: tuple[str | int, ...]
    message: str

    def __str__(self) -> str:
        field = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in self.path)
        return labelled(field.removeprefix("."), self.message) if field else self.message


@cache
def schema(name: str) -> dict[str, Any]:
    text = (SPEC / "schema" / f"{name}.schema.json").read_text(encoding="utf-8")
    return dict(json.loads(text, object_hook=_with_listed_types))


def _with_listed_types(node: dict[str, Any]) -> dict[str, Any]:
    """Ajv's strict mode wants a choice of types as `anyOf`. As a list, it makes for a clearer error."""
    if "anyOf" in node and all(branch.keys() == {"type"} for branch in node["anyOf"]):
        node["type"] = [branch["type"] for branch in node.pop("anyOf")]
    return node


def follow(reference: str, name: str) -> tuple[dict[str, Any], str]:
    """What a `$ref` in the schema `name` points to, and the name of the schema that holds that."""
    file, _, part = reference.partition("#/$defs/")
    name = file.removesuffix(".schema.json") or name
    return schema(name)["$defs"][part], name


@cache
def _validator(name: str, part: str) -> Any:
    from jsonschema import Draft202012Validator  # slow to import, and seldom needed
    from referencing import Registry, Resource

    whole = schema(name)
    registry = Registry[Any]().with_resource("examples.schema.json", Resource.from_contents(schema("examples")))
    root = {"$defs": whole["$defs"], "$ref": f"#/$defs/{part}"} if part else whole
    return Draft202012Validator(root, registry=registry)


def errors(data: object, name: str, part: str = "") -> Iterator[Any]:
    """Each way in which `data` breaks a schema, or one of its `$defs`, as jsonschema gives it."""
    yield from _validator(name, part).iter_errors(data)


def problem(data: object, name: str, part: str = "") -> Violation | None:
    """The clearest way in which `data` breaks a schema, or one of its `$defs`."""
    from jsonschema.exceptions import best_match

    error = best_match(errors(data, name, part))
    if error is None:
        return None
    path = tuple(error.absolute_path)
    if error.validator == "additionalProperties":
        known = error.schema.get("properties", {})
        key = next(key for key in error.instance if key not in known)
        return Violation((*path, key), unknown(say("key"), key, known))
    if error.validator == "enum":
        return Violation(path, unknown(say("value"), error.instance, map(str, error.validator_value)))
    if error.validator == "required":
        return Violation(
            (*path, next(key for key in error.validator_value if key not in error.instance)), say("is missing")
        )
    if error.validator == "type":
        wanted = error.validator_value if isinstance(error.validator_value, list) else [error.validator_value]
        found = json.dumps(error.instance, ensure_ascii=False)[:60]
        return Violation(path, say("expected {wanted}, found {found}", wanted=either(wanted), found=found))
    return Violation(path, error.message[-200:])

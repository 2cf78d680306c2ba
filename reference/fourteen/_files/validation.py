"""Holds a rule file or an example file against its schema, and says how to mend what does not fit."""

import json
import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from fourteen._files import schemas
from fourteen._files.mistakes import Mistake, MistakeError, Report, closest, refuse, unknown_name
from fourteen._files.strict_yaml import Block
from fourteen._files.tidying import Tidier

MOST_MISTAKES = 500  # beyond these, it is some other kind of file

Steps = tuple[str | int, ...]
Placer = Callable[[str, Any], str | None]  # from a stray key and its value, to a fix that says where it belongs
_TYPES = {
    "integer": "a whole number",
    "string": "text",
    "boolean": "true or false",
    "array": "a list, as in [a, b]",
    "object": "`key: value` lines, indented under this one",
}
_LIMITS = {
    "minimum": ("{found} is too small", "write at least {limit}"),
    "maximum": ("{found} is too large", "write at most {limit}"),
    "minItems": ("the list is too short", "give at least {limit}"),
    "maxItems": ("the list is too long", "give at most {limit}"),
    "minProperties": ("it is empty", "fill it in, or remove it"),
    "maxProperties": ("there are too many", "give at most {limit}"),
    "minLength": ("it is empty", "fill it in, or remove it"),
    "uniqueItems": ("the list has a duplicate", "write each item once"),
    "multipleOf": ("with {found} cards, the dealer's hand cannot make whole groups", "write an even number"),
    "not": ("{found} cards and the winning one cannot make whole groups", "write an odd number"),
    "contains": ("a turn must allow a discard", "add discard"),
    "const": ("it cannot be {found}", "write {limit}, or remove it"),
}


def validate(file: Block, name: str, report: Report = refuse, place: Placer | None = None) -> None:
    """Tidies the file until it fits the schema. What `report` lets pass is mended or dropped."""
    if file.is_validated or next(schemas.errors(file, name), None) is None:
        file.is_validated = True
        return
    tidier = Tidier(schemas.follow, report)
    cut: list[Any] = []  # what has lost a part, and so may now lack it
    for _ in range(10):
        tidier.tidy(file, schemas.schema(name), name)
        errors = list(islice(schemas.errors(file, name), MOST_MISTAKES))
        found = list(islice((each for error in errors for each in _explain(error, file, place)), MOST_MISTAKES))
        if not found:
            file.is_validated = True
            return
        mended = {steps[:-1] for steps, _, meant in found if meant}
        found = [each for each in found if not (each[1].problem.endswith("is missing") and each[0] in mended)]
        for steps, mistake, _ in sorted(found, key=lambda each: int(each[1].where.rpartition(":")[2])):
            if not any(_at(file, steps) is each for each in cut):
                report(mistake)
        if len(found) >= MOST_MISTAKES or not all(steps for steps, _, _ in found):
            break
        cut += _mend(file, found)
    raise MistakeError(Mistake(file.where(), "the rest of the file was not checked", "mend what is reported first"))


def _explain(error: Any, file: Block, place: Placer | None) -> Iterator[tuple[Steps, Mistake, str | None]]:
    """Each mistake, with the steps to what is wrong and, for a misspelt key, the key that was meant."""
    steps: Steps = tuple(error.absolute_path)
    entry = _at(file, steps[:2]) if steps[:1] == ("rules",) else None
    rule = str(entry.get("id", "")) if isinstance(entry, Block) else ""
    rule = str(steps[3]) if steps[2:3] == ("set",) and len(steps) > 3 else rule
    if error.validator == "additionalProperties":
        known, patterns = error.schema.get("properties", {}), error.schema.get("patternProperties", {})
        for key in error.instance:
            if key not in known and not any(re.search(pattern, key) for pattern in patterns):
                free = [each for each in known if each not in error.instance]
                mistake, meant = unknown_name(file.where(*steps, key), "key", key, free, rule), closest(key, free)
                # Further in, as in a pattern, the key was meant for that place whatever else has its name.
                if place and steps[2:] in ((), ("set",)) and (fix := place(key, error.instance[key])):
                    mistake, meant = mistake._replace(fix=fix), None
                yield (*steps, key), mistake._replace(subject="") if meant else mistake, meant
        return
    where = file.where(*steps)
    if "propertyNames" in error.absolute_schema_path:
        steps = (*steps, error.instance)
        where = file.where(*steps)
    problem, fix = _words(error)
    field = ".".join(str(step)[:40] for step in steps[-2:] if isinstance(step, str))
    yield steps, Mistake(where, f"{field}: {problem}" if field else problem, fix, rule), None


def _words(error: Any) -> tuple[str, str]:
    kind, limit = error.validator, error.validator_value
    found = json.dumps(error.instance, ensure_ascii=False)[:60]
    if kind == "enum":
        return unknown_name("", "value", error.instance, map(str, limit))[1:3]
    if kind == "required":
        key = next(key for key in limit if repr(key) in error.message)
        return f"{key} is missing", f"add `{key}:`"
    if kind == "oneOf":
        keys = [key for branch in limit for key in branch.get("required", ())]
        problem = "an example needs exactly one situation" if "play" in keys else f"it needs either {' or '.join(keys)}"
        return problem, f"give one of: {', '.join(keys)}"
    if kind == "type":
        if "zh" in error.schema.get("properties", ()):
            return "the text does not name its language", "write it as {en: ...}, {fr: ...} or {zh: ...}"
        wanted = " or ".join(_TYPES.get(each, each) for each in ([limit] if isinstance(limit, str) else limit))
        return f"it cannot be {found}", f"write {wanted}"
    if kind in _LIMITS:
        problem, fix = (words.format(found=found, limit=json.dumps(limit)) for words in _LIMITS[kind])
        return problem, fix
    examples = ", ".join(map(str, error.schema.get("examples", ())))
    return f"it cannot be {found}", f"write something like: {examples}" if examples else f"match {json.dumps(limit)}"


def _at(file: Block, steps: Steps) -> Any:
    node: Any = file
    for step in steps:
        node = node[step]
    return node


def _unit(steps: Steps) -> Steps:
    """What to drop for a mistake. Half a table or half an example would only look like further mistakes."""
    if steps[0] == "examples":
        return steps[:2]
    return steps[: 4 if steps[2:3] in (("set",), ("text",)) else 3] if steps[0] == "rules" else steps


def _mend(file: Block, found: list[tuple[Steps, Mistake, str | None]]) -> list[Any]:
    units = {_unit(steps) for steps, _, meant in found if not meant}
    drops = [(_at(file, steps[:-1]), steps[-1]) for steps in sorted(units, key=lambda steps: _index(steps[-1]))]
    renames = [(_at(file, steps[:-1]), steps[-1], meant) for steps, _, meant in found if meant]
    for parent, step in reversed(drops):
        if isinstance(parent, Block):
            parent.pop(str(step), None)
        elif _index(step) < len(parent):
            del parent[step]
    for block, key, meant in renames:
        block.rename(key, meant)
    return [parent for parent, _ in drops]


def _index(step: str | int) -> int:
    return step if isinstance(step, int) else 0

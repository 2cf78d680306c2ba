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
from fourteen_words import either, labelled, listed, say

MOST_MISTAKES = 500  # beyond these, it is some other kind of file

Steps = tuple[str | int, ...]
Placer = Callable[[str, Any], str | None]  # from a stray key and its value, to a fix that says where it belongs
_TYPES = {
    "integer": say("a whole number"),
    "string": say("text"),
    "boolean": say("true or false"),
    "array": say("a list, as in [a, b]"),
    "object": say("`key: value` lines, indented under this one"),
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
    raise MistakeError(
        Mistake(file.where(), say("the rest of the file was not checked"), say("mend what is reported first"))
    )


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
                mistake, meant = unknown_name(file.where(*steps, key), say("key"), key, free, rule), closest(key, free)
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
    yield steps, Mistake(where, labelled(field, problem) if field else problem, fix, rule), None


def _words(error: Any) -> tuple[str, str]:
    kind, limit = error.validator, error.validator_value
    found = json.dumps(error.instance, ensure_ascii=False)[:60]
    if kind == "enum":
        return unknown_name("", say("value"), error.instance, map(str, limit))[1:3]
    if kind == "required":
        key = next(key for key in limit if repr(key) in error.message)
        return say("{key} is missing", key=key), say("add `{key}:`", key=key)
    if kind == "oneOf":
        keys = [key for branch in limit for key in branch.get("required", ())]
        problem = (
            say("an example needs exactly one situation")
            if "play" in keys
            else say("it needs either {keys}", keys=either(keys))
        )
        return problem, say("give one of: {keys}", keys=listed(keys))
    if kind == "type":
        if "zh" in error.schema.get("properties", ()):
            return say("the text does not name its language"), say(
                "write it as {{en: ...}}, {{fr: ...}} or {{zh: ...}}"
            )
        wanted = either(_TYPES.get(each, each) for each in ([limit] if isinstance(limit, str) else limit))
        return say("it cannot be {found}", found=found), say("write {wanted}", wanted=wanted)
    if words := _limits(found, json.dumps(limit)).get(kind):
        return words
    examples = listed(error.schema.get("examples", ()))
    return say("it cannot be {found}", found=found), say(
        "write something like: {examples}", examples=examples
    ) if examples else say("match {limit}", limit=json.dumps(limit))


def _limits(found: str, limit: str) -> dict[str, tuple[str, str]]:
    """By the keyword of the schema, the problem and the fix."""
    empty = say("it is empty"), say("fill it in, or remove it")
    return {
        "minimum": (say("{found} is too small", found=found), say("write at least {limit}", limit=limit)),
        "maximum": (say("{found} is too large", found=found), say("write at most {limit}", limit=limit)),
        "minItems": (say("the list is too short"), say("give at least {limit}", limit=limit)),
        "maxItems": (say("the list is too long"), say("give at most {limit}", limit=limit)),
        "minProperties": empty,
        "maxProperties": (say("there are too many"), say("give at most {limit}", limit=limit)),
        "minLength": empty,
        "uniqueItems": (say("the list has a duplicate"), say("write each item once")),
        "multipleOf": (
            say("with {found} cards, the dealer's hand cannot make whole groups", found=found),
            say("write an even number"),
        ),
        "not": (
            say("{found} cards and the winning one cannot make whole groups", found=found),
            say("write an odd number"),
        ),
        "contains": (say("a turn must allow a discard"), say("add discard")),
        "const": (say("it cannot be {found}", found=found), say("write {limit}, or remove it", limit=limit)),
    }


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

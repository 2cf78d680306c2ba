"""Reads what was meant: the schema says where `Fan Cap` is a key, `"25"` a number and `7` a name."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from fourteen._files.mistakes import Report
from fourteen._files.saved_text import bare, respelt
from fourteen._files.strict_yaml import Block, duplicate

Schema = dict[str, Any]
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NUMBER = re.compile(r"([+-]?[0-9]{1,60})(\.0+)?")


def meant(value: Any, choices: Iterable[Any] = (), *, number: bool = False) -> Any:
    """The choice, or the whole number, that some text spells. Anything else is returned as it is."""
    if not isinstance(value, str):
        return value
    choices, word = list(choices), bare(value).casefold()
    if (name := respelt(value, (choice for choice in choices if isinstance(choice, str)))) in choices:
        return name
    if (found := _NUMBER.fullmatch(word)) and (number or any(type(choice) is int for choice in choices)):
        return int(found[1])
    if word in _TRUTHS and any(isinstance(choice, bool) for choice in choices):
        return _TRUTHS[word]
    return None if word in ("null", "none", "~") and None in choices else value


def rekey(block: Block, spell: Callable[[str], str], report: Report) -> None:
    """Respells each key. Two that turn out to be one are a duplicate."""
    for key in list(block):
        if (new := spell(key)) != key:
            if new in block:
                first, second = sorted((key, new), key=lambda each: block.lines.get(each, 0))
                report(duplicate(block.where(second), new, block.lines.get(first, block.line)))
            block.rename(key, new)


class Tidier:
    def __init__(self, follow: Callable[[str, str], tuple[Schema, str]], report: Report) -> None:
        self.follow = follow  # from a `$ref` and the name of its schema, to the same of its target
        self.report = report

    def tidy(self, value: Any, schema: Schema, name: str) -> Any:
        if "$ref" in schema:
            return self.tidy(value, *self.follow(schema["$ref"], name))
        if "if" in schema:  # a mapping, which may have to be a reference to another value, or else a plain value
            keys = schema["if"].get("required")
            fits = isinstance(value, Block) and (not keys or [respelt(key, keys) for key in value] == keys)
            return self.tidy(value, schema["then" if fits else "else"], name)
        for branch in schema.get("anyOf", ()):
            value = self.tidy(value, branch, name)
        if isinstance(value, Block):
            return self._block(value, schema, name)
        if isinstance(value, list):
            return [self.tidy(item, schema.get("items", {}), name) for item in value]
        return _scalar(value, schema)

    def _block(self, block: Block, schema: Schema, name: str) -> Block:
        known, patterns = schema.get("properties", {}), schema.get("patternProperties", {})

        def spell(key: str) -> str:
            lower = bare(key).lower()
            return lower if any(re.search(pattern, lower) for pattern in patterns) else respelt(bare(key), known)

        if schema.get("type", "object") == "object":
            rekey(block, spell, self.report)
        for key, value in list(block.items()):
            matching = (part for pattern, part in patterns.items() if re.search(pattern, key))
            part = known.get(key) or next(matching, schema.get("additionalProperties")) or {}
            whole = self.follow(part["$ref"], name)[0] if "$ref" in part else part
            if value is None and whole.get("type") in ("object", "array"):  # all its lines are commented out
                value = Block(block.path, block.lines[key]) if whole["type"] == "object" else []
            block[key] = self.tidy(value, part, name)
        for key, further in schema.get("dependentSchemas", {}).items():
            if key in block:
                self._block(block, further, name)
        return block


def _scalar(value: Any, schema: Schema) -> Any:
    types = schema.get("type", [])
    types = [types] if isinstance(types, str) else types
    if types == ["string"]:
        text = str(value) if type(value) is int else value
        if isinstance(text, str) and "pattern" in schema and not re.search(schema["pattern"], text):
            names = (re.sub(" ?/ ?", "/", bare(text).lower()).replace(" ", gap).replace("_", gap) for gap in "-_")
            return next((name for name in (bare(text), *names) if re.search(schema["pattern"], name)), text)
        return text
    if "string" in types:  # the value of an option, which only the option can read
        return value
    choices = list(schema.get("enum", ()))
    if "const" in schema:
        choices.append(schema["const"])
    if "boolean" in types:
        choices += [True, False]
    if "null" in types:
        choices.append(None)
    return meant(value, choices, number="integer" in types)

"""Writes the protocol's records as the types of each language."""

import json
import keyword
from collections.abc import Iterator
from typing import NamedTuple

from fourteen_kit.starters.records import Field, Shape, capitalised, operations, records

_HEADER = (
    "The messages of the protocol. `fourteen init` generated this file from the protocol's schema.",
    "协议中的各种消息。本文件由 `fourteen init` 根据协议的 schema 生成。",
)


class _Notation(NamedTuple):
    scalars: dict[str, str]
    array: str
    mapping: str
    literal: str = ""  # if the language has literal types and unions
    nullable: str = ""  # if it has not, and then:
    anything: str = ""

    def spell(self, shape: Shape) -> str:
        if "$ref" in shape:
            return capitalised(shape["$ref"].rpartition("/")[2])
        if values := shape.get("enum", [shape["const"]] if "const" in shape else []):
            if self.literal:
                return " | ".join(self.literal.format(json.dumps(value)) for value in values)
            return self.scalars["string" if isinstance(values[0], str) else "integer"]
        if isinstance(shape.get("type"), str):
            return self._one_type(shape)
        choices = shape.get("anyOf") or [{"type": each} for each in shape["type"]]
        if self.literal:
            return " | ".join(map(self.spell, choices))
        return self.nullable.format(self.spell(choices[0])) if choices[1:] == [{"type": "null"}] else self.anything

    def _one_type(self, shape: Shape) -> str:
        if shape["type"] == "array":
            return self.array.format(self.spell(shape["items"]))
        if shape["type"] == "object":
            return self.mapping.format(self.spell(shape["additionalProperties"]))
        return self.scalars[shape["type"]]


def _scalars(*names: str) -> dict[str, str]:
    return dict(zip(("string", "integer", "boolean", "null"), names, strict=False))


_PYTHON = _Notation(_scalars("str", "int", "bool", "None"), "list[{}]", "dict[str, {}]", literal="Literal[{}]")
_TYPESCRIPT = _Notation(_scalars("string", "number", "boolean", "null"), "Array<{}>", "Record<string, {}>", "{}")
_GO = _Notation(_scalars("string", "int", "bool"), "[]{}", "map[string]{}", nullable="*{}", anything="any")
_JAVA = _Notation(_scalars("String", "Integer", "Boolean"), "List<{}>", "Map<String, {}>", "", "{}", "Object")


def python() -> Iterator[str]:
    yield from (f"# {line}" for line in _HEADER)
    yield "\nfrom __future__ import annotations\n\nfrom typing import Literal, NotRequired, TypedDict"
    for name, fields in records().items():
        has_keyword = any(keyword.iskeyword(field.name) for field in fields)  # which a class cannot declare
        yield f'\n\n{name} = TypedDict("{name}", {{' if has_keyword else f"\n\nclass {name}(TypedDict):"
        for field in fields:
            spelt = _PYTHON.spell(field.shape).replace("] | Literal[", ", ")
            spelt = spelt if field.is_required else f"NotRequired[{spelt}]"
            yield from (f"    # {line}" for line in field.comments)
            yield f'    "{field.name}": {spelt},' if has_keyword else f"    {field.name}: {spelt}"
        if has_keyword:
            yield "})"


def typescript() -> Iterator[str]:
    yield from (f"// {line}" for line in _HEADER)
    yield "\nexport type Answer<Reply> = Reply | UnsupportedReply | Promise<Reply | UnsupportedReply>;"
    yield "\nexport interface Operations {"
    for op in operations():
        yield f"  {op}(request: {capitalised(op)}Request): Answer<{capitalised(op)}Reply>;"
    yield "}"
    for name, fields in records().items():
        yield f"\nexport interface {name} {{"
        for field in fields:
            yield from _doc_comment(field, "  ")
            yield f"  {field.name}{'' if field.is_required else '?'}: {_TYPESCRIPT.spell(field.shape)};"
        yield "}"


def go() -> Iterator[str]:
    yield from (f"// {line}" for line in _HEADER)
    yield '\npackage main\n\nimport "fmt"\n\ntype Operations interface {'
    for name in map(capitalised, operations()):
        yield f"\t{name}(request {name}Request) ({name}Reply, error)"
    yield "}\n\nfunc dispatch(operations Operations, op string, line []byte) (any, error) {\n\tswitch op {"
    for op in operations():
        yield f'\tcase "{op}":\n\t\treturn call(operations.{capitalised(op)}, line)'
    yield '\t}\n\treturn nil, fmt.Errorf("unknown operation %q", op)\n}'
    for name, fields in records().items():
        yield f"\ntype {name} struct {{"
        for field in fields:
            spelt = _GO.spell(field.shape)
            pointer = "" if field.is_required or spelt.startswith(("*", "[]", "map[")) else "*"
            tag = field.name if field.is_required else f"{field.name},omitempty"
            yield from (f"\t// {line}" for line in field.comments)
            yield f'\t{capitalised(field.name)} {pointer}{spelt} `json:"{tag}"`'
        yield "}"


def java() -> Iterator[str]:
    yield from (f"// {line}" for line in _HEADER)
    yield "\npackage adapter;\n"
    gson = [f"com.google.gson.{name}" for name in ("Gson", "JsonObject", "annotations.JsonAdapter")]
    for name in (*gson, "com.google.gson.annotations.SerializedName", "java.util.List", "java.util.Map"):
        yield f"import {name};"
    yield "\npublic final class Protocol {\n    public interface Operations {"
    for op in operations():
        yield f"        {capitalised(op)}Reply {op}({capitalised(op)}Request request) throws Exception;"
    yield "    }\n\n    static Object dispatch(Operations operations, Gson gson, JsonObject request) throws Exception {"
    yield '        String op = request.get("op").getAsString();\n        switch (op) {'
    for op in operations():
        yield f'            case "{op}":'
        yield f"                return operations.{op}(gson.fromJson(request, {capitalised(op)}Request.class));"
    yield '            default:\n                throw new IllegalArgumentException("unknown operation " + op);'
    yield "        }\n    }"
    for name, fields in records().items():
        yield f"\n    public static final class {name} {{"
        for field in fields:
            yield from _doc_comment(field, " " * 8)
            yield from (f"        {line}" for line in _java_field(field))
        yield "    }"
    yield "}"


def _java_field(field: Field) -> Iterator[str]:
    spelt = _JAVA.spell(field.shape)
    first, *rest = field.name.split("_")
    if rest:
        yield f'@SerializedName("{field.name}")'
    if "null" in field.shape.get("type", ()) or "Object" in spelt:
        yield "@JsonAdapter(value = Server.KeepNulls.class, nullSafe = false)"
    elif field.is_required:
        spelt = {"Integer": "int", "Boolean": "boolean"}.get(spelt, spelt)
    if field.name == "payments":  # which go up to 2^53
        spelt = spelt.replace("Integer", "Long")
    yield f"public {spelt} {first}{''.join(map(str.title, rest))};"


def _doc_comment(field: Field, indent: str) -> list[str]:
    return [f"{indent}/**", *(f"{indent} * {line}" for line in field.comments), f"{indent} */"]

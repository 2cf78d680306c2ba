"""The messages of the protocol as records with fields, read from its schema."""

from typing import Any, NamedTuple

from fourteen.engine import schemas

Shape = dict[str, Any]


class Field(NamedTuple):
    name: str
    shape: Shape
    is_required: bool

    @property
    def comments(self) -> list[str]:
        """In English and in Chinese, and any words that it may hold."""
        words = [" | ".join(self.shape["enum"])] if "enum" in self.shape else []
        return [self.shape["description"], self.shape["$comment"], *words]


def capitalised(name: str) -> str:
    return "ID" if name == "id" else name.title().replace("_", "")


def operations() -> list[str]:
    return [name.removesuffix("_request") for name in _definitions() if name.endswith("_request")]


def records() -> dict[str, list[Field]]:
    """By the name of the type. A reply has no `id`, which the starter's loop adds."""
    return {
        capitalised(name): [field for field in _fields(shape) if not (name.endswith("_reply") and field.name == "id")]
        for name, shape in _definitions().items()
        if name != "request"
    }


def _definitions() -> dict[str, Shape]:
    return dict(schemas.schema("protocol")["$defs"])


def _fields(record: Shape) -> list[Field]:
    inherited = _fields(schemas.follow(record["$ref"], "protocol")[0]) if "$ref" in record else []
    required = record.get("required", ())
    return inherited + [Field(name, shape, name in required) for name, shape in record["properties"].items()]

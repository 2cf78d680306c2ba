"""A message that is English until it is shown."""

from collections.abc import Mapping
from typing import Any, Self

GIVEN = "given"  # the context of a message whose values are its own translations


class Said(str):
    """It is its English text, to JSON, to files and to comparisons. It remembers how it was made, to be translated."""

    template: str
    values: Mapping[str, object]
    plural: str
    context: str

    def __new__(cls, template: str, values: Mapping[str, object], plural: str = "", context: str = "") -> Self:
        values = {name: each if isinstance(each, str | int | float) else str(each) for name, each in values.items()}
        said = super().__new__(cls, (plural if plural and values["count"] != 1 else template).format_map(values))
        said.template, said.values, said.plural, said.context = template, values, plural, context
        return said

    def __reduce__(self) -> tuple[Any, ...]:
        return Said, (self.template, self.values, self.plural, self.context)

    def __str__(self) -> str:
        return self  # so that `str(error)` can still be translated

    def __add__(self, other: str) -> "Said":
        return Said("{left}{right}", {"left": self, "right": other})

    def __radd__(self, other: str) -> "Said":
        return Said("{left}{right}", {"left": other, "right": self})


def say(template: str, /, **values: object) -> str:
    """As `gettext`, then `format`. A value may be a message itself, or an error that has one."""
    return Said(template, values)


def say_count(singular: str, plural: str, count: int, /, **values: object) -> str:
    """As `ngettext`. The number is `{count}`."""
    return Said(singular, {"count": count, **values}, plural)


def say_in(context: str, template: str, /, **values: object) -> str:
    """As `pgettext`, for words that mean something else elsewhere."""
    return Said(template, values, context=context)


def as_given(texts: Mapping[str, str]) -> str:
    """A text that is written in each language elsewhere."""
    return Said("{en}", texts, context=GIVEN)

"""A named choice that a rule leaves to the table."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from fourteen._errors import SpecError
from fourteen._files.strict_yaml import scalar, spelling
from fourteen._files.tidying import meant
from fourteen_words import listed, say, statements

Value = str | int | bool | None


@dataclass(frozen=True)
class Option:
    name: str
    rule: str
    default: Value
    cases: Mapping[str, Any]  # what each value sets and says, by its spelling; `number` stands for any number
    bounds: tuple[int, int] | None
    probe: tuple[int, ...]

    @property
    def named_values(self) -> list[Value]:
        return [scalar(case) for case in self.cases if case != "number"]

    @property
    def values(self) -> list[Value]:
        """Every named value, and the numbers worth trying."""
        return list(dict.fromkeys([self.default, *self.named_values, *self.probe]))

    @property
    def domain(self) -> str:
        numbers = (
            [say("a whole number from {bounds} to {other}", bounds=self.bounds[0], other=self.bounds[1])]
            if self.bounds
            else []
        )
        return listed([*map(spelling, self.named_values), *numbers])

    def case(self, value: Value) -> Mapping[str, Any]:
        return self.cases.get(self.case_name(value)) or {}

    @staticmethod
    def case_name(value: Value) -> str:
        return "number" if type(value) is int else spelling(value)

    def read(self, value: Any) -> Any:
        """The value that a person means by `"25"`, `No` or `Own Flip`."""
        return meant(value, self.named_values, number=self.bounds is not None)

    def allows(self, value: object) -> bool:
        if type(value) is int and self.bounds and self.bounds[0] <= value <= self.bounds[1]:
            return True
        return any(type(value) is type(named) and value == named for named in self.named_values)

    def objection(self, value: object) -> tuple[str, str]:
        """What is wrong with a value that is not allowed, and the fix."""
        shown = repr(value) if isinstance(value, str) else spelling(value)
        return say("option {name} cannot be {shown}", name=self.name, shown=shown[:80]), say(
            "choose from: {domain}", domain=self.domain
        )

    def check(self, value: object) -> None:
        if not self.allows(value):
            raise SpecError(statements(self.objection(value)))

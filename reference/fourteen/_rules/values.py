"""The numbers and tables in force, each with the rule that sets it. This is all that an engine sees."""

from collections.abc import Mapping
from typing import Any, NoReturn

from fourteen._errors import SpecError
from fourteen._rules.option import Value
from fourteen._rules.rulebook import Rulebook


class Values(dict[str, Any]):
    def __init__(self, book: Rulebook, options: Mapping[str, Value]) -> None:
        super().__init__()
        self.book = book
        self.rule: dict[str, str] = {}
        # House rules come last, so that a new one can take over a value.
        for entry in sorted(book.entries.values(), key=lambda entry: entry["basis"] == "house"):
            own = entry.get("set", {})
            if "option" in entry:
                name = entry["option"]["name"]
                own = {name: options[name], **book.options[name].case(options[name]).get("set", {}), **own}
            self.update(own)
            self.rule.update(dict.fromkeys(own, entry["id"]))
        self.update({name: self._follow(value) for name, value in self.items()})
        self.patterns: dict[str, Any] = {
            rule: self._follow(entry["pattern"]) for rule, entry in book.entries.items() if "pattern" in entry
        }

    def __missing__(self, name: str) -> NoReturn:
        raise SpecError(f"{self.book.path}: no rule sets the value {name}, which these rules need")

    def reject(self, name: str, problem: str) -> NoReturn:
        """Stops at a value, or at the pattern of a rule, that makes no sense."""
        rule = self.rule.get(name, name)
        where = self.book.entries[rule]["written_at"][-1] if self.book.entries[rule]["basis"] == "house" else ""
        raise SpecError(f"{where or self.book.path}: {rule}: {problem}")

    def _follow(self, value: Any) -> Any:
        """Replaces each `{value: name}` with the value of that name."""
        if not isinstance(value, dict):
            return value
        if value.keys() == {"value"}:
            return self[value["value"]]
        return {key: self._follow(item) for key, item in value.items()}

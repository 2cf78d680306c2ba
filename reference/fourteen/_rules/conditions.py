"""The conditions that a rule lists under `assumes` and `needs`."""

from collections.abc import Mapping
from typing import Any

from fourteen._rules.wording import UNSAID, lookup

Scope = Mapping[str, Any]  # all that one rule may name


def meets(name: str, wanted: Any, scope: Scope) -> bool:
    value, wanted = value_of(name, scope), _plain(wanted, scope)
    if wanted is None:
        return value is None
    if isinstance(wanted, bool):
        return bool(value) == wanted
    if isinstance(wanted, Mapping) and wanted.keys() == {"not"}:
        return bool(value != wanted["not"])
    if isinstance(wanted, Mapping) and wanted and wanted.keys() <= {"at-least", "at-most"}:
        low, high = wanted.get("at-least", value), wanted.get("at-most", value)
        return all(type(each) is int for each in (low, value, high)) and bool(low <= value <= high)
    return bool(value == wanted)


def value_of(name: str, scope: Scope) -> Any:
    """None for a value that these rules lack. `turn.chi.hu` is whether the list `turn.chi` has `hu`."""
    try:
        return _plain(lookup(name, scope), scope)
    except KeyError:
        listed, _, item = name.rpartition(".")
        return item in scope[listed] if isinstance(scope.get(listed), list) else None


def _plain(value: Any, scope: Scope) -> Any:
    """With references followed, and without the keys that might as well have been left out."""
    if not isinstance(value, Mapping):
        return value
    if value.keys() == {"value"} and isinstance(value["value"], str):
        return value_of(value["value"], scope)
    table = {key: _plain(item, scope) for key, item in value.items()}
    return {key: item for key, item in table.items() if key not in UNSAID or item != UNSAID[key]}

"""What decides how a table plays. An engine sees only the values, so equal values prove equal behaviour."""

import json
from functools import lru_cache
from typing import Any

from fourteen._load import Rules

SEATING = ("table_sizes", "smaller_tables", "fewest_players", "most_players")
_PROSE = ("names",)
_ORDERED = ("claim_order", "stages")  # every other list is a set
_OUTCOMES = (".exact", ".one_off", ".miss")


@lru_cache(maxsize=1024)
def behaviour(rules: Rules) -> dict[str, Any]:
    """The values in force, less what cannot matter: prose, rule ids, the order of a set, a pattern worth nothing.

    Which tables can be seated is left out too, since it does not change how this one plays.
    """
    values = rules._values
    found = {name: _normal(name, value) for name, value in values.items() if name not in (*_PROSE, *SEATING)}
    patterns = [
        {
            "when": _when(values.patterns, rule),
            "fan": pattern.get("fan", 0),
            "waives_points": pattern.get("waives_points", False),
        }
        for rule, pattern in values.patterns.items()
        if pattern.get("fan") or pattern.get("waives_points")
    ]
    return {**found, "patterns": sorted(patterns, key=json.dumps)} if values.patterns else found


def _when(patterns: dict[str, Any], rule: str) -> dict[str, Any]:
    when = sorted(patterns[rule]["when"].items())
    return {name: _when(patterns, asked) if name == "meets" else _normal(name, asked) for name, asked in when}


def _normal(name: str, value: Any) -> Any:
    if isinstance(value, dict):
        items = sorted(value.items())
        return {key: _normal(key, item) for key, item in items if item or not name.endswith(_OUTCOMES)}
    return sorted(set(value)) if isinstance(value, list) and name not in _ORDERED else value

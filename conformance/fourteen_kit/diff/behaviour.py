"""What decides how a table plays. An engine sees only the values, so equal values prove equal behaviour."""

import json
from functools import lru_cache
from itertools import product
from math import prod
from typing import Any

from fourteen import CardRules
from fourteen.engine import SOURCES, Rules, values_of, values_that_matter

TABLE_SIZES = ("table_sizes", "smaller_tables", "fewest_players", "most_players")
_PROSE = ("names",)
_OUTCOMES = (".exact", ".one_off", ".miss")


@lru_cache(maxsize=1024)
def behaviour(rules: Rules) -> dict[str, Any]:
    """Equal for two tables only if they play alike. A cap or a colour that cannot matter is left out."""
    matter = {*values_that_matter(rules), "patterns"}
    found = {name: value for name, value in in_force(rules).items() if name in matter}
    if isinstance(rules, CardRules) and found["fan_cap"] is not None and found["fan_cap"] >= _most_fan(rules):
        found["fan_cap"] = None
    coloured = "counted_colour" in found or any(
        "all-one-colour" in each["when"] for each in values_of(rules).patterns.values()
    )
    if "suits" in found and not coloured:
        found["suits"] = sorted(found["suits"])
    return found


def _most_fan(rules: CardRules) -> int:
    """An upper bound. A win has one source, a win on the deal comes before any 报, and no count exceeds the deck."""
    patterns = values_of(rules).patterns

    def times(rule: str, known: dict[str, Any]) -> int:
        return prod(
            times(asked, known) if name == "meets" else known[name] == asked if name in known else len(rules.deck)
            for name, asked in patterns[rule]["when"].items()
        )

    return max(
        sum(each.get("fan", 0) * times(rule, {"source": source, "declared": bao}) for rule, each in patterns.items())
        for source, bao in product(SOURCES, (False, True))
        if not (bao and source == "deal")
    )


def in_force(rules: Rules) -> dict[str, Any]:
    """The values in force, less what cannot matter: prose, rule ids, the order of a set, a pattern worth nothing.

    Which tables can be seated is left out too, since it does not change how this one plays.
    """
    values = values_of(rules)
    given = values.for_engine()
    found = {name: _normal(name, value) for name, value in given.items() if name not in (*_PROSE, *TABLE_SIZES)}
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
    if name == "stages":  # the first is the main stage, and outcomes lead to the others by name
        return [value[0], *sorted(value[1:])]
    return sorted(set(value)) if isinstance(value, list) and name != "claim_order" else value

"""What decides how a table plays. An engine sees only the values, so equal values prove equal behaviour."""

import json
from functools import lru_cache
from typing import Any

from fourteen import CardRules
from fourteen.engine import Rules, settings_of, values_of, values_that_matter
from fourteen_kit.core.payouts import most_fan

TABLE_SIZES = ("table_sizes", "smaller_tables", "fewest_players", "most_players")
_PROSE = ("names",)
_OUTCOMES = (".exact", ".one_off", ".miss")
_OF_COLOUR = {"all-one-colour", "odd-colour", "colour-points"}
_EFFECTS = ("completes", "forbids", "limit")


@lru_cache(maxsize=1024)
def behaviour(rules: Rules) -> dict[str, Any]:
    """Equal for two tables only if they play alike. A cap or a colour that cannot matter is left out."""
    matter = {*values_that_matter(rules), "patterns"}
    found = {name: value for name, value in in_force(rules).items() if name in matter}
    if isinstance(rules, CardRules) and found["fan_cap"] is not None:
        settings = settings_of(rules)
        if found["fan_cap"] >= most_fan(settings) + settings.declared_loser_fan:
            found["fan_cap"] = None
    coloured = "counted_colour" in found or any(
        _OF_COLOUR.intersection(each["when"]) for each in values_of(rules).patterns.values()
    )
    if "suits" in found and not coloured:
        found["suits"] = sorted(found["suits"])
    return found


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
            **{effect: True for effect in _EFFECTS if pattern.get(effect)},
        }
        for rule, pattern in values.patterns.items()
        if any(map(pattern.get, ("fan", "waives_points", *_EFFECTS)))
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

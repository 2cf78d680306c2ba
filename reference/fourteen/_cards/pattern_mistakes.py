"""What a schema cannot catch in a pattern: a reference to the wrong rule, or something that this table lacks."""

from typing import Any

from fourteen._cards.groups import SOURCES
from fourteen._rules.values import Values


def check_patterns(values: Values) -> None:
    earlier = []
    for rule, pattern in values.patterns.items():
        when = pattern.get("when") or values.reject(rule, "a pattern needs `when`")
        if "meets" in when and when["meets"] not in earlier:
            values.reject(rule, f"{when['meets']} is not a pattern that comes before this one")
        sizes = when.get("sets-held", {}).get("sizes", [])
        if when.get("source", "deal") not in SOURCES or not isinstance(sizes, list):
            values.reject(rule, "`when` names a value of the wrong sort")
        if type(pattern.get("fan", 0)) is not int:
            values.reject(rule, "`fan` names a value that is not a number")
        if pattern.get("limit") and values.for_engine().get("share_cap") is None:
            values.reject(rule, "`limit` pays the share_cap, and there is none; add `options: {share_cap: 500}`")
        _check_against_deck(values, rule, when)
        earlier.append(rule)


def _check_against_deck(values: Values, rule: str, when: dict[str, Any]) -> None:
    if "colour-points" in when and "counted_colour" not in values:
        problem = "`colour-points` needs a game that counts the points of one colour"
        values.reject(rule, f"{problem}; remove this rule, or extend doushisi-poker56")
    lists = [when[key].get("kinds", []) for key in ("melds-of", "fourth-held") if isinstance(when.get(key), dict)]
    for kind in sum(lists, when.get("only-kinds", [])):
        if kind not in values["kinds"]:
            values.reject(rule, f"this deck has no kind {kind}; choose from: {', '.join(values['kinds'])}")

"""What follows from a table's values, for a rule to quote, assume or need."""

from collections.abc import Mapping
from typing import Any

from fourteen._rules.values import Values

OUTCOMES = ("exact", "one_off", "miss")
_BY_KIND = ("names", "card_values", "card_points", "red_pips")


def facts(values: Values) -> dict[str, Any]:
    """Each name has a dot or a slash, so no option of a house file can hide it. A pattern goes by its rule's id."""
    given = values.for_engine()
    patterns: dict[str, Any] = {}
    for rule, pattern in values.patterns.items():
        when = pattern["when"]
        met = {"meets": patterns[when["meets"]]["when"]} if "meets" in when else {}
        patterns[rule] = {**pattern, "when": {**when, **met}}
    return patterns | (_of_dice(given) if "stages" in given else _of_cards(given, patterns))


def _of_dice(values: Mapping[str, Any]) -> dict[str, Any]:
    played = values["stages"][:1]
    outcomes = {}
    for stage in played:  # which grows as each is found to lead on
        for how in OUTCOMES:
            outcome = values.get(f"{stage}.{how}")
            if outcome is None or (how == "one_off" and not values["margin"]):
                continue
            outcomes[stage, how] = outcome
            if outcome.get("stage", stage) not in played and not outcome.get("wins"):
                played.append(outcome["stage"])
    first, *later = played
    dice, kept = values[f"{first}.dice"], values["petarde_kept"]
    petarde = kept < dice and any(n * values["fewest_kept"] <= kept <= n * values["most_kept"] for n in range(dice))
    convaincante = dice >= values["convaincante_dice"]
    scoring = [stage for (stage, how), it in outcomes.items() if it.get("points") and (stage, how) != (first, "exact")]
    return {
        **{f"plays.{stage}": True for stage in played},
        "stages.first": first,
        "stages.later": later,
        "points.elsewhere": [*dict.fromkeys(scoring), *(["pétarde"] if petarde and values["petarde_points"] else [])],
        "has.target": any(values[f"{stage}.goal"] == "target" for stage in played),
        "has.losses": any(it.get("loses", 0) > it.get("points", 0) for it in outcomes.values()),
        "has.petarde": petarde,
        "has.convaincante": convaincante,
        "has.saved_throws": convaincante and _can_save(values["saving"], dice),
    }


def _can_save(saving: Mapping[str, Any], dice: int) -> bool:
    start, less = saving["from"], saving["less"]
    return bool(start != less and (start if type(start) is int else dice) > (less if type(less) is int else 1))


def _of_cards(values: Mapping[str, Any], patterns: Mapping[str, Any]) -> dict[str, Any]:
    waivers = (pattern["when"] for pattern in patterns.values() if pattern.get("waives_points"))
    return {
        "turn.any": [move for began in ("opening", "chi", "draw") for move in values[f"turn.{began}"]],
        "sources.waived": [_source(when) for when in waivers],
        "has.equal_groups": values["other_cards"] + 1 == values["dealer_cards"],
    }


def _source(when: Mapping[str, Any]) -> str | None:
    return when.get("source") or (_source(when["meets"]) if "meets" in when else None)


def for_this_deck(values: Values) -> dict[str, Any]:
    """The tables by kind, without the kinds that the deck lacks. An empty one reads as an empty list."""
    kinds = values.get("kinds", ())
    tables = {name: values[name] for name in _BY_KIND if isinstance(values.get(name), Mapping)}
    return {name: {kind: table[kind] for kind in kinds if kind in table} or [] for name, table in tables.items()}

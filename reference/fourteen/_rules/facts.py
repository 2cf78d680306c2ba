"""What follows from a table's values, for a rule to quote, assume or need."""

from collections.abc import Mapping
from typing import Any

from fourteen._rules.values import Values

OUTCOMES = ("exact", "one_off", "miss")
_BY_KIND = ("names", "card_values", "card_points", "red_pips")
# The options on which a fact turns. The first that a game has is enough to make it hold.
OPTIONS_BEHIND = {
    "has.opening_round": ["bao", "tou_three", "opening_gang", "special_order"],
    "has.waits": ["bao", "void_payment"],
    "has.special_cards": ["jokers"],
    "has.pay_extras": ["fan_cap", "share_cap", "share_base", "declared_loser_fan"],
    "sources.scored.first-flip": ["dihu"],
    "sources.winning": ["hu_on_discard", "hu_on_draw"],
    "melds.laid": ["gang"],
}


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
    special = [card for card in values.get("special_cards", ()) if card != "JOKER" or values.get("jokers")]
    claims, gang, bao, steps = values["claim_order"], values["gang"], values["bao"], _pay_steps(values)
    has_three, wins_on_offer = "peng" in claims or values["tou_three"], "hu" in claims
    opens = values["tou_three"] or (values.get("opening_gang") and gang != "none")
    sources = {
        "deal": True,
        "draw": values.get("hu_on_draw", True),
        **dict.fromkeys(("first-discard", "discard"), wins_on_offer and values["hu_on_discard"]),
        **dict.fromkeys(("first-flip", "flip"), wins_on_offer),
    }
    return {
        "turn.any": [move for began in ("opening", "chi", "draw") for move in values[f"turn.{began}"]],
        "melds.laid": _those({2: "chi" in claims and values["chi_sources"], 3: has_three, 4: gang != "none"}),
        "gang.ways": _those({"gang-four": gang == "direct", "gang-one": gang != "none"}),
        "special.card": special,
        "opening.second": bao,
        "sources.winning": _those(sources),
        "sources.waived": [_source(when) for when in waivers],
        "sources.scored": [_source(pattern["when"]) for pattern in patterns.values()],
        "pay.steps": steps,
        "has.equal_groups": values["other_cards"] + 1 == values["dealer_cards"],
        "has.special_cards": bool(special),
        "has.small_hand": values.get("small_hand_seat") in range(max(_sizes(values), default=0)),
        "has.opening_round": bool(bao or opens or values.get("special_order") == "at-opening"),
        "has.waits": bao or values.get("void_payment") == "ready",
        "has.pay_extras": bool({"declared", "fan-cap", "points", "share-cap"}.intersection(steps)),
    }


def _those(conditions: Mapping[Any, Any]) -> list[Any]:
    return [name for name, holds in conditions.items() if holds]


def _sizes(values: Mapping[str, Any]) -> list[int]:
    return [*values["table_sizes"], *values.get("smaller_tables", ())]


def _pay_steps(values: Mapping[str, Any]) -> list[str]:
    is_capped = values["fan_cap"] is not None
    steps = {
        "fan": True,
        "declared": values["bao"] and values.get("declared_loser_fan"),
        "fan-cap": is_capped,
        "scale": True,
        "over-cap": is_capped and values.get("over_cap"),
        "points": values.get("share_base") == "points",
        "piao": values.get("piao_times"),
        "share-cap": values.get("share_cap") is not None,
        "discarder": values["hu_on_discard"],
    }
    return _those(steps)


def _source(when: Mapping[str, Any]) -> str | None:
    return when.get("source") or (_source(when["meets"]) if "meets" in when else None)


def for_this_deck(values: Values) -> dict[str, Any]:
    """The tables by kind, without the kinds that the deck lacks. An empty one reads as an empty list."""
    kinds = values.get("kinds", ())
    tables = {name: values[name] for name in _BY_KIND if isinstance(values.get(name), Mapping)}
    return {name: {kind: table[kind] for kind in kinds if kind in table} or [] for name, table in tables.items()}

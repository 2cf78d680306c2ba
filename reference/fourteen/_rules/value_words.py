"""A value in words: as a phrase for a placeholder, or as a sentence of its own."""

from collections.abc import Collection, Mapping
from typing import Any

from fourteen._files.strict_yaml import spelling
from fourteen._rules import card_words, pattern_words
from fourteen._rules.facts import OUTCOMES
from fourteen._rules.wording import IN_WORDS, PLACEHOLDER, Speaker, lookup, phrases, run_on

_OF_A_STAGE = ("dice", "goal", *OUTCOMES)
_UNITS = {
    **dict.fromkeys(("tou_draws", "peng_draws", "direct_gang_draws", "added_gang_draws", "small_hand_cards"), "cards"),
    **dict.fromkeys(("min_points", "dealer_min_points"), "points"),
    **dict.fromkeys(("points_to_win", "petarde_points"), "score"),
    **dict.fromkeys(("share.base", "share_cap", "over_cap"), "stakes"),
    "jokers": "jokers",
}


def fill(say: Speaker, text: str, own: Collection[str] = ()) -> str:
    """`own` are the values that `{rule.words}` states. Raises KeyError for an unknown placeholder."""

    def quote(name: str) -> str:
        if name == f"rule{IN_WORDS}":
            return statements(say, own)
        if name == f"effects{IN_WORDS}" and say.rule in say.values:
            return pattern_words.effects(say)
        if name.endswith(IN_WORDS):
            return _in_words(say, name.removesuffix(IN_WORDS))
        return say.show(lookup(name, say.values))

    return PLACEHOLDER.sub(lambda match: quote(match[1]), text)


def statements(say: Speaker, names: Collection[str]) -> str:
    """A sentence for each of these values, in reading order. One that plays no part at this table has none."""
    order = [*(key.split("/")[1] for key in phrases() if key.startswith("state/")), *names]
    if "stages.first" in say.values:
        order[2:2] = [f"{stage}.{part}" for stage in say.values["stages"] for part in _OF_A_STAGE]
    return run_on(dict.fromkeys(_statement(say, name) for name in sorted(names, key=order.index)), say.lang)


def _statement(say: Speaker, name: str) -> str:
    if name == say.rule:
        return pattern_words.statement(say)
    stage, _, part = name.partition(".")
    if part in _OF_A_STAGE:
        return _of_a_stage(say, stage, part)
    if name in ("wholly_red", "wholly_red_times") and not say.values.get("wholly_red"):
        return ""
    value = say.values[name]
    special = "none" if value in (0, []) else spelling(value) if isinstance(value, str | int) else ""
    if name == "stages" and value[0] == "main":
        special = "main"
    key = next((key for key in (f"state/{name}/{special}", f"state/{name}") if key in phrases()), None)
    return fill(say, phrases()[key][say.lang]) if key else say("state-other", name=name, value=say.show(value))


def _of_a_stage(say: Speaker, stage: str, part: str) -> str:
    if not say.values.get(f"plays.{stage}") or (part == "one_off" and not say.values["margin"]):
        return ""
    if part in OUTCOMES:
        return say(f"stage/{part}", stage=_stage(say, stage), outcome=_in_words(say, f"{stage}.{part}"))
    dice, goal = say.values[f"{stage}.dice"], _in_words(say, f"{stage}.goal")
    return say("stage/dice", stage=_stage(say, stage), dice=dice, goal=goal)


def _in_words(say: Speaker, name: str) -> str:
    value = lookup(name, say.values)
    if name == "main.miss" and not value:
        return say("outcome/next-player")
    if name.partition(".")[2] in OUTCOMES:
        return _outcome(say, value)
    if name.endswith(".goal") and value != "target":
        return say("goal", n=value)
    if name in ("turn.opening", "turn.chi", "turn.draw"):
        return card_words.turn(say, name, value)
    if name in _UNITS:
        return say.count(_UNITS[name], value)
    return _WORDS[name](say, value) if name in _WORDS else say.show(value)


def _stage(say: Speaker, name: str) -> str:
    is_known = name in ("etouffee", "double") or name == say.values["stages.first"] == "main"
    return say(f"stage-name/{name}" if is_known else "stage-name/other", name=name)


def _outcome(say: Speaker, outcome: Mapping[str, Any]) -> str:
    parts = [
        say(f"outcome/{key}", n=say.count("score", outcome[key])) for key in ("points", "loses") if outcome.get(key)
    ]
    if outcome.get("wins"):
        parts.append(say("outcome/wins"))
    elif outcome.get("stage"):
        parts.append(say("outcome/stage", stage=_stage(say, outcome["stage"])))
    elif not outcome.get("points"):
        parts.append(say("outcome/ends" if parts else "outcome/nothing"))
    return say("also").join(parts)


def _elsewhere(say: Speaker, ways: list[str]) -> str:
    def way(name: str) -> str:
        if name == "pétarde":
            return say("scored/petarde")
        return say("scored/inexact" if name == say.values["stages.first"] else "scored/in", stage=_stage(say, name))

    return say.listed(map(way, ways), "or")


def _saving(say: Speaker, saving: Mapping[str, Any]) -> str:
    start, less = saving["from"], saving["less"]
    if type(start) is int and type(less) is int:
        return str(max(0, start - less))
    start, less = (term if type(term) is int else say(f"saving/{term}") for term in (start, less))
    return say("saving/less", start=start, less=less) if less else str(start)


_WORDS: dict[str, Any] = {
    "stages.first": _stage,
    "stages.later": lambda say, stages: say.listed((_stage(say, stage) for stage in stages), "or"),
    "points.elsewhere": _elsewhere,
    "saving": _saving,
    **card_words.WORDS,
}

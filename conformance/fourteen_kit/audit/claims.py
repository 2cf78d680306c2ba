"""Reads the result that a record claims, and finds what looks like a result but cannot be compared."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from fourteen import CardRules
from fourteen.engine import Rules, closest, settings_of
from fourteen_kit.audit.fields import field, meant
from fourteen_kit.core.messages import MalformedError, Message, take
from fourteen_words import listed, say

_SHAPES = {"winner": (int, None), "winners": [int], "scores": [int], "points": int, "fan": int, "payments": [int]}
_SETUP = {"id", "op", "ruleset", "players", "options", "dealer_seat", "moves", "events", "result"}
_CARD_SETUP, _DICE_SETUP = {*_SETUP, "hands", "stock", "piao"}, {*_SETUP, "target", "scores"}

# Keys have lost their capitals, so `finalScores` is one word here.
_RESULT_WORD = re.compile(
    r"(final|end|total|net|is|has|game|hand|round|player|seat|expected|win|winning)?"
    r"(winner|win|winning|won|loser|victor|champion|score|point|pt|fan|faan|pay|paid|payment|payout|payoff|payer|"
    r"settlement|delta|result|outcome|void|gagnant|vainqueur|paiement|r[ée]sultat)"
    r"s?(seat|index|idx|player|count|num|number|total|list|change|delta)?s?"
)
_CHINESE_RESULT_WORD = re.compile("赢|胜|胡|番|得分|分数|积分|点数|结果|结算|支付|流局")
# These make a field a label, a time, a setting or the state before the game.
_OTHER_WORD = re.compile(r"at|time|timestamp|date|ms|seconds|names?|url|version|before|start|initial|min|max|cap|limit")
_CHINESE_OTHER_WORD = re.compile("时间|名")
_NO_SLIPS = ("store", "stores", "scope", "scopes", "source", "sources", "ports", "prints")


def read_claim(fields: Message, rules: Rules) -> Message:
    """The parts of `result` that can be compared. Raises MalformedError."""
    if "result" not in fields:
        return {}
    result, parts = take(fields, "result", dict), _parts(rules)
    stated = [part for part in parts if part in result and (result[part] is not None or part == "winner")]
    if "winners" in stated and _is_names(result["winners"], rules):
        stated.remove("winners")
    if result and not stated:
        raise MalformedError(say("result: expected at least one of {parts}", parts=listed(parts)))
    return {part: field(result, part, _SHAPES[part], "result.") for part in stated}


def uncompared(fields: Message, rules: Rules, claim: Message) -> str | None:
    """A message that names each field which looks like a result and is not in the claim."""
    result, setup = fields.get("result") or {}, _CARD_SETUP if isinstance(rules, CardRules) else _DICE_SETUP
    others = {name: value for name, value in result.items() if name not in claim}
    if others.get("points") == 0:  # true enough, where none are counted
        del others["points"]
    if _is_names(others.get("winners"), rules):
        del others["winners"]
    outside = {name: value for name, value in fields.items() if name not in setup}
    found = [*_claims(others, "result.", claim, rules), *_claims(outside, "", claim, rules)]
    if not found:
        return None
    names, parts = listed(found[:5]), listed(_parts(rules))
    return say(
        '{names}: looks like a result, and was not compared; a result goes in "result", as {parts}',
        names=names,
        parts=parts,
    )


def _parts(rules: Rules) -> list[str]:
    if not isinstance(rules, CardRules):
        return ["winner", "scores"]
    points = [] if settings_of(rules).deck.points is None else ["points"]
    return ["winner", "winners", *points, "fan", "payments"]


def _is_names(winners: Any, rules: Rules) -> bool:
    """Where only one seat can win, the protocol has no `winners`, so a log may use the field for its players' names."""
    if isinstance(rules, CardRules) and settings_of(rules).winners == "all":
        return False
    return bool(winners) and isinstance(winners, list) and not any(map(_has_a_figure, winners))


def _claims(fields: Message, within: str, claim: Message, rules: Rules) -> Iterator[str]:
    for name, value in fields.items():
        if name in claim and value == claim[name]:  # a copy of what is compared
            continue
        if _is_a_claim(name, value) or (within == "result." and _is_payments(value, rules.players)):
            yield within + name[:40]
            continue
        items = value if isinstance(value, list) else [value]
        inner = (_claims(item, f"{within}{name[:40]}.", claim, rules) for item in items if isinstance(item, dict))
        yield from dict.fromkeys(found for each in inner for found in each)


def _is_a_claim(name: str, value: Any) -> bool:
    if value is None:
        return name == "winner"
    return _names_a_result(name) and (name.isalpha() or _has_a_figure(value))  # `win_type` may hold any word


def _is_payments(value: Any, players: int) -> bool:
    """Amounts that add up to nothing are payments, whatever they are called."""
    if not isinstance(value, list) or len(value) != players or not all(type(each) in (int, float) for each in value):
        return False
    return any(value) and not sum(value)


def _has_a_figure(value: Any) -> bool:
    if isinstance(value, dict | list):
        return any(map(_has_a_figure, value.values() if isinstance(value, dict) else value))
    return not isinstance(meant(value), str)


@lru_cache(maxsize=256)
def _names_a_result(name: str) -> bool:
    words = re.findall(r"[^\W\d_]+", name[:80])
    if any(map(_OTHER_WORD.fullmatch, words)) or _CHINESE_OTHER_WORD.search(name):
        return False
    return bool(_CHINESE_RESULT_WORD.search(name)) or any(map(_is_a_result_word, words))


def _is_a_result_word(text: str) -> bool:
    names = [*_SHAPES, "score", "result"]
    if _RESULT_WORD.fullmatch(text) or any(sorted(text) == sorted(name) for name in names):
        return True
    near = None if text in _NO_SLIPS else closest(text, names)
    return near is not None and text[0] == near[0] and abs(len(text) - len(near)) < 2

"""The rules at work in a score. Blame takes its suspects from here, and saved known failures name those."""

from collections import Counter

from fourteen import CardRules, Score
from fourteen.engine import DISCARDS, Hand, as_judged, book_of, is_seven, settings_of, times_met, values_of

Fields = tuple[str, ...]  # of a reply

_WIN, _POINTS, _FAN, _PAYMENTS = ("win",), ("win", "points"), ("fan",), ("payments",)
_OF_UNIT: dict[str, Fields] = {"points": _POINTS, "fan": _FAN, "stakes": _PAYMENTS}


def score_rules(rules: CardRules, hand: Hand, score: Score) -> dict[str, Fields]:
    """Each rule at work, with the fields that a mistake about it can make wrong."""
    found: dict[str, Fields] = {score.rule: _WIN}
    for line in score.lines:
        found[line.rule] = _OF_UNIT[line.unit]
    entries = book_of(rules).entries
    for rule, fields, applies in _without_a_line(rules, hand, score):
        if applies and rule in entries:
            found[rule] = fields + found.get(rule, ()) if rule in settings_of(rules).completing else fields
    return found


def _without_a_line(rules: CardRules, hand: Hand, score: Score) -> list[tuple[str, Fields, object]]:
    """The rules that a score does not itemise, each with whether it applies to this hand."""
    settings, deck, set_by = settings_of(rules), settings_of(rules).deck, values_of(rules).rule
    counted = score.points is not None
    short = score.rule in (set_by.get("min_points"), set_by.get("dealer_min_points"))
    incomplete = not score.groups
    both_piao = hand.seat in hand.piao and len(hand.piao) > 1
    is_judged_as_drawn = score.groups and as_judged(settings, hand).source != hand.source
    return [
        ("group/meld", _WIN, any(len(meld) > 2 for meld in hand.melds)),
        ("group/sevens", _WIN, any(is_seven(settings, card) for card in hand.cards)),
        ("group/concealed-three", _WIN, incomplete and max(Counter(map(deck.kind.get, hand.cards)).values()) > 2),
        ("waiver/pairs-needed", _WIN, incomplete and len(set(map(deck.colour.get, hand.held))) == 1),
        ("special/not-wild", _POINTS, hand.aside),
        ("points/count", _POINTS, counted and hand.melds),
        ("points/aside", _POINTS, counted and hand.aside),
        ("points/inclusive", _POINTS, score.rule == "points/inclusive"),
        ("points/tianhu", _POINTS, short and hand.source == "deal"),
        ("points/dihu", _POINTS, short and hand.source == rules.options.get("dihu")),
        ("opening/hu-after-steal", _WIN + _FAN, score.rule == "opening/hu-after-steal" or is_judged_as_drawn),
        ("source/first-discard", _WIN + _FAN, hand.source == "first-discard"),
        ("source/first-flip", _WIN + _FAN, hand.source == "first-flip"),
        *((rule, _WIN, times_met(settings, hand, rule)) for rule in settings.completing),
        ("fan/minimum", _WIN, score.win and settings.min_fan),
        ("pay/cap", _PAYMENTS, score.win and settings.share_cap is not None),
        ("fan/sum", _FAN, sum(line.unit == "fan" for line in score.lines) > 1),
        ("pay/discarder", _PAYMENTS, score.win and hand.source in DISCARDS),
        ("piao/doubles", _PAYMENTS, score.win and hand.piao),
        ("piao/both", _PAYMENTS, score.win and settings.piao_times and both_piao),
    ]

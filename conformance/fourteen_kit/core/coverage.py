"""Which rules a case exercises, and in which situations. Reports count these, and blame weighs suspects by them."""

from collections import Counter
from collections.abc import Hashable

from fourteen import CardGame, CardRules, DiceGame, Score
from fourteen.engine import DISCARDS, Game, Hand, book_of, is_seven, settings_of, state_of, values_of
from fourteen_kit.core.case import Case
from fourteen_kit.core.facts import situation
from fourteen_kit.core.request import hand_of

Pair = tuple[str, Hashable]  # a rule and a situation


def exercised(case: Case) -> set[Pair]:
    if case.pairs is not None:
        return set(case.pairs)
    answer = case.answer
    pairs: set[Pair] = {(rule, "example") for rule in case.cites}
    if answer.score and isinstance(case.rules, CardRules):
        asked = case.request
        where: Hashable = asked["source"], asked["seat"], asked["players"], asked["bao"], bool(asked["melds"])
        pairs.update((rule, where) for rule in score_rules(case.rules, hand_of(asked), answer.score))
    elif case.op != "play":
        pairs.update((rule, (case.op, case.rules.players)) for rule in setup_rules(case))
    elif answer.refused_by:  # the moves before it are another case's
        pairs.add((answer.refused_by, ("refused", situation(answer.games[-1]))))
    for game in answer.games[-1 if answer.refused_by else 0 :]:
        where = situation(game)
        pairs.update([(rule, where) for rule in position_rules(game)])
    return pairs


def position_rules(game: Game) -> set[str]:
    rules = {step[0] for step in state_of(game).steps}
    for actions in state_of(game).legal.values():
        rules.update([action.rule for action in actions])
    if isinstance(game, DiceGame) and state_of(game).phase == "throw" and not state_of(game).kept:
        rules.add(state_of(game).stage.rule)
    if isinstance(game, CardGame) and (result := game.result) and result.score and result.winner is not None:
        rules.update(score_rules(game.rules, state_of(game).hand(result.winner), result.score))
    return rules


def score_rules(rules: CardRules, hand: Hand, score: Score) -> list[str]:
    """The rules that a score names, and those that bear on it without a line of their own."""
    settings, deck = settings_of(rules), settings_of(rules).deck
    fans = [line.rule for line in score.lines if line.unit == "fan"]
    counted = score.points is not None
    short = counted and not score.win and score.rule.startswith("points/")
    bears = {
        "group/meld": any(len(meld) > 2 for meld in hand.melds),
        "group/sevens": any(is_seven(settings, card) for card in hand.cards),
        "group/concealed-three": not score.groups and max(Counter(map(deck.kind.get, hand.cards)).values()) > 2,
        "waiver/pairs-needed": not score.groups and len(set(map(deck.colour.get, hand.held))) == 1,
        "special/not-wild": hand.aside,
        "points/count": counted and hand.melds,
        "points/aside": counted and hand.aside,
        "points/tianhu": short and hand.source == "deal",
        "points/dihu": short and hand.source == rules.options.get("dihu"),
        "source/first-discard": hand.source == "first-discard",
        "source/first-flip": hand.source == "first-flip",
        "fan/sum": len(fans) > 1,
        "pay/discarder": score.win and hand.source in DISCARDS,
        "piao/doubles": score.win and hand.piao,
        "piao/both": score.win and settings.piao_times and hand.seat in hand.piao and len(hand.piao) > 1,
    }
    entries = book_of(rules).entries
    return [
        score.rule,
        *(line.rule for line in score.lines),
        *(rule for rule in bears if bears[rule] and rule in entries),
    ]


def setup_rules(case: Case) -> list[str]:
    """The rules behind a reply to `deal` or `dealer`."""
    values = values_of(case.rules)
    if case.op == "deal":
        names = [
            "dealer_cards",
            "kinds",
            "jokers",
            *["small_hand_cards"] * (case.rules.players > values.get("small_hand_seat", 99)),
        ]
    else:
        names = ["cutters"] if case.answer.reply["dealer"] is None else ["cutter_counts_as", "next_dealer"]
    void = ["dealer/after-void"] if case.op == "dealer" and case.request["winner"] is None else []
    return void + [values.rule[name] for name in names if name in values]

"""Which rules a case exercises, and in which situations. Reports count these, and blame weighs suspects by them."""

from collections.abc import Hashable

from fourteen import CardGame, CardRules, DiceGame
from fourteen.engine import Game, state_of, values_of
from fourteen_kit.core.case import Case
from fourteen_kit.core.facts import situation
from fourteen_kit.core.request import hand_of
from fourteen_kit.core.scoring import score_rules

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


def setup_rules(case: Case) -> list[str]:
    """The rules behind a reply to `deal` or `dealer`."""
    values = values_of(case.rules)
    if case.op == "deal":
        names = ["dealer_cards", "kinds", "jokers"]
        if values.get("small_hand_seat") in range(case.rules.players):
            names.append("small_hand_cards")
    else:
        names = ["cutters"] if case.answer.reply["dealer"] is None else ["cutter_counts_as", "next_dealer"]
    void = ["dealer/after-void"] if case.op == "dealer" and case.request["winner"] is None else []
    return void + [values.rule[name] for name in names if name in values]

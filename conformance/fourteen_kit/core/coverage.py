"""Which rules a case exercises, and in which situations. Reports count these, and blame weighs suspects by them."""

from collections.abc import Collection, Hashable

from fourteen import CardGame, CardRules, DiceGame
from fourteen.engine import Game, state_of, values_of
from fourteen_kit.core.case import Case
from fourteen_kit.core.facts import situation
from fourteen_kit.core.messages import SCORE_PARTS, outcome
from fourteen_kit.core.request import hand_of
from fourteen_kit.core.scoring import Fields, score_rules

Pair = tuple[str, Hashable]  # a rule and a situation


def exercised(case: Case, parts: Collection[str] = SCORE_PARTS) -> set[Pair]:
    """`parts` are those of a score that are compared. A rule that shows only in the others is left out."""
    if case.pairs is not None:
        return set(case.pairs)
    answer = case.answer
    is_whole = all(part in parts for part in SCORE_PARTS if part in outcome(answer.reply)) if case.cites else False
    pairs: set[Pair] = {(rule, "example") for rule in case.cites if is_whole}
    if answer.score and isinstance(case.rules, CardRules):
        asked = case.request
        where: Hashable = asked["source"], asked["seat"], asked["players"], asked["bao"], bool(asked["melds"])
        pairs.update((rule, where) for rule in _shown(score_rules(case.rules, hand_of(asked), answer.score), parts))
    elif case.op != "play":
        pairs.update((rule, (case.op, case.rules.players)) for rule in setup_rules(case))
    elif answer.refused_by:  # the moves before it are another case's
        pairs.add((answer.refused_by, ("refused", situation(answer.games[-1]))))
    for game in answer.games[-1 if answer.refused_by else 0 :]:
        where = situation(game)
        pairs.update([(rule, where) for rule in position_rules(game, parts)])
    return pairs


def position_rules(game: Game, parts: Collection[str] = SCORE_PARTS) -> set[str]:
    rules = {step[0] for step in state_of(game).steps}
    for actions in state_of(game).legal.values():
        rules.update([action.rule for action in actions])
    if isinstance(game, DiceGame) and state_of(game).phase == "throw" and not state_of(game).kept:
        rules.add(state_of(game).stage.rule)
    if isinstance(game, CardGame) and (result := game.result) and result.score and result.winner is not None:
        rules.update(_shown(score_rules(game.rules, state_of(game).hand(result.winner), result.score), parts))
    return rules


def _shown(rules: dict[str, Fields], parts: Collection[str]) -> list[str]:
    return [rule for rule, fields in rules.items() if any(field == "win" or field in parts for field in fields)]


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

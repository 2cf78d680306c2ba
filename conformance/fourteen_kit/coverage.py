"""Which rules a case exercises, and in which situations. This steers the generators, and weighs the suspects."""

from collections.abc import Hashable, Iterator

from fourteen import CardGame, DiceGame, Score
from fourteen_kit.case import Case
from fourteen_kit.protocol.replies import AnyGame

Pair = tuple[str, Hashable]  # a rule and a situation


def situation(game: AnyGame) -> Hashable:
    """A position, less the details on which no rule turns."""
    if isinstance(game, DiceGame):
        dice = game._state
        to_win = game.rules._table.points_to_win - dice.scores[dice.seat]
        standing = "negative" if dice.scores[dice.seat] < 0 else min(to_win, 2)
        saved = min(dice.saved[dice.seat].throws, 2)
        return dice.stage.name, len(dice.kept), saved, min(len(dice.skipping), 2), standing, min(len(dice.scores), 4)
    cards = game._state
    moment = cards.source if cards.phase in ("window", "over") else (cards.began, cards.drew_for)
    return cards.phase, moment, cards.seat, len(cards.hands), min(len(cards.stock), 3), bool(cards.declared)


def exercised(case: Case) -> set[Pair]:
    answer = case.answer
    pairs: set[Pair] = {(rule, "example") for rule in case.cites}
    if answer.score:
        asked = case.request
        where: Hashable = asked["source"], asked["seat"], asked["players"], asked["bao"], bool(asked["melds"])
        pairs.update((rule, where) for rule in score_rules(answer.score))
    elif case.op != "play":
        pairs.update((rule, (case.op, case.rules.players)) for rule in setup_rules(case))
    elif answer.refused_by:  # the moves before it are another case's
        pairs.add((answer.refused_by, ("refused", situation(answer.games[-1]))))
    for game in answer.games[-1 if answer.refused_by else 0 :]:
        where = situation(game)
        pairs.update([(rule, where) for rule in position_rules(game)])
    return pairs


def position_rules(game: AnyGame) -> set[str]:
    rules = {step[0] for step in game._state.steps}
    for actions in game._state.legal.values():
        rules.update([action.rule for action in actions])
    if isinstance(game, CardGame) and game.result and game.result.score:
        rules.update(score_rules(game.result.score))
    return rules


def score_rules(score: Score) -> Iterator[str]:
    yield score.rule
    yield from (line.rule for line in score.lines)
    if sum(line.unit == "fan" for line in score.lines) > 1:
        yield "fan/sum"


def setup_rules(case: Case) -> list[str]:
    """The rules behind a reply to `deal` or `dealer`."""
    values = case.rules._values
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

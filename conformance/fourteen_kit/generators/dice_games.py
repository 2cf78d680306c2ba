"""Dice games in which each turn follows a plan, and the plans come in every order."""

from collections.abc import Sequence
from typing import NamedTuple

from fourteen import DiceGame, DiceRules
from fourteen.engine import settings_of, state_of
from fourteen_kit.core.messages import Message
from fourteen_kit.generators.steering import Draft, Steering, played

# How a stage is meant to end: on which throw, and how far from the goal.
_EARLY, _PAIR, _LONE = "convaincante", "last pair", "lone die"
ENDINGS = [(_EARLY, 0), *((throw, off) for throw in (_PAIR, _LONE) for off in (0, 1, 2))]
MAIN_ENDINGS = [*ENDINGS, (_EARLY, 0), ("petarde hit", 2), ("petarde miss", 2)]
SAVING = _EARLY, 0
SHOWING = (_LONE, 2), (_LONE, 1)  # a last die that misses shows the saved throws; one off, it leads on as well


class Plan(NamedTuple):
    ending: str
    off_by: int
    delay: int  # throws before a convaincante
    singly: float  # the chance of keeping one die rather than two


class ScoreSheet:
    """A dice game as it is played."""

    def __init__(self, rules: DiceRules, target: int, scores: list[int]) -> None:
        self.game = rules.start(target=target, scores=scores)
        self.games, self.moves = [self.game], list[Message]()

    def play(self, action: str) -> None:
        self.moves.append({str(state_of(self.game).seat): action})
        self.game = self.game.apply(action)
        self.games.append(self.game)

    def draft(self) -> Draft:
        first = self.games[0]
        fields = {"target": first.target, "scores": list(first.scores), "moves": self.moves}
        return Draft(first.rules, "play", fields, played(self.games))


def dice_game(rules: DiceRules, rng: Steering, length: int, script: Sequence[tuple[str, int]] = ()) -> Draft:
    """A script gives the endings of seat 0's stages. The others then only miss, so that the game lasts."""
    settings = settings_of(rules)
    best = settings.points_to_win - 1
    standings = rng.pick([[0], [best], [best, best - 1, 0, -1], [-1, 0, -2, -5, 1], [best - 4, best - 6, -12]])
    target = rng.pick(
        [settings.first_target, settings.targets[0], settings.targets[-1], *[rng.pick(settings.targets)] * 5]
    )
    scores = [min(best, rng.pick(standings)) for _ in range(rules.players)]
    if script:
        scores = [min(best, rng.pick([-3, -20, -20]))] * rules.players
    endings, sheet = iter(script), ScoreSheet(rules, target, scores)
    past: list[list[tuple[str, int]]] = [[] for _ in range(rules.players)]
    fashion = rng.pick([None, None, None, *MAIN_ENDINGS[::4], MAIN_ENDINGS[-1]])  # what the whole table keeps doing
    while len(sheet.moves) < length and not (game := sheet.game).result:
        state = state_of(game)
        if state.phase == "throw" and not state.kept:
            if not script:
                plan = _plan(game, rng, past[state.seat], fashion)
            elif ending := next(endings, None) if state.seat == 0 else rng.pick([(_PAIR, 2)] * 3 + MAIN_ENDINGS[-1:]):
                plan = Plan(*ending, rng.pick([0, 0, 1]), 0.0)
            else:
                break
        sheet.play(follow(game, rng, plan))
    return sheet.draft()


def _plan(game: DiceGame, rng: Steering, past: list[tuple[str, int]], fashion: tuple[str, int] | None) -> Plan:
    state = state_of(game)
    singly = rng.pick([0.0, 0.0, 0.3, 1.0])
    if not state.stage.is_main:
        where = state.stage.name, state.saved[state.seat].throws > 0, min(state.scores[state.seat], 1)
        ending = rng.pick([(_LONE, 1), rng.rarest(ENDINGS, lambda ending: (where, ending))])
        past[-1] = (state.stage.name, ending[0] == _EARLY)
        return Plan(*ending, 0, singly)
    # Saved throws show only on a last die that misses, so that is played often after a convaincante.
    if any(ending == _EARLY or early is True for ending, early in past[-3:]) and rng.chance(0.45):
        ending = _LONE, 2
    elif fashion and rng.chance(0.7):
        ending = fashion
    else:
        ending = MAIN_ENDINGS[rng.rarest(range(len(MAIN_ENDINGS)), lambda index: (*past[-2:], index))]
    past.append(ending)
    delay, singly = rng.pick([(0, 0.0), (1, 0.5), (2, 0.6), (3, 1.0)]) if ending[0] == _EARLY else (0, singly)
    return Plan(*ending, delay, singly)


def follow(game: DiceGame, rng: Steering, plan: Plan) -> str:
    state, settings = state_of(game), settings_of(game.rules)
    actions, left = state.legal[state.seat], state.dice_left
    if state.phase == "target":
        return str(rng.rarest(actions, lambda action: (action.rule, action.args)))
    if state.phase == "keep":
        one = rng.chance(plan.singly)
        size = {2: 2 if plan.ending == _PAIR else 1, 3: 1 if one or plan.ending == _PAIR else 2}.get(left, 2 - one)
        return rng.spelt("keep", rng.pick([each for each in actions if len(each.args) == size] or actions).args)
    if actions[-1].verb == "petarde" and plan.ending.startswith("petarde"):
        return plan.ending
    if state.phase == "reroll" and rng.chance(0.3 if plan.off_by == 1 else 0.08):
        return "stay"
    if plan.ending == _EARLY:
        now = state.throws >= plan.delay or left <= settings.convaincante_dice
    elif plan.ending == _PAIR:
        now = left <= 2
    else:  # with throws saved, the last die may come right only on a later try
        now = left == 1 and (plan.off_by > 0 or not state.saved[state.seat].throws or rng.chance(0.4))
    off_by = (plan.off_by if now else rng.pick([1, 1, 2, 0 if left == 2 else 3])) * rng.pick([-1, 1])
    total = None if rng.chance(0.05) else state.goal - sum(state.kept) + off_by
    return rng.spelt(actions[0].verb, throw(rng, left, settings.faces, total))


def throw(rng: Steering, count: int, faces: int, total: int | None) -> list[int]:
    """Dice that add up to the total, or come as near as they can."""
    dice = [1 + int(rng.random() * faces) for _ in range(count)]
    if total is not None:
        while gap := min(max(total, count), count * faces) - sum(dice):
            die = int(rng.random() * count)
            dice[die] = min(max(dice[die] + max(-2, min(gap, 2)), 1), faces)
    return dice

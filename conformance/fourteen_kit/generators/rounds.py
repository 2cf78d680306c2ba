"""Dice games about one player, who saves throws, ends turns in every way, and then shows what is left of them.

The others do one thing all game, often the quickest, so a game is short and its turns follow in every order.
"""

from collections.abc import Iterator

from fourteen import DiceGame, DiceRules
from fourteen.engine import settings_of, state_of
from fourteen_kit.generators.dice_games import ENDINGS, MAIN_ENDINGS, SAVING, SHOWING, Plan, ScoreSheet, follow, throw
from fourteen_kit.generators.novelty import Novelty, echoed, named
from fourteen_kit.generators.option_sets import Mixes
from fourteen_kit.generators.steering import Draft, Steering
from fourteen_kit.generators.wrong_moves import WrongMoves

_SKIPPING = MAIN_ENDINGS[-1]
_HABITS = [SAVING, SAVING, SAVING, SAVING, SHOWING[0], _SKIPPING, _SKIPPING, None]  # of the others; None is to vary
_QUICKEST = Plan(*SAVING, 0, 0.0)
_ALL = 1000  # rerolls
_LONGEST_TURN = 40  # moves, as house rules may have no end of stages


def dice_rounds(tables: Mixes, rng: Steering) -> Iterator[Draft]:
    """A game at each table, and the wrong moves that branch off it."""
    wrong, sent = WrongMoves(rng), Novelty()
    for rules, options in tables:
        assert isinstance(rules, DiceRules)
        game = rounds(rules, rng, rng.pick([1, 2, 2, 2, 3, 3, 4, 6]))
        yield from echoed(game, sent)
        yield from wrong.of(game, named(options))


def rounds(rules: DiceRules, rng: Steering, turns: int) -> Draft:
    """The hero has this many turns, and one more that shows its saved throws, unless the game ends first."""
    settings, hero, habit = settings_of(rules), rng.pick(range(rules.players)), rng.pick(_HABITS)
    best = settings.points_to_win - 1
    scores = [best - turns - rng.pick([1, 2, 4])] * rules.players
    scores[hero] = min(best, rng.pick([best, best - 1, best - 1, 1, 0, -1, *[scores[hero]] * 5]))
    sheet = ScoreSheet(rules, _target(rules, rng), scores)
    plan, rerolls, played, had_saved = _QUICKEST, 0, 0, False
    while not (game := sheet.game).result and len(sheet.moves) < _LONGEST_TURN * rules.players * (turns + 2):
        state = state_of(game)
        if state.phase == "throw" and not state.kept:
            starts = state.seat == hero and state.stage.is_main
            played += starts
            if played > turns + 1 or (played > turns and state.seat != hero):
                break
            # What became of saved throws, and how many there were, shows only on a last die that misses.
            saved = state.saved[hero].throws > 0
            shows = starts and (played > turns or rng.chance(0.7 if had_saved else 0.2 * saved))
            had_saved = saved and not shows if starts else had_saved
            if shows:
                plan, rerolls = Plan(*rng.pick([SHOWING[0], *SHOWING]), 0, 0.0), _ALL
            elif starts and habit == _SKIPPING and rng.chance(0.25):  # so that everyone has missed
                plan = Plan(*_SKIPPING, 0, 0.0)
            elif state.seat == hero or not habit or not state.stage.is_main:
                plan, rerolls = _plan(game, rng), rng.pick([0, 1, 2, *[state.saved[state.seat].throws - 1] * 2, _ALL])
            else:
                plan, rerolls = Plan(*habit, 0, 0.0), _ALL
        rerolls -= state.phase == "reroll"
        sheet.play(_action(game, rng, plan, rerolls))
    return sheet.draft()


def marathon(rules: DiceRules, rng: Steering, turns: int) -> Draft:
    """Hundreds of the quickest turns, for whatever counts them."""
    sheet = ScoreSheet(rules, _target(rules, rng), [-turns] * rules.players)
    while len(sheet.moves) < 2 * turns and not sheet.game.result:
        sheet.play(follow(sheet.game, rng, _QUICKEST))
    return sheet.draft()


def _target(rules: DiceRules, rng: Steering) -> int:
    targets = settings_of(rules).targets
    return rng.pick(rng.pick([targets, targets, targets[:3], targets[-1:], [settings_of(rules).first_target]]))


def _plan(game: DiceGame, rng: Steering) -> Plan:
    """How the stage is to end: mostly in the way that has been tried least in this spot."""
    state, settings = state_of(game), settings_of(game.rules)
    saved, main = state.saved[state.seat].throws > 0, state.stage.is_main
    match_point = state.scores[state.seat] + 1 >= settings.points_to_win
    where = state.stage.name, saved, match_point, settings.scorer_continues if main else settings.one_off_pair
    if main and rng.chance(0.12 if saved else 0.55):
        ending, off_by = SAVING
    elif state.stage.one_off and rng.chance(0.3):
        ending, off_by = SHOWING[1]
    else:
        ending, off_by = rng.rarest(MAIN_ENDINGS if main else ENDINGS, lambda ending: (where, ending))
    if off_by > 1:  # a miss may be wide, or be the goal of another stage
        goals = [state.target, *(stage.goal for stage in settings.stages.values() if stage.goal)]
        decoys = [abs(goal - state.goal) for goal in goals if 1 < abs(goal - state.goal) < 3 * state.stage.dice]
        off_by = rng.pick(decoys if decoys and rng.chance(0.6) else [2, 2, 2, 3, 5, 10])
    delay, singly = rng.pick([(0, 0.0), (0, 0.0), (0, 0.0), (1, 0.5), (2, 0.6), (3, 1.0)])
    return Plan(ending, off_by, delay * main, singly * rng.chance(1 if ending == SAVING[0] else 0.5))


def _action(game: DiceGame, rng: Steering, plan: Plan, rerolls: int) -> str:
    """`rerolls` is how many more are to follow this action."""
    state, faces, targets = state_of(game), settings_of(game.rules).face_names, settings_of(game.rules).targets
    left, lacking = state.dice_left, state.goal - sum(state.kept)
    if state.phase == "target" and rng.chance(0.5):
        return f"target {rng.pick([*targets[:3], targets[-1]])}"
    alike = state.phase == "throw" and plan.ending == SAVING[0] and not lacking % left and str(lacking // left) in faces
    if alike and rng.chance(0.3):
        return rng.spelt("roll", [lacking // left] * left)
    if state.phase == "reroll" and rerolls < 0:
        return "stay"
    action = follow(game, rng, plan)
    if left > 1 or not state.stage.is_main or not action.startswith(("roll", "reroll", "stay")):
        return action
    verb = "reroll" if state.phase == "reroll" else "roll"
    if min(rerolls, state.saved[state.seat].throws - (verb == "reroll")) > 0:
        return f"{verb} {rng.pick([face for face in faces if int(face) != lacking] or faces)}"
    return rng.spelt(verb, throw(rng, 1, len(faces), lacking + plan.off_by * rng.pick([-1, 1])))

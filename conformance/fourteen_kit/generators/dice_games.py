"""Dice games in which the throws keep landing on the goal, or just beside it."""

from fourteen import Action, DiceGame, DiceRules
from fourteen_kit.coverage import situation
from fourteen_kit.generators.steering import Draft, Steering
from fourteen_kit.protocol import replies
from fourteen_kit.protocol.messages import Message


def dice_game(rules: DiceRules, luck: Steering, length: int) -> Draft:
    table = rules._table
    best = table.points_to_win - 1
    standings = luck.pick([[0], [best], [best, best - 1, 0, -1], [-1, 0, -2, -5, 1], [best - 4, best - 6, -12]])
    target = luck.pick(
        [
            table.first_target,
            table.targets[0],
            table.targets[-1],
            *luck.sample(table.targets, min(4, len(table.targets))),
        ]
    )
    setup: Message = {"target": target, "scores": [min(best, luck.pick(standings)) for _ in range(rules.players)]}
    # Each game has habits of its own, so that runs of one event turn up: all missing a pétarde, say.
    habits = {
        habit: luck.pick([0.05, 0.3, 0.6, 0.9]) for habit in ("convaincante", "petarde", "hit", "exact", "reroll")
    }
    games, moves = [rules.start(target=target, scores=setup["scores"])], list[Message]()
    while len(moves) < length and not games[-1].result:
        ((seat, actions),) = games[-1].legal.items()
        action = _choose(games[-1], actions, luck, habits)
        moves.append({str(seat): action})
        games.append(games[-1].apply(action))
    return Draft(rules, "play", {**setup, "moves": moves}, replies.played(games))


def _choose(game: DiceGame, actions: tuple[Action, ...], luck: Steering, habits: dict[str, float]) -> str:
    state, verb = game._state, actions[0].verb
    saved = state.stage.is_main and state.saved[state.seat].throws > 0
    if verb in ("keep", "target"):
        if verb == "keep" and saved and len(state.thrown) == 2 and luck.chance(0.8):
            actions = tuple(action for action in actions if len(action.args) == 1) or actions  # on to the last die
        where = situation(game), state.off_by(state.thrown) if len(state.thrown) == 2 else None
        action = luck.rarest(actions, lambda action: (action.rule, len(action.args), where))
        return luck.spelt(verb, action.args)
    if verb == "reroll" and not luck.chance(max(0.6, habits["reroll"])):
        return "stay"
    if actions[-1].verb == "petarde" and luck.chance(habits["petarde"] / (3 if saved else 1)):
        return "petarde hit" if luck.chance(habits["hit"] / 2) else "petarde miss"
    left = state.dice_left
    early = left >= game.rules._table.convaincante_dice
    exact = habits["convaincante"] / 3 if early else habits["exact"] / (4 if saved else 2)
    miss_by = 0 if luck.chance(exact) else luck.pick([-1, 1, -1, 1, -1, 1, -2, 2, 3, None])
    total = None if miss_by is None else state.goal - sum(state.kept) + miss_by
    return luck.spelt(verb, throw(luck, left, len(game.rules._table.faces), total))


def throw(luck: Steering, count: int, faces: int, total: int | None) -> list[int]:
    """Dice that add up to the total, or come as near as they can."""
    dice = [1 + int(luck.random() * faces) for _ in range(count)]
    if total is not None:
        while gap := min(max(total, count), count * faces) - sum(dice):
            die = int(luck.random() * count)
            dice[die] = min(max(dice[die] + max(-2, min(gap, 2)), 1), faces)
    return dice

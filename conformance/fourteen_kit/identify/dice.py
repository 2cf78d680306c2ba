"""Two things that random dice games are slow to show: the winning score, and the fate of saved throws."""

from collections.abc import Callable

from fourteen import DiceGame, DiceRules
from fourteen.engine import settings_of, state_of
from fourteen_kit.core.messages import Message
from fourteen_kit.generators.dice_games import throw
from fourteen_kit.generators.steering import Draft, Steering


def winning_score(rules: DiceRules, rng: Steering, ask: Callable[[Message], Message], highest: int) -> int | None:
    """Climbs a point at a time, since a game may only be set up below the winning score."""
    ways = [_turn(rules.start(), rng, plan)[1] for plan in ("exact", "convaincante")]
    for score in range(highest):
        scores = [score] + [0] * (rules.players - 1)
        for moves in ways:
            match ask({"target": settings_of(rules).first_target, "scores": scores, "moves": moves}):
                case {"states": [*_, {"result": {"scores": [reached, *_]}}]} if reached == score + 1:
                    return score + 1
                case {"states": [*_, {"scores": [reached, *_]}]} if reached == score + 1:
                    break
        else:
            return None
    return None


def saving_game(rules: DiceRules, rng: Steering) -> Draft:
    """Seat 0 saves throws, perhaps lets a turn go by, and spends them all. The others only pass the dice on."""
    setup: Message = {"target": settings_of(rules).first_target, "scores": [-1] * rules.players}
    games, moves = [rules.start(**setup)], list[Message]()
    plans = ["convaincante", *["miss"] * rng.chance(0.5), "last-die"]
    singly = rng.chance(0.3)  # in case the adapter is wrong about keeping two dice
    while plans and not games[-1].result:
        played, made = _turn(games[-1], rng, plans.pop(0) if 0 in games[-1].legal else "miss", singly=singly)
        games, moves = games + played, moves + made
    return Draft(rules, "play", {**setup, "moves": moves}, played(games))


def _turn(game: DiceGame, rng: Steering, plan: str, *, singly: bool = False) -> tuple[list[DiceGame], list[Message]]:
    """Plays until the turn ends. An `exact` turn stops at its point, before any option has had a say."""
    games, moves, faces = list[DiceGame](), list[Message](), settings_of(game.rules).faces
    (seat,), scores = game.legal, game.scores
    planned = throw(rng, state_of(game).dice_left, faces, game.goal)
    while not game.result and not (games and state_of(game).throws == 0) and (plan != "exact" or game.scores == scores):
        actions, left = game.legal[seat], state_of(game).dice_left
        if actions[0].verb == "keep":
            wanted = sorted(map(str, planned[len(game.kept) :][:2]))
            sized = sorted(actions, key=lambda action: len(action.args), reverse=plan != "last-die" and not singly)
            action = str(next((each for each in sized if plan == "exact" and sorted(each.args) == wanted), sized[0]))
        elif actions[0].verb == "target":
            action = f"target {game.target}"
        else:
            dice = planned[len(game.kept) :] if plan in ("exact", "convaincante") else [faces] * left
            if plan == "exact" and left > 2:  # spoil the throw by a die that will not be kept
                dice = [*dice[:-1], dice[-1] % faces + 1]
            action = " ".join([actions[0].verb, *map(str, dice)])
        game = game.apply(action)
        games.append(game)
        moves.append({str(seat): action})
    return games, moves

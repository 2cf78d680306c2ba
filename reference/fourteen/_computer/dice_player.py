"""The computer at dice: it plays each turn for the best chance of scoring."""

from functools import lru_cache

from fourteen._computer import odds
from fourteen._dice.game import DiceGame, DiceRules
from fourteen._moves import Action


def weigh(game: DiceGame, seat: int) -> list[float]:
    """The worth of each legal action."""
    weight = _by_odds if odds.solvable(game.rules) else _by_estimate
    return [
        _target(game, seat, int(action.args[0])) if action.verb == "target" else weight(game, seat, action)
        for action in game.legal[seat]
    ]


def worth(solved: odds.Solver, game: DiceGame, action: Action, saved: int) -> float:
    """What a throw, a keep or a stay leads to, under best play."""
    need = game.goal - sum(game.kept)
    match action.verb:
        case "keep":
            return solved.keeping(len(game.thrown), tuple(map(int, action.args)), need, saved)
        case "stay" if not game.thrown:  # declines the étouffée
            return 0
        case "stay":
            return solved.settled(need - sum(game.thrown), saved, alone=True)
        case "reroll":
            return solved.to_throw(1, need, saved - 1)
    return solved.to_throw(solved.stage.dice - len(game.kept), need, saved)


def _by_odds(game: DiceGame, seat: int, action: Action) -> float:
    if action.verb == "petarde":
        return 1e-6  # a last resort, for when the dice can bring nothing
    return worth(odds.scoring_solver(game.rules, game.stage, game.target), game, action, _saved(game, seat))


def _by_estimate(game: DiceGame, seat: int, action: Action) -> float:
    """Where house rules have too many dice to solve: stay near an average throw."""
    if action.verb == "stay" and not game.thrown:
        return 0
    keep: tuple[int, ...] = ()
    if action.verb == "keep":
        keep = tuple(map(int, action.args))
    elif action.verb == "stay":
        keep = game.thrown
    left = game._state.dice_left - len(keep)
    need, faces = game.goal - sum(game.kept + keep), game.rules._settings.faces
    if action.verb == "petarde":
        return 1e-6
    if not left <= need <= left * faces:
        return 0
    return 1 / (1 + abs(need / left - (faces + 1) / 2)) if left else 2


def _target(game: DiceGame, seat: int, target: int) -> float:
    """The next player tries a shared target first, so an easy one suits only a player with more saved throws."""
    own, rival = target_chances(game, seat, target)
    if not own:
        return -2
    if rival is None:
        return own
    if game.rules._settings.target_scope == "until-miss":  # it lasts for that one turn
        return -rival
    return own * (1 - rival) - rival


def target_chances(game: DiceGame, seat: int, target: int) -> tuple[float, float | None]:
    """The chance that a turn at this target scores: for the seat, and for the next player if they try it first."""
    rules, settings, earned = game.rules, game.rules._settings, game._state.earned
    carried = 0 if settings.saved_throws_lapse else game.saved_throws[seat]
    own = _chance(rules, target, min(carried + (earned.throws if earned else 0), odds.SAVED_THROWS[-1]))
    if settings.scorer_continues or settings.target_scope == "own" or rules.players == 1:
        return own, None
    return own, _chance(rules, target, _saved(game, (seat + 1) % rules.players))


def _saved(game: DiceGame, seat: int) -> int:
    return min(game.saved_throws[seat], odds.SAVED_THROWS[-1])


@lru_cache(maxsize=4096)
def _chance(rules: DiceRules, target: int, saved: int) -> float:
    settings = rules._settings
    main, faces = settings.main, settings.faces
    if odds.solvable(rules):
        return odds.from_start(odds.scoring_solver(rules, main.name, target), target, saved)
    return 0.5 / (1 + abs(target / main.dice - (faces + 1) / 2)) if main.dice <= target <= main.dice * faces else 0

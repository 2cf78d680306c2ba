"""The one place that decides what is legal in a dice game, and by which rule."""

from functools import lru_cache
from itertools import combinations

from fourteen._dice.settings import Settings
from fourteen._dice.state import State
from fourteen._moves import Action, Legal

CHANCE = ("roll", "reroll", "petarde")  # listed bare, and played with their outcome

_ROLL, _PETARDE = Action("roll", (), "throw/roll"), Action("petarde", (), "petarde/attempt")
_DECLINE = Action("stay", (), "etouffee/compulsory")
_SAVED_THROW = Action("reroll", (), "saved/reroll"), Action("stay", (), "saved/reroll")


def legal_actions(settings: Settings, state: State) -> Legal:
    match state.phase:
        case "throw":
            if settings.etouffee_optional and state.stage.name == "etouffee" and not state.kept:
                return {state.seat: (_ROLL, _DECLINE)}
            may_try = state.stage.is_main and len(state.kept) == settings.petarde_kept
            return {state.seat: (_ROLL, _PETARDE) if may_try else (_ROLL,)}
        case "keep":
            one_off = settings.one_off_pair_in(state.stage) if is_one_off(settings, state) else None
            return {state.seat: _keeps(settings, state.thrown, one_off)}
        case "reroll":
            return {state.seat: _SAVED_THROW}
        case "target":
            return {state.seat: _targets(settings, state.target)}
    return {}


def is_one_off(settings: Settings, state: State) -> bool:
    """Whether the dice as they lie are one off, in a stage where that leads on."""
    return state.stage.one_off is not None and 0 < state.off_by(state.thrown) <= settings.margin


def impossible(settings: Settings, state: State, verb: str, outcome: tuple[str, ...]) -> str | None:
    """The rule by which a legal throw or pétarde cannot have come out this way."""
    if verb == "petarde":
        return None if outcome in (("hit",), ("miss",)) else "petarde/verdict"
    if len(outcome) == state.dice_left:
        return None if set(outcome).issubset(settings.face_names) else "table/dice"
    if verb == "reroll":
        return "saved/reroll"
    return "throw/roll" if state.kept or not outcome else state.stage.rule


@lru_cache(maxsize=4096)
def _keeps(settings: Settings, thrown: tuple[int, ...], one_off: str | None) -> tuple[Action, ...]:
    """One or two of the dice thrown. Keeping the last two ends the stage, and may be barred if it is one off."""
    # House rules may ask for more dice than are left, and then the rest will do.
    sizes = range(min(settings.fewest_kept, len(thrown)), settings.most_kept + 1)
    keeps = dict.fromkeys(dice for size in sizes for dice in combinations(map(str, thrown), size))
    some = [Action("keep", dice, "throw/keep") for dice in keeps if len(dice) < len(thrown)]
    if len(thrown) not in sizes or (one_off == "forbidden" and some):
        return tuple(some)
    return *some, Action("keep", tuple(map(str, thrown)), "throw/one-off-pair" if one_off else "throw/last-pair")


@lru_cache(maxsize=1024)
def _targets(settings: Settings, current: int) -> tuple[Action, ...]:
    """Any target in the range, its ends and the current one included."""
    actions = []
    for target in settings.targets:
        if target in (settings.lowest_target, settings.highest_target):
            rule = "target/bounds"
        else:
            rule = "target/keep" if target == current else "target/range"
        actions.append(Action("target", (str(target),), rule))
    return tuple(actions)

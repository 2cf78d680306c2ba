"""The one place that decides what is legal in a dice game, and by which rule."""

from itertools import combinations

from fourteen._dice.state import State
from fourteen._dice.table import Table
from fourteen._moves import Action, Legal

CHANCE = ("roll", "reroll", "petarde")  # listed bare, and played with their outcome

_ROLL, _PETARDE = Action("roll", (), "throw/roll"), Action("petarde", (), "petarde/attempt")
_SAVED_THROW = Action("reroll", (), "saved/reroll"), Action("stay", (), "saved/reroll")


def legal_actions(table: Table, state: State) -> Legal:
    match state.phase:
        case "throw":
            may_try = state.stage.is_main and len(state.kept) == table.petarde_kept
            return {state.seat: (_ROLL, _PETARDE) if may_try else (_ROLL,)}
        case "keep":
            throw = state.thrown, is_one_off(table, state)
            if throw not in table.keeps:
                table.keeps[throw] = _keeps(table, *throw)
            return {state.seat: table.keeps[throw]}
        case "reroll":
            return {state.seat: _SAVED_THROW}
        case "target":
            return {state.seat: tuple(_target(table, state, target) for target in table.targets)}
    return {}


def is_one_off(table: Table, state: State) -> bool:
    """Whether the dice as they lie are one off, in a stage where that leads on."""
    return state.stage.one_off is not None and 0 < state.off_by(state.thrown) <= table.margin


def impossible(table: Table, state: State, verb: str, outcome: tuple[str, ...]) -> str | None:
    """The rule by which a legal throw or pétarde cannot have come out this way."""
    if verb == "petarde":
        return None if outcome in (("hit",), ("miss",)) else "petarde/verdict"
    if len(outcome) != state.dice_left:
        return "saved/reroll" if verb == "reroll" else "throw/roll" if state.kept or not outcome else state.stage.rule
    return None if set(outcome).issubset(table.faces) else "table/dice"


def _keeps(table: Table, thrown: tuple[int, ...], one_off: bool) -> tuple[Action, ...]:
    # House rules may ask for more dice than are left, and then the rest will do.
    sizes = range(min(table.keep_sizes.start, len(thrown)), table.keep_sizes.stop)
    keeps = dict.fromkeys(dice for size in sizes for dice in combinations(map(str, thrown), size))
    some = [Action("keep", dice, "throw/keep") for dice in keeps if len(dice) < len(thrown)]
    if len(thrown) not in sizes or (one_off and table.one_off_pair == "forbidden" and some):
        return tuple(some)
    return *some, Action("keep", tuple(map(str, thrown)), "throw/one-off-pair" if one_off else "throw/last-pair")


def _target(table: Table, state: State, target: int) -> Action:
    ends = table.targets[0], table.targets[-1]
    rule = "target/bounds" if target in ends else "target/keep" if target == state.target else "target/range"
    return Action("target", (str(target),), rule)

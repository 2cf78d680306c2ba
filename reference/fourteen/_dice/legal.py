"""The one place that decides what is legal in a dice game, and by which rule."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from fourteen._dice.state import State
from fourteen._dice.table import Table
from fourteen._moves import Action, Legal, Verdict

CHANCE = ("roll", "reroll", "petarde")  # listed bare, and played with their outcome

# The rule that says what must be done in each phase.
_DUTY = {"throw": "throw/roll", "keep": "throw/keep", "reroll": "saved/reroll", "target": "target/naming"}

# The automatic steps that take the place of each action.
_REPLACED_BY = {
    "keep": ("convaincante", "lone-die", "single-throw"),
    "reroll": ("no-reroll",),
    "stay": ("no-reroll",),
    "roll": ("skip", "no-next-stage", "turn-ends"),
    "target": ("no-next-stage", "turn-ends"),
}


def legal_actions(table: Table, state: State) -> Legal:
    actions = []
    for verb, args in _candidates(table, state):
        allowed, rule = judge(table, state, state.seat, verb, args)
        if allowed:
            actions.append(Action(verb, args, rule))
    return {state.seat: tuple(actions)} if actions else {}


def _candidates(table: Table, state: State) -> Iterator[tuple[str, tuple[str, ...]]]:
    if state.phase == "throw":
        yield from (("roll", ()), ("petarde", ()))
    elif state.phase == "keep":
        for size in _keep_sizes(table, state):
            for dice in dict.fromkeys(combinations(map(str, state.thrown), size)):
                yield "keep", dice
    elif state.phase == "reroll":
        yield from (("reroll", ()), ("stay", ()))
    elif state.phase == "target":
        for target in table.targets:
            yield "target", (str(target),)


def judge(table: Table, state: State, seat: int, verb: str, args: tuple[str, ...]) -> Verdict:
    """Whether `seat` may take this action. A throw or a pétarde is judged without its outcome."""
    if state.phase == "over":
        return False, next(step.rule for step in state.steps if step.event == "win")
    if seat == state.seat:
        match state.phase, verb:
            case "throw", "roll":
                return True, "throw/roll"
            case "throw", "petarde" if state.stage.is_main and len(state.kept) == table.petarde_kept:
                return True, "petarde/attempt"
            case "keep", "keep":
                return _keep(table, state, args)
            case "reroll", "reroll" | "stay":
                return not args, "saved/reroll"
            case "target", "target":
                return _target(table, state, args)
    return False, _out_of_place(state, seat, verb)


def judge_outcome(table: Table, state: State, verb: str, outcome: tuple[str, ...]) -> Verdict:
    """Whether a legal throw or pétarde can have come out this way."""
    if verb == "petarde":
        return outcome in (("hit",), ("miss",)), "petarde/verdict"
    if len(outcome) != state.dice_left:
        return (
            False,
            "saved/reroll" if verb == "reroll" else "throw/roll" if state.kept or not outcome else state.stage.rule,
        )
    return all(face in table.faces for face in outcome), "table/dice"


def _keep_sizes(table: Table, state: State) -> range:
    """House rules may ask for more dice than are left, and then the rest will do."""
    return range(min(table.keep_sizes.start, len(state.thrown)), table.keep_sizes.stop)


def _keep(table: Table, state: State, args: tuple[str, ...]) -> Verdict:
    if len(args) not in _keep_sizes(table, state) or Counter(args) - Counter(map(str, state.thrown)):
        return False, "throw/keep"
    if len(args) < len(state.thrown):
        return True, "throw/keep"
    if state.stage.one_off and 0 < state.off_by(state.thrown) <= table.margin:
        return table.one_off_pair != "forbidden", "throw/one-off-pair"
    return True, "throw/last-pair"


def _target(table: Table, state: State, args: tuple[str, ...]) -> Verdict:
    if len(args) != 1 or args[0] not in map(str, table.targets):
        return False, "target/range"
    if int(args[0]) in (table.targets[0], table.targets[-1]):
        return True, "target/bounds"
    return True, "target/keep" if int(args[0]) == state.target else "target/range"


def _out_of_place(state: State, seat: int, verb: str) -> str:
    """Why an action has no place here: best of all, the step that has just taken it from that seat."""
    own = {step.event: step.rule for step in state.steps if step.seat == seat}
    if verb == "petarde" and ("lone-die" in own or (seat, state.phase) == (state.seat, "reroll")):
        return "petarde/before-last-throw"
    if "stage" in own and verb in ("stay", "pass") and state.stage.compulsory:
        return state.stage.compulsory
    for event in _REPLACED_BY.get(verb, ()):
        if event in own:
            return own[event]
    if seat != state.seat:
        return "table/turns" if seat == (state.seat - 1) % len(state.scores) else "table/order"
    return {"petarde": "petarde/attempt", "reroll": "saved/last-die", "target": "target/naming"}.get(
        verb, _DUTY[state.phase]
    )

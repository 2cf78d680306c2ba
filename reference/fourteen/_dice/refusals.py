"""Why an action is not among the legal ones. Nothing here changes what is legal."""

from fourteen._dice.legal import is_one_off
from fourteen._dice.settings import Settings
from fourteen._dice.state import State

# The rule that says what must be done in each phase.
_DUTY = {"throw": "throw/roll", "keep": "throw/keep", "reroll": "saved/reroll", "target": "target/naming"}
_WHEN = {"petarde": "petarde/attempt", "reroll": "saved/last-die", "target": "target/naming"}

# The automatic steps that take the place of each action.
_REPLACED_BY = {
    "keep": ("convaincante", "lone-die", "single-throw"),
    "reroll": ("no-reroll",),
    "stay": ("no-reroll",),
    "roll": ("skip", "hopeless", "no-next-stage", "turn-ends"),
    "target": ("no-naming", "no-next-stage", "turn-ends"),
}


def refusal(settings: Settings, state: State, seat: int, verb: str, args: tuple[str, ...]) -> str:
    if state.phase == "over":
        return next(rule for rule, _, event, _ in state.steps if event == "win")
    if (seat, state.phase, verb) == (state.seat, "target", "target"):
        return "target/range"
    if (seat, state.phase, verb) == (state.seat, "keep", "keep"):
        whole = len(args) in settings.keep_sizes and sorted(args) == sorted(map(str, state.thrown))
        return "throw/one-off-pair" if whole and is_one_off(settings, state) else "throw/keep"
    return _out_of_place(state, seat, verb)


def _out_of_place(state: State, seat: int, verb: str) -> str:
    """Best of all is the step that has just taken the action from that seat."""
    own = {event: rule for rule, whose, event, _ in state.steps if whose == seat}
    if verb == "petarde" and ("lone-die" in own or (seat, state.phase) == (state.seat, "reroll")):
        return "petarde/before-last-throw"
    if "stage" in own and verb in ("stay", "pass") and state.stage.compulsory:
        return state.stage.compulsory
    for event in _REPLACED_BY.get(verb, ()):
        if event in own:
            return own[event]
    if seat != state.seat:
        return "table/turns" if seat == (state.seat - 1) % len(state.scores) else "table/order"
    return _WHEN.get(verb, _DUTY[state.phase])

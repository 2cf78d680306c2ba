"""What a legal action does, and all that follows it by itself."""

from fourteen._dice.legal import legal_actions
from fourteen._dice.settings import Outcome, Settings
from fourteen._dice.state import Saved, State
from fourteen._moves import put


def start(settings: Settings, target: int, scores: tuple[int, ...]) -> State:
    state = State(scores, target, (Saved(0, "saved/use"),) * settings.players, settings.main)
    if settings.target_scope == "own":
        state.own_targets = (target,) * settings.players
    state.note("table/order", "turn")
    state.legal = legal_actions(settings, state)
    return state


def play(settings: Settings, before: State, verb: str, args: tuple[str, ...]) -> State:
    state = before.copy()
    match verb:
        case "roll":
            _roll(settings, state, tuple(sorted(map(int, args))))
        case "keep":
            _keep(settings, state, tuple(map(int, args)))
        case "reroll":
            _reroll(settings, state, int(args[0]))
        case "stay" if state.phase == "throw":
            _settle(settings, state, Outcome("etouffee/compulsory"))
        case "stay":
            state.note("saved/reroll", "stay")
            _finish(settings, state, alone=True)
        case "petarde":
            _petarde(settings, state, hit=args == ("hit",))
        case _:
            _name_target(settings, state, int(args[0]))
    state.legal = legal_actions(settings, state)
    return state


def _roll(settings: Settings, state: State, dice: tuple[int, ...]) -> None:
    """A throw leads to a keep, unless it settles the stage as it falls."""
    state.phase, state.thrown = "keep", dice
    state.throws += 1
    may_convince = state.stage.is_main or settings.convaincante_in_rescue != "none"
    if settings.is_single_throw(state.stage):
        state.note("etouffee/throws", "single-throw")
        _finish(settings, state, alone=True)
    elif may_convince and len(dice) >= settings.convaincante_dice and state.off_by(dice) == 0:
        _convaincante(settings, state)
    elif len(dice) == 1:
        _last_die(settings, state)


def _keep(settings: Settings, state: State, dice: tuple[int, ...]) -> None:
    if len(dice) == len(state.thrown):
        state.note("throw/last-pair", "last-pair")
        _finish(settings, state, alone=False)
        return
    state.phase, state.kept, state.thrown = "throw", state.kept + dice, ()
    is_hopeless = sum(state.kept) > state.goal + settings.margin and len(state.kept) != settings.petarde_kept
    if settings.hopeless == "ends" and state.stage.is_main and is_hopeless:
        state.note("throw/overshoot", "hopeless")
        _settle(settings, state, state.stage.miss)
    elif sum(state.kept) + state.dice_left > state.goal:
        state.note("throw/overshoot", "play-on")


def _convaincante(settings: Settings, state: State) -> None:
    """Enough dice that make the goal as they fall end the stage. In the main stage, at least, they save throws."""
    state.note("convaincante/automatic", "convaincante")
    state.note("convaincante/main" if state.stage.is_main else "convaincante/etouffee", "exact")
    if state.stage.is_main or settings.convaincante_in_rescue == "saves":
        counts = {"dice": len(state.thrown), "throws": state.throws}
        terms = settings.saving["from"], settings.saving["less"]
        start, less = (counts[term] if isinstance(term, str) else term for term in terms)
        earlier = state.earned.throws if state.earned else 0  # house rules may let an exact stage lead on
        state.earned = Saved(earlier + max(0, start - less), "saved/count")
        state.note("saved/count", "save", state.earned.throws)
    elif not state.earned:
        state.earned = Saved(0, "saved/main-only")
    _settle(settings, state, state.stage.exact)


def _last_die(settings: Settings, state: State) -> None:
    """A die thrown alone is kept, unless a saved throw can better it."""
    saved = state.saved[state.seat]
    if saved.throws and (state.stage.is_main or settings.saved_in_rescue) and state.off_by(state.thrown):
        state.phase = "reroll"
        state.note("saved/use", "may-reroll")
        state.note(saved.rule, "saved", saved.throws)
        return
    state.note("saved/last-die" if saved.throws else saved.rule, "no-reroll")
    state.note("throw/lone-die", "lone-die", *state.thrown)
    _finish(settings, state, alone=True)


def _reroll(settings: Settings, state: State, face: int) -> None:
    state.saved = put(state.saved, state.seat, Saved(state.saved[state.seat].throws - 1, "saved/reroll"))
    state.thrown = (face,)
    _last_die(settings, state)


def _petarde(settings: Settings, state: State, *, hit: bool) -> None:
    if hit:
        _settle(settings, state, Outcome("petarde/hit", points=settings.petarde_points))
    else:
        state.skipping |= {state.seat}
        _settle(settings, state, Outcome("petarde/miss"))


def _finish(settings: Settings, state: State, *, alone: bool) -> None:
    """Judges a stage's total. One off leads on only if the last throw was not a pair kept whole."""
    stage, off_by = state.stage, state.off_by(state.thrown)
    outcome = stage.miss if off_by else stage.exact
    if stage.one_off and 0 < off_by <= settings.margin:
        if alone or settings.one_off_pair_in(stage) == "counts":
            outcome = stage.one_off
        else:
            state.note("throw/one-off-pair", "no-next-stage")
    _settle(settings, state, outcome)


def _settle(settings: Settings, state: State, outcome: Outcome) -> None:
    """Scores an outcome, then ends the game, opens a stage, asks for a target or ends the turn."""
    score = state.scores[state.seat] + outcome.points - outcome.loses
    if score != state.scores[state.seat]:
        state.scores = put(state.scores, state.seat, score)
        state.note(outcome.rule, "score", score)
        if score < 0 and outcome.loses:
            state.note("game/negative-scores", "negative")
    if outcome.points and state.scored != settings.main.exact:
        state.scored = outcome
    if outcome.wins:
        state.phase = "over"
        state.note(outcome.rule, "win")
        state.note("double/scores-stand", "scores-stand")
    elif score >= settings.points_to_win:
        state.phase = "over"
        state.note("game/win", "win")
    elif outcome.stage:
        state.phase, state.stage, state.kept, state.thrown = "throw", settings.stages[outcome.stage], (), ()
        state.throws = 0
        state.note(outcome.rule, "stage", outcome.stage)
    elif not state.scored:
        _end_turn(settings, state, outcome.rule)
    elif state.scored == settings.main.exact or settings.naming_after == "any-point":
        state.phase = "target"
        state.note("target/naming" if state.scored == settings.main.exact else "target/any-point", "name-target")
    else:
        state.note("target/any-point", "no-naming")
        _end_turn(settings, state, "target/next-player", again=settings.scorer_continues)


def _name_target(settings: Settings, state: State, target: int) -> None:
    state.target = target
    state.note("target/shared", "target", target)
    _end_turn(settings, state, "target/next-player", again=settings.scorer_continues)


def _end_turn(settings: Settings, state: State, rule: str, *, again: bool = False) -> None:
    """Unused throws lapse, new ones are saved, and the dice go to the next player who is not sitting out."""
    state.note(rule, "turn-ends")
    player, saved = state.seat, state.saved[state.seat]
    if saved.throws:
        saved = Saved(0 if settings.saved_throws_lapse else saved.throws, "saved/lapse")
        state.note(saved.rule, "saved", saved.throws)
    if state.earned:
        saved = Saved(saved.throws + state.earned.throws, saved.rule if saved.throws else state.earned.rule)
    state.saved = put(state.saved, player, saved)
    if settings.target_scope == "until-miss" and not state.scored and state.target != settings.first_target:
        state.target = settings.first_target
        state.note("target/shared", "target-reset", state.target)
    state.seat = player if again else (player + 1) % settings.players
    while state.seat in state.skipping:
        state.note("petarde/skip-clears" if state.seat == player else "petarde/miss", "skip")
        state.skipping -= {state.seat}
        state.seat = (state.seat + 1) % settings.players
    if settings.target_scope == "own":
        state.own_targets = put(state.own_targets, player, state.target)
        state.target = state.own_targets[state.seat]
    state.phase, state.stage, state.kept, state.thrown = "throw", settings.main, (), ()
    state.throws, state.earned = 0, None
    state.scored = None
    state.note("table/order", "turn")

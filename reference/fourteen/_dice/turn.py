"""What a legal action does, and all that follows it by itself."""

from fourteen._dice.legal import legal_actions
from fourteen._dice.state import Saved, State
from fourteen._dice.table import Outcome, Table


def start(table: Table, target: int, scores: tuple[int, ...]) -> State:
    state = State(scores, target, (Saved(0, "saved/use"),) * table.players, table.main)
    return _ask(table, state.note("table/order", "turn"))


def play(table: Table, state: State, verb: str, args: tuple[str, ...]) -> State:
    state = state._replace(steps=())
    if verb == "petarde":
        state = _petarde(table, state, hit=args == ("hit",))
    elif verb == "target":
        state = _name_target(table, state, int(args[0]))
    elif verb == "stay":
        state = _finish(table, state.note("saved/reroll", "stay"), state.thrown, alone=True)
    else:
        dice = tuple(sorted(map(int, args)))
        state = {"roll": _roll, "keep": _keep, "reroll": _reroll}[verb](table, state, dice)
    return _ask(table, state)


def _ask(table: Table, state: State) -> State:
    return state._replace(legal=legal_actions(table, state))


def _roll(table: Table, state: State, dice: tuple[int, ...]) -> State:
    """A throw leads to a keep, unless it settles the stage as it falls."""
    state = state._replace(phase="keep", thrown=dice, throws=state.throws + 1)
    if table.single_rescue_throw and not state.stage.is_main:
        return _finish(table, state.note("etouffee/throws", "single-throw"), dice, alone=True)
    if len(dice) >= table.convaincante_dice and state.off_by(dice) == 0:
        return _convaincante(table, state)
    return _last_die(table, state) if len(dice) == 1 else state


def _keep(table: Table, state: State, dice: tuple[int, ...]) -> State:
    if len(dice) == state.dice_left:
        return _finish(table, state.note("throw/last-pair", "last-pair"), dice, alone=False)
    state = state._replace(phase="throw", kept=state.kept + dice, thrown=())
    return state.note("throw/overshoot", "play-on") if sum(state.kept) + state.dice_left > state.goal else state


def _convaincante(table: Table, state: State) -> State:
    """Enough dice that make the goal as they fall end the stage. In the main stage they save throws."""
    state = state.note("convaincante/automatic", "convaincante")
    if state.stage.is_main:
        counts: dict[int | str, int] = {"dice": len(state.thrown), "throws": state.throws}
        start, less = (counts[term] if isinstance(term, str) else term for term in table.saving)
        earned = Saved(max(0, start - less), "saved/count")
        state = state.note("convaincante/main", "exact").note(earned.rule, "save", earned.throws)
    else:
        earned = Saved(0, "saved/main-only")
        state = state.note("convaincante/etouffee", "exact")
    return _settle(table, state._replace(earned=earned), state.stage.exact)


def _last_die(table: Table, state: State) -> State:
    """A die thrown alone is kept, unless a saved throw can better it."""
    saved = state.saved[state.seat]
    if not state.stage.is_main or state.off_by(state.thrown) == 0:
        state = state.note("saved/last-die" if saved.throws else saved.rule, "no-reroll")
    elif not saved.throws:
        state = state.note(saved.rule, "no-reroll")
    else:
        return state._replace(phase="reroll").note("saved/use", "may-reroll").note(saved.rule, "saved", saved.throws)
    return _finish(table, state.note("throw/lone-die", "lone-die", *state.thrown), state.thrown, alone=True)


def _reroll(table: Table, state: State, die: tuple[int, ...]) -> State:
    left = Saved(state.saved[state.seat].throws - 1, "saved/reroll")
    return _last_die(table, _with_saved(state, left)._replace(thrown=die))


def _petarde(table: Table, state: State, *, hit: bool) -> State:
    if hit:
        return _settle(table, state, table.petarde_hit)
    return _end_turn(table, state._replace(skipping=state.skipping | {state.seat}), "petarde/miss")


def _finish(table: Table, state: State, dice: tuple[int, ...], *, alone: bool) -> State:
    """Judges a stage's total. One off leads on only if the last throw was not a pair kept whole."""
    stage, off_by = state.stage, state.off_by(dice)
    if off_by == 0:
        return _settle(table, state, stage.exact)
    if stage.one_off and off_by <= table.margin:
        if alone or table.one_off_pair == "counts":
            return _settle(table, state, stage.one_off)
        state = state.note("throw/one-off-pair", "no-next-stage")
    return _settle(table, state, stage.miss)


def _settle(table: Table, state: State, outcome: Outcome) -> State:
    """Scores an outcome, then ends the game, opens a stage, asks for a target or ends the turn."""
    seat, score = state.seat, state.scores[state.seat] + outcome.points - outcome.loses
    if score != state.scores[seat]:
        scores = (*state.scores[:seat], score, *state.scores[seat + 1 :])
        state = state._replace(scores=scores).note(outcome.rule, "score", score)
        if score < 0:
            state = state.note("game/negative-scores", "negative")
    if outcome.wins:
        return state._replace(phase="over").note(outcome.rule, "win").note("double/scores-stand", "scores-stand")
    if score >= table.points_to_win:
        return state._replace(phase="over").note("game/win", "win")
    if outcome.stage:
        state = state._replace(phase="throw", stage=table.stages[outcome.stage], kept=(), thrown=())
        return state.note(outcome.rule, "stage", outcome.stage)
    if outcome.points:
        rule = "target/naming" if outcome == table.main.exact else "target/any-point"
        return state._replace(phase="target").note(rule, "name-target")
    return _end_turn(table, state, outcome.rule)


def _name_target(table: Table, state: State, target: int) -> State:
    state = state._replace(target=target).note("target/shared", "target", target)
    return _end_turn(table, state, "target/next-player", again=table.scorer_continues)


def _end_turn(table: Table, state: State, rule: str, *, again: bool = False) -> State:
    """Unused throws lapse, new ones are saved, and the dice go to the next player who is not sitting out."""
    state = state.note(rule, "turn-ends")
    saved = state.saved[state.seat]
    if saved.throws:
        saved = Saved(0 if table.saved_throws_lapse else saved.throws, "saved/lapse")
        state = state.note(saved.rule, "saved", saved.throws)
    if state.earned and (state.earned.throws or not saved.throws):
        saved = Saved(saved.throws + state.earned.throws, saved.rule if saved.throws else state.earned.rule)
    state = _with_saved(state, saved)
    player = state.seat
    if not again:
        state = state._replace(seat=(player + 1) % table.players)
    while state.seat in state.skipping:
        state = state.note("petarde/skip-clears" if state.seat == player else "petarde/miss", "skip")
        state = state._replace(skipping=state.skipping - {state.seat}, seat=(state.seat + 1) % table.players)
    fresh = State(state.scores, state.target, state.saved, table.main, state.skipping, state.seat, steps=state.steps)
    return fresh.note("table/order", "turn")


def _with_saved(state: State, saved: Saved) -> State:
    return state._replace(saved=(*state.saved[: state.seat], saved, *state.saved[state.seat + 1 :]))

"""The one builder of dice games. It picks from the actions that the engine lists, and loads the dice."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from fourteen import Action, DiceRules
from fourteen.engine import DiceSettings, DiceState, settings_of, state_of
from fourteen_kit.core.playthrough import Playthrough
from fourteen_kit.core.request import new_request, spelt
from fourteen_kit.generate.dice_goals import ALL, ENDINGS, MISS, TURNS, Ending, Story, Turn, any_story

_LONGEST_TURN = 60  # moves, as house rules may have no end of stages


def dice_game(
    rules: DiceRules,
    rng: Random,
    goals: Story | None = None,
    *,
    hero: int | None = None,
    target: int | None = None,
    scores: list[int] | None = None,
) -> Playthrough:
    """Plays until `hero` has had its turns, or the game is over. What is not given is chosen at random."""
    settings, story = settings_of(rules), goals or any_story(rng)
    hero = rng.randrange(rules.players) if hero is None else hero
    target = (
        rng.choice([settings.first_target, *rng.choices(_targets(settings, rng), k=4)]) if target is None else target
    )
    scores = scores or _any_scores(settings, hero, story, rng)
    game = Playthrough(rules, {**new_request(rules, "play"), "target": target, "scores": scores})
    turns = list(story.turns)
    for _ in range((len(turns) + 1) * rules.players * 3):
        state = _state(game)
        if not turns or not state.legal:
            break
        if state.seat == hero:
            _play_turn(game, turns.pop(0), rng)
        else:
            _play_turn(game, story.others or rng.choice(TURNS), rng)
            if _state(game).seat == state.seat:  # it goes on, and would do so for ever
                _play_turn(game, MISS, rng)
    return game


def _any_scores(settings: DiceSettings, hero: int, story: Story, rng: Random) -> list[int]:
    """Mostly low enough for the game to last, but the hero may be about to win, or to fall below nothing."""
    best, turns = settings.points_to_win - 1, len(story.turns)
    if story.to_last:
        return [min(0, best - turns - rng.randint(1, 3)) for _ in range(settings.players)]
    low = min(0, best - turns) if rng.random() < 0.7 else best - turns - 1
    scores = [rng.choice([low, low, low - 1, low - 3]) for _ in range(settings.players)]
    if rng.random() < 0.2:
        scores = [rng.randint(min(0, best), best) for _ in scores]
    scores[hero] = min(best, rng.choice([best, best - 1, best - 1, 1, 0, -1, low, low, low]))
    return scores


def _targets(settings: DiceSettings, rng: Random) -> range:
    """All of them, or those at one end."""
    targets = settings.targets
    return rng.choice([targets, targets, targets, targets[:2], targets[-1:]])


def _play_turn(game: Playthrough, turn: Turn, rng: Random) -> None:
    endings, actions = iter(turn), iter(list[Action | str]())
    for count in range(_LONGEST_TURN):
        state = _state(game)
        if not state.legal or state.is_turn_start != (count == 0):  # the last turn may have been cut short
            return
        if state.phase == "throw" and not state.kept:
            actions = _stage(game, next(endings, None) or rng.choice(ENDINGS), rng)
        game.play({state.seat: next(actions)})


def _stage(game: Playthrough, ending: Ending, rng: Random) -> Iterator[Action | str]:
    """The dice that are to lie at the end are chosen first. Each earlier throw shows them with one die wrong."""
    state = _state(game)
    settings = settings_of(game.rules)
    assert isinstance(settings, DiceSettings)
    planned = _adding_up_to(_total(settings, state, ending, rng), state.dice_left, settings.faces, rng)
    rerolls = rng.choice([0, 0, 0, 1, 2, ALL]) if ending.rerolls is None else ending.rerolls
    while True:
        state = _state(game)
        listed = state.legal[state.seat]
        verbs = [action.verb for action in listed]
        rest = list((Counter(planned) - Counter(state.kept)).elements())[: state.dice_left]
        is_last = state.dice_left <= ending.dice
        if ending.petarde and "petarde" in verbs:
            yield f"petarde {ending.petarde}"
        elif "target" in verbs:
            same = [state.target] if state.target in settings.targets and rng.random() < 0.15 else []
            yield f"target {rng.choice(same or _targets(settings, rng))}"
        elif "keep" in verbs:
            yield _keep(listed, rest, state.dice_left - ending.dice, singly=ending.singly, rng=rng)
        elif "stay" in verbs and (rerolls <= 0 if "reroll" in verbs else rng.random() < 0.3):
            yield "stay"
        else:
            verb = "reroll" if "reroll" in verbs else "roll"
            rerolls -= verb == "reroll"
            throws_left = state.saved[state.seat].throws - (verb == "reroll")
            may_reroll = min(rerolls, throws_left) > 0 and (state.stage.is_main or settings.saved_in_rescue)
            if not is_last or (state.dice_left == 1 and may_reroll):
                wrong = rng.randrange(len(rest))
                exact = state.goal - sum(state.kept) - sum(rest) + rest[wrong]
                rest[wrong] = rng.choice([face for face in range(1, settings.faces + 1) if face != exact])
            yield spelt(verb, rest, rng)


def _total(settings: DiceSettings, state: DiceState, ending: Ending, rng: Random) -> int:
    if ending.total is not None:
        return ending.total
    if ending.off_by > 1 and rng.random() < 0.4:  # a miss may be wide, or be the goal of another stage
        goals = [state.target, *(stage.goal for stage in settings.stages.values() if stage.goal)]
        decoys = [*goals, state.goal + 3, state.goal - 5, state.goal + 10]
        return rng.choice([total for total in decoys if abs(total - state.goal) > 1])
    return state.goal + ending.off_by * rng.choice([-1, 1])


def _keep(listed: Sequence[Action], planned: list[int], most: int, *, singly: bool, rng: Random) -> str:
    """Planned dice, and no more than `most`, unless that is none: then this throw is the last, and all are kept."""
    wanted = Counter(map(str, planned))

    def merit(action: Action) -> tuple[bool, bool, int, float]:
        size = len(action.args)
        is_planned = all(action.args.count(die) <= wanted[die] for die in action.args)
        return size <= most or most <= 0, is_planned, -size if singly and most > 0 else size, rng.random()

    return spelt("keep", max(listed, key=merit).args, rng)


def _adding_up_to(total: int, count: int, faces: int, rng: Random) -> list[int]:
    """Dice that make the total, or come as near as they can."""
    if total % count == 0 and 1 <= total // count <= faces and rng.random() < 0.2:
        return [total // count] * count
    dice = rng.choices(range(1, faces + 1), k=count)
    while gap := min(max(total, count), count * faces) - sum(dice):
        die = rng.randrange(count)
        dice[die] = min(max(dice[die] + max(-2, min(gap, 2)), 1), faces)
    return dice


def _state(game: Playthrough) -> DiceState:
    state = state_of(game.game)
    assert isinstance(state, DiceState)
    return state

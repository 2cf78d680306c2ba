"""Follows the log of a dice game. To `stay` is to pass, so it may be missing."""

from collections.abc import Iterator

from fourteen import DiceGame, DiceRules
from fourteen.engine import CHANCE, DiceSettings, DiceState, impossible, play_at_dice, settings_of, state_of
from fourteen_kit.audit.events import Event, Log
from fourteen_kit.audit.outcome import Foul, Outcome
from fourteen_kit.core.request import Request


def follow(rules: DiceRules, request: Request, log: Log) -> Outcome:
    """A game has hundreds of events, so this works on the engine's states, which is twice as quick as `apply`."""
    settings, state = settings_of(rules), state_of(rules.start(target=request["target"], scores=request["scores"]))
    states = [state]
    for index, event in enumerate(log.events):
        if not _is_legal(settings, state, event):
            game = DiceGame(rules, state, None)
            later = next((each for each in _after_staying(game) if _is_legal(settings, state_of(each), event)), None)
            if not later:
                rule = game.refusal(event.seat, event.action)
                assert rule
                return Outcome(game, states, Foul("illegal", rule, event), len(log.events) - index)
            state = state_of(later)
        state = play_at_dice(settings, state, event.verb, event.args)
        states.append(state)
    game = DiceGame(rules, state, None)
    return Outcome(next((each for each in _after_staying(game) if each.result), game), states)


def _is_legal(settings: DiceSettings, state: DiceState, event: Event) -> bool:
    _, seat, verb, args = event
    for action in state.legal.get(seat, ()):
        if action.verb == verb and verb in CHANCE:
            return not impossible(settings, state, verb, args)
        if action.args == args and action.verb == verb:
            return True
    return any(each.verb == verb and sorted(each.args) == sorted(args) for each in state.legal.get(seat, ()))


def _after_staying(game: DiceGame) -> Iterator[DiceGame]:
    while any(action.verb == "stay" for actions in game.legal.values() for action in actions):
        game = game.apply("stay")
        yield game

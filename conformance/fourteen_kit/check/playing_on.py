"""Lets an adapter play cards by its own lists of actions, to see if it gets stuck where the rules cannot follow."""

from random import Random

from fourteen import CardRules
from fourteen_kit.check.run import Run
from fourteen_kit.check.their_state import is_stuck, verbs_of
from fourteen_kit.core.request import Request
from fourteen_kit.search.neighbours import fitted

_GAMES = 30
_MOVES = 120
_LOST = 0.1  # of the games. With fewer cut short, the cases themselves have been to their ends


def play_on(run: Run, rng: Random) -> None:
    starts = [each.request for each in run.reach.cut_short if "hands" in each.request]
    if len(starts) < max(_GAMES, _LOST * run.sent["play"]):
        return
    for start in rng.sample(starts, _GAMES):
        rules = run.scope.rules(start["players"], start["options"])
        assert isinstance(rules, CardRules)
        request = fitted(rules, start, short_stock=False)
        request["stock"] = rng.sample(request["stock"], len(request["stock"]))
        if stuck := _stuck_after(run, {**request, "moves": []}, rng):
            run.note_stuck(stuck)


def _stuck_after(run: Run, request: Request, rng: Random) -> Request | None:
    for _ in range(_MOVES):
        reply = run.reply_to(request) or {}
        states = reply.get("states")
        if not isinstance(states, list) or len(states) != len(request["moves"]) + 1:
            return None
        if is_stuck(states[-1]):
            return request
        if not verbs_of(states[-1]):
            return None
        move = {seat: _eager(actions, rng) for seat, actions in states[-1]["legal"].items() if actions}
        request = {**request, "moves": [*request["moves"], move]}
    return None


def _eager(actions: list[str], rng: Random) -> str:
    """Melds empty the hand and the stock, which is where a game is likeliest to stick."""
    melds = [action for action in actions if action.partition(" ")[0] not in ("pass", "hu", "discard", "bao")]
    return rng.choice(melds or [action for action in actions if action != "hu"] or actions)

"""Tells whether a sort of case has yet been sent in a setting like this one.

A setting is a few facts about a decision, the weightiest first. It is new if one fact is, or one pair of the first few.
Most mistakes turn on no more than that, and one case covers many pairs at once.
"""

from collections import defaultdict
from collections.abc import Hashable
from functools import lru_cache
from itertools import combinations

from fourteen import CardGame
from fourteen.engine import DEALER, settings_of, state_of
from fourteen_kit.core.tables import Options
from fourteen_kit.generators.steering import Draft

Setting = tuple[Hashable, ...]
Facts = frozenset[Hashable]


class Novelty:
    def __init__(self) -> None:
        self._met: dict[Hashable, set[Hashable]] = defaultdict(set)

    def is_new(self, sort: Hashable, facts: Facts) -> bool:
        return not facts <= self._met[sort]

    def meet(self, sort: Hashable, facts: Facts) -> bool:
        """Returns whether it was new."""
        new = self.is_new(sort, facts)
        self._met[sort] |= facts
        return new


@lru_cache(maxsize=1 << 14)
def facts_of(setting: Setting, paired: int = 0) -> Facts:
    facts = list(enumerate(setting))
    return frozenset([*facts, *combinations(facts[:paired], 2)])


def named(options: Options) -> Facts:
    """The switched values that are not numbers, since those are the ones that change the course of a game."""
    return frozenset(item for item in options.items() if type(item[1]) is not int)


def standing(game: CardGame, seat: int) -> Setting:
    return seat in state_of(game).declared, (seat == DEALER, seat == settings_of(game.rules).small_hand_seat)


def setting_of(game: CardGame, seat: int) -> Setting:
    state, players = state_of(game), game.rules.players
    return (
        (state.phase, state.source if state.phase == "window" else (state.began, state.drew_for)),
        *standing(game, seat),
        next((action.verb for action in state.legal.get(seat, ()) if action.verb != "discard"), ""),
        (seat - state.seat) % players,
        min(len(state.stock), 2),
        players,
        max(map(len, state.melds[seat]), default=0),
        min(len(state.hands[seat]), 4),
        min(len(state.aside[seat]), 2),
    )


def echoed(draft: Draft, sent: Novelty) -> list[Draft]:
    """A game, and again if it ends in a new way: what an implementation keeps of it shows best in the same game."""
    assert draft.answer
    game = draft.answer.games[-1]
    if isinstance(game, CardGame):
        state = state_of(game)
        seat = state.result.winner or 0 if state.result else state.seat
        sort: Hashable = state.phase, state.source, bool(state.result and state.result.score)
        setting = (
            *standing(game, seat),
            bool(state.aside[seat]),
            max(map(len, state.melds[seat]), default=0),
            bool(state.piao),
        )
    else:
        sort = state_of(game).phase, game.stage, state_of(game).steps[:1] and state_of(game).steps[0][0]
        setting = bool(game.skipping), any(game.saved_throws), min(game.scores) < 0
    return [draft] * (1 + sent.meet(("ends", sort), facts_of(setting, 2)))

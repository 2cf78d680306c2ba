"""A game again with a shorter stock, which runs out at a draw or runs low at a claim."""

from collections.abc import Iterator

from fourteen.engine import CardState
from fourteen_kit.core.case import Case
from fourteen_kit.generate.card_games import play_out
from fourteen_kit.generate.novelty import Novelty
from fourteen_kit.generate.rehearsal import Rehearsal


def short_stocks(game: Rehearsal, sent: Novelty) -> Iterator[Case]:
    """Only where that has not been tried in such a situation."""
    sizes, used = set(), 0
    for state, claims in zip(game.states, [*game.script, {}], strict=True):
        for cause, seat in _draws(state):
            for left in range(4 if len(cause) <= 2 else 2):  # the draw fails, takes the last card, or nearly
                if sent.meet((cause, left), _standing(game, state, seat)):
                    sizes.add(used + left)
            used += 1
        for seat, (verb, cards) in claims.items():
            seen = *_standing(game, state, seat), state.source, state.seat in state.declared
            for left in range(3) if verb != "discard" else ():
                if sent.meet((verb, len(cards), state.phase, left), seen):
                    sizes.add(used + left)
    for size in sorted(sizes):
        yield Case.played(play_out(game.perform(size), game.rng))


def _draws(state: CardState) -> Iterator[tuple[tuple[str, ...], int]]:
    """Each card that left the stock on the way here: the steps that called for it, and who took it."""
    cause: list[str] = []
    for rule, seat, event, _ in state.steps:
        if event in ("flip", "draw"):
            yield (event, *cause[:5]), seat
        elif event in ("replace", "aside", "take"):
            cause.append(rule)


def _standing(game: Rehearsal, state: CardState, seat: int) -> tuple[bool, bool]:
    return seat in state.declared, seat == game.settings.small_hand_seat

"""What one seat may see of a card game. The computer players and the screen are given nothing else."""

from typing import NamedTuple

from fourteen import Action, CardGame
from fourteen.engine import Cards, state_of


class View(NamedTuple):
    seat: int
    hand: Cards
    actions: tuple[Action, ...]
    hand_sizes: tuple[int, ...]
    melds: tuple[tuple[Cards, ...], ...]
    aside: tuple[Cards, ...]
    declared: frozenset[int]
    piao: frozenset[int]
    dead: Cards
    stock: int
    offer: str | None
    shown_by: int  # the seat that flipped or discarded the offer
    is_discard: bool


def view(game: CardGame, seat: int) -> View:
    state = state_of(game)
    return View(
        seat=seat,
        hand=game.hands[seat],
        actions=game.legal.get(seat, ()),
        hand_sizes=tuple(map(len, game.hands)),
        melds=game.melds,
        aside=game.aside,
        declared=game.declared,
        piao=state.piao,
        dead=game.dead,
        stock=len(game.stock),
        offer=game.offer,
        shown_by=state.seat,
        is_discard=state.is_discard,
    )

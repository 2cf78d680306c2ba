"""What one seat may see of a card game. The computer players and the screen are given nothing else."""

from typing import NamedTuple

from fourteen import Action, CardGame
from fourteen.engine import Cards, Hand, state_of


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
    robbing: bool  # the offer is on its way to that seat's three
    round: str | None  # of the opening, while it lasts
    passed_win: bool  # this seat may not win on a card that is offered
    passed_kinds: tuple[str, ...]  # and may not 吃 or 碰 these

    def holding(self) -> Hand:
        """The seat's own cards, as the engine judges them."""
        seat = self.seat
        return Hand(seat, self.hand, self.melds[seat], self.aside[seat], "flip", seat, seat in self.declared, self.piao)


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
        robbing=state.robbing,
        round=state.round if state.phase == "opening" else None,
        passed_win=seat in state.passed_wins,
        passed_kinds=tuple(sorted(kind for barred, kind in state.passed_kinds if barred == seat)),
    )

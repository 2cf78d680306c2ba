"""What one seat may see of a card game. The computer players and the screen are given nothing else."""

from collections import Counter
from typing import NamedTuple

from fourteen._cards.deck import Cards
from fourteen._cards.game import CardGame
from fourteen._cards.groups import Hand
from fourteen._moves import Action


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

    def in_sight(self) -> Counter[str | None]:
        """The cards that can no longer come."""
        laid = [card for melds in self.melds for meld in melds for card in meld]
        return Counter((*self.hand, *self.dead, *laid, self.offer))


def view(game: CardGame, seat: int) -> View:
    state = game._state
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

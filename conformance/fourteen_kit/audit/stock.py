"""The stock of a log, which is known only by the cards that leave it."""

from collections.abc import Sequence
from typing import Any

from fourteen import CardRules
from fourteen.engine import JOKER, Card, CardSettings, CardState, values_of
from fourteen_kit.audit.events import STOCK_VERBS, Event


class LoggedStock(tuple[Card, ...]):
    """It gives its next card from whichever end is asked, so the engine alone decides who takes what, and when."""

    __slots__ = ()

    def __getitem__(self, end: Any) -> Any:
        if isinstance(end, slice):  # what is left
            return LoggedStock(super().__getitem__(_REST))
        return super().__getitem__(0)


_REST = slice(1, None)


def logged_stock(settings: CardSettings, dealt: list[Card], events: list[Event]) -> tuple[LoggedStock, Event | None]:
    """Also returns the first event that shows a card too often. From there on, any card stands in."""
    taken = [event for event in events if event.verb in STOCK_VERBS]
    cards = [event.args[0] for event in taken]
    excess = first_excess(settings, dealt + cards)
    known = len(cards) if excess is None else excess - len(dealt)
    unseen = [settings.deck.ordinary[0]] * (len(settings.deck.cards) - len(dealt) - known)
    return LoggedStock(cards[:known] + unseen), None if excess is None else taken[known]


def first_excess(settings: CardSettings, cards: Sequence[Card]) -> int | None:
    """The index of the first card of which the deck has no copy left."""
    left = dict(settings.deck.copies)
    for index, card in enumerate(cards):
        if not left.get(card):
            return index
        left[card] -= 1
    return None


def rule_of_copies(rules: CardRules, card: Card) -> str:
    set_by = values_of(rules).rule
    return set_by.get("jokers" if card == JOKER else "copies", "deck/cards")


def rule_calling_for(state: CardState, index: int) -> str:
    """Why the flip or the draw at this index of the steps is made. A draw's own rule only says from which end."""
    rule, _, what, _ = state.steps[index]
    if what == "flip":
        return rule
    earlier = state.steps[:index]
    causes = ("replace",) if earlier[-1][2] == "draw" else ("replace", "aside", "take")
    return next((cause for cause, _, step, _ in reversed(earlier) if step in causes), rule)

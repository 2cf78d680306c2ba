"""The deal, and every way to choose the next dealer."""

from collections.abc import Iterator
from itertools import product

from fourteen import CardRules
from fourteen.engine import settings_of
from fourteen_kit.core.case import Case
from fourteen_kit.core.request import new_request


def setups(rules: CardRules) -> Iterator[Case]:
    yield Case.of(rules, new_request(rules, "deal"))
    settings, seats = settings_of(rules), range(rules.players)
    if not settings.next_dealer:
        return
    dealer = new_request(rules, "dealer")
    for turn, winner in enumerate([None, *seats]):
        if settings.next_dealer != "cut":
            yield Case.of(rules, {**dealer, "winner": winner})
            continue
        for cutter, cards in product(seats, settings.deck.of_value.values()):
            card = cards[(turn + cutter) % len(cards)]
            yield Case.of(rules, {**dealer, "winner": winner, "cutter": cutter, "card": card})

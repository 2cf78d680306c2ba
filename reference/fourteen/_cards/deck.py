"""What each card is. A card is written as its kind, then its suit if it has one."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import TypeVar

from fourteen._rules.values import Values
from fourteen_words import listed, say

Card = str
Cards = tuple[Card, ...]
K = TypeVar("K")

JOKER = "JOKER"


class Deck:
    def __init__(self, values: Values) -> None:
        suits = values.get("suits", {"": None})
        faces = {kind + suit: (kind, colour) for kind in values["kinds"] for suit, colour in suits.items()}
        self.copies = Counter(dict.fromkeys(faces, values["copies"])) + Counter({JOKER: values.get("jokers", 0)})
        self.cards: Cards = tuple(self.copies.elements())
        self.special = frozenset(values.get("special_cards", ()))
        self.ordinary: Cards = tuple(card for card in self.copies if card not in self.special)
        self.kind = {card: kind for card, (kind, _) in faces.items()}
        # A long card has no suit, and is red if any of its pips is.
        reds = {kind for kind, pips in values.get("red_pips", {}).items() if pips}
        self.colour = {card: colour or ("red" if kind in reds else "black") for card, (kind, colour) in faces.items()}
        if strangers := self.special - {*faces, JOKER}:
            values.reject("special_cards", say("{strangers} is not in the deck", strangers=min(strangers)))
        if JOKER in self.ordinary:
            values.reject("jokers", say("a joker has no value, so it must be one of the special cards"))
        self.value = self._by_card(values, "card_values")
        self.face_points = self._face_points(values) if "card_points" in values else {}
        self.points = self._points(values) if "card_points" in values else None
        by_value = sorted(self.copies, key=lambda card: self.value.get(card, 0))
        self._place = {card: place for place, card in enumerate(by_value)}
        self.of_value = _grouped({card: self.value[card] for card in self.ordinary})
        of_kind = _grouped(self.kind)
        self.alike = {card: of_kind[kind] for card, kind in self.kind.items()}

    def sorted(self, cards: Iterable[Card]) -> Cards:
        """In order of value, with the cards of one kind together."""
        return tuple(sorted(cards, key=self._place.__getitem__))

    def _by_card(self, values: Values, name: str) -> dict[Card, int]:
        settings = values[name]
        if not isinstance(settings, dict) or any(type(settings.get(kind)) is not int for kind in values["kinds"]):
            values.reject(
                name, say("{name} needs a number for each of: {kinds}", name=name, kinds=listed(values["kinds"]))
            )
        return {card: settings[kind] for card, kind in self.kind.items()}

    def _face_points(self, values: Values) -> dict[Card, int]:
        """What each card would count if its colour did."""
        worth = self._by_card(values, "card_points")
        for card, kind in self.kind.items():
            if kind in values.get("wholly_red", ()):
                worth[card] *= values["wholly_red_times"]
        return worth

    def _points(self, values: Values) -> dict[Card, int]:
        points = {JOKER: 0, **self.face_points}
        for card in self.kind:
            if values.get("counted_colour", self.colour[card]) != self.colour[card]:
                points[card] = 0
        return points


def _grouped(keys: Mapping[Card, K]) -> dict[K, Cards]:
    groups: dict[K, list[Card]] = {}
    for card, key in keys.items():
        groups.setdefault(key, []).append(card)
    return {key: tuple(cards) for key, cards in groups.items()}

"""The card rules as tables, built once from the spec."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from fourteen._rules.values import Values

Card = str
Cards = tuple[Card, ...]

DEALER = 0
JOKER = "JOKER"


class Deck:
    """What each card is. A card is written as its kind, then its suit if it has one."""

    def __init__(self, values: Values) -> None:
        suits = values.get("suits", {"": None})
        faces = {kind + suit: (kind, colour) for kind in values["kinds"] for suit, colour in suits.items()}
        self.copies = Counter(dict.fromkeys(faces, values["copies"])) + Counter({JOKER: values.get("jokers", 0)})
        self.cards: Cards = tuple(self.copies.elements())
        self.special = frozenset(values.get("special_cards", ()))
        self.ordinary: Cards = tuple(card for card in self.copies if card not in self.special)
        self.kind = {card: kind for card, (kind, _) in faces.items()}
        self.colour = {card: colour for card, (_, colour) in faces.items()}
        if strangers := self.special - {*faces, JOKER}:
            values.reject("special_cards", f"{min(strangers)} is not in the deck")
        if JOKER in self.ordinary:
            values.reject("jokers", "a joker has no value, so it must be one of the special cards")
        self.value = self._by_card(values, "card_values")
        self.points = self._points(values) if "card_points" in values else None
        by_value = sorted(self.copies, key=lambda card: self.value.get(card, 0))
        self._place = {card: place for place, card in enumerate(by_value)}

    def sorted(self, cards: Iterable[Card]) -> Cards:
        """In order of value."""
        return tuple(sorted(cards, key=self._place.__getitem__))

    def _by_card(self, values: Values, name: str) -> dict[Card, int]:
        table = values[name]
        if not isinstance(table, dict) or any(type(table.get(kind)) is not int for kind in values["kinds"]):
            values.reject(name, f"{name} needs a number for each of: {', '.join(values['kinds'])}")
        return {card: table[kind] for card, kind in self.kind.items()}

    def _points(self, values: Values) -> dict[Card, int]:
        points = {JOKER: 0, **self._by_card(values, "card_points")}
        for card, kind in self.kind.items():
            if values.get("counted_colour", self.colour[card]) != self.colour[card]:
                points[card] = 0
            elif kind in values.get("wholly_red", ()):
                points[card] *= values["wholly_red_times"]
        return points


class Table:
    def __init__(self, values: Values, players: int) -> None:
        self.players = players
        self.deck = Deck(values)
        self.has_small_hand = "small_hand_seat" in values
        self.small_hand: int | None = values.get("small_hand_seat")
        self.small_hand_chooses = values.get("small_hand_turn") == "choose"
        self.hand_sizes = hand_sizes(values, players)
        self.pair_sum: int = values["pair_sum"]
        self.identical_pairs: bool = values.get("identical_sevens", True)
        self.replace_from_top: bool = values["replacements_from"] == "top"
        self.flip_again = values.get("flipped_special") == "flip-again"
        self.tou: bool = values["tou_three"]
        self.bao: bool = values["bao"]
        self.direct_gang: bool = values["gang"] == "direct"
        self.added_gang: bool = values["gang"] != "none"
        self.chi_sources: list[str] = values["chi_sources"]
        self.chi_least_cards: int = values["chi_least_cards"]
        self.claim_order: list[str] = values["claim_order"]
        self.turn_allows: dict[str, list[str]] = {
            began: values[f"turn.{began}"] for began in ("opening", "chi", "draw")
        }
        self.draws: dict[str, int] = {
            meld: values[f"{meld}_draws"] for meld in ("tou", "peng", "direct_gang", "added_gang")
        }
        self.hu_on_discard: bool = values["hu_on_discard"]
        self.hu_on_draw: bool = values.get("hu_on_draw", True)
        self.has_minimum = "min_points" in values
        self.min_points: int = values.get("min_points", 0)
        self.dealer_min_points: int = values.get("dealer_min_points", 0)
        self.set_floor: int = values.get("set_floor", 0)
        self.aside_points: bool = values.get("aside_points", False)
        self.points_rule = values.rule.get("card_points", "")
        self.patterns: dict[str, Any] = values.patterns
        self.fan_cap: int | None = values["fan_cap"]
        self.share: dict[str, int] = values["share"]
        self.discarder_pays: str = values["discarder_pays"]
        self.piao_times: int | None = values.get("piao_times")
        self.piao_once = values.get("piao") == "once"
        self.next_dealer: str | None = values.get("next_dealer")
        self.cutters: list[str] = values["cutters"] if self.next_dealer == "cut" else []
        self.cutter_counts_as: int = values["cutter_counts_as"] if self.next_dealer == "cut" else 0
        if self.deck.special and "flipped_special" not in values:
            values.reject("special_cards", "this game has no rules for special cards; extend one that has")
        if sum(self.hand_sizes) > len(self.deck.cards):
            values.reject("dealer_cards", f"the deal needs {sum(self.hand_sizes)} cards, and the deck is smaller")

    def after(self, seat: int) -> int:
        return (seat + 1) % self.players

    def groups(self, seat: int) -> int:
        """How many groups a seat needs, which follows from what it is dealt."""
        return (self.hand_sizes[seat] + 1) // 2

    def minimum(self, seat: int) -> int:
        return self.dealer_min_points if seat == DEALER else self.min_points


def hand_sizes(values: Values, players: int) -> tuple[int, ...]:
    others = (
        values["small_hand_cards"] if seat == values.get("small_hand_seat") else values["other_cards"]
        for seat in range(1, players)
    )
    return (values["dealer_cards"], *others)

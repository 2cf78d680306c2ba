"""The card rules as tables, built once from the spec."""

from typing import Any

from fourteen._cards.deck import Deck
from fourteen._rules.values import Values

DEALER = 0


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
        # By whether the card is a discard: how many seats after its shower an eater may sit.
        seats = {"own": [0], "previous": [1], "other": range(2, players)}
        self.eaters = {
            shown == "discard": [
                after for whose in seats if f"{whose}-{shown}" in values["chi_sources"] for after in seats[whose]
            ]
            for shown in ("discard", "flip")
        }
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

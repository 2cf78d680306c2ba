"""The values of the spec that are in force at one table, under the names that they have in the YAML."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

from fourteen._cards.deck import Deck
from fourteen._rules.values import Values
from fourteen_words import say

DEALER = 0


class Share(NamedTuple):
    """What a loser owes: base × times^番 + plus × 番."""

    base: int
    times: int = 1
    plus: int = 0

    def at(self, fan: int) -> int:
        return int(self.base * self.times**fan + self.plus * fan)


@dataclass(frozen=True, kw_only=True, eq=False)
class Settings:
    """A field's default serves a game that has no rule for it."""

    players: int
    deck: Deck

    dealer_cards: int
    other_cards: int
    small_hand_seat: int | None = None
    small_hand_cards: int = 0
    small_hand_turn: Literal["draw", "choose"] = "draw"

    pair_sum: int
    identical_sevens: bool = True

    replacements_from: Literal["top", "bottom"]
    gang_replacements_from: Literal["same", "top", "bottom"] = "same"
    claim_without_stock: Literal["forbidden", "void", "win-only"] = "forbidden"
    flipped_special: Literal["draw", "flip-again"] = "draw"
    special_order: Literal["seat-by-seat", "round-robin", "at-opening"] = "seat-by-seat"

    opening: Literal["seat-by-seat", "steals-first"] = "seat-by-seat"
    opening_gang: bool = False
    hu_after_steal: Literal["deal", "draw"] = "deal"

    bao: bool
    bao_when: Literal["opening", "any-turn"] = "opening"
    bao_ready: Literal["winning", "complete", "points-held"] = "winning"
    bao_dead_wait: bool = False
    bao_melds: Literal["none", "add"] = "none"
    bao_discard: Literal["drawn", "same-waits", "any"] = "drawn"

    turn: Mapping[str, Sequence[str]]  # `turn.chi` and the like: what a turn allows, by how it began
    claim_order: Sequence[str]
    passed_claim: Literal["free", "no-win", "no-like", "must-win"] = "free"
    winners: Literal["first", "all"] = "first"
    chi_sources: Sequence[str]
    chi_least_cards: int
    tou_three: bool
    tou_from_four: bool = True
    gang: Literal["direct", "onto-three", "none"]
    add_to_three: Literal["own-flip", "any-flip", "any-card", "none"] = "own-flip"
    gang_on_stolen: bool = True
    gang_after_tou: bool = True
    rob_gang: bool = False
    tou_draws: int
    peng_draws: int
    direct_gang_draws: int
    added_gang_draws: int

    hu_on_discard: bool
    hu_on_draw: bool = True
    first_flip: Literal["once", "each-seat", "undisturbed"] = "once"
    min_points: int | None = None
    dealer_min_points: int = 0
    points_rule: str  # the id of the rule that sets `card_points`
    set_floor: int = 0
    aside_points: bool = False

    patterns: Mapping[str, Any]  # by the id of their rule
    min_fan: int = 0
    fan_cap: int | None
    share: Share
    declared_loser_fan: int = 0
    over_cap: int = 0
    share_base: Literal["stake", "points"] = "stake"
    share_cap: int | None = None
    discarder_pays: Literal["all", "own", "share"]
    piao: Literal["each", "once"] = "each"
    piao_times: int | None = None
    void_payment: Literal["none", "ready"] = "none"

    next_dealer: Literal["winner", "cut"] | None = None
    dealer_succession: Literal["winner", "rotate"] = "winner"
    after_void: Literal["dealer", "next"] = "dealer"
    cutters: Sequence[str] = ()
    cutter_counts_as: int = 0
    dealer_count: Literal["cutter", "shuffler"] = "cutter"

    @cached_property
    def completing(self) -> list[str]:
        return self._patterns_that("completes")

    @cached_property
    def forbidding(self) -> list[str]:
        return self._patterns_that("forbids")

    @cached_property
    def waiving(self) -> list[str]:
        return self._patterns_that("waives_points")

    @cached_property
    def limiting(self) -> list[str]:
        return self._patterns_that("limit")

    def _patterns_that(self, effect: str) -> list[str]:
        return [rule for rule, pattern in self.patterns.items() if pattern.get(effect)]

    @cached_property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple(map(self.dealt_to, range(self.players)))

    def dealt_to(self, seat: int) -> int:
        if seat == DEALER:
            return self.dealer_cards
        return self.small_hand_cards if seat == self.small_hand_seat else self.other_cards

    def groups(self, seat: int) -> int:
        """How many groups a seat needs, which follows from what it is dealt."""
        return (self.dealt_to(seat) + 1) // 2

    def minimum(self, seat: int) -> int:
        return self.dealer_min_points if seat == DEALER else self.min_points or 0

    def capped(self, fan: int) -> int:
        return fan if self.fan_cap is None else min(fan, self.fan_cap)

    def after(self, seat: int) -> int:
        return (seat + 1) % self.players


def read_settings(values: Values, players: int) -> Settings:
    settings = values.into(
        Settings,
        players=players,
        deck=Deck(values),
        turn={began: values[f"turn.{began}"] for began in ("opening", "chi", "draw")},
        points_rule=values.rule.get("card_points", ""),
        patterns=values.patterns,
        share=Share(**values["share"]),
    )
    if settings.small_hand_seat in range(players):
        values.require("small_hand_cards")
    if settings.next_dealer == "cut":
        values.require("cutters", "cutter_counts_as")
    if settings.deck.special and "flipped_special" not in values:
        values.reject("special_cards", say("this game has no rules for special cards; extend one that has"))
    if (dealt := sum(settings.hand_sizes)) > len(settings.deck.cards):
        values.reject("dealer_cards", say("the deal needs {dealt} cards, and the deck is smaller", dealt=dealt))
    return settings

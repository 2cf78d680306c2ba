"""Whether play could lead to a hand. One that only its source forbids counts as reachable."""

from typing import NamedTuple

from fourteen._cards.groups import DISCARDS, Hand
from fourteen._cards.ready import judge_ready
from fourteen._cards.settings import DEALER, Settings
from fourteen._cards.state import without


class Unreachable(NamedTuple):
    cause: str  # put in words, in each language, by the phrase `unreachable-CAUSE`
    rule: str


def why_unreachable(settings: Settings, hand: Hand, *, strictly: bool = False) -> Unreachable | None:
    """The hand may be waiting. Given no concealed cards, it judges the rest.

    `strictly` also asks who could have eaten the pairs. The protocol makes no promise about that.
    """
    return (
        why_contradictory(settings, hand)
        or _by_its_melds(settings, hand)
        or _by_its_source(settings, hand)
        or (_by_its_eaten_pairs(settings, hand) if strictly else None)
        or (_by_its_cards(settings, hand) if hand.cards else None)
    )


def why_contradictory(settings: Settings, hand: Hand) -> Unreachable | None:
    """The circumstances in which no hand at all is won, whatever its cards."""
    seat, source, shown_by = hand.seat, hand.source, hand.shown_by
    if hand.piao and not settings.piao_times:
        return Unreachable("no-piao", "piao/none")
    if (hand.declared or hand.declarers) and not settings.bao:
        return Unreachable("no-bao", "bao/allowed")
    if source == "deal" and seat != DEALER:
        return Unreachable("not-the-dealer", "opening/hu")
    if source == "deal" and hand.declared:
        return Unreachable("deal-after-bao", "opening/pass")
    wins_first = settings.opening == "seat-by-seat" and "hu" not in settings.turn["opening"]
    if source == "deal" and hand.declarers - {seat} and wins_first:
        return Unreachable("deal-before-bao", "opening/order")
    if source in ("deal", "draw") and shown_by != seat:
        return Unreachable("not-own-card", "source/kinds")
    if source in DISCARDS and shown_by == seat:
        return Unreachable("own-discard", "claim/window")
    if source == "first-discard" and shown_by != DEALER:
        return Unreachable("first-discard", "source/first-discard")
    if source == "first-flip" and shown_by == DEALER:
        return Unreachable("first-flip", "source/first-flip")
    if hand.last and source in ("deal", *DISCARDS):
        return Unreachable("last-card", "source/kinds")
    return None


def _by_its_melds(settings: Settings, hand: Hand) -> Unreachable | None:
    sizes = {len(meld) for meld in hand.melds}
    if 4 in sizes and settings.gang == "none":
        return Unreachable("no-gang", "gang/forms")
    if hand.source in ("deal", "first-discard") and (too_early := sizes - _opening_melds(settings)):
        if 2 in too_early:
            return Unreachable("early-pair", "opening/order")
        return Unreachable("early-three", "tou/three") if 3 in too_early else Unreachable("early-four", "opening/gang")
    if hand.source == "first-flip" and settings.first_flip == "undisturbed" and not sizes <= _stolen(settings):
        return Unreachable("first-flip-disturbed", "source/first-flip")
    if hand.declared and not sizes <= _declared_melds(settings):
        return Unreachable("declared-meld", "bao/no-melds")
    return None


def _by_its_source(settings: Settings, hand: Hand) -> Unreachable | None:
    if hand.source == "draw" and not _has_drawn(settings, hand):
        return Unreachable("no-draw", "bao/no-melds" if hand.declared and hand.melds else "stock/flip-end")
    if hand.source.endswith("flip") and not _flips(settings, hand.shown_by):
        return Unreachable("small-hand-flips", "small-hand/turn")
    return None


def _by_its_eaten_pairs(settings: Settings, hand: Hand) -> Unreachable | None:
    if not any(len(meld) == 2 for meld in hand.melds) or set(settings.chi_sources) - {"own-flip"}:
        return None
    if not settings.chi_sources or not _flips(settings, hand.seat):
        return Unreachable("nothing-to-eat", "chi/source")
    spoilt_by_own_flip = hand.seat != DEALER and (settings.first_flip != "each-seat" or hand.shown_by == hand.seat)
    if hand.source == "first-flip" and spoilt_by_own_flip:
        return Unreachable("first-flip-eaten", "source/first-flip")
    return None


def _by_its_cards(settings: Settings, hand: Hand) -> Unreachable | None:
    is_waiting = len(hand.cards) % 2 == 1
    if not is_waiting and hand.source != "deal" and hand.winning_card not in hand.cards:
        was_eaten = any(len(meld) == 2 and hand.winning_card in meld for meld in hand.melds)
        if hand.source != "draw" or hand.declared or hand.last or not was_eaten or "hu" not in settings.turn["chi"]:
            return Unreachable("winning-card-laid", "turn/after-chi" if was_eaten else "source/kinds")
    elif hand.declared and settings.bao_discard != "any":
        waiting = hand if is_waiting else hand._replace(cards=without(hand.cards, (hand.winning_card,)))
        ready, rule = judge_ready(settings, waiting)
        if not ready:
            return Unreachable("not-ready", rule)
    return None


def _flips(settings: Settings, seat: int) -> bool:
    return seat != settings.small_hand_seat or settings.small_hand_turn == "choose"


def _stolen(settings: Settings) -> set[int]:
    return {3} if settings.tou_three else set()


def _opening_melds(settings: Settings) -> set[int]:
    """The sizes of the melds that can be laid in the opening."""
    has_fours = settings.opening_gang and (settings.gang == "direct" or _can_grow(settings))
    return _stolen(settings) | ({4} if has_fours else set())


def _declared_melds(settings: Settings) -> set[int]:
    if settings.bao_when == "any-turn":
        return {2, 3, 4}
    return _opening_melds(settings) | ({4} if settings.bao_melds == "add" and _can_grow(settings) else set())


def _can_grow(settings: Settings) -> bool:
    return settings.tou_three and settings.gang_on_stolen


def _has_drawn(settings: Settings, hand: Hand) -> bool:
    if hand.seat == settings.small_hand_seat or (hand.aside and settings.flipped_special == "draw"):
        return True
    sizes = {len(meld) for meld in hand.melds}
    if hand.declared:
        return 4 in sizes and settings.bao_melds == "add"
    return bool(sizes - {2}) or (2 in sizes and "hu" in settings.turn["chi"])

"""Whether play could lead to a hand. One that only its source forbids counts as reachable."""

from fourteen._cards.groups import DISCARDS, Hand
from fourteen._cards.settings import DEALER, Settings
from fourteen._cards.winning import judge_ready


def why_unreachable(settings: Settings, hand: Hand) -> str | None:
    """Given no concealed cards, it judges the circumstances alone."""
    seat, source, shown_by = hand.seat, hand.source, hand.shown_by
    sizes = {len(meld) for meld in hand.melds}
    if hand.piao and not settings.piao_times:
        return "this game has no 漂"
    if 4 in sizes and settings.gang == "none":
        return "this game has no 杠"
    if hand.declared and not settings.bao:
        return "this game has no 报"
    if source == "deal" and (seat != DEALER or hand.declared):
        return "only the dealer wins on the deal, and before any 报"
    if source in ("deal", "draw") and shown_by != seat:
        return "a deal or a draw comes from the winner's own seat"
    if source == "draw" and not _has_drawn(settings, hand):
        return "nothing in this hand gave it a draw"
    if source in DISCARDS and shown_by == seat:
        return "nobody wins on their own discard"
    if source == "first-discard" and shown_by != DEALER:
        return "the first discard is the dealer's"
    if source == "first-flip" and shown_by == DEALER:
        return "the first flip is never the dealer's"
    if source.endswith("flip") and shown_by == settings.small_hand_seat and settings.small_hand_turn != "choose":
        return "the 小家 does not flip"
    stolen = {3} if settings.tou_three else set()
    if (hand.declared or source in ("deal", "first-discard")) and not sizes <= stolen:
        return "only a stolen three can have been laid by then"
    if hand.declared and hand.cards and not judge_ready(settings, hand._replace(cards=hand.cards[:-1]))[0]:
        return "the hand was not ready to declare"
    return None


def _has_drawn(settings: Settings, hand: Hand) -> bool:
    if hand.seat == settings.small_hand_seat or (hand.aside and settings.flipped_special == "draw"):
        return True
    return not hand.declared and any(len(meld) > 2 for meld in hand.melds)

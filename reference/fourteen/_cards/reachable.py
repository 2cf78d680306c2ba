"""Whether play could lead to a hand. One that only its source forbids counts as reachable."""

from fourteen._cards.groups import DISCARDS, Hand
from fourteen._cards.ready import judge_ready
from fourteen._cards.settings import DEALER, Settings
from fourteen._cards.state import without


def why_unreachable(settings: Settings, hand: Hand) -> str | None:
    """Given no concealed cards, it judges the circumstances alone."""
    seat, source, shown_by = hand.seat, hand.source, hand.shown_by
    sizes = {len(meld) for meld in hand.melds}
    if hand.piao and not settings.piao_times:
        return "this game has no 漂"
    if 4 in sizes and settings.gang == "none":
        return "this game has no 杠"
    if (hand.declared or hand.declarers) and not settings.bao:
        return "this game has no 报"
    if source == "deal" and (seat != DEALER or hand.declared):
        return "only the dealer wins on the deal, and before any 报"
    wins_first = settings.opening == "seat-by-seat" and "hu" not in settings.turn["opening"]
    if source == "deal" and hand.declarers - {seat} and wins_first:
        return "the dealer wins on the deal before anyone can declare"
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
    if hand.last and source in ("deal", *DISCARDS):
        return "only a flip or a draw takes the last card of the stock"
    if source in ("deal", "first-discard") and not sizes <= _opening_melds(settings):
        return "only a stolen three can have been laid by then"
    if source == "first-flip" and settings.first_flip == "undisturbed" and not sizes <= _stolen(settings):
        return "there is no first flip after a 吃, a 碰 or a 杠"
    if hand.declared and not sizes <= _declared_melds(settings):
        return "only a stolen three can have been laid by then"
    return _why_not_by_its_cards(settings, hand) if hand.cards else None


def _why_not_by_its_cards(settings: Settings, hand: Hand) -> str | None:
    if hand.source != "deal" and hand.winning_card not in hand.cards:
        was_eaten = any(len(meld) == 2 and hand.winning_card in meld for meld in hand.melds)
        if hand.source != "draw" or hand.declared or hand.last or not was_eaten or "hu" not in settings.turn["chi"]:
            return "a winning card is concealed, unless it has just been eaten at a table that allows a win then"
    elif hand.declared and settings.bao_discard != "any":
        waiting = hand._replace(cards=without(hand.cards, (hand.winning_card,)))
        if not judge_ready(settings, waiting)[0]:
            return "the hand was not ready to declare"
    return None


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

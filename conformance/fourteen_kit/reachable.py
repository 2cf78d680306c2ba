"""The kit asks only about hands that play could lead to, or that only their source forbids."""

from fourteen import CardRules
from fourteen.engine import DEALER, DISCARDS, Hand, judge_ready, settings_of
from fourteen_kit.protocol.messages import Message


def as_hand(asked: Message) -> Hand:
    melds = tuple(map(tuple, asked["melds"]))
    cards, aside, piao = tuple(asked["cards"]), tuple(asked["aside"]), frozenset(asked["piao"])
    return Hand(asked["seat"], cards, melds, aside, asked["source"], asked["from"], asked["bao"], piao)


def as_fields(hand: Hand) -> Message:
    cards = {"cards": list(hand.cards), "melds": list(map(list, hand.melds)), "aside": list(hand.aside)}
    win = {"source": hand.source, "from": hand.shown_by, "bao": hand.declared, "piao": sorted(hand.piao)}
    return {"seat": hand.seat, **cards, **win}


def why_unreachable(rules: CardRules, asked: Message) -> str | None:
    settings, hand = settings_of(rules), as_hand(asked)
    seat, source, shower = hand.seat, hand.source, hand.shown_by
    sizes = {len(meld) for meld in hand.melds}
    can_draw = (
        seat == settings.small_hand_seat
        or (hand.aside and settings.flipped_special != "flip-again")
        or (sizes - {2} and not hand.declared)
    )
    objections = {
        "this game has no 漂": hand.piao and not settings.piao_times,
        "this game has no 杠": 4 in sizes and settings.gang == "none",
        "this game has no 报": hand.declared and not settings.bao,
        "only the dealer wins on the deal, and before any 报": source == "deal" and (seat != DEALER or hand.declared),
        "a deal or a draw comes from the winner's own seat": source in ("deal", "draw") and shower != seat,
        "nothing in this hand gave it a draw": source == "draw" and not can_draw,
        "nobody wins on their own discard": source in DISCARDS and shower == seat,
        "the first discard is the dealer's": source == "first-discard" and shower != DEALER,
        "the first flip is never the dealer's": source == "first-flip" and shower == DEALER,
        "the 小家 does not flip": source.endswith("flip")
        and shower == settings.small_hand_seat
        and settings.small_hand_turn != "choose",
        "only a stolen three can have been laid by then": (
            (hand.declared or source in ("deal", "first-discard")) and sizes - ({3} if settings.tou_three else set())
        ),
        "the hand was not ready to declare": hand.declared
        and not judge_ready(settings, hand._replace(cards=hand.cards[:-1]))[0],
    }
    return next((reason for reason, holds in objections.items() if holds), None)

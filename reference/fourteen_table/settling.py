"""A hand as a person describes it: checked, completed with the usual circumstances, and judged."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from fourteen import CardRules, Score
from fourteen.engine import (
    DEALER,
    DISCARDS,
    Cards,
    CardSettings,
    Hand,
    Source,
    as_judged,
    completion_fault,
    is_complete,
    of_a_kind,
    pair_fault,
    paired_off,
    score_hand,
    settings_of,
    times_met,
)
from fourteen_table.typed_cards import Notation


class Circumstances(NamedTuple):
    source: Source = "flip"
    seat: int | None = None
    shown_by: int | None = None
    declared: bool = False
    piao: frozenset[int] = frozenset()
    card: str = ""  # the winning one, as typed
    last: bool = False
    declarers: frozenset[int] = frozenset()


def read_hand(
    rules: CardRules, notation: Notation, cards: str, melds: Sequence[str], aside: str, given: Circumstances
) -> Hand:
    """A hand that is waiting, or has its winning card. Special cards typed among the rest are laid aside."""
    settings, voice = settings_of(rules), notation.voice
    typed, stolen, *laid = notation.suited([notation.read(text) for text in (cards, aside, *melds)])
    if ordinary := [card for card in stolen if card not in settings.deck.special]:
        raise voice.error("not-special", card=notation.show(ordinary[0]))
    for meld in laid:
        if not _is_meld(settings, meld):
            raise voice.error("not-a-meld", cards=notation.groups([meld]), rule=voice.rule("group/meld"))
    special = tuple(card for card in typed if card in settings.deck.special)
    concealed = tuple(card for card in typed if card not in special)
    seat, shown_by = _seats(rules, notation, given)
    full = 2 * (settings.groups(seat) - len(laid))
    if full <= 0:
        raise voice.error("too-many-melds", seat=seat, count=len(laid), most=settings.groups(seat) - 1)
    if len(concealed) not in (full, full - 1):
        notes = [voice("wrong-count", count=len(concealed), seat=seat, melds=len(laid), full=full, waiting=full - 1)]
        if special:
            notes.append(voice("not-counted", cards=notation.row(special)))
        small = settings.small_hand_seat
        if (
            small is not None
            and small < settings.players
            and (len(concealed) + 1) // 2 + len(laid) == settings.groups(small)
        ):
            notes.append(voice("try-small-hand", seat=small))
        raise voice.error("as-is", text=voice("gap").join(notes))
    declared = given.declared or seat in given.declarers
    hand = Hand(seat, concealed, tuple(laid), stolen + special, given.source, shown_by, declared, given.piao)
    return _with_winning_card(settings, notation, hand._replace(declarers=given.declarers - {seat}), given)


def _with_winning_card(settings: CardSettings, notation: Notation, hand: Hand, given: Circumstances) -> Hand:
    voice, source = notation.voice, as_judged(settings, hand).source
    if given.last and source in ("deal", *DISCARDS):
        raise voice.error("not-last", source=source)
    if not (typed := notation.read(given.card)):
        return hand._replace(last=given.last)
    if source == "deal":
        raise voice.error("no-winning-card")
    if len(hand.cards) % 2:
        raise voice.error("card-while-waiting")
    wins_after_chi = source == "draw" and "hu" in settings.turn["chi"] and not given.last and not hand.declared
    eaten = [card for meld in hand.melds if len(meld) == 2 and wins_after_chi for card in meld]
    card, *more = notation.held(typed, (*hand.cards, *eaten))
    if more or card not in (*hand.cards, *eaten):
        raise voice.error("not-the-card", cards=notation.row(dict.fromkeys((*hand.cards, *eaten))))
    return hand._replace(card=card, last=given.last)


def _is_meld(settings: CardSettings, cards: Cards) -> bool:
    if settings.deck.special.intersection(cards):
        return False
    return not pair_fault(settings, *cards) if len(cards) == 2 else len(cards) in (3, 4) and of_a_kind(settings, cards)


def _seats(rules: CardRules, notation: Notation, given: Circumstances) -> tuple[int, int]:
    """The winner and the seat that showed the card. A win that no game could lead to is refused by its rule."""
    settings, voice, source = settings_of(rules), notation.voice, given.source
    seat = given.seat if given.seat is not None else DEALER if source == "deal" else settings.after(DEALER)
    usual = {
        "discard": (seat - 1) % settings.players,
        "first-discard": DEALER,
        "first-flip": seat or settings.after(DEALER),
    }
    shown_by = usual.get(source, seat) if given.shown_by is None else given.shown_by
    for each in (seat, shown_by, *given.piao, *given.declarers):
        if each not in range(settings.players):
            raise voice.error("no-such-seat", seat=each, last=settings.players - 1)
    dealer_first = settings.opening == "seat-by-seat"
    impossible = [
        (source == "deal" and seat != DEALER, f"--source deal --seat {seat}", "opening/hu"),
        (source == "deal" and given.declared, "--source deal --bao", "opening/pass"),
        (bool(given.declarers) and not settings.bao, "--declared", "bao/allowed"),
        (source == "deal" and seat in given.declarers, f"--source deal --declared {seat}", "opening/pass"),
        (source == "deal" and bool(given.declarers) and dealer_first, "--source deal --declared", "opening/order"),
        (source in ("deal", "draw") and shown_by != seat, f"--source {source} --from {shown_by}", "source/kinds"),
        (source in DISCARDS and shown_by == seat, f"--source {source} --seat {seat} --from {seat}", "claim/window"),
        (source == "first-discard" and shown_by != DEALER, f"--from {shown_by}", "source/first-discard"),
        (source == "first-flip" and shown_by == DEALER, f"--from {shown_by}", "source/first-flip"),
        (given.declared and not settings.bao, "--bao", "bao/allowed"),
        (bool(given.piao) and not settings.piao_times, "--piao", "piao/none"),
    ]
    for fault, flags, rule in impossible:
        if fault:
            raise voice.error("impossible", flags=flags, rule=voice.rule(rule))
    return seat, shown_by


def judge(rules: CardRules, hand: Hand) -> Score:
    return rules.score(
        hand.cards,
        melds=hand.melds,
        aside=hand.aside,
        seat=hand.seat,
        source=hand.source,
        shown_by=hand.shown_by,
        bao=hand.declared,
        piao=hand.piao,
        card=hand.card,
        last=hand.last,
        declared=hand.declarers,
    )


def completed_by(rules: CardRules, hand: Hand) -> str | None:
    """The pattern that makes the hand complete, though its cards do not pair."""
    settings = settings_of(rules)
    if not completion_fault(settings, hand.cards):
        return None
    return next((rule for rule in settings.completing if times_met(settings, as_judged(settings, hand), rule)), None)


def without_minimum(rules: CardRules, hand: Hand) -> Score:
    """What a hand that has too few 番 to win does have. The cap plays no part in that."""
    return score_hand(replace(settings_of(rules), min_fan=0, fan_cap=None), hand)


def completions(rules: CardRules, hand: Hand) -> list[Hand]:
    """A waiting hand with each card left in the deck that completes it. Not all of them need win."""
    deck = settings_of(rules).deck
    left = (card for card in deck.sorted(deck.ordinary) if hand.held.count(card) < deck.copies[card])
    hands = (hand._replace(cards=(*hand.cards, card)) for card in left)
    return [each for each in hands if is_complete(settings_of(rules), each)]


def pairs_and_singles(rules: CardRules, cards: Cards) -> tuple[list[Cards], Cards]:
    """As many pairs as these cards make, and the cards left over."""
    settings = settings_of(rules)
    rest, pairs = list(settings.deck.sorted(cards)), []
    singles = []
    while rest:
        # The commonest card goes first, so that copies which may not pair together find other partners.
        card = max(rest, key=rest.count)
        rest.remove(card)
        if partners := [other for other in rest if not pair_fault(settings, card, other)]:
            rest.remove(partner := max(partners, key=rest.count))
            pairs += paired_off(settings, (card, partner))
        else:
            singles.append(card)
    return sorted(pairs, key=lambda pair: settings.deck.value[pair[0]]), settings.deck.sorted(singles)

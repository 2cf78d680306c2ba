"""A hand as a person describes it: checked, completed with the usual circumstances, and judged."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from fourteen import CardRules, Score
from fourteen.engine import (
    DEALER,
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
    why_contradictory,
    why_unreachable,
)
from fourteen_table.typed_cards import Notation
from fourteen_table.voice import Voice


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
    hand = _empty_hand(settings, voice, given)
    seat = hand.seat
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
    hand = hand._replace(cards=concealed, melds=tuple(laid), aside=stolen + special)
    return hand._replace(card=_winning_card(settings, notation, hand, given.card))


def _winning_card(settings: CardSettings, notation: Notation, hand: Hand, text: str) -> str:
    voice = notation.voice
    if not (typed := notation.read(text)):
        return ""
    if as_judged(settings, hand).source == "deal":
        raise voice.error("no-winning-card")
    if len(hand.cards) % 2:
        raise voice.error("card-while-waiting")
    card, *more = notation.held(notation.held(typed, hand.cards), hand.held)  # a concealed card comes first
    if more or card not in hand.held:
        raise voice.error("not-the-card", cards=notation.row(dict.fromkeys(hand.cards)))
    return card


def _is_meld(settings: CardSettings, cards: Cards) -> bool:
    if settings.deck.special.intersection(cards):
        return False
    return not pair_fault(settings, *cards) if len(cards) == 2 else len(cards) in (3, 4) and of_a_kind(settings, cards)


def _empty_hand(settings: CardSettings, voice: Voice, given: Circumstances) -> Hand:
    """The circumstances, with the usual seats for those not given. Any that contradict a rule are refused."""
    source = given.source
    seat = given.seat if given.seat is not None else DEALER if source == "deal" else settings.after(DEALER)
    previous = (seat - 1) % settings.players
    usual = {"discard": previous, "first-discard": DEALER, "first-flip": seat or settings.after(DEALER)}
    shown_by = usual.get(source, seat) if given.shown_by is None else given.shown_by
    for each in (seat, shown_by, *given.piao, *given.declarers):
        if each not in range(settings.players):
            raise voice.error("no-such-seat", seat=each, last=settings.players - 1)
    hand = Hand(seat, (), (), (), source, shown_by, given.declared or seat in given.declarers, given.piao)
    hand = hand._replace(last=given.last, declarers=given.declarers - {seat})
    if found := why_contradictory(settings, hand):
        raise voice.error("impossible", reason=voice.unreachable(found))
    if given.shown_by is None and source.endswith("flip") and why_unreachable(settings, hand):
        return hand._replace(shown_by=previous)  # the winner is one who never flips
    return hand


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


def waits(rules: CardRules, hand: Hand) -> Cards:
    return rules.waits(
        hand.cards,
        melds=hand.melds,
        aside=hand.aside,
        seat=hand.seat,
        source=hand.source,
        shown_by=hand.shown_by,
        bao=hand.declared,
        last=hand.last,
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

"""Deals in which things happen: hands that are ready or full of sets, and special cards in chains."""

from typing import NamedTuple

from fourteen import CardRules
from fourteen.engine import DEALER, Card, Cards, settings_of
from fourteen_kit.generators.pile import Pile
from fourteen_kit.generators.steering import Steering


class Deal(NamedTuple):
    hands: list[list[Card]]
    replacements: list[Card]  # in the order in which the steals after the deal will draw them
    rest: list[Card]


def lively_deal(rules: CardRules, rng: Steering) -> Deal:
    pile = Pile(settings_of(rules), rng)
    specials, palette = sorted(settings_of(rules).deck.special), pile.palette()
    hands: list[list[Card]] = [[] for _ in rules.hand_sizes]
    stolen: list[list[Card]] = [[] for _ in hands]
    stealing = rng.pick([0, 0, 0.2, 0.5])
    for seat in rng.mixed(range(rules.players)):
        while rng.chance(stealing) and (special := pile.take(specials)):
            stolen[seat].append(special)
        hands[seat] = _hand(pile, rng, seat, palette if rng.chance(0.6) else pile.palette(), stolen[seat])
    replacements = []
    for hand, aside in zip(hands, stolen, strict=True):
        # Some special cards are dealt. The others come up as replacements, which makes a chain.
        dealt = min(len(hand), rng.randint(1, len(aside))) if aside else 0
        drawn = hand[:dealt]
        replacements += [*rng.mixed([*drawn[1:], *aside[dealt:]]), *drawn[:1]]
        hand[:dealt] = aside[:dealt]
    for hand, size in zip(hands, rules.hand_sizes, strict=True):  # house rules may deal nearly the whole deck
        while len(hand) < size:
            hand.append(pile.take(rules.deck) or replacements.pop())
    return Deal([rng.mixed(hand) for hand in hands], replacements, rng.mixed(pile.left.elements()))


def _hand(pile: Pile, rng: Steering, seat: int, palette: Cards, aside: list[Card]) -> list[Card]:
    settings = pile.settings
    size, cards = settings.hand_sizes[seat], []
    style = rng.pick(["ready", "ready", "nearly", "sets", "sets", "sets", "loose"])
    if style in ("ready", "nearly"):
        colour = settings.deck.colour[rng.pick(settings.deck.ordinary)] if rng.chance(0.25) else None
        pairs = pile.groups([2] * settings.groups(seat), palette, colour, pile.near_minimum(seat, aside)) or []
        cards = rng.mixed(card for pair in pairs for card in pair)
        lacking = (seat != DEALER or rng.chance(0.7)) + (style == "nearly")
        pile.give_back(cards[:lacking])
        cards = cards[lacking:]
    while style == "sets" and size - len(cards) > 1:
        count, pair = rng.pick([(2, True), (2, True), (2, False), (2, False), (3, False), (3, False), (4, False)])
        if not (group := pile.group(min(count, size - len(cards)), palette, pair=pair)):
            break
        cards += group
    while len(cards) < size and (card := (rng.chance(0.5) and pile.take(palette)) or pile.take(settings.deck.ordinary)):
        cards.append(card)
    return rng.mixed(cards)

"""Fills in the cards that an example leaves out, the same way every time."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from fourteen import CardGame, CardRules
from fourteen.engine import Cards, Deck, settings_of

ATTEMPTS = 60
REST = "..."


class Filled(NamedTuple):
    hands: list[list[str]]
    stock: list[str]
    padding: list[list[str]]  # by seat, the cards that the example did not ask for

    def gives_choice(self, game: CardGame, named: set[str]) -> bool:
        """Whether the padding lets some seat do more than discard or pass."""
        if game.offer and game.offer not in named:
            return False
        return any(
            action.verb in ("hu", "bao") or (action.verb != "discard" and set(action.args) & set(self.padding[seat]))
            for seat, actions in game.legal.items()
            if self.padding[seat]
            for action in actions
        )


def fillings(
    rules: CardRules, hands: Mapping[int, Sequence[str]], stock: Sequence[str], named: set[str], seed: int = 0
) -> Iterator[Filled]:
    """Ways to complete a deal, the dullest first. No hand is padded with a card that is `named`."""
    deck = settings_of(rules).deck
    stated = [card for cards in (*hands.values(), stock) for card in cards]
    spare = list((deck.copies - Counter(stated)).elements())
    usable = [card for card in spare if card not in deck.special and card not in named]
    shown = [card for card in named if card in deck.kind and card not in deck.special]
    for attempt in range(seed, seed + ATTEMPTS):
        pool = list(usable)
        if attempt:
            rng = Random(attempt)
            pool.sort(key=lambda _: rng.random())  # `random()` alone is the same in every version of Python
        given = [list(hands.get(seat, ())) for seat in range(rules.players)]
        padding = [_pad(rules, hand, size, pool, shown) for hand, size in zip(given, rules.hand_sizes, strict=True)]
        rest = _specials_inside(deck, Counter(spare) - Counter(card for cards in padding for card in cards))
        whole = [each for card in stock for each in (rest if card == REST else [card])]
        yield Filled([hand + extra for hand, extra in zip(given, padding, strict=True)], whole, padding)


def _pad(rules: CardRules, hand: list[str], size: int, pool: list[str], shown: list[str]) -> list[str]:
    """Takes cards from the pool: first those that match nothing, then those that make no set."""
    deck, pair_sum = settings_of(rules).deck, settings_of(rules).pair_sum
    ordinary = [card for card in hand if card in deck.kind]
    kinds = Counter(deck.kind[card] for card in ordinary)
    partners = {pair_sum - deck.value[card] for card in ordinary}
    shown_kinds = {deck.kind[card] for card in shown}
    eats = {pair_sum - deck.value[card] for card in shown}
    padding: list[str] = []
    for leeway in range(3):
        for card in list(pool):
            if len(hand) + len(padding) >= size:
                return padding
            kind, value = deck.kind[card], deck.value[card]
            alike = kinds[kind] + 1 if kind in shown_kinds else kinds[kind]
            if alike >= (2 if leeway else 1) or (leeway < 2 and value in eats):
                continue
            if (leeway or value not in partners) and card not in hand:
                padding.append(card)
                pool.remove(card)
                kinds[kind] += 1
                partners.add(pair_sum - value)
    return padding


def _specials_inside(deck: Deck, rest: Counter[str]) -> Cards:
    """Both ends of the stock are drawn, so the special cards go in the middle."""
    ordinary = [card for card in rest.elements() if card not in deck.special]
    middle = len(ordinary) // 2
    return (*ordinary[:middle], *(card for card in rest.elements() if card in deck.special), *ordinary[middle:])

"""The engine's pairing, against trying every way to pair the cards."""

from collections import Counter
from itertools import combinations_with_replacement

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

import fourteen
from fourteen.engine import completion_fault, paired_off, settings_of, waits

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
TABLES = [
    ("doushisi-poker52", {}),
    ("doushisi-poker56", {}),
    ("doushisi-long", {"identical_sevens": True}),
    ("doushisi-long", {"identical_sevens": False}),
]


def value(card):
    """Read from the card's name: its pips, or its rank."""
    return sum(map(int, card.split("-"))) if "-" in card else RANKS.index(card[:-1]) + 1


def makes_14(first, second):
    return value(first) + value(second) == 14


def can_pair(cards, is_pair):
    if not cards:
        return True
    first, *rest = cards
    return any(is_pair(first, card) and can_pair(rest[:at] + rest[at + 1 :], is_pair) for at, card in enumerate(rest))


def agrees(table, cards):
    """Asserts that the engine judges the cards as brute force does. Returns whether they are complete."""

    def is_pair(first, second):
        return makes_14(first, second) and (table.identical_sevens or first != second)

    complete = can_pair(cards, is_pair)
    if complete:
        assert completion_fault(table, cards) is None, cards
        pairs = paired_off(table, cards)
        assert all(is_pair(*pair) for pair in pairs), cards
        assert Counter(card for pair in pairs for card in pair) == Counter(cards)
    else:
        rule = "group/identical-sevens" if can_pair(cards, makes_14) else "group/complete"
        assert completion_fault(table, cards) == rule, cards
    return complete


@pytest.mark.parametrize("size", [2, 4, 6])
def test_every_poker_hand_by_ranks(size):
    table = settings_of(fourteen.load("doushisi-poker52"))
    hands = combinations_with_replacement([f"{rank}S" for rank in RANKS], size)
    complete = sum(agrees(table, hand) for hand in hands)
    assert complete == len(list(combinations_with_replacement(range(7), size // 2)))


@pytest.mark.parametrize("identical", [True, False])
def test_every_long_hand_of_sixes_sevens_and_eights(identical):
    table = settings_of(fourteen.load("doushisi-long", options={"identical_sevens": identical}))
    assert table.identical_sevens == identical
    cards = ["1-5", "1-6", "2-5", "3-4", "4-4"]
    hands = (hand for size in range(2, 13, 2) for hand in combinations_with_replacement(cards, size))
    assert sum(agrees(table, hand) for hand in hands if max(map(hand.count, cards)) <= 4) > 100


@st.composite
def nearly_paired(draw, deck):
    """Pairs that make 14, often of sevens, and at times two cards of any value, in any order."""
    pairs = [(first, second) for first in deck for second in deck if makes_14(first, second)]
    sevens = [pair for pair in pairs if value(pair[0]) == 7]
    chosen = draw(st.lists(st.sampled_from(pairs) | st.sampled_from(sevens or pairs), min_size=1, max_size=4))
    chosen += draw(st.lists(st.tuples(st.sampled_from(deck), st.sampled_from(deck)), max_size=1))
    return tuple(draw(st.permutations([card for pair in chosen for card in pair])))


@pytest.mark.parametrize(("name", "options"), TABLES)
def test_hands_from_the_whole_deck_and_their_waits(name, options):
    table = settings_of(fourteen.load(name, options=options))
    deck, seen = table.deck.ordinary, Counter()

    @seed(14)
    @settings(max_examples=100, deadline=None, database=None)
    @given(nearly_paired(deck))
    def attempt(cards):
        seen[agrees(table, cards)] += 1
        waiting = cards[1:]
        # A wait goes by values alone: it is the test for completion that then refuses identical sevens.
        assert set(waits(table, waiting)) == {card for card in deck if can_pair((card, *waiting), makes_14)}

    attempt()
    assert min(seen[True], seen[False]) >= 10

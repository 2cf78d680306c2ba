"""The engine's test for a complete hand, against trying every way to pair the cards."""

from itertools import combinations_with_replacement

import pytest

import fourteen
from fourteen.engine import completion_fault, paired_off, settings_of

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


def can_pair(cards, is_pair):
    return not cards or any(
        is_pair(cards[0], cards[index]) and can_pair(cards[1:index] + cards[index + 1 :], is_pair)
        for index in range(1, len(cards))
    )


def agree(settings, hands, is_pair):
    complete = 0
    for cards in hands:
        expected = can_pair(cards, is_pair)
        assert (completion_fault(settings, cards) is None) == expected, cards
        if expected:
            complete += 1
            assert all(is_pair(*pair) for pair in paired_off(settings, cards))
    return complete


@pytest.mark.parametrize("size", [2, 4, 6, 8])
def test_every_poker_hand_by_ranks(size):
    value = {f"{rank}S": number for number, rank in enumerate(RANKS, 1)}
    hands = combinations_with_replacement(value, size)
    complete = agree(settings_of(fourteen.load("doushisi-poker52")), hands, lambda a, b: value[a] + value[b] == 14)
    assert complete == len(list(combinations_with_replacement(range(7), size // 2)))


@pytest.mark.parametrize("identical", [True, False])
def test_every_long_hand_of_sixes_sevens_and_eights(identical):
    settings = settings_of(fourteen.load("doushisi-long", options={"identical_sevens": identical}))
    cards = ["1-5", "1-6", "2-5", "3-4", "4-4"]
    hands = (hand for size in range(2, 13, 2) for hand in combinations_with_replacement(cards, size))

    def is_pair(first, second):
        return sum(map(int, f"{first}-{second}".split("-"))) == 14 and (identical or first != second)

    assert agree(settings, (hand for hand in hands if max(map(hand.count, cards)) <= 4), is_pair) > 100

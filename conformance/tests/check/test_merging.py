"""Which of the causes that look alike are joined."""

import pytest

from fourteen_kit.check.blame import merging


class Part:
    def __init__(self, name, size):
        self.name, self.diagnoses = name, {name: []}
        self.weight = lambda diagnosis: size


@pytest.fixture
def joined(monkeypatch):
    def join(sizes, kin):
        monkeypatch.setattr(merging, "kinship", lambda one, other, _: kin.get(one.name + other.name, 0))
        found = merging.merged([Part(*each) for each in sizes.items()], None)
        return sorted("".join(sorted(cause.diagnoses)) for cause in found)

    return join


def test_a_small_part_that_is_like_two_causes_does_not_join_them(joined):
    assert joined({"a": 30, "b": 1, "c": 10}, {"ab": 6, "bc": 4}) == ["ab", "c"]


def test_a_slight_likeness_is_enough_only_where_there_are_few_mistakes(joined):
    assert joined(dict.fromkeys("ab", 1), {"ab": 3}) == ["ab"]
    assert joined(dict.fromkeys("abcde", 1), {"ab": 3, "cd": 8}) == ["a", "b", "cd", "e"]

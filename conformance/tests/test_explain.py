"""Which variation of the rules gives some replies, and that blame and audit find one that they never heard of."""

import json

import pytest

from fourteen_kit.adapter.connection import Function
from fourteen_kit.adapter.reference import ReferenceAdapter
from fourteen_kit.audit.audit import Audit
from fourteen_kit.check.check import Check
from fourteen_kit.check.suite import Selection
from fourteen_kit.core import replies
from fourteen_kit.core.tables import choose, seat
from fourteen_kit.search.explain import Exchange, explains
from fourteen_kit.search.variations import option_variations

(TABLES,) = choose(["doushisi-poker52"], [])
RULES = seat(TABLES.book, 2, {})
OPTIONS = list(option_variations(TABLES.book, RULES.options))
TABLE = {"ruleset": "doushisi-poker52", "players": 2, "options": {}, "piao": []}
# Seat 1 declares (1 番) and wins on the first discard (1 番), so a share is 4.
GAME = {
    **TABLE, "op": "play", "stock": ["8D"], "moves": [{"1": "bao"}, {"0": "discard 9C"}, {"1": "hu"}],
    "hands": [["AS", "2S", "3S", "4S", "5S", "6S", "7S", "9C"], ["AH", "KH", "2H", "QH", "3H", "JH", "5H"]],
}  # fmt: skip
HAND = {
    **TABLE, "op": "hand", "seat": 1, "cards": [*GAME["hands"][1], "9C"], "melds": [], "aside": [],
    "source": "first-discard", "from": 0, "bao": True,
}  # fmt: skip


def change(*seen):
    return next((option.change for option in OPTIONS if explains(option, seen)), None)


def worth(fan, share, **hand):
    return Exchange(RULES, {**HAND, **hand}, {"win": True, "fan": fan, "payments": [-share, share]})


def test_a_variation_must_give_every_reply():
    assert change(worth(2, 3)) == "scale=linear"
    assert change(worth(1, 2)) == "dihu=first-flip"
    assert change(worth(1, 2), worth(1, 2, bao=False)) == "fan_cap=1"
    assert change(worth(2, 3), worth(2, 4)) is None


def test_only_the_parts_that_a_reply_vouches_for_count():
    assert change(worth(7, 3)) is None
    assert change(worth(7, 3)._replace(parts=["payments"])) == "scale=linear"


def test_a_game_counts_only_as_far_as_asked():
    states = replies.answer(seat(TABLES.book, 2, {"scale": "linear"}), GAME).reply["states"]
    garbled = {"states": [*states[:3], {"result": {"winner": 0, "fan": 99, "payments": [0, 0]}}]}
    (linear,) = [option for option in OPTIONS if option.change == "scale=linear"]
    assert explains(linear, [Exchange(RULES, GAME, garbled, until=2)])
    assert not explains(linear, [Exchange(RULES, GAME, garbled, until=3)])


@pytest.fixture
def house(tmp_path):
    """A new option, on a rule of a chapter that no built-in rule set has."""
    path = tmp_path / "ours.yaml"
    path.write_text(
        """
extends: doushisi-poker52
rules:
  - id: extras/declared
    text: {en: A declared hand may score more.}
    option: {name: declared_extra, default: 0, range: [0, 5], probe: [5]}
    pattern: {when: {declared: true}, fan: {value: declared_extra}}
"""
    )
    return str(path)


def test_a_new_option_is_blamed(house):
    adapter = ReferenceAdapter(choose([house], ["declared_extra=5"]))
    report = Check(Selection("quick", 14)).run([(choose([house], [])[0], Function(adapter.reply))])
    assert [(each.rule, each.behaves_as) for each in report.findings] == [("extras/declared", "declared_extra=5")]


def test_a_new_option_explains_a_recorded_result(house, tmp_path):
    games = tmp_path / "games.jsonl"
    games.write_text(json.dumps({**GAME, "result": {"winner": 1, "fan": 7}}))
    (finding,) = Audit([str(games)], choose([house], []), "en").run()
    assert (finding["rule"], finding["right_under"]) == ("extras/declared", "declared_extra=5")

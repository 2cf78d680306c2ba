"""Blame and audit find an option that they never heard of."""

import json

import pytest

from fourteen_kit.adapter.connection import Function
from fourteen_kit.adapter.reference import ReferenceAdapter
from fourteen_kit.audit.audit import Audit
from fourteen_kit.check.check import Check
from fourteen_kit.check.suite import Selection
from fourteen_kit.core.tables import choose

TABLE = {"ruleset": "doushisi-poker52", "players": 2, "options": {}, "piao": []}
# Seat 1 declares (1 番) and wins on the first discard (1 番), so a share is 4.
GAME = {
    **TABLE, "op": "play", "stock": ["8D"], "moves": [{"1": "bao"}, {"0": "discard 9C"}, {"1": "hu"}],
    "hands": [["AS", "2S", "3S", "4S", "5S", "6S", "7S", "9C"], ["AH", "KH", "2H", "QH", "3H", "JH", "5H"]],
}  # fmt: skip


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

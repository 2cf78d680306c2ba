"""An example goes to a table that the adapter has, if what it says holds there and its point survives."""

import json
from functools import cache

import pytest
from typer.testing import CliRunner

import fourteen
from fourteen.engine import rulebook
from fourteen_cli.main import app
from fourteen_kit.adapter.connection import Function
from fourteen_kit.adapter.reference import ReferenceAdapter
from fourteen_kit.check.check import Check
from fourteen_kit.check.suite import Selection, Shard, Suite
from fourteen_kit.core.scope import Scope, everything
from fourteen_kit.core.tables import Tables
from fourteen_kit.examples import files
from fourteen_kit.examples.reseating import players_of, seated

P52, P56 = "doushisi-poker52", "doushisi-poker56"
EXAMPLES = {example.id: example for example in files.built_in()}


@cache
def sent(players, only=(), shards=1):
    cases = {}
    for tables in map(Tables, map(rulebook, fourteen.names())):
        scope = Scope(tables, everything(tables)._replace(players=list(players)))
        suite = Suite(scope, Selection("quick", 0, only, shard=Shard(1, shards)))
        cases |= {case.id: case for case in suite}
        assert (suite.broken, suite.superseded) == ([], [])
    return cases


@pytest.mark.parametrize(("players", "shards", "share"), [((2,), 1, 0.82), ((3,), 6, 0.78), ((2, 3), 6, 0.9)])
def test_a_small_adapter_gets_most_examples(players, shards, share):
    cases = sent(players, shards=shards)
    assert {case.request["players"] for case in cases.values()} == set(players)
    assert cases.keys() <= EXAMPLES.keys()
    assert len(cases) >= share * sum(map(Shard(1, shards).has, EXAMPLES))


def test_an_example_stays_as_written_where_its_table_is_there():
    for example in EXAMPLES.values():
        book = rulebook(example.ruleset)
        assert seated(example, book, [2, players_of(example, book)]) is example


@pytest.mark.parametrize(
    ("example", "players", "field", "expected"),
    [
        (f"{P52}/published/four-stakes", 2, "payments", [4, -4]),
        (f"{P52}/published/discarder-pays-for-three", 3, "payments", [0, 2, -2]),
        (f"{P56}/pay/discarder-own", 3, "payments", [0, 1, -1]),
        (f"{P56}/fan/no-cap", 3, "payments", [-2048, 2048, 0]),
        (f"{P56}/deal/no-jokers", 2, "stock", 52 - 8 - 7),
    ],
)
def test_payments_and_the_stock_follow_the_seats(example, players, field, expected):
    moved = seated(EXAMPLES[example], rulebook(EXAMPLES[example].ruleset), [players])
    assert moved.written["expect"][field] == sent((players,), (example,))[example].answer.reply[field] == expected


def test_seats_are_renumbered_in_hands_moves_and_claims():
    moved = seated(EXAMPLES[f"{P56}/stock/peng-with-1"], rulebook(P56), [2]).written
    assert (moved["play"]["hands"], moved["play"]["moves"][1]) == ({"0": "8S", "1": "8D 8C"}, "1 peng 8D 8C")
    assert moved["expect"] == {"asked": [1], "holds": {"1": "KD"}, "stock": 0}


@pytest.mark.parametrize(
    "example",
    [
        f"{P52}/claim/peng-beats-chi",  # it takes three seats
        f"{P52}/chi/distant-discard",  # no seat is distant
        f"{P52}/claim/seats-lose-their-turn",  # it holds, but no seat is passed over
        f"{P52}/published/small-hand-three",  # there is no 小家
        f"{P52}/cut/ace",
        f"{P56}/pay/discarder-all",  # it holds, but so would every other reading
        f"{P56}/dealer/winner",  # the winner would be the next seat, who deals under `rotate` too
        f"{P56}/deal/three-players",
        "quatorze/table/hundred",
    ],
)
def test_an_example_whose_point_needs_more_seats_is_not_sent_to_two(example):
    assert example in EXAMPLES
    assert example not in sent((2,), (example,))


OURS = """ruleset: doushisi-poker52
examples:
  - {id: a, about: x, rules: [pay/losers], hand: {cards: AH KH 2H QH 3H JH 5H 9S}, expect: {win: true, payments: %s}}
"""


@pytest.mark.parametrize(("payments", "players"), [([-1, 3, -1, -1], 2), ([-1, 7, -5, -1], None)])
def test_an_example_that_is_wrong_about_a_seat_is_not_put_right_by_its_leaving(house, payments, players):
    (example,) = files.read(house(OURS % payments))
    assert seated(example, rulebook(P52), [2]).players == players


def test_a_moved_example_catches_a_mistake_under_its_own_id():
    reference = ReferenceAdapter()

    def adapter(request):
        if request["op"] == "hello":
            return {"protocol": 1, "name": "two", "rulesets": {P52: {"features": ["hand", "fan"], "players": [2]}}}
        assert request["players"] == 2
        return reference.reply({**request, "bao": False})

    wanted = f"{P52}/published/two-stakes"
    report = Check(Selection("quick", 0, [wanted])).run([(Tables(rulebook(P52)), Function(adapter))])
    assert [finding.examples for finding in report.findings] == [[wanted]]
    (note,) = [each["what"] for each in report.not_checked if each["what"].startswith("other values")]
    assert len(note) < 200
    assert f" and {len(rulebook(P52).options) - 6} more, which `fourteen rules {P52}` lists" in note


def test_a_named_table_for_two_exports_the_examples_written_for_four(tmp_path):
    result = CliRunner().invoke(app, ["vectors", str(tmp_path), "--rules", "long-two-seat", "--effort", "quick"])
    assert result.exit_code == 0
    vectors = list(map(json.loads, (tmp_path / "cases/long-two-seat.jsonl").read_text(encoding="utf-8").splitlines()))
    assert {vector["request"]["players"] for vector in vectors} == {2}
    assert {EXAMPLES[vector["id"]].players for vector in vectors if vector["id"] in EXAMPLES} >= {None, 2}

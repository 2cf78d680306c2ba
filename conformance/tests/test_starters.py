"""The skeletons run as copied, and the JavaScript implementation agrees with the reference."""

import json
import os
import shutil
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest
from typer.testing import CliRunner

from fourteen.engine import rulebook
from fourteen_cli.main import app
from fourteen_kit.core.compare import difference
from fourteen_kit.core.messages import SCORE_PARTS
from fourteen_kit.core.scope import Scope, everything
from fourteen_kit.core.tables import Tables
from fourteen_kit.export.resolved import resolved
from fourteen_kit.generate.aims import batches

ADAPTERS = Path(__file__).parents[1] / "adapters"
ADAPTER = ADAPTERS / "javascript/adapter.js"

HOUSES = {
    "cards": """
extends: doushisi-poker56
options: {fan_cap: 9, exact_points_fan: 2}
by_players: {3: {min_points: 25}}
omit: [fan/joker]
rules:
  - {id: deal/hands, set: {dealer_cards: 10, other_cards: 9}}
  - {id: fan/clean, text: {en: Clean.}, pattern: {when: {laid-aside: false, declared: false}, fan: 2}}
  - {id: fan/eaten, text: {en: Eaten.}, pattern: {when: {melds-of: 2, meets: fan/clean}, fan: 1}}
  - {id: waiver/twins, text: {en: Twins.}, pattern: {when: {sets-held: {at-least: 3, sizes: [2]}}, waives_points: true}}
""",
    "huge-stakes": "extends: doushisi-long\nrules: [{id: fan/dihu, pattern: {fan: 100}}]\n",
    "dice": """
extends: quatorze
rules:
  - {id: table/dice, set: {faces: 8}}
  - {id: throw/keep, set: {most_kept: 3}}
  - {id: main/one-off, set: {margin: 2}}
  - {id: etouffee/miss, set: {etouffee.miss: {loses: 2}}}
  - {id: double/exact, set: {double.exact: {points: 3}}}
""",
}


@pytest.fixture
def node():
    found = shutil.which("node")
    if not found and not os.environ.get("FOURTEEN_NO_SKIPS"):
        pytest.skip("Node.js is not installed, so the JavaScript is not checked")
    assert found, "CI needs Node.js"
    return found


def fourteen(*args):
    return CliRunner().invoke(app, list(map(str, args)), catch_exceptions=False)


def ask(command, requests):
    lines = "".join(json.dumps(request) + "\n" for request in requests)
    done = subprocess.run(command, input=lines.encode(), capture_output=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize("copy", ["skeleton.py", "skeleton.js", "skeleton.mjs"])
def test_a_skeleton_runs_as_copied_and_notices_a_mistake(tmp_path, request, copy):
    is_python = copy.endswith(".py")
    source = (ADAPTERS / ("python/skeleton.py" if is_python else "javascript/skeleton.js")).read_text(encoding="utf-8")
    assert len(source.splitlines()) < 60
    command = [sys.executable if is_python else request.getfixturevalue("node"), tmp_path / copy]
    (tmp_path / copy).write_text(source)
    assert fourteen("check", "--", *command).exit_code == 0
    replies = ask(command, [{"id": 1, "op": "juggle"}, {"id": 2, "op": "hand"}])
    assert [list(reply) for reply in replies] == [["id", "error"], ["id", "unsupported"]]
    (tmp_path / copy).write_text(source.replace("[8, 7, 7, 5]", "[8, 7, 7, 7]"))
    assert fourteen("check", "--", *command).exit_code == 1


def test_the_javascript_passes_a_default_check(tmp_path, node):
    assert fourteen("vectors", "--effort", "quick", tmp_path).exit_code == 0
    ran = fourteen("check", "--json", "--", node, ADAPTER, tmp_path)
    report = json.loads(ran.stdout)
    assert (ran.exit_code, report["findings"]) == (0, [])
    assert [each["cases"]["run"] > 1000 and bool(each["switched"]) for each in report["rulesets"]] == [True] * 4


@pytest.mark.parametrize("source", ["doushisi-long", "doushisi-poker52", *HOUSES])
def test_the_javascript_follows_house_rules_and_names_the_same_rules(tmp_path, node, source):
    if source in HOUSES:
        (tmp_path / "house.yaml").write_text(HOUSES[source])
    book = rulebook(tmp_path / "house.yaml" if source in HOUSES else source)
    (tmp_path / "spec.json").write_text(json.dumps(resolved(book)))
    tables = Tables(book)
    scope = Scope(tables, everything(tables)._replace(features=["play" if source == "dice" else "hand"]))
    cases = [case for batch in batches(scope, 1, deep=False) for case in islice(batch.cases(), 120)]
    assert len(cases) > 200
    replies = ask([node, ADAPTER, tmp_path / "spec.json"], [case.request for case in cases])
    for case, reply in zip(cases, replies, strict=True):
        assert difference(case.op, case.answer.reply, reply, SCORE_PARTS) is None, case.request
        if score := case.answer.score:
            assert reply["rule"] == score.rule
            lines = [(line["rule"], line["unit"], line["amount"], line.get("payer")) for line in reply.get("lines", ())]
            assert [line for line in lines if line[2]] == [line for line in score.lines if line.amount and score.win]
        else:
            assert ("rule" in reply) == ("refused" in reply)
            assert {*reply["rules"], reply.get("rule", "game/win")} <= book.entries.keys()


def test_the_javascript_loads_as_a_plain_script_and_explains_itself(node):
    """In a bare context, with no `module`, `require` or `process`, as in a browser."""
    page = """
      const cards = Fourteen.table(specs[0], { players: 2, options: { scale: "linear" } });
      const melds = [["8H", "6S"], ["8D", "6D"]];
      let mistake;
      try { Fourteen.hand(cards, { cards: ["5S", "9H"], melds }); } catch (error) { mistake = error.message; }
      const moves = [{ 0: "roll 1 1 2 2 4 4" }, { 0: "target 31" }];
      JSON.stringify([
        Fourteen.hand(cards, { cards: ["5S", "9H", "6C", "8C"], melds }), mistake,
        Fourteen.play(Fourteen.table(specs[1]), { moves }),
      ]);
    """
    host = """
      const [source, specs, page] = JSON.parse(require("fs").readFileSync(0, "utf8"));
      console.log(require("vm").runInNewContext(source + page, { specs }));
    """
    specs = [resolved(rulebook(name)) for name in ("doushisi-poker52", "quatorze")]
    source = (ADAPTERS / "javascript/fourteen.js").read_text(encoding="utf-8")
    ((hand, mistake, game),) = ask([node, "-e", host], [[source, specs, page]])
    assert (hand["win"], hand["rule"], hand["payments"], len(hand["groups"])) == (True, "win/on-flip", [-3, 3], 4)
    assert hand["lines"][0] == {"rule": "fan/three-held", "unit": "fan", "amount": 2}
    assert "needs 4 cards, not 2" in mistake
    assert (game["refused"], game["rule"]) == (1, "target/range")
    assert {"convaincante/main", "main/exact"} <= set(game["rules"])


def test_the_javascript_declares_no_option_or_value_that_it_does_not_know(tmp_path, node):
    spec = resolved(rulebook("quatorze"))
    spec["options"]["later"] = {**spec["options"]["scorer_continues"], "rule": "target/keep"}
    spec["options"]["rescue_throws"]["values"].append("later")
    (tmp_path / "spec.json").write_text(json.dumps(spec))
    (hello,) = ask([node, ADAPTER, tmp_path / "spec.json"], [{"id": 1, "op": "hello", "protocol": 1}])
    declared = hello["rulesets"]["quatorze"]["options"]
    assert "later" not in declared and "scorer_continues" in declared
    assert declared["rescue_throws"][:2] == ["keep", "single"] and "later" not in declared["rescue_throws"]

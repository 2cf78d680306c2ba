"""The JavaScript implementation agrees with the reference."""

import json
import subprocess
from itertools import islice
from pathlib import Path

import pytest
from typer.testing import CliRunner

from fourteen.engine import BUNDLED, rulebook
from fourteen_cli.main import app
from fourteen_kit.core.compare import difference
from fourteen_kit.core.dealer_seat import turn_reply, turn_request
from fourteen_kit.core.messages import SCORE_PARTS
from fourteen_kit.core.scope import Scope, everything
from fourteen_kit.core.tables import Tables
from fourteen_kit.export.resolved import resolved
from fourteen_kit.generate.aims import batches

ADAPTERS = Path(__file__).parents[1] / "adapters"
ADAPTER = ADAPTERS / "javascript/adapter.js"

TABLES = [name for name in BUNDLED.tables if not name.endswith("-literal")]  # those with patterns of their own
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
    "vocabulary": """
extends: doushisi-poker56
options: {share_cap: 900, fan_cap: 8, over_cap: 3, declared_loser_fan: 2, bao: true, hu_after_steal: draw}
rules:
  - {id: fan/a, text: {en: A.}, pattern: {when: {like-pairs: true}, completes: true, waives_points: true, fan: 1}}
  - {id: fan/b, text: {en: B.}, pattern: {when: {lone-pair: true}, completes: true, limit: true}}
  - {id: fan/c, text: {en: C.}, pattern: {when: {colour-points: {colour: black, at-least: 18}}, fan: 1}}
  - {id: fan/d, text: {en: D.}, pattern: {when: {melds-of: {size: 3, kinds: ["2", "5", "8"]}}, fan: 1}}
  - {id: fan/e, text: {en: E.}, pattern: {when: {fourth-held: {kinds: [A, "3", "7", "9", K]}}, fan: 1}}
  - {id: fan/f, text: {en: F.}, pattern: {when: {only-kinds: [A, "2", "3", J, Q, K]}, waives_points: true, fan: 1}}
  - {id: fan/g, text: {en: G.}, pattern: {when: {own-card: true}, fan: 1}}
  - {id: fan/h, text: {en: H.}, pattern: {when: {last-card: true}, fan: 1}}
  - {id: fan/i, text: {en: I.}, pattern: {when: {odd-colour: true, own-card: false}, forbids: true}}
  - id: fan/none
    text: {en: None.}
    pattern:
      when: {like-pairs: false, lone-pair: false, fourth-held: false, last-card: false, odd-colour: false}
      fan: 1
""",
    "own-names": """
extends: doushisi-poker52
options: {min_fan: 2}
rules:
  - id: fan/flip
    text: {en: Flip.}
    option: {name: min_fan, default: 4, range: [0, 5]}
    pattern: {when: {source: flip}, fan: {value: min_fan}}
  - {id: pay/tea, text: {en: Tea.}, option: {name: share_cap, default: 1, range: [0, 5]}}
  - {id: claim/tea, text: {en: Tea.}, option: {name: winners, default: all, values: {all: {}, some: {}}}}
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
    "leading-on": """
extends: quatorze
rules:
  - {id: etouffee/exact, set: {etouffee.exact: {points: 1, stage: double}}}
  - {id: throw/tea, text: {en: Tea.}, option: {name: hopeless, default: ends, values: {ends: {}, never: {}}}}
""",
}


def fourteen(*args):
    return CliRunner().invoke(app, list(map(str, args)), catch_exceptions=False)


def ask(command, requests):
    lines = "".join(json.dumps(request) + "\n" for request in requests)
    done = subprocess.run(command, input=lines.encode(), capture_output=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_the_javascript_passes_a_default_check(tmp_path, node):
    assert fourteen("vectors", "--effort", "quick", tmp_path).exit_code == 0
    ran = fourteen("check", "--json", "--", node, ADAPTER, tmp_path)
    report = json.loads(ran.stdout)
    assert (ran.exit_code, report["findings"]) == (0, [])
    assert [each["cases"]["run"] > 1000 and bool(each["switched"]) for each in report["rulesets"]] == [True] * 4


@pytest.mark.parametrize("source", ["doushisi-long", "doushisi-poker52", *HOUSES, *TABLES])
def test_the_javascript_follows_house_rules_and_names_the_same_rules(tmp_path, node, source):
    if source in HOUSES:
        (tmp_path / "house.yaml").write_text(HOUSES[source])
    book = rulebook(tmp_path / "house.yaml" if source in HOUSES else source)
    (tmp_path / "spec.json").write_text(json.dumps(resolved(book)))
    tables = Tables(book)
    scope = Scope(tables, everything(tables)._replace(features=["play" if tables.built_in == "quatorze" else "hand"]))
    cases = [case for batch in batches(scope, 1, deep=False) for case in islice(batch.cases(), 120)]
    assert len(cases) > 200
    sent = [turn_request(case.request, index % case.rules.players) for index, case in enumerate(cases)]
    replies = ask([node, ADAPTER, tmp_path / "spec.json"], sent)
    for case, request, reply in zip(cases, sent, replies, strict=True):
        assert difference(case.op, turn_reply(case.answer.reply, request), reply, SCORE_PARTS) is None, request
        if request.get("dealer_seat"):
            continue  # the lines of a score name seats too, and are no part of the protocol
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


@pytest.mark.parametrize("released", [False, True])
def test_the_javascript_is_not_steered_by_a_house_files_own_options(tmp_path, node, released):
    """A spec from the first release does not list them, and has none of the later built-in ones."""
    (tmp_path / "house.yaml").write_text(HOUSES["own-names"])
    spec = resolved(rulebook(tmp_path / "house.yaml"))
    assert spec["own_options"] == ["min_fan", "share_cap", "winners"]
    if released:
        del spec["own_options"]
        spec["rules"] = [rule for rule in spec["rules"] if rule["id"] not in ("fan/minimum", "pay/cap")]
    (tmp_path / "spec.json").write_text(json.dumps(spec))
    cards = ["AS", "KS", "2S", "QS", "3S", "JS", "4S", "10S"]
    hand = {"op": "hand", "ruleset": "doushisi-poker52", "players": 2, "cards": cards}
    requests = [{"op": "hello"}, {**hand, "source": "draw"}, {**hand, "source": "flip"}]
    hello, drawn, flipped = ask([node, ADAPTER, tmp_path / "spec.json"], requests)
    assert (drawn["payments"], flipped["payments"]) == ([-1, 1], [-4, 4])
    assert not hello["rulesets"]["doushisi-poker52"]["options"].keys() & {"min_fan", "share_cap", "winners"}


def test_the_javascript_declares_every_value_of_every_option_but_the_dealers(tmp_path, node):
    specs = {book.name: resolved(book) for book in BUNDLED.rulebooks()}
    for name, spec in specs.items():
        (tmp_path / name).write_text(json.dumps(spec))
    (hello,) = ask([node, ADAPTER, *(tmp_path / name for name in specs)], [{"op": "hello"}])
    for name, spec in specs.items():
        options = {key: it["values"] for key, it in spec["options"].items() if not it["rule"].startswith("dealer/")}
        assert hello["rulesets"][name]["options"] == options


def test_the_javascript_declares_no_option_or_value_that_it_does_not_know(tmp_path, node):
    spec = resolved(rulebook("quatorze"))
    spec["options"]["later"] = {**spec["options"]["scorer_continues"], "rule": "target/keep"}
    spec["options"]["rescue_throws"]["values"].append("later")
    (tmp_path / "spec.json").write_text(json.dumps(spec))
    (hello,) = ask([node, ADAPTER, tmp_path / "spec.json"], [{"id": 1, "op": "hello", "protocol": 1}])
    declared = hello["rulesets"]["quatorze"]["options"]
    assert "later" not in declared and "scorer_continues" in declared
    assert declared["rescue_throws"][:2] == ["keep", "single"] and "later" not in declared["rescue_throws"]

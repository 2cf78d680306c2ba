"""What `fourteen check` sends, what it says that it left out, and how it ends."""

import html
import json
import os
import shlex
import subprocess
import sys
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest

from fourteen import FourteenError
from fourteen.engine import schemas
from fourteen_kit.check.suite import Selection, Shard, Suite
from fourteen_kit.core.scope import Declaration, Scope
from fourteen_kit.core.tables import choose

POKER = "doushisi-poker52"
QUICK = "--effort quick"
DICE = {"quatorze": {"features": ["play"]}}
FOURTEEN = [sys.executable, "-m", "fourteen_cli"]


def poker(*features, **more):
    return {POKER: {"features": list(features), **more}}


def test_only_what_is_declared_is_sent_and_the_rest_is_named(check):
    def no_score(request, reply):
        reply.pop("fan", None), reply.pop("payments", None)

    run = check(QUICK, poker("hand", "points", players=[3, 4], options={"scale": ["linear"]}), no_score)
    assert run.report["verdict"] == "conforms"
    assert {request["op"] for request in run.requests} == {"hand"}
    assert {request["players"] for request in run.requests} == {3, 4}
    assert {json.dumps(request["options"]) for request in run.requests} == {"{}", '{"scale": "linear"}'}
    assert "features that are not declared: deal, dealer, play, fan, payments" in run.gaps
    assert "table sizes that are not declared: 2" in run.gaps
    assert "other values of the options " in run.gaps
    assert f" more, which `fourteen rules {POKER}` lists" in run.gaps
    assert "the effort is quick" in run.gaps
    assert {each["ruleset"] for each in run.report["not_checked"]} >= {"quatorze", "doushisi-long"}
    assert check(QUICK, poker("hand", "fan"), no_score).report["verdict"] == "incomplete"


def test_an_adapter_without_short_stocks_gets_whole_decks(check):
    for short_stock in (True, False):
        hello = poker("play", short_stock=short_stock)
        (tables,) = choose([POKER], [])
        batches = Suite(
            Scope(tables, Declaration(["play"], None, {}, {}, short_stock)), Selection("default", 1)
        ).batches(1)
        firsts = [case.id for batch in batches for case in islice(batch.cases(), 1)]
        run = check(
            [f"--case={only}" for only in (*firsts, f"{POKER}/claim", *([f"{POKER}/stock"] if short_stock else []))],
            hello,
        )
        sizes = {len(request["stock"]) + sum(map(len, request["hands"])) for request in run.requests}
        assert (sizes == {52}) != short_stock
        assert ("short stock" in run.gaps) != short_stock


def test_fixed_options_are_checked_and_supersede_examples(check):
    hello = poker("hand", "fan", "payments", fixed={"scale": "linear"})
    report = check(QUICK, hello, sets=["scale=linear"]).report
    assert report["verdict"] == "conforms"
    assert report["rulesets"][0]["fixed"] == report["rulesets"][0]["options"] == {"scale": "linear"}
    assert report["superseded"]
    assert all("payments" in each["reason"] for each in report["superseded"])
    text = check(QUICK, hello, sets=["scale=linear"], text=True).out
    assert "always plays scale=linear" in text
    assert "supersede" in text and f"{len(report['superseded'])} examples (" in text


def test_a_fixed_option_that_does_not_exist_is_incomplete(check):
    (problem,) = check(QUICK, poker("hand", fixed={"scale": "steep"})).report["problems"]
    assert "doubling, linear" in problem["message"]


def test_set_changes_what_is_asked(check):
    run = check(f"{QUICK} --set points_to_win=7", DICE)
    assert run.report["verdict"] == "conforms"
    assert {request["options"]["points_to_win"] for request in run.requests} == {7}


def test_house_rules_are_checked_with_their_own_examples(check):
    house, hello = str(schemas.SPEC / "house" / "all-red-bonus.yaml"), poker("hand", "fan", "payments")
    assert check(["--effort", "quick", "--rules", house], hello, plays=[house]).report["verdict"] == "conforms"
    run = check(["--effort", "quick", "--rules", house], hello)
    (finding,) = run.report["findings"]
    assert (finding["ruleset"], finding["rule"], finding["basis"]) == ("all-red-bonus", "fan/all-red", "house")
    assert "all-red-bonus/all-red/scores" in finding["examples"]
    assert {request["ruleset"] for request in run.requests} == {POKER}
    assert run.report["suggestion"] is None


def test_a_mistake_under_a_declared_option_departs_from_the_house_rules(check):
    def unpaid_when_switched(request, reply):
        if request["options"] and reply.get("payments"):
            reply["payments"] = [0] * request["players"]

    run = check(QUICK, poker("hand", "fan", "payments", options={"scale": ["linear"]}), unpaid_when_switched)
    assert [finding["category"] for finding in run.report["findings"]] == ["house"]


def test_a_ruling_suggests_identify_and_a_published_rule_does_not(check):
    text = check(QUICK, DICE, sets=["scorer_continues=true"], text=True).out
    assert "Departures from this spec's rulings" in text
    assert "Breaks of the published rules" not in text
    assert "fourteen identify --rules quatorze -- ./engine" in text
    report = check(QUICK, poker("deal"), lambda request, reply: reply["deck"].pop()).report
    assert [finding["category"] for finding in report["findings"]] == ["published"]
    assert report["suggestion"] is None


@pytest.mark.parametrize(("share", "verdict"), [(10, "conforms"), (9, "incomplete")])
def test_more_than_a_tenth_unsupported_is_incomplete(check, share, verdict):
    seen = []

    def shy(request, reply):
        seen.append(request)
        if len(seen) % share == 0:
            reply["unsupported"] = "no such table"

    run = check([f"--case={POKER}/generated/seed-1/wins/{number}" for number in range(1, 91)], poker("hand"), shy)
    assert run.report["verdict"] == verdict
    assert run.report["cases"] == {"run": 90 - 90 // share, "failed": 0, "unsupported": 90 // share, "accepted": 0}
    assert "no such table" in run.gaps


def test_an_error_reply_fails_its_case(check):
    (finding,) = check(QUICK, poker("deal"), lambda request, reply: reply.update(error="oops")).report["findings"]
    assert (finding["basis"], finding["difference"]["actual"]) == ("protocol", "error: oops")


@pytest.mark.parametrize("flags", ["--rules doushisi-long", "--case quatorze/nothing --case quatorze/target"])
def test_what_was_asked_for_and_not_run_is_incomplete(check, flags):
    (problem,) = check(f"{QUICK} {flags}", DICE).report["problems"]
    assert flags.split()[1] in problem["message"]


def test_a_finding_is_saved_and_runs_again_alone(check):
    fault = {"sets": ["scorer_continues=true"]}
    first = check("--case quatorze/generated/seed-3/games/1 --case quatorze/generated/seed-3/games/20", DICE)
    assert len(first.requests) == 2
    run = check(f"{QUICK} --save found.yaml", DICE, **fault)
    (finding,) = run.report["findings"]
    saved = run.err.split()[-1]
    again = check(f"--examples found.yaml --case {saved}", DICE, **fault).report
    assert (again["cases"]["run"], again["findings"][0]["request"]) == (1, finding["request"])
    assert check(f"--examples found.yaml --case {saved}", DICE).report["verdict"] == "conforms"
    rerun = check(shlex.split(finding["rerun"])[2:-2], DICE, **fault).report
    assert rerun["cases"]["run"] == rerun["cases"]["failed"] == 1


def test_a_generated_finding_runs_again_by_its_request_whatever_its_id_names_later(check, small_suite):
    fault = {"sets": ["scorer_continues=true"]}
    (finding,) = check("--case quatorze/generated --junit r.xml --html r.html", DICE, **fault).report["findings"]
    rerun = shlex.split(finding["rerun"])[2:-2]
    assert rerun[0] == "--request"
    small_suite.shift = 5
    again = check(rerun, DICE, **fault)
    assert again.requests[0] | {"id": 1} == finding["request"]
    assert again.report["cases"]["run"] == again.report["cases"]["failed"] == 1
    assert again.report["findings"][0]["rerun"] == finding["rerun"]
    assert check(rerun, DICE).report["verdict"] == "conforms"
    for name in ("r.xml", "r.html"):
        assert rerun[1].removeprefix("{") in html.unescape(Path(name).read_text(encoding="utf-8"))


DEAL = {"op": "deal", "ruleset": POKER, "players": 3, "options": {}}
HAND = DEAL | {
    "op": "hand", "cards": ["AS", "KS", "2S", "QS", "3S", "JS", "4S", "10S"], "seat": 1, "melds": [], "aside": [],
    "source": "flip", "from": 1, "bao": False, "piao": [],
}  # fmt: skip


def requesting(*requests):
    return [f"--request={json.dumps(request)}" for request in requests]


def test_requests_run_once_each_beside_chosen_cases_and_in_one_shard(check):
    flags = [*requesting(DEAL, HAND | {"id": 9}, DEAL), "--case", f"{POKER}/generated/seed-1/wins/1"]
    run = check(flags, poker("deal", "hand"))
    assert (run.report["verdict"], run.report["cases"]["run"]) == ("conforms", 3)
    assert [request | {"id": 1} for request in run.requests[:2]] == [DEAL | {"id": 1}, HAND | {"id": 1}]
    shards = [check([*requesting(DEAL), f"--shard={number}/2"], poker("deal")) for number in (1, 2)]
    assert sorted(len(shard.requests) for shard in shards) == [0, 1]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (requesting(HAND | {"cards": ["ZZ"]}), "ZZ"),
        (requesting(HAND | {"seat": 7}), "seat"),
        (requesting(HAND | {"source": "deal"}), "play cannot lead to this hand"),
        (requesting(DEAL | {"op": "play", "target": 14, "scores": [0, 0, 0], "moves": []}), "hands: is missing"),
        (requesting(DEAL | {"players": 9}), "9"),
        (requesting(DEAL | {"players": 2}), "a table size that is not declared"),
        (requesting(DEAL | {"options": {"fan_kap": 3}}), "fan_cap"),
        (requesting(DEAL | {"options": {"scale": "linear"}}), "an option value that is not declared"),
        ([*requesting(DEAL | {"options": {"fan_cap": 2}}), "--set=fan_cap=3"], "fan_cap is held at 3"),
        (requesting(DEAL | {"op": "dealer", "winner": 1}), "does not declare the operation dealer"),
        (requesting(DEAL | {"ruleset": "doushisi-long"}), "does not declare its rule set"),
    ],
)
def test_a_request_that_cannot_be_sent_is_incomplete_with_the_cause(check, flags, words):
    run = check(flags, poker("deal", "hand", "play", players=[3]))
    (problem,) = run.report["problems"]
    assert words in problem["message"].partition("cannot be sent")[2]
    assert run.requests == []


def test_shards_run_each_case_once(check):
    def requests(flags):
        run = check(f"--rules {POKER} {flags}", poker("deal", "dealer", players=[2]))
        assert run.report["verdict"] == "conforms"
        return Counter(json.dumps({**request, "id": 0}) for request in run.requests)

    parts = [requests(f"--shard {number}/2") for number in (1, 2)]
    assert all(parts)
    assert parts[0] + parts[1] == requests("")


def test_each_law_belongs_to_one_shard():
    shards = [Selection("deep", 1, shard=Shard(number, 3)) for number in (1, 2, 3)]
    assert all(shard.may_want("quatorze/law") for shard in shards)
    assert sum(shard.wants("quatorze/law/a-game-ends") for shard in shards) == 1


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--rules quatorz", "choose from: quatorze"),
        ("--set fan_kap=3", "fan_cap"),
        ("--set scale=steep", "doubling, linear"),
        ("--effort hard", "quick, default, deep"),
        ("--lang de", "en, fr, zh"),
        ("--shard 0/2", "such as 2/4"),
        ("--shard 3/2", "such as 2/4"),
        ("--timeout inf", "seconds"),
        ("--html no/report.html", "no such folder"),
        ("--html same --junit same", "something else"),
        ("--known-failures mine.yaml --badge mine.yaml", "something else"),
        ("--known-failures missing.yaml", "missing.yaml"),
        ("--request {op:deal}", "--request: .*not JSON"),
        ("--request []", "--request: .*not a JSON object"),
        ('--request {"op":"hello"}', "deal, dealer, hand, play"),
        ('--request {"op":"deal","ruleset":"quatorze","options":{}}', "players"),
        ('--rules quatorze --request {"op":"deal","ruleset":"x","players":2,"options":{}}', "check is of quatorze"),
        (
            '--request {"op":"play","ruleset":"quatorze","players":2,"options":{},"target":14,"scores":[0,0],'
            '"moves":[{"x":"stay"}]}',
            "seat number",
        ),
        ("--save mine.yaml", "exists already"),
        ("--write-known-failures mine.yaml", "mine.yaml:1"),
        ("--write-known-failures new.yaml --shard 1/2", "--shard"),
    ],
)
def test_bad_input_is_refused_before_any_work(command, flags, words):
    Path("mine.yaml").write_text("notes: mine\n")
    with pytest.raises(FourteenError, match=words) as error:
        command(*flags.split(), "--", "no-such-adapter")
    assert "\n" not in str(error.value)
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("mine.yaml", "notes: mine\n")]


def test_the_bundled_adapter_imports_nothing_from_the_users_folder(command):
    Path("fourteen.py").write_text("raise SystemExit(9)")
    assert command("--json", "--effort", "quick", "--rules", "quatorze").report["verdict"] == "conforms"


def test_bad_input_is_one_line_and_status_2():
    run = subprocess.run(
        [*FOURTEEN, "check", "--shard", "9/3"], capture_output=True, text=True, env={"PATH": os.defpath}
    )
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)


def test_through_a_real_pipe_the_replay_line_replays_and_the_folder_stays_clean():
    adapter = [*FOURTEEN, "adapter", "--rules", "quatorze", "--set", "scorer_continues=true"]
    flags = ["--case", "quatorze/law/order-does-not-matter", "--case", "quatorze/target"]
    run = subprocess.run(
        [*FOURTEEN, "check", "--set", "scorer_continues=false", *flags, "--", *adapter], capture_output=True, text=True
    )
    assert (run.returncode, run.stderr, list(Path().iterdir())) == (1, "", [])
    line = next(line for line in run.stdout.splitlines() if line.startswith("  replay")).removeprefix("  replay")
    reply = json.loads(subprocess.run(line, shell=True, capture_output=True, check=True).stdout)
    asked = json.loads(shlex.split(line)[1])
    assert list(reply["states"][-1]["legal"]) == list(asked["moves"][-1])  # the scorer goes on, as it should not


def test_the_values_that_would_let_more_examples_run_are_named(check):
    run = check("--effort quick", {"quatorze": {"features": ["play"], "options": {"points_to_win": [1, 2, 3, 10]}}})
    assert "an option value that is not declared: points_to_win=100, points_to_win=5" in run.gaps

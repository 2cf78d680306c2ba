"""A pass must not look larger than it was, and a part of a check must not fail where the whole passes."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from fourteen_cli import output

POKER = "doushisi-poker52"
HANDS = {POKER: {"features": ["hand", "fan", "payments"]}}
DICE = {"quatorze": {"features": ["play"]}}
QUICK = "--effort quick"
GREEN = "#2a7d3b"


def always_an_error(request, reply):
    reply["error"] = "boom"


def one_more_fan(request, reply):
    if reply["win"]:
        reply.update(fan=reply["fan"] + 1, payments=[2 * each for each in reply["payments"]])


def badge():
    root = ElementTree.parse("r.svg").getroot()
    return root.get("aria-label"), [each.get("fill") for each in root.iter() if each.tag.endswith("rect")][-1]


def passed_in_junit():
    tests = ElementTree.parse("r.xml").iter("testcase")
    return [test.get("name") for test in tests if not len(test) and "/" in test.get("name")]


def test_an_error_reaches_no_rule_and_passes_none(check):
    report = check(f"{QUICK} --junit r.xml", DICE, always_an_error).report
    (coverage,) = (each["coverage"] for each in report["rulesets"])
    assert (report["verdict"], coverage["rules"], report["compared"]["cases"]) == ("incomplete", 0, 0)
    assert report["cases"]["failed"] == report["cases"]["run"]
    assert passed_in_junit() == []


def test_errors_count_towards_the_tenth_even_when_they_are_accepted(check):
    def sometimes(request, reply):
        if len(request["moves"]) == 1 and request["moves"][0].get("0") == "roll 1 2 3":
            reply["error"] = "boom"

    witness = {"op": "play", "ruleset": "quatorze", "players": 2, "options": {}, "target": 14, "scores": [0, 0]}
    entry = {"ruleset": "quatorze", "rule": "protocol/error", "reason": "Ours"}
    entry["witness"] = {**witness, "moves": [{"0": "roll 1 2 3"}]}
    Path("known.yaml").write_text(json.dumps({"format": 1, "accepted": [entry]}))
    flags = f"{QUICK} --known-failures known.yaml --badge r.svg"
    assert check(flags, DICE, sometimes).report["verdict"] == "conforms"
    report = check(flags, DICE, always_an_error).report
    assert (report["verdict"], report["cases"]["failed"]) == ("incomplete", 0)
    assert "answered with an error" in report["problems"][0]["message"]
    assert badge()[1] != GREEN
    assert check(f"{QUICK} --write-known-failures new.yaml", DICE, always_an_error).status == 2
    assert not Path("new.yaml").exists()


def test_a_pass_says_how_much_of_it_was_accepted(check):
    check(f"{QUICK} --write-known-failures known.yaml", HANDS, one_more_fan)
    flags = f"{QUICK} --known-failures known.yaml --badge r.svg --junit r.xml"
    report = check(flags, HANDS, one_more_fan).report
    cases, compared = report["cases"], report["compared"]
    assert (report["verdict"], compared["whole"]) == ("conforms", False)
    assert (compared["cases"], compared["of_cases"]) == (cases["run"] - cases["accepted"], cases["run"])
    share = f"{100 * compared['cases'] // cases['run']}%"
    assert share in check(flags, HANDS, one_more_fan, text=True).out.splitlines()[-1]
    assert share in badge()[0]
    assert badge()[1] != GREEN
    assert "fan/dihu" not in passed_in_junit()


def test_only_a_whole_pass_is_green(check):
    options = {"quatorze": {"features": ["play"], "players": [2]}}
    assert not check(f"{QUICK} --badge r.svg", options).report["compared"]["whole"]
    assert "2 players only" in badge()[0]
    assert badge()[1] != GREEN


def test_the_bundled_adapter_is_compared_in_whole(command):
    report = command("--json", "--effort", "quick", "--rules", "quatorze", "--badge", "r.svg").report
    assert (report["compared"]["whole"], badge()[1]) == (True, GREEN)


def test_the_rules_not_reached_are_named_with_the_reason(check):
    def shy(request, reply):
        if request["bao"]:
            reply["unsupported"] = "no 报"

    why = check(QUICK, HANDS, shy).report["rulesets"][0]["coverage"]["why_unreached"]
    assert "unsupported" in why["fan/bao"]
    assert "an operation that is not declared" in why["chi/pair"]
    hello = {POKER: {"features": ["hand"]}}
    assert "a part of the score" in check(QUICK, hello).report["rulesets"][0]["coverage"]["why_unreached"]["pay/scale"]
    assert "pay/scale" in check(QUICK, hello, text=True).out


@pytest.mark.parametrize("shard", ["1/2", "2/2"])
def test_a_mistyped_case_is_an_error_in_every_shard(check, shard):
    flags = f"{QUICK} --shard {shard} --case quatorze/target"
    assert check(flags, DICE).status == 0
    (problem,) = check(f"{flags} --case quatorze/traget", DICE).report["problems"]
    assert "quatorze/traget" in problem["message"]


def test_no_shard_fails_where_the_whole_run_conforms(check):
    def shy_of(requests):
        def shy(request, reply):
            if request | {"id": 1} in requests:
                reply["unsupported"] = "no"

        return shy

    shards = [f"{QUICK} --shard {number}/4" for number in range(1, 5)]
    first = [request | {"id": 1} for request in check(shards[0], DICE).requests]
    few = shy_of(first[: len(first) // 6])
    assert [check(flags, DICE, few).status for flags in (QUICK, *shards)] == [0] * 5
    assert [check(flags, DICE, shy_of(first)).status for flags in (QUICK, shards[0])] == [2, 2]
    one_case = check(QUICK, DICE, sets=["scorer_continues=true"]).report["findings"][0]["examples"][0]
    assert [check(f"{flags} --case {one_case}", DICE).status for flags in shards] == [0] * 4


def test_a_report_that_cannot_be_written_is_named_and_the_verdict_stands(check, monkeypatch):
    write = output.write_whole

    def full_disk(path, text):
        if path.suffix == ".xml":
            raise OSError(28, "No space left on device")
        write(path, text)

    monkeypatch.setattr(output, "write_whole", full_disk)
    run = check(f"{QUICK} --junit r.xml --badge r.svg", DICE, text=True)
    assert (run.status, run.out.splitlines()[-1].partition(":")[0]) == (2, "conforms")
    assert "r.xml: No space left" in run.err
    assert Path("r.svg").exists()


def test_fail_fast_stops_at_the_first_failure_and_says_so(check):
    run = check(f"{QUICK} --fail-fast", DICE | HANDS, sets=["scorer_continues=true"])
    assert (run.report["verdict"], run.report["cases"]["failed"]) == ("differs", 1)
    assert [finding["rule"] for finding in run.report["findings"]] == ["target/next-player"]
    assert {request["ruleset"] for request in run.requests} == {"quatorze"}
    assert run.gaps.count("--fail-fast") == 2
    assert check(f"{QUICK} --fail-fast", DICE, always_an_error).status == 1
    assert check(f"{QUICK} --fail-fast", DICE).report["cases"] == check(QUICK, DICE).report["cases"]

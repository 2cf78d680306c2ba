"""One difference hides no other, and what a finding says is true."""

import json
import shlex
from pathlib import Path

import pytest

from faults.changed_engine import changed_adapter
from faults.fault import patched, read_faults, tables_of
from faults.mixes import Server
from fourteen_kit.adapter import process
from fourteen_kit.adapter.connection import Function
from fourteen_kit.check import playing_on
from fourteen_kit.check.known import file
from fourteen_kit.core.dealer_seat import turn_request_back

FAULTS = {fault.id: fault for fault in read_faults(["every-game", "play", "scoring", "dice", "corners"])}
POKER = "doushisi-poker52"
QUICK = ["--effort", "quick"]


@pytest.fixture
def server(command, monkeypatch):
    """Checks the reference with some of the mistakes of `make faults`. It cannot switch an option."""

    def run(ruleset, mistakes, *flags):
        answer = changed_adapter(patched([FAULTS[name] for name in mistakes]), tables_of(ruleset))

        def reply(request):
            found = answer(request)
            for declared in found.get("rulesets", {}).values():
                declared |= {"options": {}, "fixed": Server((), ruleset).fixed}
            return found

        adapter = Function(reply)
        adapter.command = ["./engine"]
        monkeypatch.setattr(process, "AdapterProcess", lambda *_: adapter)
        return command(*flags, "--json", "--", "./engine").report

    return run


def by_rule(report):
    return {finding["rule"]: finding for finding in report["findings"]}


def rerun(finding):
    return shlex.split(finding["rerun"])[2:-2]


def aims(ruleset, *names):
    return [f"--case={ruleset}/generated/seed-14/{name}" for name in names]


def test_four_mistakes_are_four_findings_each_with_its_own_entry_and_rerun_line(server):
    mistakes = ["always-every-seat-speaks-in-the-opening", "flipper-cannot-peng-its-own-flip"]
    mistakes += ["direct-gang-draws-one", "only-the-winners-piao-counts"]
    found = server("doushisi-long", mistakes, *QUICK)["findings"]
    owners = [[name for name in mistakes if finding["rule"] in FAULTS[name].blame] for finding in found]
    assert sorted(owners) == sorted([name] for name in mistakes), [each["rule"] for each in found]
    for finding in found:
        again = server("doushisi-long", mistakes, *rerun(finding))["findings"][0]
        assert (again["rule"], again["behaves_as"]) == (finding["rule"], finding["behaves_as"])
    assert server("doushisi-long", mistakes[:1], *QUICK, "--write-known-failures=known.yaml")["verdict"] == "conforms"
    assert len(server("doushisi-long", mistakes, *QUICK, "--known-failures=known.yaml")["findings"]) == 3
    assert server("doushisi-long", mistakes, *QUICK, "--write-known-failures=all.yaml")["verdict"] == "conforms"
    assert {entry.rule for entry in file.read(Path("all.yaml"), []).entries} == {each["rule"] for each in found}


def test_a_bug_is_not_drawn_into_the_many_differences_of_a_room(server):
    assert "claim/window" in by_rule(server("xinjin", ["discarder-is-offered-its-own-discard"], *QUICK))


def test_a_game_is_sent_again_with_the_passes_that_the_adapter_wants(server):
    mistakes = ["always-every-seat-answers-every-card", "three-grows-on-any-flip"]
    report = server("doushisi-poker56", mistakes, *QUICK)
    assert set(by_rule(report)) == {"claim/optional", "gang/own-flip"}
    behind = by_rule(report)["gang/own-flip"]
    assert behind["sent"]["moves"] != behind["request"]["moves"]


@pytest.mark.parametrize(
    ("mistake", "rule"),
    [("previous-seat-is-taken-for-the-discarder", "pay/discarder"), ("last-flip-is-not-offered", "stock/last-card")],
)
def test_a_follow_up_question_tells_the_suspects_apart(server, mistake, rule):
    (finding,) = server(POKER, [mistake], *QUICK)["findings"]
    assert finding["rule"] == rule


def test_a_wrong_payment_shows_the_winning_card_and_marks_the_seats(server):
    (finding,) = server(POKER, ["previous-seat-is-taken-for-the-discarder"], *QUICK)["findings"]
    assert "discard, from seat" in finding["position"]["winning card"]
    assert "wrong at seats" in finding["difference"]["actual"]


def test_a_meld_that_takes_every_copy_is_put_down_to_the_meld(check):
    def takes_all(request, reply):
        for move, state in zip(request["moves"], reply["states"][1:], strict=False):
            for seat, action in move.items():
                if action.startswith("peng") and "hands" in state:
                    rank = action.split()[1][:-1]
                    state["hands"][int(seat)] = [card for card in state["hands"][int(seat)] if card[:-1] != rank]

    (finding,) = check(aims(POKER, "stories"), {POKER: {"features": ["play"]}}, takes_all).report["findings"]
    assert finding["rule"] == "peng/two-alike"
    assert "without" in finding["difference"]["actual"]


def test_what_the_failures_share_is_said(server):
    (finding,) = server(POKER, ["discarder-pays-for-empty-seats"], *aims(POKER, "hands"))["findings"]
    assert "with 2 or 3 seats" in finding["only"]


def test_a_reading_is_offered_only_if_it_gives_every_reply(check):
    def linear_at_two_seats(request, reply):
        if reply["win"] and request["players"] == 2:
            reply["payments"] = [(1 if each > 0 else -1) * (reply["fan"] + 1) for each in reply["payments"]]

    hello = {POKER: {"features": ["hand", "fan", "payments"]}}
    flags = aims(POKER, "hands/1")
    whole = check(flags, hello, sets=["scale=linear"]).report
    assert ([each["behaves_as"] for each in whole["findings"]], bool(whole["suggestion"])) == (["scale=linear"], True)
    report = check(flags, hello, linear_at_two_seats).report
    (finding,) = report["findings"]
    assert (finding["behaves_as"], report["suggestion"]) == (None, None)
    again = check(rerun(finding), hello, linear_at_two_seats, text=True).out
    assert "probably a bug" in again
    assert "plays as if" not in again
    assert "another reading" not in again


def test_a_large_table_is_shrunk(server):
    turn = ["roll 6 6 6 6 6 6", "keep 6 6", "roll 6 6 6 6", "keep 6 6", "roll 6 6"]
    plain, missed = [*turn, "keep 6 6"], [*turn, "keep 6", "petarde miss"]
    seats = [*range(40), *range(8)]
    moves = [{str(seat): move} for place, seat in enumerate(seats) for move in (missed if place == 8 else plain)]
    request = {"op": "play", "ruleset": "quatorze", "players": 40, "options": {}, "target": 14, "scores": [0] * 40}
    (finding,) = server("quatorze", ["skips-held-in-a-byte"], f"--request={json.dumps({**request, 'moves': moves})}")[
        "findings"
    ]
    assert finding["request"]["players"] == 9


def test_an_adapter_that_is_stuck_is_said_to_be(check):
    def sticks_after_chi(request, reply):
        for index, move in enumerate(request["moves"][: len(reply["states"]) - 1]):
            if any(action.startswith("chi") for action in move.values()) and "legal" in reply["states"][index + 1]:
                reply["states"][index + 1]["legal"] = {}

    hello = {POKER: {"features": ["play"]}}
    (finding,) = check(QUICK, hello, sticks_after_chi).report["findings"]
    assert finding["stuck"] == finding["cases"]
    assert "stuck" in finding["difference"]["actual"]
    assert "stuck in" in check(QUICK, hello, sticks_after_chi, text=True).out.splitlines()[-1]


def test_it_is_played_by_its_own_lists_where_the_rules_cannot_follow(check, monkeypatch):
    def sticks_late(request, reply):
        last = reply["states"][-1]
        if len(request["moves"]) > 8 and "legal" in last and "refused" not in reply:
            last["legal"] = {}

    monkeypatch.setattr("fourteen_kit.check.suite.Suite.generated", lambda *_: iter(()))
    monkeypatch.setattr("fourteen_kit.check.check.send_further_cases", lambda *_: None)
    monkeypatch.setattr("fourteen_kit.check.check.Check._test_laws", lambda *_: None)
    monkeypatch.setattr(playing_on, "_GAMES", 5)
    monkeypatch.setattr(playing_on, "_LOST", 0)
    hello = {"doushisi-long": {"features": ["play"]}}
    (checked,) = check([], hello, sticks_late, sets=["replacements_from=bottom"]).report["rulesets"]
    assert checked["stuck"] >= 4
    assert len(checked["stuck_at"]["moves"]) == 9


def test_only_an_adapter_that_lets_any_seat_deal_is_sent_another_dealer(check):
    hello = {POKER: {"features": ["hand", "play", "fan", "payments"]}}
    assert not any("dealer_seat" in request for request in check(QUICK, hello).requests)
    run = check(QUICK, {POKER: {**hello[POKER], "any_dealer": True}})
    assert run.report["verdict"] == "conforms"
    assert {request["dealer_seat"] for request in run.requests} == {0, 1, 2, 3}


def test_a_mistake_in_seat_arithmetic_is_shown_in_the_adapters_own_seats(check):
    def seat_0_has_the_tianhu(request, reply):
        if request["source"] == "deal" and request["seat"] != 0 and reply["win"]:
            reply["fan"] -= 1

    hello = {POKER: {"features": ["hand", "fan"], "any_dealer": True}}
    run = check([*aims(POKER, "hands/1"), "--save=found.yaml", "--html=r.html"], hello, seat_0_has_the_tianhu)
    (finding,) = run.report["findings"]
    dealer = finding["request"]["dealer_seat"]
    assert finding["request"]["seat"] == dealer != 0 == turn_request_back(finding["request"])["seat"]
    assert f"seat {dealer} deals" in finding["position"]["table"]
    assert f"seat {dealer}" in finding["position"]
    assert "when a seat other than 0 deals" in finding["only"]
    for flags in (rerun(finding), ["--examples=found.yaml", f"--case={run.err.split()[-1]}"]):
        assert check(flags, hello, seat_0_has_the_tianhu).report["findings"][0]["request"] == finding["request"]

"""The reference keeps the laws, each law can be broken and is then shrunk, and a seed always gives the same cases."""

import json
import os
import subprocess
import sys
from importlib.metadata import version
from itertools import count
from pathlib import Path

import pytest
from hypothesis import strategies as st

import fourteen
from fourteen_kit.adapter.connection import Function
from fourteen_kit.adapter.reference import ReferenceAdapter
from fourteen_kit.check.check import Check
from fourteen_kit.check.laws import laws, search, shrinking, strategies
from fourteen_kit.check.laws.laws import LawBrokenError, applicable
from fourteen_kit.check.laws.reading import read_reply
from fourteen_kit.check.laws.shrinking import smallest_failure
from fourteen_kit.check.suite import Selection
from fourteen_kit.core.request import unreachable
from fourteen_kit.core.scope import Scope, everything
from fourteen_kit.core.tables import choose
from fourteen_kit.reports import wording

POKER = "doushisi-poker52"


def scope_of(name):
    (tables,) = choose([name], [])
    return Scope(tables, everything(tables))


def laws_of(scope):
    return applicable(scope.rules(scope.sizes[0]), scope.features)


def sample(strategy, size, key="sample"):
    drawn = []
    smallest_failure(strategy, drawn.append, size, key)
    return drawn


def check(law, fault, name=POKER):
    """One law, of the reference with a fault that edits its replies. Returns the report, and the requests sent."""
    (tables,) = choose([name], [])
    reference, sent = ReferenceAdapter([tables]), []

    def answer(request):
        reply = json.loads(json.dumps(reference.reply(request)))
        if request["op"] != "hello":
            sent.append(request)
            fault(request, reply)
        return reply

    return Check(Selection("default", 14, [f"{name}/law/{law}"])).run([(tables, Function(answer))]), sent


@pytest.mark.parametrize("name", fourteen.names())
def test_the_reference_keeps_every_law_under_random_mixes_of_options(name):
    scope, mixes = scope_of(name), set()
    for law_name, law in laws_of(scope).items():
        trials = sample(law.trials(scope), 15, law_name)
        assert len(trials) == 15
        for trial in trials:
            law.judge(trial, [read_reply(case, case.answer.reply, scope.features) for case in trial.cases])
            assert not any(case.answer.refused_by or unreachable(case.rules, case.request) for case in trial.cases)
            mixes.add(frozenset(trial.cases[0].request["options"].items()))
    assert set(map(len, mixes)) == {0, 1, 2, 3}
    assert len({option for mix in mixes for option, _ in mix}) > 0.75 * len(scope.switches)


@pytest.mark.parametrize("name", fourteen.names())
def test_many_games_are_won_and_many_are_not(name):
    games = strategies.tables(scope_of(name)).flatmap(lambda rules: strategies.games(rules, short_stock=True))
    results = [each.game.result for key in "abcdefgh" for each in sample(games, search.TRIALS["default"], key)]
    won = [result for result in results if result and result.winner is not None]
    assert 0.1 < len(won) / len(results) < 0.9


def in_later_states(change):
    def fault(request, reply):
        for state in reply.get("states", [])[1:]:
            if "hands" in state:
                change(state)

    return fault


def in_scores(change):
    def fault(request, reply):
        score = reply["states"][-1].get("result", {}) if "states" in reply else reply
        if "fan" in score:
            change(request.get("cards") or request["hands"][0], score)

    return fault


def never_says_that_it_is_over(request, reply):
    if "result" in reply["states"][-1]:
        reply["states"][-1] = {"legal": {}, "hands": request["hands"], "stock": 0}


def refuses_the_last_move(request, reply):
    if request["moves"]:
        reply["states"].pop()
        reply["refused"] = len(request["moves"]) - 1


CALLS = count(1)
BREACHES = [
    ("cards-are-conserved", in_later_states(lambda state: state["hands"][1].pop())),
    ("hand-sizes-follow-the-count", in_later_states(lambda state: state["hands"][1].append("AS"))),
    ("payments-sum-to-zero", in_scores(lambda cards, score: score.update(payments=[1, *score["payments"]]))),
    ("a-game-ends", never_says_that_it_is_over),
    ("a-game-ends", refuses_the_last_move),
    ("replies-do-not-depend-on-history", in_scores(lambda cards, score: score.update(fan=next(CALLS)))),
    ("order-does-not-matter", in_scores(lambda cards, score: score.update(fan=sum(cards[0].encode())))),
    ("suits-of-one-colour-are-alike", in_scores(lambda cards, score: score.update(fan=sum("".join(cards).encode())))),
]


def test_every_law_has_a_breach():
    assert {law for law, _ in BREACHES} == laws_of(scope_of(POKER)).keys()


@pytest.mark.parametrize(("law", "fault"), BREACHES)
def test_a_broken_law_is_shrunk_and_named_in_a_finding(law, fault, monkeypatch):
    shrunk = []

    def spy(*args):
        shrunk.append(smallest_failure(*args))
        return shrunk[-1]

    monkeypatch.setattr(search, "smallest_failure", spy)
    report, _ = check(law, fault)
    assert report.verdict == "differs"
    assert any(finding.laws == [law] for finding in report.findings)
    request = shrunk[0].cases[0].request
    assert (request["options"], request["piao"]) == ({}, [])
    assert len(request.get("moves", ())) <= 2
    assert len(request.get("stock", ())) <= 2
    assert not request.get("melds")
    assert report.cases["run"] <= 3 * (search.TRIALS["default"] + 1)  # the tries of shrinking are not counted


def test_a_game_that_goes_on_for_ever_breaks_the_law(monkeypatch):
    monkeypatch.setattr(laws, "_LONGEST_GAME", 2)
    scope = scope_of("quatorze")
    law = laws_of(scope)["a-game-ends"]
    (trial,) = sample(law.trials(scope), 1)
    with pytest.raises(LawBrokenError, match="has not ended after 2 moves"):
        law.judge(trial, [read_reply(trial.cases[0], trial.cases[0].answer.reply, scope.features)])


@pytest.mark.parametrize("rest", [{}, {"hands": 7, "legal": {}, "stock": 0}, {"result": []}, {"legal": {"0": [1]}}])
def test_a_reply_that_is_malformed_past_its_first_difference_is_not_judged(rest):
    def fault(request, reply):
        if len(reply["states"]) > 1:
            reply["states"][0]["stock"] += 1
            reply["states"][1] = rest

    report, _ = check("cards-are-conserved", fault)
    assert report.verdict == "differs"
    assert not any(finding.laws for finding in report.findings)


def test_a_bug_in_a_law_is_not_swallowed(monkeypatch):
    monkeypatch.setattr(laws, "_payments_sum_to_zero", lambda trial, replies: len(None))
    with pytest.raises(TypeError):
        check("payments-sum-to-zero", lambda request, reply: None)


def test_shrinking_is_bounded(monkeypatch):
    monkeypatch.setattr(shrinking, "MOST_SHRINKS", 5)
    tried = []

    def fails(numbers):
        tried.append(numbers)
        return len(set(numbers)) > 20

    smallest = smallest_failure(st.lists(st.integers(), min_size=30), fails, 20, "key")
    first = next(numbers for numbers in tried if len(set(numbers)) > 20)
    assert 1 < len(tried) - tried.index(first) <= 1 + 5
    assert len(set(smallest)) > 20


def test_the_report_names_the_version_of_hypothesis_only_if_a_law_was_tested():
    report, _ = check("a-game-ends", lambda request, reply: None, "quatorze")
    assert report.as_json()["hypothesis"] == version("hypothesis")
    assert f"hypothesis {version('hypothesis')}" in wording.stamp(report)
    assert "hypothesis" not in wording.stamp(Check(Selection("quick", 14)).blank_report())


ELSEWHERE = """
import json, sys, hypothesis, numbers_of_my_own, test_laws
hypothesis.settings.register_profile("mine", max_examples=1, derandomize=True, phases=["explicit"])
hypothesis.settings.load_profile("mine")
json.dump(test_laws.check("order-does-not-matter", lambda request, reply: None)[1], sys.stdout)
"""


def test_a_seed_gives_the_same_cases_whatever_the_modules_the_profile_and_the_environment(tmp_path):
    # Hypothesis passes over numbers below 100, so the module has larger ones, and the test below draws such.
    (tmp_path / "numbers_of_my_own.py").write_text(f"NUMBERS = {list(range(1000))}")
    env = {**os.environ, "CI": "true", "PYTHONHASHSEED": "7", "PYTHONPATH": str(Path(__file__).parent)}
    code = ELSEWHERE + "print(); print(test_laws.sample(hypothesis.strategies.integers(0, 999), 200))"
    run = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, env=env, capture_output=True, check=True)
    requests, numbers = map(json.loads, run.stdout.splitlines())
    assert requests == check("order-does-not-matter", lambda request, reply: None)[1]
    assert numbers == sample(st.integers(0, 999), 200)
    assert not (tmp_path / ".hypothesis").exists()

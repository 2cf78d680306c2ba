"""The suite as pytest items, in a pytest of its own."""

import json
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

BROKEN = [sys.executable, str(Path(__file__).with_name("broken_adapter.py"))]
ENGINE = """
from fourteen_kit.pytest_plugin import conformance

def engine(request):
    if request["op"] == "hello":
        return {"protocol": 1, "name": "mine", "rulesets": {"doushisi-poker52": {"features": ["deal"]}}}
    hands = [8, 7, 7, 5][: request["players"]]
    deck = [rank + suit for rank in "A 2 3 4 5 6 7 8 9 10 J Q K".split() for suit in "SHDC"]
    return {"hands": hands, "stock": 52 - sum(hands), "deck": deck}

def with_three(**change):
    return lambda request: engine(request) | (change if request.get("players") == 3 else {})
"""


def run_pytest(source, *flags):
    Path("test_mine.py").write_text(ENGINE + source)
    words = [sys.executable, "-m", "pytest", "-p", "no:hypothesispytest", "--junit-xml=out.xml", *flags]
    run = subprocess.run(words, capture_output=True, text=True)
    outcomes = {}
    for case in ElementTree.parse("out.xml").iter("testcase"):
        suite = outcomes.setdefault(case.get("classname").rpartition(".")[2], {})
        suite[case.get("name")] = next((each.get("type") or each.tag for each in case), "passed")
    return run, outcomes


def test_functions_commands_and_known_failures():
    witness = {"op": "deal", "ruleset": "doushisi-poker52", "players": 3, "options": {}}
    entry = {"ruleset": "doushisi-poker52", "rule": "deal/hands", "reason": "Ours", "witness": witness}
    Path("known.yaml").write_text(json.dumps({"format": 1, "accepted": [entry]}))
    run, outcomes = run_pytest(f"""
right = conformance(engine)
wrong = conformance(with_three(stock=1), effort="quick")
known = conformance(with_three(stock=1), effort="quick", known_failures="known.yaml")
stale = conformance(engine, effort="quick", known_failures="known.yaml")
command = conformance({[*BROKEN, "crlf"]!r}, rules="doushisi-poker52", effort="quick")
""")
    assert run.returncode == 1
    assert set(outcomes["right"].values()) == set(outcomes["command"].values()) == {"passed"}
    assert any(re.fullmatch("doushisi-poker52/generated/seed-14/[^/]+", name) for name in outcomes["right"])
    assert set(outcomes["wrong"].values()) == {"passed", "failure"}
    assert set(outcomes["known"].values()) == {"passed", "pytest.xfail"}
    failed = [name for name, outcome in outcomes["stale"].items() if outcome != "passed"]
    assert failed == ["doushisi-poker52/known-failures"]
    for words in ("stock 1", "seed 14", "quatorze: not checked"):
        assert words in run.stdout


def test_known_failures_of_the_release_keep_its_items():
    witness = {"op": "deal", "ruleset": "doushisi-poker52", "players": 3, "options": {}}
    setups = "doushisi-poker52/generated/seed-14/setups"
    entry = {"ruleset": "doushisi-poker52", "case": setups, "reason": "Ours", "witness": witness}
    Path("known.yaml").write_text(json.dumps({"format": 1, "accepted": [entry]}))
    source = 'old = conformance(with_three(stock=1), known_failures="known.yaml")'
    run, outcomes = run_pytest(source, "-k", "setups or law")
    assert run.returncode == 0
    assert outcomes["old"].pop(setups) == "pytest.xfail"
    assert set(outcomes["old"].values()) <= {"pytest.skip"}
    assert "--write-known-failures" in run.stdout


def test_k_and_xdist_and_too_much_unsupported():
    source = 'shy = conformance(with_three(unsupported="no"))\nother = conformance(with_three(stock=1))'
    run, outcomes = run_pytest(source, "-n", "2", "-k", "shy and not generated")
    assert list(outcomes) == ["shy"]
    assert not any("generated" in name for name in outcomes["shy"])
    assert set(outcomes["shy"].values()) == {"passed", "pytest.skip"}
    assert run.returncode == 1
    assert "doushisi-poker52 deal: incomplete" in run.stdout


def test_k_cannot_turn_a_broken_adapter_into_a_pass():
    run, _ = run_pytest(
        'broken = conformance("no-such-adapter")\nbad = conformance(engine, effort="hard")\ndef test_deal(): pass',
        "-k", "deal",
    )  # fmt: skip
    assert run.returncode == 2
    assert "choose from: quick, default, deep" in run.stdout
    assert "cannot start no-such-adapter" in run.stdout


@pytest.mark.parametrize(("autoload_off", "flags"), [("1", []), ("", ["-p", "no:fourteen"])])
def test_the_suite_runs_though_the_plugin_was_not_loaded(monkeypatch, autoload_off, flags):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", autoload_off)
    source = (
        'wrong = conformance(with_three(error="x " * 45 + "::error::y " * 9), effort="quick")\ndef test_own(): pass'
    )
    run, outcomes = run_pytest(source, "-W", "error", *flags)
    assert (run.returncode, set(outcomes["wrong"].values())) == (1, {"passed", "failure"})
    assert "quatorze: not checked" in run.stdout
    assert re.search(r"^ *:\\:error", run.stdout, re.MULTILINE)
    assert not re.search(r"^\s*::", run.stdout, re.MULTILINE)


def test_under_xdist_a_plugin_that_was_not_loaded_is_an_error(monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    run, _ = run_pytest("right = conformance(engine)\ndef test_own(): pass", "-p", "xdist", "-n", "1")
    assert run.returncode != 0
    assert "add -p fourteen_kit.pytest_plugin" in run.stdout


def test_each_suite_has_its_own_language():
    run, _ = run_pytest("test_zh = conformance(with_three(stock=0), effort='quick', lang='zh')")
    assert run.returncode == 1
    assert "有差异：运行 1 个用例" in run.stdout
    assert "doushisi-poker52：未检查：" in run.stdout
    assert "not checked" not in run.stdout

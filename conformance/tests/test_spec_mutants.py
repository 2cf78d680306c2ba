"""A spec mutant that the suite lets live is put to `separate`."""

import json

import pytest

from fourteen import load
from fourteen_kit.core.case import Case
from fourteen_kit.core.replies import answer
from fourteen_kit.core.request import new_request
from mutation import frozen, spec_mutants, survivors

CAP = "doushisi-long fan/cap: fan_cap="


@pytest.fixture(autouse=True)
def a_suite_with_no_hands(monkeypatch):
    (scope,) = [scope for scope in frozen.scopes() if scope.name == "doushisi-long"]
    rules = scope.rules(4)
    monkeypatch.setattr(frozen, "scopes", lambda: [scope])
    monkeypatch.setattr(frozen, "cases", lambda _: [Case.of(rules, new_request(rules, "deal"))])
    monkeypatch.setattr(spec_mutants, "_SEARCH", 300)
    monkeypatch.setattr(spec_mutants, "_SEARCH_SWITCHED", 20)


def test_a_hole_is_shown_even_if_the_mutant_is_listed_as_equivalent(tmp_path, monkeypatch, capsys):
    (tmp_path / "equivalent-spec.yaml").write_text(f'equivalent: [{{why: A mistake., mutants: ["{CAP}2"]}}]')
    monkeypatch.setattr(survivors, "__file__", str(tmp_path / "survivors.py"))
    assert not spec_mutants.prove([f"{CAP}2"])
    lines = capsys.readouterr().out.splitlines()
    request = json.loads(lines[lines.index(f"HOLE IN THE SUITE {CAP}2") + 1])
    assert request["options"] == {}
    assert answer(load("doushisi-long", players=request["players"]), request).reply["fan"] == 3


def test_a_mutant_that_is_equivalent_passes(capsys):
    assert spec_mutants.prove(["doushisi-long chi/spare-card: chi_least_cards is 2"])
    assert "1 equivalent" in capsys.readouterr().out

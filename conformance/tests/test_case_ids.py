"""Users save generated ids in scripts and known-failures files, so an id must go on naming the same case."""

import json
from pathlib import Path

import pytest

import fourteen
from fourteen.engine import rulebook
from fourteen_kit.check.suite import Selection, Suite
from fourteen_kit.core.digest import digest
from fourteen_kit.core.scope import Scope, everything
from fourteen_kit.core.tables import Tables
from fourteen_kit.generators.aims import generated

# For each rule set at this version, and each aim: the number of its last case, and a digest of that request.
RELEASED = json.loads(Path(__file__).with_name("released-cases.json").read_text())


def scope(name):
    tables = Tables(rulebook(name))
    return Scope(tables, everything(tables))


@pytest.mark.parametrize("name", fourteen.names())
def test_the_last_case_of_each_aim_is_the_one_released(name):
    released = RELEASED.get(name, {})
    if released.get("version") != rulebook(name).header["version"]:
        pytest.skip("other rules give other cases")
    last = {f"{name}/generated/seed-14/{aim}/{number}": each for aim, (number, each) in released["aims"].items()}
    cases = Suite(scope(name), Selection("default", 14, list(last)))
    assert {case.id: digest(case.request) for case in cases} == last


def test_an_aim_that_is_named_runs_whole_and_otherwise_its_share():
    folder, poker = "doushisi-poker52/generated/seed-14/wins", scope("doushisi-poker52")
    assert len(list(dict(generated(poker, 14, deep=False))[folder])) == 200
    assert len(list(Suite(poker, Selection("default", 14, [folder])))) == 800

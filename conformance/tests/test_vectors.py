"""`fourteen vectors`: what it writes, and what it leaves alone."""

import json
import os
import subprocess
import sys

import pytest
from jsonschema import Draft202012Validator

import fourteen
from fourteen import FourteenError
from fourteen_kit.adapter.reference import ReferenceAdapter
from fourteen_kit.check.suite import Selection
from fourteen_kit.core.tables import choose
from fourteen_kit.examples import files
from fourteen_kit.export.vectors import export


def write(folder, *rules, settings=(), progress=lambda name: None):
    return export(folder, choose(rules, settings), Selection("quick", 14), progress)


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def cases(folder):
    return [json.loads(line) for path in folder.glob("cases/*.jsonl") for line in path.read_bytes().splitlines()]


def test_every_example_is_a_vector_that_an_adapter_can_be_sent(tmp_path):
    index = write(tmp_path)
    vectors, adapter = cases(tmp_path), ReferenceAdapter()
    assert [each["name"] for each in index["rulesets"]] == fourteen.names()
    assert {vector["id"]: tuple(vector["rules"]) for vector in vectors} == {
        example.id: tuple(example.written["rules"]) for example in files.built_in()
    }
    for vector in vectors:
        assert list(vector) == ["id", "rules", "request", "expected"]
        assert adapter.reply(vector["request"]) == vector["expected"]
    schema = Draft202012Validator(json.loads((tmp_path / "schemas/protocol.schema.json").read_bytes()))
    for vector in vectors[::25]:
        schema.validate(vector["request"])
        schema.validate(vector["expected"])


def test_the_bytes_do_not_depend_on_hashing_or_locale(tmp_path):
    """The first cases of every generator, since whole runs are slow."""
    script = """
import sys
from itertools import islice
from fourteen_kit.generate.aims import Batch
from fourteen_cli.main import main
whole = Batch.cases
Batch.cases = lambda batch: islice(whole(batch), 12)
main()
"""
    runs = {"a": ("1", "C", "14"), "b": ("2", "C.UTF-8", "14"), "c": ("1", "C", "15")}
    for name, (hashing, locale, seed) in runs.items():
        env = {"PYTHONHASHSEED": hashing, "LC_ALL": locale, "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
        command = [sys.executable, "-c", script, "vectors", tmp_path / name, "--seed", seed]
        subprocess.run(command, env=os.environ | env, check=True, capture_output=True)
    assert contents(tmp_path / "a") == contents(tmp_path / "b")
    usual, other = ([each["request"] for each in cases(tmp_path / name)] for name in "ac")
    assert usual != other
    generated = [each for each in cases(tmp_path / "a") if "/generated/" in each["id"]]
    assert len({each["id"] for each in generated}) == len(generated) > 200
    assert all(each["rules"] for each in generated)


def test_house_rules_and_settings_reach_the_spec_and_the_requests(tmp_path):
    house = tmp_path / "ours.yaml"
    house.write_text("name: ../ours\nextends: doushisi-poker56\nby_players: {3: {min_points: 25}}\n")
    (entry,) = write(tmp_path / "out", str(house), settings=["fan_cap=2"])["rulesets"]
    assert entry["spec"] == "specs/ours.json"
    assert entry["superseded"]
    spec = json.loads((tmp_path / "out" / entry["spec"]).read_bytes())
    assert spec["ruleset"] == "doushisi-poker56"
    assert (spec["settled"], spec["by_players"]) == ({"fan_cap": 2}, {"3": {"min_points": 25}})
    assert (spec["values"]["fan_cap"], spec["options"]["fan_cap"]["default"]) == (2, None)
    assert {each["request"]["options"]["fan_cap"] for each in cases(tmp_path / "out")} == {2}


def test_a_named_table_is_exported_with_its_patterns_and_the_fields_that_they_read(tmp_path):
    (entry,) = write(tmp_path, "xinjin")["rulesets"]
    spec = json.loads((tmp_path / entry["spec"]).read_bytes())
    assert (entry["spec"], spec["ruleset"], spec["own_options"]) == ("specs/xinjin.json", "doushisi-poker56", [])
    assert spec["settled"]["opening"] == spec["values"]["opening"] == "steals-first"
    assert {"rule": "win/odd-colour", "when": {"odd-colour": True}, "forbids": True} in spec["patterns"]
    adapter = ReferenceAdapter(choose(["xinjin"], []))
    hands = [vector for vector in cases(tmp_path) if vector["request"]["op"] == "hand"]
    assert hands
    for vector in hands:
        asked = vector["request"]
        assert ("card" in asked, "declared" in asked, "last" in asked) == (asked["source"] != "deal", True, False)
        assert adapter.reply(asked) == vector["expected"]


def test_a_new_export_replaces_the_old_one_and_nothing_else(tmp_path):
    write(tmp_path, "quatorze", "doushisi-long")
    mine = {"notes.txt": b"a", "cases/mine.jsonl": b"b", "specs/doushisi-long.json": b"edited"}
    for name, content in mine.items():
        (tmp_path / name).write_bytes(content)
    index = write(tmp_path, "quatorze")
    assert contents(tmp_path).items() >= mine.items()
    assert contents(tmp_path).keys() == {"index.json", *index["sha256"], *mine}


def test_an_index_cannot_have_a_file_outside_the_export_removed(tmp_path):
    index = write(tmp_path / "out", "quatorze")
    (tmp_path / "mine.json").write_bytes((tmp_path / "out/specs/quatorze.json").read_bytes())
    index["sha256"]["../mine.json"] = index["sha256"]["specs/quatorze.json"]
    (tmp_path / "out/index.json").write_text(json.dumps(index))
    write(tmp_path / "out", "quatorze")
    assert (tmp_path / "mine.json").exists()


@pytest.mark.parametrize("name", ["index.json", "cases", "specs/quatorze.json"])
def test_a_file_in_the_way_is_refused(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("{}")
    with pytest.raises(FourteenError, match=name):
        write(tmp_path, "quatorze")
    assert contents(tmp_path) == {name: b"{}"}


def test_an_interrupted_export_changes_nothing(tmp_path):
    def interrupt(name):
        raise KeyboardInterrupt

    write(tmp_path / "old", "quatorze")
    before = contents(tmp_path), sorted(tmp_path.rglob("*"))
    for folder in ("old", "new/deep"):
        with pytest.raises(KeyboardInterrupt):
            write(tmp_path / folder, "quatorze", settings=["points_to_win=5"], progress=interrupt)
    assert (contents(tmp_path), sorted(tmp_path.rglob("*"))) == before


def test_two_rule_sets_cannot_share_a_file(tmp_path):
    house = tmp_path / "Quatorze.yaml"
    house.write_text("extends: quatorze\n")
    with pytest.raises(FourteenError, match="two rule sets are called"):
        write(tmp_path / "out", "quatorze", str(house))

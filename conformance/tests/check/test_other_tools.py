"""Other people's tools accept our files."""

import json
import subprocess
from pathlib import Path

import pytest
import xmlschema
import yaml

from fourteen.engine import schemas, strict_yaml
from fourteen_kit.core.tables import choose
from fourteen_kit.identify import house_file
from fourteen_kit.identify.conclusion import Conclusion

JENKINS_SCHEMA = Path(__file__).parents[3] / ".venv/junit-10.xsd"
HELLO = {
    "quatorze": {"features": ["play"]},
    "doushisi-poker52": {"features": ["deal", "dealer", "hand", "play", "fan"]},
}
THEIR_RULES = {"sets": ["scorer_continues=true"], "plays": ["quatorze"]}
DICE = {"quatorze": HELLO["quatorze"]}
FEW = "--effort quick --case quatorze/target"
LOAD = """
const yaml = require("js-yaml"), fs = require("fs");
console.log(JSON.stringify(process.argv.slice(1).map(path => yaml.load(fs.readFileSync(path, "utf8")))));
"""


@pytest.fixture
def read_alike(node, node_modules):
    def compare(*paths):
        words = [node, "-e", LOAD, *(Path(path).resolve() for path in paths)]
        loaded = subprocess.run(words, cwd=node_modules.parent, capture_output=True, encoding="utf-8")
        assert not loaded.stderr
        for path, theirs in zip(paths, json.loads(loaded.stdout), strict=True):
            assert theirs == strict_yaml.read(Path(path)), path

    return compare


def test_js_yaml_reads_the_spec_as_the_kit_does(read_alike):
    read_alike(*schemas.SPEC.rglob("*.yaml"))


def test_no_key_of_the_spec_is_read_as_anything_but_text_or_a_number():
    def keys(node):
        if isinstance(node, dict):
            yield from node
        for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
            yield from keys(child)

    for path in schemas.SPEC.rglob("*.yaml"):
        loaded = yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        assert {type(key) for key in keys(loaded)} <= {str, int}, path


@pytest.mark.usefixtures("small_suite")
def test_js_yaml_reads_what_check_writes(check, read_alike):
    def wrong(request, reply):
        reply.clear()
        reply["error"] = "no"

    check("--effort quick --save saved.yaml", HELLO, wrong)
    check("--effort quick --write-known-failures known.yaml", DICE, **THEIR_RULES)
    assert "recorded" in strict_yaml.read(Path("known.yaml"))
    read_alike("saved.yaml", "known.yaml")


def test_js_yaml_reads_what_identify_writes(read_alike):
    (tables,) = choose(["doushisi-poker52"], [])
    options = {name: option.values[-1] for name, option in tables.book.options.items()}
    rules = [
        {"id": rule, "pattern": each["pattern"]} for rule, each in tables.book.entries.items() if "pattern" in each
    ]
    assert rules
    found = Conclusion(options, {2: options}, rules=json.loads(json.dumps(rules)))
    Path("ours.yaml").write_text(house_file.body(tables, found, Path("ours.yaml")), encoding="utf-8")
    read_alike("ours.yaml")


def test_jenkins_accepts_each_kind_of_report(check, command, need):
    schema = xmlschema.XMLSchema(need(JENKINS_SCHEMA.exists() and JENKINS_SCHEMA, "`make .venv/junit-10.xsd`"))
    runs = [
        command("--rules", "quatorze", "--junit", "incomplete.xml", "--", "no-such-adapter"),
        check(f"{FEW} --junit differs.xml --rules quatorze", DICE, **THEIR_RULES),
        check(f"{FEW} --write-known-failures known.yaml --junit accepted.xml --rules quatorze", DICE, **THEIR_RULES),
    ]
    assert [run.status for run in runs] == [2, 1, 0]
    for name in ("differs", "accepted", "incomplete"):
        schema.validate(f"{name}.xml")

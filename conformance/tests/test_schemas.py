"""Ajv, the usual validator in JavaScript, takes the schemas, and judges as the kit does."""

import json
import subprocess

import pytest

from fourteen.engine import schemas
from fourteen_kit.adapter.reference import ReferenceAdapter

AJV = """
const Ajv = require("ajv/dist/2020");
const [options, schemas, samples] = JSON.parse(require("fs").readFileSync(0, "utf8"));
const ajv = new Ajv(options);
for (const [file, schema] of Object.entries(schemas)) ajv.addSchema(schema, file);
for (const file of Object.keys(schemas)) ajv.getSchema(file);
console.log(JSON.stringify(samples.map(([name, data]) => ajv.validate(`${name}.schema.json`, data))));
"""
EXAMPLE = {"id": "a", "about": "A.", "rules": ["deal/hands"], "expect": {"stock": 1}}
ENTRY = {"ruleset": "quatorze", "reason": "Ours."}
DICE = {"id": 1, "op": "play", "ruleset": "quatorze", "players": 2, "options": {}, "moves": [], "target": 14}


def hello(values):
    return {"id": 0, "protocol": 1, "rulesets": {"quatorze": {"features": [], "options": {"points_to_win": values}}}}


SAMPLES = [
    ("protocol", ReferenceAdapter().reply({"id": 0, "op": "hello", "protocol": 1}), True),
    ("protocol", hello({"min": 1, "max": 8}), True),
    ("protocol", hello({"min": 1}), False),
    ("protocol", hello([1.5]), False),
    ("protocol", {**DICE, "scores": [0, 0]}, True),
    ("protocol", DICE, False),
    ("rules", {"options": {"a": 1, "b": None, "c": "d", "e": True}, "examples": [{**EXAMPLE, "deal": {}}]}, True),
    ("rules", {"options": {"a": [1]}}, False),
    ("rules", {"rules": [{"id": "fan/a", "pattern": {"fan": {"value": "a"}}}]}, True),
    ("rules", {"rules": [{"id": "fan/a", "pattern": {"fan": {}}}]}, False),
    ("examples", {"examples": [{**EXAMPLE, "deal": {}}]}, True),
    ("examples", {"examples": [EXAMPLE]}, False),
    ("known-failures", {"format": 1, "accepted": [{**ENTRY, "witness": "{}"}, {**ENTRY, "witness": {}}]}, True),
    ("known-failures", {"format": 1, "accepted": [{**ENTRY, "witness": 1}]}, False),
    ("report", {"verdict": "conforms"}, False),
]


@pytest.mark.parametrize("options", [{}, {"strict": True}], ids=["defaults", "strict"])
def test_ajv_compiles_every_schema_without_a_warning(node, node_modules, options):
    files = {path.name: json.loads(path.read_bytes()) for path in (schemas.SPEC / "schema").iterdir()}
    job = json.dumps([options, files, SAMPLES])
    ran = subprocess.run([node, "-e", AJV], input=job, cwd=node_modules.parent, capture_output=True, text=True)
    assert ran.stderr == ""
    assert json.loads(ran.stdout) == [fits for _, _, fits in SAMPLES]


def test_the_kit_judges_the_samples_alike():
    assert [schemas.problem(data, name) is None for name, data, _ in SAMPLES] == [fits for _, _, fits in SAMPLES]


def test_a_choice_of_types_is_named_in_full():
    problem = schemas.problem({"options": {"fan_cap": [3]}}, "rules")
    assert str(problem) == "options.fan_cap: expected string or integer or boolean or null, found [3]"

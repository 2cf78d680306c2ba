"""Adds options to a copy of the project, and shows that nothing else needs an edit."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from fourteen.engine import schemas
from own_spec import LIVE

ROOT = Path(__file__).parents[2]
GAME = "doushisi-poker52"
RECIPE = re.findall(
    r"^```diff\n--- (\S+)\n(.*?)^```$",
    (ROOT / "docs/pages/en/manual/edit-rules.md").read_text(encoding="utf-8"),
    re.DOTALL | re.MULTILINE,
)

# It runs on the project as it is, which has no such option: flips from the bottom are flips from the top of the same
# stock turned over, with replacements from its other end.
ADAPTER = f"""
import json, os, sys
os.environ["FOURTEEN_SPEC"] = {str(schemas.SPEC)!r}
from fourteen_kit.adapter.reference import ReferenceAdapter

manner, log, reference = sys.argv[1], open("log.jsonl", "w"), ReferenceAdapter()
declared = {{"features": ["play"], "players": [2, 4], "options": {{"flips_from": ["bottom"]}}}}
for line in sys.stdin:
    request = json.loads(line)
    if request["op"] == "hello":
        reply = reference.reply(request) | {{"rulesets": {{"{GAME}": declared}}}}
    elif request["options"] and manner == "obeys":
        turned = {{"stock": request["stock"][::-1], "options": {{"replacements_from": "bottom"}}}}
        reply = reference.reply(request | turned)
        print(json.dumps([request, reply]), file=log, flush=True)
    else:
        reply = reference.reply(request | {{"options": {{}}}})
    print(json.dumps(reply), flush=True)
"""
UNCHANGED = [sys.executable, "-E", "-c", ADAPTER]  # -E, so that it does not import the copy
COPY = [sys.executable, "-m", "fourteen_cli", "adapter", "--rules", GAME]


class Project:
    def __init__(self, root, patches, spec=schemas.SPEC):
        self.root = root
        shutil.copytree(spec, root / "spec")
        for folder in ("reference", "conformance", "docs"):
            shutil.copytree(ROOT / folder, root / folder)
        for name, patch in patches:
            path = root / name
            text = path.read_text(encoding="utf-8") if path.exists() else ""
            for hunk in patch.split("@@\n"):
                lines = hunk.splitlines(keepends=True)
                old, new = ("".join(line[1:] for line in lines if line[0] != other) for other in "+-")
                assert text.count(old) == 1, f"this no longer fits {name}:\n{old}"
                text = text.replace(old, new)
            path.write_text(text, encoding="utf-8")

    def python(self, *args, status=0):
        packages = os.pathsep.join(str(self.root / folder) for folder in ("reference", "conformance", "docs"))
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
        environment["PATH"] = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
        done = subprocess.run(
            [sys.executable, *map(str, args)],
            cwd=self.root,
            env=environment | {"PYTHONPATH": packages, "FOURTEEN_SPEC": str(self.root / "spec")},
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == status, done.stdout[-3000:] + done.stderr[-3000:]
        return done.stdout

    def fourteen(self, command, *args, status=0):
        return json.loads(self.python("-m", "fourteen_cli", command, "--json", *args, status=status))

    def pytest(self, *args, status=0):
        return self.python("-m", "pytest", "-q", "--import-mode=importlib", "--basetemp=scratch", *args, status=status)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("flips"), RECIPE)


GUARDS = "conformance/tests/test_examples.py::test_some_example_tells_each_value_of_each_option_from_the_default"
SETTINGS = "reference/tests/test_settings.py::test_the_settings_match_the_spec"


def test_the_recipe_touches_four_files():
    assert [Path(name).name for name, _ in RECIPE] == ["shared.yaml", "settings.py", "stock.py", "flips.yaml"]


def test_lint_is_clean_and_the_example_serves_three_games(project):
    found = project.fourteen("lint", GAME)
    assert (found["problems"], found["warnings"]) == ([], [])
    found = project.fourteen("lint", "spec/doushisi/examples/shared/flips.yaml")
    assert [each["examples"] for each in found["rulesets"]] == [1, 1, 1]


def test_the_pins_and_the_other_guards_hold_with_no_new_version(tmp_path):
    pins = "conformance/tests/test_pins.py::test_the_built_in_rule_sets_are_as_released"
    assert "7 passed" in Project(tmp_path, RECIPE, LIVE).pytest(pins, GUARDS, SETTINGS)


def test_diff_takes_it_for_a_pure_addition(project):
    found = project.fourteen("diff", schemas.SPEC, "spec", "--rules", GAME)
    assert (found["changed"], found["warnings"]) == (False, [])
    assert [each["rule"] for each in found["rules"]] == ["stock/flip-end"]


def test_no_expected_reply_is_wrong(project):
    report = project.fourteen("check", "--rules", GAME, "--", *UNCHANGED, "obeys")
    assert report["findings"] == []
    exchanges = list(map(json.loads, (project.root / "log.jsonl").read_text().splitlines()))
    meals = [meal for request, reply in exchanges for meal in flips_that_may_be_eaten(request, reply)]
    assert len(exchanges) > 30 and len(meals) > 10
    assert [meal for meal in meals if sum(map(value, meal)) != 14] == []


def flips_that_may_be_eaten(request, reply):
    """With no engine: until a meld draws a card, the stock shrinks only from the bottom."""
    states = reply["states"]
    for move, before, after in zip(request["moves"], states, states[1:], strict=False):
        if "result" in after or any(action.split()[0] in ("peng", "gang", "tou") for action in move.values()):
            return
        eaters = [action[4:] for actions in after["legal"].values() for action in actions if action.startswith("chi ")]
        if after["stock"] < before["stock"]:
            yield from ((request["stock"][after["stock"]], card) for card in eaters)


def value(card):
    return ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"].index(card[:-1]) + 1


def test_the_copys_own_adapter_conforms_with_every_case_under_the_new_value(project):
    report = project.fourteen("check", "--rules", GAME, "--set", "flips_from=bottom", "--", *COPY)
    assert report["findings"] == []
    assert report["rulesets"][0]["cases"]["run"] > 1000


def test_an_adapter_that_ignores_it_is_caught_and_its_rule_blamed(project):
    report = project.fourteen("check", "--rules", GAME, "--", *UNCHANGED, "ignores", status=1)
    assert [each["rule"] for each in report["findings"]] == ["stock/flip-end"]


def test_identify_finds_it(project):
    (project.root / "bottom.yaml").write_text(f"extends: {GAME}\noptions: {{flips_from: bottom}}")
    hello = project.root / "hello.json"
    hello.write_text(json.dumps({GAME: {"features": ["play"], "players": [2]}}))
    proxy = [sys.executable, "conformance/tests/release/files/proxy.py", hello, "--rules", "bottom.yaml"]
    project.fourteen("identify", "--rules", GAME, "--write", "found.yaml", "--", *proxy)
    assert "flips_from: bottom" in (project.root / "found.yaml").read_text(encoding="utf-8")


def test_diff_has_a_witness(project):
    (witness,) = project.fourteen("diff", GAME, GAME, "--set", "flips_from=bottom", status=1)["witnesses"]
    assert [each["name"] for each in witness["changes"]] == ["flips_from"]
    assert witness["old"] != witness["new"]


def test_its_mutant_dies(project):
    assert "1 spec mutants: 1 killed" in project.python("-m", "mutation", "spec", f"{GAME} stock/flip-end")


def test_the_options_page_has_it(project):
    code = (
        "import fourteen; from fourteen_docs import across, edition\n"
        f"print(across.options([edition.Edition(fourteen.load('{GAME}'), 'en')]))"
    )
    assert "That end is the bottom." in project.python("-c", code).partition("### `flips_from`")[2]


def test_without_its_branch_ci_fails_even_if_the_example_holds(tmp_path):
    def flips_the_top(patch):
        return patch.replace("$four ... $nine", "$nine ... $four")

    patches = [(name, flips_the_top(patch)) for name, patch in RECIPE if not name.endswith("stock.py")]
    project = Project(tmp_path, patches)
    assert "3 failed, 1 passed" in project.pytest(GUARDS, status=1)
    (warning,) = project.fourteen("lint", GAME)["warnings"]
    assert "tells flips_from = bottom from the default" in warning["message"]

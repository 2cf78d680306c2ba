"""Released behaviour is pinned: the first test is the guard, and the others show that it bites."""

import json
import re
import shutil

import pytest
from typer.testing import CliRunner

from fourteen import FourteenError
from fourteen._dice import turn
from fourteen.engine import schemas
from fourteen_cli.main import app
from fourteen_kit.diff import pin, pins
from own_spec import LIVE


def test_the_built_in_rule_sets_are_as_released():
    released, sides = pins.read(LIVE.parent / "conformance/pins"), pin.built_ins(LIVE)
    problems = [*pins.breaches(released, sides), *pins.unpinned(released, sides)]
    assert not problems, "\n".join([*problems, "See docs/pages/en/manual/edit-rules.md"])


class Checkout:
    def __init__(self, root):
        self.spec, self.pins = root / "spec", root / "pins"

    def edit(self, old, new, file="quatorze.yaml"):
        path = self.spec / "quatorze" / file
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new), encoding="utf-8")

    def raise_version(self):
        version = self.pinned()["version"]
        self.edit(f"\nversion: {version}\n", f"\nversion: {version + 1}\n")

    def problems(self):
        released, sides = pins.read(self.pins), pin.built_ins(self.spec)
        return "\n".join([*pins.breaches(released, sides), *pins.unpinned(released, sides)])

    def pin(self):
        return pin.pin(self.spec, self.pins)

    def pinned(self):
        return pins.read(self.pins)["quatorze"]


@pytest.fixture(scope="module")
def first_release(tmp_path_factory):
    root = tmp_path_factory.mktemp("release")
    shutil.copytree(schemas.SPEC / "quatorze", root / "spec/quatorze")
    assert Checkout(root).pin() == ["quatorze"]  # with no folder, it starts afresh
    return root


@pytest.fixture
def checkout(first_release, tmp_path):
    return Checkout(shutil.copytree(first_release, tmp_path / "checkout"))


def test_prose_is_not_pinned(checkout):
    checkout.edit("The target named is a whole number", "The target is an integer")
    assert (checkout.problems(), checkout.pin()) == ("", [])


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("highest_target: 30", "highest_target: 31", "highest_target"),
        ("most_players: 100}", "most_players: 101}", "table sizes"),
        ("{from: 5, less: throws}", "{from: 6, less: throws}", "under saved_throws=five-minus-throws"),
    ],
)
def test_a_change_needs_a_raised_version(checkout, old, new, named):
    before = checkout.pinned()
    checkout.edit(old, new)
    with pytest.raises(FourteenError, match=f"without raising its version.*{named}"):
        checkout.pin()
    assert checkout.pinned() == before


RANGE = "  - id: target/range\n"
NEW_RULE = "  - {id: target/aloud, basis: stated, text: {en: Say it.}, option: %s}\n" + RANGE


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (RANGE, NEW_RULE % "{name: aloud, default: false, values: {false: {}, true: {}}}"),
        ("        two:\n", "        nine: {set: {saving: {from: 9, less: 0}}}\n        two:\n"),
    ],
)
def test_a_pure_addition_needs_no_version_and_no_pin(checkout, first_release, old, new):
    checkout.edit(old, new)
    assert checkout.problems() == ""
    assert diff_warnings(first_release, checkout) == []


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        (RANGE, NEW_RULE % "{name: wide, default: a, values: {a: {set: {margin: 2, faces: 7}}}}", "faces"),
        ("double.dice:", "double.one_off: {points: 1}, double.dice:", "double.one_off"),
    ],
)
def test_an_addition_that_changes_the_default_game_needs_a_version(checkout, first_release, old, new, named):
    checkout.edit(old, new)
    assert re.search(f"without raising its version.*{named}", checkout.problems())
    assert "version" in diff_warnings(first_release, checkout)


def test_a_wider_range_is_an_addition_and_a_narrower_one_is_not(checkout, first_release):
    checkout.edit("range: [1, 1000]", "range: [1, 500]")
    narrow, wide = (pin.built_ins(spec)["quatorze"] for spec in (checkout.spec, first_release / "spec"))
    assert (pins.only_adds(narrow, wide), pins.only_adds(wide, narrow)) == (True, False)


def diff_warnings(released, checkout):
    sides = (str(spec / "quatorze/quatorze.yaml") for spec in (released / "spec", checkout.spec))
    document = json.loads(CliRunner().invoke(app, ["diff", *sides, "--json"]).stdout)
    return [each["rule"] for each in document["warnings"]]


def test_a_raised_version_is_pinned_with_the_same_requests(checkout):
    before = checkout.pinned()
    checkout.edit("highest_target: 30", "highest_target: 31")
    checkout.raise_version()
    assert "not pinned yet" in checkout.problems()
    assert checkout.pin() == ["quatorze"] and not checkout.problems()
    after = checkout.pinned()
    assert [case["request"] for case in after["cases"]] == [case["request"] for case in before["cases"]]
    assert after["cases"] != before["cases"]


@pytest.mark.parametrize(
    ("edit", "named"),
    [
        (("id: target/keep\n", "id: target/same\n"), "rule id target/keep"),
        (("        two:\n", "        deux:\n"), "option value saved_throws=two"),
        (("range: [1, 1000]", "range: [1, 500]"), "option value points_to_win=1000"),
        (
            ("six-dice-save-five", "renamed", "examples/convaincante.yaml"),
            "example id quatorze/saved/six-dice-save-five",
        ),
    ],
)
def test_nothing_released_may_go_even_with_a_raised_version(checkout, edit, named):
    checkout.edit(*edit)
    checkout.raise_version()
    with pytest.raises(FourteenError, match=f"the released {named} was removed"):
        checkout.pin()


def test_a_change_in_the_engine_is_caught(checkout, monkeypatch):
    settle = turn._petarde
    monkeypatch.setattr(turn, "_petarde", lambda table, state, hit: settle(table, state, hit=not hit))
    assert "the reply to the frozen request" in checkout.problems()


def test_a_damaged_pin_is_named(checkout):
    (checkout.pins / "quatorze.json").write_text("<<<<<<< HEAD")
    with pytest.raises(FourteenError, match=r"quatorze\.json is damaged"):
        checkout.pin()

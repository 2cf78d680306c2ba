"""House rules keep an id or an option name that the spec takes later, and later house rules can use the spec's."""

import shutil
from importlib.resources import files
from zipfile import ZipFile

import pytest

import fourteen
import fourteen_kit.released
from fourteen._rules.released import released_names, released_rules
from fourteen.engine import Catalog, resolve, rulebook, schemas, settings_of, values_of
from fourteen_kit.core.request import new_request
from fourteen_kit.lint.options import taken_names

LATER = """
  - id: fan/later
    basis: stated
    option: {name: later_fan, default: 1, range: [0, 9]}
    pattern: {when: {all-one-colour: black}, fan: {value: later_fan}}
    text: {en: "Black scores {later_fan}."}
  - {id: fan/later-flip, basis: stated, pattern: {when: {meets: fan/later, source: flip}, fan: 1}, text: {en: More.}}
  - id: win/on-flip
    option: {name: later_way, default: a, values: {a: {text: {en: Way a.}}, b: {text: {en: Way b.}}}}
  - id: win/on-draw
    option: {name: hu_on_draw, default: true, values: {true: {}, false: {}}}
"""
RED, BLACK = "AH KD 2H QD 3D JH 4H 10D", "AS KC 2S QC 3C JS 4S 10C"
OWN_PATTERN = "pattern: {when: {all-one-colour: red}, fan: {value: %s}}"
OWN_OPTION = "option: {name: later_fan, default: 4, range: [0, 5]}"


@pytest.fixture(scope="module")
def later_spec(tmp_path_factory):
    folder = shutil.copytree(schemas.SPEC, tmp_path_factory.mktemp("later") / "spec")
    with (folder / "doushisi/poker.yaml").open("a", encoding="utf-8") as file:
        file.write(LATER)
    return Catalog(folder)


@pytest.fixture
def load(later_spec, house):
    def load(*rules, top="", extends="doushisi-poker52", name="table.yaml"):
        listed = ", ".join(f"{{{rule}}}" for rule in rules)
        book = rulebook(house(f"extends: {extends}\n{top}\nrules: [{listed}]", name), later_spec)
        return resolve(book, None, {})

    return load


def fans(rules):
    return rules.score(RED).fan, rules.score(BLACK).fan


def warnings(rules):
    return [mistake.problem for mistake in taken_names(rules._book)]


@pytest.mark.parametrize("rule", ["fan/ours", "fan/later"])
def test_their_option_is_theirs_and_the_specs_stays_at_its_default(load, rule):
    own = f"id: {rule}, text: {{en: 'Red scores {{later_fan}}.'}}, {OWN_OPTION}, {OWN_PATTERN % 'later_fan'}"
    rules = load(own, top="options: {later_fan: 5}")
    ours = rules.rules["fan/later/built-in" if rule == "fan/later" else "fan/later"]
    assert fans(rules) == (5, 2)
    assert (rules.rules[rule].text(), ours.text(), ours.basis) == ("Red scores 5.", "Black scores 1.", "stated")
    assert values_of(rules).for_engine()["later_fan"] == 1
    assert new_request(rules, "hand")["options"] == {}
    assert "the built-in later_fan stays at its default" in warnings(rules)[-1]
    child = load(
        "id: fan/later-flip, text: {en: Tea.}", top="options: {later_fan: 3}", extends="table.yaml", name="c.yaml"
    )
    assert fans(child) == (3, 2)
    assert "fan/later-flip/built-in" in child.rules


def test_their_rule_is_not_merged_into_the_specs(load):
    rules = load("id: fan/later, text: {en: Red.}, pattern: {when: {all-one-colour: red}, fan: 7}")
    assert fans(rules) == (7, 2)
    assert (rules.rules["fan/later"].source, rules.rules["fan/later"].text()) == ("", "Red.")
    assert warnings(rules) == [
        "fan/later is read as this file's own rule, so the built-in one is called fan/later/built-in here"
    ]


@pytest.mark.parametrize("name", ["later_way", "ours"])
def test_their_option_may_sit_on_a_rule_that_has_gained_one(load, name):
    rules = load(f"id: win/on-flip, option: {{name: {name}, default: 2, range: [0, 5]}}, {OWN_PATTERN % name}")
    assert fans(rules) == (2, 2)
    assert values_of(rules).for_engine()["later_way"] == "a"
    assert "later_way" not in rules._book.built_in.options
    assert len(warnings(rules)) == 1


@pytest.mark.parametrize("rule", ["win/on-draw", "group/ours, text: {en: Ours.}"])
def test_an_option_borrowed_from_another_game_still_steers_the_engine(load, rule):
    rules = load(f"id: {rule}, option: {{name: hu_on_draw, default: false, values: {{true: {{}}, false: {{}}}}}}")
    assert settings_of(rules).hu_on_draw is False
    assert new_request(rules, "hand")["options"] == {}


@pytest.mark.parametrize(
    ("rules", "top", "sent"),
    [
        ([], "options: {later_fan: 4}", {"later_fan": 4}),
        (["id: fan/later, pattern: {fan: 4}"], "", {}),
        (["id: fan/later, pattern: {fan: 4}, text: {en: Ours.}"], "", {}),
        ([f"id: fan/later, {OWN_OPTION}"], "", {"later_fan": 4}),
        (["id: fan/later, option: {name: later_fan, default: 4}, text: {en: Ours.}"], "", {"later_fan": 4}),
        ([f"id: fan/later, inherited: true, {OWN_OPTION}, text: {{en: Ours.}}"], "", {"later_fan": 4}),
    ],
)
def test_a_later_file_sets_the_specs_option_or_changes_its_rule(load, rules, top, sent):
    loaded = load(*rules, top=top)
    assert (fans(loaded), new_request(loaded, "hand")["options"], warnings(loaded)) == ((0, 5), sent, [])
    assert "fan/later/built-in" not in loaded.rules


def test_a_released_option_is_still_not_to_be_declared_twice(load):
    with pytest.raises(fourteen.SpecError, match="duplicate option fan_cap"):
        load("id: fan/ours, text: {en: Ours.}, option: {name: fan_cap, default: 1, range: [0, 5]}")


def test_the_record_of_the_release_is_that_of_its_archive(tmp_path):
    archive = files(fourteen_kit.released) / "fourteen-0.1.0.zip"
    with ZipFile(archive) as sealed:
        sealed.extractall(tmp_path)
    names = {"cards": set(), "dice": set()}
    for book in Catalog(tmp_path / "spec").rulebooks():
        assert released_rules(book.name) == {
            rule: it.get("option", {}).get("name") for rule, it in book.entries.items()
        }
        parts = [*book.entries.values(), *(case for option in book.options.values() for case in option.cases.values())]
        names[book.header["engine"]] |= {*book.options, *(name for part in parts for name in part.get("set", ()))}
    assert names == {engine: set(released_names(engine)) for engine in names}

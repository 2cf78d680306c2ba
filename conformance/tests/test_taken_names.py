"""House rules keep an id or an option name that the spec took later, and later house rules can use the spec's."""

from dataclasses import fields
from importlib.resources import files
from zipfile import ZipFile

import pytest

import fourteen
import fourteen_kit.released
from fourteen._rules.released import released_names, released_rules
from fourteen.engine import BUNDLED, Catalog, rulebook, settings_of
from fourteen_kit.core.request import new_request
from fourteen_kit.lint.options import taken_names

GAMES = fourteen.names()
RED, BLACK = "AH KD 2H QD 3D JH 4H 10D", "AS KC 2S QC 3C JS 4S 10C"
OWN_PATTERN = "pattern: {when: {all-one-colour: red}, fan: {value: %s}}"
OWN_OPTION = "option: {name: min_fan, default: 4, range: [0, 5]}"
LATER_OPTIONS = {
    name for book in BUNDLED.rulebooks() for name in book.options if name not in released_names(book.header["engine"])
}
LATER_RULES = {rule for book in BUNDLED.rulebooks() for rule in book.entries if rule not in released_rules(book.name)}


@pytest.fixture
def load(house):
    def load(*rules, top="", extends="doushisi-poker52", name="table.yaml"):
        listed = ", ".join(f"{{{rule}}}" for rule in rules)
        return fourteen.load(house(f"extends: {extends}\n{top}\nrules: [{listed}]", name))

    return load


def fans(rules):
    return rules.score(RED).fan, rules.score(BLACK).fan


def warnings(rules):
    return [mistake.problem for mistake in taken_names(rules._book)]


def assert_plays_as(rules, game):
    """The engine is given what the built-in rules give it, and no request names an option."""
    ours, usual = settings_of(rules), settings_of(fourteen.load(game))
    for name in {field.name for field in fields(usual)} - {"deck"}:
        assert getattr(ours, name) == getattr(usual, name), name
    assert new_request(rules, "play")["options"] == {}


def own_option(rule, name):
    return f"id: {rule}, text: {{en: 'Ours is {{{name}}}.'}}, option: {{name: {name}, default: 7, range: [7, 9]}}"


@pytest.mark.parametrize("game", GAMES)
def test_every_later_option_name_stays_theirs(load, game):
    """Also in a game that lacks the option, or that drops it with `omit_options`."""
    assert {"bao_ready", "first_flip", "hu_after_steal", "share_cap", "hopeless"} < LATER_OPTIONS
    ids = {name: f"ours/{name.replace('_', '-')}" for name in LATER_OPTIONS}
    chosen = ", ".join(f"{name}: 8" for name in ids)
    rules = load(*(own_option(ids[name], name) for name in ids), top=f"options: {{{chosen}}}", extends=game)
    assert_plays_as(rules, game)
    assert {rules.rules[rule].text() for rule in ids.values()} == {"Ours is 8."}
    for rule in fourteen.load(game).rules.values():
        assert (rules.rules[rule.id].text("fr"), rules.rules[rule.id].basis) == (rule.text("fr"), rule.basis)
    assert len(warnings(rules)) == len(LATER_OPTIONS & rulebook(game).options.keys())


@pytest.mark.parametrize("game", GAMES)
def test_every_later_rule_id_stays_theirs(load, game):
    assert {"fan/minimum", "pay/cap", "opening/gang"} < LATER_RULES
    ids, usual = LATER_RULES - released_rules(game).keys(), fourteen.load(game)
    rules = load(*(f"id: {rule}, text: {{en: Tea.}}" for rule in ids), extends=game)
    assert {(rules.rules[rule].text(), rules.rules[rule].source) for rule in ids} == {("Tea.", "")}
    for rule in ids & usual.rules.keys():
        assert rules.rules[f"{rule}/built-in"].text() == usual.rules[rule].text()
    assert rules.options == usual.options
    assert len(warnings(rules)) == len(ids & usual.rules.keys())


@pytest.mark.parametrize("game", GAMES)
def test_their_option_may_sit_on_any_rule_that_has_gained_one(load, game):
    gained = {
        name: it.rule for name, it in rulebook(game).options.items() if released_rules(game).get(it.rule, 1) is None
    }
    rules = load(*(own_option(rule, f"our_{name}") for name, rule in gained.items()), extends=game)
    assert_plays_as(rules, game)
    assert len(warnings(rules)) == len(gained) > 3
    name, rule = next(iter(gained.items()))
    with pytest.raises(
        fourteen.SpecError, match=f"taken its place in {rule}; move that option to a rule with a new id"
    ):
        rules._book.check_option(name, True)
    assert name in load(own_option("ours/new", f"our_{name}"), extends=game).options


@pytest.mark.parametrize("rule", ["fan/ours", "fan/minimum"])
def test_their_option_scores_and_passes_to_a_file_that_extends_theirs(load, rule):
    rules = load(
        f"id: {rule}, text: {{en: Red.}}, {OWN_OPTION}, {OWN_PATTERN % 'min_fan'}", top="options: {min_fan: 5}"
    )
    assert (fans(rules), rules.score(BLACK).win) == ((5, 0), True)
    assert "the built-in min_fan stays at its default" in warnings(rules)[-1]
    child = load("id: pay/cap, text: {en: Tea.}", top="options: {min_fan: 3}", extends="table.yaml", name="c.yaml")
    assert (fans(child), child.score(BLACK).win) == ((3, 0), True)
    assert "pay/cap/built-in" in child.rules


@pytest.mark.parametrize("game", ["doushisi-poker52", "doushisi-poker56"])
@pytest.mark.parametrize("rule", ["win/on-draw", "group/ours, text: {en: Ours.}"])
def test_an_option_borrowed_from_another_game_still_steers_the_engine(load, game, rule):
    option = "option: {name: hu_on_draw, default: false, values: {true: {}, false: {}}}"
    rules = load(f"id: {rule}, {option}", extends=game)
    assert settings_of(rules).hu_on_draw is False
    assert new_request(rules, "hand")["options"] == {}


@pytest.mark.parametrize(
    ("rules", "top"),
    [
        ([], "options: {min_fan: 4}"),
        (["id: fan/minimum, option: {name: min_fan, default: 4}, text: {en: Ours.}"], ""),
        ([f"id: fan/minimum, {OWN_OPTION}"], ""),
        ([f"id: fan/minimum, inherited: true, {OWN_OPTION}, text: {{en: Ours.}}"], ""),
    ],
)
def test_a_later_file_sets_the_specs_option_or_changes_its_rule(load, rules, top):
    loaded = load(*rules, top=top)
    assert (loaded.score(RED).rule, warnings(loaded)) == ("fan/minimum", [])
    assert new_request(loaded, "hand")["options"] == {"min_fan": 4}
    assert "fan/minimum/built-in" not in loaded.rules


def test_their_file_keeps_the_name_of_a_table(house, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    house("extends: quatorze\noptions: {points_to_win: 9}", "xinjin")
    assert fourteen.load("xinjin").options["points_to_win"] == 9
    assert fourteen.load(house("extends: xinjin")).options["points_to_win"] == 9
    assert fourteen.load(house("extends: quatorze", "pujiang.yaml")).name == "pujiang"
    assert fourteen.load("pujiang").options["jokers"] == 9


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

"""The built-in rule sets are whole, and the engines keep to them."""

import ast
import re
from collections import Counter
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import fourteen
from fourteen.engine import BUNDLED, LANGUAGES, PLACEHOLDER, rulebook, schemas, spelling, waking

each_ruleset = pytest.mark.parametrize("name", fourteen.names())
ENGINES = sorted(Path(fourteen.__file__).parent.glob("_[cd]*/*.py"))


def texts(entry):
    cases = entry.get("option", {}).get("values", {}).values()
    return [entry[key] for key in ("text", "why", "rival") if key in entry] + [case["text"] for case in cases]


def test_there_are_four_rule_sets():
    assert fourteen.names() == ["quatorze", "doushisi-long", "doushisi-poker52", "doushisi-poker56"]


@pytest.mark.parametrize("path", sorted(schemas.SPEC.glob("schema/*.json")), ids=lambda path: path.name)
def test_schemas_are_schemas(path):
    Draft202012Validator.check_schema(schemas.schema(path.name.split(".")[0]))


@each_ruleset
def test_every_text_is_in_three_languages_with_the_same_placeholders(name):
    for rule, entry in rulebook(name).entries.items():
        for text in texts(entry):
            assert tuple(text) == LANGUAGES, rule
            assert len({frozenset(PLACEHOLDER.findall(words)) for words in text.values()}) == 1, rule


@pytest.mark.parametrize("name", [*fourteen.names(), *BUNDLED.tables])
def test_every_rule_has_a_short_title_of_its_own_in_each_language(name):
    rules, entries = fourteen.load(name).rules, rulebook(name).entries
    for lang in LANGUAGES:
        titles = Counter(entries[rule]["title"][lang] for rule in rules)
        assert [title for title, times in titles.items() if times > 1 or len(title) > 40] == []


@each_ruleset
def test_a_ruling_gives_its_reason_and_its_rival(name):
    for rule in fourteen.load(name).rules.values():
        expected = {"stated": (False, False), "derived": (True, False), "ruling": (True, True)}[rule.basis]
        assert (bool(rule.why()), bool(rule.rival())) == expected, rule.id
        assert rule.source


@each_ruleset
def test_each_value_of_an_option_reads_differently_and_is_a_house_rule(name):
    for option in rulebook(name).options.values():
        awake = waking(fourteen.load(name), option.rule)
        rules = {value: fourteen.load(name, options=awake | {option.name: value}).rules for value in option.values}
        for lang in LANGUAGES:
            assert len({each[option.rule].text(lang) for each in rules.values()}) == len(rules), option.name
            assert not any("{" in rule.text(lang) for each in rules.values() for rule in each.values())
        assert all(rules[value][option.rule].basis == "house" for value in rules if value != option.default)
        assert fourteen.load(name).rules[option.rule].basis != "house"


@pytest.mark.parametrize(
    ("rule", "long", "poker56", "poker52"),
    [
        ("claim/priority", "stated", "ruling", "ruling"),
        ("peng/draw", "ruling", "stated", "stated"),
        ("gang/direct-draw", "ruling", "ruling", "ruling"),
        ("gang/added-draw", "ruling", "ruling", "derived"),
        ("gang/own-flip", "ruling", "ruling", "stated"),
        ("turn/after-chi", "ruling", "ruling", "stated"),
        ("deck/kinds", "ruling", "derived", "stated"),
        ("pay/scale", "ruling", "ruling", "stated"),
        ("gang/forms", "stated", "stated", "derived"),
        ("bao/allowed", "stated", "ruling", "stated"),
        ("stock/peng-end", "ruling", "stated", "ruling"),
    ],
)
def test_a_shared_rule_has_a_basis_for_each_game(rule, long, poker56, poker52):
    bases = [fourteen.load(f"doushisi-{game}").rules[rule].basis for game in ("long", "poker56", "poker52")]
    assert bases == [long, poker56, poker52]


@pytest.mark.parametrize(
    ("name", "rule", "basis", "unsaid"),
    [
        ("quatorze", "throw/overshoot", "stated", "missed"),
        ("doushisi-long", "points/inclusive", "ruling", "more than"),
        ("doushisi-long", "dealer/call", "stated", "table"),
        ("doushisi-long", "group/count", "stated", "waiting"),
        ("doushisi-poker52", "dealer/cut", "stated", "playing order"),
        ("doushisi-poker52", "gang/own-flip", "stated", "three on the table"),
        ("doushisi-poker52", "gang/from-hand", "stated", "three on the table"),
    ],
)
def test_a_rule_claims_no_more_than_its_text_says(name, rule, basis, unsaid):
    found = fourteen.load(name).rules[rule]
    assert found.basis == basis
    assert unsaid not in found.text()


@each_ruleset
def test_a_default_that_is_not_the_most_literal_reading_names_the_value_that_is(name):
    usual, literal = fourteen.load(name), fourteen.load(f"{name}-literal")
    expected = {
        rulebook(name).options[option].rule: f"{option}={spelling(value)}"
        for option, value in literal.options.items()
        if value != usual.options[option]
    }
    assert {rule.id for rule in usual.rules.values() if "most literal" in rule.why()} == expected.keys()
    assert all(value in usual.rules[rule].why(lang) for rule, value in expected.items() for lang in LANGUAGES)


@each_ruleset
def test_no_rule_leans_on_a_custom_that_it_does_not_name(name):
    for rule, entry in rulebook(name).entries.items():
        assert not any(re.search("custom|rooms|many tables|related games", text["en"]) for text in texts(entry)), rule


def test_the_engines_name_only_rules_that_exist_and_never_a_rule_set():
    known = {rule for name in fourteen.names() for rule in fourteen.load(name).rules}
    strings = {
        node.value
        for path in ENGINES
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }
    named = {text for text in strings if re.fullmatch(r"[a-z-]+/[a-z-]*[a-z]", text)}
    assert len(named) > 80
    assert named <= known
    assert not strings & set(fourteen.names())

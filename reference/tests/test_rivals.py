"""Every rival that the spec prints says how to declare it, and what it says works."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

import fourteen
from fourteen.engine import LANGUAGES, rulebook, strict_yaml, table_sizes, values_of, values_that_matter

each_ruleset = pytest.mark.parametrize("name", fourteen.names())


def rivals(name):
    return {rule: entry for rule, entry in rulebook(name).entries.items() if "rival" in entry}


def play_of(rules):
    return values_that_matter(rules), values_of(rules).patterns, table_sizes(rules)


def altered(value):
    if isinstance(value, dict):
        return {key: item + 1 for key, item in value.items()}
    return value[::-1] if isinstance(value, list) else value + 1


@each_ruleset
def test_every_rival_says_how_to_declare_it_or_that_it_cannot_be(name):
    rules = fourteen.load(name).rules
    for rule, entry in rivals(name).items():
        assert entry.get("declare"), f"{rule} needs `declare:`"
        for lang, word in zip(LANGUAGES, ("eclare", "déclar", "声明"), strict=True):
            assert word in rules[rule].rival(lang)[len(entry["rival"][lang]) :], rule


@each_ruleset
def test_each_declaration_loads_as_printed_and_changes_play(name, house):
    usual = fourteen.load(name)
    assert play_of(fourteen.load(house(f"extends: {name}"))) == play_of(usual)
    for rule, entry in rivals(name).items():
        for way in entry["declare"]:
            if isinstance(way, str):
                continue
            if "values" in way:
                values = values_of(usual)
                for value in way["values"]:
                    change = json.dumps({"id": values.rule[value], "set": {value: altered(values[value])}})
                    assert play_of(fourteen.load(house(f"extends: {name}\nrules: [{change}]"))) != play_of(usual), rule
                continue
            if "rules" in way:
                lines = [f"{key}: {strict_yaml.flow(part)}" for key, part in way.items()]
                assert all(line in usual.rules[rule].rival(lang) for line in lines for lang in LANGUAGES), rule
                declared = fourteen.load(house("\n".join([f"extends: {name}", *lines])))
            else:
                declared = fourteen.load(name, options=way["options"])
            assert play_of(declared) != play_of(usual), rule


@each_ruleset
def test_a_rival_names_the_option_of_its_own_rule(name):
    for rule, entry in rivals(name).items():
        if "option" in entry:
            assert f"{entry['option']['name']}=" in fourteen.load(name).rules[rule].rival(), rule


@pytest.mark.parametrize(
    ("name", "rule", "ending"),
    [
        ("quatorze", "saved/lapse", "spent. Declare this reading with the option saved_throws_lapse=false."),
        ("quatorze", "throw/lone-die", "own. This reading cannot be declared."),
        ("quatorze", "saved/reroll", "thrown. These readings cannot be declared."),
        (
            "quatorze",
            "saved/last-die",
            "The first reading cannot be declared. Declare the second with the option saved_in_rescue=true.",
        ),
        ("doushisi-long", "points/inclusive", "with the options min_points=29 and dealer_min_points=31."),
        ("doushisi-long", "deck/cards", "by setting your own kinds, copies, card_values and red_pips."),
        ("doushisi-long", "peng/draw", "in a house file, with rules: [{id: peng/draw, set: {peng_draws: 0}}]."),
    ],
)
def test_the_sentence(name, rule, ending):
    assert fourteen.load(name).rules[rule].rival().endswith(ending)


def test_a_rewritten_rival_does_not_inherit_the_way_to_declare_the_old_one(house):
    copy = "extends: doushisi-shared\ntitle: {en: Old}\nsource: Old\nrules:\n  - {id: pay/scale, rival: {en: Triple.}}"
    assert "declare" not in rulebook(house(copy)).entries["pay/scale"]
    own = "extends: quatorze\nrules: [{id: saved/lapse, rival: {en: They double.}}]"
    assert fourteen.load(house(own)).rules["saved/lapse"].rival("zh") == "They double."


def test_an_option_whose_name_house_rules_have_taken_is_not_offered(house):
    rule = {"id": "a/b", "text": {"en": "Ours."}, "option": {"name": "winners", "default": 1, "range": [1, 2]}}
    rules = fourteen.load(house(f"extends: doushisi-long\nrules: [{json.dumps(rule)}]"))
    assert rules.rules["claim/one-winner"].rival().endswith("This reading cannot be declared.")


def test_the_readme_gives_the_true_count():
    """A reading that several games print word for word counts once."""
    readings = {
        (rule, entry["rival"]["en"], place, json.dumps(way)): way
        for name in fourteen.names()
        for rule, entry in rivals(name).items()
        for place, way in enumerate(entry["declare"])
    }
    kinds = Counter(
        "cannot" if isinstance(way, str) else "option" if way.keys() == {"options"} else "file"
        for way in readings.values()
    )
    sentence = (
        f"Of the {len(readings)} rival readings that the rulings print, {kinds['option']} are options, "
        f"{kinds['file']} take a house file, and {kinds['cannot']} cannot be declared."
    )
    readme = re.sub(r"\s+", " ", (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8"))
    assert re.findall(r"Of the \d+ rival readings[^.]*\.", readme) == [sentence]

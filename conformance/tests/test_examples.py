"""The examples hold, and between them they show every rule and every value of every option."""

from collections import Counter

import pytest

import fourteen
from fourteen.engine import rulebook, schemas
from fourteen_kit.core.tables import seat
from fourteen_kit.examples import files
from fourteen_kit.examples.cases import as_case

EXAMPLES = files.built_in()
FILES = sorted(schemas.SPEC.glob("*/examples/**/*.yaml"))


def of(name):
    return [example for example in EXAMPLES if example.ruleset == name]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.relative_to(schemas.SPEC).as_posix())
def test_file_fits_the_schema(path):
    assert {example.ruleset for example in files.read(path)} < set(fourteen.names())


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.id)
def test_example_holds(example):
    rules = seat(rulebook(example.ruleset), example.players, example.options)
    assert set(example.written["rules"]) <= set(rules.rules), "it cites an unknown rule"
    answer = as_case(example, rules).answer
    if example.is_negative:
        assert (answer.refused_by or answer.score.rule) in example.written["rules"], "it fails for another reason"


@pytest.mark.parametrize("name", fourteen.names())
def test_every_rule_has_an_example(name):
    cited = {rule for example in of(name) for rule in example.written["rules"]}
    assert [rule for rule in fourteen.load(name).rules if rule not in cited] == []


@pytest.mark.parametrize("name", fourteen.names())
def test_every_value_of_every_option_has_an_example(name):
    for option in rulebook(name).options.values():
        shown = {
            example.options.get(option.name, option.default)
            for example in of(name)
            if option.name in example.options or option.rule in example.written["rules"]
        }
        assert shown >= {option.default, *option.named_values}, option.name
        assert len(shown) > 1, option.name
        assert shown <= set(option.values), "the reference adapter declares only the probes, so add this number to them"


@pytest.mark.parametrize("name", fourteen.names())
def test_a_third_are_negative(name):
    assert 3 * sum(example.is_negative for example in of(name)) >= len(of(name)) >= 75


def test_ids_are_unique():
    assert [id_ for id_, count in Counter(example.id for example in EXAMPLES).items() if count > 1] == []

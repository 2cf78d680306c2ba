"""The examples hold, and between them they show every rule and every value of every option."""

from collections import Counter

import pytest

import fourteen
from fourteen.engine import Catalog, rulebook
from fourteen_kit.core.tables import seat
from fourteen_kit.examples import files
from fourteen_kit.examples.assuming import as_written
from fourteen_kit.examples.cases import as_case
from fourteen_kit.lint.options import unshown_values
from own_spec import LIVE

SPEC = Catalog(LIVE)
EXAMPLES = files.of_folder(LIVE)
FILES = sorted(LIVE.glob("*/examples/**/*.yaml"))


def of(name):
    return [example for example in EXAMPLES if example.ruleset == name]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.relative_to(LIVE).as_posix())
def test_file_fits_the_schema(path):
    assert {example.ruleset for example in files.read(path)} < set(fourteen.names())


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.id)
def test_example_holds(example):
    rules = as_written(example, SPEC.rulebook(example.ruleset))
    assert set(example.written["rules"]) <= set(rules.rules), "it cites an unknown rule"
    answer = as_case(example, rules).answer
    if example.is_negative:
        assert (answer.refused_by or answer.score.rule) in example.written["rules"], "it fails for another reason"


@pytest.mark.parametrize("name", fourteen.names())
def test_every_rule_has_an_example(name):
    cited = {rule for example in of(name) for rule in example.written["rules"]}
    assert [rule for rule in SPEC.rulebook(name).entries if rule not in cited] == []


@pytest.mark.parametrize("name", fourteen.names())
def test_some_example_tells_each_value_of_each_option_from_the_default(name):
    assert list(map(str, unshown_values(SPEC.rulebook(name), of(name)))) == []


@pytest.mark.parametrize("name", fourteen.names())
def test_examples_set_only_values_that_the_reference_adapter_declares(name):
    for example in of(name):
        for option, value in example.options.items():
            assert value in SPEC.rulebook(name).options[option].values, f"add {value} to the `probe` of {option}"


@pytest.mark.parametrize("name", fourteen.names())
def test_a_third_are_negative(name):
    assert 3 * sum(example.is_negative for example in of(name)) >= len(of(name)) >= 75


def test_ids_are_unique():
    assert [id_ for id_, count in Counter(example.id for example in EXAMPLES).items() if count > 1] == []


SHARED = """
rulesets:
  doushisi-long: {eight: 3-5, pair: 2-4 3-5}
  doushisi-poker52: {eight: 8S, pair: 6H 8S}
examples:
  - id: ours
    about: x
    rules: [turn/discard]
    play: {hands: {0: $pair}, moves: [0 discard $eight]}
    expect: {may_not: [0 chi $eight]}
"""


def test_a_shared_example_is_a_case_in_each_game_with_that_games_cards(house):
    cases = [as_case(each, seat(rulebook(each.ruleset), None, {})) for each in files.read(house(SHARED))]
    assert [case.id for case in cases] == ["doushisi-long/ours", "doushisi-poker52/ours"]
    assert [case.request["hands"][0][:2] for case in cases] == [["2-4", "3-5"], ["6H", "8S"]]
    assert [case.request["moves"][-1] for case in cases] == [{"0": "discard 3-5"}, {"0": "discard 8S"}]


@pytest.mark.parametrize("line", ["ruleset: doushisi-poker52", "rulesets: [doushisi-poker52]"])
def test_an_example_may_serve_fewer_games_than_its_file(house, line):
    (example,) = files.read(house(f"{SHARED}    {line}"))
    assert (example.ruleset, example.written["play"]["moves"]) == ("doushisi-poker52", ["0 discard 8S"])


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("discard $eight", "discard $eihgt", r":9: unknown name '\$eihgt'.*did you mean \$eight"),
        ("discard $eight", "discard $8", r":9: unknown name '\$8'"),
        ("{eight: 8S, ", "{", r"unknown name '\$eight'; give its cards under `rulesets: doushisi-poker52:`"),
        ("doushisi-long", "doushisi-lnog", ":3: unknown rule set 'doushisi-lnog'"),
        ("rulesets:", "ruleset: quatorze\nrulesets:", ":2: it has both"),
        ("{eight: 8S, pair: 6H 8S}", "[8S]", ":4: .*it cannot be"),
    ],
)
def test_a_slip_in_a_shared_example_is_named(house, old, new, complaint):
    with pytest.raises(fourteen.SpecError, match=complaint):
        files.read(house(SHARED.replace(old, new)))

"""An edit of the spec fails only the examples about it, and the tools are tested as if it had not been made."""

import re
import shutil
from dataclasses import replace

import pytest

import fourteen
import own_spec
from fourteen.engine import Catalog, rulebook, schemas, values_behind, values_of
from fourteen_kit.check.suite import Selection, Suite
from fourteen_kit.core.scope import Scope, everything
from fourteen_kit.core.tables import Tables, seat
from fourteen_kit.examples import files
from fourteen_kit.examples.assuming import as_written, outdated
from fourteen_kit.examples.cases import ContradictedError, as_case
from fourteen_kit.lint.run import lint

DICE, LONG, P52, P56 = fourteen.names()


def edited(game, name, value):
    """The rulebook with one default, value or 番 changed, and the rule that has it."""
    book = rulebook(game)
    if name in book.options:
        return replace(book, chosen={**book.chosen, name: value}), book.options[name].rule
    rule, part, key = (
        (name, "pattern", "fan") if "/" in name else (values_of(seat(book, None, {})).rule[name], "set", name)
    )
    entry = {**book.entries[rule], part: {**book.entries[rule][part], key: value}}
    return replace(book, entries={**book.entries, rule: entry}), rule


def fails(example, book):
    try:
        as_case(example, as_written(example, book))
    except ContradictedError:
        return True
    return False


@pytest.mark.parametrize(
    ("game", "name", "value"),
    [
        (DICE, "first_target", 15),
        (DICE, "highest_target", 28),
        (DICE, "points_to_win", 5),
        (DICE, "etouffee.goal", 12),
        (DICE, "etouffee.miss", {"loses": 1}),
        (LONG, "min_points", 35),
        (LONG, "fan/tianhu", 5),
        (LONG, "points", "all-pips"),
        (P56, "min_points", 25),
        (P56, "dealer_min_points", 15),
        (P56, "fan/joker", 2),
        (P52, "fan/three-held", 2),
        (P52, "scale", "linear"),
    ],
)
def test_only_the_examples_about_an_edit_fail(game, name, value):
    book, rule = edited(game, name, value)
    usual = seat(book, None, {})
    failing = [each for each in files.built_in() if each.ruleset == game and fails(each, book)]
    assert failing
    for example in failing:
        about = {
            *example.written["rules"],
            *(it for cited in example.written["rules"] for it in values_behind(usual, cited)),
        }
        assert about & {name, rule}, f"add {name} to what {example.id} `assumes`"


def test_a_value_that_an_option_sets_is_assumed_of_its_usual_choice_alone(house):
    (example,) = files.of_rulebook(book := rulebook(house(HOUSE % ("share: {base: 5}", "fan/sum"))))
    shares = [values_of(as_written(example, book, options={"scale": each}))["share"] for each in ("doubling", "linear")]
    assert shares == [{"base": 5}, {"base": 1, "plus": 1}]


def test_a_check_leaves_out_what_holds_only_as_assumed():
    tables = Tables(edited(P56, "min_points", 25)[0])
    suite = Suite(Scope(tables, everything(tables)), Selection("quick", 0))
    sent = {case.id for case in suite}
    assert f"{P56}/group/three-melds" in {each.example for each in suite.superseded} - sent


HOUSE = """extends: doushisi-poker52
assumes: {%s}
examples:
  - {id: a, about: x, rules: [%s], hand: {cards: 5S 9H 6C 8C, melds: [8H 6S, 8D 6D]}, expect: {win: true, fan: 6}}
"""


@pytest.mark.parametrize(
    ("assumed", "cited", "problems"),
    [
        ("fan/three-held: {fan: 3}", "fan/sum", []),
        ("fan/three-held: {fan: 3}", "fan/three-held", ["fan: the example says 6, and these rules give 2$"]),
        ("fan/three-held: {fan: 4}", "fan/sum", ["give 8, as it assumes {fan/three-held: {fan: 4}}"]),
        ("fan/three-hold: {fan: 3}", "fan/sum", ["unknown option, value or pattern", "give 2$"]),
        ("fan/three-held: 3", "fan/sum", ["cannot be assumed so", "give 2$"]),
        ("scale: cubic", "fan/sum", ["scale cannot be 'cubic'", "give 2$"]),
    ],
)
def test_an_example_plays_by_what_it_assumes_unless_it_cites_the_rule(house, monkeypatch, assumed, cited, problems):
    monkeypatch.setattr("fourteen_kit.lint.trial.play", lambda *_: ())
    monkeypatch.setattr(files, "inherited", lambda _: [])
    found = lint([house(HOUSE % (assumed, cited))])
    assert len(found.problems()) == len(problems)
    assert all(re.search(wanted, each["message"]) for wanted, each in zip(problems, found.problems(), strict=True))
    assert ("a" in found.rulesets[0].superseded) == (not problems)


def test_house_rules_overturn_an_inherited_example_whatever_it_assumes(house):
    book = rulebook(house("extends: doushisi-poker56\noptions: {min_points: 25}"))
    assert not any(outdated(example, book) for example in files.inherited(book))


def test_the_spec_of_the_tests_has_every_edit_undone(tmp_path):
    spec = shutil.copytree(schemas.SPEC, tmp_path / "edited")
    for name, old, new in [
        ("quatorze/quatorze.yaml", "version: 1", "version: 2"),
        ("quatorze/quatorze.yaml", "highest_target: 30", "highest_target: 28"),
        ("quatorze/quatorze.yaml", "{first_target: 14}", "\n      first_target: 15"),
        ("quatorze/quatorze.yaml", "{etouffee.miss: {}}", "{etouffee.miss: {loses: 1}}"),
        ("quatorze/quatorze.yaml", "{from: 5, less: throws}", "{from: 6, less: throws}"),
        ("quatorze/quatorze.yaml", "A score may fall", "Any score may fall"),
        ("quatorze/examples/target.yaml", "target 30", "target 28"),
        ("doushisi/doushisi-long.yaml", "default: 28", "default: 25"),
        ("doushisi/doushisi-poker56.yaml", "bao: false", "bao: false, fan_cap: 5"),
        ("doushisi/shared.yaml", "{declared: true}, fan: 1", "{declared: true}, fan: 2"),
    ]:  # fmt: skip
        text = (spec / name).read_text(encoding="utf-8")
        assert old in text
        (spec / name).write_text(text.replace(old, new, 1), encoding="utf-8")
    assert own_spec.make(spec, tmp_path / "own")
    for book in Catalog(tmp_path / "own").rulebooks():
        options = {"saved_throws": "five-minus-throws"} if book.name == DICE else {}
        restored, usual = (values_of(seat(each, None, options)) for each in (book, rulebook(book.name)))
        assert (restored, restored.patterns, book.header["version"]) == (usual, usual.patterns, 1)
    assert "target 30" in (tmp_path / "own/quatorze/examples/target.yaml").read_text(encoding="utf-8")
    assert "Any score" in (tmp_path / "own/quatorze/quatorze.yaml").read_text(encoding="utf-8")
    assert not own_spec.make(tmp_path / "own", tmp_path / "again")

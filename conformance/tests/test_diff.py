"""`fourteen diff` finds a replayable witness for each change, and calls nothing a change that is not one."""

import json
import re
import shutil
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from fourteen import FourteenError, load
from fourteen.engine import rulebook, schemas
from fourteen_cli.main import app
from fourteen_kit.adapter.reference import ReferenceAdapter
from fourteen_kit.core import replies
from fourteen_kit.core.tables import Tables
from fourteen_kit.diff import effect, search
from fourteen_kit.diff.comparison import Comparison
from fourteen_kit.diff.sides import Side


@pytest.fixture
def house(tmp_path):
    def write(base, text, name="ours"):
        path = tmp_path / f"{name}.yaml"
        path.write_text(f"extends: {base}\n{text}\n", encoding="utf-8")
        return str(path)

    return write


@pytest.fixture
def edited(tmp_path):
    """A copy of one file of the spec, with some text replaced."""

    def write(name, *replacements):
        path = tmp_path / "copy.yaml"
        shutil.copy(schemas.SPEC / name, path)
        text = path.read_text(encoding="utf-8")
        for old, new in replacements:
            assert old in text
            text = text.replace(old, new, 1)
        path.write_text(text, encoding="utf-8")
        return str(path)

    return write


def run(*args):
    return CliRunner().invoke(app, ["diff", *args], catch_exceptions=False)


def document(*args):
    result = run(*args, "--json")
    found = json.loads(result.stdout)
    assert result.exit_code == int(found["changed"] or bool(found["examples"]))
    return found


def witnesses(old, new):
    """Found with no help from the examples, and replayed on both sides."""
    sides = [Side(Tables(rulebook(source)), []) for source in (old, new)]
    found = Comparison(14).run([tuple(sides)])
    assert found["changed"] and not found["unwitnessed"]
    for witness in found["witnesses"]:
        assert witness["old"] != witness["new"]
        for side, label in zip(sides, ("old", "new"), strict=True):
            assert ReferenceAdapter([side.tables]).reply(witness["request"]) == witness[label]
    return found["witnesses"]


def test_a_cap_that_few_hands_reach(house):
    (witness,) = witnesses("doushisi-poker56", house("doushisi-poker56", "options: {fan_cap: 9}"))
    assert witness["new"]["fan"] == 9 < witness["old"]["fan"]
    assert (witness["request"]["options"], witness["request"]["players"]) == ({}, 2)


def test_a_threshold_far_from_the_default(house):
    old, new = (house("doushisi-long", f"options: {{min_points: {least}}}", least) for least in (77, 78))
    (witness,) = witnesses(old, new)
    assert (witness["old"]["points"], witness["new"]["win"]) == (77, False)


def test_a_change_for_one_table_size(house):
    (witness,) = witnesses("doushisi-poker56", house("doushisi-poker56", "by_players: {3: {min_points: 25}}"))
    assert witness["request"]["players"] == 3 and witness["changes"][0]["players"] == [3]
    assert 20 <= witness["old"]["points"] < 25


def test_a_large_dice_table_with_rules_of_its_own(house):
    (witness,) = witnesses("quatorze", house("quatorze", "by_players: {40: {points_to_win: 5}}"))
    assert witness["request"]["players"] == 40


def test_a_value_that_sleeps_under_the_default_options(house):
    (witness,) = witnesses("doushisi-long", house("doushisi-long", "rules: [{id: tou/three, set: {tou_draws: 3}}]"))
    assert witness["request"]["options"] == {"tou_three": True}


def test_a_table_size_that_goes(house):
    path = house("doushisi-poker52", "rules: [{id: table/players, set: {table_sizes: [2, 4]}}]")
    (witness,) = witnesses("doushisi-poker52", path)
    assert witness["old"]["hands"] == [8, 7, 7] and "cannot seat 3" in witness["new"]["error"]


def test_the_first_target(house):
    path = house("quatorze", "rules: [{id: target/first, set: {first_target: 21}}]")
    (witness,) = document("quatorze", path)["witnesses"]
    for side, source, target in (("old", "quatorze", 14), ("new", path, 21)):
        assert witness[side]["states"] == replies.answer(load(source), witness["request"]).reply["states"]
        assert witness[side]["states"][0]["target"] == target
    assert "cannot ask an adapter" in witness["unreplayable"]
    shown = run("quatorze", path).stdout
    assert "the game starts with a target of 21" in shown and "null" not in shown


def test_an_option_that_only_the_house_has_cannot_be_replayed(house):
    text = "rules: [{id: a/b, text: {en: x}, option: {name: big, default: a, values: {a: {}, b: {set: {faces: %d}}}}}]"
    (witness,) = document(*(house("quatorze", text % faces, faces) for faces in (7, 8)))["witnesses"]
    assert "cannot switch big" in witness["unreplayable"]


@pytest.mark.parametrize(
    ("edits", "warned"),
    [
        ([("petarde_points: 1", "petarde_points: 2")], ["petarde/hit"]),
        ([("default: 4,", "default: 5,")], ["game/win"]),
        ([("petarde_points: 1", "petarde_points: 2"), ("命中}\n    basis: stated", "命中}\n    basis: ruling")], []),
        ([("most_players: 100}", "most_players: 99}")], []),
    ],
)
def test_a_warning_when_the_value_of_a_stated_rule_changes(edited, edits, warned):
    found = document("quatorze", edited("quatorze/quatorze.yaml", *edits))
    assert [each["rule"] for each in found["warnings"] if "published text" in each["message"]] == warned


def test_many_failing_examples_are_summed_up_and_nothing_is_printed_as_a_dict(house):
    path = house("quatorze", "options: {points_to_win: 1, scorer_continues: true}")
    shown, failing = run("quatorze", path).stdout, document("quatorze", path)["examples"]
    assert f"Also: {len(failing) - 6} examples (" in shown and failing[-1]["example"].partition("/")[2] not in shown
    words = [line for line in shown.splitlines() if not line.startswith("    request")]
    assert not re.search("{['\"]", "".join([*words, *(each["reason"] for each in failing)]))


def test_payments_too_large_to_average_leave_the_other_measures(house):
    path = house("doushisi-poker52", "rules: [{id: a/b, text: {en: x}, pattern: {when: {declared: false}, fan: 100}}]")
    result = load("doushisi-poker52").start(1)
    while not result.result:
        result = result.apply({seat: actions[-1] for seat, actions in result.legal.items()})
    huge = result.result._replace(payments=(10**400, -(10**400), 0, 0))
    assert [each["unit"] for each in effect._measures(4, [result.result] * 2, [huge] * 2)] == ["share"] * 5
    assert re.search(
        r"mean payment .* \d\.\d\de\+30", run("doushisi-poker52", path, "--effect", "--games", "30").stdout
    )


def test_each_of_several_changes_gets_its_own_smallest_position(house):
    path = house("quatorze", "options: {scorer_continues: true}\nrules: [{id: throw/keep, set: {most_kept: 3}}]")
    found = {each["changes"][0]["name"]: each["request"] for each in witnesses("quatorze", path)}
    # A convaincante and its target; and one throw to keep from.
    assert {name: len(asked["moves"]) for name, asked in found.items()} == {"scorer_continues": 2, "most_kept": 1}
    assert {asked["players"] for asked in found.values()} == {2}


def test_values_that_differ_with_no_witness_are_not_called_the_same(house, monkeypatch):
    monkeypatch.setattr(search, "BUDGET", 0)
    path = house("doushisi-poker52", "options: {fan_cap: 22}")
    found = document("doushisi-poker52", path)
    assert (found["changed"], found["witnesses"], found["rulesets"][0]["behaviour"]) == (True, [], "undecided")
    assert found["unwitnessed"][0]["new"] == 22
    assert "no proof" in run("doushisi-poker52", path).stdout


def test_a_cap_that_no_win_can_pass(house):
    """With long cards, the most is 3: 天胡, or 地胡 after 报. A loser who had declared may owe for 10 more."""
    assert not document("doushisi-long", house("doushisi-long", "options: {fan_cap: 13}"))["changed"]
    (witness,) = witnesses("doushisi-long", house("doushisi-long", "options: {fan_cap: 2}"))
    assert (witness["old"]["fan"], witness["new"]["fan"]) == (3, 2)


@pytest.mark.parametrize(
    "text",
    [
        "options: {fan_cap: null}",
        "rules: [{id: deck/cards, set: {suits: {S: red, H: red, D: red, C: red}}}]",
        "rules: [{id: table/players, set: {table_sizes: [4, 3, 2]}}]",
        "rules: [{id: dealer/cutter, set: {cutters: [opposite, next]}}]",
        "omit: [fan/bao]\nrules: [{id: fan/ready, pattern: {when: {declared: true}, fan: 1}, text: {en: Renamed.}}]",
    ],
)
def test_the_same_rules_written_another_way(house, text):
    found = document("doushisi-poker52", house("doushisi-poker52", text))
    assert (found["changed"], found["witnesses"], found["unwitnessed"]) == (False, [], [])


def test_wording_alone_with_a_warning_for_one_language(edited):
    path = edited("quatorze/quatorze.yaml", ("The target named is a whole number", "The target is an integer"))
    result, found = run("quatorze", path), document("quatorze", path)
    assert result.exit_code == 0 and "No change of behaviour" in result.stdout
    assert [(rule["rule"], list(rule["wording"][0]["new"])) for rule in found["rules"]] == [("target/range", ["en"])]
    assert [each["rule"] for each in found["warnings"]] == ["target/range"]
    assert "only in en" in result.stdout


def test_no_warning_when_every_language_follows(edited):
    changes = [("The target named is", "It is"), ("La cible annoncée est", "Elle est"), ("目标数要定", "要定")]
    found = document("quatorze", edited("quatorze/quatorze.yaml", *changes))
    assert len(found["rules"]) == 1 and not found["warnings"]


def test_examples_that_now_fail_and_the_version(edited):
    found = document("quatorze", edited("quatorze/quatorze.yaml", ("highest_target: 30", "highest_target: 29")))
    assert found["rules"][0]["values"] == [{"name": "highest_target", "old": 30, "new": 29}]
    assert any({"target/range", "target/bounds"} & set(example["rules"]) for example in found["examples"])
    assert [each["rule"] for each in found["warnings"]] == ["target/range", "version"]
    assert found["witnesses"][0]["difference"]["old"] == "seat 0 may target 30"


def test_an_option_value_that_goes():
    book = rulebook("quatorze")
    entry = book.entries["saved/count"]
    values = {name: case for name, case in entry["option"]["values"].items() if name != "two"}
    fewer = replace(
        book, entries={**book.entries, "saved/count": {**entry, "option": entry["option"] | {"values": values}}}
    )
    (witness,) = Comparison(14).run([(Side(Tables(book), []), Side(Tables(fewer), []))])["witnesses"]
    assert witness["request"]["options"] == {"saved_throws": "two"} and "error" in witness["new"]


def test_an_option_value_that_no_longer_loads(edited):
    path = edited(
        "quatorze/quatorze.yaml", ("{saving: {from: 2, less: 0}}", "{saving: {from: 2, less: 0}, fewest_kept: 5}")
    )
    (witness,) = document("quatorze", path)["witnesses"]
    assert witness["request"]["options"] == {"saved_throws": "two"} and "error" in witness["new"]


def test_two_variants(monkeypatch):
    monkeypatch.setattr(search, "BUDGET", 0)
    monkeypatch.setattr(search, "_LEAST", 600)
    found = document("doushisi-poker52", "doushisi-poker56")
    shown = {change["rule"]: witness for witness in found["witnesses"] for change in witness["changes"]}
    assert [len(shown["deck/jokers"][side]["deck"]) for side in ("old", "new")] == [52, 56]
    assert "bao" in shown["bao/allowed"]["difference"]["old"]
    assert not found["examples"]


def test_effect_on_the_dice_is_exact(house):
    path = house("quatorze", "rules: [{id: double/dice, set: {double.goal: 2}}]")
    odds = document("quatorze", path, "--effect")["effect"][0]["odds"]
    # Two ones: thrown together, or one of them kept and the other die thrown again.
    assert (odds["old"]["double"], odds["new"]["double"]) == pytest.approx((11 / 36, 1 / 36 + 10 / 36 / 6))


def test_effect_on_the_cards(house):
    path = house("doushisi-poker52", "options: {fan_cap: 0}")
    (found,) = document("doushisi-poker52", path, "--effect", "--games", "40")["effect"]
    *shares, payment = found["measures"]
    assert [each["name"] for each in shares] == [*(f"seat {seat} wins" for seat in range(4)), "void hands"]
    assert sum(each["new"]["mean"] for each in shares) == pytest.approx(1)
    assert payment["new"]["mean"] == pytest.approx(3 * (1 - shares[-1]["new"]["mean"]))  # a stake from each loser
    assert payment["change"]["high"] < 0


def test_intervals():
    assert effect.share([1.0] * 5 + [0.0] * 5) == pytest.approx({"mean": 0.5, "low": 0.2366, "high": 0.7634}, abs=1e-4)
    assert effect.mean([1.0, 3.0]) == pytest.approx({"mean": 2, "low": 0.04, "high": 3.96}, abs=1e-3)


def test_text_stays_text(house):
    path = house("quatorze", 'rules: [{id: throw/roll, text: {en: "<img src=x> [a](b) @all [red]x[/red] \\e[2J"}}]')
    markdown = run("quatorze", path, "--markdown").stdout
    assert r"\<img src=x\> \[a\](b) \@all" in markdown and "\x1b" not in markdown
    assert r"[red]x[/red] \x1b[2J" in run("quatorze", path).stdout


def test_set_changes_the_new_side():
    (witness,) = document("quatorze", "quatorze", "--set", "points_to_win=5")["witnesses"]
    assert "result" in witness["old"]["states"][-1] and "legal" in witness["new"]["states"][-1]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["quatorze", "doushisi-long"], "dice are not cards"),
        (["quatorse", "quatorze"], "did you mean quatorze"),
        (["quatorze", "quatorze", "--rules", "doushisi-long"], "unknown rule set"),
        (["quatorze", "quatorze", "--set", "fan_cap=3"], "unknown option"),
        (["quatorze", "quatorze", "--json", "--markdown"], "either"),
    ],
)
def test_bad_input(args, message):
    with pytest.raises(FourteenError, match=message):
        run(*args)


@pytest.mark.parametrize("effect", ["completes", "forbids", "limit"])
def test_a_pattern_that_has_no_fan_is_still_a_change(house, effect):
    text = "options: {share_cap: 99}\nrules: [{id: a/b, text: {en: x}, pattern: {when: {like-pairs: true}, %s: %s}}]"
    assert witnesses(*(house("doushisi-poker52", text % (effect, flag), flag) for flag in ("false", "true")))


def test_a_witness_keeps_the_fields_that_only_one_side_reads(house):
    text = "rules: [{id: a/b, text: {en: x}, pattern: {when: {%s: true}, fan: 1}}]"
    old, new = (house("doushisi-poker52", text % name, name) for name in ("odd-colour", "last-card"))
    assert witnesses("doushisi-poker52", new)[0]["request"]["last"] is True
    assert witnesses(old, new)[0]["request"].keys() >= {"card", "last"}


def test_an_option_that_sleeps_is_shown_with_what_wakes_it(house):
    (witness,) = witnesses("doushisi-poker56", house("doushisi-poker56", "options: {declared_loser_fan: 1}"))
    assert witness["request"]["options"] == {"bao": True}


def test_a_cap_above_every_hand_still_cuts_what_a_declared_loser_owes(house):
    old = house("doushisi-long", "options: {declared_loser_fan: 10}", "old")
    (witness,) = witnesses(old, house("old.yaml", "options: {fan_cap: 9}"))
    assert witness["old"]["fan"] == witness["new"]["fan"]


def test_an_edit_that_another_always_hides_is_shown_with_that_one_switched(house):
    new = house("doushisi-long", "options: {points: all-pips, share_base: points}")
    shown = {each["changes"][0]["name"]: each for each in witnesses("doushisi-long", new)}
    assert shown["share_base"]["difference"]["field"] == "payments"
    assert list(shown["share_base"]["request"]["options"]) == ["points"]


def test_named_tables_with_no_size_in_common_still_list_their_options():
    found = document("pujiang", "leibo")
    assert {"name": "jokers", "old": 9, "new": 3} in [value for rule in found["rules"] for value in rule["values"]]
    assert "no table of the same size" in found["warnings"][0]["message"]

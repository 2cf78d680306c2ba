"""Each kind of mistake is reported at its line, with a fix, and with nothing else."""

import json
import re
import shutil

import pytest
from typer.testing import CliRunner

import fourteen
from fourteen.engine import schemas, settings_of
from fourteen_cli.main import app
from fourteen_kit.lint.richest import most_points
from fourteen_kit.lint.run import lint
from own_spec import LIVE

DICE, LONG, P52, P56 = (f"extends: {name}\n" for name in fourteen.names())
RED = "hand: {cards: AH KD 2H QD 3D JH 4H 10D}"


def rule(text):
    return f"rules:\n  - {{{text}}}\n"


def example(text, name="a", rules="fan/sum"):
    return f"  - {{id: {name}, about: x, rules: [{rules}], {text}}}\n"


def problems(*paths):
    found = lint(paths).problems()
    assert all(problem["fix"] for problem in found)
    return [f"{each['file'].rpartition('/')[2]}:{each['line']}: {each['message']}; {each['fix']}" for each in found]


def assert_problems(found, *patterns):
    assert len(found) == len(patterns), found
    for problem, pattern in zip(found, patterns, strict=True):
        assert re.search(pattern, problem), problem


@pytest.fixture
def edit(tmp_path):
    """Changes a copy of the spec, and gives the file and the line."""
    shutil.copytree(schemas.SPEC, tmp_path / "spec")

    def change(name, old, new):
        path = tmp_path / "spec" / name
        text = path.read_text(encoding="utf-8")
        path.write_text(text.replace(old, new, 1), encoding="utf-8")
        return path, text.count("\n", 0, text.index(old)) + 1

    return change


def test_a_copy_of_a_rule_file_is_not_held_to_examples_of_options_that_it_lacks(house):
    text = (schemas.SPEC / "quatorze/quatorze.yaml").read_text(encoding="utf-8")
    older = re.sub(r"    option:\n      name: hopeless\n(      .*\n)+", "    text: {en: A., fr: B., zh: C.}\n", text)
    assert older != text
    assert problems(house(older, "copy.yaml")) == []


def test_an_example_that_passes_up_a_win_is_superseded_where_a_seat_must_win(house):
    assert not problems(house("extends: doushisi-poker52\noptions: {passed_claim: must-win}"))


def test_the_spec_is_clean():
    result = CliRunner().invoke(app, ["lint", "--json", str(LIVE)])
    report = json.loads(result.stdout)
    assert (result.exit_code, report["ok"], report["problems"], report["warnings"]) == (0, True, [], [])
    samples = {path.stem for path in (*LIVE.glob("house/*.yaml"), *LIVE.glob("tables/*.yaml"))}
    assert {each["name"] for each in report["rulesets"]} == {*fourteen.names(), *samples}
    assert all(each["examples"] + len(each["superseded"]) >= 2 and each["won"] for each in report["rulesets"])


@pytest.mark.parametrize(
    "text",
    [
        DICE + "options: {points_to_win: 1000}",
        DICE + rule("id: double/miss, set: {double.miss: {}}"),
        P52 + rule('id: fan/red, pattern: {when: {all-one-colour: red}, fan: 4}, text: {zh: "全红{fan}番。"}'),
        P52 + "omit: [fan/small-hand]",
        P56 + "options:\n  # fan_cap: 5\nby_players: {3: {min_points: 68}}",
    ],
)
def test_a_few_lines_with_one_language_and_no_examples_are_clean(house, text):
    assert problems(house(text)) == []


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("extend: quatorze", r":1: unknown key 'extend'; did you mean extends"),
        ("options: {bao: false}", r":1: house rules need `extends:`"),
        ("extends: quatorse", r":1: unknown rule set 'quatorse'; did you mean quatorze"),
        ("extends: table.yaml", r":1: .* circle"),
        (DICE + "points_to_win: 3", r":2: .*it is an option"),
        (DICE + "options:\n  point_to_win: 3", r":3: unknown option .*did you mean points_to_win"),
        (DICE + "options:\n  points_to_win: 3\n  points_to_win: 5", r":4: duplicate key .* line 3"),
        (DICE + "options:\n  points_to_win: 3\n  Points To Win: 5", r":4: duplicate key .* line 3"),
        (DICE + "rules:\n  - id: throw/keep\n  - id: throw/keep", r":4: duplicate id throw/keep, .* line 3"),
        (DICE + rule("id: main/dice, set: {main.dice: 1000000}"), r":3: .*too large; write at most 12"),
        (DICE + rule("id: target/range, set: {highest_target: 37}"), r":3: no throw reaches .* 6 to 36"),
        (DICE + rule("id: double/dice, set: {double.goal: 1}"), r":3: no throw reaches double.goal"),
        (DICE + rule("id: table/dice, set: {copies: 2}"), r":3: copies means nothing in quatorze"),
        (DICE + rule("id: double/miss, set: {double.miss: {stage: x}}"), r":3: .*no stage named x"),
        (
            DICE + rule("id: main/exact, set: {main.exact: {}, main.one_off: {}, petarde_points: 0}"),
            r":3: games do not end",
        ),
        (P52 + rule("id: deck/cards, set: {kinds: [6, 7, 8]}"), r":3: .*the deal needs 27 cards"),
        (P52 + rule("id: deal/hands, set: {dealer_cards: 9}"), r":3: .*whole groups; write an even number"),
        (P52 + rule("id: deal/hands, set: {other_cards: 8}"), r":3: .*whole groups; write an odd number"),
        (P52 + rule("id: peng/draw, set: {peng_draws: 0}"), r":3: .*whole groups; write 1"),
        (P52 + rule("id: group/pair, set: {pair_sum: 13}"), r":3: a card has no partner .*: K "),
        (P52 + rule("id: table/order, set: {piao_times: 2}"), r":3: piao_times needs rules"),
        (P52 + rule("id: fan/bao, pattern: {when: {kinds-held: 5}}"), r":3: fan/bao can never be met"),
        (P52 + rule("id: fan/bao, pattern: {fan: {value: fan_kap}}"), r":3: unknown value .*fan_cap"),
        (P52 + rule("id: fan/bao, text: {en: '{fann}'}"), r":3: unknown placeholder 'fann'; did you mean fan"),
        (P52 + rule("id: fan/bao, text: {en: '{Fan}'}"), r":3: {Fan} .* not a placeholder"),
        (P52 + rule("id: fan/bao, text: {en: '{fan}', zh: 一番}"), r":3: missing placeholder: the zh .* {fan}"),
        (P52 + rule("id: fan/bao, text: {en: a, fr: b}, why: {en: c}"), r":3: missing translation: .* why has no fr"),
        (P52 + rule("id: gang/forms, option: {name: gang, default: x, values: {x: {}}}"), r":3: .* not know gang = x"),
        (
            P52 + rule("id: a/b, text: {en: x}, option: {name: other_cards, default: 7, range: [5, 9]}"),
            r":3: the engine reads other_cards, which cannot be 6",
        ),
        (P56 + "omit:\n  - fan/joker\n  - waiver/all-red", r":4: fan/all-red builds on waiver/all-red"),
        (P56 + "by_players:\n  2: {bao: true}\n  5: {bao: true}", r":4: .*cannot seat 5"),
        (P56 + "by_players:\n  3:\n    min_points: 69", r":4: no hand reaches min_points = 69: the richest has 68"),
        (LONG + "options: {dealer_min_points: 200}", r":2: no hand reaches dealer_min_points"),
        (LONG + "options: {min_points: 120, dealer_min_points: 120}", r":2: none of \d+ games was won"),
        (P52 + "examples:\n" + example(RED + ", expect: {win: true, fan: 1}"), r":3: example a fails: fan: .* give 0"),
        (P52 + "examples:\n" + example(RED + ", expect: {win: true}") * 2, r":4: duplicate id a"),
        (P52 + "examples:\n" + example(RED + ", expect: {win: true}", rules="fan/summ"), r":3: .*mean fan/sum"),
        (P52 + "examples:\n" + example(RED + ", expect: {win: true}, options: {cap: 1}"), r":3: unknown option"),
        (
            P52 + "examples:\n" + example("play: {}, expect: {may_not: [1 chi 6X]}"),
            r":3: .*is not a seat and an action",
        ),
        (
            P56 + "examples:\n" + example("hand: {cards: AH KS 2S QS 3S JS 4S 10S}, expect: {win: false}"),
            r":3: .*turned down by points/minimum, which it does not cite",
        ),
        (
            P52 + rule("id: a/b, text: {en: x}") + "examples:\n" + example(RED + ", expect: {win: true}"),
            r":3: a/b has no example",
        ),
    ],
)
def test_a_mistake_in_house_rules(house, text, problem):
    assert_problems(problems(house(text)), f"^table.yaml{problem}")


def test_every_problem_of_a_file_is_reported(house):
    path = house(f"""{P56}titel: {{en: x}}
options:
  min_pionts: 90
  scale: lineer
rules:
  - {{id: deal/hands, set: {{dealer_cards: 9, other_cards: 29}}}}
  - {{id: group/pair, set: {{pair_sum: 15}}}}
  - {{id: fan/bao, pattern: {{when: {{meets: fan/joker}}}}}}
  - {{id: fan/joker, text: {{en: "{{nope}}"}}}}
""")
    expected = [":2: unknown key", ":4: unknown option", ":4: no hand reaches", ":5: option scale", ":7: .*groups"]
    expected += [":7: .*deck", ":8: .*no partner", ":9: .*comes before", ":10: unknown placeholder"]
    assert_problems(problems(path), *expected)
    result = CliRunner().invoke(app, ["lint", str(path)])
    assert result.exit_code == 1
    assert (result.stdout.count("  fix: "), result.stdout.splitlines()[-1]) == (9, "9 problems in 1 file.")


def test_a_circle_of_files_is_reported(house):
    house("extends: a.yaml", "b.yaml")
    assert_problems(problems(house("extends: b.yaml", "a.yaml")), "b.yaml:1: extends a.yaml, .* circle")


def test_a_folder_has_its_rules_and_examples_checked_and_nothing_else(house, tmp_path):
    house(P52 + "options: {fan_cap: 0}")
    house("site_name: !ENV x", "mkdocs.yml")
    house("ruleset: table\nexamples:\n" + example(RED + ", expect: {win: false}"), "more.yaml")
    assert_problems(problems(tmp_path), "more.yaml:3: example a fails")


def test_a_missing_path_is_not_a_finding(tmp_path):
    for path in (tmp_path / "no.yaml", tmp_path):
        with pytest.raises(fourteen.FourteenError, match="there is no"):
            lint([path])


def test_superseded_examples_are_listed_and_are_no_problem(house):
    house(P52 + "examples:\n" + example(RED + ", expect: {win: true, payments: [-1, 3, -1, -1]}"), "club.yaml")
    findings = lint([house("extends: club.yaml\n" + rule("id: pay/scale, set: {share: {base: 2}}"))])
    assert findings.problems() == []
    assert findings.rulesets[0].superseded[0] == "a"
    assert len(findings.rulesets[0].superseded) > 10


@pytest.mark.parametrize(
    ("old", "new", "below", "problem"),
    [
        ("fr: Un score peut descendre au-dessous de zéro.", "", -2, "missing translation: .* has no fr"),
        ("à {fewest_players} ou", "à 2 ou", 0, "missing placeholder: the fr of table/players"),
        ("set: {faces: 6}", "set: {face: 6}", 0, "did you mean faces"),
        ("set: {faces: 6}", "set: {faces: 600}", 0, "at most 20"),
        ("default: 4,", "default: 0,", 0, "points_to_win cannot be 0"),
        (
            "  - id: table/turns",
            "  - {id: a/b, basis: stated, text: {en: a, fr: b, zh: c}}\n&",
            0,
            "a/b has no example",
        ),
        ("set: {faces: 6}", "set: {faces: 6", 0, "not valid YAML"),
        ("engine: dice", "engine: dice\nextends: quatorze", 1, "circle"),
    ],
)
def test_a_mistake_in_the_spec(edit, old, new, below, problem):
    path, line = edit("quatorze/quatorze.yaml", old, new.replace("&", old))
    assert_problems(problems(path), f"^quatorze.yaml:{line + below}: .*{problem}")


def test_an_edit_to_the_spec_fails_its_examples(edit, house):
    path, _ = edit("quatorze/quatorze.yaml", "double.goal: 7", "double.goal: 8")
    found = problems(path)
    assert found
    assert all(re.match(r"[\w-]+.yaml:\d+: example \S+ fails", problem) for problem in found)
    assert settings_of(fourteen.load(path).start(target=14).rules).stages["double"].goal == 8
    assert problems(house(path.read_text(encoding="utf-8"), "copy.yaml")) == found


def test_a_copied_folder_is_checked_with_its_own_base_and_examples(edit, tmp_path):
    _, line = edit("doushisi/shared.yaml", "{peng_draws: 1}", "{peng_draws: 2}")
    copy = (tmp_path / "spec/doushisi").rename(tmp_path / "copy")
    found = [problem for problem in problems(copy) if ": example " not in problem]
    assert_problems(found, f"shared.yaml:{line}: with peng_draws: 2")


def test_a_base_that_cannot_be_read_is_reported_once(edit, tmp_path):
    _, line = edit("doushisi/shared.yaml", "engine: cards", "engine：cards")
    assert_problems(problems(tmp_path / "spec/doushisi"), f"shared.yaml:{line}: a full-width colon")


@pytest.mark.parametrize(
    ("name", "options", "most"),
    [
        ("doushisi-poker56", {}, 20 + 18 + 16 + 14),  # three 10s, 9s and 8s with both red ones, and a red pair
        ("doushisi-poker56", {"gang": "none"}, 68),
        ("doushisi-long", {}, 32 + 24 + 20 + 16 + 16 + 8 + 4),  # five fours, 3-4 twice, and every 丁丁
        ("doushisi-long", {"points": "all-pips", "gang": "none", "aside_points": False}, 36 + 30 + 30 + 27 + 27 + 14),
    ],
)
def test_the_richest_hand(name, options, most):
    settings = settings_of(fourteen.load(name, options=options))
    assert most_points(settings, settings.groups(0), enough=1000) == most


@pytest.mark.parametrize(("fan", "expected", "warned"), [("{value: bonus}", 2, False), ("1", 1, True)])
def test_a_house_option_that_nothing_reads_is_a_warning(house, fan, expected, warned):
    pattern = f"pattern: {{when: {{all-one-colour: red}}, fan: {fan}}}"
    red = rule(f"id: fan/red, text: {{en: Red.}}, option: {{name: bonus, default: 1, range: [0, 5]}}, {pattern}")
    shown = example(f"options: {{bonus: 2}}, {RED}, expect: {{win: true, fan: {expected}}}", rules="fan/red")
    result = CliRunner().invoke(app, ["lint", str(house(f"{P52}{red}examples:\n{shown}"))])
    assert result.exit_code == 0
    assert ("table.yaml:3: warning: nothing reads the option bonus" in result.stdout) == warned
    assert ("and 1 warning" in result.stdout) == warned

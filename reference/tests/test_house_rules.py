import pytest

import fourteen
from fourteen.engine import strict_yaml


def test_options_by_table_size(house):
    path = house("extends: doushisi-poker56\noptions: {fan_cap: 5}\nby_players:\n  3: {min_points: 25}\n")
    three, four = (fourteen.load(path, players=players) for players in (3, 4))
    assert (three.options["min_points"], four.options["min_points"], four.options["fan_cap"]) == (25, 20, 5)
    assert (three.rules["points/minimum"].basis, four.rules["points/minimum"].basis) == ("house", "stated")
    assert "25" in three.rules["points/minimum"].text("zh")
    assert fourteen.load(path, players=3, options={"min_points": 22}).options["min_points"] == 22


def test_a_file_overrides_what_its_parent_says_of_one_table_size(house):
    house("extends: doushisi-poker56\noptions: {fan_cap: 5}\nby_players: {3: {min_points: 25}}", "club.yaml")
    options = fourteen.load(house("extends: club.yaml\noptions: {min_points: 22}"), players=3).options
    assert (options["min_points"], options["fan_cap"]) == (22, 5)


def test_a_changed_value_changes_play_text_and_basis(house):
    rules = fourteen.load(house("extends: quatorze\nrules:\n  - {id: target/range, set: {lowest_target: 6}}"))
    game = rules.start(target=6).apply("roll 1 1 1 1 1 1")
    assert str(game.legal[0][0]) == "target 6"
    assert rules.rules["target/bounds"].text() == "Both 6 and 30 may be named."
    assert [rules.rules[rule].basis for rule in ("target/range", "target/bounds", "target/keep")] == [
        "house",
        "house",
        "stated",
    ]


def test_a_new_pattern_scores_and_an_omitted_one_does_not(house):
    path = house("""
extends: doushisi-poker52
omit: [fan/three-held]
rules:
  - id: fan/all-red
    pattern: {when: {all-one-colour: red}, fan: 4}
    text: {zh: "全红{fan}番。"}
""")
    rules = fourteen.load(path)
    score = rules.score("AH KH 2H QH", melds=["3H JH", "4H 10H"])
    assert [(line.rule, line.amount) for line in score.lines if line.unit == "fan"] == [("fan/all-red", 4)]
    assert rules.score("8S 6S 8H 6H 8D 6D AS KS").fan == 0
    assert (rules.rules["fan/all-red"].text("fr"), rules.rules["fan/all-red"].basis) == ("全红4番。", "house")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("options: {scale: linear}", r"table.yaml:1: house rules need `extends:`"),
        ("extends: poker", r"table.yaml:1: unknown rule set 'poker'.*quatorze"),
        ("extends: table.yaml", r"table.yaml:1: .*leads back"),
        ("extends: quatorze\noption: {}", r"table.yaml:2: .*did you mean options"),
        ("extends: quatorze\noptions:\n  point_to_win: 3", r"table.yaml:3: .*did you mean points_to_win"),
        ("extends: quatorze\noptions:\n  points_to_win: 0", r"table.yaml:3: .*from 1 to 1000"),
        ("extends: quatorze\noptions:\n  scorer_continues: 1", r"table.yaml:3: .*false, true"),
        ("extends: quatorze\nextends: quatorze", r"table.yaml:2: duplicate key"),
        ("extends: doushisi-long\nby_players: {5: {bao: false}}", r"cannot seat 5 players; choose from: 2, 3, 4"),
        ("extends: quatorze\nomit: [throw/keep]", r"table.yaml:2: .*throw/keep"),
        ("extends: quatorze\nrules:\n  - {id: throw/kep, set: {most_kept: 3}}", r"table.yaml:3: .*throw/keep"),
        ("extends: quatorze\nrules:\n  - {id: main/dice, set: {main.dice: 1000000}}", r"table.yaml:3: .*12"),
        ("extends: quatorze\nrules:\n  - {id: main/miss, set: {main.miss: {stage: x}}}", r"table.yaml:3: .*no stage"),
        ("extends: quatorze\nrules:\n  - {id: a/b, text: {en: '{nope}'}}", r"table.yaml:3: unknown placeholder"),
        ("extends: doushisi-poker52\nrules:\n  - {id: deal/hands, set: {other_cards: 29}}", r"table.yaml:3: .*deck"),
        ("extends: [", r"table.yaml:\d: not valid YAML"),
        ("extends: !!python/object/apply:os.getcwd []", r"table.yaml:1: tags"),
        ("a: " + "[" * 40 + "]" * 40, r"table.yaml:1: more than 30 levels"),
        ("", r"table.yaml:1: expected one YAML document"),
    ],
)
def test_a_mistake_is_named_with_its_line(house, text, message):
    with pytest.raises(fourteen.SpecError, match=message):
        fourteen.load(house(text))


def test_yaml_has_no_surprises(house):
    assert strict_yaml.read(house("a: [no, 011, 4:21, 1-2, '4', 4, true, null]\n3: x")) == {
        "a": ["no", "011", "4:21", "1-2", "4", 4, True, None],
        "3": "x",
    }

"""`fourteen score` and `fourteen odds`, as a person calls them."""

import json
import shlex
from string import Formatter

import pytest
from typer.testing import CliRunner

import fourteen
from fourteen_cli.main import app
from fourteen_table.typed_cards import Notation
from fourteen_table.voice import Voice, phrases

P52, P56, LONG = (f"score --rules doushisi-{name}" for name in ("poker52", "poker56", "long"))


def run(line):
    result = CliRunner().invoke(app, shlex.split(line), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout) if "--json" in line else " ".join(result.stdout.split())


@pytest.mark.parametrize(
    ("name", "typed", "cards"),
    [
        ("doushisi-poker56", "8S 8s ♠8 8♠️ 黑桃8 ８Ｓ s8", ["8S"] * 7),
        ("doushisi-poker56", "10♥,TH，红桃10、１０ｈ;t♡", ["10H"] * 5),
        ("doushisi-poker56", "黑桃A方块K\u3000梅花10 1d 大王 joker", ["AS", "KD", "10C", "AD", "JOKER", "JOKER"]),
        ("doushisi-long", "4-4 44 人牌 人 ４－４ 4–4 4-4人牌", ["4-4"] * 7),
        ("doushisi-long", "6-2，62 天牌地牌 四六", ["2-6", "2-6", "6-6", "1-1", "4-6"]),
    ],
)
def test_cards_as_people_type_them(name, typed, cards):
    rules = fourteen.load(name)
    assert Notation(rules, Voice(rules, "en")).read(typed) == cards


def test_a_win_has_the_fields_of_a_hand_reply():
    # Three 8s and three 6s are 2 番, so a share is 4, and the discarder pays all three.
    reply = run(f"{P52} '5 9 6 8' --meld '8 6' --meld 8,6 --source discard --json")
    assert (reply["win"], reply["fan"], reply["payments"]) == (True, 2, [-12, 12, 0, 0])
    assert "points" not in reply
    assert run(f"{P52} 5 9 6 8 8 6 8 6 --json")["payments"] == [-4, 12, -4, -4]


def test_special_cards_are_laid_aside_and_piao_is_paid():
    reply = run(f"{LONG} '44 24 44 24 66 11 66 11 34 16 14 45 丁丁' --bao --piao 2 --json")
    assert (reply["points"], reply["aside"]) == (12 + 12 + 8 + 8 + 5 + 9 + 1, ["1-2"])
    assert reply["payments"] == [-2, 8, -4, -2]


def test_the_page_cites_each_fan_and_payer():
    page = run(f"{P56} '8s 6c 10s 4c 7s 7c ks as'")
    assert "+3 全黑 scores 3 番. [fan/all-black]" in page
    assert "seat 0 pays 8, seat 2 pays 8, seat 3 pays 8, seat 1 receives 24" in page


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        (f"{P52} '8 6 8 6 7 7 2 3'", "group/complete"),
        (f"{P56} '8s 6c 10s 4c 7s 7c ks ah'", "points/minimum"),
        (f"{LONG} '44 24 44 24 66 11 66 11 34 16 14 45' --source discard", "win/on-discard"),
        (f"{LONG} '44 24 44 24 66 11 66 11 34 34 14 45' --set identical_sevens=false", "group/identical-sevens"),
    ],
)
def test_a_loss_names_its_rule(line, rule):
    reply = run(f"{line} --json")
    assert (reply["win"], reply["rule"], "payments" in reply) == (False, rule, False)
    assert f"[{rule}]" in run(line)


def test_a_waiting_hand_lists_only_the_cards_that_win():
    # A red ace gives 1 point, and spoils 全黑.
    assert run(f"{P56} '8s 6c 10s 4c 7s 7c ks' --json")["waits"] == ["AS", "AC"]
    assert "Not with A♥ A♦" in run(f"{P56} '8s 6c 10s 4c 7s 7c ks'")
    assert "Wins with 9 (" in run(f"{P52} '8 6 A K 7 7 5'")
    assert run(f"{P52} '8 6 A K 2 3 5' --json")["waits"] == []


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (f"{LONG} '44 人牌 44 4-4 44'", "5 copies of 4-4"),
        (f"{P52} '8 8 8 6 6 6' --meld '8H 8S 8D'", "6 copies of 8,"),
        (f"{P52} '8S 8s 6 6 7 7 A K'", "2 copies of 8S"),
        (f"{P52} '8 6 8 6 7 7'", "cards: 6.*needs 8.*--seat 3"),
        (f"{P52} '8 6 8 6 7 7' --lang zh", "现有6张"),
        (f"{P52} '8 6 X'", "'X' is not a card"),
        (f"{P52} '14 6'", "'14' is not a card"),
        (f"{P56} '8 6H'", "8 needs one"),
        (f"{P52} '8 6 8 6 7 7' --meld '2 3'", "is not a meld"),
        (f"{P52} '8 6 8 6 7 7 A K' --seat 4", "no seat 4"),
        (f"{P52} '8 6 8 6 7 7 A K' --seat 2 --source deal", "opening/hu"),
        (f"{P52} '8 6 8 6 7 7 A K' --source discard --from 1", "claim/window"),
        (f"{P52} '8 6 8 6 7 7 A K' --piao 1", "piao/none"),
        ("score --rules quatorze 1", "dice game"),
        ("score 8S", "--rules"),
        ("odds --rules doushisi-long", "card game"),
        ("odds --thrown '1 2 7'", "'7' is not a face"),
        ("odds --kept 12 --thrown 123", "2 kept and 3 thrown"),
        ("odds --target 31", "target/range"),
    ],
)
def test_bad_input_is_named(line, message):
    with pytest.raises(fourteen.FourteenError, match=message):
        run(line)


def test_a_house_pattern_on_colour_makes_suits_matter(tmp_path):
    path = tmp_path / "red.yaml"
    rule = "{id: fan/red, pattern: {when: {all-one-colour: red}, fan: 4}, text: {zh: '[bold]全红{fan}番。'}}"
    path.write_text(f"extends: doushisi-poker52\nrules:\n  - {rule}\n", encoding="utf-8")
    assert "[bold]全红4番。 [fan/red]" in run(f"score --rules {path} 'AH KH 2H QH 3H JH 4H TH' --lang fr")
    with pytest.raises(fourteen.FourteenError, match="Suits matter"):
        run(f"score --rules {path} 'A K 2 Q 3 J 4 10'")


def test_odds_as_json():
    document = run("odds --json")
    assert len(document["main"]["30"]) == 6
    assert document["double"] == pytest.approx(11 / 36)


def test_the_best_keep():
    # Keeping both makes 14. Keeping one leaves one face in six.
    at = run("odds --kept '1 2 3 4' --thrown '1 3' --json")["position"]
    assert at["best"] == "keep 1 3"
    assert [each["exact"] for each in at["choices"]] == pytest.approx([1, 1 / 6, 1 / 6])
    assert run("odds --thrown 111146 --json")["position"]["choices"] == [{"action": None, "exact": 1, "turn": 1}]
    # One off with a saved throw: a reroll is the only way to 14, but the étouffée is the better chance.
    page = run("odds --kept 11222 --thrown 5 --saved 1")
    assert "Best for an exact total: reroll Best for the whole turn: stay" in page


def test_every_phrase_has_three_languages_with_the_same_blanks():
    for key, phrase in phrases().items():
        blanks = [{field for _, field, _, _ in Formatter().parse(phrase[lang])} - {None} for lang in ("en", "fr", "zh")]
        assert blanks[0] == blanks[1] == blanks[2], key

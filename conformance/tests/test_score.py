"""`fourteen score` and `fourteen odds`, as a person calls them."""

import inspect
import json
import re
import shlex
from random import Random
from string import Formatter

import pytest
from typer.testing import CliRunner

import fourteen
from fourteen import computer_action
from fourteen.engine import settings_of, state_of, why_unreachable
from fourteen_cli.main import app
from fourteen_table.typed_cards import Notation
from fourteen_table.voice import Voice, phrases

P52, P56, LONG = (f"score --rules doushisi-{name}" for name in ("poker52", "poker56", "long"))
XINJIN = "score --rules xinjin"
PLAIN = "'8h 6h 10h 4s 7h 7c as kh'"  # 32 red points, and no 番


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
        ("doushisi-poker56", "黑桃八 黑桃 8 ♠ 8 8 ♠ eight of spades huit de pique 8 S", ["8S"] * 7),
        ("doushisi-poker56", "紅心十 方片 幺 草花勾红桃圈 方塊老K 小王", ["10H", "AD", "JC", "QH", "KD", "JOKER"]),
        ("doushisi-poker52", "8|6 黑桃 5 红桃 9 二 12", ["8", "6", "5S", "9H", "2", "Q"]),
        ("doushisi-long", "4|4 ４｜４ [4|4] 4:4 4：4 4 - 4 (4,4) 4.4 四四", ["4-4"] * 9),
        (
            "doushisi-long",
            "44|24 4|2|6|1 長三 貓貓 幺二 三五四六",
            ["4-4", "2-4", "2-4", "1-6", "3-3", "1-5", "1-2", "3-5", "4-6"],
        ),
    ],
)
def test_cards_as_people_type_them(name, typed, cards):
    rules = fourteen.load(name)
    assert Notation(rules, Voice(rules, "en")).read(typed) == cards


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("V♠ D♥ R♣ vs DD ♦D", "JS QH KC JS QD QD"),
        ("10D QD D10 DQ AS 8D DAS8", "10D QD 10D QD AS 8D AD 8S"),
        ("8 D 2 v R", "8 Q 2 J K"),
        ("dame de cœur, as de trèfle, Roi Carreau, D ♠", "QH AC KD QS"),
    ],
)
def test_french_ranks_leave_the_suit_letters_alone(typed, cards):
    rules = fourteen.load("doushisi-poker52")
    assert Notation(rules, Voice(rules, "fr")).read(typed) == cards.split()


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
    assert "+3 An all-black hand (全黑) scores 3 番. [fan/all-black]" in page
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
        (f"{P52} '88 6'", "'88' is not a card"),
        (f"{P52} '8P 6' --lang fr", "8P.*S ♠, H ♥"),
        (f"{P52} '黑桃'", "'黑桃' is not a card"),
        (f"{LONG} '4|7'", "'4' is not a card"),
        (f"{P52} '14 6'", "'14' is not a card"),
        (f"{P56} '8 6H'", "8 needs one"),
        (f"{P52} '8 6 8 6 7 7' --meld '2 3'", "is not a meld"),
        (f"{P52} '8 6 8 6 7 7 A K' --seat 4", "no seat 4"),
        (f"{P52} '8 6 8 6 7 7 A K' --seat 2 --source deal", "opening/hu"),
        (f"{P52} '8 6 8 6 7 7 A K' --source discard --from 1", "claim/window"),
        (f"{P52} '8 6 8 6 7 7 A K' --piao 1", "piao/none"),
        (f"{P56} {PLAIN} --declared 2", "bao/allowed"),
        (f"{XINJIN} {PLAIN} --declared 4", "no seat 4"),
        (f"{P56} {PLAIN} --set bao=true --source deal --declared 2", "opening/order"),
        (f"{XINJIN} {PLAIN} --card 3s", "one of these cards: 8♥ 6♥"),
        (f"{XINJIN} {PLAIN} --card '8h 6h'", "one of these cards"),
        (f"{XINJIN} {PLAIN} --card 7", "7 needs one"),
        (f"{XINJIN} {PLAIN} --card 8h --source deal", "no winning card"),
        (f"{XINJIN} '8h 6h 10h 4s 7h 7c as' --card kh", "one card short"),
        (f"{XINJIN} {PLAIN} --last --source discard", "a flip or a draw"),
        ("odds --set rescue_throws=double-single --stage double --kept 1", "No die is kept"),
        ("score --rules quatorze 1", "dice game"),
        ("score 8S", "--rules.*xinjin"),
        ("odds --rules doushisi-long", "card game"),
        ("odds --thrown '1 2 7'", "'7' is not a face"),
        ("odds --kept 12 --thrown 123", "2 kept and 3 thrown"),
        ("odds --target 31", "target/range"),
    ],
)
def test_bad_input_is_named(line, message):
    with pytest.raises(fourteen.FourteenError, match=message):
        run(line)


EATEN = "'8 6 A K 7 7' --meld '5 9'"
LONG_EATEN = "'44 24 44 24 66 11 66 11 34 25' --meld '14 45'"


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        (f"{P52} {EATEN} --source deal", "opening/order"),
        (f"{P52} {EATEN} --source first-discard", "opening/order"),
        (f"{P52} {EATEN} --bao", "bao/no-melds"),
        (f"{P52} {EATEN} --source draw", "stock/flip-end"),
        (f"{P52} {EATEN} --from 3", "small-hand/turn"),
        (f"{P52} {EATEN} --card 9", "turn/after-chi"),
        (f"{P52} {EATEN} --source first-flip --set first_flip=undisturbed", "source/first-flip"),
        (f"{P52} '8 6 7 7' --meld '5 9' --seat 3 --set chi_from=own-flip", "chi/source"),
        (f"{P52} '8 6 A K 7 7' --meld '5 5 5 5' --source deal", "opening/gang"),
        (f"{P52} '8 6 A K 7 7' --meld '5 5 5 5' --set gang=none", "gang/forms"),
        (f"{P52} '8 6 A K 7 7' --meld '5 5 5' --source deal --set tou_three=false", "tou/three"),
        (f"{LONG} {LONG_EATEN} --source first-flip", "source/first-flip"),
    ],
)
def test_a_hand_that_cannot_arise_is_told_and_still_settled(line, rule):
    reply = run(f"{line} --json")
    assert (reply["unreachable"]["rule"], reply["win"], sum(reply["payments"])) == (rule, True, 0)
    assert re.search(rf"^This hand cannot arise.*\[{rule}\].*The hand wins.*Payment", run(line))


def test_a_waiting_hand_may_be_one_that_cannot_arise():
    assert run(f"{P52} '8 6 A K 2 3 5' --bao --json")["unreachable"]["rule"] == "bao/ready"
    assert "[bao/no-melds]" in run(f"{P52} '8 6 A K 7' --meld '5 9' --bao --lang zh")


@pytest.mark.parametrize(
    "line",
    [
        f"{P52} {EATEN} --source first-flip",
        f"{P52} '8 6 A K 7 7' --seat 3",
        f"{P52} '8 6 A K 7 7' --seat 3 --source first-flip",
        f"{P52} '8 6 A K 7 7 5' --bao",
        f"{LONG} {LONG_EATEN} --source first-flip --seat 0",
    ],
)
def test_a_hand_that_can_arise_gets_no_warning(line):
    assert "unreachable" not in run(f"{line} --json")


@pytest.mark.parametrize("name", ["doushisi-long", "doushisi-poker52", "xinjin", "long-two-seat"])
def test_no_hand_won_in_play_is_called_unreachable(name):
    rules, wins = fourteen.load(name), 0
    for seed in range(25):
        game, rng = rules.start(seed), Random(seed)
        while not game.result:
            game = game.apply({seat: computer_action(game, seat, rng) for seat in game.legal})
        for seat in game.winners:
            wins += 1
            assert not why_unreachable(settings_of(rules), state_of(game).hand(seat), strictly=True)
    assert wins


def test_every_cause_has_its_words():
    causes = re.findall(r'Unreachable\("([a-z-]+)"', inspect.getsource(inspect.getmodule(why_unreachable)))
    assert {f"unreachable-{cause}" for cause in causes} == {key for key in phrases() if key.startswith("unreachable-")}


def test_a_house_pattern_on_colour_makes_suits_matter(tmp_path):
    path = tmp_path / "red.yaml"
    rule = "{id: fan/red, pattern: {when: {all-one-colour: red}, fan: 4}, text: {zh: '[bold]全红{fan}番。'}}"
    path.write_text(f"extends: doushisi-poker52\nrules:\n  - {rule}\n", encoding="utf-8")
    assert "[bold]全红4番。 [fan/red]" in run(f"score --rules {path} 'AH KH 2H QH 3H JH 4H TH' --lang fr")
    with pytest.raises(fourteen.FourteenError, match="Suits matter"):
        run(f"score --rules {path} 'A K 2 Q 3 J 4 10'")


def test_the_winning_card_is_the_last_typed_unless_it_is_named():
    hand = f"{XINJIN} '8h 6h 10h 4h 7h 7d as kh'"
    assert "The hand wins. Taken as 4 players, seat 1, a flip by seat 1, winning card K♥" in run(hand)
    assert run(f"{hand} --card ♠A --json")["rule"] == "win/odd-colour"
    assert "all black on a red card. [win/odd-colour]" in run(f"{hand} --card A")


def test_an_eaten_card_wins_where_the_table_allows_it():
    hand = "score --rules long-two-seat '44 24 44 24 66 11 66 11 34 25' --meld '14 45' --source draw"
    assert "winning card 4-5" in run(f"{hand} --card 45")


def test_the_last_card_of_the_stock(tmp_path):
    path = tmp_path / "last.yaml"
    rules = [
        "{id: fan/last, pattern: {when: {last-card: true}, fan: 2}, text: {en: The last card.}}",
        "{id: win/odd, pattern: {when: {odd-colour: true}, forbids: true}, text: {en: No odd colour.}}",
    ]
    path.write_text(f"extends: doushisi-poker52\nrules: [{', '.join(rules)}]\n")
    assert [run(f"score --rules {path} {PLAIN} --json {flag}")["fan"] for flag in ("", "--last")] == [0, 2]
    assert "番: 2" in run(f"score --rules {path} '8h 6h 10h 4s 7h 7c as' --last")
    with pytest.raises(fourteen.FourteenError, match="Suits matter"):
        run(f"score --rules {path} 'A K 2 Q 3 J 4 10'")


def test_each_step_of_a_payment_is_shown_in_order():
    # No 番, so seats 0 and 3 owe 1 × 32 points. Seat 2 has 3 番, capped at 2: (4 + 1) × 32 = 160, cut to 100.
    sets = "--set fan_cap=2 --set over_cap=1 --set share_base=points --set share_cap=100"
    assert run(f"{XINJIN} {PLAIN} {sets} --declared 2 --json")["payments"] == [-32, 164, -100, -32]
    page = run(f"{XINJIN} {PLAIN} {sets} --declared 2 --source discard")
    steps = re.findall(r"((?:(?:seat \d )?[+-]\d+,? ?)+).*?\[(pay/[a-z-]+)\]", page.partition("receives 164")[2])
    assert [(amounts.strip(), rule) for amounts, rule in steps] == [
        ("+1", "pay/losers"),
        ("seat 2 +3", "pay/declared-loser"),
        ("seat 2 +1", "pay/over-cap"),
        ("seat 0 +31, seat 2 +155, seat 3 +31", "pay/points"),
        ("seat 2 -60", "pay/cap"),
        ("seat 0 +132, seat 2 -100, seat 3 -32", "pay/discarder"),
    ]


def test_a_limit_hand():
    page = run("score --rules long-two-seat '22 55 22 55 23 36 23 36 33 35 33 26'")
    assert "seat 0 pays 500" in page
    assert "+500 As above. [waiver/all-black]" in page


def test_a_hand_short_of_fan_shows_those_it_has():
    page = run(f"score --rules pujiang {PLAIN} --aside 'joker joker' --set min_fan=3 --set fan_cap=1")
    assert re.search(r"does not win.*\[fan/minimum\].*番 2 \(minimum 3\) \+2 .*\[fan/joker\]", page)


def test_a_pattern_completes_a_hand_and_adds_to_its_waits():
    reply = run(f"{XINJIN} '2s 2c 5h 5d 9s 9c kh kd' --json")
    assert (reply["win"], reply["completed_by"], reply["unpaired"]) == (True, "fan/like-pairs", [])
    assert reply["groups"] == [["2S", "2C"], ["5H", "5D"], ["9S", "9C"], ["KH", "KD"]]
    # Another 9 makes like pairs. A 5 makes 14.
    waiting = f"{XINJIN} '7h 7d 5s 5c 9s 9c 9h'"
    assert run(f"{waiting} --json")["waits"] == ["5H", "5D", "9D"]
    assert re.search(r"Wins with 9♦ \(points: 32, 番: 6, \[fan/like-pairs\]\).*Complete by Like pairs", run(waiting))


def test_a_deal_may_be_judged_as_a_draw():
    line = f"score --rules doushisi-poker56-literal {PLAIN} --source deal"
    assert "As a draw" not in run(line)
    assert re.search(r"As a draw .*\[opening/hu-after-steal\] Why .*\[win/on-draw\]", run(f"{line} --aside joker"))


@pytest.mark.parametrize("lang", ["fr", "zh"])
def test_a_named_table_is_explained_in_every_language(lang):
    page = run(f"{XINJIN} '2s 2c 5h 5d 9s 9c kh kd' --declared 2 --last --lang {lang}")
    assert not re.search(r"\b(the|seat|card|above|by)\b", re.sub(r"\[[a-z/-]+\]", "", page))


def test_odds_of_later_stages_by_saved_throws():
    assert "by_saved_throws" not in run("odds --json")
    line = "odds --set saved_in_rescue=true --set rescue_throws=double-single"
    assert run(f"{line} --json")["by_saved_throws"]["double"] == pytest.approx([1 / 6] * 6)
    assert "étouffée, goal 14 28.36% 37.90%" in run(line)
    assert "saved throws 2" in run(f"{line} --stage etouffee --saved 2")
    assert "saved throws 2" not in run(f"{line} --stage double --saved 2")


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

"""`fourteen play`, through its keyboard and its screen."""

import json
import re
import shlex
import signal
import subprocess
import sys
import time
from random import Random

import pytest
from typer.testing import CliRunner

import fourteen
from fourteen.engine import BUNDLED, book_of, spelling
from fourteen_cli.main import app
from fourteen_cli.table.record import new_path
from fourteen_cli.table.screen import Keyboard, Screen
from fourteen_cli.table.sitting import Sitting
from fourteen_kit.core import replies
from fourteen_table.voice import phrases

WIPE = "<wipe>"


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Types these lines, and after them lets the computer answer, or else ends the input."""
    record = tmp_path / "games.jsonl"

    def run(flags, *lines, then_auto=False):
        typed = iter(lines)

        def read(self, prompt):
            line = next(typed, ("" if "[" in prompt else "auto") if then_auto else None)
            print(prompt)
            if line is None:
                raise EOFError
            return line

        monkeypatch.setattr(Keyboard, "read", read)
        monkeypatch.setattr(Screen, "wipe", lambda self: print(WIPE))
        result = CliRunner().invoke(app, ["play", "--record", record, *shlex.split(flags)], catch_exceptions=False)
        assert result.exit_code == 0
        games = [json.loads(line) for line in record.read_text().splitlines()] if record.exists() else []
        return result.stdout, games

    run.record = record
    return run


def audit(record, *flags):
    result = CliRunner().invoke(app, ["audit", str(record), *flags], catch_exceptions=False)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("name", fourteen.names())
@pytest.mark.parametrize(("lang", "humans"), [("en", 0), ("fr", 1), ("zh", 2)])
def test_each_game_is_played_to_a_record_that_audit_accepts(play, name, lang, humans):
    screen, games = play(f"--rules {name} --lang {lang} --humans {humans} --games 2 --seed 5", then_auto=True)
    assert [bool(game["result"]) for game in games] == [True, True]
    audit(play.record)
    if lang == "zh":
        prose = re.sub(r"\[[a-z/-]+\]|（[^）]*）|\S*jsonl|fourteen audit|<wipe>", "", screen.partition("记录已存入")[0])
        assert not re.findall("[a-z]{3,}", prose)


@pytest.mark.parametrize("name", fourteen.names())
def test_every_value_is_played_to_a_record_that_audit_accepts(play, name):
    """Each game changes every option that has a value left to try."""
    options = book_of(fourteen.load(name)).options.values()
    left = {option.name: [value for value in option.values if value != option.default] for option in options}
    for number in range(max(map(len, left.values()))):
        sets = " ".join(
            f"--set {option}={spelling(values[number])}" for option, values in left.items() if values[number:]
        )
        lang = ("en", "fr", "zh")[number % 3]
        _, games = play(f"--rules {name} {sets} --lang {lang} --games 1 --seed {number}", then_auto=True)
        assert (len(games), "result" in games[-1]) == (number + 1, True)
    audit(play.record)


@pytest.mark.parametrize("name", BUNDLED.tables)
def test_each_named_table_is_played_to_a_record_that_audit_accepts(play, name):
    screen, games = play(f"--rules {name} --games 2 --seed 3", then_auto=True)
    assert [bool(game["result"]) for game in games] == [True, True]
    assert f"fourteen audit --rules={name} " in screen
    audit(play.record, f"--rules={name}")


@pytest.mark.parametrize(
    ("sets", "deals_next"),
    [
        ("", lambda winner: winner or 0),
        ("--set dealer_succession=rotate", lambda winner: 1),
        (
            "--set after_void=next --set min_fan=2 --set void_payment=ready",
            lambda winner: 1 if winner is None else winner,
        ),
    ],
)
def test_the_deal_moves_and_the_score_runs(play, sets, deals_next):
    screen, games = play(f"--rules doushisi-poker56 --humans 0 --games 8 --seed 1 {sets}")
    assert "void" not in sets or None in [game["result"]["winner"] for game in games[:-1]]
    dealer, totals, dealers = 0, [0] * 4, []
    for game in games:
        dealers.append("ABCD"[dealer])
        for seat, gain in enumerate(game["result"]["payments"]):
            totals[(dealer + seat) % 4] += gain
        dealer = (dealer + deals_next(game["result"]["winner"])) % 4
    assert re.findall(r"Player (.) deals", screen) == dealers
    assert [int(total) for total in re.findall(r"Player . ([+-]?\d+)", screen.rpartition("Running")[2])] == totals


def test_the_cut_counts_from_the_cutter(play):
    screen, _ = play("--rules doushisi-poker52 --players 3 --humans 0 --games 8 --seed 1")
    cuts = re.findall(r"Player (.) shuffles, and Player (.) cuts (\w+).\.\nPlayer (.) deals", screen)
    assert [cut[0] for cut in cuts] == ["A", *re.findall(r"Player (.) wins", screen)[:-1]]
    for shuffler, cutter, rank, dealer in cuts:
        value = {"A": 1, "J": 11, "Q": 12, "K": 13}.get(rank) or int(rank)
        assert ("ABC".index(shuffler) + 1) % 3 == "ABC".index(cutter)
        assert ("ABC".index(cutter) + value - 1) % 3 == "ABC".index(dealer)


def test_after_a_void_hand_the_next_seat_may_shuffle_and_be_counted_from(play):
    sets = "--set min_fan=99 --set after_void=next --set dealer_count=shuffler"
    screen, _ = play(f"--rules doushisi-poker52 --players 3 --humans 0 --games 4 --seed 1 {sets}")
    cuts = re.findall(r"Player (.) shuffles, and Player . cuts (\w+).\.\nPlayer (.) deals", screen)
    assert [cut[0] for cut in cuts] == ["A", *("BCA"["ABC".index(cut[2])] for cut in cuts[:3])]
    for shuffler, rank, dealer in cuts:
        value = {"A": 1, "J": 11, "Q": 12, "K": 13}.get(rank) or int(rank)
        assert ("ABC".index(shuffler) + value - 1) % 3 == "ABC".index(dealer)


@pytest.fixture
def stacked(play, monkeypatch):
    """One hand of poker cards from this deal, which player A deals. The screen comes back as one line."""

    def run(flags, hands, stock, *lines):
        monkeypatch.setattr(Random, "sample", lambda *_: " ".join([*hands, stock]).split())
        common = "--rules doushisi-poker56 --games 1 --seed 1 --set min_points=0 --set dealer_min_points=0"
        screen, games = play(f"{common} --players {len(hands)} {flags}", "A", *lines)
        if games:
            audit(play.record)
        return " ".join(screen.split())

    return run


DEALER = "9C AS 2S 3S 4S 6S 6C 7S"
WAITS_FOR_9 = "AH KC 2H QH 3H JH 5H", "AD KS 2D QD 3D JD 5D"
NOT_READY = "AC 2C 3C 4C 4D 4H 6D"


def test_several_winners_are_each_settled_and_summed(stacked):
    # 接地 is 3 番, so each winner is owed 8 by each of the two losers, and the discarder pays for both.
    screen = stacked("--set winners=all", [DEALER, *WAITS_FOR_9, NOT_READY], "KD", "9c")
    assert re.findall(r"Winner Player (.) .*?Player A pays (\d+)", screen) == [("B", "16"), ("C", "16")]
    assert "Running score Player A -32, Player B +16, Player C +16, Player D 0" in screen


def test_a_void_hand_pays_the_ready_seats(stacked):
    screen = stacked("--set void_payment=ready", [DEALER, WAITS_FOR_9[0], NOT_READY], "", "7s")
    assert re.findall(r"Player (.) is not ready, and pays 1 to Player B", screen) == ["A", "C"]
    assert "waiting for 9♠ 9♥ 9♦ 9♣" in screen
    assert "Running score Player A -1, Player B +2, Player C -1" in screen


def test_a_win_that_must_be_taken(stacked):
    screen = stacked("--set passed_claim=must-win --humans 2", [DEALER, WAITS_FOR_9[0]], "KD", "", "9c", "", "pass", "")
    assert re.search(
        r"a win must be taken. 1\) hu Player B \[1\].*Refused: .*\[claim/optional\].*Player B wins", screen
    )


def test_only_the_seat_that_passed_learns_of_its_bars(stacked):
    # C lets the 9 go. B and then C are asked about B's flip, a Q.
    hands = [DEALER, NOT_READY, "AH KC 2H 2D QH QD 5H"]
    screen = stacked("--set passed_claim=no-win --humans 3", hands, "QS KD", "", "9c", "", "pass", "", "pass", "")
    views = [(re.findall(r"Player (.) >", view)[-1], "You let a win go" in view) for view in screen.split(WIPE)]
    assert views == [("A", False), ("C", False), ("B", False), ("C", True)]


def test_a_gang_is_robbed_after_an_opening_of_two_rounds(stacked):
    # The dealer steals three 9s and draws a 10. A 碰 of B's flip then draws the fourth 9.
    hands = ["9C 9S 9D AS 2S 3S 6S 6C", WAITS_FOR_9[0]]
    flags = "--set rob_gang=true --set tou_three=true --set opening=steals-first --humans 2"
    screen = stacked(flags, hands, "10S 6D 9H KD", "", "tou", "10s", "peng", "gang", "", "hu")
    told = (
        "first round of the opening, for melds alone",
        "the second begins",
        "may first win on 9♥",
        "On offer 9♥, added to a three by Player A",
        "Player B robs the 杠",
    )
    assert re.search(".*".join(told), screen)


def test_a_declaration_in_a_turn_leaves_only_its_discards(stacked):
    hands = ["AS KS 2S QS 3S 5S 6S 6C", NOT_READY.replace("6D", "7D")]
    screen = stacked("--set bao=true --set bao_when=any-turn", hands, "6D 7S KD", "5s", "peng", "bao")
    assert re.search(r"Player A declares.* 1\) discard 3♠ 2\) discard 7♠ Player A >", screen)


def test_special_cards_may_still_be_in_hand_at_the_end(stacked):
    hands = ["8H 6H 10H 4S 7H 7C AS KH", "JOKER 2C 3C 4C 4D 4H 6D"]
    screen = stacked("--set special_order=at-opening", hands, "KD", "hu")
    assert "Player A wins" in screen
    assert "JOKER" not in screen


SEVENTH_IS_A_QUEEN = ["2S 3S 4S 5C 6C 7S QH KS", NOT_READY]


@pytest.mark.parametrize(
    ("typed", "card"), [("#7", "Q♥"), ("７）", "Q♥"), ("7s", "7♠"), ("d 7", "7♠"), ("8", "K♠"), ("13", "K♠")]
)
def test_a_number_that_is_a_choice_and_another_card_is_asked_again(stacked, typed, card):
    screen = stacked("", SEVENTH_IS_A_QUEEN, "KD", "7", typed)
    assert re.search(rf"7 could mean choice 7 .discard Q♥. or your 7♠.* Player A discards {card}", screen)


@pytest.mark.parametrize("typed", ["D", "d ♥", "dame", "défausser D", "d dame de cœur"])
def test_in_french_d_is_a_queen(stacked, typed):
    assert "Joueur A défausse Q♥" in stacked("--lang fr", SEVENTH_IS_A_QUEEN, "KD", typed)


def test_a_long_card_is_typed_as_a_number_and_shown_with_its_figures(play):
    screen, _ = play("--rules doushisi-long --seed 2", "", "", "23")
    assert "Player A discards 2-3." in screen
    hand, values, points = re.search(r"Your hand(.*)\n  (.*)\n  (.*)", screen).groups()
    cards = re.findall(r"(\d)-(\d)", hand)
    assert values.split() == ["value", *(str(int(low) + int(high)) for low, high in cards)]
    assert sum(map(int, points.split()[1:])) + 2 == 10  # with the two 1-2 laid aside
    assert "1-6 (value 7, points 1), flipped" in screen


def test_a_hint_at_cards_gives_the_waits(stacked):
    screen = stacked("", ["AH KC 2H QH 3H JH 5H 7S", NOT_READY], "KD", "hint")
    waits = "discard 7♠ Waits 9♠ 9♥ 9♦ 9♣ .4 unseen.|discard 5♥ Waits 7♥ 7♦ 7♣ .3 unseen."
    assert re.search(f"would choose: ({waits})", screen)


def test_a_hint_at_dice_gives_the_odds(play):
    # The two dice left make 14 together, which is a point for certain.
    screen, _ = play("--seed 1", "roll 1 2 6 6 6 6", "1 2", "roll 3 4 6 6", "3 4", "roll 1 3", "hint")
    assert re.search(r"would choose: keep 1 3\n +keep 1 3 +100.00% chance to score", screen)


@pytest.mark.parametrize(
    ("name", "lang"), list(zip([*fourteen.names(), "xinjin", "long-two-seat"], ["en", "fr", "zh"] * 2, strict=True))
)
@pytest.mark.parametrize("humans", [1, 2])
def test_hints_and_moves_taken_back_change_neither_the_luck_nor_the_record(play, monkeypatch, name, lang, humans):
    flags = f"--rules {name} --lang {lang} --humans {humans} --games 2 --seed 4"
    flags += " --set points_to_win=2" if name == "quatorze" else ""
    rng, ask_move, dithers = Random(1), Sitting.ask_move, False

    def dithering(self, game, seat, prompt, read):
        lines = ["hint", "undo" if self.decisions and rng.random() < 0.3 else "auto"] if dithers else ["auto"]
        with monkeypatch.context() as patch:
            patch.setattr(Keyboard, "read", lambda *_: lines.pop(0))
            return ask_move(self, game, seat, prompt, read)

    monkeypatch.setattr(Sitting, "ask_move", dithering)
    _, straight = play(flags, then_auto=True)
    play.record.unlink()
    dithers = True
    screen, dithered = play(flags, then_auto=True)
    assert dithered == straight
    assert phrases()["undone"][lang].format(move="") in screen


def test_undo_leaves_only_the_moves_that_stand(play):
    screen, (game,) = play("--seed 1", "undo", "roll 1 1 2 2 4 5", "4 5", "annuler", "1 2")
    assert re.search("no move to take back.*Taken back: keep 4 5", screen, re.DOTALL)
    assert game["moves"] == [{"0": "roll 1 1 2 2 4 5"}, {"0": "keep 1 2"}]
    audit(play.record)


def test_undo_on_a_shared_screen_hands_the_keyboard_back(stacked):
    screen = stacked("--humans 2", [DEALER, WAITS_FOR_9[0]], "KD", "", "9c", "", "undo", "")
    last = screen.rpartition(WIPE)[2]
    assert re.search("Pass the keyboard to Player A.*Taken back: discard 9♣", last)
    assert "Q♥" not in last


@pytest.mark.parametrize(
    ("typed", "rule"),
    [("rule claim/priority", "claim/priority"), ("règle manger", "chi/source"), ("规则天走", "fan/tianzou"),
     ("help min_points", "points/minimum"), ("rule Stock", "stock/void")],
)  # fmt: skip
def test_a_rule_is_looked_up_at_any_prompt(play, typed, rule):
    assert f"[{rule}]" in play("--rules doushisi-poker56", typed)[0]


def test_a_house_title_stays_in_sight(play, tmp_path):
    (tmp_path / "club.yaml").write_text("extends: doushisi-poker52\ntitle: {fr: Le jeudi}\n")
    screen, _ = play(f"--rules {tmp_path / 'club.yaml'} --seed 1 --humans 2 --games 1", then_auto=True)
    assert all("Le jeudi (doushisi-poker52)" in view for view in screen.split(WIPE)[:-1])


def test_sittings_begun_in_one_second_have_a_file_each(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(time, "strftime", lambda _: "fourteen-now")
    with new_path() as first, new_path() as second:
        assert first != second
    assert not list(tmp_path.iterdir())
    for _ in range(2):
        assert CliRunner().invoke(app, ["play", "--rules", "doushisi-poker52", "--humans", "0"]).exit_code == 0
    assert [len(path.read_text().splitlines()) for path in tmp_path.iterdir()] == [1, 1]


ONE_OFF = "roll 1 1 6 6 6 6", "1 1", "roll 2 2 6 6", "2 2", "roll 4 6", "4", "roll 3"
EXACT = "roll 1 1 2 2 4 4"
HOPELESS = "roll 6 6 6 6 6 6", "6 6", "roll 6 6 6 6", "6 6"


@pytest.mark.parametrize(
    ("sets", "lines", "told"),
    [
        ("etouffee_optional=true", [*ONE_OFF, "stay"], "roll . stay.* declines the étouffée The turn ends"),
        ("naming_after=main", [*ONE_OFF, "roll 4 4 6"], "no right to name the target.*Seat 1 to throw for 14"),
        ("hopeless=ends", HOPELESS, "already too high.*Seat 1 to throw"),
        ("target_scope=own", [EXACT, "21"], "takes 21 as their own target Seat 1 to throw for 14"),
        ("target_scope=until-miss --set hopeless=ends", [EXACT, "21", *HOPELESS], "for 21.*goes back to 14.*for 14"),
        (
            "saved_in_rescue=true --set scorer_continues=true",
            [EXACT, "14", *ONE_OFF, "stay", "roll 1 5 5", "5 5", "roll 1"],
            "étouffée, goal 14, kept 5 5 .total 10., thrown 1, saved throws 5 reroll . stay",
        ),
    ],
)
def test_each_moment_of_a_dice_game_is_told(play, sets, lines, told):
    screen, _ = play(f"--humans 2 --set {sets}", *lines)
    assert re.search(told, " ".join(screen.split()))
    audit(play.record)


def test_the_table_names_the_dealer_and_piao_of_the_long_cards(play):
    screen, (game,) = play("--rules doushisi-long --games 1 --seed 1", "z", "c", "A，d", then_auto=True)
    assert "Choose from: A, B, C, D" in screen
    assert "Player C deals." in screen
    assert game["piao"] == [1, 2]


@pytest.mark.parametrize("humans", [1, 4])
@pytest.mark.parametrize("seed", range(4))
def test_the_screen_holds_no_card_that_the_seat_may_not_see(play, humans, seed):
    screen, (record,) = play(f"--rules doushisi-poker52 --humans {humans} --games 1 --seed {seed}", then_auto=True)
    games = replies.answer(fourteen.load("doushisi-poker52"), record).games
    dealer = "ABCD".index(re.search(r"Player (.) deals", screen)[1])
    asked = [(game, seat) for game in games for seat in game.legal if (dealer + seat) % 4 < humans]
    prompts = list(re.finditer(r"(?m)^Player .( \[1\])? > $", screen))
    assert len(prompts) == len(asked) > 0
    for prompt, (game, seat) in zip(prompts, asked, strict=True):
        visible = screen[screen.index(" deals.") : prompt.end()].rpartition(WIPE)[2]
        shown = set(re.findall(r"\w+[SHDC]\b", visible.translate(str.maketrans("♠♥♦♣", "SHDC"))))
        hidden = {*game.stock, *(card for other, hand in enumerate(game.hands) if other != seat for card in hand)}
        assert shown >= set(game.hands[seat])
        assert not shown & hidden


def test_dice_moves_are_typed_in_any_language_and_refused_by_rule(play):
    lines = (
        "roll 1 1 2 2 4 5",
        "1 2 2",
        "留１２",
        "lancer 2,2,6,6",
        "22",
        "6 6",
        "6",
        "pétarde",
        "命中",
        "31",
        "cible 21",
    )
    screen, (game,) = play("--seed 1 --humans 2", *lines)
    assert re.findall(r"Refused: [^\[]*\[(.*)\]", screen) == ["throw/keep", "target/range"]
    assert [move["0"] for move in game["moves"]] == [
        "roll 1 1 2 2 4 5", "keep 1 2", "roll 2 2 6 6", "keep 2 2", "roll 6 6", "keep 6", "petarde hit", "target 21",
    ]  # fmt: skip
    assert "result" not in game
    audit(play.record)


def test_card_moves_are_typed_and_refused_by_rule(play):
    flags = "--rules doushisi-poker56 --seed 1"
    screen, _ = play(flags, "")
    card = re.search(r"1\) discard (\S+)", screen)[1]
    screen, _ = play(flags, "", "bao", "hello", "99", "discard joker", f"打{card}")
    assert re.findall(r"Refused: [^\[]*\[(.*)\]", screen) == ["bao/allowed", "special/at-once"]
    assert f"Player A discards {card}." in screen


def test_a_record_is_only_added_to(play):
    assert play("--seed 1")[1] == []
    assert not play.record.exists()
    _, first = play("--seed 1 --humans 0")
    play.record.write_text(play.record.read_text().rstrip())
    _, both = play("--seed 2 --humans 0 --set points_to_win=1")
    assert (both[:1], both[1]["id"], both[1]["options"]) == (first, 2, {"points_to_win": 1})
    audit(play.record)


@pytest.mark.parametrize("content", [b"extends: quatorze\n", '{"moves": []}'.encode("utf-16")], ids=["yaml", "utf-16"])
def test_another_kind_of_file_is_left_alone(play, content):
    play.record.write_bytes(content)
    with pytest.raises(fourteen.FourteenError, match="not a record"):
        play("--humans 0")
    assert play.record.read_bytes() == content


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize(("stop", "status"), [(None, 0), (signal.SIGINT, 130), (signal.SIGHUP, 129)])
def test_leaving_in_mid_game_saves_it(tmp_path, stop, status):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [sys.executable, "-m", "fourteen_cli", "play"],
        cwd=tmp_path,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job starts with it ignored
        **pipes,
    ) as child:
        child.stdin.write(b"\xff\xfe\r\nroll 1 1 2 2 4 5\r\n")
        child.stdin.flush()
        assert any(b"keep 1 | 2" in line for line in child.stdout)
        if stop:
            child.send_signal(stop)
            child.wait()
        assert (child.communicate()[1], child.returncode) == (b"", status)
    (record,) = tmp_path.iterdir()
    assert json.loads(record.read_text())["moves"] == [{"0": "roll 1 1 2 2 4 5"}]

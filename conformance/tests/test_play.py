"""`fourteen play`, through its keyboard and its screen."""

import json
import re
import shlex
import signal
import subprocess
import sys

import pytest
from typer.testing import CliRunner

import fourteen
from fourteen_cli.main import app
from fourteen_cli.table.screen import Keyboard, Screen
from fourteen_kit.core import replies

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


def audit(record):
    result = CliRunner().invoke(app, ["audit", str(record)], catch_exceptions=False)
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


def test_the_winner_deals_and_the_score_runs(play):
    screen, games = play("--rules doushisi-poker56 --humans 0 --games 8 --seed 1")
    dealer, totals, dealers = 0, [0] * 4, []
    for game in games:
        dealers.append("ABCD"[dealer])
        for seat, gain in enumerate(game["result"]["payments"]):
            totals[(dealer + seat) % 4] += gain
        dealer = (dealer + (game["result"]["winner"] or 0)) % 4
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

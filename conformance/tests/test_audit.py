"""`fourteen audit` on recorded games, clean and as people save them."""

import gzip
import json
import os
import tracemalloc
from contextlib import redirect_stdout

import pytest
from typer.testing import CliRunner

from fourteen import FourteenError
from fourteen_cli.main import app
from fourteen_kit.audit import lines
from fourteen_kit.audit.audit import Audit
from fourteen_kit.reports import audit as printing

DICE = {"op": "play", "ruleset": "quatorze", "players": 2, "options": {}, "target": 21, "scores": [3, 0]}
DICE_WON = {**DICE, "moves": [{"0": "roll 1 2 3 4 5 6"}], "result": {"winner": 0, "scores": [4, 0]}}
KEEPS_THREE = {**DICE, "moves": [{"0": "roll 1 1 2 2 4 5"}, {"0": "keep 1 2 2"}]}
# Seat 1 declares (1 番) and wins on the first discard (1 番), so a share is 4.
CARDS = {
    "op": "play", "ruleset": "doushisi-poker52", "players": 2, "options": {}, "piao": [], "stock": ["8D"],
    "hands": [["AS", "2S", "3S", "4S", "5S", "6S", "7S", "9C"], ["AH", "KH", "2H", "QH", "3H", "JH", "5H"]],
    "moves": [{"1": "bao"}, {"0": "discard 9C"}, {"1": "hu"}],
    "result": {"winner": 1, "fan": 2, "payments": [-4, 4]},
}  # fmt: skip
LINEAR = {**CARDS, "result": {"winner": 1, "fan": 2, "payments": [-3, 3]}}


def jsonl(*records):
    return "".join((each if isinstance(each, str) else json.dumps(each, ensure_ascii=False)) + "\n" for each in records)


def run(content, *flags):
    return CliRunner().invoke(app, ["audit", "-", *flags], input=content, catch_exceptions=False)


def audit(content, *flags):
    ran = run(content, "--json", *flags)
    return ran.exit_code, json.loads(ran.stdout)


def test_legal_games_pass_finished_or_not():
    unfinished = {**CARDS, "moves": CARDS["moves"][:1], "result": None}
    void = {**CARDS, "stock": [], "moves": [{"1": "pass"}, {"0": "discard 7S"}], "result": {"winner": None}}
    status, report = audit(jsonl(DICE_WON, CARDS, unfinished, void))
    assert (status, report["verdict"]) == (0, "conforms")
    assert report["counts"] == {"games": 4, "unfinished": 1, "findings": 0, "problems": 0}


def test_an_illegal_move_has_its_line_and_rule():
    status, report = audit(jsonl(DICE_WON, "", {**KEEPS_THREE, "id": "table 9"}), "--lang", "zh")
    (found,) = report["findings"]
    assert status == 1
    wanted = {"line": 3, "id": "table 9", "kind": "illegal-move", "move": 1, "rule": "throw/keep", "basis": "stated"}
    assert found.items() >= wanted.items()
    assert not found["text"].isascii()


@pytest.mark.parametrize(
    ("record", "field", "rule", "right_under"),
    [
        (LINEAR, "payments", "pay/scale", "scale=linear"),
        ({**CARDS, "result": {"payments": [-2, 2]}}, "payments", "source/dihu", "dihu=first-flip"),
        ({**CARDS, "result": {"winner": 0}}, "winner", "win/ends-hand", None),
        ({**CARDS, "moves": CARDS["moves"][:2]}, "result", "win/ends-hand", None),
        ({**DICE_WON, "result": {"winner": 0, "scores": [3, 0]}}, "scores", "main/exact", None),
    ],
)
def test_a_wrong_result_has_its_rule(record, field, rule, right_under):
    status, report = audit(jsonl(record))
    (found,) = report["findings"]
    assert (status, found["kind"], found["field"], found["rule"]) == (1, "wrong-result", field, rule)
    assert found.get("right_under") == right_under


# Seats 1 and 2 both win on the first discard (1 番), and the dealer is the only loser.
TWO_WIN = {
    **CARDS, "players": 3, "options": {"bao": False, "winners": "all"},
    "hands": [*CARDS["hands"], ["AD", "KD", "2D", "QD", "3D", "JD", "5D"]],
    "moves": [{"0": "discard 9C"}, {"1": "hu", "2": "hu"}],
    "result": {"winner": 1, "winners": [1, 2], "fan": 1, "payments": [-4, 2, 2]},
}  # fmt: skip
# Seat 1 is ready when the stock runs out, and the dealer is not.
PAID_VOID = {
    **CARDS, "options": {"void_payment": "ready"}, "stock": [], "moves": [{"1": "pass"}, {"0": "discard 7S"}],
    "result": {"winner": None, "payments": [-1, 1]},
}  # fmt: skip
# The dealer declares as well, and so owes for 2 番 more.
BOTH_DECLARE = {
    **CARDS, "hands": [["AS", "KS", "2S", "QS", "3S", "JS", "4S", "9C"], CARDS["hands"][1]],
    "moves": [{"0": "bao"}, *CARDS["moves"]], "result": {"winner": 1, "fan": 2, "payments": [-16, 16]},
}  # fmt: skip


def test_several_winners_and_a_paid_void_hand_pass():
    quoted = {**TWO_WIN, "result": {"winners": ["1", 2.0]}}
    named = {**CARDS, "result": {"winner": 1, "winners": ["Wang"]}}
    assert audit(jsonl(TWO_WIN, quoted, named, PAID_VOID))[0] == 0


@pytest.mark.parametrize(
    ("record", "field", "rule", "right_under"),
    [
        ({**TWO_WIN, "options": {"bao": False}}, "winners", "claim/one-winner", "winners=all"),
        ({**TWO_WIN, "result": {"winners": [2, 1]}}, "winners", "claim/one-winner", None),
        ({**TWO_WIN, "result": {"payments": [-4, 4, 0]}}, "payments", "claim/one-winner", "winners=first"),
        ({**PAID_VOID, "options": {}}, "payments", "stock/void", "void_payment=ready"),
        ({**PAID_VOID, "result": {"payments": [-7, 7]}}, "payments", "stock/void", None),
        (BOTH_DECLARE, "payments", "pay/declared-loser", "declared_loser_fan=2"),
    ],
)
def test_a_wrong_ending_has_its_rule(record, field, rule, right_under):
    (found,) = audit(jsonl(record))[1]["findings"]
    assert (found["field"], found["rule"], found["right_under"]) == (field, rule, right_under)


def test_a_record_may_name_a_table():
    # 暗四对 and 天走 are 3 番 each, and only 新津 takes the first for a complete hand.
    hands = [["2S", "2H", "3S", "3H", "4S", "4H", "5S", "5H"], ["AS", "AH", "2D", "3D", "4D", "5D", "6D"]]
    won = {**CARDS, "ruleset": "Xinjin", "hands": hands, "moves": [{"0": "hu"}], "result": {"payments": [64, -64]}}
    plain = {**won, "ruleset": "doushisi-poker56"}
    assert audit(jsonl(won))[0] == audit(jsonl(won, plain), "--rules", "xinjin")[0] == 0
    assert [found["line"] for found in audit(jsonl(won, plain))[1]["findings"]] == [2]
    assert audit(jsonl({**won, "result": {"payments": [7, -7]}}), "--set", "scale=linear")[0] == 0


def test_a_record_outranks_set_which_outranks_house_rules(tmp_path):
    house = tmp_path / "ours.yaml"
    house.write_text("extends: doushisi-poker52\noptions: {scale: linear}\n")
    rules = "--rules", str(house)
    assert audit(jsonl(LINEAR, {**LINEAR, "ruleset": "ours"}, DICE_WON), *rules)[0] == 0
    assert audit(jsonl(CARDS), *rules)[1]["findings"][0]["basis"] == "house"
    assert audit(jsonl(CARDS), *rules, "--set", "scale=doubling")[0] == 0
    assert audit(jsonl({**LINEAR, "options": {"scale": "linear"}}), "--set", "scale=doubling")[0] == 0


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"op"："play"}', "column 6 has a full-width colon"),
        ('{"op": "play",}', "a comma has nothing after it"),
        ('{"op": "pl', "ends before the record does"),
        ('{"op": "play", "OP": "play"}', "'op' is written twice"),
        ("[" * 100_000, "nested too deeply"),
        ('{"players": ' + "9" * 5000 + "}", "too many digits"),
        ("14", "not a JSON object"),
        ({**DICE_WON, "op": "hand"}, "op: a record is a play request"),
        ({**DICE_WON, "ruleset": "quatorse"}, "did you mean quatorze"),
        ({**DICE_WON, "players": True}, "players: expected a whole number"),
        ({**DICE_WON, "players": 10**6}, "players: quatorze cannot seat"),
        ({**DICE_WON, "target": float("nan")}, "target: expected a whole number"),
        ({**DICE_WON, "options": {"points_to_win": [4]}}, "options: option points_to_win cannot be"),
        ({**DICE_WON, "moves": [{"north": "roll"}]}, "moves[0]: each key must be"),
        ({**DICE_WON, "result": {"champion": 0}}, "result: expected at least one of winner, scores"),
        ({**DICE_WON, "result": {"winner": False}}, "result.winner: expected a whole number"),
        ({**CARDS, "stock": ["AS"]}, "2 copies of AS"),
        ({**CARDS, "moves": [{}]}, "seat 1 is asked, and has no action"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_malformed_line_is_named_and_the_rest_are_audited(line, cause):
    status, report = audit(jsonl(DICE_WON, line, KEEPS_THREE))
    (problem,) = report["problems"]
    assert (status, report["verdict"], problem["line"]) == (2, "incomplete", 2)
    assert cause in problem["message"]
    assert [found["line"] for found in report["findings"]] == [3]


def test_an_endless_line_counts_as_one(monkeypatch):
    monkeypatch.setattr(lines, "MAX_LINE", 1000)
    report = audit(jsonl("x" * 5000, KEEPS_THREE))[1]
    assert "longer than 1,000" in report["problems"][0]["message"]
    assert [each["line"] for each in report["problems"] + report["findings"]] == [1, 2]


SAVED = jsonl(CARDS, {**LINEAR, "id": "成都"}, KEEPS_THREE)


@pytest.mark.parametrize(
    "content",
    [
        *(SAVED.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        *(SAVED.encode(encoding) for encoding in ("utf-32-le", "utf-32-be")),
        SAVED.replace("\n", "\r\n").encode("utf-16"),
        SAVED.replace("\n", "\r"),
        SAVED.replace("\n", "\n\ufeff"),
        SAVED.rstrip(),
        SAVED + "# the end\n",
        SAVED.replace(", ", ",\t"),
        SAVED.upper().replace('"QUATORZE"', '" Quatorze "'),
        SAVED.replace("9C", "9c").replace('"8D"', '" ８ d"').replace("discard ", " Discard  "),
        SAVED.replace('"players": 2', '"players": "2"').replace("[-3, 3]", '["-3", 3.0]'),
        SAVED.replace('"options": {}, "piao": []', '"options": {"Bao": "True", "fan_cap": "9"}'),
    ],
    ids=range(17),
)
def test_files_as_people_save_them_give_the_same_report(content):
    assert audit(content) == audit(SAVED)
    assert [found["rule"] for found in audit(content)[1]["findings"]] == ["pay/scale", "throw/keep"]


@pytest.mark.parametrize(
    "wrap", [lambda game: json.dumps(game, indent=2), lambda game: json.dumps(game).replace(' "moves"', '\n"moves"')]
)
def test_a_record_may_run_over_several_lines_and_one_cut_short_does_not_swallow_it(wrap):
    wrapped = wrap({"id": 'a }" b', **CARDS})
    status, report = audit(f"{wrapped}\n{json.dumps(CARDS)[:60]}\n{wrapped}\n")
    assert (status, report["counts"]["games"], report["findings"]) == (2, 2, [])
    assert [each["line"] for each in report["problems"]] == [wrapped.count("\n") + 2]


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (SAVED.encode("gbk"), 2, "not Unicode text"),
        (json.dumps([CARDS, CARDS], indent=2), None, "a JSON array"),
        (gzip.compress(SAVED.encode()), None, "compressed"),
        (b"PK\x03\x04\x14\x00", None, "a zip archive"),
        ("\n", None, "no record"),
    ],
    ids=range(5),
)
def test_a_file_in_another_form_gets_one_message(content, line, cause):
    status, report = audit(content)
    (problem,) = report["problems"]
    assert (status, problem["line"]) == (2, line)
    assert cause in problem["message"]


@pytest.mark.parametrize(
    "content",
    [SAVED.encode("gbk"), SAVED.replace("成都", "\ud800").encode("utf-16", "surrogatepass")],
    ids=["gbk", "damaged"],
)
def test_the_audit_goes_on_after_a_line_that_is_not_text(content):
    report = audit(content)[1]
    assert [each["line"] for each in report["problems"]] == [2]
    assert [each["line"] for each in report["findings"]] == [3]


def test_a_pipe_is_read_as_it_arrives():
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as source, os.fdopen(writing, "wb", buffering=0) as sink:
        sink.write("{}\n".encode("utf-16"))
        assert next(lines.lines(source)) == (1, "{}")


def test_files_are_named_and_a_missing_one_stops_the_audit_first(tmp_path):
    first, second = tmp_path / "a.jsonl", tmp_path / "b.jsonl"
    first.write_text(jsonl(CARDS))
    second.write_text(jsonl(KEEPS_THREE))
    assert [(each["file"], each["line"]) for each in Audit([str(first), str(second)], [], "en").run()] == [
        (str(second), 1)
    ]
    with pytest.raises(FourteenError, match="no such file"):
        Audit([str(first), str(tmp_path / "c.jsonl")], [], "en")


def test_text_from_a_record_stays_text():
    shown = run(jsonl({**DICE, "id": "\x1b[2J", "moves": [{"0": "\x1b]0;x\x07"}]})).stdout
    assert shown.startswith("<stdin>:1: illegal move")
    assert "\\x1b[2J" in shown
    assert "\x1b" not in shown


@pytest.mark.parametrize("show", [printing.as_json, printing.as_text])
def test_memory_does_not_grow_with_findings_or_problems(tmp_path, show):
    def peak(count):
        games = tmp_path / "games.jsonl"
        games.write_text("".join(jsonl({**KEEPS_THREE, "id": n}, f"junk {n}") for n in range(count)))
        job = Audit([str(games)], [], "en")
        with (tmp_path / "out").open("w", encoding="utf-8") as out, redirect_stdout(out):
            tracemalloc.start()
            show(job, job.run())
            most = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
        assert job.counts["findings"] == job.counts["problems"] == count
        return most

    peak(5)  # fills the caches
    # Both fill the cache of the last 256 positions. Keeping 1,000 more messages would take over 100,000 bytes.
    assert peak(300) + 100_000 > peak(1300)


VOID = {**CARDS, "stock": [], "moves": [{"1": "pass"}, {"0": "discard 7S"}], "result": {"winner": None}}


def claiming(record, **parts):
    return {**record, "result": {**record["result"], **parts}}


@pytest.mark.parametrize(
    ("record", "field"),
    [
        (claiming(DICE_WON, score=[9, 9]), "result.score"),
        (claiming(DICE_WON, fan=2), "result.fan"),
        (claiming(DICE_WON, winners=[1]), "result.winners"),
        (claiming(CARDS, scores=[9, 9]), "result.scores"),
        (claiming(CARDS, points=30), "result.points"),
        (claiming(CARDS, paymnets=[9, 9]), "result.paymnets"),
        (claiming(CARDS, fann=9), "result.fann"),
        (claiming(CARDS, totalFan="9"), "result.totalfan"),
        (claiming(CARDS, chips=[-9, 9]), "result.chips"),
        (claiming(CARDS, 番数=9), "result.番数"),
        (claiming(CARDS, detail={"fan": 9}), "result.detail.fan"),
        ({**CARDS, "winner": 0}, "winner"),
        ({**CARDS, "result": None, "winner": None}, "winner"),
        ({**CARDS, "scores": [9, 9]}, "scores"),
        ({**CARDS, "result": None, "reslut": {"winner": 0}}, "reslut"),
        ({**CARDS, "result": None, "outcome": "void"}, "outcome"),
        ({**DICE_WON, "final_scores": [9, 9]}, "final_scores"),
        ({**DICE_WON, "reply": {"states": [{"result": {"winner": 1}}]}}, "reply.states.result"),
    ],
)
def test_what_looks_like_a_result_and_is_not_compared_is_reported(record, field):
    status, report = audit(jsonl(record))
    (problem,) = report["problems"]
    assert (status, report["counts"]["games"]) == (2, 1)
    assert problem["message"].startswith(f"{field}: looks like a result, and was not compared")


def test_a_void_hand_has_no_fan():
    (found,) = audit(jsonl(claiming(VOID, fan=0, points=0), claiming(VOID, fan=5)))[1]["findings"]
    assert (found["line"], found["field"], found["expected"], found["rule"]) == (2, "fan", 0, "stock/void")


def test_other_fields_are_harmless():
    extras = {
        "timestamp": 1700000000, "won_at": 1700000000, "winner_name": "Wang", "win_type": "flip", "room": 9,
        "payload": 3, "window": 2, "store": 4, "source": 1, "user_ids": [7, 8], "config": {"fan_cap": 3}, "结算时间": 1,
    }  # fmt: skip
    assert audit(jsonl({**claiming(CARDS, **extras), **extras, "winner": 1}, {**DICE_WON, **extras}))[0] == 0

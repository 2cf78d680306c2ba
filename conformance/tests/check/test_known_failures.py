"""An accepted difference hides as little as it can."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from fourteen import FourteenError
from fourteen.engine import rulebook
from fourteen_kit.check import check as checking
from fourteen_kit.check.known import file, recorded
from fourteen_kit.examples import files

HANDS = {"doushisi-poker52": {"features": ["hand", "fan", "payments"]}}
DICE = {"quatorze": {"features": ["play"]}}
WRITE, USE = "--write-known-failures known.yaml", "--known-failures known.yaml"
KNOWN = Path("known.yaml")
CONTINUES = {"sets": ["scorer_continues=true"]}

SAMPLE = "doushisi-poker52/generated/seed-14/sample/1"
RELEASE = Path(__file__).parents[1] / "release/files"

pytestmark = pytest.mark.usefixtures("small_suite")


def extra_fan(when):
    def fault(request, reply):
        if reply["win"] and when(request):
            reply.update(fan=reply["fan"] + 1, payments=[2 * each for each in reply["payments"]])

    return fault


BAO_IS_TWO = extra_fan(lambda request: request["bao"])


def no_target_30(request, reply):
    for state in reply["states"]:
        for actions in state.get("legal", {}).values():
            actions[:] = [action for action in actions if action != "target 30"]


def test_what_is_written_is_accepted_under_any_seed_and_fails_once_it_is_fixed(check):
    assert check("", HANDS, BAO_IS_TWO).status == 1
    assert check(WRITE, HANDS, BAO_IS_TWO).status == 0
    for flags in ("", "--seed 5", "--effort quick", "--shard 1/2"):
        run = check(f"{USE} {flags}", HANDS, BAO_IS_TWO)
        assert run.report["verdict"] == "conforms"
        assert ("not the run that wrote the file" in run.gaps) == ("seed" in flags)
    run = check(USE, HANDS, BAO_IS_TWO)
    (known,) = run.report["known_failures"]
    assert (known["rule"], known["witness"]["bao"]) == ("fan/bao", True)
    assert known["cases"] == run.report["cases"]["accepted"] > 0
    assert "fan was masked" in run.gaps
    fixed = check(USE, HANDS).report
    assert (fixed["verdict"], fixed["findings"], fixed["known_failures"][0]["status"]) == ("differs", [], "stale")
    assert "Delete the entry at known.yaml:5" in check(USE, HANDS, text=True).out
    assert "dropped" in check(WRITE, HANDS).err
    assert check(USE, HANDS).report["known_failures"] == []


def test_a_rule_set_in_another_letter_case_and_a_merge_key_are_read_as_meant(check):
    check(WRITE, HANDS, BAO_IS_TWO)
    clean, file = check(USE, HANDS, BAO_IS_TWO).report, Path("known.yaml")
    text = file.read_text(encoding="utf-8").replace("doushisi-poker52", "Doushisi-Poker52")
    file.write_text(text.replace("rule: fan/bao", "<<: {rule: fan/bao}"), encoding="utf-8")
    typed = check(USE, HANDS, BAO_IS_TWO).report
    assert [typed[part] for part in ("verdict", "known_failures", "not_checked")] == [
        clean[part] for part in ("verdict", "known_failures", "not_checked")
    ]


@pytest.mark.parametrize("flags", ["", "--seed 5"])
def test_another_mistake_in_the_same_field_is_not_hidden(check, flags):
    check(WRITE, HANDS, BAO_IS_TWO)
    report = check(f"{USE} {flags}", HANDS, BAO_IS_TWO, extra_fan(lambda request: request["source"] == "deal")).report
    assert {finding["request"]["source"] for finding in report["findings"]} == {"deal"}
    assert report["cases"]["accepted"]


def test_nor_is_one_in_the_very_cases_that_are_accepted(check):
    check(WRITE, HANDS, BAO_IS_TWO)
    worse = extra_fan(lambda request: request["bao"] and request["seat"] == 2)
    report = check(USE, HANDS, BAO_IS_TWO, worse).report
    assert {finding["category"] for finding in report["findings"]} <= {"published", "ruling"}
    assert {(each["request"]["bao"], each["request"]["seat"]) for each in report["findings"]} == {(True, 2)}


def test_a_masked_fan_does_not_excuse_the_payments(check):
    def short_changed(request, reply):
        if reply["win"] and request["bao"]:
            reply["payments"][request["seat"]] -= 1

    check(WRITE, HANDS, BAO_IS_TWO)
    findings = check(f"{USE} --seed 5", HANDS, BAO_IS_TWO, short_changed).report["findings"]
    assert {finding["difference"]["field"] for finding in findings} == {"payments"}


def test_a_game_is_compared_beyond_a_masked_field(check):
    def then_a_wrong_target(request, reply):
        named = [index for index, move in enumerate(request["moves"]) if "target" in str(move)]
        for state in reply["states"][named[0] + 1 :] if named else ():
            state["target"] = 9

    run = check(WRITE, DICE, no_target_30)
    assert "legal was masked" in run.gaps
    findings = check(USE, DICE, no_target_30, then_a_wrong_target).report["findings"]
    assert {finding["difference"]["field"] for finding in findings} == {"target"}


def test_a_divergence_is_steered_round_and_what_is_lost_is_named(check):
    assert "the option scorer_continues=true explains it" in check(WRITE, DICE, **CONTINUES).err
    run = check(USE, DICE, **CONTINUES)
    assert run.report["verdict"] == "conforms"
    assert re.search("compared only up to the divergence, which left out [0-9,]+ moves; [1-9]", run.gaps)
    lost = run.report["rulesets"][0]["coverage"]["lost"]
    assert f"situations lost, by rule: {next(iter(lost))}" in run.gaps
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(checking, "send_further_cases", lambda *_: ())
        unsteered = check(USE, DICE, **CONTINUES).report["rulesets"][0]["coverage"]["lost"]
    assert sum(lost.values()) < sum(unsteered.values())
    (before_it,) = check(USE, DICE, no_target_30, **CONTINUES).report["findings"]
    assert "target 30" in before_it["difference"]["actual"]


def test_writing_finds_one_difference_behind_another_and_keeps_the_users_words(check):
    check(WRITE, DICE, no_target_30)
    KNOWN.write_text(re.sub("reason: .*", 'reason: "表格: no"  \n    # ticket 12', KNOWN.read_text()), encoding="utf-8")
    run = check(WRITE, DICE, no_target_30, **CONTINUES)
    assert run.report["verdict"] == "conforms"
    assert next(each["reason"] for each in run.report["known_failures"]) == "表格: no"
    assert "# ticket 12" in KNOWN.read_text(encoding="utf-8")
    known = file.read(KNOWN, [])
    del known.entries[0]
    KNOWN.write_text(file.text(known), encoding="utf-8")
    assert check(USE, DICE, no_target_30, **CONTINUES).report["verdict"] == "differs"
    assert check(USE, DICE, **CONTINUES).report["verdict"] == "conforms"


def test_an_entry_by_case_id_accepts_that_case_alone(check):
    (finding,) = check("--effort quick", HANDS, BAO_IS_TWO).report["findings"]
    check(f"{WRITE} --case {finding['case']}", HANDS, BAO_IS_TWO)
    report = check(f"{USE} --effort quick", HANDS, BAO_IS_TWO).report
    assert [(each["case"], each["cases"]) for each in report["known_failures"]] == [(finding["case"], 1)]
    assert report["cases"]["failed"] == finding["cases"] - 1 > 0


def test_an_entry_for_a_generated_case_goes_by_its_request_when_the_ids_move(check, small_suite):
    every_win = extra_fan(lambda request: True)
    wrote = check(f"{WRITE} --case {SAMPLE}/5", HANDS, every_win)
    witness = wrote.report["known_failures"][0]["witness"]
    KNOWN.write_text(KNOWN.read_text().replace("Not explained yet", "Ours"))
    small_suite.shift = 1
    moved = check(f"{USE} --case {SAMPLE}/4", HANDS, every_win)
    assert (moved.status, moved.requests[-1] | {"id": 1}) == (0, witness)
    known = file.read(KNOWN, [])
    other = check(f"--case {SAMPLE}/5", HANDS, every_win).report["findings"][0]
    known.entries[0].symptoms += [file.Sign("fan too high", rule) for rule in rulebook(other["ruleset"]).entries]
    KNOWN.write_text(file.text(known))
    assert check(f"{USE} --case {SAMPLE}/5", HANDS, every_win).status == 1
    again = check(f"{WRITE} --case {SAMPLE}/5", HANDS, every_win).report
    assert again["verdict"] == "conforms"
    assert [each["witness"] == witness for each in again["known_failures"]] == [True, False]
    assert again["known_failures"][0]["reason"].startswith("Ours")


def test_an_entry_for_a_folder_of_released_ids_accepts_that_folder_alone(check):
    folder = "doushisi-poker52/generated/seed-14"
    KNOWN.write_text(json.dumps({"format": 1, "accepted": [entry(rule=None, case=f"{folder}/patterns")]}))
    inside = check(f"{USE} --case {folder}/patterns", HANDS, BAO_IS_TWO).report
    assert (inside["verdict"], inside["cases"]["accepted"] > 0) == ("conforms", True)
    assert check(f"{USE} --case {folder}/wins", HANDS, BAO_IS_TWO).status == 1


@pytest.mark.parametrize("was_failing", [True, False])
def test_a_new_mistake_with_an_accepted_symptom_fails_its_rerun_line_too(check, was_failing):
    def is_generated_bao(request):
        return any(request | {"id": 1} == each | {"id": 1} for each in chosen)

    chosen = [request for request in check(f"--case {SAMPLE}", HANDS).requests if request["bao"]][:1]
    before = extra_fan(lambda request: request["bao"] and (was_failing or not is_generated_bao(request)))
    check(WRITE, HANDS, before)
    (finding,) = check(USE, HANDS, before, extra_fan(is_generated_bao)).report["findings"]
    rerun = shlex.split(finding["rerun"])[2:-2]
    assert check(rerun, HANDS, before, extra_fan(is_generated_bao)).status == 1
    assert check(rerun, HANDS, before).status == 0


def released(name):
    """A file that release 0.1.0 wrote, and what the adapter declared to it."""
    shutil.copy(RELEASE / f"known/{name}.yaml", KNOWN)
    return json.loads((RELEASE / f"hello/{'dice' if 'dice' in name else 'hands'}.json").read_bytes())


NO_FOUR_HELD = {"plays": [str(RELEASE / "house/no-four-held.yaml")]}


def test_a_released_file_gets_the_released_cases_and_matches_them_exactly(check):
    def one_fan_less(request, reply):
        if reply["win"] and reply["fan"] and any(len(meld) == 4 for meld in request["melds"]):
            reply.update(fan=reply["fan"] - 1, payments=[each // 2 for each in reply["payments"]])

    hello = released("cards-by-rule")
    flags = f"{USE} --rules doushisi-poker52 --case doushisi-poker52/generated/seed-14/patterns"
    run = check(flags, hello, **NO_FOUR_HELD)
    assert (run.status, run.report["cases"]["accepted"] > 0) == (0, True)
    assert "--write-known-failures" in run.gaps
    assert "not the run that wrote the file" not in run.gaps
    assert check(flags, hello, one_fan_less, **NO_FOUR_HELD).status == 1
    KNOWN.write_text(KNOWN.read_text().partition("recorded:")[0])  # now only the symptom can tell, and it is the same
    assert check(flags, hello, one_fan_less, **NO_FOUR_HELD).status == 0


def test_a_released_file_is_spared_the_examples_added_since(check, monkeypatch):
    hello, flags = released("dice-by-rule-quick"), f"{USE} --rules quatorze --effort quick"
    before = check(flags, hello, no_target_30).report["cases"]
    Path("more.yaml").write_text(
        "ruleset: quatorze\nexamples:\n- {id: added, about: Later., rules: [target/range],"
        " play: {moves: [{0: roll 2 2 5 5 6 6}]}, expect: {target: 14}}\n"
    )
    inherited, added = files.inherited, files.read(Path("more.yaml"))
    monkeypatch.setattr(files, "inherited", lambda book: [*inherited(book), *added])
    run = check(flags, hello, no_target_30)
    assert (run.status, run.report["cases"]) == (0, before)
    assert check(f"{flags} --case quatorze/added", hello).report["cases"]["run"] == 1


def test_writing_moves_a_released_file_on_one_rule_set_at_a_time(check):
    hello = released("cards-by-rule")
    cards = file.read(KNOWN, [])
    hello |= released("dice-by-rule-quick")
    both = file.read(KNOWN, [])
    both.entries += cards.entries
    both.recorded |= cards.recorded
    both.entries[-1].reason, both.comments = "Our 杠 is not held.", ["# ticket 7"]
    KNOWN.write_text(file.text(both), encoding="utf-8")
    flags = "--rules doushisi-poker52"
    check(f"{WRITE} {flags} --case {SAMPLE}/1", hello, **NO_FOUR_HELD)
    assert file.read(KNOWN, []).released == {"quatorze", "doushisi-poker52"}
    assert "moved doushisi-poker52 on" in check(f"{WRITE} {flags}", hello, **NO_FOUR_HELD).err
    moved = file.read(KNOWN, [])
    assert (moved.released, moved.comments) == ({"quatorze"}, ["# ticket 7"])
    assert moved.entries[1].reason == "Our 杠 is not held."
    run = check(f"{USE} {flags}", hello, **NO_FOUR_HELD)
    assert run.status == 0
    assert "release 0.1.0" not in run.gaps
    assert "not the run that wrote the file" not in run.gaps
    assert check(f"--case {SAMPLE}/1", hello).requests[0] | {"id": 1} in [each | {"id": 1} for each in run.requests]


def test_a_file_is_not_taken_for_the_releases_when_no_run_is_recorded(check):
    shutil.copy(RELEASE / "known/cards-by-case-quick.yaml", "old.yaml")
    assert file.read(Path("old.yaml"), []).released == {"doushisi-poker52"}
    check(f"{WRITE} --case doushisi-poker52/generated/seed-14/wins/1", HANDS, extra_fan(lambda request: True))
    known = file.read(KNOWN, [])
    assert (len(known.entries), known.released) == (1, set())


def test_the_recorded_digest_covers_the_code_that_makes_the_cases():
    kit = Path(recorded.__file__).parents[2]
    covered = {path for pattern in recorded._MAKERS for path in kit.glob(pattern)}
    imported = set()
    for path in covered:
        for module, names in re.findall(r"from fourteen_kit\.([\w.]+) import (.+)", path.read_text("utf-8")):
            stem = module.replace(".", "/")
            candidates = [kit / f"{stem}.py", *(kit / f"{stem}/{name}.py" for name in names.split(", "))]
            imported.update(filter(Path.exists, candidates))
    assert kit / "check/suite.py" in covered
    assert imported - covered == {kit / "released/archive.py"}  # whose cases never change


def entry(**changes):
    witness = {
        "op": "hand", "ruleset": "doushisi-poker52", "players": 4, "options": {}, "seat": 1, "melds": [], "aside": [],
        "cards": ["AS", "KS", "2S", "QS", "3S", "JS", "4S", "10S"], "source": "flip", "from": 1, "bao": True,
        "piao": [],
    } | changes.pop("request", {})  # fmt: skip
    written = {"ruleset": "doushisi-poker52", "rule": "fan/bao", "reason": "Ours", "witness": witness} | changes
    return {key: value for key, value in written.items() if value is not None}


def test_comments_are_kept_in_any_form_of_unicode():
    KNOWN.write_text("# 工单 12\nformat: 1\naccepted: []\n", encoding="utf-16")
    assert file.read(KNOWN, []).comments == ["# 工单 12"]


def test_an_entry_written_by_hand_takes_its_symptom_from_its_witness(check):
    KNOWN.write_text(json.dumps({"format": 1, "accepted": [entry()]}))
    assert check(USE, HANDS, BAO_IS_TWO).report["verdict"] == "conforms"
    three_seats = {"doushisi-poker52": {**HANDS["doushisi-poker52"], "players": [3]}}
    report = check(USE, three_seats, BAO_IS_TWO).report
    assert (report["verdict"], report["known_failures"][0]["status"]) == ("differs", "unverified")
    KNOWN.write_text(json.dumps({"format": 1, "accepted": [entry(request={"cards": ["ZZ"]})]}))
    assert "cannot play the witness" in check(USE, HANDS).report["problems"][0]["message"]


@pytest.mark.parametrize(
    ("version", "entries", "words"),
    [
        (2, [], "upgrade"),
        (1, [entry(reason=None)], "reason: is missing"),
        (1, [entry(reason=" ")], "say why"),
        (1, [entry(witness=None)], "replay line"),
        (1, [entry(witness="{")], "not JSON"),
        (1, [entry(request={"seat": "1"})], "seat"),
        (1, [entry(rule="fan/boa")], "fan/bao"),
        (1, [entry(case="x")], "either"),
        (1, [entry(), entry()], "already"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(check, version, entries, words):
    KNOWN.write_text(json.dumps({"format": version, "accepted": entries}))
    with pytest.raises(FourteenError, match=f"known.yaml:1: .*{words}"):
        check(USE, HANDS)


def test_an_incomplete_run_writes_nothing(check):
    assert check(WRITE, HANDS, lambda request, reply: reply.update(win=1)).status == 2
    assert not KNOWN.exists()


@pytest.mark.parametrize(
    "reason", ["no", "true", "12", "a: b # c", "it's\n\x1b[2J\u2028", "[x], {y}", " 报 ", "~", "*a"]
)
def test_a_reason_is_read_back_as_it_was_written(reason):
    written = entry()
    KNOWN.write_text(
        file.text(file.KnownFailures([file.Entry("quatorze", "a/b", None, reason, written["witness"])])), "utf-8"
    )
    assert file.read(KNOWN, []).entries[0].reason == reason

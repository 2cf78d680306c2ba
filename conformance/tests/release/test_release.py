"""What people saved with release 0.1.0 must go on working. These tests use only what that release made public."""

import json
import os
import shlex
import shutil
import subprocess
import sysconfig
from fnmatch import fnmatchcase
from pathlib import Path

import pytest
import yaml

import fourteen

FILES = Path(__file__).with_name("files")
COMMANDS = yaml.safe_load(Path(__file__).with_name("commands.yaml").read_bytes())["opening"]


@pytest.fixture
def run(tmp_path):
    shutil.copytree(FILES, tmp_path, dirs_exist_ok=True)
    env = os.environ | {"PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]}

    def run(command, status=0, stdin=""):
        words = shlex.split(command)
        done = subprocess.run(words, cwd=tmp_path, env=env, input=stdin, capture_output=True, encoding="utf-8")
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    return run


def breaches(old, new, command, path=""):
    """Each way in which today's JSON falls short of the release's. commands.yaml explains `varies` and `grows`."""

    def listed(key):
        return any(fnmatchcase(path, pattern) for pattern in command.get(key, ()))

    if listed("varies"):
        if old is not None and type(new) is not type(old):
            yield f"{path}: was {old!r}, and is of another type: {new!r}"
    elif isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            inner = f"{path}.{key}".removeprefix(".")
            if key in new:
                yield from breaches(value, new[key], command, inner)
            else:
                yield f"{inner}: is gone"
    elif isinstance(old, list) and isinstance(new, list) and listed("grows"):
        for item in old:
            if all(any(breaches(item, each, command, f"{path}.item")) for each in new):
                yield f"{path}: has nothing like {item!r}"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for item, each in zip(old, new, strict=True):
            yield from breaches(item, each, command, f"{path}.item")
    elif type(new) is not type(old) or new != (pytest.approx(old) if isinstance(old, float) else old):
        yield f"{path}: was {old!r}, and is {new!r}"


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_gives_what_it_gave_in_the_release(run, name):
    command = COMMANDS[name]
    output = run(command["command"], command["status"])
    if "--json" in command["command"]:
        released = json.loads((FILES / f"json/{name}.json").read_bytes())
        assert list(breaches(released, json.loads(output), command)) == []


@pytest.mark.parametrize(
    ("change", "paths"),
    [
        ({"added": 1, "kit": "2", "rules": [{"id": "b"}, {"id": "a", "added": 1}]}, []),
        ({"kit": 2}, ["kit"]),
        ({"cases": {}}, ["cases.failed"]),
        ({"cases": {"failed": False}}, ["cases.failed"]),
        ({"findings": ["one"]}, ["findings"]),
        ({"rules": [{"id": "b"}]}, ["rules"]),
    ],
)
def test_the_comparison_allows_additions_and_no_loss(change, paths):
    old = {"kit": "1", "cases": {"failed": 0}, "findings": [], "rules": [{"id": "a"}]}
    found = breaches(old, old | change, {"varies": ["kit"], "grows": ["rules"]})
    assert [each.partition(":")[0] for each in found] == paths


def test_the_pytest_plugin_accepts_released_known_failures(run):
    assert " xfailed" in run("python -m pytest -q plugin_user.py")


def replies(run, house, ruleset, *requests):
    lines = [json.dumps({"id": 1, "ruleset": ruleset, "options": {}, **each}) for each in requests]
    output = run(f"fourteen adapter --rules house/{house}.yaml", stdin="\n".join(lines))
    return [json.loads(line) for line in output.splitlines()]


def hand(cards, **fields):
    usual = {"op": "hand", "players": 4, "seat": 1, "melds": [], "aside": [], "source": "flip", "from": 1}
    return usual | {"cards": cards.split(), "bao": False, "piao": []} | fields


RED, BLACK, MIXED = "AH KD 2H QD 3D JH 4H 10D", "AS KC 2S QC 3C JS 4S 10C", "AH KD 2S QD 3D JH 4H 10D"


def test_a_house_option_named_min_fan_keeps_its_meaning(run):
    red, mixed = replies(run, "own-min-fan", "doushisi-poker52", hand(RED), hand(MIXED))
    assert (red["win"], red["fan"]) == (True, 3)
    assert (mixed["win"], mixed["fan"]) == (True, 0)


def test_a_house_option_named_winners_keeps_its_meaning(run):
    hands = ["9S AS 2S 3S 4S 6S 7S 8S", "9H 9C AC 2H 3H 4H 6H", "AD KD 2D QD 3D JD 5D", "AH KH 2C QH 5H"]
    play = {"op": "play", "players": 4, "hands": [each.split() for each in hands], "stock": ["KS", "KC"], "piao": []}
    opening = [{"2": "pass"}, {"3": "pass"}, {"0": "discard 9S"}]
    claims = [{"1": answer, "2": "hu", "3": "hu"} for answer in ("peng 9H 9C", "pass")]
    peng, two_wins = replies(run, "own-winners", "doushisi-poker52", *(play | {"moves": [*opening, c]} for c in claims))
    assert "refused" not in peng
    assert list(peng["states"][-1]["legal"]) == ["1"]
    result = two_wins["states"][-1]["result"]
    assert result["winner"] == 2
    assert [seat for seat, amount in enumerate(result["payments"]) if amount > 0] == [2]


def test_an_adapter_is_not_told_a_house_option_as_if_it_were_the_specs(run, tmp_path):
    rules = "--rules house/own-min-fan.yaml"
    run(f"fourteen check {rules} --effort quick -- python proxy.py hello/cards.json {rules} --log log.jsonl")
    sent = [json.loads(line)[1] for line in (tmp_path / "log.jsonl").read_text().splitlines()]
    assert sent
    assert [request for request in sent if "min_fan" in request["options"]] == []


def test_house_rule_ids_keep_their_meaning(run):
    hands = hand(MIXED), hand(BLACK), hand(BLACK, source="discard", **{"from": 0}), hand(RED)
    answers = replies(run, "own-rule-ids", "doushisi-poker52", *hands)
    assert [each["fan"] for each in answers] == [0, 1, 3, 3]
    assert answers[-1]["payments"] == [-8, 24, -8, -8]  # its share_cap caps nothing
    rules = fourteen.load(FILES / "house/own-rule-ids.yaml").rules
    assert rules["gang/robbing"].text("en") == "Whoever asks to rob a 杠 buys the tea."
    assert rules["pay/void"].text("en") == "After a void hand, the dealer buys the tea."


def test_a_pattern_is_added_and_another_omitted():
    rules = fourteen.load(FILES / "house/patterns.yaml")
    three = {"cards": "AH KH 2H QH 5H 9S", "melds": ["4S 4H 4D"]}
    assert rules.score(BLACK).fan == 2
    assert (rules.score(**three).fan, fourteen.load("doushisi-poker52").score(**three).fan) == (0, 1)


def test_options_by_table_size_are_inherited():
    three, four = (fourteen.load(FILES / "house/child.yaml", players=size) for size in (3, 4))
    points_24 = "10H 4H 6D 8S 7S 7C 4D 10S"
    assert (three.score(points_24).win, four.score(points_24).win) == (False, True)
    assert (four.options["fan_cap"], four.options["scale"]) == (5, "linear")


def test_a_file_written_by_identify_is_read():
    assert fourteen.load(FILES / "saved/identified.yaml").deck.count("JOKER") == 2


def test_a_stage_of_the_houses_own_is_played():
    game = fourteen.load(FILES / "house/own-stage.yaml").start()
    main = ["roll 1 2 6 6 6 6", "keep 1 2", "roll 3 4 6 6", "keep 3 4", "roll 2 6", "keep 2", "roll 3"]  # 15
    etouffee = ["roll 1 4 5", "keep 4 5", "roll 4"]  # 13
    for move in [*main, *etouffee, "roll 6 6", "keep 6 6", "roll 6 6", "keep 6 6"]:
        game = game.apply({0: move})
    assert list(game.scores) == [2, 0]


def test_files_saved_as_utf_16_or_with_a_mark_and_crlf_are_read():
    assert (FILES / "house/utf-16.yaml").read_bytes().startswith(b"\xff\xfe")
    options = fourteen.load(FILES / "house/utf-16.yaml").options
    assert (options["min_points"], options["scale"]) == (20, "linear")
    assert (FILES / "house/bom-crlf.yaml").read_bytes().startswith("\ufefftitle: {fr: Cibles élargies}\r\n".encode())
    game = fourteen.load(FILES / "house/bom-crlf.yaml").start().apply({0: "roll 1 1 2 2 4 4"})
    assert [str(each) for each in game.legal[0]] == [f"target {number}" for number in range(8, 35)]

"""Users keep generated ids in scripts and files, so an id of release 0.1.0 must send the same request for ever."""

import json
import os
import shlex
import subprocess
import sysconfig
from hashlib import sha256
from pathlib import Path

import pytest

from fourteen import FourteenError
from fourteen_kit.released.requests import AIMS, requests

FILES = Path(__file__).parent / "release/files"
# Checks that the release ran, and digests of what it sent for each id. release/remake.py records them.
CHECKS = json.loads(Path(__file__).with_name("released-cases.json").read_bytes())
DICE = {"features": ["play"], "players": None, "fixed": {}, "options": {}, "short_stock": True}


@pytest.fixture
def sent(tmp_path):
    """Runs a check, and gives the digest of each request that reached the adapter."""

    def sent(flags, ids, adapter):
        log, cases = tmp_path / "log.jsonl", " ".join(f"--case {each}" for each in ids)
        command = [*shlex.split(f"fourteen check {flags} {cases} -- python proxy.py {adapter}"), "--log", log]
        env = os.environ | {"PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]}
        done = subprocess.run(command, cwd=FILES, env=env, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout + done.stderr
        return [json.loads(line)[0] for line in log.read_text().splitlines()]

    return sent


@pytest.mark.parametrize("name", CHECKS)
def test_an_id_sends_what_it_sent_in_the_release(sent, name):
    check = CHECKS[name]
    digests = sent(check["flags"], check["cases"], check["adapter"])
    assert [case for case, released in check["cases"].items() if not set(released.split()) <= set(digests)] == []
    assert len(digests) == sum(len(released.split()) for released in check["cases"].values())


def test_every_aim_of_the_release_is_recorded():
    assert {case.split("/")[3] for check in CHECKS.values() for case in check["cases"]} == AIMS


def test_an_aim_that_is_named_runs_whole(sent):
    assert len(sent("--rules doushisi-poker52", ["doushisi-poker52/generated/seed-14/wins"], "hello/hands.json")) == 800


def test_the_archive_gives_the_released_requests_and_ignores_later_options():
    hello = json.loads((FILES / "hello/narrow.json").read_bytes())["quatorze"]
    declared = DICE | hello | {"fixed": {"no_such_option": 1}}
    settled = {size: {"scorer_continues": True, "rescue_throws": "no-such-value"} for size in hello["players"]}
    digests = {
        case: sha256(json.dumps(request, sort_keys=True).encode()).hexdigest()[:12]
        for case, request in requests("quatorze", settled, declared, 14, "default")
    }
    assert CHECKS["dice, a narrow hello"]["cases"].items() <= digests.items()
    assert sum("/games/" in case for case in digests) == 100  # its share


def test_the_archive_takes_options_by_table_size():
    cases = requests("quatorze", {3: {"points_to_win": 2}}, DICE, 14, "default", ["quatorze/generated/seed-14/twins"])
    options = {request["players"]: request["options"] for _, request in cases}
    assert (options[2], options[3]) == ({}, {"points_to_win": 2})


def test_stopping_early_stops_the_archived_release(monkeypatch):
    children, start = [], subprocess.Popen

    def spy(*args, **keywords):
        children.append(start(*args, **keywords))
        return children[-1]

    monkeypatch.setattr(subprocess, "Popen", spy)
    cases = requests("quatorze", {}, DICE, 14, "deep")
    assert next(cases)[0] == "quatorze/generated/seed-14/games/1"
    assert children[0].poll() is None
    cases.close()
    assert children[0].returncode is not None


def test_a_file_that_the_release_cannot_read_is_named_with_the_cause(house):
    path = house("extends: quatorze\noptions: {no_such_option: 1}\n")
    with pytest.raises(FourteenError, match=r"release 0\.1\.0.*table\.yaml:2: unknown option 'no_such_option'"):
        next(requests(str(path), {}, DICE, 14, "default"))

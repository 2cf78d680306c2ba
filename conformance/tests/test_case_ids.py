"""Users keep generated ids in scripts and files, so an id of release 0.1.0 must send the same request for ever."""

import json
import os
import shlex
import subprocess
import sysconfig
from pathlib import Path

import pytest

from fourteen import FourteenError
from fourteen.engine import rulebook
from fourteen_kit.check.suite import Selection, Shard, Suite
from fourteen_kit.core.digest import digest
from fourteen_kit.core.scope import Declaration, Scope, everything
from fourteen_kit.core.tables import Tables
from fourteen_kit.released import archive

FILES = Path(__file__).parent / "release/files"
# Checks that the release ran, and digests of what it sent for each id. release/remake.py records them.
CHECKS = json.loads(Path(__file__).with_name("released-cases.json").read_bytes())
DICE = Declaration(["play"], [2, 3], {}, {}, True)
TOTALS = "quatorze/generated/seed-14/totals"


def dice(source="quatorze", declared=DICE):
    return Scope(Tables(rulebook(source)), declared)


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
    assert {case.split("/")[3] for check in CHECKS.values() for case in check["cases"]} == archive.AIMS


def test_an_aim_that_is_named_runs_whole(sent):
    assert len(sent("--rules doushisi-poker52", ["doushisi-poker52/generated/seed-14/wins"], "hello/hands.json")) == 800


@pytest.mark.parametrize("name", ["quatorze", "doushisi-long"])
def test_no_aim_of_today_has_the_name_of_a_released_one(name):
    tables = Tables(rulebook(name))
    batches = Suite(Scope(tables, everything(tables)), Selection("deep", 1)).batches(1)
    aims = {batch.id.split("/")[3] for batch in batches}
    assert aims
    assert not aims & archive.AIMS


def test_the_archive_gives_the_released_requests_and_ignores_later_options():
    hello = json.loads((FILES / "hello/narrow.json").read_bytes())["quatorze"]
    declared = DICE._replace(**hello | {"options": hello.get("options", {}) | {"no_such_option": [1]}})
    scope = Scope(Tables(rulebook("quatorze"), {"scorer_continues": True}), declared)
    digests = {case.id: digest(case.request) for case in archive.cases(scope, 14, "default")}
    assert CHECKS["dice, a narrow hello"]["cases"].items() <= digests.items()
    assert sum("/games/" in case for case in digests) == 100  # its share


def test_the_archive_takes_options_by_table_size_that_no_file_has():
    class BySize(Tables):  # as `identify` settles them
        def settled(self, players):
            return {"points_to_win": 2} if players == 3 else {}

    cases = archive.cases(
        Scope(BySize(rulebook("quatorze")), DICE), 14, "default", ["quatorze/generated/seed-14/twins"]
    )
    assert {(case.rules.players, case.request["options"].get("points_to_win")) for case in cases} == {(2, None), (3, 2)}


def test_shards_share_out_the_cases_of_a_released_aim():
    def ids(shard):
        return [case.id for case in Suite(dice(), Selection("default", 14, [TOTALS], shard=shard))]

    first, second = ids(Shard(1, 2)), ids(Shard(2, 2))
    assert first
    assert second
    assert sorted(first + second) == sorted(ids(Shard()))


def test_stopping_early_stops_the_archived_release(monkeypatch):
    children, start = [], subprocess.Popen

    def spy(*args, **keywords):
        children.append(start(*args, **keywords))
        return children[-1]

    monkeypatch.setattr(subprocess, "Popen", spy)
    cases = archive.cases(dice(), 14, "deep")
    assert next(cases).id == "quatorze/generated/seed-14/games/1"
    assert children[0].poll() is None
    cases.close()
    assert children[0].returncode is not None


def test_a_file_that_the_release_cannot_read_is_named_with_the_cause(house):
    path = house("extends: quatorze\n")
    scope = dice(str(path))
    path.write_text("extends: quatorze\noptions: {no_such_option: 1}\n")  # as if today's kit had that option
    with pytest.raises(FourteenError, match=r"release 0\.1\.0.*table\.yaml:2: unknown option 'no_such_option'"):
        next(archive.cases(scope, 14, "default"))

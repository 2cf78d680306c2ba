"""Real processes that misbehave: each gets one diagnosis, never passes, and is not left running."""

import os
import resource
import shlex
import shutil
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from fourteen_kit.adapter import process
from fourteen_kit.adapter.connection import AdapterError
from fourteen_kit.adapter.process import AdapterProcess

ADAPTER = [sys.executable, "-I", "-S", str(Path(__file__).with_name("broken_adapter.py"))]
FLAGS = ["--json", "--rules", "doushisi-poker52"]
SILENT = ("hangs", "hangs-with-a-child", "never-flushes", "never-reads", "no-newline", "endless-blank-lines")


def wait_until(holds):
    for _ in range(600):
        if holds():
            return True
        time.sleep(0.05)
    return False


def all_gone():
    return not any(is_running(int(pid)) for pid in Path("pids").read_text().split())


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def launcher(options="", then=".wait()"):
    """Its child inherits the pipes."""
    return [
        sys.executable,
        "-I",
        "-S",
        "-c",
        f"import subprocess, sys; subprocess.Popen(sys.argv[1:], {options}){then}",
    ]


LAUNCHERS = {
    "waits": launcher(),
    "leaves": launcher(then=""),
    "detaches-and-leaves": launcher("start_new_session=True", then=""),
    "clears-the-environment-and-detaches": launcher("env={}, start_new_session=True"),
    "clears-the-environment-and-leaves": launcher("env={}", then=""),
}


@pytest.fixture
def _started(monkeypatch):
    """The short timeout starts once the adapter has, however busy the machine is."""
    read = AdapterProcess._read

    def patient(self):
        wait_until(lambda: b"last words" in self._child._stderr)
        return read(self)

    monkeypatch.setattr(AdapterProcess, "_read", patient)
    monkeypatch.setattr(process, "_GRACE", 1)


@pytest.mark.usefixtures("_started")
@pytest.mark.parametrize(
    ("how", "diagnosis"),
    [
        ("exits", "exited with status 0 instead of replying"),
        ("hangs", "no reply within 0.5 s: it hangs"),
        ("hangs-with-a-child", "no reply within 0.5 s: it hangs"),
        ("never-flushes", "only once its input had ended"),
        ("never-reads", "has not read the request" if sys.platform == "linux" else "no reply"),
        ("no-newline", "End each reply with a newline"),
        ("endless-blank-lines", "no reply within"),
        ("logs", "'INFO dealing'. Standard output is for replies"),
        ("pretty", "JSON on one line"),
        ("endless-line", "longer than 8,000,000 bytes"),
        ("deep-nesting", "nested too deeply"),
        ("deep-field", "nested too deeply"),
        ("invalid-utf8", "not valid UTF-8"),
        ("wrong-id", "the reply to request 0 has the id 1"),
        ("wrong-version", "speaks version 2, and this kit version 1"),
        ("true-version", "protocol: expected a whole number, found true"),
        ("true", "stock: expected a whole number, found true"),
        ("string", 'stock: expected a whole number, found "25"'),
        ("missing-field", "stock: is missing"),
        ("declares-nothing", "hello does not declare"),
    ],
)
def test_one_diagnosis(command, how, diagnosis):
    report = command(*FLAGS, "--effort", "quick", "--timeout", 0.5 if how in SILENT else 60, "--", *ADAPTER, how).report
    (problem,) = report["problems"]
    assert diagnosis in problem["message"]
    assert (report["verdict"], report["findings"]) == ("incomplete", [])
    assert problem["stderr"] == ["chatter"] * 9 + ["last words \x1b[2J"]
    assert wait_until(all_gone)


@pytest.mark.parametrize("words", [["no-such-adapter"], ["node adapter.js"], ["."]])
def test_a_command_that_cannot_start(command, words):
    (problem,) = command(*FLAGS, "--", *words).report["problems"]
    assert problem["message"].startswith(f"cannot start {words[0]}: ")
    assert ("quotes" in problem["message"]) == (" " in words[0])


def test_after_a_crash_it_is_restarted_and_the_request_is_named(command):
    report = command(*FLAGS, "--effort", "quick", "--", *ADAPTER, "crashes-on-three").report
    (problem,) = report["problems"]
    assert ("status 3" in problem["message"], problem["request"]["players"]) == (True, 3)
    assert report["cases"]["run"] > report["cases"]["failed"] == len(Path("pids").read_text().split()) - 1


@pytest.mark.parametrize("how", ["crashes", "crashes-in-mid-line", "crashes-with-a-child"])
def test_restarts_are_bounded(command, how):
    report = command(*FLAGS, "--timeout", 60, "--", *ADAPTER, how).report
    (problem,) = report["problems"]
    assert "exited with status 3" in problem["message"]
    assert "3 restarts" in problem["message"]
    assert len(Path("pids").read_text().splitlines()) == 4
    assert wait_until(all_gone)


@pytest.mark.parametrize("how", ["crlf", "bom", "floats", "floods-stderr"])
def test_what_is_ordinary_works(command, how):
    assert command(*FLAGS, "--effort", "quick", "--", *ADAPTER, how).report["verdict"] == "conforms"


@pytest.mark.usefixtures("_started")
@pytest.mark.parametrize("how", LAUNCHERS)
def test_the_timeout_holds_behind_a_launcher(how):
    adapter = AdapterProcess([*LAUNCHERS[how], *ADAPTER, "hangs-with-a-child"], 0.1)
    with pytest.MonkeyPatch.context() as patch, pytest.raises(AdapterError, match=r"no reply within 0\.1 s: it hangs"):
        patch.setattr(process, "_GRACE", 0.05)
        adapter.send({"op": "deal"})
        assert wait_until(Path("hanging").exists)
        adapter.receive()
    assert wait_until(all_gone)


def test_a_request_that_is_too_long_for_the_pipe_and_is_never_read():
    adapter = AdapterProcess([*LAUNCHERS["detaches-and-leaves"], *ADAPTER, "never-reads"], 0.1)
    adapter.start()
    assert wait_until(adapter.last_words)
    with pytest.raises(AdapterError, match="has not read the request"):
        adapter.ask({"op": "x" * 2_000_000})
    assert wait_until(all_gone)


def test_with_over_1024_files_open(command):
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(limits[0], 2048), limits[1]))
    files = [os.open(os.devnull, os.O_RDONLY) for _ in range(1100)]
    try:
        assert command(*FLAGS, "--effort", "quick", "--", *ADAPTER, "crlf").report["verdict"] == "conforms"
    finally:
        for file in files:
            os.close(file)
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)


@pytest.mark.parametrize("name", ["npx", "tools/npx"])
def test_a_cmd_launcher_is_found(name, monkeypatch):
    """`which` is made to add the suffix, as on Windows, where Python 3.11 does so only for a bare name."""
    script, which = Path("tools/npx.cmd"), shutil.which
    script.parent.mkdir()
    script.write_text(f"#!/bin/sh\nexec {shlex.join(ADAPTER)} crlf\n")
    script.chmod(0o755)
    monkeypatch.setenv("PATH", str(script.parent.resolve()))
    monkeypatch.setattr(
        shutil, "which", lambda name, path=None: which(name if "/" in name else f"{name}.cmd", path=path)
    )
    with closing(AdapterProcess([name])) as adapter:
        assert adapter.hello()["protocol"] == 1


@pytest.mark.parametrize(
    ("number", "before"),
    [(signal.SIGINT, []), (signal.SIGTERM, []), (signal.SIGKILL, LAUNCHERS["detaches-and-leaves"])],
)
def test_no_child_outlives_the_kit(number, before):
    words = [sys.executable, "-m", "fourteen_cli", "check", *FLAGS, "--timeout", "60", "--", *before, *ADAPTER]
    with subprocess.Popen(
        [*words, "hangs-with-a-child"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits it ignored
    ) as kit:
        assert wait_until(Path("hanging").exists)
        assert not all_gone()
        kit.send_signal(number)
        _, errors = kit.communicate()
    assert kit.returncode in (128 + number, -signal.SIGKILL)
    assert b"Traceback" not in errors
    assert wait_until(all_gone)

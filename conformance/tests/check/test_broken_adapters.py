"""Real processes that misbehave: each gets one diagnosis, never passes, and is not left running."""

import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from fourteen_kit.adapter import process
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
    pids = Path("pids").read_text().split()
    if Path("/proc/self").exists():
        return not any(is_running(pid) for pid in pids)
    states = subprocess.run(["ps", "-o", "stat=", "-p", ",".join(pids)], capture_output=True, text=True).stdout
    return all(state.startswith("Z") for state in states.split())


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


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


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_child_outlives_the_kit(number):
    words = [sys.executable, "-m", "fourteen_cli", "check", *FLAGS, "--timeout", "60", "--", *ADAPTER]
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

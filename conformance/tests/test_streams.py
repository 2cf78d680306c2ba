"""What the command prints survives a pipe: one that closes, one with a Windows code page, and a CI log."""

import io
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from fourteen_cli import output, streams

FOURTEEN = [sys.executable, "-m", "fourteen_cli"]


def run(words, **more):
    return subprocess.run([*FOURTEEN, *words], **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **more})


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@pytest.mark.parametrize(
    ("words", "status"),
    [
        (["--help"], 0),
        (["check", "--no-such-flag"], 2),
        (["rules", "no-such-rule"], 2),
        (["rules", "quatorze", "--json"], 0),
        (["check", "--rules", "quatorze", "--effort", "quick", "--junit", "/dev/stdout"], 0),
        (["check", "--rules", "quatorze", "--", "no-such-adapter"], 2),
        (["adapter"], 0),
    ],
)
def test_a_closed_pipe_leaves_the_exit_status_alone(closed_pipe, words, status):
    assert run(words, stdout=closed_pipe, stderr=closed_pipe, input=b"{}\n").returncode == status


def test_play_ends_when_nobody_reads_it(closed_pipe, tmp_path):
    with subprocess.Popen(["yes", "auto"], stdout=subprocess.PIPE) as endless:
        played = run(["play"], stdin=endless.stdout, stdout=closed_pipe, cwd=tmp_path, timeout=60)
    assert (played.returncode, played.stderr) == (0, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_output_that_is_lost_otherwise_is_an_error():
    with Path("/dev/full").open("wb") as full:
        lost = run(["--version"], stdout=full, env={**os.environ, "PYTHONUNBUFFERED": ""})
    assert (lost.returncode, lost.stderr) == (2, b"fourteen: No space left on device\n")


@pytest.mark.parametrize("code_page", ["gbk", "cp1252"])
def test_a_pipe_gets_utf_8(code_page):
    environment = {**os.environ, "PYTHONIOENCODING": code_page}
    assert "斗十四" in run(["--help"], env=environment).stdout.decode()
    assert "'♥斗'" in run(["rules", "♥斗"], env=environment).stderr.decode()


def test_an_adapter_cannot_command_github():
    adapter = [sys.executable, "-c", r"import sys; sys.exit('first\n::error::a\n  ::stop-commands::b')"]
    printed = run(["check", "--rules", "quatorze", "--", *adapter]).stdout.decode()
    assert ":\\:stop-commands::b" in printed
    assert not re.search(r"^\s*::", printed, re.MULTILINE)


@pytest.mark.parametrize(
    ("pieces", "printed"),
    [
        (["::a\n \t\u3000::b\r::c"], ":\\:a\n \t\u3000:\\:b\r:\\:c"),
        (["a\n", "  ", ":", ":b"], "a\n  :\\:b"),
        ([":::", ":"], ":\\:::"),
        (["test.py", "::a ::b\n: :c"], "test.py::a ::b\n: :c"),
    ],
)
def test_no_line_starts_with_two_colons_however_it_is_written(pieces, printed):
    original = io.TextIOWrapper(buffer := io.BytesIO())
    stream = streams._fit(original)
    stream.writelines(pieces)
    stream.flush()
    assert buffer.getvalue().decode() == printed


def test_a_file_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    for path in (tmp_path / "gone/report.xml", tmp_path / "file/report.xml"):
        with pytest.raises(OSError) as raised:
            output.write_whole(path, "text")
        assert raised.value.filename == str(path)

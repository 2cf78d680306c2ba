"""The lines that the kit prints for each shell, and the command that a user gives as one string."""

import json
import shlex
import sys

import mslex
import pytest

from fourteen import FourteenError
from fourteen_kit.core import shell

COMMAND = [r"C:\Program Files\java.exe", "-Dlog.level=off", r"tools\it's.jar", "--", "规则"]
DICE = {"quatorze": {"features": ["play"]}}


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("sh", r"""echo '{"id":1}' | 'C:\Program Files\java.exe' -Dlog.level=off 'tools\it'"'"'s.jar' -- '规则'"""),
        ("cmd", r"""echo {"id":1}| "C:\Program Files\java.exe" -Dlog.level=off tools\it's.jar -- 规则"""),
        (
            "powershell",
            r"""echo '{"id":1}' | & 'C:\Program Files\java.exe' '-Dlog.level=off' 'tools\it''s.jar' -- 规则""",
        ),
    ],
)
def test_a_replay_line(monkeypatch, name, line):
    monkeypatch.setenv("FOURTEEN_SHELL", name)
    assert shell.piped({"id": 1}, COMMAND) == line


def test_cmd_finds_nothing_to_obey_in_a_request(monkeypatch):
    monkeypatch.setenv("FOURTEEN_SHELL", "cmd")
    request = {"action": '"%PATH%" & <a> | ^! \\'}
    echoed, program = shell.piped(request, ["./adapter"]).removeprefix("echo ").split("|")
    assert (json.loads(echoed), program) == (request, r" .\adapter")
    assert not set(echoed) & set("%&<>^!")


@pytest.mark.parametrize(
    ("name", "line"), [("powershell", r"""node 'f(\"a\")' '""'"""), ("pwsh", """node 'f("a")' ''""")]
)
def test_only_the_old_powershell_needs_quotes_escaped(monkeypatch, name, line):
    monkeypatch.setenv("FOURTEEN_SHELL", name)
    assert shell.join(["node", 'f("a")', ""]) == line


@pytest.mark.usefixtures("small_suite")
def test_a_rerun_line_for_windows_needs_no_quotes_and_runs_the_same_request(check, monkeypatch):
    def finding(flags):
        return check(flags, DICE, sets=["scorer_continues=true"]).report["findings"][0]

    words = shlex.split(finding("--case quatorze/generated")["rerun"])
    monkeypatch.setenv("FOURTEEN_SHELL", "cmd")
    line = finding("--case quatorze/generated")["rerun"]
    assert mslex.split(line) == line.split()
    packed = line.split()[words.index("--request") + 1]
    assert finding(["--request", packed]) == finding(words[2 : words.index("--")])
    with pytest.raises(FourteenError, match="cut short"):
        check(["--request", packed[:-9]], DICE)


@pytest.mark.parametrize(
    ("platform", "line", "words"),
    [
        ("linux", r"python tools\adapter.py ..\.x", ["python", r"tools\adapter.py", r"..\.x"]),
        ("linux", r"my\ adapter 'a\b' c\\d \$e", ["my adapter", r"a\b", r"c\d", "$e"]),
        ("win32", r'"C:\My Files\a.exe" \\host\$x\ 规则\甲', [r"C:\My Files\a.exe", "\\\\host\\$x\\", r"规则\甲"]),
        ("win32", r"""node 'my adapter.js' "a \"b\"" """, ["node", "my adapter.js", 'a "b"']),
    ],
)
def test_a_command_in_one_string_keeps_its_paths(platform, line, words):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        assert shell.split(line) == words

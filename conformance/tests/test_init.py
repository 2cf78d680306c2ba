"""Each starter builds, passes a check, and has types that can carry every message."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

from fourteen import FourteenError
from fourteen_cli.main import app
from fourteen_kit.adapter.reference import ReferenceAdapter
from fourteen_kit.starters import starter
from fourteen_kit.starters.languages import LANGUAGES
from fourteen_kit.starters.records import capitalised, operations, records

ROOT = Path(__file__).parents[2]
GSON = Path("/usr/share/java/gson.jar")
DEAL = {"id": 1, "op": "deal", "ruleset": "doushisi-poker52", "players": 4, "options": {}}


def manual(page, language):
    text = (ROOT / f"docs/pages/en/manual/{page}.md").read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.DOTALL | re.MULTILINE)


def samples():
    """Pairs of a type and a message: those of the protocol page, and some with what a JSON library is apt to lose."""
    shown = [list(map(json.loads, block.split("\n\n"))) for block in manual("protocol", "json")]
    exchanges = [each for each in shown if "op" in each[0]]
    by_id = {request["id"]: request for request, _ in exchanges}
    for request in (
        by_id[0],
        {**by_id[2], "winner": None, "cutter": 3},
        {**by_id[8], "dealer_seat": 0, "options": {"winners": "all", "fan_cap": None, "bao": False, "jokers": 2}},
        {**by_id[3], "card": "8C", "last": False, "declared": [0]},
    ):
        exchanges.append([request, ReferenceAdapter().reply(request)])
    found = [
        ("DealerReply", {"dealer": None}),
        ("HandReply", {"win": True, "points": 0, "fan": 0, "payments": [2**53, -(2**53)]}),
        ("PlayReply", {"states": [{"result": {"winner": 0, "points": 0}}], "refused": 0}),
        ("ErrorReply", {"error": "胡"}),
        ("UnsupportedReply", {"unsupported": ""}),
        ("Range", {"min": 0, "max": 0}),
    ]
    for request, reply in exchanges:
        name = capitalised(request["op"])
        found += [(f"{name}Request", request), (f"{name}Reply", {key: reply[key] for key in reply if key != "id"})]
    return found


SAMPLES = samples()
JAVA_ECHO = """package adapter;
class Echo {
    public static void main(String[] args) throws Exception {
        java.util.Scanner in = new java.util.Scanner(System.in, "UTF-8");
        java.io.PrintStream out = new java.io.PrintStream(System.out, true, "UTF-8");
        while (in.hasNextLine()) {
            Class<?> type = Class.forName("adapter.Protocol$" + in.nextLine());
            out.println(Server.GSON.toJsonTree(Server.GSON.fromJson(in.nextLine(), type)));
        }
    }
}
"""
GO_ECHO = """package main
import ("encoding/json"; "os"; "reflect")
func echo[T any](text string) {
    var typed T
    if err := json.Unmarshal([]byte(text), &typed); err != nil { panic(err) }
    json.NewEncoder(os.Stdout).Encode(plain(reflect.ValueOf(typed)))
}
func main() {
"""


def fourteen(*args):
    return CliRunner().invoke(app, list(map(str, args)), catch_exceptions=False)


def run(folder, *command, lines=""):
    done = subprocess.run(command, cwd=folder, input=lines, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def replies(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def exactly(messages):
    """To Python, `false` equals 0."""
    return [json.dumps(message, sort_keys=True) for message in messages]


@pytest.fixture
def build(request, need):
    """Builds a starter with no network, and gives the command that runs it."""

    def built(language, folder):
        if language == "java":
            sources = list(folder.rglob("*.java"))
            flags = ["--release", "8", "-encoding", "UTF-8", "-cp", need(GSON.exists() and GSON, "Gson"), "-d", "out"]
            run(folder, need(shutil.which("javac"), "A JDK"), *flags, *sources)
            return ["java", "-cp", f"{folder / 'out'}{os.pathsep}{GSON}", "adapter.Adapter"]
        if language == "go":
            run(folder, need(shutil.which("go"), "Go"), "build")
            return [folder / "adapter"]
        if language == "python":
            return [sys.executable, folder / "adapter.py"]
        if language == "typescript":
            if not (folder / "node_modules").exists():
                (folder / "node_modules").symlink_to(request.getfixturevalue("node_modules"))
            run(folder, "npm", "run", "build")
        return [request.getfixturevalue("node"), folder / LANGUAGES[language].run.split()[-1]]

    return built


@pytest.fixture
def init(tmp_path):
    def written(language):
        folder = tmp_path / "我的 adapter"
        assert fourteen("init", language, folder).exit_code == 0
        return folder

    return written


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_starter_passes_a_check_and_goes_on_after_any_request(language, init, build):
    folder = init(language)
    command = build(language, folder)
    report = json.loads(fourteen("check", "--json", "--", *command).stdout)
    assert (report["verdict"], report["cases"]["run"] > 0) == ("conforms", True)

    further = [op for op in operations() if op not in ("hello", "deal")]
    source = (folder / next(iter(LANGUAGES[language].copied))).read_text(encoding="utf-8")
    assert sorted(re.findall(r"TODO (\w+):", source)) == sorted(further)
    requests = [{"id": 7, "op": "juggle"}, *({"id": 8, "op": op} for op in further), DEAL]
    lines = "\ufeff" + "".join(f"{json.dumps(each)}\r\n\r\n" for each in requests) + "{oops\n"
    juggled, *unwritten, dealt, unread = replies(run(folder, *command, lines=lines))
    assert (juggled.keys(), juggled["id"], unread.keys(), unread["id"]) == ({"id", "error"}, 7, {"id", "error"}, None)
    assert unwritten == [{"id": 8, "unsupported": f"{op} is not written yet"} for op in further]
    assert dealt["stock"] == 25


NOISY_FAILURES = {
    "java": 'System.out.println("发牌"); if (request.players == 4) throw new IllegalStateException("黄庄");',
    "go": 'fmt.Println("发牌"); if request.Players == 4 { panic("黄庄") }',
    "typescript": 'console.log("发牌"); if (request.players === 4) throw new Error("黄庄");',
    "javascript": 'console.log("发牌"); if (request.players === 4) throw new Error("黄庄");',
    "python": 'print("发牌"); assert request["players"] != 4, "黄庄"',
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_engine_may_print_and_fail_in_chinese_whatever_the_console(language, init, build, monkeypatch):
    folder = init(language)
    file = folder / next(iter(LANGUAGES[language].copied))
    source = re.sub(r"(#|//) Replace this.*", NOISY_FAILURES[language], file.read_text(encoding="utf-8"))
    file.write_text(source.replace('import "strings"', 'import ("fmt"; "strings")'), encoding="utf-8")
    command = build(language, folder)
    monkeypatch.setenv("PYTHONIOENCODING", "gbk")
    monkeypatch.setenv("JAVA_TOOL_OPTIONS", "-Dfile.encoding=GBK")
    done = run(folder, *command, lines=f"{json.dumps(DEAL)}\n{json.dumps({**DEAL, 'players': 2})}\n")
    failed, dealt = replies(done)
    assert ("黄庄" in failed["error"], dealt["hands"], done.stderr.count("发牌\n")) == (True, [8, 7], 2)


def test_the_samples_have_every_field():
    text = json.dumps(SAMPLES)
    assert [field.name for fields in records().values() for field in fields if f'"{field.name}":' not in text] == []


def test_the_java_types_carry_every_message(init, build):
    folder = init("java")
    (folder / "Echo.java").write_text(JAVA_ECHO)
    command = [*build("java", folder)[:-1], "adapter.Echo"]
    lines = "".join(f"{name}\n{json.dumps(message)}\n" for name, message in SAMPLES)
    assert exactly(replies(run(folder, *command, lines=lines))) == exactly(message for _, message in SAMPLES)


def test_the_go_types_carry_every_message(init, build):
    folder = init("go")
    calls = "".join(f"echo[{name}](`{json.dumps(message)}`)\n" for name, message in SAMPLES)
    (folder / "adapter.go").write_text(f"{GO_ECHO}{calls}}}\n")
    assert exactly(replies(run(folder, *build("go", folder)))) == exactly(message for _, message in SAMPLES)
    assert run(folder, "gofmt", "-l", "protocol.go", "serve.go").stdout == ""


def test_the_typescript_types_fit_every_message_and_the_javascript_starter(init, node, node_modules):
    folder = init("javascript")
    lines = ['import type * as protocol from "./protocol.js";']
    lines += [f"({json.dumps(message)}) satisfies protocol.{name};" for name, message in SAMPLES]
    lines += ["// @ts-expect-error", '({"win": 1}) satisfies protocol.HandReply;']
    (folder / "samples.ts").write_text("\n".join(lines))
    (folder / "node_modules").symlink_to(node_modules)
    flags = ["--strict", "--noEmit", "--allowJs", "--checkJs", "--module", "nodenext", "--types", "node"]
    run(folder, node, node_modules / "typescript/bin/tsc", *flags, "samples.ts", "adapter.js")


def test_the_python_types_fit_every_message_and_the_starter(init):
    folder = init("python")
    lines = ["import protocol", "wrong: protocol.HandReply = {'win': 1}  # type: ignore[typeddict-item]"]
    lines += [f"sample_{index}: protocol.{name} = {message!r}" for index, (name, message) in enumerate(SAMPLES)]
    (folder / "samples.py").write_text("\n".join(lines), encoding="utf-8")
    run(folder, sys.executable, "samples.py")
    run(folder, sys.executable, "-m", "mypy", "--strict", "samples.py", "adapter.py")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_readme_and_the_ci_job_have_the_same_commands(language):
    files = starter.files(language)
    assert [name for name, text in files.items() if re.search("%[A-Z]+%", text)] == []
    assert files["README.md"].count("\n".join(starter.commands(language))) == 2
    steps = yaml.safe_load(files[".github/workflows/conformance.yml"])["jobs"]["check"]["steps"]
    _, *ran = [re.sub(r" --html \S+", "", step["run"]) for step in steps if "run" in step]
    assert ran == starter.commands(language)


@pytest.mark.parametrize("obstacle", ["README.md", "src/main/java/adapter/Protocol.java", ".github", ".gitignore"])
def test_nothing_is_overwritten_or_half_written(tmp_path, obstacle):
    (tmp_path / obstacle).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / obstacle).write_text("mine")
    before = sorted(tmp_path.rglob("*"))
    with pytest.raises(FourteenError, match=obstacle):
        fourteen("init", "java", tmp_path)
    assert (sorted(tmp_path.rglob("*")), (tmp_path / obstacle).read_text()) == (before, "mine")


def test_other_files_may_be_in_the_folder_and_an_unknown_language_is_named(tmp_path):
    (tmp_path / "engine.py").write_text("mine")
    assert fourteen("init", "Python", tmp_path).exit_code == 0
    with pytest.raises(FourteenError, match="typescript"):
        fourteen("init", "typscript", tmp_path / "new")
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("copy", ["python/skeleton.py", "javascript/skeleton.js", "javascript/skeleton.mjs"])
def test_a_skeleton_still_runs_alone_from_its_released_path_and_a_mistake_shows(tmp_path, request, copy):
    source = (ROOT / "conformance/adapters" / copy.replace(".mjs", ".js")).read_text(encoding="utf-8")
    file = tmp_path / Path(copy).name
    file.write_text(source.replace("[8, 7, 7, 5]", "[8, 7, 7, 7]"), encoding="utf-8")
    program = sys.executable if copy.endswith(".py") else request.getfixturevalue("node")
    assert fourteen("check", "--", program, file).exit_code == 1


def test_the_guides_functions_do_what_it_says_in_the_starter(init):
    file = init("python") / "adapter.py"

    def check_with(code):
        source = file.read_text(encoding="utf-8")
        file.write_text(source.replace("# The rest needs", f"{code}\n# The rest needs"), encoding="utf-8")
        return json.loads(fourteen("check", "--json", "--effort", "quick", "--", sys.executable, file).stdout)

    buggy, mended, playing = map(check_with, manual("adapter", "python"))
    assert "group/complete" in [finding["rule"] for finding in buggy["findings"]]
    assert (mended["verdict"], playing["verdict"]) == ("conforms", "conforms")
    assert playing["rulesets"][0]["features"] == ["deal", "hand", "play"]

"""Runs the commands and code that the README and the manual show, each page in a scratch folder of its own."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pytest
from markdown_it import MarkdownIt

from fourteen.engine import schemas

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 600  # seconds, only so that a block that hangs does not hang CI
SET_UP = re.compile(r"(make|git|(\S*/)?pip3?|(\S*/)?python3? -m (venv|pip)|cd|source|\.)( |$)")
COMMIT = "git init -q; git add spec; git -c user.name=test -c user.email=test commit -qnm spec --no-gpg-sign"
RUNNERS = {"sh": ["bash", "-e", "-o", "pipefail", "-c"], "python": [sys.executable, "-c"]}
EXITS_1 = re.compile(r"^(.*?) +# exits 1$", re.MULTILINE)
LOOKALIKES = {"bash", "shell", "zsh", "py", "python3"}


class Block(NamedTuple):
    line: int
    language: str
    title: str | None
    code: str


def blocks(markdown):
    found = []
    for token in MarkdownIt().parse(markdown):
        if token.type == "fence" and token.info.strip():
            title = re.search(r'title="([^"]+)"', token.info)
            found.append(Block(token.map[0] + 1, token.info.split()[0], title and title[1], token.content))
    return found


def only_sets_up(block):
    """The README's ways to install and test are run by CI itself, and would recurse here."""
    commands = re.split(r"\n|&&|;", re.sub(r"(^|\s)#.*", "", block.code))
    return block.language == "sh" and all(SET_UP.match(each.strip()) for each in commands if each.strip())


def clone(folder):
    """As much of a checkout as the pages use. It is a copy, since some of them edit the rules."""
    for source, name in ((schemas.SPEC, "spec"), (ROOT / "conformance", "conformance")):
        shutil.copytree(source, folder / name, ignore=shutil.ignore_patterns("__pycache__", "tests"))
    run([*RUNNERS["sh"], COMMIT], folder, COMMIT)


def follow(page, folder):
    """Does what the page says, in order. Python blocks share their names, as in one session."""
    clone(folder)
    earlier = ""
    for block in blocks(page.read_text(encoding="utf-8")):
        where = f"{page}:{block.line}"
        if block.title:
            file = (folder / block.title).resolve()
            assert file.is_relative_to(folder.resolve()), f"{where}: {block.title} is outside the scratch folder"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(block.code, encoding="utf-8")
        elif block.language == "python":
            run([*RUNNERS["python"], earlier + block.code], folder, f"{where}\n{block.code}")
            earlier += block.code
        elif block.language == "sh" and not (page.name == "README.md" and only_sets_up(block)):
            script = EXITS_1.sub(r"status=0; \1 || status=$?; test $status = 1", block.code)
            run([*RUNNERS["sh"], script], folder, f"{where}\n{block.code}")
        else:
            assert block.language not in LOOKALIKES, f"{where}: write sh or python to have it run, or else text"


def run(command, folder, what):
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("PYTEST_", "GIT_"))}
    environment["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=folder, env=environment, start_new_session=True, **streams) as process:
        try:
            output = process.communicate(timeout=PATIENCE)[0].decode(errors="replace")
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
    assert process.returncode == 0, f"{what}\nexited with status {process.returncode}:\n{output[-3000:]}"


def is_a_translation_of_the_same_code(page):
    def code(path):
        return [block[1:] for block in blocks(path.read_text(encoding="utf-8")) if block.language != "text"]

    english = ROOT / "docs/pages/en/manual" / page.name
    return page != english and english.exists() and code(page) == code(english)


MANUAL = sorted(ROOT.glob("docs/pages/*/manual/**/*.md"))
PAGES = [ROOT / "README.md", *(page for page in MANUAL if not is_a_translation_of_the_same_code(page))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix().removeprefix("docs/pages/"))
def test_page_works_as_shown(page, tmp_path):
    follow(page, tmp_path)


def follow_text(markdown, tmp_path, name="guide.md"):
    (tmp_path / name).write_text(markdown, encoding="utf-8")
    follow(tmp_path / name, tmp_path)


@pytest.mark.parametrize(
    ("markdown", "complaint"),
    [
        ("```sh\nfalse\ntrue\n```", "guide.md:1"),
        ("Text\n\n```sh\nfalse | cat\n```", "guide.md:3"),
        ("1. A step\n\n   ```sh\n   exit 3\n   ```", "status 3"),
        ("```python\nx = 1\n```\n```python\nassert x == 2\n```", "AssertionError"),
        ("```sh\ntrue  # exits 1\n```", "guide.md:1"),
        ("```sh\n(exit 2)  # exits 1\n```", "guide.md:1"),
        ("```bash\ntrue\n```", "write sh or python"),
        ('```yaml title="../mine.yaml"\n```', "outside the scratch folder"),
    ],
)
def test_a_broken_page_fails(markdown, complaint, tmp_path):
    with pytest.raises(AssertionError, match=complaint):
        follow_text(markdown, tmp_path)


def test_titled_blocks_are_written_and_not_run(tmp_path):
    follow_text('```sh title="a/b.sh"\nexit 1\n```\n```text\nexit 1\n```\n```sh\ncp a/b.sh c\n```', tmp_path)
    assert (tmp_path / "c").read_text() == "exit 1\n"


def test_the_readme_is_spared_only_its_set_up(tmp_path):
    set_up = "```sh\ngit nonsense && cd nowhere  # clone\n.venv/bin/pip install .\nmake nothing\n```\n"
    follow_text(set_up + "```sh\ncd .\ntouch ran\n```", tmp_path, "README.md")
    assert (tmp_path / "ran").exists()

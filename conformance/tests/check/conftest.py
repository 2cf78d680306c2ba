"""`fourteen check` in this process, against the reference with mistakes of the test's choosing."""

import json
from typing import NamedTuple

import pytest
from typer.testing import CliRunner

from fourteen.engine import schemas
from fourteen_cli.main import app
from fourteen_kit.adapter import process
from fourteen_kit.adapter.connection import Function
from fourteen_kit.adapter.reference import ReferenceAdapter
from fourteen_kit.core.tables import choose


class Outcome(NamedTuple):
    status: int
    out: str
    err: str
    requests: list

    @property
    def report(self):
        report = json.loads(self.out)
        assert schemas.problem(report, "report") is None
        assert self.status == ["conforms", "differs", "incomplete"].index(report["verdict"])
        return report

    @property
    def gaps(self):
        return "\n".join(each["what"] for each in json.loads(self.out)["not_checked"])


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def command():
    def run(*words):
        result = CliRunner().invoke(app, ["check", *map(str, words)], catch_exceptions=False)
        return Outcome(result.exit_code, result.stdout, result.stderr, [])

    return run


@pytest.fixture
def check(command, monkeypatch):
    """`hello` is what it declares, `plays` and `sets` its true rules, and each fault edits its replies in place."""

    def run(flags, hello, *faults, plays=(), sets=(), text=False, name="engine"):
        reference, requests = ReferenceAdapter(choose(plays or hello, sets)), []

        def answer(request):
            if request["op"] == "hello":
                return {"protocol": 1, "name": name, "rulesets": hello}
            requests.append(request)
            reply = reference.reply(request)
            for fault in faults:
                fault(request, reply)
            return reply

        adapter = Function(answer)
        adapter.command = ["./engine"]
        monkeypatch.setattr(process, "AdapterProcess", lambda *_: adapter)
        words = flags.split() if isinstance(flags, str) else flags
        return command(*words, *["--json"] * (not text), "--", "./engine")._replace(requests=requests)

    return run

"""`fourteen check` in this process, against the reference with mistakes of the test's choosing."""

import json
import os
from contextlib import closing
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

import pytest
from typer.testing import CliRunner

from fourteen.engine import schemas
from fourteen_cli.main import app
from fourteen_kit.adapter import process
from fourteen_kit.adapter.connection import Function
from fourteen_kit.adapter.reference import ReferenceAdapter
from fourteen_kit.check import further, suite
from fourteen_kit.check.laws import search
from fourteen_kit.core.case import Case
from fourteen_kit.core.scope import Declaration, Scope
from fourteen_kit.core.tables import choose
from fourteen_kit.generate.aims import Batch
from fourteen_kit.released import archive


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


@cache
def sample(ruleset, seed):
    """Ten dice games or 120 winning hands. They come from the sealed release, so they never change."""
    op, aim, count = ("play", "games", 10) if ruleset == "quatorze" else ("hand", "wins", 120)
    (tables,) = choose([ruleset], [])
    scope = Scope(tables, Declaration([op, "fan", "payments"], None, {}, {}, True))
    with closing(archive.cases(scope, seed, "default", [f"{ruleset}/generated/seed-{seed}/{aim}"])) as cases:
        return [case.request for case in islice((case for case in cases if not case.answer.refused_by), count)]


@pytest.fixture
def small_suite(monkeypatch):
    """One aim, `sample`, in place of the generators, and no laws. Set `shift` to play a later version of the kit."""

    def cases(scope, seed):
        for request in sample(scope.name, seed)[batches.shift :]:
            if request["players"] in scope.sizes:
                yield Case.of(scope.rules(request["players"]), request)

    def batches(scope, seed, deep):
        return [Batch(f"{scope.name}/generated/seed-{seed}/sample/1", partial(cases, scope, seed))]

    batches.shift = 0
    monkeypatch.setattr(suite, "batches", batches)
    monkeypatch.setattr(further, "batches", batches)
    monkeypatch.setattr(os, "cpu_count", lambda: 1)  # or another process would generate the real ones
    monkeypatch.setattr(search, "search", lambda run, selection: None)
    return batches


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
        if not text:
            words = [*words, "--json"]
        return command(*words, "--", "./engine")._replace(requests=requests)

    return run

"""A second process generates most cases of a check, and nothing but the time may show it."""

import os
import subprocess
import sys
from itertools import islice

import pytest

from fourteen_kit.check.prefetch import prefetched
from fourteen_kit.check.suite import Selection, Shard, Suite
from fourteen_kit.core.coverage import exercised
from fourteen_kit.core.scope import Scope, everything
from fourteen_kit.core.tables import choose


@pytest.fixture
def workers(monkeypatch):
    started, popen = [], subprocess.Popen

    def start(*arguments, **named):
        started.append(popen(*arguments, **named))
        return started[-1]

    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    monkeypatch.setattr(subprocess, "Popen", start)
    return started


@pytest.fixture
def suite(house):
    path = house("extends: doushisi-poker56\noptions: {fan_cap: 5}\nby_players:\n  3: {min_points: 25}\n")
    (tables,) = choose([str(path)], ["scale=linear"])
    declared = everything(tables)._replace(features=["hand", "play"], fixed={"jokers": 2}, options={"bao": [True]})
    return Suite(Scope(tables, declared), Selection("default", 3, shard=Shard(2, 2)))


def summary(cases, count=None):
    """No adapter here declares a part of the score."""
    return [
        (case.id, dict(case.rules.options), case.request, case.answer.reply, exercised(case, parts=()))
        for case in islice(cases, count)
    ]


def test_the_cases_are_the_same(suite, workers):
    suite.scope.operations = ["hand"]  # games take long, and the next test has some
    with prefetched([suite]) as generate:
        made = list(generate(suite))
    assert len(workers) == 1
    assert any(case.pairs is not None for case in made)
    assert summary(made) == summary(suite.generated())


def test_the_kit_goes_on_alone_if_the_other_process_dies(suite, workers):
    with prefetched([suite]) as generate:
        cases = generate(suite)
        made = list(islice(cases, 50))
        for worker in workers:
            worker.kill()
        made += cases
    assert made[49].pairs is not None and made[-1].pairs is None
    assert summary(made) == summary(suite.generated())


def test_the_kit_goes_on_alone_if_no_process_starts(suite, workers, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/no/such/python")
    with prefetched([suite]) as generate:
        assert summary(generate(suite), 300) == summary(suite.generated(), 300)


def test_a_rule_set_that_is_given_up_does_not_spoil_the_next(suite, workers):
    suite.scope.operations = ["hand"]
    (tables,) = choose(["doushisi-poker52"], [])
    following = Suite(Scope(tables, everything(tables)._replace(features=["hand"])), suite.selection)
    with prefetched([suite, following]) as generate:
        next(generate(suite))
        made = list(generate(following))
    assert any(case.pairs is not None for case in made)
    assert summary(made) == summary(following.generated())


def test_a_check_that_stops_early_leaves_no_process(suite, workers):
    with prefetched([suite]) as generate:
        next(generate(suite))
    assert [worker.returncode is not None for worker in workers] == [True]

"""The mistakes of `make faults` are fairly described, and the measure tells a patched engine from a right one."""

import json
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

import fourteen
from faults.changed_engine import changed_adapter
from faults.fault import FaultError, patched, read_faults, tables_of
from faults.measure import Plan, measure
from faults.mixes import Server, mixes
from faults.verify import verify
from fourteen_kit.adapter.reference import ReferenceAdapter
from fourteen_kit.check.suite import Suite

FAULTS = {fault.id: fault for fault in read_faults()}
LATE_WIN = FAULTS["win-needs-five-points"]
READINGS = [fault for fault in FAULTS.values() if fault.file == "readings" and fault.ruleset in fourteen.names()]
DEAL_BY_SEAT_1 = {
    "op": "hand", "ruleset": "doushisi-poker52", "players": 4, "options": {}, "seat": 1, "from": 1, "bao": False,
    "cards": ["AS", "KH", "2S", "QH", "3S", "JH", "4S", "10H"], "melds": [], "aside": [], "source": "deal", "piao": [],
}  # fmt: skip


def alone(*faults):
    return [Server((fault,)) for fault in faults]


@pytest.mark.parametrize("name", FAULTS)
def test_a_mistake_is_fairly_described(name):
    verify(FAULTS[name])


def test_every_option_is_set_for_some_mistake():
    options = {name for ruleset in fourteen.names() for name in tables_of(ruleset).book.options}
    assert options - {name for fault in FAULTS.values() for name in json.loads(fault.request)["options"]} == set()


@pytest.mark.parametrize("fault", READINGS, ids=lambda fault: fault.id)
def test_a_mistake_in_a_reading_does_not_show_under_the_defaults(fault):
    request = {"id": 1, **json.loads(fault.request), "options": {}}
    tables = tables_of(fault.ruleset)
    assert changed_adapter(patched([fault]), tables)(request) == ReferenceAdapter([tables]).reply(request)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"patch": [{"file": "_dice/turn.py", "old": "state", "new": "x"}]}, "times, and not once"),
        ({"patch": [{"file": "_rules/values.py", "old": "a", "new": "b"}]}, "not a file of the engines"),
        ({"patch": []}, "gives the right reply"),
        ({"patch": [{**LATE_WIN.patch[0], "new": "no_such_name"}]}, "the patched engine fails"),
        ({"blame": ["fan/cap"]}, "blame must name rules of quatorze"),
        ({"request": '{"op": "play", "ruleset": "quatorze"}'}, "not well formed"),
        ({"ruleset": "xinjin", "blame": ["fan/dragon"]}, "the request is not for doushisi-poker56"),
        (
            {"ruleset": "doushisi-poker52", "blame": ["fan/cap"], "request": json.dumps(DEAL_BY_SEAT_1)},
            "Only the dealer",
        ),
    ],
)
def test_an_unfair_description_is_refused(change, complaint):
    with pytest.raises(FaultError, match=complaint):
        verify(replace(LATE_WIN, **change))


def test_a_patch_leaves_the_reference_and_later_copies_alone():
    request = {"id": 1, **json.loads(LATE_WIN.request)}
    wrong = changed_adapter(patched([LATE_WIN]), tables_of("quatorze"))
    assert "legal" in wrong(request)["states"][-1]
    for reply in (ReferenceAdapter().reply, changed_adapter({}, tables_of("quatorze"))):
        assert reply(request)["states"][-1] == {"result": {"winner": 0, "scores": [4, 0]}}


def test_a_check_catches_and_blames_only_the_patched_engine(monkeypatch):
    monkeypatch.setattr(Suite, "generated", lambda suite: iter(()))
    (_, wrong), (_, right) = measure(alone(LATE_WIN, replace(LATE_WIN, patch=[])), Plan(seed=14, jobs=1))
    assert wrong.caught
    assert wrong.findings[0] == "game/win"
    assert not right.caught


def test_a_named_table_is_measured_by_its_own_rules(monkeypatch):
    monkeypatch.setattr(Suite, "generated", lambda suite: iter(()))
    no_pairs = {"file": "_cards/groups.py", "old": "if pair_sum - value in left:", "new": "if False:"}
    faults = [replace(FAULTS["fifty-or-more"], patch=patch) for patch in ([no_pairs], [])]
    (_, wrong), (_, right) = measure(alone(*faults), Plan(seed=14, blame=False, jobs=1))
    assert (wrong.caught, right.caught) == (True, False)


@pytest.mark.parametrize("examples", [True, False])
def test_the_examples_can_be_left_out(monkeypatch, examples):
    monkeypatch.setattr(Suite, "generated", lambda suite: iter(()))
    [(_, outcome)] = measure(alone(LATE_WIN), Plan(seed=14, blame=False, examples=examples, jobs=1))
    assert (outcome.caught, outcome.failed) == (examples, int(examples))


def test_a_mix_has_four_mistakes_that_can_be_told_apart_and_one_of_them_is_everywhere():
    for server in mixes(list(FAULTS.values()), 8, Random(1)):
        assert [fault.is_everywhere for fault in server.faults] == [True, False, False, False]
        assert all(set(one.blame).isdisjoint(other.blame) for one, other in combinations(server.faults, 2))

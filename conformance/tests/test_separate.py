"""`separate` finds requests that tell two sets of rules apart, and only such as the protocol allows."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

import fourteen
from fourteen import load
from fourteen.engine import rulebook, schemas
from fourteen_kit.core.case import Case
from fourteen_kit.core.replies import answer
from fourteen_kit.core.request import unreachable
from fourteen_kit.search.seeds import example_requests, example_requests_with
from fourteen_kit.search.separate import parting, separate


def found(a, b, seeds, count=3, budget=4000, **limits):
    requests = list(islice(separate(a, b, seeds, Random(1), budget, **limits), count))
    for request in requests:
        ours, theirs = (answer(rules, request).reply for rules in (a, b))
        difference = parting(request["op"], ours, theirs)
        assert difference and request["players"] == b.players
        assert not unreachable(a, request) and not unreachable(b, request)
        if request["op"] == "play":
            assert len(request["moves"]) == difference.moves
    assert len(set(map(repr, requests))) == len(requests)
    return requests


@pytest.mark.parametrize("name", fourteen.names())
def test_each_switch_at_the_usual_table(name):
    for option in rulebook(name).options.values():
        if isinstance(option.default, bool):
            seeds = list(example_requests_with(load(name), option.name))
            # Some options act only beside another, which their examples switch too.
            others = Counter(
                each for seed in seeds if option.name in seed["options"] for each in seed["options"].items()
            )
            options = {each: value for (each, value), count in others.items() if 2 * count > max(others.values())}
            usual = load(name, options=options | {option.name: option.default})
            requests = found(usual, load(name, options=options), seeds)
            assert requests, option.name
            for request in requests:
                assert request["options"] == options
                assert not list(schemas.errors({"id": 1, **request}, "protocol", "request"))


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("short_stock", [False, True])
def test_examples_are_moved_to_the_table(players, short_stock):
    a, b = (load("doushisi-poker52", players=players, options={"tou_three": value}) for value in (True, False))
    seeds = example_requests(a, ["tou/three"])
    requests = found(a, b, seeds, budget=100, ops=["play"], short_stock=short_stock)
    assert requests and {request["op"] for request in requests} == {"play"}
    assert short_stock or not any(Case.of(b, request).has_short_stock for request in requests)


def test_with_no_seeds_hands_climb_to_a_far_threshold():
    a, b = (load("doushisi-long", options={"min_points": least}) for least in (77, 78))
    (request,) = found(a, b, [], count=1, budget=30_000)
    assert answer(a, request).reply["points"] == 77


def test_the_budget_ends_a_search_that_cannot_succeed():
    a, b = load("doushisi-long"), load("doushisi-long", options={"fan_cap": 3})  # no win is worth more
    assert not found(a, b, example_requests(a), budget=2000)


def test_the_same_seed_gives_the_same_requests():
    a, b = load("quatorze"), load("quatorze", options={"scorer_continues": True})
    first, again = (found(a, b, [], count=5, budget=20_000) for _ in range(2))
    assert first == again and len(first) == 5

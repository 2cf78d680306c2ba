"""The reference keeps the laws under every pair of option values, and each law can be broken."""

from itertools import combinations, count
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

import fourteen
from fourteen.engine import rulebook
from fourteen_kit.check.laws.laws import LawBrokenError, Subject, applicable
from fourteen_kit.core import replies
from fourteen_kit.core.request import new_request


def pairs_of(options):
    return set(combinations(options.items(), 2))


def covering_tables(name):
    """Settings of all the options at once, until every pair of values has been in one."""
    values = {option.name: option.values for option in rulebook(name).options.values()}
    missing = [((a, x), (b, y)) for a, b in combinations(values, 2) for x in values[a] for y in values[b]]
    rng = Random(1)
    while missing:
        options = {name: rng.choice(choices) for name, choices in values.items()} | dict(missing[0])
        yield options
        covered = pairs_of(options)
        missing = [pair for pair in missing if pair not in covered]


def obey(rules, law_name, examples, tamper=lambda request, reply: reply):
    def ask(op, fields):
        request = {**new_request(rules, op), **fields}
        return tamper(request, replies.answer(rules, request).reply)

    @settings(
        derandomize=True,
        database=None,
        deadline=None,
        max_examples=examples,
        phases=[Phase.generate],
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.data())
    def attempt(data):
        features = replies.features(rules)
        for name, law in applicable(rules, features).items():
            if law_name in (None, name):
                law(Subject(rules, ask, features, True, data.draw))

    attempt()


@pytest.mark.parametrize("name", fourteen.names())
def test_the_reference_keeps_every_law_under_every_pair_of_option_values(name):
    for index, options in enumerate(covering_tables(name)):
        obey(fourteen.load(name, players=2 + index % 3, options=options), None, 3)


def in_states(change):
    def tamper(request, reply):
        for state in reply.get("states", [])[1:]:
            if "hands" in state:
                change(state)
        return reply

    return tamper


def hearts_pay_double(request, reply):
    return (
        {**reply, "fan": reply["fan"] + sum(card.endswith("H") for card in request["cards"])}
        if reply.get("win")
        else reply
    )


def first_card_counts(request, reply):
    return {**reply, "fan": ord(request["cards"][0][0])} if reply.get("win") else reply


def never_ends(request, reply):
    running = [state for state in reply["states"] if "legal" in state] or [{"legal": {"0": ["pass"]}}]
    return {"states": running}


CALLS = count()
BREACHES = {
    "cards-are-conserved": in_states(lambda state: state["hands"][1].pop()),
    "hand-sizes-follow-the-count": in_states(lambda state: state["hands"][1].append("AS")),
    "payments-sum-to-zero": lambda request, reply: {**reply, "payments": [1, 0, 0, 0]},
    "a-game-ends": never_ends,
    "replies-do-not-depend-on-history": lambda request, reply: {**reply, "fan": next(CALLS)},
    "order-does-not-matter": first_card_counts,
    "suits-of-one-colour-are-alike": hearts_pay_double,
}


@pytest.mark.parametrize("law", applicable(fourteen.load("doushisi-poker52"), ["hand", "play", "payments"]))
def test_each_law_catches_its_breach(law):
    with pytest.raises(LawBrokenError):
        obey(fourteen.load("doushisi-poker52"), law, 60, BREACHES[law])

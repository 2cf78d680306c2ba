"""The reference adapter speaks the protocol as it is written."""

import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fourteen.engine import rulebook, schemas
from fourteen_kit.adapter.reference import ReferenceAdapter
from fourteen_kit.core.tables import choose

ADAPTER = ReferenceAdapter()
POKER = {"id": 1, "ruleset": "doushisi-poker52", "players": 4, "options": {}}
HAND = {
    **POKER, "op": "hand", "seat": 1, "cards": ["5S", "9H", "6C", "8C"], "melds": [["8H", "6S"], ["8D", "6D"]],
    "aside": [], "source": "discard", "from": 0, "bao": False, "piao": [],
}  # fmt: skip
DEALER = {**POKER, "op": "dealer", "winner": 0, "cutter": 1, "card": "5H"}
DICE = {
    "id": 1, "op": "play", "ruleset": "quatorze", "players": 2, "options": {}, "target": 23, "scores": [0, 0],
    "moves": [{"0": "roll 1 1 2 2 4 5"}, {"0": "keep 1 2 2"}],
}  # fmt: skip
CARDS = {
    **POKER, "op": "play", "players": 2, "piao": [], "stock": ["8D"],
    "hands": [["AS", "2S", "3S", "4S", "5S", "6S", "7S", "9C"], ["AH", "KH", "2H", "QH", "3H", "JH", "5H"]],
    "moves": [{"1": "bao"}, {"0": "discard 9C"}, {"1": "hu"}],
}  # fmt: skip
REQUESTS = [{"id": 1, "op": "hello", "protocol": 1}, {**POKER, "op": "deal"}, DEALER, HAND, DICE, CARDS]


def serve(data):
    output = io.BytesIO()
    ADAPTER.serve(io.BytesIO(data), output)
    return [json.loads(line) for line in output.getvalue().splitlines()]


@pytest.mark.parametrize("request_", REQUESTS, ids=lambda request: request["op"])
def test_messages_fit_the_schema(request_):
    assert schemas.problem(request_, "protocol", f"{request_['op']}_request") is None
    assert schemas.problem(ADAPTER.reply(request_), "protocol", f"{request_['op']}_reply") is None


def test_replies():
    assert ADAPTER.reply(DEALER) == {"id": 1, "dealer": 1}
    assert ADAPTER.reply(HAND) == {"id": 1, "win": True, "fan": 2, "payments": [-12, 12, 0, 0]}
    dice, cards = ADAPTER.reply(DICE), ADAPTER.reply(CARDS)
    assert (dice["refused"], len(dice["states"]), len(dice["states"][1]["legal"]["0"])) == (1, 2, 12)
    assert (cards["states"][2]["legal"], cards["states"][2]["stock"]) == ({"1": ["hu", "pass"]}, 1)
    assert cards["states"][3] == {"result": {"winner": 1, "fan": 2, "payments": [-4, 4]}}


def test_hello_declares_every_option():
    declared = ADAPTER.reply(REQUESTS[0])["rulesets"]
    assert declared["doushisi-long"]["features"] == ["deal", "hand", "play", "points", "fan", "payments"]
    assert declared["doushisi-poker52"]["options"]["gang"] == ["onto-three", "direct", "none"]
    assert [list(each["options"]) for each in declared.values()] == [list(rulebook(name).options) for name in declared]


@pytest.mark.parametrize(
    "move", [{}, {"1": "roll 1 1 1 1 1 1"}, {"7": "stay"}, {"0": "roll"}, {"0": ""}, {"0": "roll 1 1 1 1 1 01"}]
)
def test_a_move_that_is_not_legal_is_refused_and_is_no_error(move):
    assert ADAPTER.reply({**DICE, "moves": [move]})["refused"] == 0


@pytest.mark.parametrize(
    ("good", "field", "value"),
    [
        (HAND, "op", "score"), (HAND, "ruleset", "mahjong"), (HAND, "players", 5), (HAND, "players", True),
        (HAND, "options", {"scale": "cubic"}), (HAND, "options", {"jokers": 2}), (HAND, "options", {"bao": 1}),
        (HAND, "cards", ["5S", "9H", "6C", "8X"]), (HAND, "cards", "5S 9H 6C 8C"), (HAND, "melds", [[], []]),
        (HAND, "seat", -1), (HAND, "from", 4), (HAND, "source", "sky"), (HAND, "bao", 0), (DEALER, "card", "1S"),
        (DEALER, "cutter", None), (DICE, "op", "deal"), (DICE, "scores", [4, 0]), (DICE, "scores", [0]),
        (DICE, "target", 31), (DICE, "moves", [{"0": 3}]), (DICE, "moves", [{"north": "stay"}]),
        (CARDS, "hands", [["AS"], ["KS"]]), (CARDS, "stock", ["AS"]), (CARDS, "piao", [2]),
    ],
)  # fmt: skip
def test_a_malformed_request_names_its_field(good, field, value):
    assert ADAPTER.reply({**good, field: value})["error"].startswith(field)


@pytest.mark.parametrize("field", ["op", "ruleset", "players", "seat", "cards", "source", "from"])
def test_a_missing_field_is_named(field):
    assert ADAPTER.reply({key: HAND[key] for key in HAND if key != field})["error"] == f"{field}: is missing"


def test_it_goes_on_after_lines_that_are_not_requests():
    good = b"\xef\xbb\xbf" + json.dumps({**DEALER, "players": 4.0, "extra": 1}).encode() + b"\r\n"
    replies = serve(b"{oops\n[1]\n\xff\n" + b"[" * 100_000 + b"\n" + b"x" * 9_000_000 + b"\n\n" + good)
    assert ["error" in reply for reply in replies] == [True] * 5 + [False]
    assert replies[-1] == {"id": 1, "dealer": 1}


WORDS = st.sampled_from(["0", "1", "AS", "JOKER", "hu", "gang", "pass", "roll 1", "discard 9C", "chi X", "fan_cap"])
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 40)
    | st.floats(allow_nan=False, allow_infinity=False)
    | WORDS
    | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=8,
)


@settings(derandomize=True, database=None, max_examples=400, deadline=None)
@given(st.sampled_from(REQUESTS), st.data())
def test_any_value_in_any_field_gets_one_reply(good, data):
    request = {**good, data.draw(st.sampled_from(sorted(good.keys() - {"id"}))): data.draw(JSON)}
    assert [reply["id"] for reply in serve(json.dumps(request).encode() + b"\n")] == [1]


def test_a_table_that_seats_other_numbers_declares_them():
    hello = {"id": 1, "op": "hello", "protocol": 1}
    for name, players in [("pujiang", [3]), ("xinjin", None)]:
        assert (
            ReferenceAdapter(choose([name], [])).reply(hello)["rulesets"]["doushisi-poker56"].get("players") == players
        )

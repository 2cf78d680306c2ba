"""What `hello` may declare beyond lists: ranges of numbers, and that any seat may deal."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fourteen.engine import rulebook
from fourteen_kit.adapter.hello import read_hello
from fourteen_kit.adapter.reference import ReferenceAdapter
from fourteen_kit.core.dealer_seat import turn_reply, turn_reply_back, turn_request, turn_request_back
from fourteen_kit.core.messages import MalformedError
from fourteen_kit.core.scope import Scope
from fourteen_kit.core.tables import Tables
from fourteen_kit.released.archive import outline

ADAPTER = ReferenceAdapter()
TABLE = {"id": 1, "ruleset": "doushisi-poker52", "players": 4, "options": {}}
SMALL_HAND = {
    **TABLE, "op": "hand", "dealer_seat": 2, "seat": 1, "cards": ["AS", "KH", "2S", "QH", "3S", "JH"], "melds": [],
    "aside": [], "source": "discard", "from": 0, "bao": False, "piao": [],
}  # fmt: skip


def scope(name="doushisi-poker52", **declared):
    hello = read_hello({"protocol": 1, "rulesets": {name: {"features": ["hand", "play"], **declared}}})
    return Scope(Tables(rulebook(name)), hello.rulesets[name])


def test_a_short_range_is_all_its_numbers_and_a_list_is_not_a_range():
    assert scope(options={"fan_cap": {"min": 0, "max": 8}}).switches == {"fan_cap": list(range(9))}
    assert scope(options={"fan_cap": [0, 8]}).switches == {"fan_cap": [0, 8]}


def test_a_wide_range_is_sampled_and_says_so():
    wide = scope(options={"min_fan": {"min": 2, "max": 10**30}})
    assert wide.switches == {"min_fan": [2, 3, 4, 1000]}
    assert any("range of min_fan" in note and "2, 3, 4, 1000" in note for note in wide.not_checked)
    assert wide.undeclared_values(wide.rules(4, {"min_fan": 77})) == set()
    assert wide.undeclared_values(wide.rules(4, {"min_fan": 1})) == {("min_fan", 1)}


@pytest.mark.parametrize(("name", "least"), [("scale", 0), ("bao", 0), ("fan_capp", 0), ("fan_cap", 5000)])
def test_a_range_that_the_option_cannot_have_gets_one_note(name, least):
    declared = scope(options={name: {"min": least, "max": 10**9}})
    (note,) = [note for note in declared.not_checked if note.startswith("a declared option")]
    assert name in note and declared.switches == {}


@pytest.mark.parametrize(
    ("values", "complaint"),
    [
        ({"min": 3, "max": 2}, "fan_cap: min is greater than max"),
        ({"min": 3}, "fan_cap.max: is missing"),
        ({"min": True, "max": 2}, "fan_cap.min: expected a whole number"),
        (5, "fan_cap: expected an array of values, or a range"),
    ],
)
def test_a_malformed_range_names_its_field(values, complaint):
    with pytest.raises(MalformedError, match=complaint):
        scope(options={"fan_cap": values})


def test_the_sealed_release_takes_a_range_as_a_list():
    ranged = scope("quatorze", options={"points_to_win": {"min": 2, "max": 3}}, any_dealer=True)
    assert outline(ranged) == outline(scope("quatorze", options={"points_to_win": [2, 3]}))


def test_only_a_card_game_that_asks_gets_any_dealer():
    assert [scope(any_dealer=said).any_dealer for said in (True, False, None)] == [True, False, False]
    assert not scope("quatorze", any_dealer=True).any_dealer


def test_every_seat_is_turned():
    hand = {"op": "hand", "players": 3, "seat": 2, "from": 0, "piao": [1], "declared": [0, 2]}
    turned = {**hand, "dealer_seat": 1, "seat": 0, "from": 1, "piao": [2], "declared": [1, 0]}
    assert (turn_request(hand, 1), turn_request_back(turned)) == (turned, hand)
    assert turn_reply({"win": True, "payments": [-3, 0, 3]}, turned) == {"win": True, "payments": [3, -3, 0]}

    play = {"op": "play", "players": 3, "hands": ["a", "b", "c"], "moves": [{"2": "hu", "3": "hu", "01": "hu"}]}
    turned = {**play, "dealer_seat": 1, "hands": ["c", "a", "b"], "moves": [{"0": "hu", "3": "hu", "01": "hu"}]}
    assert (turn_request(play, 1), turn_request_back(turned)) == (turned, play)
    ours = [
        {"legal": {"0": ["hu"]}, "hands": ["a", "b", "c"], "stock": 1},
        {"result": {"winner": 1, "winners": [1, 2], "fan": 1, "payments": [-3, 1, 2]}},
    ]
    theirs = [
        {"legal": {"1": ["hu"]}, "hands": ["c", "a", "b"], "stock": 1},
        {"result": {"winner": 2, "winners": [2, 0], "fan": 1, "payments": [2, -3, 1]}},
    ]
    assert turn_reply({"states": ours, "refused": 1}, turned) == {"states": theirs, "refused": 1}
    assert turn_reply_back({"states": theirs}, turned) == {"states": ours}


@pytest.mark.parametrize("request_", [{"op": "deal"}, {"op": "dealer", "winner": 1}, {"op": "play", "scores": [1, 0]}])
def test_other_requests_are_never_turned(request_):
    assert turn_request({**request_, "players": 2}, 1) == {**request_, "players": 2}


KEYS = st.sampled_from(["states", "legal", "hands", "result", "winner", "winners", "payments", "0", "1", "2", "-1"])
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 2) | KEYS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)


@settings(derandomize=True, database=None, max_examples=100, deadline=None)
@given(KEYS, JUNK)
def test_a_malformed_reply_comes_back_as_it_was(field, junk):
    sent = {"op": "hand", "players": 2, "dealer_seat": 1}
    reply = {"states": [junk, {field: junk}, {"result": {field: junk}}], field: junk}
    assert repr(turn_reply_back(turn_reply(reply, sent), sent)) == repr(reply)


def test_the_small_hand_sits_before_the_dealer():
    assert ADAPTER.reply(SMALL_HAND)["payments"][2:] == [0, 0]
    assert "from the dealer" in ADAPTER.reply({**SMALL_HAND, "seat": 3})["error"]


@pytest.mark.parametrize("seat", [4, -1, "1", True])
def test_a_dealer_seat_that_is_no_seat_is_named(seat):
    assert ADAPTER.reply({**SMALL_HAND, "dealer_seat": seat})["error"].startswith("dealer_seat:")

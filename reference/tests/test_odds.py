"""The exact odds, against independent figures and against the engine itself."""

from collections import Counter
from functools import cache
from itertools import product
from math import sqrt
from random import Random

import pytest

import fourteen
from fourteen.engine import book_of, odds, state_of
from fourteen_table import advice
from fourteen_table.advice import Position

RULES = fourteen.load("quatorze")
SMALL = """
extends: quatorze
rules:
  - {id: table/dice, set: {faces: 3}}
  - {id: main/dice, set: {main.dice: 4}}
  - {id: etouffee/dice, set: {etouffee.goal: 7}}
  - {id: double/dice, set: {double.goal: 5}}
  - {id: target/range, set: {lowest_target: 3, highest_target: 13}}
  - {id: throw/keep, set: {fewest_kept: %d, most_kept: %d}}
"""


def test_the_independent_figures():
    chances = odds.chances(RULES)
    assert chances["main"][14][0] == pytest.approx(0.4425, abs=5e-5)
    assert chances["etouffee"] == pytest.approx(0.2836, abs=5e-5)
    assert chances["double"] == pytest.approx(11 / 36)
    assert list(chances["main"]) == list(range(10, 31))


def test_one_throw_settles_a_later_stage_under_single():
    chances = odds.chances(fourteen.load("quatorze", options={"rescue_throws": "single"}))
    assert (chances["etouffee"], chances["double"]) == pytest.approx((15 / 216, 6 / 36))


def test_the_last_die_with_saved_throws():
    (roll,) = advice.choices(RULES, Position("main", 14, saved=2, kept=(1, 1, 2, 2, 2)))
    assert roll.exact == pytest.approx(1 - (5 / 6) ** 3)


def best_by_search(game, faces):
    """The best chance that seat 0's turn scores, by trying every move and every throw in the engine."""
    known = {}

    def search(game):
        if game.result or game.scores[0] > 0:
            return 1
        if 0 not in game.legal:
            return 0
        key = game.stage, len(game.kept), sum(game.kept), game.thrown, game.saved_throws
        if key not in known:
            known[key] = max(after(game, action) for action in game.legal[0] if action.verb != "petarde")
        return known[key]

    def after(game, action):
        if action.verb not in ("roll", "reroll"):
            return search(game.apply(action))
        dice = state_of(game).dice_left
        total = sum(ways * search(game.apply(f"{action} {' '.join(throw)}")) for throw, ways in throws(dice).items())
        return total / len(faces) ** dice

    throws = cache(lambda dice: Counter(tuple(sorted(throw)) for throw in product(faces, repeat=dice)))
    return search(game)


@pytest.mark.parametrize("keeps", [(1, 2), (2, 2), (1, 3), (1, 1)])
@pytest.mark.parametrize(
    "options", [{}, {"one_off_pair": "counts"}, {"one_off_pair": "forbidden"}, {"rescue_throws": "single"}]
)
def test_a_search_of_the_engine_agrees(tmp_path, keeps, options):
    path = tmp_path / "small.yaml"
    path.write_text(SMALL % keeps)
    rules = fourteen.load(path, options=options)
    turn = odds.chances(rules)["turn"]
    for target, saved in product((3, 5, 8, 13), (0, 2)):
        game = advice._before_throw(rules, Position("main", target, saved))
        assert turn[target][saved] == pytest.approx(best_by_search(game, "123"))


def small(tmp_path, options):
    path = tmp_path / "small.yaml"
    path.write_text(SMALL % (1, 2))
    return fourteen.load(path, options=options)


OTHER_VALUES = [
    {name: value}
    for name, option in book_of(RULES).options.items()
    for value in option.values
    if value != option.default
]
TOGETHER = [
    {"saved_in_rescue": True, "rescue_throws": "double-single", "convaincante_in_rescue": "none", "hopeless": "ends"},
    {"saved_in_rescue": True, "rescue_throws": "single", "etouffee_optional": True, "target_scope": "own"},
    {"saved_in_rescue": True, "double_on_pair": "counts", "one_off_pair": "forbidden", "naming_after": "main"},
]


@pytest.mark.parametrize("options", OTHER_VALUES + TOGETHER, ids=str)
def test_a_search_of_the_engine_agrees_under_every_value(tmp_path, options):
    rules = small(tmp_path, options)
    turn = odds.chances(rules)["turn"]
    for position in (Position("main", 5, 2), Position("main", 9), Position("etouffee", 5, 1), Position("double", 5, 2)):
        searched = best_by_search(advice._before_throw(rules, position), "123")
        assert max(choice.turn for choice in advice.choices(rules, position)) == pytest.approx(searched)
        if position.stage == "main":
            assert turn[position.target][position.saved] == pytest.approx(searched)


def test_saved_throws_in_the_later_stages():
    # The first throw of the double étouffée always leaves a die that one face in six makes 7 with.
    rules = fourteen.load("quatorze", options={"saved_in_rescue": True})
    assert odds.by_saved(odds.solver(rules, "double"), 14) == pytest.approx([1 - (5 / 6) ** (2 + n) for n in range(6)])
    # No face makes 14 here, so it is best to stay one off and take them all into the étouffée.
    choices = advice.choices(rules, Position("main", 14, saved=100, kept=(1, 1, 1, 2, 2), thrown=(6,)))
    assert [choice.exact for choice in choices] == [0, 0]
    assert choices[0].turn == pytest.approx(advice.choices(rules, Position("etouffee", 14, saved=100))[0].turn)


def test_to_decline_the_etouffee_brings_nothing():
    rules = fourteen.load("quatorze", options={"etouffee_optional": True})
    roll, stay = advice.choices(rules, Position("etouffee", 14))
    assert (roll.exact, str(stay.action), stay.exact, stay.turn) == (odds.chances(RULES)["etouffee"], "stay", 0, 0)


@pytest.mark.parametrize(("stage", "saved"), [("main", 0), ("main", 3), ("etouffee", 0), ("double", 0)])
def test_simulation_through_the_reference(stage, saved):
    chance, trials = odds.from_start(odds.solver(RULES, stage), 14, saved), 2000
    observed = advice.simulate(RULES, Position(stage, 14, saved), trials, Random(14))
    assert abs(observed - chance) < 3 * sqrt(chance * (1 - chance) / trials)


def test_too_many_dice_are_refused_at_once(tmp_path):
    path = tmp_path / "huge.yaml"
    path.write_text("extends: quatorze\nrules:\n  - {id: table/dice, set: {faces: 20}}\n")
    with pytest.raises(fourteen.FourteenError, match="too many dice or faces"):
        odds.chances(fourteen.load(path))

"""The generated cases keep the protocol's promises, and reach the corners that they aim at."""

from collections import Counter
from functools import cache
from itertools import islice, product

import pytest

import fourteen
from fourteen.engine import rulebook, state_of
from fourteen_kit.core import replies
from fourteen_kit.core.request import unreachable
from fourteen_kit.core.scope import Scope, everything
from fourteen_kit.core.tables import Tables
from fourteen_kit.generators import contests, exhaustive
from fourteen_kit.generators.aims import generated
from fourteen_kit.generators.steering import Steering
from fourteen_kit.search.variations import value_variations

CARD_GAMES = [name for name in fourteen.names() if name != "quatorze"]


def scope(name, **declared):
    tables = Tables(rulebook(name))
    return Scope(tables, everything(tables)._replace(**declared))


@cache
def cases(name):
    return [case for _, aim in generated(scope(name), 14, deep=False) for case in aim]


def usual_games(name):
    return [game for case in cases(name) if not case.request["options"] for game in case.answer.games]


@pytest.mark.parametrize("name", fourteen.names())
def test_a_generated_reply_is_what_the_request_alone_gives(name):
    for case in cases(name)[::3]:
        assert replies.answer(case.rules, case.request).reply == case.answer.reply, case.id


@pytest.mark.parametrize("name", CARD_GAMES)
def test_the_promises_of_the_protocol(name):
    for case in cases(name):
        assert case.op != "hand" or unreachable(case.rules, case.request) is None
        for move, game in zip(case.request.get("moves", ()), case.answer.games, strict=False):
            asked = set(map(str, game.legal))
            assert not game.offer or asked <= move.keys(), case.id
            assert game.result or {seat for seat in move if move[seat] == "pass"} <= asked, case.id


def test_only_what_is_declared_is_generated():
    narrow = scope("doushisi-long", features=["play"], players=[3], options={"bao": [False]}, short_stock=False)
    made = [case for _, aim in generated(narrow, 1, deep=False) for case in islice(aim, 600)]
    assert len(made) > 1000
    assert {narrow.obstacle(case) for case in made} == {None}


def test_a_seed_fixes_the_cases():
    def requests(seed):
        return [
            case.request
            for _, aim in generated(scope("doushisi-poker56"), seed, deep=False)
            for case in islice(aim, 30)
        ]

    assert requests(1) == requests(1) != requests(2)


@pytest.mark.parametrize("name", CARD_GAMES)
def test_every_pairing_of_claims_is_made_in_every_rotation(name):
    made = {
        (case.rules.players, state_of(game).seat, state_of(game).is_discard, *sorted(claims.items()))
        for case in cases(name)
        if not case.request["options"] and not case.answer.refused_by
        for move, game in zip(case.request.get("moves", ()), case.answer.games, strict=False)
        if (claims := {int(seat): action.split()[0] for seat, action in move.items() if action != "pass"})
    }
    wanted = {
        (players, shower, discard, *roles.items())
        for players in (2, 3, 4)
        for shower, discard, roles in contests.contests(fourteen.load(name, players=players))
        if len(roles) == 2
    }
    assert len(wanted) > 150
    assert wanted - made == set()


@pytest.mark.parametrize(
    ("name", "draws"),
    [
        ("doushisi-long", ["peng/draw", "gang/direct-draw", "gang/added-draw", "special/flipped"]),
        ("doushisi-poker56", ["peng/draw", "gang/direct-draw", "gang/added-draw", "special/flipped"]),
        ("doushisi-poker52", ["peng/draw", "gang/added-draw", "tou/three", "small-hand/draw"]),
    ],
)
def test_every_draw_leaves_a_stock_of_0_1_and_2(name, draws):
    seen = {(step.rule, len(game.stock)) for game in usual_games(name) for step in game.steps}
    assert set(product(draws, range(3))) <= seen


def test_every_source_meets_every_colour_and_set():
    seen = {
        (case.request["source"], line.rule)
        for case in cases("doushisi-poker56")
        if case.op == "hand" and not case.request["options"]
        for line in case.answer.score.lines
    }
    late = ["draw", "discard", "first-flip", "flip"]
    assert set(product([*late, "deal", "first-discard"], ["fan/all-red", "fan/all-black", "fan/joker"])) <= seen
    assert set(product(late, ["fan/three-laid", "fan/four-laid"])) <= seen


def test_rare_corners_are_met_many_times():
    refusals = Counter(case.answer.refused_by for name in CARD_GAMES for case in cases(name))
    assert all(refusals[rule] >= 5 for rule in ("bao/live-wait", "chi/spare-card", "stock/enough", "gang/not-eaten"))
    assert (
        sum(
            3 in game.declared and state_of(game).phase == "turn" and 3 in game.legal
            for game in usual_games("doushisi-poker52")
        )
        > 20
    )
    dice = usual_games("quatorze")
    assert {(game.rules.players, max(game.saved_throws)) for game in dice} >= set(product(range(2, 7), (2, 3, 4, 5)))
    assert {game.rules.players for game in dice for step in game.steps if step.rule == "petarde/skip-clears"} >= {
        2,
        3,
        4,
    }


def test_the_walk_of_the_dice_meets_every_first_throw_and_every_stage():
    rules = fourteen.load("quatorze")
    drafts = list(islice(exhaustive.dice_decisions(rules, Steering(1)), 6000))
    assert len({draft.fields["moves"][0]["0"] for draft in drafts}) == 462
    assert len({str(draft.fields) for draft in drafts}) == len(drafts)


def test_the_walk_of_the_hands_meets_every_concealed_win():
    rules = fourteen.load("doushisi-poker52")
    hands = (
        draft.fields["cards"] for draft in exhaustive.complete_hands(rules, Steering(1)) if not draft.fields["melds"]
    )
    wins = {tuple(sorted(card[:-1] for card in cards)) for cards in hands if len(cards) == 8 and rules.score(cards).win}
    # Four pairs out of seven sorts can be chosen in 210 ways, of which 7 need more than four 7s.
    assert len(wins) == 203


@pytest.mark.parametrize("name", fourteen.names())
def test_the_aims_fit_any_small_change_to_the_rules(name):
    for seed, variation in list(enumerate(value_variations(rulebook(name))))[::7]:
        tables = Tables(variation.book)
        try:
            varied = Scope(tables, everything(tables)._replace(options={}, short_stock=seed % 2 == 0))
            list(map(varied.rules, varied.sizes[:5]))
        except fourteen.SpecError:
            continue
        for prefix, aim in generated(varied, seed, deep=False):
            for case in islice(aim, 25 * prefix.endswith(("plots", "scores", "rounds", "totals", "drills", "twins"))):
                assert not varied.obstacle(case), variation.change
                assert replies.answer(case.rules, case.request).reply == case.answer.reply, variation.change

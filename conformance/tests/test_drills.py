"""Drills leave nothing to chance, and twins show an implementation that answers from a cache."""

from functools import cache

import pytest

from fourteen.engine import rulebook, state_of
from fourteen_kit.core.scope import Scope, everything
from fourteen_kit.core.tables import Tables
from fourteen_kit.generators.aims import generated

LONG, POKER52, POKER56 = (f"doushisi-{name}" for name in ("long", "poker52", "poker56"))


@cache
def cases(name, aim):
    tables = Tables(rulebook(name))
    return list(dict(generated(Scope(tables, everything(tables)), 14, deep=False))[f"{name}/generated/seed-14/{aim}"])


def wrong_moves(name):
    """Each as the position, the seat, the verb and what it names."""
    for case in cases(name, "drills"):
        for seat, action in case.request["moves"][-1].items() if case.answer.refused_by else ():
            verb, *named = action.split()
            if case.answer.games[-1].refusal(int(seat), action):
                yield case.answer.games[-1], int(seat), verb, named


@pytest.mark.parametrize("name", [LONG, POKER56])
def test_each_draw_meets_each_chain_of_special_cards_and_the_end_of_the_stock(name):
    met = {
        (rule, [step.event for step in game.steps].count("aside"), bool(game.result))
        for case in cases(name, "drills")
        for game in case.answer.games
        for rule in {step.rule for step in game.steps}
    }
    draws = ["special/steal", "special/flipped", "peng/draw", "gang/direct-draw", "gang/added-draw", "tou/three"]
    assert {(rule, chain, void) for rule in draws for chain in (1, 2, 3) for void in (False, True)} <= met


@pytest.mark.parametrize("step", ["small-hand/draw", "small-hand/turn"])
def test_the_first_flip_is_won_on_though_play_has_reached_the_small_hand(step):
    assert any(
        case.rules.options["dihu"] == "first-flip"
        and any(each.rule == "source/first-flip" for each in case.answer.games[-1].steps)
        and any(each.rule == step for game in case.answer.games for each in game.steps)
        and (step == "small-hand/draw" or {"3": "flip"} in case.request["moves"])
        for case in cases(POKER52, "drills")
    )


def test_a_set_is_named_with_a_card_too_many_or_too_few():
    tried = {(verb, len(named)) for game, seat, verb, named in wrong_moves(POKER52) if seat in game.legal}
    assert {("tou", 2), ("tou", 4), ("peng", 1), ("peng", 3), ("gang", 2)} <= tried


def test_a_fourth_card_is_tried_on_the_three_of_each_other_seat():
    owners = {
        (owner - seat) % game.rules.players
        for game, seat, verb, named in wrong_moves(POKER52)
        for owner, melds in enumerate(game.melds)
        if verb == "gang" and len(named) == 1 and not game.offer
        if any(len(meld) == 3 and meld[0][:-1] == named[0][:-1] for meld in melds)
    }
    assert owners >= {1, 2, 3}


def test_a_saved_throw_is_tried_too_soon_at_each_throw_of_the_main_stage():
    tried = {
        (verb, state_of(game).dice_left)
        for game, seat, verb, _ in wrong_moves("quatorze")
        if game.stage == "main" and game.saved_throws[seat] and state_of(game).phase == "throw"
    }
    assert tried >= {(verb, left) for verb in ("reroll", "stay") for left in range(1, 7)}


@pytest.mark.parametrize(
    ("name", "op", "fields"),
    [
        ("quatorze", "play", ["options", "scores", "target", "moves"]),
        (LONG, "play", ["options", "hands", "stock", "piao", "moves"]),
        (POKER56, "hand", ["options", "players", "seat", "cards", "melds", "aside", "source", "from"]),
        (POKER52, "hand", ["bao"]),
    ],
)
def test_a_cache_of_one_reply_that_overlooks_a_field_gives_a_wrong_one(name, op, fields):
    made = [case for case in cases(name, "twins") if case.op == op]
    overlooked = [
        [field for field in first.request if first.request[field] != second.request[field]]
        for first, second in zip(made[::2], made[1::2], strict=True)
        if first.answer.reply != second.answer.reply
    ]
    assert [field for field in fields if [field] not in overlooked] == []

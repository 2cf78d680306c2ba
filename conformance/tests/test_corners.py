"""Mistakes that need several rare things at once. Each must be met by generated cases, with no help from examples."""

from functools import cache

import pytest

from fourteen._cards import flow, legal, stock, winning
from fourteen._dice import game as dice_game
from fourteen._dice import turn
from fourteen._game import Game
from fourteen._moves import Action
from fourteen.engine import rulebook, state_of
from fourteen_kit.core import replies
from fourteen_kit.core.scope import Scope, everything
from fourteen_kit.core.tables import Tables
from fourteen_kit.generate.aims import batches

LONG, POKER52, POKER56 = (f"doushisi-{name}" for name in ("long", "poker52", "poker56"))


@cache
def cases(name):
    tables = Tables(rulebook(name))
    made = batches(Scope(tables, everything(tables)._replace(options={})), 14, deep=False)
    return [case for batch in made for case in batch.cases()]


def a_flipped_fourth_card_beats_a_win(award):
    def wrong(table, state, claims):
        adding = [seat for seat, action in claims.items() if action[:2] == ("gang", ())]
        return adding[:1] if adding else award(table, state, claims)

    return wrong


def a_declared_small_hand_may_add_to_its_three(in_turn):
    def wrong(table, state, seat, verb, cards):
        if seat == table.small_hand_seat and verb == "gang" and len(cards) == 1 and state.began == "draw":
            return legal._added_gang(table, state, seat, cards[0], "gang/from-hand")
        return in_turn(table, state, seat, verb, cards)

    return wrong


def the_third_steal_of_a_chain_is_lost(lay_aside):
    def wrong(state, seat, card, rule):
        before = state.aside
        lay_aside(state, seat, card, rule)
        if state.phase == "turn" and sum(step[2] == "aside" for step in state.steps) == 3:
            state.aside = before

    return wrong


def a_declared_player_cannot_win_on_the_last_draw(judge):
    def wrong(table, state, seat, verb, cards):
        last = verb == "hu" and seat in state.declared and not state.stock
        return (False, "stock/void") if last else judge(table, state, seat, verb, cards)

    return wrong


def a_colour_is_lost_on_a_draw_after_melds(met):
    def wrong(table, hand, rule):
        is_lost = rule == "fan/all-black" and hand.source == "draw" and len(hand.melds) > 1
        return 0 if is_lost else met(table, hand, rule)

    return wrong


def a_declared_player_who_is_asked_may_peng(match):
    def wrong(game, seat, verb, args):
        found = match(game, seat, verb, args)
        asked = found == "bao/no-melds" and verb == "peng" and seat in game.legal
        return Action("pass", (), "claim/optional") if asked else found

    return wrong


def saved_throws_outlive_a_lost_double(end_turn):
    def wrong(table, state, rule, again=False):
        seat, saved = state.seat, state.saved
        end_turn(table, state, rule, again=again)
        if rule == "double/miss" and saved[seat].throws:
            state.saved = saved

    return wrong


def six_sixes_win(finish):
    def wrong(table, state, alone):
        if sum(state.kept + state.thrown) == 36:
            state.scores = (table.points_to_win,) * table.players
        finish(table, state, alone=alone)

    return wrong


def a_reroll_is_taken_in_the_etouffee(match):
    def wrong(game, seat, verb, args):
        saved = game.stage == "etouffee" and game.saved_throws[seat] and state_of(game).dice_left == 1
        return match(game, seat, "roll" if saved and verb == "reroll" else verb, args)

    return wrong


@pytest.mark.parametrize(
    ("name", "owner", "function", "fault"),
    [
        (POKER56, flow, "_award", a_flipped_fourth_card_beats_a_win),
        (POKER52, legal, "_in_turn", a_declared_small_hand_may_add_to_its_three),
        (POKER56, stock, "_lay_aside", the_third_steal_of_a_chain_is_lost),
        (LONG, legal, "_in_turn", a_declared_player_cannot_win_on_the_last_draw),
        (POKER56, winning, "times_met", a_colour_is_lost_on_a_draw_after_melds),
        (LONG, Game, "_match", a_declared_player_who_is_asked_may_peng),
        ("quatorze", turn, "_end_turn", saved_throws_outlive_a_lost_double),
        ("quatorze", turn, "_finish", six_sixes_win),
        ("quatorze", dice_game.DiceGame, "_match", a_reroll_is_taken_in_the_etouffee),
    ],
)
def test_a_mistake_in_a_corner_is_met(monkeypatch, name, owner, function, fault):
    made = cases(name)
    if isinstance(owner, dict):
        monkeypatch.setitem(owner, function, fault(owner[function]))
    else:
        monkeypatch.setattr(owner, function, fault(getattr(owner, function)))
    assert any(replies.answer(case.rules, case.request).reply != case.answer.reply for case in made)

"""The generated cases keep the protocol's promises, and reach the corners that they aim at."""

from collections import Counter
from functools import cache
from itertools import combinations, islice, product
from random import Random

import pytest

import fourteen
from fourteen.engine import judge, rulebook, settings_of, state_of
from fourteen_kit.check.suite import Selection, Shard, Suite
from fourteen_kit.core import replies
from fourteen_kit.core.request import unreachable
from fourteen_kit.core.scope import Scope, everything
from fourteen_kit.core.tables import Tables
from fourteen_kit.generate import aims, exhaustive
from fourteen_kit.generate.aims import batches
from fourteen_kit.generate.near_misses import CARD_FORMS
from fourteen_kit.released import archive
from fourteen_kit.search.separate import parting, reply_of
from fourteen_kit.search.variations import value_variations

LONG, POKER52, POKER56 = CARD_GAMES = [f"doushisi-{name}" for name in ("long", "poker52", "poker56")]


def scope(name, **declared):
    tables = Tables(rulebook(name))
    return Scope(tables, everything(tables)._replace(**declared))


@cache
def cases(name):
    return list(Suite(scope(name), Selection("default", 14)).generated())


def first_cases(scope, seed, count):
    return [case for batch in batches(scope, seed, deep=False) for case in islice(batch.cases(), count)]


def usual_games(name):
    return [game for case in cases(name) if not case.request["options"] for game in case.answer.games]


def wrong_moves(name):
    """Each as the position, the seat, the verb and what it names."""
    for case in cases(name):
        for seat, action in case.request["moves"][-1].items() if case.answer.refused_by else ():
            verb, *named = action.split()
            if case.answer.games[-1].refusal(int(seat), action):
                yield case.answer.games[-1], int(seat), verb, named


@pytest.mark.parametrize("name", fourteen.names())
def test_a_generated_reply_is_what_the_request_alone_gives(name):
    for case in cases(name)[::3]:
        assert replies.answer(case.rules, case.request).reply == case.answer.reply, case.id


@pytest.mark.parametrize("name", CARD_GAMES)
def test_the_promises_of_the_protocol(name):
    for case in cases(name):
        assert unreachable(case.rules, case.request) is None
        for move, game in zip(case.request.get("moves", ()), case.answer.games, strict=False):
            asked = set(map(str, game.legal))
            assert not game.offer or asked <= move.keys(), case.id
            assert game.result or {seat for seat in move if move[seat] == "pass"} <= asked, case.id


def test_only_what_is_declared_is_generated():
    narrow = scope(LONG, features=["play"], players=[3], options={"bao": [False]}, short_stock=False)
    made = [case for batch in Suite(narrow, Selection("default", 1)).batches(1) for case in islice(batch.cases(), 200)]
    assert len(made) > 1000
    assert {narrow.obstacle(case) for case in made} == {None}


def test_a_seed_fixes_the_cases():
    def requests(seed):
        return [case.request for case in first_cases(scope(POKER56), seed, 30)]

    assert requests(1) == requests(1) != requests(2)


def test_no_aim_has_the_name_of_a_released_one():
    assert {aim.name for aim in (*aims.CARD_AIMS, *aims.DICE_AIMS)}.isdisjoint(archive.AIMS)


def test_a_shard_makes_only_its_own_batches(monkeypatch):
    begun = []
    monkeypatch.setattr(aims.Batch, "cases", lambda batch: begun.append(batch.id) or [])
    shares = []
    for shard in (Shard(), Shard(1, 3), Shard(2, 3), Shard(3, 3)):
        list(Suite(scope(POKER52), Selection("default", 14, shard=shard)).generated())
        shares.append(sorted(begun))
        begun.clear()
    whole, *parts = shares
    assert sorted(batch for part in parts for batch in part) == whole
    assert max(map(len, parts)) - min(map(len, parts)) <= 1


@pytest.mark.parametrize("name", fourteen.names())
def test_a_mix_switches_at_most_three_options_and_every_value_has_its_turn(name):
    switched = [case.request["options"] for case in cases(name)]
    assert max(map(len, switched)) == 3
    declared = {(option, value) for option, values in scope(name).switches.items() for value in values}
    assert declared == {each for options in switched if len(options) > 1 for each in options.items()}


@pytest.mark.parametrize("name", ["quatorze", *CARD_GAMES])
def test_each_declared_value_is_met_by_cases_whose_reply_depends_on_it(name):
    options = scope(name).book.options
    unmet = {(option, value) for option, values in scope(name).switches.items() for value in values}
    for case in cases(name):
        for option, value in unmet.intersection(case.request["options"].items()):
            usual = scope(name).rules(case.rules.players, case.request["options"] | {option: options[option].default})
            if (reply := reply_of(usual, case.request)) is None or parting(case.op, reply, case.answer.reply):
                unmet.remove((option, value))
    assert unmet == set()


@pytest.mark.parametrize("name", CARD_GAMES)
def test_each_two_claims_meet_from_each_two_places(name):
    made = set()
    for case in cases(name):
        for move, game in zip(case.request.get("moves", ()), case.answer.games[:-1], strict=False):
            if game.offer and game.rules.players == 4:
                claims = sorted(((int(seat) - game.offered_by) % 4, action.split()[0]) for seat, action in move.items())
                made.update((state_of(game).is_discard, *pair) for pair in combinations(claims, 2))
    wanted = set()
    for near, far in combinations(range(4), 2):
        verbs = [("hu", "hu"), ("hu", "peng"), ("peng", "hu")] + ([] if near else [("chi", "peng"), ("chi", "hu")])
        wanted |= {(False, (near, first), (far, second)) for first, second in verbs}
        if near and name != LONG:  # where a discard may be eaten and won on
            verbs += [("chi", "peng"), ("chi", "hu")] if near == 1 else []
            wanted |= {(True, (near, first), (far, second)) for first, second in verbs}
    assert wanted - made == set()


@pytest.mark.parametrize(
    ("name", "draws"),
    [
        (LONG, ["peng/draw", "gang/direct-draw", "gang/added-draw", "special/flipped"]),
        (POKER56, ["peng/draw", "gang/direct-draw", "gang/added-draw", "special/flipped"]),
        (POKER52, ["peng/draw", "gang/added-draw", "tou/three", "small-hand/draw"]),
    ],
)
def test_every_draw_leaves_a_stock_of_0_1_and_2(name, draws):
    seen = {(step.rule, len(game.stock)) for game in usual_games(name) for step in game.steps}
    assert set(product(draws, range(3))) <= seen


@pytest.mark.parametrize("name", [LONG, POKER56])
def test_each_draw_meets_chains_of_special_cards_and_the_end_of_the_stock(name):
    met = {
        (rule, min(3, [step.event for step in game.steps].count("aside")), bool(game.result))
        for case in cases(name)
        for game in case.answer.games
        for rule in {step.rule for step in game.steps}
    }
    draws = ["special/steal", "special/flipped", "peng/draw", "gang/direct-draw", "gang/added-draw", "tou/three"]
    assert set(product(draws, (1, 2, 3), (False, True))) - met == set()


def test_every_source_meets_every_colour_and_set():
    seen = {
        (case.request["source"], line.rule)
        for case in cases(POKER56)
        if case.op == "hand" and not case.request["options"]
        for line in case.answer.score.lines
    }
    late = ["draw", "discard", "first-flip", "flip"]
    assert set(product([*late, "deal", "first-discard"], ["fan/all-red", "fan/all-black", "fan/joker"])) <= seen
    assert set(product(late, ["fan/three-laid", "fan/four-laid"])) <= seen


def test_rare_corners_are_met_many_times():
    refusals = Counter(case.answer.refused_by for name in CARD_GAMES for case in cases(name))
    for game in (game for name in CARD_GAMES for case in cases(name) for game in case.answer.games[:2]):
        for state in (state_of(game), *state_of(game).passed_over):
            if state.phase == "opening":
                refusals[judge(settings_of(game.rules), state, state.seat, "bao", ())[1]] += 1
    rare = ("bao/live-wait", "chi/spare-card", "stock/enough", "gang/not-eaten")
    assert [rule for rule in rare if refusals[rule] < 5] == []
    small_hands_turns = [game for game in usual_games(POKER52) if state_of(game).phase == "turn" and 3 in game.legal]
    assert sum(3 in game.declared for game in small_hands_turns) > 20
    dice = usual_games("quatorze")
    assert {(game.rules.players, max(game.saved_throws)) for game in dice} >= set(product(range(2, 7), (2, 3, 4, 5)))
    skips = {game.rules.players for game in dice for step in game.steps if step.rule == "petarde/skip-clears"}
    assert skips >= {2, 3, 4}


@pytest.mark.parametrize("step", ["small-hand/draw", "small-hand/turn"])
def test_the_first_flip_is_won_on_though_play_has_reached_the_small_hand(step):
    assert any(
        case.rules.options["dihu"] == "first-flip"
        and any(each.rule == "source/first-flip" for each in case.answer.games[-1].steps)
        and any(each.rule == step for game in case.answer.games for each in game.steps)
        and (step == "small-hand/draw" or {"3": "flip"} in case.request["moves"])
        for case in cases(POKER52)
        if case.op == "play"
    )


@pytest.mark.parametrize("name", CARD_GAMES)
def test_every_card_verb_is_tried_from_every_wrong_seat_at_every_moment(name):
    tried = {
        (verb, len(named), state_of(game).phase, (seat - state_of(game).seat) % game.rules.players)
        for game, seat, verb, named in wrong_moves(name)
    }
    forms = [form for form in CARD_FORMS if form[0] != "pass"]  # only a seat that is asked is ever made to pass
    phases = ["opening", "turn", "window", "over", *(["choice"] if name == POKER52 else [])]
    wanted = {(*form, phase, after) for form, phase, after in product(forms, phases, range(4))}
    always_right = {(verb, 0, "choice", 0) for verb in ("draw", "flip")}
    assert wanted - always_right - tried == set()


def test_every_dice_verb_is_tried_from_every_wrong_seat_even_where_it_is_listed():
    tried = {
        (verb, state_of(game).phase, (seat - state_of(game).seat) % game.rules.players, is_listed)
        for game, seat, verb, _ in wrong_moves("quatorze")
        for is_listed in [any(action.verb == verb for own in game.legal.values() for action in own)]
    }
    listed = {"throw": ["roll", "petarde"], "keep": ["keep"], "reroll": ["reroll", "stay"], "target": ["target"]}
    verbs = [verb for each in listed.values() for verb in each]
    wanted = {(verb, phase, after, verb in listed[phase]) for verb, phase, after in product(verbs, listed, (1, 2))}
    assert wanted - tried == set()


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
    assert tried >= set(product(("reroll", "stay"), range(1, 7)))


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
    made = [case for case in cases(name) if case.op == op and "/near-copies/" in case.id]
    overlooked = [
        [field for field in first.request if first.request[field] != second.request[field]]
        for first, second in zip(made[::2], made[1::2], strict=True)
        if first.answer.reply != second.answer.reply
    ]
    assert [field for field in fields if [field] not in overlooked] == []


def test_the_walk_of_the_dice_meets_every_first_throw_and_every_stage():
    made = list(islice(exhaustive.dice_decisions(fourteen.load("quatorze"), Random(1)), 6000))
    assert len({case.request["moves"][0]["0"] for case in made if len(case.request["moves"]) == 1}) == 462
    assert len({str(case.request) for case in made}) == len(made)


def test_the_walk_of_the_hands_meets_every_concealed_win():
    made = exhaustive.complete_hands(fourteen.load(POKER52), Random(1))
    hands = (case.request["cards"] for case in made if case.answer.score.win)
    wins = {tuple(sorted(card[:-1] for card in cards)) for cards in hands if len(cards) == 8}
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
        for case in first_cases(varied, seed, 6):
            assert not varied.obstacle(case), variation.change
            assert replies.answer(case.rules, case.request).reply == case.answer.reply, variation.change

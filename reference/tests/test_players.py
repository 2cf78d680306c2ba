"""The computer players are fair, sensible, and at home under any rules."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

import fourteen
from fourteen import computer_action
from fourteen.engine import BUNDLED, book_of, state_of

CARD_GAMES = [name for name in fourteen.names() if name != "quatorze"]


def played(rules, seed, pick=computer_action):
    game, rng = rules.start(seed), Random(seed)
    for _ in range(20_000):
        yield game
        if game.result:
            return
        game = game.apply({seat: pick(game, seat, rng) for seat in game.legal})
    pytest.fail("the game does not end")


def with_unseen_cards_shuffled(game, seat, rng):
    unseen = [*game.stock, *(card for other, hand in enumerate(game.hands) if other != seat for card in hand)]
    cards = iter(rng.sample(unseen, len(unseen)))
    hands = tuple(hand if other == seat else tuple(islice(cards, len(hand))) for other, hand in enumerate(game.hands))
    state = replace(state_of(game), hands=hands, stock=tuple(cards), legal={seat: game.legal[seat]}, steps=())
    return fourteen.CardGame(game.rules, state)


@pytest.mark.parametrize("name", [*CARD_GAMES, "xinjin"])
def test_hidden_cards_do_not_sway_a_choice(name):
    rules, rng, choices = fourteen.load(name), Random(1), 0
    for seed in range(15):
        for game in played(rules, seed):
            for seat in game.legal:
                other = with_unseen_cards_shuffled(game, seat, rng)
                assert computer_action(game, seat, Random(seed)) == computer_action(other, seat, Random(seed))
                choices += 1
    assert choices > 100


@pytest.mark.parametrize("name", [*fourteen.names(), "pujiang"])
def test_it_beats_random_players_who_take_every_win(name):
    rules, wins = fourteen.load(name), []
    for seed in range(120):
        own = seed % rules.players

        def pick(game, seat, rng, own=own):
            if seat == own:
                return computer_action(game, seat, rng)
            return rng.choice([action for action in game.legal[seat] if action.verb == "hu"] or game.legal[seat])

        *_, end = played(rules, seed, pick)
        wins += [] if end.result.winner is None else [end.result.winner == own]
    each_rival = wins.count(False) / (rules.players - 1)
    assert wins.count(True) > 3 * each_rival


@pytest.mark.parametrize("name", fourteen.names())
def test_it_finishes_a_game_under_every_option(name):
    for option, declared in book_of(fourteen.load(name)).options.items():
        for seed, value in enumerate(declared.values):
            *_, end = played(fourteen.load(name, players=2 + seed % 3, options={option: value}), seed)
            assert end.result


@pytest.mark.parametrize("name", BUNDLED.tables)
def test_it_wins_games_at_every_named_table(name):
    rules = fourteen.load(name)
    ends = [list(played(rules, seed))[-1] for seed in range(10)]
    assert sum(end.result.winner is not None for end in ends) >= 5


@pytest.mark.parametrize(
    "rule",
    [
        "{id: table/dice, set: {faces: 20}}",  # too large to solve
        "{id: target/first, set: {first_target: 99}}",  # only a pétarde can score
        "{id: double/miss, set: {double.miss: {loses: 1, stage: etouffee}}}",  # the stages go round
        "{id: throw/keep, set: {fewest_kept: 2, most_kept: 4}}",
    ],
)
def test_it_finishes_strange_dice_games(tmp_path, rule):
    path = tmp_path / "house.yaml"
    path.write_text(f"extends: quatorze\nrules:\n  - {rule}\n")
    *_, end = played(fourteen.load(path), 1)
    assert end.result.winner in (0, 1)


def test_it_keeps_its_pairs():
    rules = fourteen.load("doushisi-poker52", players=2)
    game = rules.start(hands=["AS KS 2S QS 3S 4S 5S 6S", "AH AD 2H 2D 3H 3D 4H"], stock="7S 7H 7D")
    assert {str(computer_action(game, 0, Random(seed))) for seed in range(20)} <= {
        f"discard {rank}S" for rank in "3456"
    }


def chosen(game, seat):
    return {str(computer_action(game, seat, Random(seed))) for seed in range(10)}


@pytest.mark.parametrize(("hand", "choice"), [("AH KS 2S QS 3S JS 4S", "pass"), ("8H 6H 9H 5H 3S JS 4S", "bao")])
def test_it_declares_only_a_hand_that_can_win(hand, choice):
    # A red 10 would bring the first hand to 11 points of the 20 that it needs.
    rules = fourteen.load("doushisi-poker56", players=2, options={"bao": True, "bao_ready": "complete"})
    game = rules.start(hands=["AC 2C 3C 4C 5C 6C 7C AD", hand], stock="7S")
    assert [str(action) for action in game.legal[1]] == ["bao", "pass"]
    assert chosen(game, 1) == {choice}


def test_it_waits_for_a_hand_that_a_pattern_completes():
    rules = fourteen.load("xinjin", players=2, options={"bao": False})
    game = rules.start(hands=["2S 2H 3S 3H 4S 4H 5S 6H", "AS AH 2D 3D 4D 5D 6D"], stock="7S")
    assert chosen(game, 0) <= {"discard 5S", "discard 6H"}


@pytest.mark.parametrize(("scope", "targets"), [("own", {"21"}), ("until-miss", {"10"})])
def test_it_names_an_easy_target_for_itself_and_a_hard_one_for_the_next_player(scope, targets):
    game = fourteen.load("quatorze", options={"target_scope": scope}).start().apply("roll 1 1 2 2 4 4")
    assert chosen(game, 0) == {f"target {target}" for target in targets}


def test_it_never_declines_an_etouffee():
    game = fourteen.load("quatorze", options={"etouffee_optional": True}).start()
    for move in ("roll 1 1 6 6 6 6", "keep 1 1", "roll 2 2 6 6", "keep 2 2", "roll 4 6", "keep 4", "roll 3"):
        game = game.apply(move)
    assert (len(game.legal[0]), chosen(game, 0)) == (2, {"roll"})

"""The computer players are fair, sensible, and at home under any rules."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

import fourteen
from fourteen.engine import book_of, state_of
from fourteen_table.players import choose

CARD_GAMES = [name for name in fourteen.names() if name != "quatorze"]


def played(rules, seed, pick=choose):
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


@pytest.mark.parametrize("name", CARD_GAMES)
def test_hidden_cards_do_not_sway_a_choice(name):
    rules, rng, choices = fourteen.load(name), Random(1), 0
    for seed in range(15):
        for game in played(rules, seed):
            for seat in game.legal:
                other = with_unseen_cards_shuffled(game, seat, rng)
                assert choose(game, seat, Random(seed)) == choose(other, seat, Random(seed))
                choices += 1
    assert choices > 100


@pytest.mark.parametrize("name", fourteen.names())
def test_it_beats_random_players_who_take_every_win(name):
    rules, wins = fourteen.load(name), []
    for seed in range(120):
        own = seed % rules.players

        def pick(game, seat, rng, own=own):
            if seat == own:
                return choose(game, seat, rng)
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
    assert {str(choose(game, 0, Random(seed))) for seed in range(20)} <= {f"discard {rank}S" for rank in "3456"}

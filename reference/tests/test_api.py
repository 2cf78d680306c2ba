import copy
import pickle
import random

import pytest

import fourteen
from fourteen.engine import BUNDLED, state_of


def play_out(rules, seed):
    rng, games = random.Random(seed), [rules.start(seed)]
    while not games[-1].result:
        games.append(games[-1].apply({seat: rng.choice(actions) for seat, actions in games[-1].legal.items()}))
    return games


@pytest.mark.parametrize("name", [*fourteen.names(), "xinjin", "long-two-seat"])
def test_a_seed_fixes_the_game_and_every_reason_is_a_rule(name):
    rules = fourteen.load(name)
    for seed in range(20):
        games = play_out(rules, seed)
        assert [game.steps for game in games] == [game.steps for game in play_out(rules, seed)]
        for game in games:
            actions = [action for each in game.legal.values() for action in each]
            assert {each.rule for each in (*game.steps, *actions)} <= set(rules.rules)
    assert len({len(play_out(rules, seed)) for seed in range(20)}) > 1


@pytest.mark.parametrize("name", fourteen.names())
def test_a_move_leaves_the_old_position_as_it_was(name):
    for game in play_out(fourteen.load(name), 1)[:-1]:
        before = repr(state_of(game))
        game.apply({seat: actions[0] for seat, actions in game.legal.items()})
        assert repr(state_of(game)) == before


def test_no_card_is_lost():
    rules = fourteen.load("doushisi-long")
    for game in (game for seed in range(30) for game in play_out(rules, seed)):
        places = [
            *game.hands,
            *sum(game.melds, ()),
            *game.aside,
            game.stock,
            game.dead,
            [game.offer] if game.offer else [],
        ]
        assert sorted(card for cards in places for card in cards) == sorted(rules.deck)


def test_a_refusal_names_its_rule():
    game = fourteen.load("quatorze").start().apply("roll 1 1 2 2 4 5")
    assert (game.refusal(0, "keep 2 1"), game.refusal(0, "keep 1 2 2")) == (None, "throw/keep")
    with pytest.raises(fourteen.IllegalMoveError, match="at most 2") as refused:
        game.apply("keep 1 2 2")
    assert refused.value.rule == "throw/keep"


def test_without_a_seed_a_throw_needs_its_faces():
    with pytest.raises(fourteen.IllegalMoveError, match="no seed"):
        fourteen.load("quatorze").start().apply("roll")


def test_a_window_needs_every_seat_that_is_asked():
    hands = ["8S AS 2S 3S 4S 5S 7S 9S", "6H AH 2H 3H 4H 5H 7H", "8D 8C AD 2D 3D 4D 5D"]
    game = fourteen.load("doushisi-poker52", players=3).start(hands=hands, stock="KD").apply("discard 8S")
    assert (game.offer, list(game.legal)) == ("8S", [1, 2])
    with pytest.raises(fourteen.IllegalMoveError, match="no action for seat 2"):
        game.apply("chi 6H")
    assert game.apply({1: "chi 6H", 2: "peng 8C 8D"}).melds == ((), (), (("8D", "8C", "8S"),))


def test_a_score_is_itemised_by_rule():
    rules = fourteen.load("doushisi-long", players=2, options={"set_floor": 10})
    score = rules.score(
        "4-4 2-4 4-4 2-4 1-1 6-6 2-5 1-6 1-3 5-5", melds=["2-2 2-2 2-2"], aside="1-2", source="first-flip", piao=[0]
    )
    assert (score.points, score.fan, score.payments) == (45, 2, (-8, 8))
    assert [line[:3] for line in score.lines] == [
        ("points/cards", "points", 34),
        ("points/set-floor", "points", 10),
        ("points/aside", "points", 1),
        ("fan/dihu", "fan", 2),
        ("pay/losers", "stakes", 1),
        ("pay/scale", "stakes", 3),
        ("piao/doubles", "stakes", 4),
    ]


def test_a_hand_that_does_not_win_says_why():
    score = fourteen.load("doushisi-poker56").score("AH KS 2S QS 3S JS 4S 10S")
    assert (score.win, score.rule, score.points) == (False, "points/minimum", 1)


@pytest.mark.parametrize(
    ("cards", "more", "field"),
    [
        ("AS KS", {}, "cards"),
        ("AS AS 2S QS 3S JS 4S 10S", {}, "cards"),
        ("AS JOKER 2S QS 3S JS 4S 10S", {}, "cards"),
        ("AS KS 2S QS 3S JS", {"melds": ["4S 9S"]}, "melds"),
        ("AS KS 2S QS 3S JS 4S 10S", {"aside": "5S"}, "aside"),
        ("AS KS 2S QS 3S JS 4S 10S", {"seat": 4}, "seat"),
        ("AS KS 2S QS 3S JS 4S 10S", {"card": "5S"}, "card"),
        ("AS KS 2S QS 3S JS 4S 10S", {"declared": [4]}, "declared"),
    ],
)
def test_a_malformed_hand_names_its_field(cards, more, field):
    with pytest.raises(fourteen.SetupError) as error:
        fourteen.load("doushisi-poker56").score(cards, **more)
    assert error.value.field == field


def test_a_discard_comes_from_another_seat():
    rules, cards = fourteen.load("doushisi-poker52", players=3), "AH KS 2S QS 3S JS 4S 10S"
    assert rules.score(cards, seat=2, source="discard").payments == (0, -2, 2)
    assert rules.score(cards, seat=2, source="first-discard").payments == (-4, 0, 4)
    with pytest.raises(fourteen.SetupError, match="own discard"):
        rules.score(cards, seat=2, source="discard", shown_by=2)


@pytest.mark.parametrize("name", [*fourteen.names(), *BUNDLED.tables])
def test_games_and_errors_can_be_sent_to_another_process(name):
    game = play_out(fourteen.load(name), 1)[0]
    twin = pickle.loads(pickle.dumps(game))
    move = {seat: actions[0] for seat, actions in game.legal.items()}
    assert twin.apply(move).legal == copy.deepcopy(game).apply(move).legal == game.apply(move).legal
    with pytest.raises(fourteen.IllegalMoveError) as refused:
        twin.apply("dance")
    error = pickle.loads(pickle.dumps(refused.value))
    assert (str(error), error.rule) == (str(refused.value), refused.value.rule)


def test_each_of_several_winners_has_a_score():
    hands = ["9C AS 2S 3S 4S 5S 6S 7S", "AH KH 2H QH 3H JH 5H", "AD KD 2D QD 3D JD 5D"]
    rules = fourteen.load("doushisi-poker52", players=3, options={"winners": "all", "bao": False})
    game = rules.start(hands=hands, stock="8D")
    assert game.winners == {}
    end = game.apply("discard 9C").apply({1: "hu", 2: "hu"})
    assert {seat: score.payments for seat, score in end.winners.items()} == {1: (-2, 2, 0), 2: (-2, 0, 2)}
    assert end.result == (1, (-4, 2, 2), end.winners[1])


def test_waits_are_the_cards_that_win():
    # With a red ace the hand has 1 point, and is no longer 全黑.
    rules = fourteen.load("doushisi-poker56")
    assert rules.waits("8S 6C 10S 4C 7S 7C KS") == ("AS", "AC")
    assert rules.waits(iter(["7S", "7C", "KS"]), melds=iter(["8S 6C", "10S 4C"])) == ("AS", "AC")
    assert rules.waits("8S 6C 10S 4C 7S 2C KS") == ()
    long = "4-4 2-4 4-4 2-4 6-6 1-1 6-6 1-1 3-4 1-6 1-4"
    assert fourteen.load("doushisi-long").waits(long) == ("3-6", "4-5")
    assert fourteen.load("doushisi-long").waits(long, source="discard") == ()
    with pytest.raises(fourteen.SetupError, match="waits with 7, found 8"):
        rules.waits("8S 6C 10S 4C 7S 7C KS AS")


def test_a_seat_has_waits_whatever_is_on_offer():
    hands = ["9C AS 2S 3S 4S 5S 6S 7S", "AH KH 2H QH 3H JH 5H"]
    game = fourteen.load("doushisi-poker52", players=2, options={"bao": False}).start(hands=hands, stock="8D")
    nines = ("9S", "9H", "9D", "9C")
    assert (game.waits(0), game.waits(1), game.apply("discard 9C").waits(1)) == ((), nines, nines)


def test_a_title_in_each_language(tmp_path):
    assert fourteen.load("doushisi-long").title("zh") == "斗十四（长牌）"
    path = tmp_path / "club.yaml"
    path.write_text("extends: quatorze\n")
    assert fourteen.load(path).title() == "club"
    path.write_text("extends: quatorze\ntitle: {fr: Le jeudi}\n")
    assert fourteen.load(path).title("zh") == "Le jeudi"


@pytest.mark.parametrize("name", fourteen.names())
def test_the_computer_plays_only_for_a_seat_that_is_asked(name):
    game = fourteen.load(name).start(1)
    while not game.result:
        game = game.apply({seat: fourteen.computer_action(game, seat) for seat in game.legal})
    with pytest.raises(fourteen.SetupError, match="not asked"):
        fourteen.computer_action(game, 0)

"""What a worked example says and draws, under the options that add something to tell."""

import re
from collections import Counter
from html import unescape

import pytest

import fourteen
from fourteen.engine import LANGUAGES, Hand
from fourteen_docs import captions, figures, narration, positions, worked
from fourteen_docs.edition import Edition
from fourteen_kit.examples import files

DEALT = "AS 2S 3S 4S 6S 7S 8S 9C"
WAITING = ["AH KH 2H QH 3H JH 5H", "AD KD 2D QD 3D JD 5D"]  # each for a 9


def words(html):
    return " ".join(unescape(re.sub(r"</?(li|p|div|text)\b[^>]*>", " ", re.sub(r"</?[ab]\b[^>]*>", "", html))).split())


def play(name, options, moves, **setup):
    """The last frame."""
    rules = fourteen.load(name, players=len(setup.get("hands", "12")), options=options)
    games = [rules.start(**setup)]
    for move in moves:
        games.append(games[-1].apply(move))
    book = Edition(rules, "en")
    told = [{str(seat): action for seat, action in move.items()} for move in moves]
    return worked.frames(book, games, told)[-1]


def cards(options, hands, stock, moves):
    setup = {"hands": [hand.split() for hand in hands], "stock": stock.split()}
    return play("doushisi-poker52", {"bao": False, **options}, moves, **setup)


def test_each_of_several_winners_is_shown_and_paid():
    frame = cards({"winners": "all"}, [DEALT, *WAITING], "8D", [{0: "discard 9C"}, {1: "hu", 2: "hu"}])
    assert all(f"Seat {seat} wins, with 1 番." in words(frame) for seat in (1, 2))  # 地胡
    assert frame.count("seat asked") == 2
    for gains in ("Seat 0 −2, Seat 1 +2, Seat 2 0", "Seat 0 −2, Seat 1 0, Seat 2 +2", "In all: Seat 0 −4, Seat 1 +2"):
        assert gains in words(frame)


@pytest.mark.parametrize("paid", [False, True])
def test_a_void_hand_shows_its_payments_if_it_has_any(paid):
    frame = cards({"void_payment": "ready" if paid else "none"}, [DEALT, WAITING[0]], "", [{0: "discard 4S"}])
    assert ("Seat 0 has no wait, and pays 1 stake to seat 1." in words(frame)) == paid
    assert ("Gains, in stakes: Seat 0 −1, Seat 1 +1" in words(frame)) == paid


@pytest.mark.parametrize(
    ("options", "target", "moves", "said"),
    [
        ({"hopeless": "ends"}, 10, ["roll 6 6 6 6 6 6", "keep 6 6"], "too far above the target. The turn ends."),
        ({"hopeless": "ends", "target_scope": "until-miss"}, 10, ["roll 6 6 6 6 6 6", "keep 6 6"], "goes back to 14"),
        (
            {"etouffee_optional": True, "one_off_pair": "counts"},
            11,
            ["roll 2 2 2 2 2 2", "keep 2 2", "roll 2 2 2 2", "keep 2 2", "roll 2 2", "keep 2 2", "stay"],
            "The étouffée is declined",
        ),
    ],
)
def test_the_dice_say_why_a_turn_ends(options, target, moves, said):
    frame = play("quatorze", options, [{0: move} for move in moves], target=target)
    assert said in words(frame)


def test_an_unusual_step_of_a_payment_is_spelt_out():
    rules = fourteen.load("doushisi-poker52", players=3, options={"declared_loser_fan": 2, "share_cap": 3})
    said = words(positions.reckoning(Edition(rules, "en"), rules.score(f"{WAITING[0]} 9C", declared=[2])))
    assert re.search(
        "Seat 2 owes 3 more A loser who had declared.* Seat 2 owes 1 less .* Seat 0 −1, Seat 1 [+]4, Seat 2 −3", said
    )


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_example_of_a_rule_has_its_own_explanation(lang):
    said = Counter(
        (example.ruleset, rule, captions.of(example.written["about"], lang), str(example.options))
        for example in files.built_in()
        for rule in example.written["rules"]
    )
    assert [each for each, times in said.items() if times > 1] == []


@pytest.mark.parametrize("lang", ["fr", "zh"])
def test_every_example_is_explained_in_each_language(lang):
    assert captions.missing(lang) == {}


def test_an_explanation_is_translated_or_else_marked_as_english():
    assert captions.of("Two 7s are a pair.", "fr") == "Deux 7 font la paire."
    assert captions.of("<b>New.", "zh") == '<span lang="en">&#60;b&#62;New.</span>'


def test_the_winning_card_is_the_one_that_is_named():
    held = Hand(1, ("9C", "5H"), (), (), "flip", 1, False, frozenset(), card="9C")
    picture = positions.hand(Edition(fourteen.load("doushisi-poker52"), "en"), held)
    assert re.findall(r'title="(.*?)"', picture) == ["5♥", "9♣"]


def test_only_a_playing_card_is_written_in_red():
    for name, card, red in [("doushisi-long", "4-4", False), ("doushisi-poker52", "4H", True)]:
        (said,) = narration.move(Edition(fourteen.load(name), "en"), {"0": f"discard {card}"})
        assert ('class="red"' in said) == red


@pytest.mark.parametrize(
    ("options", "rows"),
    [
        ({"min_fan": 2, "fan_cap": 3}, "2 番 4 stakes 3 番 8 stakes"),
        ({"fan_cap": 1, "over_cap": 5, "share_cap": 10}, "0 番 1 stake 1 番 2 stakes 2 番 7 stakes 3 番 10 stakes"),
        ({"fan_cap": 1, "share_base": "points"}, "0 番 1 × the points 1 番 2 × the points"),
    ],
)
def test_the_chart_of_shares_follows_the_options(options, rows):
    chart = figures.shares(Edition(fourteen.load("doushisi-poker56", options=options), "en"))
    assert " ".join(re.findall("<text[^>]*>(.*?)</text>", chart)) == rows

"""What no example can show: the rule that a refusal names, patterns that no table uses, and tables found by name."""

import pytest

import fourteen
from fourteen.engine import rulebook
from fourteen_kit.core.tables import seat
from fourteen_kit.examples import files
from fourteen_kit.examples.cases import as_case

TABLES = {
    "quatorze-literal": {"double_on_pair": "counts"},
    "doushisi-long-literal": {"hu_on_draw": False},
    "doushisi-poker56-literal": {"hu_after_steal": "draw", "add_to_three": "any-card"},
    "doushisi-poker52-literal": {"gang_on_stolen": False, "gang_after_tou": False, "small_hand_turn": "choose"},
    "xinjin": {"jokers": 3, "opening": "steals-first"},
    "long-two-seat": {"share_base": "points", "share_cap": 500},
    "pujiang": {"jokers": 9, "void_payment": "ready"},
    "leibo": {"jokers": 3},
}


def play(game, moves):
    """The position before the last move, and that move. A move is `seat action`, and any other seat asked passes."""
    *before, last = ((int(move[0]), move[2:]) for move in moves.split(", "))
    for who, action in before:
        game = game.apply(dict.fromkeys(game.legal, "pass") | {who: action})
    return game, last


# Refusals. Each row has an option, a value that allows the last move, and one that forbids it.

ETOUFFEE = "0 roll 1 2 3 4 5 6, 0 keep 1 2, 0 roll 2 3 6 6, 0 keep 2 3, 0 roll 3 6, 0 keep 3, 0 roll 4"
SIXES = "{0} roll 6 6 6 6 6 6, {0} keep 6 6, {0} roll 6 6 6 6, {0} keep 6 6, {0} roll 6 6".format
SAVED = f"0 roll 1 1 2 2 4 4, 0 target 14, {SIXES(1)}, 1 keep 6 6"
LAST_DIE = "0 roll 1 5 5, 0 keep 5 5, 0 roll 5"
DICE_REFUSALS = [
    ("hopeless", "play-on", "ends", SIXES(0)),
    ("naming_after", "any-point", "main", f"{ETOUFFEE}, 0 roll 4 5 5, 0 target 20"),
    ("rescue_throws", "keep", "double-single", f"{ETOUFFEE}, {LAST_DIE}, 0 roll 2 2, 0 keep 2"),
    ("etouffee_optional", True, False, f"{ETOUFFEE}, 0 stay"),
    ("saved_in_rescue", True, False, f"{SAVED}, {ETOUFFEE}, 0 stay, {LAST_DIE}, 0 reroll 4"),
]


@pytest.mark.parametrize("row", DICE_REFUSALS, ids=lambda row: f"{row[0]}={row[2]}")
def test_a_dice_refusal_names_the_rule_of_its_option(row):
    option, allows, forbids, moves = row

    def refusal(value):
        game, last = play(fourteen.load("quatorze", options={option: value}).start(), moves)
        return game.refusal(*last)

    assert (refusal(allows), refusal(forbids)) == (None, rulebook("quatorze").options[option].rule)


IDLE = "2S 2C AS AC 3C 3D 4C 4D"  # a dealer who can claim no 7 and no 9
WAITS = "8H 6H 10D 4S 3S JS 5S"  # on any 9
SETS = "9S 9C 9H 7S 7C 7H 5S"
TOU, BAO = {"tou_three": True}, {"bao": True}
STEALS = "1 tou 9S 9C 9H, 1 pass, 0 discard 2S"
DECLARES = "1 bao, 0 discard 2S"
# After the values come any other options, the two hands, the stock and the moves.
CARD_REFUSALS = [
    ("opening", "seat-by-seat", "steals-first", TOU, "8H 6H 10D 4S 3S JS 5C 9D", SETS, "KS", "0 hu"),
    ("add_to_three", "own-flip", "none", TOU, IDLE, SETS, "KS 9D KD", f"{STEALS}, 1 gang"),
    ("add_to_three", "any-flip", "own-flip", TOU, IDLE, SETS, "KS 8D 9D KD", f"{STEALS}, 1 gang"),
    ("add_to_three", "any-card", "any-flip", TOU, "9D 2C AS AC 3C 3D 4C 4D", SETS, "KS JD KD",
     "1 tou 9S 9C 9H, 1 pass, 0 discard 9D, 1 gang"),
    ("gang_on_stolen", True, False, TOU, IDLE, SETS, "KS 9D KD", f"{STEALS}, 1 gang"),
    ("gang_after_tou", True, False, TOU, IDLE, SETS, "9D KS KD KH",
     "1 pass, 0 discard 2S, 1 peng 9S 9C, 1 tou 7S 7C 7H, 1 gang 9H"),
    ("tou_from_four", True, False, TOU, IDLE, "9S 9C 9H 9D 7S 7C 7H", "KS", "1 tou 9S 9C 9H"),
    ("claim_without_stock", "void", "forbidden", {}, IDLE, SETS, "9D", "0 discard 2S, 1 peng 9S 9C"),
    ("claim_without_stock", "forbidden", "win-only", {}, IDLE, WAITS, "9S", "0 discard 2S, 1 chi 5S"),
    ("rob_gang", True, False, {}, "8H 6H 10D 4S 3S JS 5C 2S", SETS, "9D KS KD",
     "0 discard 2S, 1 peng 9S 9C, 1 gang 9H, 0 hu"),
    ("passed_claim", "free", "no-win", {}, IDLE, WAITS, "9S 9D KS", "0 discard 2S, 1 pass, 1 hu"),
    ("passed_claim", "free", "no-like", {}, IDLE, WAITS, "9S 9D KS", "0 discard 2S, 1 pass, 1 chi 5S"),
    ("passed_claim", "free", "must-win", {}, IDLE, WAITS, "9S KS", "0 discard 2S, 1 pass"),
    ("hu_on_draw", True, False, {}, IDLE, WAITS, "JOKER 9S KS", "0 discard 2S, 1 hu"),
    ("bao_ready", "winning", "points-held", BAO, IDLE, "8H 6H 10S 4H 3S JS 5S", "KS", "1 bao"),
    ("bao_ready", "complete", "winning", BAO, IDLE, "AH KS 3S JS 4S 10S 5S", "KD", "1 bao"),
    ("bao_dead_wait", True, False, BAO, "2S 2C AS AC 5C 5D 4C 4D", "3H 3D JS JC JH 10H 4S", "KS", "1 bao"),
    ("bao_when", "any-turn", "opening", BAO, IDLE, WAITS, "JOKER KS", "1 pass, 0 discard 2S, 1 bao"),
    ("bao_melds", "add", "none", TOU | BAO, IDLE, "9S 9C 9H 8H 6H 10D 4S", "KS 9D KD",
     f"1 tou 9S 9C 9H, {DECLARES}, 1 gang"),
    ("bao_discard", "same-waits", "drawn", BAO, IDLE, WAITS, "JOKER 5C", f"{DECLARES}, 1 discard 5S"),
    ("bao_discard", "any", "same-waits", BAO, IDLE, WAITS, "JOKER KS", f"{DECLARES}, 1 discard 5S"),
    ("min_fan", 0, 1, {}, IDLE, WAITS, "9S KS", "0 discard 2S, 1 hu"),
]  # fmt: skip


@pytest.mark.parametrize("row", CARD_REFUSALS, ids=lambda row: f"{row[0]}={row[2]}")
def test_a_card_refusal_names_the_rule_of_its_option(row):
    option, allows, forbids, others, *hands, stock, moves = row

    def refusal(value):
        rules = fourteen.load("doushisi-poker56", players=2, options=others | {option: value})
        game, last = play(rules.start(hands=hands, stock=stock), moves)
        return game.refusal(*last)

    assert (refusal(allows), refusal(forbids)) == (None, rulebook("doushisi-poker56").options[option].rule)


# Patterns. Each is worth 10 番, so that the tens of a score count the times that it is met.


def with_pattern(house, when, extends="doushisi-poker56"):
    rule = f"{{id: fan/ours, pattern: {{when: {when}, fan: 10}}, text: {{en: x}}}}"
    return fourteen.load(house(f"extends: {extends}\nrules: [{rule}]"), players=2)


PLAIN = {"cards": "8H 6H 10D 4S 3S JS 5S 9C"}
RED = "10H 4H 10D 4D"  # 28 points
THREES = ["9S 9H 9D", "8S 8H 8C", "2S 2H 2C"]
LIKE_PAIRS = {"cards": "8H 8D 6H 6S 4H 4S 10S 10C"}
ODD_COLOUR = {"cards": f"{RED} 9H 5H 8H 6S"}


@pytest.mark.parametrize(
    ("when", "meets", "misses"),
    [
        (
            "{only-kinds: ['4', '6', '8', '10']}",
            {"cards": "8H 6H 8D 6S 4H 10S", "melds": ["4S 10C"]},
            {"cards": "8H 6H 8D 6S 4H 10S", "melds": ["7S 7C"]},
        ),
        ("{only-kinds: ['4', '6', '8', '10']}", LIKE_PAIRS | {"aside": "JOKER"}, {"cards": f"{RED} 8H 6H 7S 7C"}),
        ("{last-card: true}", PLAIN | {"last": True}, PLAIN),
        (
            "{colour-points: {colour: red, at-least: 50}}",
            {"cards": f"{RED} 9H 5H 6S 8H"},
            {"cards": f"{RED} 9H 5H 7S 7H"},
        ),
        (
            "{colour-points: {colour: red, at-least: 50}}",
            {"cards": f"{RED} 8H 6H 5S 9H"},
            {"cards": f"{RED} 9H 5H JH 3H"},  # a jack counts 1
        ),
        (
            "{colour-points: {colour: black, at-least: 32}}",
            {"cards": "8H 6H 10D 4S 9C 5C 8S 6S"},
            {"cards": "8H 6H 10D 4S 9C 5C 10S 4H"},
        ),
        (
            "{fourth-held: {kinds: ['9']}}",
            {"cards": "9C 5H", "melds": THREES},
            {"cards": "8D 6H", "melds": THREES},
        ),
        (
            "{fourth-held: true}",
            {"cards": "8H 6H 4S 10S", "melds": ["9S 9H 9D", "9C 5H"]},
            {"cards": "8H 6H 4S 10S 3S JS", "melds": ["9S 9H 9D 9C"]},
        ),
        (
            "{melds-of: {size: 4, kinds: ['9']}}",
            {"cards": "8H 6H 4S 10S 3S JS", "melds": ["9S 9H 9D 9C"]},
            {"cards": "8H 6H 4S 10S 3S JS", "melds": ["9S 9H 9D"]},
        ),
        ("{own-card: true}", PLAIN | {"source": "draw", "aside": "JOKER"}, PLAIN | {"seat": 0, "source": "deal"}),
        ("{odd-colour: true}", {"cards": f"6S {RED} 9H 5H 8H", "card": "6S"}, ODD_COLOUR | {"card": "8H"}),
    ],
)
def test_a_predicate_holds_and_just_fails(house, when, meets, misses):
    rules = with_pattern(house, when)
    scores = rules.score(**meets), rules.score(**misses)
    assert [(score.win, score.fan // 10) for score in scores] == [(True, 1), (True, 0)]


@pytest.mark.parametrize(
    ("predicate", "meets", "misses"),
    [
        ("like-pairs", LIKE_PAIRS, PLAIN),
        ("lone-pair", {"cards": "7H 7S", "melds": THREES}, {"cards": "4H 10S", "melds": THREES}),
        ("fourth-held", {"cards": "9C 5H", "melds": THREES}, {"cards": "4H 10S", "melds": THREES}),
        ("own-card", PLAIN, PLAIN | {"shown_by": 0}),
        ("last-card", PLAIN | {"last": True}, PLAIN),
        ("odd-colour", ODD_COLOUR, {"cards": f"{RED} 9H 5S 8H 6S"}),
    ],
)
def test_false_turns_a_predicate_round(house, predicate, meets, misses):
    def counts(value):
        rules = with_pattern(house, f"{{{predicate}: {value}}}")
        return [rules.score(**hand).fan // 10 for hand in (meets, misses)]

    assert (counts("true"), counts("false")) == ([1, 0], [0, 1])


def test_predicates_that_count_multiply(house):
    hand = {"cards": "9C 5H 8D 6H", "melds": THREES[:2]}
    whens = "{fourth-held: true}", "{fourth-held: true, melds-of: {size: 3, kinds: ['8', '9']}}"
    assert [with_pattern(house, when).score(**hand).fan // 10 for when in whens] == [2, 4]


@pytest.mark.parametrize(
    ("stock", "moves", "times"),
    [
        ("9S", "0 discard 2S, 1 hu", 1),
        ("9S KS", "0 discard 2S, 1 hu", 0),
        ("JOKER 9S", "0 discard 2S, 1 hu", 1),
        ("", "0 discard 9D, 1 hu", 0),
    ],
)
def test_the_last_card_is_one_that_left_the_stock_empty(house, stock, moves, times):
    game = with_pattern(house, "{last-card: true}").start(hands=["2S 2C AS AC 3C 3D 4C 9D", WAITS], stock=stock)
    game, (_, win) = play(game, moves)
    assert game.apply(win).winners[1].fan // 10 == times


@pytest.mark.parametrize(
    ("when", "times"), [("{source: draw}", 1), ("{odd-colour: true}", 1), ("{last-card: true}", 0)]
)
def test_a_win_after_eating_is_a_draw_of_the_eaten_card_and_never_the_last(house, when, times):
    house("extends: doushisi-poker56\nrules:\n  - {id: turn/after-chi, set: {turn.chi: [discard, hu]}}", "eats.yaml")
    game = with_pattern(house, when, "eats.yaml").start(hands=[IDLE, "8H 6H 10D 4H 3H JH 5H"], stock="9S")
    game, (_, win) = play(game, "0 discard 2S, 1 chi 5H, 1 hu")
    assert game.apply(win).winners[1].fan == 10 * times


# Named tables.


@pytest.mark.parametrize("name", TABLES)
def test_a_table_loads_by_name_and_can_be_extended(house, name):
    for rules in fourteen.load(name), fourteen.load(house(f"extends: {name}")):
        assert {option: rules.options[option] for option in TABLES[name]} == TABLES[name]


def test_the_tables_are_not_rule_sets():
    assert sorted(fourteen.names()) == ["doushisi-long", "doushisi-poker52", "doushisi-poker56", "quatorze"]


def test_a_users_file_keeps_a_name_that_a_table_has(house, monkeypatch):
    own = house("extends: doushisi-poker56\noptions: {jokers: 6}", "xinjin")
    assert fourteen.load(house("extends: xinjin")).options["jokers"] == 6
    assert fourteen.load("xinjin").options["jokers"] == 3
    monkeypatch.chdir(own.parent)
    assert fourteen.load("xinjin").options["jokers"] == 6


@pytest.mark.parametrize("name", TABLES)
def test_the_examples_of_a_table_hold_and_show_its_patterns(name):
    book = rulebook(name)
    examples = files.of_rulebook(book)
    for example in examples:
        answer = as_case(example, seat(book, example.players, example.options)).answer
        if example.is_negative:
            assert (answer.refused_by or answer.score.rule) in example.written["rules"], example.id
    cited = {rule for example in examples for rule in example.written["rules"]}
    assert len(examples) >= 2
    assert {rule["id"] for rule in book.files[-1].get("rules", ()) if "pattern" in rule} <= cited <= set(book.entries)


@pytest.mark.parametrize(("rescue", "saved"), [("exact", 5), ("saves", 7)])
def test_an_exact_stage_that_leads_on_keeps_its_saved_throws_and_its_target(tmp_path, rescue, saved):
    path = tmp_path / "on.yaml"
    path.write_text("extends: quatorze\nrules: [{id: main/exact, set: {main.exact: {points: 1, stage: etouffee}}}]")
    game = fourteen.load(path, options={"convaincante_in_rescue": rescue}).start().apply("roll 1 1 2 2 4 4")
    assert game.apply("roll 4 5 5").apply("target 20").saved_throws == (saved, 0)
    missed = game.apply("roll 1 1 1").apply("keep 1 1").apply("roll 1")
    assert missed.apply("target 20").target == 20


def leading_on(house, outcomes, **options):
    return fourteen.load(house(f"extends: quatorze\nrules: [{{id: main/exact, set: {{{outcomes}}}}}]"), options=options)


def test_a_scorer_who_declines_the_etouffee_or_misses_a_petarde_still_names_the_target(house):
    rules = leading_on(house, "main.exact: {points: 1, stage: etouffee}", etouffee_optional=True)
    assert rules.start().apply("roll 1 1 2 2 4 4").apply("stay").apply("target 20").target == 20
    rules = leading_on(house, "main.exact: {points: 1, stage: main}, petarde_kept: 0")
    assert rules.start().apply("roll 1 1 2 2 4 4").apply("petarde miss").apply("target 20").target == 20


def test_a_main_stage_played_again_counts_its_own_throws_and_names_the_target(house):
    rules = leading_on(
        house, "main.miss: {points: 1, stage: main}", naming_after="main", saved_throws="five-minus-throws"
    )
    game = rules.start()
    for move in (
        "roll 6 6 6 6 6 6",
        "keep 6 6",
        "roll 6 6 6 6",
        "keep 6 6",
        "roll 6 6",
        "keep 6 6",
        "roll 1 1 2 2 4 4",
    ):
        game = game.apply(move)
    assert game.apply("target 20").saved_throws == (4, 0)


def test_colour_points_count_a_doubled_kind_as_the_hand_does(house):
    rules = """
  - {id: points/cards, set: {wholly_red: ["10"], wholly_red_times: 2}}
  - {id: fan/ours, text: {en: x}, pattern: {when: {colour-points: {colour: red, exactly: 24}}, fan: 1}}"""
    score = fourteen.load(house(f"extends: doushisi-poker56\nrules:{rules}")).score("10H 4H 6S 8S 7S 7C 5C 9S")
    assert (score.points, score.fan) == (24, 1)

"""The reference plays hidden options, and `identify` must name them."""

import json
import re
import sys

import pytest
from typer.testing import CliRunner

import fourteen
from fourteen.engine import rulebook
from fourteen_cli.main import app
from fourteen_kit.adapter.reference import ReferenceAdapter
from fourteen_kit.check.suite import Selection
from fourteen_kit.core.request import unreachable
from fourteen_kit.core.scope import Scope, everything
from fourteen_kit.core.tables import Tables, seat
from fourteen_kit.identify import identification
from fourteen_kit.identify.survey import Survey
from fourteen_kit.identify.words import doubts

LONG, POKER56, POKER52 = "doushisi-long", "doushisi-poker56", "doushisi-poker52"


def survey(name, hidden, *, by_players=None, fault=lambda request, reply: None, **declared):
    """What is found. On the way, every request must be one that the hidden rules allow."""
    book = rulebook(name)
    reference = ReferenceAdapter([Tables(book)])

    def ask(request):
        options = hidden | (by_players or {}).get(request["players"], {})
        reply, rules = (
            reference.reply({**request, "id": 1, "options": options}),
            seat(book, request["players"], options),
        )
        assert "error" not in reply, request
        if request["op"] == "hand" and "play" in scope.features:
            assert not unreachable(rules, request), request
        if "stock" in request and not scope.short_stock:
            assert sorted(sum(request["hands"], request["stock"])) == sorted(rules.deck)
        fault(request, reply)
        return reply

    scope = Scope(Tables(book), everything(Tables(book))._replace(options={}, **declared))
    conclusion = Survey(scope, 14, ask, {}).run()
    return {
        name: value for name, value in conclusion.options.items() if value != book.options[name].default
    }, conclusion


def undecided(conclusion):
    return {each.option: each.alike.ends for each in conclusion.undecided}


@pytest.mark.parametrize(
    ("name", "hidden", "declared"),
    [
        ("quatorze", {"points_to_win": 9, "scorer_continues": True, "one_off_pair": "counts", "rescue_throws": "single",
                      "saved_throws": "five-minus-throws", "saved_throws_lapse": False}, {"players": [2, 7]}),
        ("quatorze", {"points_to_win": 1, "one_off_pair": "forbidden"}, {"players": [3]}),
        (LONG, {"identical_sevens": False, "replacements_from": "bottom", "gang": "none", "hu_on_discard": True,
                "min_points": 23, "dealer_min_points": 57, "points": "red-pips-doubled", "set_floor": 13,
                "aside_points": False, "fan_cap": 2, "piao": "once"}, {"players": [4]}),
        (POKER56, {"jokers": 11, "flipped_special": "flip-again", "tou_three": True, "bao": True, "min_points": 23,
                   "chi_from": "own-flip", "fan_cap": 7, "exact_points_fan": 5, "scale": "linear",
                   "discarder_pays": "own"}, {"players": [3], "short_stock": False}),
        (POKER52, {"small_hand_turn": "choose", "small_hand_bonus": "two-triples", "dihu": "first-flip", "bao": False,
                   "gang": "direct", "fan_cap": 4}, {"players": [4]}),
        (LONG, {"min_points": 33, "points": "red-pips-doubled", "set_floor": 11, "aside_points": False},
         {"players": [2], "features": ["hand"]}),
        (POKER56, {"jokers": 2, "replacements_from": "bottom", "min_points": 13, "fan_cap": 4, "scale": "linear"},
         {"players": [3], "features": ["deal", "play", "fan", "payments"], "short_stock": False}),
    ],
)  # fmt: skip
def test_finds_hidden_options(name, hidden, declared):
    found, conclusion = survey(name, hidden, **declared)
    assert (found, conclusion.by_players) == (hidden, {})
    assert not hidden.keys() & undecided(conclusion).keys()


NEW_OPTIONS = """
extends: doushisi-poker52
rules:
  - id: club/cut
    option:
      name: cutter
      default: one
      values: {one: {set: {cutter_counts_as: 1}}, none: {set: {cutter_counts_as: 0}}}
    text: {en: The count for the next dealer starts from the cutter.}
  - id: club/eating
    option:
      name: eating
      default: early
      values: {early: {set: {chi_least_cards: 3}}, any-time: {set: {chi_least_cards: 1}}}
    text: {en: Eating may need spare cards.}
  - id: club/all-red
    option: {name: red_fan, default: 1, range: [0, 9], probe: [3]}
    pattern: {when: {all-one-colour: red}, fan: {value: red_fan}}
    text: {en: "An all-red hand scores {red_fan} 番."}
"""


def test_finds_options_that_it_was_not_written_for(tmp_path):
    """One shows in `dealer`, one only in a game, and one in a hand."""
    (tmp_path / "club.yaml").write_text(NEW_OPTIONS, encoding="utf-8")
    hidden = {"cutter": "none", "eating": "any-time", "red_fan": 6}
    found, conclusion = survey(str(tmp_path / "club.yaml"), hidden, players=[3])
    assert found == hidden
    assert not hidden.keys() & undecided(conclusion).keys()


def test_a_rare_cap_is_not_taken_for_a_smaller_bonus():
    hidden = {"gang": "none", "fan_cap": 5, "hu_on_discard": False, "dihu": "first-flip", "replacements_from": "bottom"}
    hidden |= {"tou_three": False, "small_hand_turn": "choose", "bao": False, "scale": "linear"}
    assert survey(POKER52, hidden, players=[4])[0] == hidden


@pytest.mark.parametrize(
    ("hidden", "part"),
    [({"fan_cap": 9}, "fan"), ({"fan_cap": 6}, "payments"), ({"fan_cap": 55, "exact_points_fan": 52}, "fan")],
)
def test_finds_a_cap_just_below_the_highest_score(hidden, part):
    assert survey(POKER56, hidden, players=[2], features=["deal", "hand", "points", part])[0] == hidden


def test_finds_a_high_cap_in_games_alone():
    assert survey(POKER56, {"fan_cap": 9}, players=[3], features=["deal", "play", "fan"])[0] == {"fan_cap": 9}


def test_finds_options_of_one_table_size():
    special = {3: {"min_points": 25, "dealer_min_points": 25}}
    found, conclusion = survey(POKER56, {"discarder_pays": "share", "fan_cap": 3}, by_players=special)
    assert (found, conclusion.by_players) == ({"discarder_pays": "share", "fan_cap": 3}, special)
    assert not conclusion.undecided  # two players cannot show who pays, but the other tables do


def test_finds_where_large_tables_change():
    large = {size: {"points_to_win": 2} for size in range(17, 21)}
    found, conclusion = survey("quatorze", {}, by_players=large, players=[2, *range(11, 21)])
    assert (found, conclusion.by_players) == ({}, large)


def test_says_which_options_others_hide():
    found, conclusion = survey(POKER52, {"fan_cap": 0, "scale": "linear", "hu_on_discard": False}, players=[2])
    assert found == {"fan_cap": 0, "hu_on_discard": False}
    assert undecided(conclusion).keys() == {"scale", "discarder_pays", "dihu", "small_hand_turn", "small_hand_bonus"}
    assert "scale could be doubling or linear; doubling is assumed" in doubts(conclusion)


def test_says_which_numbers_a_cap_hides():
    found, conclusion = survey(POKER56, {"fan_cap": 3, "exact_points_fan": 8}, players=[2], features=["hand", "fan"])
    assert undecided(conclusion)["exact_points_fan"] == [3, 1000]
    assert found["fan_cap"] == 3 <= found["exact_points_fan"]


def test_says_which_changes_cancel_out():
    """With 0, 1 or 3 番, shares of 1, 2 and 4 are linear, and also doubling with a cap of 2."""
    hidden = {"dihu": "first-discard", "scale": "linear"}
    _, conclusion = survey(LONG, hidden, players=[2], features=["hand", "points", "payments"])
    guesses = [conclusion.options, *(conclusion.options | change for change in conclusion.equivalents)]
    assert {(each["scale"], each["fan_cap"]) for each in guesses} == {("linear", None), ("doubling", 2)}


def test_a_fault_in_every_game_hides_no_option():
    def miscount(request, reply):
        for state in reply.get("states", ()):
            if "stock" in state:
                state["stock"] += 1
        if request.get("bao") and reply["win"]:
            reply["fan"] += 1

    hidden = {"chi_from": "own-flip", "gang": "direct", "replacements_from": "bottom", "scale": "linear"}
    assert survey(POKER52, hidden, players=[3], fault=miscount)[0] == hidden


def test_a_fault_that_half_mimics_an_option_sets_no_table_apart():
    """Doubles are never listed, so `one_off_pair: forbidden` explains some replies and is contradicted by others."""

    def no_doubles(request, reply):
        for state in reply["states"]:
            for actions in state.get("legal", {}).values():
                actions[:] = [each for each in actions if not re.fullmatch(r"keep (.) \1", each)]

    found, conclusion = survey("quatorze", {"saved_throws": "two"}, players=[2, 3, 4, 5, 6, 7], fault=no_doubles)
    assert (found, conclusion.by_players) == ({"saved_throws": "two"}, {})


ADAPTER = """
import json, sys
from fourteen_kit.adapter.reference import ReferenceAdapter
hidden, fault = json.loads(sys.argv[1]), sys.argv[2]
declared = {name: {"features": ["play"] if name == "quatorze" else ["deal", "dealer"], "players": [2, 3, 4]}
            for name in hidden}
for line in sys.stdin:
    request = json.loads(line)
    if request["op"] == "hello":
        reply = {"id": request["id"], "protocol": 1, "name": "club\\x1b[2J", "rulesets": declared}
    elif request["options"] or fault == "crash":
        sys.exit("out of order")
    else:
        options = hidden[request["ruleset"]]
        options = options.get(str(request["players"]), options.get("all", {}))
        reply = ReferenceAdapter().reply({**request, "options": options})
    for state in reply.get("states", ()) if fault == "target" else ():
        for actions in state.get("legal", {}).values():
            actions += ["target 31"] * ("target 30" in actions)
    print(json.dumps(reply), flush=True)
"""


@pytest.fixture
def identify(tmp_path, monkeypatch):
    """Runs the command, with the examples alone as its confirming check."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(identification, "Selection", lambda effort, seed: Selection("quick", seed))

    def run(*flags, hidden, fault=""):
        command = [sys.executable, "-c", ADAPTER, json.dumps(hidden), fault]
        return CliRunner().invoke(app, ["identify", *flags, "--", *command])

    return run


def test_writes_house_rules_for_each_rule_set_that_differs(identify, tmp_path):
    dice = {"all": {"points_to_win": 7}, "3": {"points_to_win": 7, "saved_throws": "two"}}
    result = identify("--write", "club.yaml", hidden={"quatorze": dice, POKER56: {"all": {"jokers": 0}}, LONG: {}})
    assert result.exit_code == 0, result.output
    assert "saved_throws=two with 3 players" in result.stdout
    assert "score reaches 7" in result.stdout
    assert "\x1b" not in result.stdout
    assert sorted(path.name for path in tmp_path.iterdir()) == [f"club-{POKER56}.yaml", "club-quatorze.yaml"]
    assert len(fourteen.load(f"club-{POKER56}.yaml").deck) == 52
    for players, saved in ((2, "dice-minus-one"), (3, "two")):
        options = fourteen.load("club-quatorze.yaml", players=players).options
        assert (options["points_to_win"], options["saved_throws"]) == (7, saved)


def test_what_no_option_explains_is_a_finding(identify):
    result = identify("--json", hidden={"quatorze": {"all": {"scorer_continues": True}}}, fault="target")
    found = json.loads(result.stdout)["rulesets"]["quatorze"]
    assert (result.exit_code, found["options"], found["explained"]) == (1, {"scorer_continues": True}, False)
    assert [(each["rule"], each["request"]["options"]) for each in found["findings"]] == [("target/range", {})]


def test_a_house_file_is_corrected_and_extended(identify, tmp_path):
    (tmp_path / "old.yaml").write_text(f"extends: {POKER56}\noptions: {{jokers: 9, scale: linear}}\n")
    assert identify("--rules", "old.yaml", "--write", "new.yaml", hidden={POKER56: {}}).exit_code == 0
    options = fourteen.load("new.yaml").options
    assert (options["jokers"], options["scale"]) == (4, "linear")  # no reply could speak of the scale


def test_never_overwrites(identify, tmp_path):
    (tmp_path / "club.yaml").write_text("mine")
    result = identify("--write", "club.yaml", hidden={"quatorze": {}})
    assert "exists already" in str(result.exception)
    assert (tmp_path / "club.yaml").read_text() == "mine"


@pytest.mark.parametrize(
    ("flags", "hidden", "said"),
    [((), {"quatorze": {}}, "out of order"), ((), {}, "must declare"), (("--rules", LONG), {POKER52: {}}, "asked for")],
)
def test_an_incomplete_run_fails_and_writes_nothing(identify, tmp_path, flags, hidden, said):
    result = identify(*flags, "--write", "club.yaml", hidden=hidden, fault="crash")
    assert result.exit_code == 2
    assert said in result.stdout
    assert not list(tmp_path.iterdir())

"""The reference plays hidden rules, and `identify` must name them."""

import json
import os
import re
import sys
import sysconfig
from pathlib import Path
from unittest.mock import patch

import pytest
from typer.testing import CliRunner

import fourteen
from fourteen.engine import BUNDLED, resolve, rulebook
from fourteen_cli.main import app
from fourteen_kit.adapter.reference import ReferenceAdapter
from fourteen_kit.check.suite import Selection
from fourteen_kit.core.request import unreachable
from fourteen_kit.core.scope import Scope, everything
from fourteen_kit.core.tables import Tables, seat
from fourteen_kit.identify import house_file, identification, unknowns
from fourteen_kit.identify.conclusion import Conclusion
from fourteen_kit.identify.nearest import nearest
from fourteen_kit.identify.survey import Survey
from fourteen_kit.identify.unknowns import Unknowns
from fourteen_kit.identify.words import doubts, refutations

LONG, POKER56, POKER52 = "doushisi-long", "doushisi-poker56", "doushisi-poker52"
HANDS = ["deal", "hand", "points", "fan", "payments"]


def survey(name, hidden, *, plays=None, sought=None, by_players=None, fault=lambda request, reply: None, **declared):
    """What is found. On the way, every request must be one that the hidden rules allow.

    To be quick, it may look only for the hidden options and for what is `sought`: options, and the rules of edits.
    """
    book = rulebook(name)
    played = rulebook(plays) if plays else book
    reference = ReferenceAdapter([Tables(played)])

    def ask(request):
        options = hidden | (by_players or {}).get(request["players"], {})
        reply = reference.reply({**request, "id": 1, "options": options})
        rules = seat(played, request["players"], options)
        assert "error" not in reply, request
        if request["op"] == "hand" and "play" in scope.features:
            assert not unreachable(rules, request), request
        if "stock" in request and not scope.short_stock:
            assert sorted(sum(request["hands"], request["stock"])) == sorted(rules.deck)
        fault(request, reply)
        return reply

    def wanted(key):
        return sought is None or key in (*sought, *hidden)

    def fewer(edits):
        return lambda *args: [edit for edit in edits(*args) if wanted(edit.rule)]

    tables = Tables(book, {key: each.default for key, each in book.options.items() if not wanted(key)})
    scope = Scope(tables, everything(tables)._replace(options={}, **declared))
    edits = {key: fewer(getattr(unknowns, key)) for key in ("pattern_edits", "table_edits")}
    with patch.multiple(unknowns, **edits):
        conclusion = Survey(scope, 14, ask, {}).run()
    found = {name: value for name, value in conclusion.options.items() if value != book.options[name].default}
    return found, conclusion


def undecided(conclusion):
    return {each.unknown.name: each.alike.ends for each in conclusion.undecided}


def edited(conclusion):
    return {rule["id"]: rule.get("pattern") or rule["set"] for rule in conclusion.rules}


def house(tmp_path, text):
    (tmp_path / "club.yaml").write_text(text, encoding="utf-8")
    return str(tmp_path / "club.yaml")


@pytest.mark.parametrize(
    ("name", "hidden", "declared"),
    [
        ("quatorze", {"points_to_win": 9, "target_scope": "own", "naming_after": "main", "hopeless": "ends",
                      "etouffee_optional": True, "rescue_throws": "double-single", "double_on_pair": "counts",
                      "convaincante_in_rescue": "saves", "saved_in_rescue": True, "saved_throws": "two"},
         {"players": [2]}),
        (POKER56, {"opening": "steals-first", "replacements_from": "bottom", "tou_three": True, "rob_gang": True,
                   "bao": True, "bao_ready": "points-held", "bao_melds": "add", "winners": "all",
                   "void_payment": "ready", "declared_loser_fan": 2, "after_void": "next"}, {"players": [3]}),
        (LONG, {"min_points": 33, "points": "red-pips-doubled", "set_floor": 11, "aside_points": False},
         {"players": [2], "features": ["hand"]}),
        (POKER56, {"jokers": 11, "min_fan": 1, "fan_cap": 3, "over_cap": 2, "scale": "linear", "share_base": "points",
                   "share_cap": 150, "discarder_pays": "own"}, {"players": [3], "features": HANDS}),
        (POKER56, {"jokers": 2, "replacements_from": "bottom", "min_points": 13, "fan_cap": 4, "scale": "linear"},
         {"players": [3], "features": ["deal", "play", "fan", "payments"], "short_stock": False}),
    ],
)  # fmt: skip
def test_finds_hidden_options(name, hidden, declared):
    found, conclusion = survey(name, hidden, sought=(), **declared)
    assert (found, conclusion.by_players) == (hidden, {})
    assert not hidden.keys() & undecided(conclusion).keys()


ROOM = """
extends: doushisi-poker56
rules:
  - {id: waiver/all-black, pattern: {waives_points: false}}
  - {id: club/pairs, pattern: {when: {like-pairs: true}, fan: 5, completes: true}, text: {en: Pairs.}}
  - {id: club/colour, pattern: {when: {odd-colour: true}, forbids: true}, text: {en: No odd colour.}}
"""


@pytest.mark.parametrize("op", ["hand", "play"])
def test_finds_patterns_that_no_table_has_together(tmp_path, op):
    expected = {
        "waiver/all-black": {"waives_points": False},
        "fan/like-pairs": {"when": {"like-pairs": True}, "fan": 5, "completes": True},
        "win/odd-colour": {"when": {"odd-colour": True}, "forbids": True},
    }
    sought = [*expected, "fan/red-50"]
    _, conclusion = survey(POKER56, {}, plays=house(tmp_path, ROOM), sought=sought, players=[2], features=[op, "fan"])
    assert edited(conclusion) == expected


def test_keeps_a_pattern_that_only_games_have_shown(tmp_path):
    def no_hands_on_the_deal(request, reply):
        if request.get("source") == "deal":
            reply["unsupported"] = "not kept"

    plays = house(tmp_path, f"extends: {POKER56}\nrules: [{{id: fan/tianzou, pattern: {{fan: 5}}}}]")
    sought = ["fan/tianzou", "passed_claim"]
    _, conclusion = survey(POKER56, {}, plays=plays, sought=sought, fault=no_hands_on_the_deal, players=[2])
    assert edited(conclusion) == {"fan/tianzou": {"fan": 5}}


@pytest.mark.parametrize("name", BUNDLED.tables)
def test_the_file_for_a_named_table_has_its_rules(tmp_path, name):
    table = rulebook(name)
    space = Unknowns(table.built_in)
    guess = space.of_table(table)
    edits = {edit.name: guess[edit.name] for edit in space.edits}
    conclusion = Conclusion(space.options(guess), edits=edits, rules=space.changed_rules(guess))
    near = nearest(space, conclusion)
    assert (near.table, near.differences) == (name, [])
    written = rulebook(house(tmp_path, house_file.body(Tables(table.built_in), conclusion, tmp_path / "club.yaml")))
    ours, theirs = (resolve(book, Tables(table).sizes[-1], {}) for book in (written, table))
    assert (ours.options, ours.rules.keys()) == (theirs.options, theirs.rules.keys())
    for rule in conclusion.rules:
        assert ours.rules[rule["id"]].text("zh") == theirs.rules[rule["id"]].text("zh")
    for rule in theirs.rules.keys() - {"table/players", "table/fewer-players"}:
        for part in ("pattern", "set"):
            assert written.entries[rule].get(part) == table.entries[rule].get(part)


def test_a_pattern_that_no_table_plays_so_gets_a_true_text():
    space = Unknowns(rulebook(LONG))
    usual = {name: each.default for name, each in space.items()}
    rules = space.rules(2, usual | {"fan/tianhu waives_points": True, "fan/dragon fan": 4}).rules
    said = "A win on the deal, called the heavenly win (天胡), scores 3 番 and needs no points."
    assert rules["fan/tianhu"].text() == said
    assert "scores 4 番" in rules["fan/dragon"].text()
    assert rules["fan/like-pairs"].text().startswith("A hand ")


@pytest.mark.parametrize(
    ("cap", "part"), [({"fan_cap": 2}, "fan"), ({"fan_cap": 2}, "payments"), ({"share_cap": 4}, "payments")]
)
def test_a_cap_that_one_win_exceeds_is_not_known(cap, part):
    def all_black_is_uncapped(request, reply):
        if reply.get("win") and all(card[-1] in "SC" for card in sum(request["melds"], request["cards"])):
            reply.update(fan=4, payments=[16 if seat == request["seat"] else -16 for seat in range(2)])

    found, conclusion = survey(
        POKER56, cap, sought=(), fault=all_black_is_uncapped, players=[2], features=["hand", part]
    )
    assert found == {}
    assert [(each.unknown.name, each.rival) for each in conclusion.refuted] == list(cap.items())
    assert refutations(conclusion)[0].endswith("null is assumed")


def test_a_value_that_some_replies_contradict_is_not_known():
    def doubling_on_a_discard(request, reply):
        if reply.get("win") and request["source"] == "discard":
            reply["payments"] = [2 ** reply["fan"] * (1 if seat == request["seat"] else -1) for seat in range(2)]

    hidden = {"scale": "linear", "min_points": 25}
    _, conclusion = survey(POKER56, hidden, sought=(), fault=doubling_on_a_discard, players=[2], features=HANDS)
    assert (conclusion.is_known("scale"), conclusion.is_known("min_points")) == (False, True)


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
    hidden = {"cutter": "none", "eating": "any-time", "red_fan": 6}
    found, conclusion = survey(house(tmp_path, NEW_OPTIONS), hidden, sought=(), players=[3])
    assert found == hidden
    assert not hidden.keys() & undecided(conclusion).keys()


def test_outlives_house_rules_that_no_example_fits(tmp_path):
    rules = house(tmp_path, "extends: quatorze\nrules: [{id: convaincante/main, set: {convaincante_dice: 7}}]")
    found, conclusion = survey(rules, {"hopeless": "ends"}, sought=["saved_throws_lapse"], players=[2])
    assert (found, undecided(conclusion)) == ({"hopeless": "ends"}, {"saved_throws_lapse": [True, False]})


@pytest.mark.parametrize(
    ("hidden", "features"),
    [
        ({"fan_cap": 9}, ["hand", "fan"]),
        ({"fan_cap": 6}, ["hand", "payments"]),
        ({"fan_cap": 55, "exact_points_fan": 52}, ["hand", "fan"]),
        ({"fan_cap": 9}, ["play", "fan"]),
    ],
)
def test_finds_a_cap_just_below_the_highest_score(hidden, features):
    assert survey(POKER56, hidden, sought=(), players=[3], features=["deal", "points", *features])[0] == hidden


def test_finds_options_of_one_table_size():
    special, hidden = {3: {"min_points": 25, "dealer_min_points": 25}}, {"discarder_pays": "share", "fan_cap": 3}
    found, conclusion = survey(POKER56, hidden, sought=special[3], by_players=special, features=HANDS)
    assert (found, conclusion.by_players) == (hidden, special)
    assert not conclusion.undecided  # two players cannot show who pays, but the other tables do


def test_finds_where_large_tables_change():
    large = {size: {"points_to_win": 2} for size in range(17, 21)}
    found, conclusion = survey("quatorze", {}, sought=large[17], by_players=large, players=[2, *range(11, 21)])
    assert (found, conclusion.by_players) == ({}, large)


def test_says_which_options_others_hide():
    hidden, sought = {"fan_cap": 0, "scale": "linear", "hu_on_discard": False}, ["discarder_pays", "fan/tianhu"]
    found, conclusion = survey(POKER52, hidden, sought=sought, players=[3], features=HANDS)
    assert found == {"fan_cap": 0, "hu_on_discard": False}
    assert undecided(conclusion).keys() == {"scale", "discarder_pays", "fan/tianhu fan"}
    assert "scale could be doubling or linear; doubling is assumed" in doubts(conclusion)
    assert "`fan` of fan/tianhu; no change is assumed" in doubts(conclusion)


def test_says_which_numbers_a_cap_hides():
    hidden = {"fan_cap": 3, "exact_points_fan": 8}
    found, conclusion = survey(POKER56, hidden, sought=(), players=[2], features=["hand", "fan"])
    assert undecided(conclusion)["exact_points_fan"] == [3, 1000]
    assert found["fan_cap"] == 3 <= found["exact_points_fan"]


def test_says_which_changes_cancel_out():
    """With 0, 1 or 3 番, shares of 1, 2 and 4 are linear, and also doubling with a cap of 2."""
    hidden = {"dihu": "first-discard", "scale": "linear"}
    _, conclusion = survey(LONG, hidden, sought=["fan_cap"], players=[2], features=["hand", "points", "payments"])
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
    assert survey(POKER52, hidden, sought=["opening", "fan_cap"], players=[3], fault=miscount)[0] == hidden


def test_a_fault_that_half_mimics_an_option_sets_no_table_apart():
    """Doubles are never listed, so `one_off_pair: forbidden` explains some replies and is contradicted by others."""

    def no_doubles(request, reply):
        for state in reply["states"]:
            for actions in state.get("legal", {}).values():
                actions[:] = [each for each in actions if not re.fullmatch(r"keep (.) \1", each)]

    hidden = {"saved_throws": "two"}
    found, conclusion = survey("quatorze", hidden, sought=["one_off_pair"], players=[2, 3, 4, 5], fault=no_doubles)
    assert (found, conclusion.by_players) == (hidden, {})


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
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    monkeypatch.setattr(identification, "Selection", lambda effort, seed: Selection("quick", seed))

    def run(*flags, hidden=None, fault="", command=None):
        command = command or [sys.executable, "-c", ADAPTER, json.dumps(hidden), fault]
        return CliRunner().invoke(app, ["identify", *flags, "--", *command])

    return run


def test_writes_house_rules_for_each_rule_set_that_differs(identify, tmp_path):
    dice = {"all": {"points_to_win": 7}, "3": {"points_to_win": 7, "saved_throws": "two"}}
    result = identify("--write", "club.yaml", hidden={"quatorze": dice, POKER56: {"all": {"jokers": 0}}, LONG: {}})
    assert result.exit_code == 0, result.output
    assert "saved_throws=two with 3 players" in result.stdout
    assert "to reach 7 points" in result.stdout
    assert "\x1b" not in result.stdout
    assert sorted(path.name for path in tmp_path.iterdir()) == [f"club-{POKER56}.yaml", "club-quatorze.yaml"]
    assert len(fourteen.load(f"club-{POKER56}.yaml").deck) == 52
    for players, saved in ((2, "dice-minus-one"), (3, "two")):
        options = fourteen.load("club-quatorze.yaml", players=players).options
        assert (options["points_to_win"], options["saved_throws"]) == (7, saved)


def test_writes_and_names_a_table_that_declares_nothing(identify, tmp_path):
    (tmp_path / "hello.json").write_text(json.dumps({POKER56: {"features": HANDS}}))
    proxy = [sys.executable, str(Path(__file__).with_name("release") / "files/proxy.py"), "hello.json"]
    result = identify("--json", "--write", "club.yaml", command=[*proxy, "--rules", "leibo"])
    assert result.exit_code == 0, result.output
    found = json.loads(result.stdout)["rulesets"][POKER56]
    assert (found["options"], found["nearest"]["table"], found["nearest"]["differences"]) == (
        {"jokers": 3},
        "leibo",
        [],
    )
    patterns = [{"id": f"fan/{name}", "pattern": {"fan": 2}} for name in ("all-red", "all-black", "tianzou", "jiedi")]
    assert found["rules"] == [{"id": "table/fewer-players", "set": {"smaller_tables": []}}, *patterns]
    assert Tables(rulebook("club.yaml")).sizes == [4]
    assert fourteen.load("club.yaml").score("AS KC 2S QC 3C JS 4S 10C").fan == 2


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

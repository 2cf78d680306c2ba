"""Rules that cannot be, or that do nothing, get their cause and a fix; and the fix works."""

import json
import re
from random import Random

import pytest
from typer.testing import CliRunner

import fourteen
from fourteen.engine import BUNDLED, rulebook, settings_of
from fourteen_cli.main import app
from fourteen_kit.adapter.connection import Function
from fourteen_kit.adapter.reference import ReferenceAdapter
from fourteen_kit.check.check import Check
from fourteen_kit.check.suite import Selection
from fourteen_kit.core.dormant import NEEDS, unmet_needs
from fourteen_kit.core.payouts import most_fan, most_paid
from fourteen_kit.core.request import unreachable
from fourteen_kit.core.tables import Tables, choose, seat
from fourteen_kit.examples import files
from fourteen_kit.generate.hands import any_traits, hand_case
from fourteen_kit.lint import examples, trial
from fourteen_kit.lint.run import lint
from fourteen_kit.search.seeds import requests_of
from fourteen_kit.search.separate import reply_of

DICE, LONG, P52, P56 = (f"extends: {name}\n" for name in fourteen.names())
RED = "AH KD 2H QD 3D JH 4H 10D"


def pattern(when, effect="fan: 1"):
    return f"rules:\n  - {{id: fan/ours, text: {{en: Ours.}}, pattern: {{when: {{{when}}}, {effect}}}}}\n"


LIMIT = pattern("all-one-colour: red", "limit: true")
OWN_CAP = (
    "  - {id: pay/ours, text: {en: Ours.}, option: {name: share_cap, default: a, values: {a: {set: {copies: 1}}}}}\n"
)


@pytest.fixture
def said(house, monkeypatch):
    """What lint says of a file, with no game played and no inherited example run."""
    monkeypatch.setattr(trial, "play", lambda *_: ())
    monkeypatch.setattr(examples, "failing", lambda *_, **__: ())

    def say(text):
        found = lint([house(text)])
        lines = [*found.problems(), *({**each, "message": f"warning: {each['message']}"} for each in found.warnings())]
        return [f"{each['line']}: {each['message']}; {each['fix']}" for each in lines]

    return say


@pytest.mark.parametrize(
    ("text", "message", "old", "new"),
    [
        (P52 + "options: {bao_ready: complete}", "2: .*only doushisi-long and doushisi-poker56 have", P52, LONG),
        (P56 + "by_players: {2: {dealer_count: shuffler}}", "2: .*only doushisi-poker52 has it", P56, P52),
        (DICE + "options: {Fan Cap: 3}", "2: .* in quatorze: only .*; leave it out", "Fan Cap: 3", ""),
        (P56 + pattern("only-kinds: [A, K, 7, X]"), "3: .*no kind 'X'; choose from: A, 2", "X", "A"),
        (LONG + pattern("fourth-held: {kinds: [K]}"), "3: .*no kind 'K'; choose from: 1-1", "K", "1-1"),
        (P52 + pattern("colour-points: {colour: red, exactly: 50}"), "3: .*or extend doushisi-poker56", P52, P56),
        (LONG + pattern("colour-points: {colour: red, exactly: 50}"), "3: .*doushisi-long does not", LONG, P56),
        (P56 + pattern("colour-points: {colour: black, at-least: 69}"), "3: .*`at-least` to 68 or", "69", "68"),
        (P56 + pattern("colour-points: {colour: red}"), "3: .*one of: at-least, exactly", "red", "red, exactly: 9"),
        (P56 + pattern("only-kinds: [A, 2, 3]"), "3: .*4 groups .*; add K, Q, J to", "A, 2", "K, Q, J, A, 2"),
        (P56 + pattern("only-kinds: [7]"), "3: .*4 groups .*; add more kinds", "[7]", "[7, A, K]"),
        (P56 + pattern("melds-of: {size: 2, kinds: [2, 5]}"), "3: .*make 14; add Q, 9 to", "[2,", "[Q, 9, 2,"),
        (LONG + pattern("melds-of: {size: 3, kinds: [丁丁]}"), "3: .*laid aside.*not special", "丁丁", "天牌"),
        (P56 + pattern("source: deal, own-card: true"), "3: .*remove `own-card`", ", own-card: true", ""),
        (P56 + pattern("like-pairs: true, melds-of: 3"), "3: .*remove `melds-of`", ", melds-of: 3", ""),
        (P56 + LIMIT, "3: .*there is none; add `share_cap: 500`", P56, P56 + "options: {share_cap: 500}\n"),
        (P56 + "options: {share_cap: null}\n" + LIMIT, "2: .*is null; .*`share_cap: 500`", "null", "500"),
        ("extends: long-two-seat\noptions: {share_cap: null}", "2: .*is null; .*`share_cap: 500`", "null", "500"),
        (
            P56 + "by_players: {3: {share_cap: 9}, 4: {share_cap: 9}}\n" + LIMIT,
            "4: .*none for 2 players; .*`2: {share_cap: 500}`",
            "{3:",
            "{2: {share_cap: 500}, 3:",
        ),
        (
            P56 + LIMIT + OWN_CAP,
            "3: .*hides; give that option another name",
            OWN_CAP,
            OWN_CAP.replace("share_cap", "ours") + "options: {share_cap: 500}",
        ),
        (P52 + "options: {min_fan: 99}", "2: no hand reaches min_fan = 99.* such as 1", "99", "1"),
        (P56 + "options: {}\n" + pattern("source: flip", "fan: 60"), r"4: warning: .*2\^53.*`share_cap: 100000`",
         "{}", "{share_cap: 100000}"),
        (P56 + "options: {bao_melds: add}", "2: warning: .*`bao: true` and `tou_three: true`",
         "add", "add, bao: true, tou_three: true"),
        (P52 + "options: {over_cap: 1}", "2: warning: over_cap: 1 has no effect.*`fan_cap: 2`", "1", "1, fan_cap: 2"),
        (LONG + "by_players: {2: {rob_gang: true}}", "2: warning: .*`hu_on_discard: true`",
         "true", "true, hu_on_discard: true"),
        (DICE + "options: {rescue_throws: single, saved_in_rescue: true}", "2: warning: .*: keep`", "single", "keep"),
    ],
)  # fmt: skip
def test_the_cause_is_named_and_the_fix_works(said, text, message, old, new):
    assert re.match(message, said(text)[0])
    assert old in text
    assert said(text.replace(old, new, 1)) == []


@pytest.mark.parametrize(
    "text",
    [
        LONG + pattern("all-one-colour: black"),
        P56 + pattern("like-pairs: true, only-kinds: [A, 2]", "completes: true"),
        P56 + "options: {bao_ready: complete}\nby_players: {3: {bao: true}}",
        P56 + "options: {share_cap: 9}\n" + LIMIT + "  - {id: pay/cap, inherited: true, text: {en: Capped.}}",
        "extends: Xinjin\n" + pattern("last-card: true"),
    ],
)
def test_these_are_sound(said, text):
    assert said(text) == []


def test_a_flag_or_a_request_that_takes_the_cap_from_a_limit():
    with pytest.raises(fourteen.SpecError, match="give share_cap a number, or leave it at 500"):
        choose(["long-two-seat"], ["share_cap=null"])
    adapter = ReferenceAdapter(choose(["long-two-seat"], ["share_cap=300"]))
    request = {"id": 1, "op": "deal", "ruleset": "doushisi-long", "players": 2}
    assert "give share_cap a number" in adapter.reply({**request, "options": {"share_cap": None}})["error"]
    assert "hands" in adapter.reply({**request, "options": {"share_cap": 7}})


def test_an_option_of_another_game_is_named_wherever_it_is_given():
    wanted = "only doushisi-long and doushisi-poker52 have it"
    request = {"id": 1, "op": "deal", "ruleset": "doushisi-poker56", "players": 2, "options": {"first_flip": "once"}}
    assert wanted in ReferenceAdapter().reply(request)["error"]
    with pytest.raises(fourteen.SpecError, match=wanted):
        fourteen.load("xinjin", options={"first_flip": "once"})
    for args in (["adapter", "--rules", "xinjin"], ["diff", "leibo", "xinjin"]):
        assert wanted in str(CliRunner().invoke(app, [*args, "--set", "first_flip=once"]).exception)


@pytest.mark.parametrize(
    ("game", "clean", "typed"),
    [
        (P56, 'only-kinds: ["2", Q, "10", "4", A]', "Only Kinds: [2, q, T, ４, 1]"),
        (P52, 'melds-of: {size: 3, kinds: ["2", "5", "8"]}', 'melds of: {Size: "3", kinds: [2, 5, 8]}'),
        (P52, 'fourth-held: {kinds: ["2", "5", K]}', "fourth_held: {kinds: [2，5、k]}"),
        (LONG, "fourth-held: {kinds: [1-3, 6-6, 1-1, 1-4]}", "fourth-held: {kinds: [3-1, 天牌, 地, 14]}"),
        (P56, "colour-points: {colour: red, at-least: 50}", 'colour-points: {colour: Red, At Least: "50"}'),
    ],
)
def test_kinds_as_people_type_them(house, game, clean, typed):
    ours, theirs = (settings_of(fourteen.load(house(game + pattern(when)))).patterns for when in (clean, typed))
    assert ours == theirs


@pytest.mark.parametrize(
    "need", dict.fromkeys(need for needs in NEEDS.values() for need in needs), ids=lambda it: it.without
)
def test_an_option_that_is_said_to_have_no_effect_changes_no_example(need):
    off = [{}, {"gang": "none"}, {"jokers": 0}, {"gang": "onto-three"}, {"dealer_succession": "rotate"}, {"bao": True}]
    off += [{"rescue_throws": "single"}, {"one_off_pair": "counts"}, {"hu_on_discard": False}]
    name = next(name for name in NEEDS if need in NEEDS[name])
    book = rulebook("quatorze" if name in rulebook("quatorze").options else "doushisi-poker56")
    tables = (seat(book, None, options) for options in off if options.keys() <= book.options.keys())
    usual = min(
        (rules for rules in tables if need in unmet_needs(rules, name)), key=lambda it: len(unmet_needs(it, name))
    )
    assert need not in unmet_needs(seat(book, None, {**usual.options, **dict([need.waker])}), name)
    for name in (name for name in NEEDS if need in NEEDS[name]):
        shown = [each for each in files.built_in() if each.ruleset == book.name and name in each.options]
        assert shown
        for example, request in zip(shown, requests_of(shown, book), strict=True):
            both = [
                seat(book, example.players, {**usual.options, name: each[name]})
                for each in (usual.options, example.options)
            ]
            if not unreachable(both[0], request):
                assert reply_of(both[0], request) == reply_of(both[1], request), example.id


@pytest.mark.parametrize("name", [*fourteen.names()[1:], "xinjin", "long-two-seat", "pujiang"])
def test_no_hand_is_above_the_bounds(name):
    rules, rng = fourteen.load(name), Random(0)
    scores = [case.answer.score for _ in range(150) if (case := hand_case(rules, rng, any_traits(rules, rng)))]
    wins = [score for score in scores if score.win]
    assert 0 < max(score.fan for score in wins) <= most_fan(settings_of(rules))
    assert max(max(score.payments) for score in wins) <= most_paid(settings_of(rules)) < 2**53


RICH = P52 + pattern("declared: true", "fan: 60")


def largest(message):
    return max(map(int, re.findall(r"\d+", json.dumps(message))))


def test_a_huge_payment_is_exact_and_is_never_asked_about(house):
    path = house(RICH)
    assert fourteen.load(path).score(RED, bao=True).payments[1] == 3 * 2**61
    tables, replies = Tables(rulebook(path)), []
    reference = ReferenceAdapter([tables])

    def adapter(request):
        if request["op"] == "hello":
            return {"protocol": 1, "name": "x", "rulesets": {tables.built_in: {"features": ["hand", "payments"]}}}
        replies.append(reference.reply(request))
        return replies[-1]

    only = ["table/law", *(f"table/generated/seed-0/hands/1/{number}" for number in range(1, 40))]
    report = Check(Selection("default", 0, only)).run([(tables, Function(adapter))])
    assert report.findings == []
    assert report.scopes["table"].withheld
    assert 0 < largest(replies) <= 2**53
    assert any("2^53" in each["what"] for each in report.not_checked)


def test_vectors_leave_out_a_huge_payment(house, tmp_path):
    shown = (
        f"examples: [{{id: a, about: x, rules: [fan/ours], hand: {{cards: {RED}, bao: true}}, expect: {{win: true}}}}]"
    )
    args = ["vectors", str(tmp_path / "out"), "--rules", str(house(RICH + shown)), "--effort", "quick"]
    assert "that would pay more than 2^53" in CliRunner().invoke(app, args).stdout
    assert largest((tmp_path / "out/cases/table.jsonl").read_text(encoding="utf-8")) <= 2**53


@pytest.mark.parametrize("args", [["rules"], ["rules", "--rules"], ["lint"], ["diff", "quatorze"]])
def test_a_named_table_goes_wherever_a_rule_set_does(args):
    result = CliRunner().invoke(app, [*args, "Quatorze Literal"])
    assert (result.exit_code, "quatorze-literal" in result.stdout) == (int("diff" in args), True)
    assert all(name in str(CliRunner().invoke(app, [*args, "nowhere"]).exception) for name in BUNDLED.tables)

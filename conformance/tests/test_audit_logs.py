"""`fourteen audit` on logs as servers keep them."""

import json
from functools import cache
from random import Random

import pytest
from typer.testing import CliRunner

import fourteen
from fourteen.engine import rulebook
from fourteen_cli.main import app
from fourteen_kit.audit import audit as auditing
from fourteen_kit.audit import batches
from fourteen_kit.audit.examining import Examiner
from fourteen_kit.core.tables import Tables
from server_logs import eager, log

EXAMINER = Examiner([], "en")
CARD_GAMES = ["doushisi-long", "doushisi-poker52", "doushisi-poker56"]
HANDS = [["AS", "2S", "3S", "4S", "5S", "6S", "7S", "9C"], ["AH", "KH", "2H", "QH", "7D", "6H", "2D"]]
# Seat 1 deals. Seat 0 eats its own flip, and wins on the dealer's.
WON = {
    "ruleset": "doushisi-poker52", "players": 2, "dealer_seat": 1, "hands": HANDS[::-1],
    "events": ["1 discard 9C", "0 flips 8D", "0 chi 6H", "0 discard 2D", "1 flips 7H", "0 hu"],
    "result": {"winner": 0, "fan": 0, "payments": [1, -1]},
}  # fmt: skip
DICE = {"ruleset": "quatorze", "players": 2, "dealer_seat": 1, "target": 21, "scores": [0, 3]}


def examine(record):
    return EXAMINER.examine([json.dumps(record)], {})[0]


def run(records, *flags):
    lines = "".join(json.dumps(record) + "\n" for record in records)
    return CliRunner().invoke(app, ["audit", "-", *flags], input=lines, catch_exceptions=False)


def audit(records, *flags):
    return json.loads(run(records, "--json", *flags).stdout)


def with_events(*events, **fields):
    return {**WON, "events": list(events), "result": None, **fields}


@cache
def games(name, count, *, tidy):
    """Each table has a third of its options switched at random."""
    rng, book, found = Random(name), rulebook(name), []
    while len(found) < count:
        options = {key: rng.choice(each.values) for key, each in book.options.items() if rng.random() < 0.3}
        options |= {"points_to_win": 2} if name == "quatorze" else {}
        rules = fourteen.load(name, players=rng.choice(Tables(book).sizes[:4]), options=options)
        found += [{"ruleset": name, "options": options, **log(rules, rng, eager, tidy=tidy)} for _ in range(2)]
    return found


@pytest.mark.parametrize("name", fourteen.names())
def test_the_references_games_audit_clean_however_they_are_logged(name):
    for record in games(name, 10 if name == "quatorze" else 120, tidy=False):
        examined = examine(record)
        assert (examined.problem, examined.finding, examined.is_over) == (None, None, True), record


def next_seat(event, record):
    seat, action = event.split(" ", 1)
    return f"{(int(seat) + 1) % record['players']} {action}"


def corruptions(record):
    """The events with one mistake, with the place, kind and rules that a finding may have."""
    events, deck = record["events"], fourteen.load(record["ruleset"], options=record["options"]).deck
    seen = [card for hand in record["hands"] for card in hand]
    for at, event in enumerate(events):
        seat, verb, *cards = event.split()
        before, after = events[:at], events[at + 1 :]
        follows = before[-1].split()[:2] if before else None
        if verb in ("flips", "draws"):
            for card in [card for card in seen if seen.count(card) == deck.count(card)][:1]:
                yield [*before, f"{seat} {verb} {card}", *after], at, "wrong-cards", {"deck/cards", "deck/jokers"}
            seen += cards
        if verb == "flips" and record["players"] < 5:
            yield [*before, next_seat(event, record), *after], at, "wrong-draw", {"flip/next"}
        if verb == "draws" and after and after[0].startswith(f"{seat} discard") and follows == [seat, "peng"]:
            yield [*before, *after], at, "wrong-draw", {"peng/draw"}
        if verb == "draws" and after and after[0].startswith(f"{seat} discard") and follows == [seat, "flips"]:
            yield [*before, *after], at, "wrong-draw", {"special/flipped"}
        if verb == "discard" and follows == [seat, "chi"]:
            yield [*before, f"{seat} draws {cards[0]}", event, *after], at, "wrong-draw", {"chi/no-draw"}
        if verb == "discard" and after and "flips" in after[0]:
            yield [*before, *after], at, "wrong-draw", {"turn/discard", "claim/optional"}
        if verb == "discard":
            fair = {"turn/owner", "turn/discard", "claim/priority", "claim/tie"}  # that seat may have claimed and lost
            yield [*before, next_seat(event, record), *after], at, "illegal-move", fair


@pytest.mark.parametrize("name", CARD_GAMES)
def test_each_corruption_is_found_at_its_place_with_its_rule(name):
    rng, rules = Random(0), set()
    for record in games(name, 30, tidy=True):
        by_rule = {}
        for corruption in corruptions(record):
            by_rule.setdefault(min(corruption[3]), []).append(corruption)
        for events, place, kind, fair in map(rng.choice, by_rule.values()):
            found = examine({**record, "events": events}).finding
            assert (found["event"], found["kind"]) == (place, kind) and found["rule"] in fair, (found, events)
            rules.add(found["rule"])
    assert rules >= {"deck/cards", "flip/next", "peng/draw", "chi/no-draw", "turn/discard"}


@pytest.mark.parametrize("name", CARD_GAMES)
def test_a_void_hand_needs_every_card_and_no_more(name):
    void = next(each for each in games(name, 120, tidy=False) if each["result"]["winner"] is None)
    last = max(at for at, event in enumerate(void["events"]) if event.split()[1] in ("flips", "draws"))
    for events in (void["events"][:last], [*void["events"], void["events"][last]]):
        assert examine({**void, "events": events}).finding["rule"] == "stock/void"


def test_a_report_speaks_in_the_servers_seats():
    records = [
        {**WON, "result": {"payments": [-7, 7]}},
        with_events("1 discard 9C", "1 flips 8D"),
        with_events("1 discard 9C", "0 flips 8D", "0 chi 7D"),
        with_events("1 discard 9C", result={"winner": 0}),
    ]
    paid, flipped, eaten, early = audit([WON, *records])["findings"]
    assert (paid["expected"], paid["claimed"]) == ([1, -1], [-7, 7])
    assert flipped["message"] == 'flip by the wrong seat: events[1] is "1 flips 8D", and seat 0 is to flip'
    asked = {"0": ["chi 6H", "pass"], "1": ["chi 6S", "pass"]}
    assert (eaten["seat"], eaten["rule"], eaten["legal"]) == (0, "chi/pair", asked)
    assert (early["field"], early["claimed"], early["due"]) == ("result", {"winner": 0}, "0 flips")
    assert 'events[2], seat 0 plays "chi 7D"' in run(records[2:3]).stdout


def test_moves_may_have_a_dealer_seat_too():
    moves = [{"1": "discard 9C"}, {"0": "chi 6H"}, {"0": "discard 2D"}, {"0": "hu", "1": "pass"}]
    record = {**WON, "options": {"chi_from": "own-flip"}, "stock": ["8D", "7H"], "moves": moves}
    assert examine(record)[:5] == examine({**record, "events": ["unread"]})[:5]
    assert (examine(record).is_over, examine(record).finding) == (True, None)


THREE = {"players": 3, "dealer_seat": 0, "hands": [*HANDS, ["8S", "8H", "8C", "3D", "4D", "6D", "KD"]]}
CLAIMED = ["0 discard 9C", "1 flips 8D"]


@pytest.mark.parametrize(
    ("record", "rule"),
    [
        (with_events(*CLAIMED, "2 peng 8H 8S", "2 draws JS", "1 chi 6H", "2 discard JS", **THREE), None),
        (with_events(*CLAIMED, "2 peng 8H 8S", "1 chi 6H", "1 discard 2D", **THREE), "claim/priority"),
        (with_events(*CLAIMED, "2 chi 6D", "1 chi 6H", "2 discard KD", **THREE), "claim/tie"),
        (with_events(*CLAIMED, "2 peng 8H 8S", "2 draws JS", "2 draws JC", **THREE), "peng/draw"),
        (with_events("1 discard 9C", "0 flips 8D", "0 discard 2D", "1 flips 7H"), "flip/stays-out"),
        (with_events("1 discard 9C", "0 draws 8D"), "flip/next"),
        (with_events("0 bao"), "bao/ready"),
        (with_events(*WON["events"], "1 flips 8C"), "win/ends-hand"),
        (with_events(*WON["events"][:-1], "0 flips 8C", options={"passed_claim": "must-win"}), "claim/optional"),
        (with_events(*WON["events"][:-1], options={"passed_claim": "must-win"}), None),
        (with_events(hands=[HANDS[1][1:], HANDS[0]]), "deal/hands"),
        (with_events(hands=[["AS", *HANDS[1][1:]], HANDS[0]]), "deck/cards"),
        ({**WON, "stock": ["8D", "7H"]}, None),
        ({**WON, "stock": ["8D", "7C", "7H"]}, "flip/next"),
        ({**WON, "events": ["１ Discard 9c", " 0  flip 8d", *WON["events"][2:]]}, None),
        ({**DICE, "events": ["0 pass", "1 roll 1 2 3 4 5 6"], "result": {"winner": 1, "scores": [0, 4]}}, None),
        ({**DICE, "events": ["1 roll 1 1 2 2 4 5", "1 keep 2 1", "1 roll 1 2 3"]}, "throw/roll"),
    ],
)
def test_a_log_has_the_finding_that_its_rule_gives(record, rule):
    examined = examine(record)
    assert (examined.problem, examined.finding and examined.finding["rule"]) == (None, rule)


def test_a_claim_that_is_not_logged_may_have_lost_but_a_pass_was_a_pass():
    hands = [HANDS[0], ["AH", "KH", "2H", "QH", "7D", "6H", "2D"], ["8S", "8H", "JC", "3D", "4D", "10D", "KD"]]
    table = {**THREE, "hands": hands, "options": {"passed_claim": "no-like"}}
    later = ["2 peng 8H 8S", "2 draws JS", "2 discard JS", "0 flips 8C", "1 chi 6H"]
    assert examine(with_events(*CLAIMED, *later, **table)).finding is None
    assert examine(with_events(*CLAIMED, "1 pass", *later, **table)).finding["rule"] == "claim/optional"


def test_without_passes_an_action_may_come_in_the_opening_or_after_it():
    # A win after a 杠 in the opening is on the deal, for 天胡's 番. After a 杠 in the turn, it is on a draw.
    hands = [["8S", "8H", "8C", "8D", "AS", "KS", "2S", "QS"], HANDS[1]]
    table = {"dealer_seat": 0, "hands": hands, "options": {"opening_gang": True, "gang": "direct"}}
    events = "0 gang 8S 8H 8C 8D", "0 draws JS", "0 draws 3S", "0 hu"
    findings = [examine(with_events(*events, **table, result={"fan": fan})).finding for fan in range(12)]
    assert findings.count(None) == 2


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (with_events("1 discard 9C", "0 flops 8D"), "events[1]: cannot read '0 flops 8D': unknown action 'flops' (did"),
        (with_events("1 discard 9X"), "events[0]: cannot read '1 discard 9X': '9x' is not a card"),
        (with_events("1 discard 9C", "0 flips"), "events[1]: cannot read '0 flips': the number of cards"),
        (with_events("2 discard 9C"), "there is no seat 2"),
        (with_events("discard 9C"), "an event is a seat number"),
        (with_events("1 discard 9C", {"seat": 0}), "events[1]: expected a string"),
        ({**DICE, "events": ["1 roll"]}, "roll is followed by numbers"),
        ({**DICE, "events": ["1 flips 8D"]}, "unknown action 'flips'"),
        ({**WON, "dealer_seat": 2}, "dealer_seat: there is no seat 2"),
        ({**WON, "dealer_seat": None}, "seat 1 has the dealer's hand; give dealer_seat"),
        ({**WON, "piao": [2]}, "piao: there is no seat 2"),
        ({**WON, "hands": [["ZZ", *HANDS[1][1:]], HANDS[0]]}, "'ZZ' is not a card"),
    ],
)
def test_what_cannot_be_read_is_not_audited(record, cause):
    examined = examine(record)
    assert cause in examined.problem
    assert not examined.book


def played_under(source, ruleset, count, **options):
    rng = Random(1)
    tables = [fourteen.load(source, players=players, options=options) for players in (3, 4)]
    return [{"ruleset": ruleset, **log(rng.choice(tables), rng)} for _ in range(count)]


def test_several_options_at_once_are_found_and_explain_their_findings():
    options = {"tou_three": True, "bao": True, "scale": "linear"}
    records = played_under("doushisi-poker56", "doushisi-poker56", 25, **options)
    records.append({**records[0], "events": ["0 flips JOKER"] * 5})
    report = audit(records)
    (fit,) = report["consistent_with"]
    assert (fit["options"], fit["games"], fit["consistent"], fit["table"]) == (options, 26, 25, None)
    assert "replacements_from" in fit["unsettled"] and "scale" not in fit["unsettled"]
    assert [found["line"] for found in report["findings"] if found["right_under"] != fit["right_under"]] == [26]
    assert sum(each["findings"] for each in report["by_rule"]) == len(report["findings"]) > 10
    assert sum(each["explained"] for each in report["by_rule"]) == len(report["findings"]) - 1
    assert audit(records[:4], *fit["flags"].split())["verdict"] == "conforms"


def test_a_named_table_is_named():
    shown = run(played_under("xinjin", "doushisi-poker56", 12)).stdout
    assert "all 12 games are consistent with the named table xinjin\n" in shown
    assert "right under  xinjin\n" in shown
    assert "audit again with --rules xinjin\n" in shown


@pytest.mark.parametrize("workers", [1, 2])
def test_rules_that_are_found_late_are_tried_on_the_earlier_games(tmp_path, monkeypatch, workers):
    for module in (auditing, batches):
        monkeypatch.setattr(module, "BATCH", 2)
    won = {**DICE, "events": ["1 roll 1 2 3 4 5 6"]}
    at_four, at_five = (
        {**won, "result": {"winner": 1}},
        {**won, "scores": [0, 3], "events": [*won["events"], "1 target 10"]},
    )
    path = tmp_path / "games.jsonl"
    path.write_text("".join(json.dumps(each) + "\n" for each in [at_four, *[won] * 29, *[at_five] * 4]))
    job = auditing.Audit([str(path)], [], "en", workers)
    assert [(found["line"], found["right_under"]) for found in job.run()] == [
        (line, "points_to_win=5") for line in range(31, 35)
    ]
    assert (job.consistent_with[0]["games"], job.consistent_with[0]["consistent"]) == (34, 33)

"""One mistake is one small finding, under the rule that it breaks."""

from copy import deepcopy

import pytest

import fourteen
from fourteen._cards import flow, legal, stock, winning
from fourteen._dice import turn
from fourteen.engine import is_seven
from fourteen_kit.adapter.connection import Function
from fourteen_kit.adapter.reference import ReferenceAdapter
from fourteen_kit.check.check import Check
from fourteen_kit.check.suite import Selection
from fourteen_kit.check.suspects import suspects
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import difference
from fourteen_kit.core.tables import choose
from fourteen_kit.examples.script import perform


def check(name, *faults, folders, settings=(), options=None):
    """Checks the reference with some of its functions swapped, while it answers, for wrong ones."""
    adapter = ReferenceAdapter(choose([name], settings))

    def answer(request):
        with pytest.MonkeyPatch.context() as patch:
            for module, function, wrong in faults:
                patch.setattr(module, function, wrong(getattr(module, function)))
            reply = adapter.reply(request)
        if request["op"] == "hello":
            reply["rulesets"][name] = {"features": reply["rulesets"][name]["features"], "options": options or {}}
        return reply

    only = [f"{name}/generated/seed-14/{folder}" for folder in folders]
    return Check(Selection("default", 14, only)).run([(choose([name], [])[0], Function(answer))])


def first_claim_wins(_):
    return lambda table, state, claims: [min(claims, key=lambda seat: (seat - state.seat) % table.players)]


def one_draw_after_gang(replace):
    return lambda table, state, seat, count, *rules: replace(table, state, seat, 1, *rules)


def no_fourth_card(_):
    return lambda *_: (False, "gang/forms")


def score_stops_at_zero(settle):
    return lambda table, state, outcome: settle(
        table, state, outcome._replace(loses=outcome.loses * (state.scores[state.seat] > 0))
    )


def four_is_also_a_three(met):
    def wrong(table, hand, rule):
        return met(table, hand, rule) + (met(table, hand, "fan/four-held") if rule == "fan/three-held" else 0)

    return wrong


@pytest.mark.parametrize(
    ("name", "fault", "folder", "rule", "basis"),
    [
        ("doushisi-long", (flow, "_award", first_claim_wins), "claims", "claim/priority", "stated"),
        ("doushisi-poker52", (flow, "_award", first_claim_wins), "claims", "claim/priority", "ruling"),
        ("doushisi-poker56", (stock, "replace", one_draw_after_gang), "claims", "gang/direct-draw", "ruling"),
        ("doushisi-poker52", (winning, "times_met", four_is_also_a_three), "hands", "fan/four-held", "stated"),
        ("quatorze", (turn, "_settle", score_stops_at_zero), "stories", "double/miss", "stated"),
    ],
)
def test_one_mistake_is_one_small_finding(name, fault, folder, rule, basis):
    (finding,) = check(name, fault, folders=[folder]).findings
    assert (finding.rule, finding.basis) == (rule, basis)
    assert finding.cases > 5
    assert len(finding.request.get("stock", ())) <= 4
    assert len(finding.request.get("moves", ())) <= (20 if name == "quatorze" else 4)


def test_two_mistakes_are_two_findings():
    faults = (flow, "_award", first_claim_wins), (winning, "times_met", four_is_also_a_three)
    report = check("doushisi-poker52", *faults, folders=["claims", "hands"])
    assert {finding.rule for finding in report.findings} == {"claim/priority", "fan/four-held"}


def test_another_reading_is_named_as_an_option_and_never_as_a_published_rule():
    (finding,) = check("doushisi-long", settings=["hu_on_draw=false"], folders=["hands"]).findings
    assert (finding.rule, finding.basis, finding.behaves_as) == ("win/on-draw", "ruling", "hu_on_draw=false")


def test_a_missing_action_goes_to_the_rule_that_grants_it_under_any_value_of_its_option():
    fault = legal, "_added_gang", no_fourth_card
    findings = check("doushisi-poker52", fault, folders=["sequences"], options={"gang": ["direct"]}).findings
    assert [finding.rule for finding in findings] == ["gang/from-hand"]


def test_an_option_that_fails_in_one_corner_is_not_said_to_be_ignored():
    def spends_the_first_flip(take):
        def wrong(table, state, seat):
            state.flippers |= {seat}
            take(table, state, seat)

        return wrong

    fault = stock, "take", spends_the_first_flip
    (finding,) = check("doushisi-poker52", fault, folders=["openings"], options={"dihu": ["first-flip"]}).findings
    assert (finding.rule, finding.behaves_as) == ("source/first-flip", None)
    assert "dihu=first-flip" in finding.position["table"]


def test_a_meld_that_is_wrongly_offered_is_not_put_down_to_a_short_stock():
    rules = fourteen.load("doushisi-poker52", players=2)
    play = {"hands": {"0": "8S 8H 8D 8C"}, "stock": "2S 3S", "moves": ["0 tou 8S 8H 8D"]}
    case = Case.played(perform(rules, play).game)
    actual = deepcopy(case.answer.reply)
    actual["states"][-1]["legal"]["0"].append("gang 8C")
    found = suspects(case, actual, difference("play", case.answer.reply, actual, ()))
    assert found and "stock/enough" not in found


def test_dice_that_are_wrongly_kept_are_one_finding_whatever_follows():
    def keeps_all_alike(keep):
        return lambda table, state, dice: keep(table, state, tuple(die for die in state.thrown if die in dice))

    (finding,) = check("quatorze", (turn, "_keep", keeps_all_alike), folders=["stories", "stage-totals"]).findings
    assert finding.rule == "throw/keep"


def test_a_reply_that_depends_on_earlier_requests_is_called_that():
    adapter = ReferenceAdapter()

    class Leaky(Function):
        piao = ()

        def close(self):
            self.piao = ()

    def answer(request):
        request = deepcopy(request)
        if "piao" in request:
            leaky.piao = request["piao"] = request["piao"] or [seat for seat in leaky.piao if seat < request["players"]]
        return adapter.reply(request)

    leaky = Leaky(answer)
    selection = Selection("default", 14, ["doushisi-long/generated/seed-14/hands"])
    report = Check(selection).run([(choose(["doushisi-long"], [])[0], leaky)])
    assert [finding.rule for finding in report.findings] == ["protocol/stateless"]


def test_errors_that_come_of_another_deck_join_the_finding_on_the_deck():
    (finding,) = check("doushisi-poker56", settings=["jokers=2"], folders=["deals", "hands"]).findings
    assert (finding.rule, finding.behaves_as, finding.request["op"]) == ("deck/jokers", "jokers=2", "deal")
    assert finding.cases > 20


def test_a_hand_that_is_judged_wrongly_is_one_finding_though_games_fail_too():
    def no_four_sevens(fault):
        return lambda table, cards: (
            "group/complete" if sum(is_seven(table, card) for card in cards) > 3 else fault(table, cards)
        )

    report = check(
        "doushisi-long", (winning, "completion_fault", no_four_sevens), folders=["hands", "stories", "sequences"]
    )
    assert [finding.rule for finding in report.findings] == ["group/sevens"]


def test_the_wrong_winner_of_a_tie_is_put_down_to_the_order_of_claims():
    def last_claim_wins(award):
        def wrong(table, state, claims):
            winners = [seat for seat in claims if claims[seat].verb == "hu"]
            return [max(winners)] if winners else award(table, state, claims)

        return wrong

    (finding,) = check("doushisi-poker56", (flow, "_award", last_claim_wins), folders=["claims"]).findings
    assert finding.rule == "claim/tie"

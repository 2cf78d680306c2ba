"""The account and the sheet tell the rules that are in force, and no others."""

import inspect
import re
from random import Random

import pytest

import fourteen
from fourteen import CardRules
from fourteen._cards import ending, flow, groups, payments, points, winning
from fourteen._dice import turn
from fourteen.engine import BUNDLED, LANGUAGES, is_off, values_of
from fourteen_docs import account, sheet
from fourteen_docs.edition import Edition
from fourteen_docs.outline import Outline
from fourteen_kit.core.request import hand_of
from fourteen_kit.core.scoring import score_rules
from fourteen_kit.generate.hands import hand_case

CROWDED = """
extends: doushisi-poker52
options: {winners: all, min_fan: 1, fan_cap: 3, over_cap: 1, declared_loser_fan: 2, share_cap: 40, rob_gang: true,
          passed_claim: must-win, void_payment: ready, tou_three: false, dihu: first-flip}
rules:
  - {id: fan/three-held, pattern: {fan: 0}}
  - {id: fan/ours, pattern: {when: {own-card: true}, fan: 1}, text: {en: "Your own card scores {fan} 番."}}
  - {id: tea/winner, text: {en: The winner pours the tea.}}
"""
NO_ETOUFFEE = "extends: quatorze\nrules: [{id: main/one-off, set: {margin: 0}}]"


@pytest.fixture(params=[*fourteen.names(), *BUNDLED.tables, CROWDED, NO_ETOUFFEE], ids=lambda each: each.strip()[:26])
def rules(request, tmp_path):
    if "\n" not in request.param:
        return fourteen.load(request.param)
    (tmp_path / "ours.yaml").write_text(request.param, "utf-8")
    return fourteen.load(tmp_path / "ours.yaml")


def off(rules):
    return {rule.id for rule in rules.rules.values() if is_off(rule)}


def deciding(rules):
    """The rules that the engine cites, and those whose values it reads, where it judges a win and settles it."""
    cards = isinstance(rules, CardRules)
    if cards:
        parts = [winning, groups, points, payments, ending, flow._award]
    else:
        parts = [turn._roll, turn._convaincante, turn._petarde, turn._finish, turn._settle]
    code, values = "".join(map(inspect.getsource, parts)), values_of(rules)
    found = {*re.findall(r'"([a-z-]+/[a-z-]+)"', code), *values.patterns}
    found |= {values.rule.get(name) for name in re.findall(r"settings\.(?:deck\.)?(\w+)", code)}
    found |= {rule for name, rule in values.rule.items() if name.partition(".")[0] in values.get("stages", ())}
    rng = Random(14)
    for case in filter(None, (hand_case(rules, rng, spoilt=n % 4 == 0) for n in range(40 if cards else 0))):
        found |= score_rules(rules, hand_of(case.request), case.answer.score).keys()
    return found & rules.rules.keys()


def test_a_sheet_has_every_rule_in_force_that_decides_a_win_or_a_payment_and_none_that_is_off(rules):
    told = re.findall(r'data-rule="([^"]*)"', sheet.summary(Outline(Edition(rules, "en"))))
    wanted = deciding(rules) - off(rules)
    assert len(wanted) > 8 and wanted - {*told} == set()
    assert off(rules) & {*told} == set() and len(told) == len({*told})


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_account_tells_each_rule_once_and_those_that_are_off_only_as_variations(rules, lang):
    book = Edition(rules, lang)
    told, _, variations = account.standalone(Outline(book)).partition('id="variations"')
    anchors = [re.findall(r'<span class="clause" id="([^"]*)"', each) for each in (told, variations)]
    assert [sorted(each) for each in anchors] == [sorted(rules.rules.keys() - off(rules)), sorted(off(rules))]
    for rule in anchors[0]:
        assert re.search(f'{re.escape(book.rule(rule))}(<span.*?)?<a class="mark \\w+" href="#{rule}"', told)


@pytest.mark.parametrize(
    ("name", "said", "unsaid"),
    [
        ("doushisi-poker56", "Only the red cards", "报|declar"),
        ("doushisi-long", "You may not win on a discard", "放炮|first discard (is|,)"),
        ("doushisi-poker52", "also steal a three later.*must draw the top card", "may (take|draw)"),
        ("long-two-seat", "never laid", "巴|four of a kind|then a three, then a four|then a four"),
    ],
)
def test_a_sheet_says_what_its_game_has(name, said, unsaid):
    html = sheet.summary(Outline(Edition(fourteen.load(name), "en")))
    assert re.search(said, html) and not re.search(unsaid, html)


@pytest.mark.parametrize(
    ("top", "on_a_draw"), [("", "win on a draw"), ("fr", "gagner sur une pioche"), ("zh", "摸到的牌也能胡")]
)
def test_each_guide_to_a_card_game_teaches_adding_to_a_three_and_winning_on_a_draw(site, top, on_a_draw):
    for name in ("doushisi-long", "doushisi-poker56", "doushisi-poker52"):
        guide = (site / top / name / "index.html").read_text("utf-8").partition('id="story"')[0]
        assert "巴" in guide and on_a_draw in guide

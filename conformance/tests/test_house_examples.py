"""House rules carry their own examples, and those are read as people type them."""

import shutil

import pytest

from fourteen.engine import rulebook, schemas
from fourteen_kit.check.suite import Selection, Suite
from fourteen_kit.core.scope import Scope, everything
from fourteen_kit.core.tables import choose, seat
from fourteen_kit.examples import files
from fourteen_kit.examples.cases import as_case

PLAY = """\
ruleset: doushisi-poker52
examples:
  - id: claim/peng-beats-chi
    about: x
    rules: [claim/priority]
    players: 3
    options: {fan_cap: 2}
    play:
      hands: {0: 8S, 1: 6H, 2: 8D 8C}
      stock: KD ...
      moves: [0 discard 8S, 1 chi 6H + 2 peng 8D 8C]
    expect: {asked: [2], holds: {2: KD}, may: [2 discard KD]}
"""


def suite(path):
    (tables,) = choose([str(path)], [])
    return Suite(Scope(tables, everything(tables)), Selection("quick", 0))


@pytest.mark.parametrize("path", sorted(schemas.SPEC.glob("house/*.yaml")), ids=lambda path: path.stem)
def test_check_runs_the_examples_of_a_sample(path):
    own = {example.id for example in files.of_rulebook(rulebook(path))}
    cases = suite(path)
    assert len(own) >= 3
    assert own <= {case.id for case in cases}
    assert cases.broken == []


def test_a_wrong_example_is_broken_and_an_overturned_one_is_superseded(tmp_path):
    deal = "examples: [{{id: {}, about: x, rules: [deck/jokers], deal: {{}}, expect: {{stock: {}}}}}]"
    (tmp_path / "club.yaml").write_text("extends: doushisi-poker56\n" + deal.format("club", 27))
    (tmp_path / "table.yaml").write_text("extends: club.yaml\noptions: {jokers: 6}\n" + deal.format("own", 28))
    cases = suite(tmp_path / "table.yaml")
    list(cases)
    assert [each.example for each in cases.broken] == ["table/own"]
    assert "table/club" in [each.example for each in cases.superseded]


def test_an_omitted_pattern_keeps_its_option_for_requests(tmp_path):
    (tmp_path / "table.yaml").write_text("extends: doushisi-poker52\nomit: [fan/small-hand]")
    cases = suite(tmp_path / "table.yaml")
    assert len(list(cases)) > 100
    assert cases.scope.rules(4).score("8S 6S 8H 6H 8D 6D", seat=3, shown_by=0).fan == 2


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("doushisi-poker52", "Doushisi Poker52"),
        ("8D 8C}", "' 8d,  8c '}"),
        ("1 chi 6H + 2 peng", "1 Chi 6h+2 PENG"),
        ("KD ...", "kd …"),
        ("2 discard KD", "2  Discard kd"),
        ("fan_cap: 2", "Fan Cap: '2'"),
        ("players: 3", "Players: '3'"),
        ("asked: [2]", "Asked: ['2']"),
    ],
)
def test_an_example_as_people_type_it(tmp_path, clean, typed):
    def case(text, read):
        shutil.rmtree(tmp_path / "cards", ignore_errors=True)
        path = tmp_path / "cards/examples/claims.yaml"
        path.parent.mkdir(parents=True)
        path.write_text(text, encoding="utf-16", newline="\r\n")
        (example,) = read(path)
        return example.id, as_case(example, seat(rulebook(example.ruleset), example.players, example.options)).request

    for read in (files.read, lambda _: files.of_folder(tmp_path)):
        assert case(PLAY.replace(clean, typed), read) == case(PLAY, read)


def test_flags_as_people_type_them():
    (tables,) = choose(["Doushisi Long", "doushisi-long"], ["Fan-Cap = ５", "bao=No", "gang=None"])
    assert tables.settings == {"fan_cap": 5, "bao": False, "gang": "none"}


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("card: 8S", "Card: 8♠"),
        ("card: 8S", "card: 黑桃8"),
        ("8S 6H", "8♠6♥"),
        ("last: false", "last: No"),
        ("last: false", "Last: false"),
        ("declared: [2]", "Declared: ['２']"),
    ],
)
def test_the_fields_of_a_hand_as_people_type_them(house, tmp_path, clean, typed):
    patterns = "{when: {odd-colour: true, last-card: true}, fan: 1}"
    book = rulebook(house(f"extends: doushisi-poker52\nrules: [{{id: a/b, text: {{en: x}}, pattern: {patterns}}}]"))
    hand = "{cards: 8S 6H AH KH 2H QH 3H JH, card: 8S, last: false, declared: [2]}".replace(clean, typed)
    path = tmp_path / "cards/examples/hands.yaml"
    path.parent.mkdir(parents=True)
    written = f"{{id: a, about: x, rules: [a/b], hand: {hand}, expect: {{win: true}}}}"
    path.write_text(f"ruleset: doushisi-poker52\nexamples: [{written}]", encoding="utf-8")
    for (example,) in (files.of_folder(tmp_path), files.read(path)):
        request = as_case(example, seat(book, 4, {"declared_loser_fan": 1})).request
        assert (request["card"], request["last"], request["declared"]) == ("8S", False, [2])

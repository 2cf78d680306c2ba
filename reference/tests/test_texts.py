"""No text contradicts a value, whatever a file sets."""

import re

import pytest

import fourteen
from fourteen.engine import (
    BUNDLED,
    LANGUAGES,
    PLACEHOLDER,
    caveat,
    dropped,
    is_off,
    is_restated,
    phrases,
    rulebook,
    schemas,
    waking,
)

P56, P52, LONG = "doushisi-poker56", "doushisi-poker52", "doushisi-long"
DEFINITIONS = schemas.schema("rules")["$defs"]
LATE_HU = "{name: late_hu, default: a, values: {a: {set: {turn.chi: [discard, hu]}}, b: {}}}"


def load(house, game, *rules, name="table.yaml", more="", **table):
    return fourteen.load(house(f"extends: {game}\n{more}\nrules: [{', '.join(rules)}]", name), **table)


@pytest.mark.parametrize("name", [*fourteen.names(), *BUNDLED.tables])
def test_the_spec_reads_as_written_and_is_enforced(name):
    rules = fourteen.load(name)
    assert [it for it, rule in rules.rules.items() if is_restated(rule) or caveat(rules, it, "en")] == []
    riddle = (
        r"does not apply|[Ww]here (the|a) |unless an option|\b0 番|\w = \d|^(It|They|This is)\b(?! may also| is still)"
    )
    assert [rule.text() for rule in rules.rules.values() if re.search(riddle, rule.text())] == []


@pytest.mark.parametrize("name", fourteen.names())
def test_the_options_that_wake_a_rule_turn_it_on(name):
    rules = fourteen.load(name)
    asleep = [it for it, rule in rules.rules.items() if is_off(rule)]
    asleep = [it for it in asleep if is_off(fourteen.load(name, options=waking(rules, it)).rules[it])]
    assert asleep == (["source/first-flip"] if name == P56 else [])  # nothing there scores for a first flip


def test_a_rule_that_the_game_has_off_keeps_its_basis_in_a_house_file(house):
    timing = load(house, P56, more="options: {fan_cap: 4}").rules["bao/timing"]
    assert (is_off(timing), timing.basis, timing.text()) == (True, "ruling", "Nobody may declare (报) a ready hand.")


@pytest.mark.parametrize("name", fourteen.names())
def test_a_built_in_text_fits_every_choice(name):
    for option in rulebook(name).options.values():
        for value in option.values:
            assert not is_restated(fourteen.load(name, options={option.name: value}).rules[option.rule]), option.name


@pytest.mark.parametrize(
    ("game", "edit", "rule", "gone", "said"),
    [
        (
            "quatorze",
            "set: {etouffee.miss: {loses: 1}}",
            "etouffee/miss",
            "costs nothing|pénalité|不扣分",
            "costs 1 point",
        ),
        (
            "quatorze",
            "set: {double.one_off: {points: 1}}",
            "double/miss",
            "however|proche soit|接近",
            "Any other total",
        ),
        ("quatorze", "set: {main.goal: 20}", "convaincante/main", "target|cible|目标数", "makes the goal"),
        ("quatorze", "set: {etouffee.goal: target}", "etouffee/dice", "whatever|quelle que|不论", "up to the target"),
        ("quatorze", "set: {double.exact: {points: 2}}", "double/scores-stand", "score|score|分数", "does not apply"),
        ("quatorze", "set: {etouffee.one_off: {}}", "double/dice", "7|7|7", "There is no double étouffée."),
        ("quatorze", "set: {main.dice: 5}", "petarde/hit", "scores|rapporte|命中", "There is no pétarde."),
        ("quatorze", "set: {lowest_target: 15}", "target/keep", "as it is|conserver|不变", "only if it is between 15"),
        (P56, "set: {counted_colour: black}", "points/cards", "red|rouges|红", "black cards (spades and clubs)"),
        (
            P56,
            "set: {turn.chi: [discard, hu]}",
            "turn/after-chi",
            "at once|aussitôt|马上",
            "may win, and otherwise must discard",
        ),
        (
            P56,
            "set: {share: {base: 1, plus: 2}}",
            "pay/scale",
            "doubles|double|翻一倍",
            "Each 番 adds 2 stakes to the share.",
        ),
        (P56, "set: {claim_order: [hu, gang, peng]}", "chi/pair", "lay|poser|摆上桌", "No card may be eaten"),
        (P56, "set: {other_cards: 5}", "group/count", "has 4|compte 4|一共", "4 for the dealer"),
        (P56, "set: {smaller_tables: []}", "table/fewer-players", "also|aussi|也能", "No other number can play."),
        (P56, "set: {copies: 2}", "deck/cards", "ordinary|ordinaire|各一张", "2 copies of every card"),
        (P52, "set: {cutters: [next]}", "dealer/cutter", "opposite|en face|对家", "the next player cuts"),
        (
            LONG,
            "set: {card_points: {value: card_values}}",
            "points/cards",
            "red pips|rouge|红点",
            "2 for 1-1; 3 for 1-2",
        ),
        (P56, "pattern: {waives_points: false}", "waiver/all-red", "needs no|se passe|不看", "needs its points"),
        (P56, "pattern: {when: {source: draw}}", "fan/three-laid", "three|brelan|三条", "1 番 if it is won on a draw"),
        (P52, "pattern: {forbids: true}", "fan/bao", "1|1|1", "does not win if its player has declared"),
    ],
)
def test_the_stale_sentence_is_gone_whichever_rule_sets_the_value(house, game, edit, rule, gone, said):
    usual = fourteen.load(game).rules[rule]
    setters = [rule] if "pattern" in edit else [rule, "table/order", "our/own, text: {en: Ours.}"]
    for setter in setters:
        found = load(house, game, f"{{id: {setter}, {edit}}}").rules[rule]
        assert said in found.text() and found.basis == "house", setter
        for lang, words in zip(LANGUAGES, gone.split("|"), strict=True):
            assert words in usual.text(lang) and words not in found.text(lang), setter


def test_a_pattern_that_builds_on_a_changed_one_is_restated(house):
    rules = load(house, P56, "{id: waiver/all-red, pattern: {when: {like-pairs: true}}}").rules
    assert rules["fan/all-red"].text().startswith("A hand scores 3 番 if it has no meld and")


def test_a_stage_that_is_added_with_no_text_is_stated(house):
    values = "stages: [main, etouffee, double, grace], grace.dice: 2, grace.goal: 12, grace.exact: {wins: true}"
    rules = load(
        house, "quatorze", f"{{id: double/miss, set: {{{values}, grace.miss: {{}}, double.miss: {{stage: grace}}}}}}"
    )
    assert (
        "leads to the “grace” stage. In the “grace” stage, 2 dice must add up to 12."
        in rules.rules["double/miss"].text()
    )
    assert "the “grace” stage" in rules.rules["etouffee/throws"].text()


def test_a_house_text_holds_until_a_later_file_changes_what_it_does_not_quote(house):
    ours = "{id: fan/red, pattern: {when: {all-one-colour: red}, fan: 2}, text: {en: 'Red is {fan}.'}}"
    load(house, P52, ours, "{id: peng/draw, set: {peng_draws: 3}, text: {en: Draw three.}}", name="club.yaml")
    load(house, "club.yaml", name="room.yaml")
    quoted = load(house, "room.yaml", "{id: fan/red, pattern: {fan: 5}}").rules
    assert (quoted["fan/red"].text(), quoted["peng/draw"].text()) == ("Red is 5.", "Draw three.")
    changes = "{id: fan/red, pattern: {when: {all-one-colour: black}}}", "{id: peng/draw, set: {peng_draws: 1}}"
    changed = load(house, "room.yaml", *changes).rules
    assert changed["fan/red"].text() == "A hand scores 2 番 if all its cards are black."
    assert changed["peng/draw"].text("zh") == "碰牌之后补一张。"


@pytest.mark.parametrize(("players", "offered"), [(2, True), (3, False)])
def test_an_option_on_an_inherited_rule_is_played_and_told(house, players, offered):
    rule = f"{{id: turn/after-chi, option: {LATE_HU}}}"
    rules = load(house, P52, rule, more="by_players: {3: {late_hu: b}}", players=players)
    hands = ["6S AS 2S 3S 4S 5S 7S 9S", "8H AH KH 2H QH 3H JH", "AD 2D 3D 4D 5D 9C 7C"]
    game = rules.start(hands=[hand.split() for hand in hands[:players]], stock=["KS", "KC"])
    for move in ({1: "pass"}, {0: "discard 6S"}, {1: "chi 8H"}):
        game = game.apply(move)
    assert ("hu" in map(str, game.legal[1])) == offered
    assert ("may win" in rules.rules["turn/after-chi"].text()) == offered


def test_the_latest_file_to_set_a_value_wins(house):
    load(house, "quatorze", "{id: our/own, set: {first_target: 20}, text: {en: Twenty.}}", name="club.yaml")
    assert load(house, "club.yaml", "{id: target/first, text: {en: Aim well.}}").start().target == 20
    rules = load(house, "club.yaml", "{id: target/first, set: {first_target: 16}}")
    assert (rules.start().target, rules.rules["our/own"].text()) == (16, "The target starts at 16.")


@pytest.mark.parametrize(
    ("rule", "rest", "enforced"),
    [
        ("special/not-wild", "", False),
        ("our/own", "", False),
        ("group/pair", "set: {pair_sum: 14}", False),
        ("our/own", "pattern: {when: {declared: true}}", False),
        ("our/own", "option: {name: tea, default: 1, range: [0, 3]}", False),
        (
            "our/own",
            "option: {name: n, default: 1, range: [0, 3]}, pattern: {when: {melds-of: 2}, fan: {value: n}}",
            True,
        ),
        ("fan/cap", "", True),
        ("chi/spare-card", "set: {chi_least_cards: 5}", True),
    ],
)
def test_words_alone_are_not_enforced(house, rule, rest, enforced):
    rules = load(house, P56, f"{{id: {rule}, text: {{en: Ours.}}, {rest}}}", more="options: {fan_cap: 4}")
    assert all(bool(caveat(rules, rule, lang)) != enforced for lang in LANGUAGES)


def test_a_rule_that_is_omitted_is_dropped_until_it_is_written_again(house):
    load(house, P56, name="club.yaml", more="omit: [fan/joker, fan/exact-points]")
    assert [rule.id for rule in dropped(load(house, "club.yaml"))] == ["fan/joker", "fan/exact-points"]
    again = "{id: fan/joker, pattern: {when: {laid-aside: true}, fan: 2}, text: {en: Two.}}"
    assert [rule.id for rule in dropped(load(house, "club.yaml", again))] == ["fan/exact-points"]


def test_each_value_and_predicate_has_its_phrases():
    stems = {"/".join(key.split("/")[:2]) for key in phrases()}
    assert [name for name in DEFINITIONS["values"]["properties"] if f"state/{name}" not in stems] == []
    unworded = [name for name in DEFINITIONS["when"]["properties"] if not {f"if/{name}", f"each/{name}"} & stems]
    assert unworded == ["meets"]
    for name, schema in DEFINITIONS["when"]["properties"].items():
        assert schema.get("type") != "boolean" or f"if/{name}/false" in phrases()
    for key, phrase in phrases().items():
        assert tuple(phrase) == LANGUAGES, key
        assert len({frozenset(PLACEHOLDER.findall(words)) for words in phrase.values()}) == 1, key

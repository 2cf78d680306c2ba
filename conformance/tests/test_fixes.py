"""Each fix that the loader or lint offers, done as it says, gives a file with nothing left to mend.

Those of patterns, limits and idle options are in test_bad_rules.py.
"""

import re

import pytest

import fourteen
from fourteen.engine import BUNDLED, rulebook, spelling
from fourteen_kit.core.dormant import NEEDS
from fourteen_kit.examples import files
from fourteen_kit.lint import run, trial
from fourteen_kit.lint.run import lint

DICE, LONG, P52, P56 = (f"extends: {name}\n" for name in fourteen.names())
RED = "hand: {cards: AH KD 2H QD 3D JH 4H 10D}"
POOR = "hand: {cards: AH KS 2S QS 3S JS 4S 10S}"
EXTRA = "stages: [main, etouffee, double, extra], extra.goal: 7, extra.exact: {}, extra.miss: {}"
TEXT = "text: {en: Ours.}"


def rule(*written):
    return "rules:\n" + "".join(f"  - {{{each}}}\n" for each in written)


def when(predicates):
    return rule(f"id: fan/ours, {TEXT}, pattern: {{when: {{{predicates}}}, fan: 1}}")


def example(written, rules="fan/sum"):
    return f"examples:\n  - {{id: a, about: x, rules: [{rules}], {written}}}\n"


@pytest.fixture
def fixes(house, monkeypatch):
    """What lint offers for a file. No game is played, no inherited example is run, and wording is not judged."""
    monkeypatch.setattr(trial, "play", lambda *_: ())
    monkeypatch.setattr(files, "inherited", lambda _: [])
    monkeypatch.setattr(run._Lenient, "files", BUNDLED.files)  # so that the spec is read once
    monkeypatch.setattr(run._Lenient, "built_in", BUNDLED.built_in)

    def offered(text):
        found = lint([house(text)])
        warnings = [each for each in found.warnings() if re.search("has no effect|is read as", each["message"])]
        return [each["fix"] for each in (*found.problems(), *warnings)]

    return offered


# A file, the fix that is offered first, and the text to replace in doing it.
FIXES = [
    # The text and its YAML
    ("```yaml\n" + DICE, "delete this line", "```yaml\n", ""),
    (DICE + "options:\n\tpoints_to_win: 3", "indent with spaces", "\t", "  "),
    (DICE + "options:\n\u3000points_to_win: 3", "indent with plain spaces", "\u3000", " "),
    ("extends：quatorze", "plain colon and a space", "：", ": "),
    ("extends:quatorze", "write `key: value`", ":", ": "),
    (P52 + "options: {bao: true，fan_cap: 3}", "plain comma", "，", ","),
    (P52 + "options: ｛bao: true｝", "or { }", "｛bao: true｝", "{bao: true}"),
    (DICE + "\x07", "delete it", "\x07", ""),
    ("# nothing", "write `key: value` lines", "# nothing", DICE),
    (DICE + "---\noptions: {}", "no --- between", "---\n", ""),
    (DICE + "options: {points_to_win: 3", "the brackets", "3", "3}"),
    (DICE + "title: {en: *ours}", "quote the text", "*ours", "'*ours'"),
    (DICE + "options: {points_to_win: !!int 3}", "plain value", "!!int ", ""),
    (DICE + "options: {}\noptions: {}", "keep one of the two", "options: {}\n", ""),
    (DICE + "options: {<<: 3}", "`<<: \\*name`", "options: {<<: 3}", "by_players: {2: &name {}}\noptions: {<<: *name}"),
    # The schema
    ("extend: quatorze", "did you mean extends", "extend", "extends"),
    (DICE + "options: {}\noption: {}", "^choose from: (?!.*options,.*by_players)", "option: {}", "by_players: {}"),
    (P56 + when("points: 50"), "^choose from: .*exact-points", "points: 50", "exact-points: true"),
    (P56 + when("bao: true"), "^choose from: .*declared", "bao", "declared"),
    (P56 + "min_points: 25", "move it under `options:`$", "min_points: 25", "options: {min_points: 25}"),
    (LONG + "points: 50", "`options:`, and choose from: red-pips", "points: 50", "options: {points: red-pips}"),
    (P56 + "points: 50", "^only doushisi-long has it, so leave it out", "points: 50", ""),
    (
        "extends: xinjin\n" + rule("id: fan/cap, set: {fan_cap: 3}"),
        "under `options:`",
        "rules:\n  - {id: fan/cap, set: {fan_cap: 3}}",
        "options: {fan_cap: 3}",
    ),
    (
        DICE + "first_target: 20",
        "id: target/first, set: {first_target:",
        "first_target: 20",
        rule("id: target/first, set: {first_target: 20}"),
    ),
    (
        DICE + "options: {first_target: 20}",
        "id: target/first, set: {first_target:",
        "options: {first_target: 20}",
        rule("id: target/first, set: {first_target: 20}"),
    ),
    (P56 + when("source: flop"), "did you mean flip", "flop", "flip"),
    (DICE + rule("set: {faces: 8}"), "add `id:`", "set:", "id: table/dice, set:"),
    (DICE + "title: Ours", "write it as {en: ...}", "Ours", "{en: Ours}"),
    (P52 + "omit: fan/bao", r"write a list, as in \[a, b\]", "fan/bao", "[fan/bao]"),
    (DICE + rule("id: table/dice, set: {faces: 21}"), "write at most 20", "21", "20"),
    (DICE + rule("id: throw/keep, set: {fewest_kept: 0}"), "write at least 1", "0", "1"),
    (P52 + rule("id: table/players, set: {table_sizes: []}"), "give at least 1", "[]", "[2]"),
    (P52 + rule("id: claim/priority, set: {claim_order: [hu, hu]}"), "each item once", "hu, hu", "hu"),
    (P52 + rule("id: deal/hands, set: {dealer_cards: 9}"), "an even number", "9", "10"),
    (P52 + rule("id: deal/hands, set: {other_cards: 8}"), "an odd number", "8", "9"),
    (P52 + rule("id: turn/after-chi, set: {turn.chi: [hu]}"), "add discard", "[hu]", "[hu, discard]"),
    (DICE + rule(f"id: ours, {TEXT}"), "something like: fan/all-red", "id: ours", "id: fan/all-red"),
    (DICE + "by_players: {two: {}}", "something like: 3", "two", "3"),
    # What a file extends, omits and declares
    ("options: {bao: false}", "add it, with one of: .*doushisi-long", "options", LONG + "options"),
    ("extends: quatorse", "did you mean quatorze", "quatorse", "quatorze"),
    ("extends: table.yaml", "extend one of: quatorze", "table.yaml", "quatorze"),
    ("extends: doushisi-poker", "`extends:` with one of: .*poker56", "poker", "poker56"),
    (DICE + "engine: cards", "remove this line", "engine: cards", ""),
    (DICE + "options: {point_to_win: 3}", "did you mean points_to_win", "point_", "points_"),
    (P52 + "options: {scale: cubic}", "choose from: doubling", "cubic", "doubling"),
    (P52 + "by_players: {5: {}}", "choose from: 2, 3, 4", "5: {", "4: {"),
    (P56 + "omit: [waiver/all-red]", "omit fan/all-red too", "]", ", fan/all-red]"),
    (
        P56 + "omit: [waiver/all-red]",
        "`pattern: {fan: 0, waives_points: false}`",
        "omit: [waiver/all-red]",
        rule("id: waiver/all-red, pattern: {fan: 0, waives_points: false}"),
    ),
    (P56 + "omit: [fan/cap]", "take it out of `omit`", "fan/cap", ""),
    (P56 + "omit: [fan/jokers]", "did you mean fan/joker", "jokers", "joker"),
    (
        P56 + "omit_options: [bao]",
        "remove `omit_options`, and give bao",
        "omit_options: [bao]",
        "options: {bao: false}",
    ),
    (P56 + "omit_options: [piao]", "^remove it$", "omit_options: [piao]", ""),
    (DICE + rule("id: throw/keep", "id: throw/keep"), "join the two", "  - {id: throw/keep}\n", ""),
    (DICE + rule("id: table/tea"), "give it a `text:`", "tea", f"tea, {TEXT}"),
    (P52 + rule(f"id: a/b, {TEXT}, option: {{name: bao, default: 1, range: [0, 2]}}"), "take a new name", "bao", "tea"),
    (
        P52 + rule(f"id: a/b, {TEXT}, option: {{name: tea, default: 1, range: [2, 0]}}"),
        "lower bound first",
        "2, 0",
        "0, 2",
    ),
    (P52 + rule(f"id: a/b, {TEXT}, option: {{name: tea, default: 1}}"), "or a `range:`", "1}", "1, range: [0, 2]}"),
    (
        P52 + rule(f"id: a/b, {TEXT}, option: {{name: tea, default: 1, range: [0, 2], probe: [3]}}"),
        "remove it",
        "[3]",
        "[]",
    ),
    (P52 + rule("id: fan/cap, option: {name: cap, default: 1}"), "keep that name", "name: cap", "name: fan_cap"),
    (
        LONG + rule("id: points/minimum, option: {name: min_points, default: 5, range: [0, 9]}"),
        r"`range: \[0, 1000\]`",
        "9]",
        "1000]",
    ),
    (
        LONG + rule("id: bao/allowed, option: {name: bao, default: true, range: [0, 9]}"),
        "remove `range`",
        ", range: [0, 9]",
        "",
    ),
    (
        P52 + rule("id: gang/forms, option: {name: gang, default: x, values: {x: {}}}"),
        "choose from: direct",
        "x, values: {x",
        "direct, values: {direct",
    ),
    (
        P52 + rule("id: pay/scale, option: {name: scale, default: x, values: {x: {}}}"),
        "under `set:`",
        "{x: {}}",
        "{x: {set: {share: {base: 2}}}}",
    ),
    (
        P52 + rule(f"id: a/b, {TEXT}, option: {{name: other_cards, default: 7, range: [5, 9]}}"),
        "rename it",
        "other_cards",
        "tea",
    ),
    (P52 + rule(f"id: fan/minimum, {TEXT}"), "add `inherited: true`", "text", "inherited: true, text"),
    (
        P52 + rule(f"id: a/b, {TEXT}, option: {{name: winners, default: 1, range: [0, 2]}}"),
        "a new name, in a rule with a new id$",
        "winners",
        "tea",
    ),
    (
        P52 + rule(f"id: claim/optional, {TEXT}, option: {{name: tea, default: 1, range: [0, 2]}}"),
        "move it to a rule with a new id$",
        "claim/optional",
        "a/b",
    ),
    # Values
    (DICE + when("source: flip"), "remove the pattern", ", pattern: {when: {source: flip}, fan: 1}", ""),
    (
        P52 + rule("id: deck/cards, set: {special_cards: [JOKER]}"),
        "or extend doushisi-long or doushisi-poker56",
        P52,
        P56,
    ),
    (P56 + rule("id: table/order, set: {piao_times: 2}"), "or extend doushisi-long$", P56, LONG),
    (P56 + rule("id: table/order, set: {small_hand_seat: 2}"), "or extend doushisi-poker52$", P56, P52),
    (DICE + rule("id: main/dice, set: {turn.chi: [discard]}"), "^remove it$", "turn.chi: [discard]", ""),
    (
        DICE + rule("id: main/dice, set: {extra.dice: 2}"),
        "add extra to `stages`, set its",
        "extra.dice: 2",
        f"extra.dice: 2, {EXTRA}, main.miss: {{stage: extra}}",
    ),
    (
        DICE + rule(f"id: main/miss, set: {{{EXTRA}, main.miss: {{stage: extra}}}}"),
        "add `set: {extra.dice: ...}`",
        "stages",
        "extra.dice: 2, stages",
    ),
    (
        DICE + rule(f"id: main/miss, set: {{{EXTRA}, extra.dice: 2}}"),
        "some outcome `stage: extra`",
        "stages",
        "main.miss: {stage: extra}, stages",
    ),
    (
        DICE + rule("id: main/miss, set: {main.miss: {stage: x}}"),
        "choose from: main, etouffee",
        "stage: x",
        "stage: etouffee",
    ),
    (
        DICE + rule("id: target/range, set: {highest_target: 37}"),
        "highest_target to a number from 10 to 36",
        "37",
        "10",
    ),
    (DICE + rule("id: target/range, set: {lowest_target: 5}"), "lowest_target to a number from 6 to 30", "5", "30"),
    (DICE + rule("id: target/range, set: {lowest_target: 31}"), "raise highest_target", "31", "31, highest_target: 32"),
    (DICE + rule("id: throw/keep, set: {fewest_kept: 3}"), "lower fewest_kept", "3", "2"),
    (DICE + rule("id: table/players, set: {fewest_players: 101}"), "lower fewest_players", "101", "100"),
    (P52 + rule("id: deal/hands, set: {other_cards: 21}"), "add copies", "21", "21, copies: 2"),
    (P56 + rule("id: special/cards, set: {special_cards: [JOKER, ZZ]}"), "only cards of the deck", ", ZZ", ""),
    (
        P56 + rule("id: special/cards, set: {special_cards: []}"),
        "set the option jokers to 0",
        "rules:",
        "options: {jokers: 0}\nrules:",
    ),
    (
        P56 + rule("id: points/cards, set: {card_points: {A: 11}}"),
        "the whole table",
        "A: 11",
        ", ".join(f"{kind}: 11" for kind in [*"A23456789JQK", 10]),
    ),
    (P52 + rule("id: peng/draw, set: {peng_draws: 0}"), "write 1", "0", "1"),
    (P52 + rule("id: chi/spare-card, set: {chi_least_cards: 1}"), "at least 3", "1}", "3}"),
    (P52 + rule("id: small-hand/seat, set: {small_hand_seat: 4}"), "at most 3", "4", "3"),
    (
        P52 + rule("id: group/pair, set: {pair_sum: 13}"),
        "take the card out of `kinds`",
        "13",
        "13, kinds: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q]",
    ),
    (P56 + "options: {min_points: 99}", "lower min_points to 68", "99", "68"),
    (LONG + "options: {min_fan: 1}\nomit: [fan/bao, fan/tianhu, fan/dihu]", "such as 0", "1}", "0}"),
    (
        P52 + rule(f"id: fan/ours, {TEXT}, pattern: {{fan: 1}}"),
        "`when: {source: flip}`",
        "fan: 1",
        "fan: 1, when: {source: flip}",
    ),
    (P52 + when("meets: fan/later"), "choose from: fan/bao", "fan/later", "fan/bao"),
    (LONG + when("only-kinds: [1-1]"), "^add more kinds", "1-1", "1-1, 6-6, 2-2, 5-5"),
    (P52 + rule("id: fan/bao, pattern: {waives_points: true}"), "remove `waives_points`", "waives_points: true", ""),
    (P52 + rule("id: fan/bao, pattern: {fan: {value: min_fam}}"), "did you mean min_fan", "min_fam", "min_fan"),
    # Texts and examples
    (P52 + rule("id: fan/bao, text: {en: '{fann}'}"), "did you mean fan", "fann", "fan"),
    (P52 + rule("id: fan/bao, text: {en: '{Fan}'}"), "as in {fan}", "Fan", "fan"),
    (P52 + rule("id: fan/bao, text: {en: '{fan}', zh: 番}"), "{fan} in every language", "番", "'{fan}番'"),
    (P52 + rule("id: fan/bao, text: {en: a, fr: b}, why: {en: c}"), "add `fr:`", "en: c", "en: c, fr: d"),
    (P52 + example(f"{RED}, expect: {{win: true}}", "fan/summ"), "did you mean fan/sum", "summ", "sum"),
    (
        P52 + example(f"{RED}, fan_cap: 1, expect: {{win: true}}"),
        "under `options:`",
        "fan_cap: 1",
        "options: {fan_cap: 1}",
    ),
    (P52 + example(f"{RED}, players: 5, expect: {{win: true}}"), "choose from: 2, 3, 4", "players: 5", "players: 4"),
    (P52 + example("expect: {stock: 25}"), "one of: deal", "expect", "deal: {}, expect"),
    (P52 + example("play: {}, expect: {refused: false, asked: [0]}"), "or remove it", "refused: false, ", ""),
    (
        P56 + example(f"{POOR}, expect: {{win: false}}"),
        "add points/minimum to its",
        "fan/sum",
        "fan/sum, points/minimum",
    ),
    (
        P52 + rule(f"id: a/b, {TEXT}") + example(f"{RED}, expect: {{win: true}}"),
        "add a/b to the `rules:`",
        "fan/sum",
        "fan/sum, a/b",
    ),
    (
        "ruleset: quatorse\n" + example("play: {}, expect: {asked: [0]}", "table/order"),
        "did you mean quatorze",
        "quatorse",
        "quatorze",
    ),
]


@pytest.mark.parametrize(("text", "fix", "old", "new"), FIXES, ids=[fix for _, fix, _, _ in FIXES])
def test_the_fix_works(fixes, text, fix, old, new):
    assert re.search(fix, fixes(text)[0])
    assert old in text
    assert fixes(text.replace(old, new, 1)) == []


BIG = "option: {name: big, default: a, values: {a: {set: {faces: 8}}, b: {set: {faces: 6}}}}"


@pytest.mark.parametrize(
    ("old", "new"), [("Ours.", "'{faces} faces.'"), (r"set: {faces: (\d)}", r"\g<0>, text: {en: \1 faces.}")]
)
def test_what_is_offered_for_a_text_that_does_not_fit_makes_it_fit(house, fixes, old, new):
    text = DICE + rule(f"id: table/ours, {TEXT}, {BIG}")
    (warning,) = lint([house(text)]).warnings()
    assert warning["fix"].startswith("quote in braces")
    assert lint([house(re.sub(old, new, text))]).warnings() == []


@pytest.mark.parametrize("game", fourteen.names())
def test_what_is_offered_to_wake_an_option_wakes_it(fixes, game):
    options = rulebook(game).options
    asleep = {"gang": "none", "bao": False, "tou_three": False, "hu_on_discard": False, "rescue_throws": "single"}
    chosen = {name: value for name, value in asleep.items() if name in options}
    chosen |= {name: options[name].values[1] for name in NEEDS if name in options}

    def offered():
        lines = "".join(f"  {name}: {spelling(value)}\n" for name, value in chosen.items())
        return [fix for fix in fixes(f"extends: {game}\noptions:\n{lines}") if fix.startswith("remove it, or set")]

    first = offered()
    assert first
    chosen |= dict(re.findall(r"`(\w+): (\S+)`", " ".join(first)))
    assert offered() == []


@pytest.mark.parametrize("name", ["doushisi-long", "quatorze"])
def test_a_house_file_named_after_another_game_has_only_its_own_games_examples(house, name):
    book = rulebook(house(P52, f"{name}.yaml"))
    assert book.name == f"{name}-house" and book.name not in BUNDLED.names()
    assert {example.ruleset for example in files.inherited(book)} == {"doushisi-poker52"}


def test_a_merge_key_gives_what_the_mapping_does_not_say(house):
    path = house(
        P52 + "options: &ours {fan_cap: 3, bao: false}\nby_players: {2: {fan_cap: 4, <<: [{bao: true}, *ours]}}"
    )
    assert [(it["fan_cap"], it["bao"]) for it in (fourteen.load(path, players=n).options for n in (2, 3))] == [
        (4, True),
        (3, False),
    ]
    written = example("play: {}, expect: {asked: [0]}", "table/order").replace("- {", "- &a {") + "  - {<<: *a, id: b}"
    assert [each.id for each in files.read(house("ruleset: quatorze\n" + written))] == ["quatorze/a", "quatorze/b"]
    (problem,) = lint([house(P52 + "by_players:\n  2: &few\n    fan_cap: x\n  3: {<<: *few}")]).problems()
    assert problem["line"] == 4

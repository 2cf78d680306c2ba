"""Files as people save them read as clean ones do, or are refused with the cause and the line."""

import pytest

import fourteen
from fourteen.engine import settings_of

CLEAN = """\
# 我们家的规矩
extends: doushisi-poker56
options:
  fan_cap: 5
  bao: true
  chi_from: own-flip
  gang: none
by_players:
  3: {min_points: 25}
rules:
  - id: special/cards
    set: {special_cards: [JOKER, 7S, 7C]}
  - id: fan/red
    pattern: {when: {all-one-colour: red}, fan: 4}
    text:
      zh: 全红：{fan}番，很好。
"""


@pytest.fixture
def load(tmp_path):
    def read(content):
        (tmp_path / "table.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        rules = fourteen.load(tmp_path / "table.yaml", players=3)
        return (
            dict(rules.options),
            settings_of(rules).deck.special,
            settings_of(rules).patterns,
            rules.rules["fan/red"].text(),
        )

    return read


def test_the_clean_file(load):
    options, special, patterns, text = load(CLEAN)
    assert [options[name] for name in ("fan_cap", "bao", "gang", "min_points")] == [5, True, "none", 25]
    assert (special, patterns["fan/red"]["fan"], text) == ({"JOKER", "7S", "7C"}, 4, "全红：4番，很好。")


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
)
def test_encodings_and_line_ends(load, encoding, newline):
    assert load(CLEAN.replace("\n", newline).encode(encoding)) == load(CLEAN)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("extends: doushisi-poker56", "Extends:\xa0 Doushisi Poker56 "),
        ("options:", "OPTIONS :"),
        ("fan_cap: 5", "Fan Cap: '5'"),
        ("fan_cap: 5", "fan-cap: ５"),
        ("fan_cap: 5", "fan_cap: “5”"),
        ("fan_cap: 5", "fan_cap: 5.0"),
        ("bao: true", "bao: Yes"),
        ("bao: true", 'bao: "TRUE"'),
        ("own-flip", "' Own Flip'"),
        ("gang: none", "gang: None"),
        ("3: {min_points: 25}", '" 3": {MIN_POINTS: " 25 "}'),
        ("id: special/cards", "ID: Special / Cards"),
        ("JOKER, 7S, 7C", "joker, 7s, ' 7 c'"),
        ("all-one-colour: red}, fan: 4", 'All_One_Colour: RED}, Fan: "4"'),
        ("zh:", "ZH:"),
    ],
)
def test_case_spaces_and_quotes(load, clean, typed):
    assert load(CLEAN.replace(clean, typed)) == load(CLEAN)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.replace("  bao", "\tbao"), ":5: a tab"),
        (CLEAN.replace("  bao", "\u3000bao"), ":5: a full-width or no-break space"),
        (CLEAN.replace("bao: ", "bao："), ":5: a full-width colon"),
        (CLEAN.replace("gang: ", "gang： "), ":7: a full-width colon"),
        (CLEAN.replace("options:", "options："), ":3: a full-width colon"),
        (CLEAN.replace("min_points: ", "min_points："), ":9: a full-width colon"),
        (CLEAN.replace("zh: ", "zh："), ":16: a full-width colon"),
        (CLEAN.replace("min_points: ", "min_points:"), ":9: no space follows the colon"),
        (CLEAN.replace("JOKER, ", "JOKER，"), ":12: a full-width comma"),
        (CLEAN.replace("25}", "25"), ":9: not valid YAML"),
        ("extends：quatorze", ":1: a full-width colon"),
        (f"```yaml\n{CLEAN}```", ":1: a Markdown fence"),
        (CLEAN.encode("gbk"), ":1: not Unicode text .*ANSI.*GBK.*save the file as UTF-8"),
        (CLEAN.partition("\n")[2].encode("gbk"), ":15: not Unicode text"),
        ("extends: quatorze\n# l’étouffée".encode("cp1252"), ":2: not Unicode text"),
        (CLEAN.encode("utf-16")[:-1], ":16: not Unicode text"),
        ("extends: quatorze\nname: \x1b[2J", ":2: a control character"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.startswith(":") else "",
)
def test_what_is_ambiguous_is_named(load, content, message):
    with pytest.raises(fourteen.SpecError, match=f"table.yaml{message}"):
        load(content)


def test_a_replacement_character_is_text(load):
    assert load(CLEAN + "# \ufffd") == load(CLEAN)


def aliases(first, wrap, count):
    return "\n".join([f"a0: &a0 {first}", *(f"a{n + 1}: &a{n + 1} {wrap(f'*a{n}')}" for n in range(count))])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (aliases("[x]", lambda last: f"[{', '.join([last] * 9)}]", 12), "more than 100,000 values"),
        (aliases("x" * 200_000, lambda last: f"[{', '.join([last] * 9)}]", 1), "more than 100,000 values"),
        (aliases("x", lambda last: "[" * 20 + last + "]" * 20, 60), "more than 30 levels"),
        ("a: " + "[" * 100_000, "more than 30 levels"),
        ("#" * 1_000_001, "larger than 1,000,000 bytes"),
        ("extends: quatorze\noptions: {points_to_win: " + "9" * 9000 + "}", "from 1 to 1000"),
    ],
    ids=["aliases", "long-aliases", "deep-aliases", "nesting", "size", "number"],
)
def test_the_absurd_is_refused(load, content, message):
    with pytest.raises(fourteen.SpecError, match=message):
        load(content)


def test_a_placeholder_is_only_a_name(load):
    assert load(CLEAN.replace("{fan}", "{fan!r}{0.__class__}"))[3] == "全红：{fan!r}{0.__class__}番，很好。"

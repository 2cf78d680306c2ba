"""`fourteen rules`, as a reader uses it."""

import json
from io import StringIO
from pathlib import Path

import pytest
from rich.cells import cell_len
from rich.console import Console
from typer.testing import CliRunner

import fourteen
from fourteen.engine import schemas
from fourteen_cli.main import app
from fourteen_kit.lookup import listing
from fourteen_kit.reports import lookup as pages
from fourteen_kit.reports.wrapping import wrapped

SAMPLE = str(schemas.SPEC / "house/three-player-25.yaml")


def rules(*args):
    return json.loads(CliRunner().invoke(app, ["rules", "--json", *args], catch_exceptions=False).stdout)


@pytest.fixture
def screen(monkeypatch):
    def show(what, lang="en"):
        out = Console(file=StringIO(), width=80, markup=False, highlight=False, emoji=False)
        monkeypatch.setattr(pages, "console", lambda: out)
        pages.show(listing.look_up(what, [], [], None, lang))
        return out.file.getvalue()

    return show


def test_it_lists_the_rule_sets(screen):
    assert [each["name"] for each in rules()["rulesets"]] == fourteen.names()
    assert all(f"{name}: " in screen(None) for name in fourteen.names())


@pytest.mark.parametrize("lang", ["en", "fr", "zh"])
@pytest.mark.parametrize("name", fourteen.names())
def test_every_rule_is_shown_whole_in_80_columns(screen, name, lang):
    shown = screen(name, lang)
    lines = [line for line in shown.splitlines() if not line.startswith("  file")]
    assert max(map(cell_len, lines)) <= 80
    assert not [line for line in lines if line.strip().startswith(tuple("，。、；：）"))]
    squeezed = "".join(shown.split())
    assert all("".join(rule.text(lang).split()) in squeezed for rule in fourteen.load(name).rules.values())


@pytest.mark.parametrize("asked", ["target/range", "Target/Range", "lowest_target"])
def test_a_rule_comes_with_its_file_and_line(asked):
    (rule,) = rules(asked)["rules"]
    file, _, line = rule["written_at"][0].rpartition(":")
    assert Path(file).read_text(encoding="utf-8").splitlines()[int(line) - 1] == "  - id: target/range"
    assert (rule["basis"], rule["set"]["lowest_target"], bool(rule["examples"])) == ("stated", 10, True)


def test_a_rival_comes_with_the_way_to_declare_it(screen):
    shown = " ".join(screen("target/shared").split())
    assert "Declare the first reading with the option target_scope=own." in shown


def test_house_rules_depend_on_the_table_and_on_set():
    def minimum(*args):
        (rule,) = rules("min_points", "--rules", SAMPLE, *args)["rules"]
        assert "three-player-25/three/25-wins" in rule["examples"]
        return rule["option"]["value"], rule["basis"]

    assert minimum() == (20, "stated")
    assert minimum("--players", "3") == (25, "house")
    assert minimum("--set", "min_points=9") == (9, "house")


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["fan/kap"], "did you mean fan/cap"),
        (["quatorze", "--players", "1"], "2 to 100"),
        (["--lang", "de"], "en, fr, zh"),
        (["none.yaml"], "path of a rule file"),
    ],
)
def test_a_wrong_choice_lists_the_right_ones(args, message):
    with pytest.raises(fourteen.SpecError, match=message):
        rules(*args)


def test_a_users_text_stays_text(screen, tmp_path):
    (tmp_path / "t.yaml").write_text('extends: quatorze\nrules: [{id: a/b, text: {en: "[red]x[/red] \\e[2J :smile:"}}]')
    assert r"[red]x[/red] \x1b[2J :smile:" in screen(str(tmp_path / "t.yaml"))


def test_wrapping_keeps_punctuation_with_its_word():
    assert wrapped("一二三四五，六（七）。", 10) == ["一二三四", "五，六", "（七）。"]
    assert wrapped("un deux le\xa0: x", 10) == ["un deux", "le\xa0: x"]
    assert wrapped("x" * 25, 10) == ["x" * 10, "x" * 10, "x" * 5]

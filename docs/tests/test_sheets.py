"""`fourteen docs`, the pictures, and what the generator promises about text and values."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import markdown
import pytest

import fourteen
from fourteen.engine import BUNDLED, rulebook, schemas, strict_yaml
from fourteen_docs import frame, outline, sheet, story, words
from fourteen_docs.edition import Edition
from fourteen_docs.markup import text
from fourteen_kit.core.tables import Tables
from fourteen_table.pictures import card_svg, die_svg

ROOT = Path(__file__).parents[2]
HOUSE = """
extends: doushisi-poker56
title: {en: "<i>Ours</i>"}
options: {fan_cap: 5}
by_players: {3: {min_points: 25}}
rules:
  - id: fan/no-jokers
    pattern: {when: {laid-aside: false}, fan: 2}
    text: {en: "<script>alert(1)</script> scores {fan}."}
"""


def docs(folder, *args):
    """Runs the command as if the `site` extra were not installed."""
    script = "import sys; sys.modules.update(mkdocs=None, jinja2=None, markdown=None)\n"
    script += "from fourteen_cli.main import main; main()"
    return subprocess.run([sys.executable, "-c", script, "docs", *args], cwd=folder, capture_output=True, text=True)


def test_a_sheet_shows_the_tables_own_rules_as_text(tmp_path):
    (tmp_path / "ours.yaml").write_text(HOUSE)
    done = docs(tmp_path, "out", "--rules", "ours.yaml", "--json")
    assert len(json.loads(done.stdout)["files"]) == 6, done.stderr
    for kind in ("sheet", "rules"):
        html = (tmp_path / f"out/ours-{kind}.en.html").read_text("utf-8")
        assert "a sum above 5 counts as 5." in html
        assert re.search("With 3 players: [^<]* at least 25 ", html)
        assert "alert(1)&#60;/script&#62; scores 2." in html
        assert "<script" not in html and "<i>Ours" not in html
    assert "按5番计" in (tmp_path / "out/ours-sheet.zh.html").read_text("utf-8")


def sheet_of(source, lang="en"):
    return sheet.documents(Tables(rulebook(source)), lang)["sheet"]


@pytest.mark.parametrize("name", BUNDLED.tables)
def test_a_named_tables_sheet_marks_all_that_it_changes(name):
    book, html = Edition(fourteen.load(name), "en"), sheet_of(name)
    table = rulebook(name)
    changed = [rule for rule, entry in table.entries.items() if entry["basis"] == "house"]
    changed += [table.options[option].rule for option in strict_yaml.read(BUNDLED.tables[name])["options"]]
    marked = re.findall(r'<span class="house"[^>]*>(.*?)</span>', html)
    assert changed and [rule for rule in changed if book.rule(rule) not in marked] == []


def test_only_its_own_files_are_replaced(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    for score in (7, 9):
        assert (
            docs(tmp_path, ".", "--rules", "quatorze", "--lang", "fr", "--set", f"points_to_win={score}").returncode
            == 0
        )
    assert "atteint 9" in (tmp_path / "quatorze-sheet.fr.html").read_text("utf-8")
    (tmp_path / "quatorze-rules.zh.html").write_text("mine")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for folder, cause in {".": "quatorze-rules.zh.html was not written by", "notes.txt": "not a folder"}.items():
        done = docs(tmp_path, folder, "--rules", "quatorze")
        assert done.returncode == 2 and cause in done.stderr
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_an_edit_of_the_spec_reaches_every_language(tmp_path):
    shutil.copytree(schemas.SPEC, tmp_path / "spec")
    edits = {
        "quatorze/quatorze.yaml": [("highest_target: 30", "highest_target: 27")],
        "doushisi/doushisi-long.yaml": [
            ("default: 28", "default: 23"),
            ("en: The game uses", "en: <u>*The*</u> game uses"),
        ],
    }
    for name, changes in edits.items():
        for old, new in changes:
            path = tmp_path / "spec" / name
            path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    command = [sys.executable, "-m", "fourteen_docs.site", tmp_path / "out", "--checkout", ROOT]
    subprocess.run(command, env={**os.environ, "FOURTEEN_SPEC": str(tmp_path / "spec")}, check=True)
    for lang, targets in {"en": "10 to 27", "fr": "10 à 27", "zh": "10到27"}.items():
        top = tmp_path / "out/docs/pages" / frame.TOPS[lang]
        page = {str(path.relative_to(top)): path for path in top.rglob("*.md")}
        assert targets in page["quatorze/index.md"].read_text("utf-8")
        assert "**23" in page["doushisi-long/index.md"].read_text("utf-8")
        rules = page["doushisi-long/clauses.md"].read_text("utf-8")
        assert re.search(r'id="points/minimum".*?class="said">[^<]*23', rules)
        assert words.say(lang, "superseded") in rules  # 27 points now win
        assert "<u>" not in rules


@pytest.mark.parametrize("name", fourteen.names())
def test_the_illustrated_turn_shows_the_main_moves_and_ends_well(name):
    told = story.told(Edition(fourteen.load(name), "en"))
    for part in ("One off!", "now has 1 point") if name == "quatorze" else ("flips", "eats", "calls 碰", "wins."):
        assert part in told


def test_text_stays_text_in_markdown():
    said = "# <b>a</b> *b* _c_ `d` [e](f) ![g](h) &amp; \\ {: onclick=i}"
    element = ElementTree.fromstring(markdown.markdown(text(said), extensions=["attr_list"]))
    assert (element.tag, element.attrib, len(element), element.text) == ("p", {}, 0, said)


def test_each_phrase_has_three_languages_with_the_same_parts():
    for key, phrase in words.phrases().items():
        assert list(phrase) == ["en", "fr", "zh"], key
        assert (
            len({frozenset(part for _, part, _, _ in Formatter().parse(each) if part) for each in phrase.values()}) == 1
        ), key


def test_the_glossary_and_the_sheets_name_real_rules():
    known = {rule for name in fourteen.names() for rule in fourteen.load(name).rules}
    terms = [term for part in strict_yaml.read(schemas.SPEC / "glossary.yaml").values() for term in part]
    assert all(term.keys() == {"zh", "pinyin", "en", "fr", "rule", "means"} for term in terms)
    parts = [part for game in outline.written().values() for section in game.values() for part in section]
    groups = [each for it in parts for each in (*it.get("text", ()), it.get("deciding", ()), it.get("fine", ()))]
    listed = {rule for group in groups for rule in group}
    assert ({term["rule"] for term in terms} | listed) - known == set()


def pips(svg):
    return [each.get("fill") for each in ElementTree.fromstring(svg).findall("{*}circle")]


@pytest.mark.parametrize(
    ("card", "colours"), [("1-1", "rr"), ("1-3", "rbbb"), ("2-4", "bbrrrr"), ("2-3", "bbbbb"), ("6-6", "rrrbbbrrrbbb")]
)
def test_a_long_card_has_its_red_pips(card, colours):
    (black,) = pips(die_svg(1))
    drawn = pips(card_svg(fourteen.load("doushisi-long"), card))
    assert "".join("b" if colour == black else "r" for colour in drawn) == colours


def test_every_card_has_a_picture_of_its_own():
    for name, kinds in {"doushisi-long": 21, "doushisi-poker56": 53}.items():
        rules = fourteen.load(name)
        assert len({re.sub(r'aria-label="[^"]*"', "", card_svg(rules, card)) for card in rules.deck}) == kinds
    assert [len(pips(die_svg(face))) for face in range(1, 8)] == [1, 2, 3, 4, 5, 6, 0]
    assert "".join(ElementTree.fromstring(card_svg(rules, '<a">\0')).itertext()) == '<a">?'

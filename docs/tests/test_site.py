"""The site as it is built, and as a reader meets it in a browser."""

import json
import re
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urldefrag

import pytest
from playwright.sync_api import expect

import fourteen
from fourteen.engine import is_off, rulebook, spelling
from fourteen_docs import sheet
from fourteen_kit.core.tables import Tables
from fourteen_kit.examples import files

TOPS = {"en": "", "fr": "fr/", "zh": "zh/"}


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


@pytest.mark.parametrize("lang", TOPS)
def test_every_rule_example_option_and_ruling_is_there(site, lang):
    top = site / TOPS[lang]
    options, rulings = (top / "options.html").read_text("utf-8"), (top / "questions.html").read_text("utf-8")
    questions = words(rulings)
    for name in fourteen.names():
        rules, html = fourteen.load(name), (top / name / "clauses.html").read_text("utf-8")
        shown, both = words(html), words((top / name / "bilingual.html").read_text("utf-8"))
        for rule in rules.rules.values():
            assert f'id="{rule.id}"' in html
            assert words(rule.text(lang)) in shown
            assert is_off(rule) or words(rule.text("fr" if name == "quatorze" else "zh")) in both
            if rule.basis == "ruling":
                assert words(rule.why(lang)) in questions and words(rule.rival(lang)) in questions
                assert f'id="{name}/{rule.id}"' in rulings
        for option in rulebook(name).options.values():
            block = options.partition(f'id="{option.name}"')[2].partition("<h3")[0]
            assert all(f"<dt><code>{spelling(each)}</code>" in block for each in option.named_values), option.name
            assert "<dt>" in block
        frames = json.loads((top / name / "examples.data.js").read_text("utf-8").partition(" = ")[2].rstrip(";\n"))
        examples = {each.written["id"] for each in files.built_in() if each.ruleset == name}
        assert set(re.findall(r'data-example="([^"]*)"', html)) == examples == {each for each in frames if frames[each]}


def test_every_link_leads_somewhere(site):
    """MkDocs checks only those written in Markdown."""
    pages = {path: path.read_text("utf-8") for path in site.rglob("*.html") if path.name != "404.html"}
    anchors = {path: set(re.findall(r' id="([^"]*)"', html)) for path, html in pages.items()}
    links = {(path, link) for path, html in pages.items() for link in re.findall(r'<a [^>]*href="([^":]*)"', html)}
    for path, link in links:
        name, anchor = urldefrag(unquote(re.sub(r"\?[^#]*", "", link)))
        target = (path.parent / name).resolve() if name else path
        assert target.exists() and (not anchor or anchor in anchors[target]), f"{path}: {link}"


def test_an_example_steps_move_by_move(tab):
    tab.goto("fr/quatorze/clauses.html")
    rule = tab.locator('.rule:has([id="main/exact"])')
    rule.locator("summary").first.click()
    example = rule.locator('[data-example="published/four-throws"]')
    expect(rule.locator(".stepper")).to_have_count(1)
    if example.get_attribute("open") is None:
        example.locator("summary").click()
    frame = example.locator(".frame:visible")
    expect(example.locator("output")).to_have_text("1 / 9")
    for _ in range(8):
        example.get_by_label("Coup suivant").click()
    expect(frame).to_contain_text("Le joueur 0 a désormais 1 point.")
    expect(frame.locator(".sum")).to_have_text("14 / 14")
    example.get_by_label("Coup précédent").click()
    expect(frame).to_contain_text("lance 4 1")


@pytest.mark.parametrize("lang", TOPS)
def test_nothing_overflows_a_phone_or_comes_from_another_host(chromium_tab, site, lang):
    tab = chromium_tab
    tab.set_viewport_size({"width": 360, "height": 740})
    top = site / TOPS[lang]
    # Between them the languages have each kind of page. French has the longest words, and long cards the widest rows.
    patterns = {
        "en": ["*.html", "quatorze/*", "manual/*"],
        "fr": ["*.html", "doushisi-long/*", "xinjin/*"],
        "zh": ["*.html", "doushisi-poker56/[icr]*", "manual/[aikpt]*"],
    }
    pages = [page for pattern in patterns[lang] for page in top.glob(pattern)]
    # Code and Markdown tables scroll inside a box of their own. Material would hide any other overflow.
    too_wide = """[...document.querySelectorAll("article *:not(pre *, .md-typeset__scrollwrap *)")]
        .filter((each) => each.getBoundingClientRect().right > innerWidth + 1)
        .map((each) => each.outerHTML.slice(0, 200))"""
    for page in pages:
        if page.suffix == ".html" and page.name != "404.html":
            tab.goto(page.relative_to(site).as_posix())
            assert tab.evaluate(too_wide)[:1] == [], page


def sheets_of(tab, paper):
    return len(re.findall(rb"/Type\s*/Page\b", tab.pdf(format=paper)))


@pytest.mark.parametrize("lang", TOPS)
def test_each_sheet_prints_on_one_page(chromium_tab, lang):
    tab = chromium_tab
    for name in fourteen.names():
        tab.goto(f"{TOPS[lang]}{name}/sheet.html")
        assert sheets_of(tab, "Letter" if lang == "en" else "A4") == 1, name  # Letter is the shorter


SMALLEST_PRINT = """Math.min(...[...document.querySelectorAll(".sheet *")]
    .filter((each) => [...each.childNodes].some((node) => node.nodeType == 3 && node.data.trim()))
    .map((each) => parseFloat(getComputedStyle(each).fontSize) * (each.getScreenCTM?.().a ?? 1) * 0.75))"""


@pytest.mark.parametrize(
    ("name", "lang"), [("quatorze", "en"), ("xinjin", "fr"), ("long-two-seat", "fr"), ("long-two-seat", "zh")]
)
def test_the_fullest_sheets_print_no_smaller_than_8_pt(chromium_tab, name, lang):
    tab = chromium_tab
    tab.emulate_media(media="print")
    tab.set_content(sheet.documents(Tables(rulebook(name)), lang)["sheet"])
    assert tab.evaluate(SMALLEST_PRINT) >= 8
    assert sheets_of(tab, "Letter") <= 2


def test_the_addresses_and_anchors_of_the_release_still_work(site):
    lost = []
    for each in json.loads(Path(__file__).with_name("released-anchors.json").read_text("utf-8")):
        for page in each["pages"]:
            found = set(re.findall(r' id="([^"]*)"', (site / page).read_text("utf-8")))
            lost += [f"{page}#{anchor}" for anchor in each["anchors"].split() if anchor not in found]
    assert lost == []

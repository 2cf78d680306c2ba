"""The site as it is built, and as a reader meets it in Chromium."""

import json
import re
from html import unescape
from urllib.parse import unquote, urldefrag

import pytest
from playwright.sync_api import expect

import fourteen
from fourteen.engine import BUNDLED, rulebook, spelling
from fourteen_docs import sheet
from fourteen_kit.core.tables import Tables
from fourteen_kit.examples import files

TOPS = {"en": "", "fr": "fr/", "zh": "zh/"}
expect.set_options(timeout=30_000)


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


@pytest.mark.parametrize("lang", TOPS)
def test_every_rule_example_option_and_ruling_is_there(site, lang):
    top = site / TOPS[lang]
    options, rulings = (top / "options.html").read_text("utf-8"), (top / "questions.html").read_text("utf-8")
    questions = words(rulings)
    for name in fourteen.names():
        rules, html = fourteen.load(name), (top / name / "rules.html").read_text("utf-8")
        shown, both = words(html), words((top / name / "bilingual.html").read_text("utf-8"))
        for rule in rules.rules.values():
            assert f'id="{rule.id}"' in html
            assert words(rule.text(lang)) in shown
            assert words(rule.text("fr" if name == "quatorze" else "zh")) in both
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


@pytest.mark.parametrize(("lang", "source"), [("en", "Source"), ("fr", "Source"), ("zh", "出处")])
def test_every_named_table_is_listed_with_its_source(site, lang, source):
    html = (site / TOPS[lang] / "variants.html").read_text("utf-8")
    blocks = {name: html.partition(f'<h3 id="{name}"')[2].partition("<h3")[0] for name in BUNDLED.tables}
    assert all(f"<dt>{source}</dt>" in block for block in blocks.values())
    assert "mingshenhk/ma" in blocks["long-two-seat"] and "暗四对" in blocks["pujiang"]


def test_every_link_leads_somewhere(site):
    """MkDocs checks only those written in Markdown."""
    pages = {path: path.read_text("utf-8") for path in site.rglob("*.html") if path.name != "404.html"}
    anchors = {path: set(re.findall(r' id="([^"]*)"', html)) for path, html in pages.items()}
    links = {(path, link) for path, html in pages.items() for link in re.findall(r'<a [^>]*href="([^":]*)"', html)}
    for path, link in links:
        name, anchor = urldefrag(unquote(link))
        target = (path.parent / name).resolve() if name else path
        assert target.exists() and (not anchor or anchor in anchors[target]), f"{path}: {link}"


def test_the_language_switch_keeps_the_page_and_the_rule(tab, address):
    tab.goto("doushisi-long/rules.html#chi/pair")
    for lang, begins in {"zh": "吃，即", "fr": "Manger", "en": "To eat"}.items():
        tab.locator(f"a[hreflang={lang}]").click()
        expect(tab).to_have_url(f"{address}{TOPS[lang]}doushisi-long/rules.html#chi/pair")
        expect(tab.locator('.rule:has([id="chi/pair"]) .said')).to_contain_text(begins)


def test_an_example_steps_move_by_move(tab):
    tab.goto("fr/quatorze/rules.html")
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


def pick(tab, cards):
    for card in cards.split():
        tab.locator(f'.palette [data-card="{card}"]').click()


def test_the_checker_scores_a_hand_with_melds(tab):
    tab.goto("doushisi-poker52/checker.html")
    verdict = tab.locator(".verdict")
    expect(verdict).to_have_text("Pick 8 more cards for the hand.")
    pick(tab, "5S 9H 6C 8C")
    for meld in ("8H 6S", "8D 5D"):
        tab.get_by_text("Add a meld").click()
        pick(tab, meld)
    expect(verdict).to_contain_text("A meld is a pair")
    tab.locator('.piles [data-card="5D"]').click()
    pick(tab, "6D")
    expect(verdict).to_contain_text("This hand wins, with 2 番.")  # three 8s and three 6s
    tab.select_option("[name=source]", "discard")
    expect(verdict).to_contain_text("Seat 0 −12 · Seat 1 +12 · Seat 2 0")


def test_the_checker_says_why_a_hand_loses(tab):
    tab.goto("zh/doushisi-long/checker.html")
    verdict = tab.locator(".verdict")
    expect(verdict).to_contain_text("还差12张")
    pick(tab, "1-1 6-6 1-1 6-6 1-5 4-4 1-5 2-6 1-3 5-5 2-3 3-6")
    expect(verdict).to_contain_text(re.compile("不能胡.*闲家须有28点.*27点", re.S))
    pick(tab, "1-2")  # its one red pip counts from beside the hand
    expect(verdict).to_contain_text("可以胡，0番")
    tab.locator('.piles [data-card="3-6"]').click()
    pick(tab, "2-5")
    expect(verdict).to_contain_text("配不上的牌")
    expect(verdict.locator(".card")).to_have_count(2)


def test_the_checker_judges_by_a_named_tables_patterns(tab):
    tab.goto("doushisi-poker56/checker.html")
    verdict = tab.locator(".verdict")
    expect(verdict).to_contain_text("Pick 8 more")
    pick(tab, "2S 2H 3S 3H 4S 4H 5S 5H")
    expect(verdict).to_contain_text("With no partner")
    expect(tab.get_by_text("Seat 2 had declared")).to_be_hidden()
    tab.select_option("[name=table]", "xinjin")
    expect(verdict).to_contain_text(re.compile("wins, with 3 番.*暗四对 is a hand", re.S))
    tab.get_by_text("Seat 2 had declared").click()
    expect(verdict).to_contain_text("Seat 0 −8 · Seat 1 +80 · Seat 2 −64 · Seat 3 −8")
    tab.get_by_text("Clear").click()
    pick(tab, "4H 10H 5H 9H 6H 8H 7H 7S")
    expect(verdict).to_contain_text(re.compile("does not win.*may not win on a card of the other", re.S))
    pick(tab, "JOKER JOKER JOKER")
    expect(tab.locator('.palette [data-card="JOKER"]')).to_be_disabled()
    tab.select_option("[name=table]", "pujiang")
    expect(tab.locator("[name=players]")).to_have_value("3")


@pytest.mark.parametrize("lang", TOPS)
def test_nothing_overflows_a_phone_or_comes_from_another_host(tab, site, lang):
    tab.set_viewport_size({"width": 360, "height": 740})
    top = site / TOPS[lang]
    pages = [
        *top.glob("*.html"),
        *top.glob("quatorze/*"),
        *top.glob("doushisi-long/*"),
        *top.glob("doushisi-poker56/[ic]*"),
    ]
    pages += {"en": top.glob("manual/*"), "fr": [], "zh": top.glob("manual/[ap][dr]*")}[lang]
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
def test_each_sheet_prints_on_one_page(tab, lang):
    for name in fourteen.names():
        tab.goto(f"{TOPS[lang]}{name}/sheet.html")
        assert sheets_of(tab, "A4" if lang == "zh" else "Letter") == 1, name  # Letter is the shorter


@pytest.mark.parametrize(("name", "lang"), [("xinjin", "fr"), ("long-two-seat", "fr"), ("long-two-seat", "zh")])
def test_the_fullest_named_tables_print_on_one_page(tab, name, lang):
    tab.set_content(sheet.documents(Tables(rulebook(name)), lang)["sheet"])
    assert sheets_of(tab, "A4" if lang == "zh" else "Letter") == 1

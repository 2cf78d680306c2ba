"""The site works wherever it is put, by whatever builds it, and for whoever reads it."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from fourteen import FourteenError
from fourteen.engine import schemas
from fourteen_docs import site as writer
from fourteen_docs.frame import TOPS

ROOT = Path(__file__).parents[2]


def test_the_sitemap_has_the_address_of_every_page(site):
    listed = re.findall(r"<loc>(.*)</loc>", (site / "sitemap.xml").read_text("utf-8"))
    pages = [path.relative_to(site).as_posix() for path in site.rglob("*.html") if path.name != "404.html"]
    assert sorted(listed) == sorted(f"http://localhost/book/{page}" for page in pages)


def test_the_schemas_can_be_downloaded(site):
    served = {path.name: json.loads(path.read_bytes()) for path in (site / "schema").iterdir()}
    assert served == {path.name: json.loads(path.read_bytes()) for path in (schemas.SPEC / "schema").iterdir()}


def test_each_page_is_marked_with_its_language(site):
    for lang, top in TOPS.items():
        assert f'<html lang="{lang}"' in (site / top / "quatorze/rules.html").read_text("utf-8")
    assert '<div lang="en">' in (site / "fr/manual/protocol.html").read_text("utf-8")
    assert '<div lang="en">' not in (site / "zh/manual/protocol.html").read_text("utf-8")


def test_the_command_replaces_only_its_own_files(tmp_path, monkeypatch):
    (tmp_path / "theirs/docs").mkdir(parents=True)
    with pytest.raises(FourteenError, match="already holds"):
        writer.write(ROOT, tmp_path / "theirs")
    with pytest.raises(FourteenError, match="not a checkout"):
        writer.write(tmp_path, tmp_path / "out")
    for page in ("old.md", "new.md"):
        monkeypatch.setattr(writer.pages, "of_language", lambda *_, page=page: {page: "# A page"})
        writer.write(ROOT, tmp_path / "out")
    assert [path.name for path in (tmp_path / "out/docs/pages").glob("*.md")] == ["new.md"]
    settings = (tmp_path / "out/mkdocs.yml").read_text("utf-8")
    assert "\nplugins: []" in settings and "\nhooks:" not in settings


def test_the_404_page_leads_home_from_under_a_sub_path(tab, address):
    tab.goto("no-such/page.html")
    expect(tab.locator("html")).to_have_attribute("lang", "en")
    for lang, top in TOPS.items():
        expect(tab.locator(f"p[lang={lang}] a")).to_have_attribute("href", f"{address}{top}index.html")


def test_it_all_works_from_a_disk(tab, site):
    tab.goto((site / "fr/table.html").as_uri())
    tab.select_option("[name=rules]", "leibo")
    tab.locator(".check").click()
    tab.fill("[name=hand]", "AH RH 2H DH 3D VD 4D 10D")
    expect(tab.locator(".verdict")).to_contain_text("Cette main gagne, avec 2")
    tab.locator("button.find").click()
    tab.keyboard.type("petarde")
    tab.locator(".hit").first.click()
    tab.locator(":target .about a").click()
    tab.locator("details.examples > summary").first.click()
    expect(tab.locator("details.example .frame").first).to_be_visible()


def test_a_page_says_so_when_its_data_does_not_load(tab):
    tab.route("**/*.data.js", lambda route: route.abort())
    for page in ("table.html", "doushisi-long/checker.html"):
        tab.goto(page)
        expect(tab.get_by_role("alert")).to_contain_text("have not loaded")
        expect(tab.locator("article form")).to_be_hidden()
    tab.locator("button.find").click()
    expect(tab.locator(".search [role=status]")).to_contain_text("could not be loaded")
    tab.unroute("**/*.data.js")
    tab.keyboard.type("stock")
    expect(tab.locator(".hit").first).to_be_visible()


# One page of each kind. Between them they have each language, both widths and both themes.
EXAMINED = [
    ("zh/index.html", 360, "dark", "button.find"),
    ("table.html?rules=xinjin", 360, "light", "summary"),
    ("fr/doushisi-poker56/checker.html?hand=5S 9H 6C 8C [8H 6S] [8D 6D]&seat=0&source=deal", 1280, "dark", ""),
    ("zh/doushisi-long/checker.html", 360, "light", "[name=sample]"),
    ("fr/pujiang/index.html", 1280, "light", ""),
    ("doushisi-poker52/index.html", 1280, "dark", ""),
    ("quatorze/clauses.html", 1280, "light", "details.examples > summary"),
    ("doushisi-long/rules.html#chi/pair", 360, "dark", "details.fine > summary"),
    ("manual/examples.html", 360, "light", ""),
    ("no-such/page.html", 360, "dark", ""),
]


@pytest.mark.parametrize(
    ("page", "width", "scheme", "opened"), EXAMINED, ids=[each[0].partition("?")[0] for each in EXAMINED]
)
def test_axe_finds_nothing(chromium_tab, node_modules, page, width, scheme, opened):
    tab = chromium_tab
    tab.set_viewport_size({"width": width, "height": 800})
    tab.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    tab.goto(page)
    if opened:
        tab.locator(opened).first.click()
    if opened == "button.find":
        tab.keyboard.type("碰")
        expect(tab.locator(".hit").first).to_be_visible()
    expect(tab.locator(".unloaded")).to_have_count(0)
    tab.add_script_tag(path=node_modules / "axe-core/axe.min.js")
    standards = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
    found = tab.evaluate("(runOnly) => axe.run({ runOnly, resultTypes: ['violations'] })", standards)["violations"]
    assert [(each["id"], node["target"], node["failureSummary"]) for each in found for node in each["nodes"][:4]] == []

"""Search, and the switch of language."""

import pytest
from playwright.sync_api import expect

from fourteen.engine import schemas, strict_yaml
from fourteen_docs.frame import TOPS

# Types each query, and reads the hits that are wholly on screen.
SEARCH = """async (queries) => {
    const dialog = document.querySelector("dialog.search");
    const found = [];
    for (const query of queries) {
        await Object.assign(dialog.querySelector("input"), { value: query }).oninput();
        const edge = Math.min(innerHeight, dialog.getBoundingClientRect().bottom);
        const hits = [...dialog.querySelectorAll(".hit")].filter((hit) => hit.getBoundingClientRect().bottom <= edge);
        const read = (hit) => [hit.pathname + hit.hash, hit.firstChild.textContent, hit.lastChild.textContent];
        found.push(hits.map(read));
    }
    return found;
}"""


@pytest.mark.parametrize(("tab", "lang"), [*(("chromium", lang) for lang in TOPS), ("firefox", "zh")], indirect=["tab"])
def test_every_glossary_term_reaches_its_rule_within_three_hits(tab, lang):
    """On a phone, and by its name in any language."""
    glossary = strict_yaml.read(schemas.SPEC / "glossary.yaml")
    asked = [(part, term["rule"], term[each]) for part in glossary for term in glossary[part] for each in TOPS]
    tab.set_viewport_size({"width": 360, "height": 640})
    tab.goto(f"{TOPS[lang]}index.html")
    tab.locator("button.find").click()
    for (part, rule, name), hits in zip(asked, tab.evaluate(SEARCH, [name for *_, name in asked]), strict=True):
        own = [
            hit for hit in hits[:3] if hit[0].startswith(f"/book/{TOPS[lang]}{part}") and hit[0].endswith(f"#{rule}")
        ]
        assert len(own) == 1, (name, hits)
        _, title, sentence = own[0]
        assert title and rule not in title and 0 < len(sentence) < 700, own


def test_the_keyboard_reaches_the_rule_in_the_game_that_is_open(tab, address):
    tab.goto("zh/doushisi-poker56/index.html")
    tab.keyboard.press("/")
    tab.keyboard.type("fangpao")
    expect(tab.locator(".hit").first).to_contain_text("放炮")
    tab.keyboard.press("Enter")
    expect(tab).to_have_url(f"{address}zh/doushisi-poker56/rules.html#pay/discarder")
    expect(tab.locator('[id="pay/discarder"]')).to_be_in_viewport()


def test_search_finds_ids_the_manual_and_a_named_tables_own_rules(chromium_tab):
    wanted = {
        "etouffee": "quatorze/rules.html#etouffee/",
        "chi/source": "rules.html#chi/source",
        "hu_on_draw": "options.html#hu_on_draw",
        "junit": "manual/",
        "金钩钓": "index.html#fan/lone-pair",
        "xinjin": "xinjin",
    }
    chromium_tab.goto("index.html")
    chromium_tab.locator("button.find").click()
    *found, nothing = chromium_tab.evaluate(SEARCH, [*wanted, "zzz(["])
    for part, hits in zip(wanted.values(), found, strict=True):
        assert part in hits[0][0], [hit[:2] for hit in hits]
    assert nothing == []
    expect(chromium_tab.locator(".search [role=status]")).to_have_text("Nothing was found.")


def switch(tab, lang):
    tab.locator(f"a[hreflang={lang}]").dispatch_event("click")  # the driver would scroll to it first
    expect(tab.locator("html")).to_have_attribute("lang", lang)
    tab.wait_for_load_state()


def test_the_language_switch_keeps_the_place_that_the_reader_has_scrolled_to(tab, address):
    tab.goto("doushisi-long/rules.html#chi/pair")
    switch(tab, "zh")
    expect(tab).to_have_url(f"{address}zh/doushisi-long/rules.html#chi/pair")
    later = tab.locator('[id="pay/scale"]')
    later.evaluate("(rule) => scrollBy(0, rule.getBoundingClientRect().top - 200)")
    switch(tab, "fr")
    tab.wait_for_function("Math.abs(document.getElementById('pay/scale').getBoundingClientRect().top - 200) < 150")


def test_the_language_switch_keeps_the_place_between_headings(tab):
    tab.set_viewport_size({"width": 360, "height": 640})
    tab.goto("glossary.html")
    row = tab.locator("tr", has_text="tiānhú").first
    row.evaluate("(row) => scrollBy(0, row.getBoundingClientRect().top - 250)")
    switch(tab, "zh")
    expect(row).to_be_in_viewport()

"""The named tables' pages, and the page that writes a house-rule file."""

import re
from random import Random
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

import fourteen
from fourteen.engine import BUNDLED, rulebook, spelling
from fourteen_docs import words
from fourteen_docs.frame import TOPS
from fourteen_docs.markup import plain
from fourteen_kit.core.dormant import unmet_needs
from fourteen_kit.lint.run import lint

# Answers some of the questions by their fields, as a reader would. Returns those that are then on the page.
ANSWER = """([name, picks]) => {
    const form = document.querySelector("form.your-table");
    const touch = (field) => field.dispatchEvent(new Event("input", { bubbles: true }));
    touch(Object.assign(form.elements.rules, { value: name }));
    const boxes = [...form.querySelectorAll("fieldset")];
    boxes.forEach(({ elements: [...fields] }, at) => {
        const [field, pick] = [fields[Math.floor(picks[at] * fields.length)], picks[at]];
        if (pick === null) return;
        const ends = [field.min, Math.min(field.max, 9), Number(field.min) + 1];
        touch(Object.assign(field, field.type === "radio" ? { checked: true } : { value: ends[Math.floor(pick * 3)] }));
    });
    const given = new FormData(form);
    const shown = boxes.filter((box) => !box.hidden).map((box) => box.elements[0].name);
    const answers = Object.fromEntries(shown.map((name) => [name, given.get(name) || "null"]));
    return [answers, form.querySelector(".download").href];
}"""


@pytest.mark.parametrize("lang", TOPS)
def test_each_named_table_has_its_page_and_its_sheet(site, lang):
    top = site / TOPS[lang]
    listing = (top / "variants.html").read_text("utf-8")
    for name in BUNDLED.tables:
        rules, game = fourteen.load(name), fourteen.load(rulebook(name).built_in.name)
        html = (top / name / "index.html").read_text("utf-8")
        assert all(f"<dt>{words.say(lang, key)}</dt>" in html for key in ("tables/source", "tables/sure"))
        changed = [
            rule
            for rule in rules.rules.values()
            if rule.id not in game.rules or rule.text(lang) != game.rules[rule.id].text(lang)
        ]
        assert changed and all(
            rule.text(lang).replace("\xa0", " ") in plain(html).replace("\xa0", " ") for rule in changed
        )
        assert 'class="sheet' in (top / name / "sheet.html").read_text("utf-8")
        assert f'id="{name}"' in listing


def test_each_question_and_answer_belongs_to_an_option():
    options = [option for name in fourteen.names() for option in rulebook(name).options.values()]
    keys = {
        f"ask/{each.name}{end}" for each in options for end in ("", *(f"/{spelling(it)}" for it in each.named_values))
    }
    assert {key for key in words.phrases() if key.startswith("ask/")} - keys == set()


def test_a_family_answers_and_checks_a_hand_under_its_answers(tab, tmp_path):
    tab.goto("table.html")
    tab.select_option("[name=rules]", "doushisi-poker56")
    assert 3 < tab.locator("fieldset:visible").count() < 12
    tab.get_by_role("group", name="May you win on a discard?").get_by_label("No").check()
    expect(tab.get_by_role("group", name="Who pays for a win on a discard?")).to_be_hidden()
    tab.locator("[name=jokers]").press("End")
    tab.keyboard.type("0")
    expect(tab.locator(".unfinished")).to_contain_text("from 0 to 18")
    expect(tab.locator(".download")).to_be_hidden()
    for key in ("Backspace", "Backspace", "6"):
        tab.keyboard.press(key)
    title = '<b>Lǐ’s</b> "{table}": #1 \\'
    tab.fill("[name=called]", title)
    tab.reload()
    expect(tab.locator(".file")).to_contain_text("jokers: 6")
    (tmp_path / "ours.yaml").write_text(tab.locator(".file").text_content(), "utf-8")
    rules = fourteen.load(tmp_path / "ours.yaml")
    assert (rules.title("zh"), rules.options["hu_on_discard"], rules.options["jokers"]) == (title, False, 6)
    assert lint([tmp_path / "ours.yaml"]).problems() == []
    tab.locator(".check").click()
    tab.fill("[name=hand]", "8H 6H 8D 6S 4H 10S 5S 9C")
    expect(tab.locator(".verdict")).to_contain_text("This hand wins")
    tab.select_option("[name=source]", "discard")
    expect(tab.locator(".verdict")).to_contain_text(re.compile(r"does not win.*May you win on a discard\? No"))
    tab.goto("doushisi-poker56/checker.html")  # as from the menu
    expect(tab.locator(".answers li")).to_have_count(2)


def test_any_answers_give_a_file_that_lints_clean_and_plays_as_answered(chromium_tab, tmp_path):
    chromium_tab.goto("fr/table.html")
    expect(chromium_tab.locator("form.your-table")).to_be_visible()
    rng, paths = Random(14), []
    for name in [*fourteen.names(), "xinjin", "long-two-seat", "quatorze-literal"]:
        picks = [rng.random() if rng.random() < 0.5 else None for _ in rulebook(name).options]
        answers, link = chromium_tab.evaluate(ANSWER, [name, picks])
        paths.append(tmp_path / f"our-{name}.yaml")
        paths[-1].write_text(unquote(link.partition(",")[2]), "utf-8")
        rules = fourteen.load(paths[-1])
        assert answers == {
            each: spelling(value) for each, value in rules.options.items() if not unmet_needs(rules, each)
        }
    findings = lint(paths)
    assert findings.problems() == findings.warnings() == []

"""Every spec mutant shows in the text, and lint and the sheet tell what is not played."""

import pytest

import fourteen
from fourteen import SpecError
from fourteen.engine import LANGUAGES, resolve, rulebook, waking
from fourteen_docs import sheet
from fourteen_kit.core.tables import Tables
from fourteen_kit.lint import unplayed
from fourteen_kit.search.variations import value_variations


@pytest.mark.parametrize("name", fourteen.names())
def test_a_spec_mutant_changes_its_rules_text_in_each_language(name):
    """This asks more than that some text changes where a reply does. A move that is off shows once it is on."""
    book, unseen, tried = rulebook(name), [], 0
    usual = resolve(book, None, {})
    moves = {} if name == "quatorze" else {"tou_three": True, "gang": "direct"}
    for mutant in value_variations(book):
        option = book.options.get(book.entries[mutant.rule].get("option", {}).get("name"))
        choice = mutant.change.partition(".")[0]  # the value that is changed may be one that a choice sets
        options = (
            waking(usual, mutant.rule) | moves | ({option.name: choice} if option and choice in option.cases else {})
        )
        try:
            after = resolve(mutant.book, None, options)._rule(mutant.rule)
        except SpecError:
            continue
        before, tried = resolve(book, None, options)._rule(mutant.rule), tried + 1
        was, now = ([rule.text(lang) for lang in LANGUAGES] for rule in (before, after))
        if any(old in new for old, new in zip(was, now, strict=True)):  # the same, or merely joined by more
            unseen.append(f"{mutant.rule}: {mutant.change}")
    assert tried > 80
    # The order of the later stages plays no part.
    assert unseen == (["main/dice: stages has double before etouffee"] if name == "quatorze" else [])


FILE = """extends: doushisi-poker56
omit: [fan/joker]
options: {scale: linear}
rules:
  - {id: special/not-wild, text: {en: A joker is wild.}}
  - {id: our/tea, option: {name: tea, default: 1, range: [0, 3]}, text: {en: "Pour {tea} cups."}}
  - {id: fan/three-laid, pattern: {when: {kinds-held: 3}}}
  - {id: pay/scale, set: {share: {base: 3}}}
  - {id: claim/priority, set: {claim_order: [hu, gang, peng]}}
"""


def test_lint_warns_of_each_line_that_is_not_played_as_it_reads(house):
    book = rulebook(house(FILE))
    found = {int(each.where.rpartition(":")[2]): each for each in unplayed.check(book, [resolve(book, None, {})])}
    assert sorted(found) == [3, 5, 6, 7]
    assert "scale: linear has no effect" in found[3].problem
    assert "does not enforce" in found[5].problem and "nothing reads the option tea" in found[6].problem
    assert "for each kind held exactly 3 times" in found[7].problem and "`text:`" in found[7].fix


def test_the_sheet_marks_what_is_not_enforced_dropped_or_off(house):
    pages = sheet.documents(Tables(rulebook(house(FILE))), "en")
    for html in pages.values():
        assert "Not enforced by the engine. It plays this: A joker is not wild" in html.partition("A joker is wild.")[2]
        assert html.partition("Clause by clause")[0].count("Not enforced by the engine.") == 2
        assert "Dropped: <s>Each joker that the winner has laid aside scores 1 番.</s>" in html
        assert (
            "To eat" not in html.partition('id="variations"')[0]
            and "Each three of a kind" not in html
            and "Threes on the table" not in html
        )
    assert pages["sheet"].count("No card may be eaten") == 1 and "does not apply" not in pages["sheet"]

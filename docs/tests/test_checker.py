"""The hand checker, in a browser, and against the reference."""

import re
from collections import Counter
from random import Random
from urllib.parse import parse_qs, urlencode

import pytest
from playwright.sync_api import expect

import fourteen
from fourteen import FourteenError
from fourteen.engine import BUNDLED, SOURCES, rulebook, score_hand, settings_of, spelling, table_sizes, why_unreachable
from fourteen_docs import asking, words
from fourteen_docs.edition import Edition
from fourteen_docs.positions import signed
from fourteen_kit.core.request import hand_of, reads
from fourteen_kit.core.tables import seat
from fourteen_kit.generate.hands import hand_case
from fourteen_table.typed_cards import Notation
from fourteen_table.voice import Voice, phrases

GAMES = [name for name in fourteen.names() if name != "quatorze"]
# Goes to each address in turn without loading the page again.
VISIT = """(queries) => queries.map((query) => {
    history.replaceState(null, "", `?${query}`);
    dispatchEvent(new PopStateEvent("popstate"));
    const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
    return {
        said: document.querySelector(".verdict").textContent,
        cited: all(".cited", (each) => [each.firstChild.hash.slice(1), each.lastChild.textContent]),
        cards: all(".piles [data-card]", (each) => each.dataset.card),
        ignored: document.querySelector(".not-understood").textContent,
    };
})"""


def visit(tab, page, queries):
    tab.goto(page)
    expect(tab.locator("form.checker")).to_be_visible()
    return tab.evaluate(VISIT, [urlencode(query, doseq=True) for query in queries])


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
    expect(verdict).to_contain_text("Meld 2 is wrong.")
    expect(verdict).to_contain_text("8 and 5 make 13, and a pair must make 14.")
    expect(tab.locator('.pile.wrong [data-card="5D"]')).to_be_visible()
    tab.locator('.piles [data-card="5D"]').click()
    pick(tab, "6D")
    expect(verdict).to_contain_text("This hand wins, with 2 番.")  # three 8s and three 6s
    tab.select_option("[name=source]", "discard")
    expect(verdict).to_contain_text("Seat 0 −12 · Seat 1 +12 · Seat 2 0")
    expect(tab.locator("[name=hand]")).to_have_value("5S 9H 6C 8C [8H 6S] [8D 6D]")
    tab.goto(tab.url.replace("/doushisi", "/fr/doushisi"))  # the address holds it all
    expect(verdict).to_contain_text("Joueur 0 −12 · Joueur 1 +12 · Joueur 2 0")


def test_the_checker_says_why_a_hand_loses(chromium_tab):
    tab = chromium_tab
    tab.goto("zh/doushisi-long/checker.html")
    verdict = tab.locator(".verdict")
    expect(verdict).to_contain_text("还差12张")
    pick(tab, "1-1 6-6 1-1 6-6 1-5 4-4 1-5 2-6 1-3 5-5 2-3 3-6")
    expect(verdict).to_contain_text(re.compile("不能胡.*闲家至少要28点.*27点", re.S))
    pick(tab, "1-2")  # its one red pip counts from beside the hand
    expect(verdict).to_contain_text("可以胡，0番")
    tab.locator('.piles [data-card="3-6"]').click()
    pick(tab, "2-5")
    expect(verdict).to_contain_text("配不上的牌")
    expect(verdict.locator(".card")).to_have_count(2)


def test_the_checker_judges_by_a_named_tables_patterns(chromium_tab):
    tab = chromium_tab
    tab.goto("doushisi-poker56/checker.html")
    verdict = tab.locator(".verdict")
    expect(verdict).to_contain_text("Pick 8 more")
    pick(tab, "2S 2H 3S 3H 4S 4H 5S 5H")
    expect(verdict).to_contain_text("With no partner")
    expect(tab.get_by_text("Seat 2 had declared")).to_be_hidden()
    tab.select_option("[name=rules]", "xinjin")
    expect(verdict).to_contain_text(re.compile("wins, with 3 番.*暗四对", re.S))
    tab.get_by_text("Seat 2 had declared").click()
    expect(verdict).to_contain_text("Seat 0 −8 · Seat 1 +80 · Seat 2 −64 · Seat 3 −8")
    tab.get_by_text("Clear").click()
    pick(tab, "4H 10H 5H 9H 6H 8H 7H 7S")
    expect(verdict).to_contain_text(re.compile("does not win.*may not win on a black card", re.S))
    pick(tab, "JOKER JOKER JOKER")
    expect(tab.locator('.palette [data-card="JOKER"]')).to_be_disabled()
    tab.select_option("[name=rules]", "pujiang")
    expect(tab.locator("[name=players]")).to_have_value("3")


WRONG = {
    "hand=5S 9H [8H 8S 7C]": "Meld 1 is wrong.*7♣ is not like 8♥",
    "hand=5S 9H [8H 6S] (4S 4H 4D 4C 10S)": "Meld 2 is wrong.*It has 5 cards",
    "hand=5S 9H [8H": "Meld 1 needs at least one more card",
    "hand=5S 5S": "There are 2 copies of 5♠",
    "hand=8 8 8 8 8": "There are 5 copies of 8",
    "hand=5S <b>": "'<B>' is not a card",
    "hand=5 9 6 8 A K 2 Q": "This hand wins",
    "hand=5S 9H 6C 8C [8H 6S] [8D 6D]&seat=0&source=deal": "cannot arise.*No pair can have been eaten",
    "hand=5S 9H 6C 8C [8H 6S] [8D 6D]&bao=1": "cannot arise.*declared.*This hand wins",
    "hand=5S 9H 6C [8H 6S] [8D 6D]": "Pick 1 more card.*It would win with",
}


def test_the_checker_names_what_is_wrong(tab):
    seen = visit(tab, "doushisi-poker52/checker.html", map(parse_qs, WRONG))
    for said, shown in zip(WRONG.values(), seen, strict=True):
        assert re.search(said, shown["said"])


def test_a_wrong_address_is_told(tab):
    tab.goto("doushisi-poker52/checker.html?set=fan_cap:x,<i>:1,bao:false&players=9")
    expect(tab.locator(".not-understood")).to_contain_text("fan_cap:x, <i>:1, players=9")
    expect(tab.locator(".answers li")).to_have_count(1)


def test_the_keyboard_keeps_its_place(tab):
    tab.goto("doushisi-poker52/checker.html")
    tab.locator('.palette [data-card="AS"]').press("ArrowRight")
    assert tab.evaluate("document.activeElement.dataset.card") == "2S"
    tab.keyboard.press("Tab")  # the palette is one stop
    tab.keyboard.type("5s 9h 6c")
    for selector, then in {'.palette [data-card="8C"]': "8C", '.piles [data-card="9H"]': "6C"}.items():
        tab.locator(selector).focus()
        tab.keyboard.press("Enter")
        assert tab.evaluate("document.activeElement.dataset.card") == then
    expect(tab.locator("[name=hand]")).to_have_value("5S 6C 8C")


@pytest.mark.parametrize("game", ["doushisi-long", "doushisi-poker56"])
def test_cards_are_large_enough_to_tap_on_a_narrow_phone(tab, game):
    tab.set_viewport_size({"width": 320, "height": 568})
    tab.goto(f"{game}/checker.html")
    tab.locator("[name=sample]").click()
    boxes = tab.locator("[data-card]").evaluate_all("(all) => all.map((each) => each.getBoundingClientRect().toJSON())")
    assert boxes and all(min(box["width"], box["height"]) >= 44 and 0 <= box["x"] <= 320 - 44 for box in boxes)


TYPED = {
    "fr/doushisi-poker56": [
        "v♠ Dh r♦ DD",
        "dame de pique, as de cœur",
        "黑桃八 黑桃 9 紅桃10方块J",
        "ｔｓ ♥️5",
        "8",
        "8X",
    ],
    "zh/doushisi-long": ["4|4 6–6", "天牌地牌 人", "31 1:5 2/6", "二三、幺六", "長三", "77"],
}


@pytest.mark.parametrize("page", TYPED)
def test_cards_are_read_as_score_reads_them(tab, page):
    lang, game = page.split("/")
    rules = fourteen.load(game)
    notation = Notation(rules, Voice(rules, lang))
    seen = visit(tab, f"{page}/checker.html", [{"hand": each} for each in TYPED[page]])
    for text, shown in zip(TYPED[page], seen, strict=True):
        try:
            assert shown["cards"] == list(notation.suited([notation.read(text)])[0]), text
        except FourteenError as error:
            assert shown["said"][:12] == words.typeset(lang, str(error))[:12], text


def some_hands(book, questions, rng):
    """Under random answers: hands made to win or nearly, half of them then put in any circumstances at all."""
    players = rng.choice(table_sizes(seat(book, None, {})))
    answers = {}
    for question in rng.sample(questions, 15):
        low, high = question["range"] or (1, 0)
        tried = [
            value for value in book.options[question["name"]].values if type(value) is not int or low <= value <= high
        ]
        if book.name != "long-two-seat" or question["name"] != "share_cap":  # which it cannot do without
            answers[question["name"]] = rng.choice(tried)
    rules = seat(book, players, answers)
    settings, seats = settings_of(rules), range(players)
    for _ in range(10):
        if not (case := hand_case(rules, rng, spoilt=rng.random() < 0.15)):
            continue
        hand = hand_of(case.request)._replace(card="")
        if rng.random() < 0.5:
            source = rng.choice(SOURCES)
            hand = hand._replace(
                source=source,
                seat=rng.choice([each for each in seats if settings.groups(each) == settings.groups(hand.seat)]),
                shown_by=rng.choice(seats),
                declared=settings.bao and rng.random() < 0.4,
                last=reads(settings, "last-card") and rng.random() < 0.2,
            )
        shown_by = hand.seat if hand.source in ("deal", "draw") else hand.shown_by
        hand = hand._replace(shown_by=shown_by, declarers=hand.declarers - {hand.seat})
        yield rules, hand, address_of(book.name, answers, players, hand)


def address_of(name, answers, players, hand):
    return {
        "rules": name,
        "set": ",".join(f"{option}:{spelling(value)}" for option, value in answers.items()),
        "hand": " ".join([*hand.aside, *hand.cards, *(f"[{' '.join(meld)}]" for meld in hand.melds)]),
        **{"players": players, "seat": hand.seat, "source": hand.source, "from": hand.shown_by},
        **{"bao": int(hand.declared), "last": int(hand.last), "piao": [*hand.piao], "declared": [*hand.declarers]},
    }


@pytest.mark.parametrize("game", GAMES)
def test_the_checker_agrees_with_the_reference_under_any_choice(chromium_tab, game):
    rng = Random(game)
    books = [book for book in map(rulebook, [game, *BUNDLED.tables]) if book.built_in.name == game]
    questions = asking.questions(Edition(fourteen.load(game), "en"))
    cases = [each for number in range(20) for each in some_hands(books[number % len(books)], questions, rng)]
    seen = visit(chromium_tab, f"{game}/checker.html", [query for *_, query in cases])
    met = Counter()
    for (rules, hand, query), shown in zip(cases, seen, strict=True):
        score, why = score_hand(settings_of(rules), hand), why_unreachable(settings_of(rules), hand, strictly=True)
        wanted = [words.say("en", "check/wins", n=score.fan) if score.win else words.say("en", "no-win")]
        wanted += [
            f"{words.say('en', 'seat-label', n=n)} {signed(gain)}" for n, gain in enumerate(score.payments) if score.win
        ]
        wanted += [phrases()[f"unreachable-{why.cause}"]["en"]] if why else []
        assert not shown["ignored"] and all(each in shown["said"] for each in wanted), (query, wanted, shown)
        assert (phrases()["cannot-arise"]["en"] in shown["said"]) == bool(why), query
        rules_cited = [*([why.rule] if why else []), score.rule]
        assert [rule for rule, _ in shown["cited"]][: len(rules_cited)] == rules_cited, query
        for rule, sentence in shown["cited"]:
            is_answer = sentence.startswith(words.say("en", "check/at-your-table"))
            assert is_answer or sentence == rules.rules[rule].text(), query
        met[why.cause if why else score.win] += 1
    assert min(met[True], met[False]) > 10 and len(met) > 8, met

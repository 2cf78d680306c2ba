"""The pictures and examples of the account. The engine plays each under the table's own rules, or it is left out."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial

from fourteen import CardRules, Score, SetupError
from fourteen.engine import book_of, fact, partners, settings_of
from fourteen_docs import figures, positions, story, words
from fourteen_docs.edition import Edition
from fourteen_docs.markup import tag
from fourteen_kit.examples import files
from fourteen_kit.examples.cases import holding


def drawn(book: Edition, name: str) -> str:
    return _FIGURES[name](book)


def _wins(rules: CardRules, *, with_three: bool) -> Iterator[Score]:
    """The hands of the spec's examples that win here on a flip: those with a three, or those with no meld."""
    for example in files.inherited(book_of(rules)):
        hand = example.written.get("hand", {})
        sizes = [len(meld.split()) for meld in hand.get("melds", ())]
        if hand and max(sizes, default=0) == (3 if with_three else 0):
            with suppress(SetupError):
                if (score := rules.score(hand["cards"], melds=hand.get("melds", ()))).win:
                    yield score


@cache
def _win(rules: CardRules, *, with_three: bool) -> Score | None:
    """By preference one whose groups all differ."""
    value, wins = settings_of(rules).deck.value, list(_wins(rules, with_three=with_three))
    return max(wins, key=lambda score: (len({value[group[0]] for group in score.groups}), -score.fan), default=None)


def _felt(book: Edition, caption: str, groups: list[tuple[tuple[str, ...], str]], below: str = "") -> str:
    tiles = (tag("div", book.cards(cards) + tag("b", label), "tile") for cards, label in groups)
    return tag("figure", tag("figcaption", caption) + tag("div", tag("div", tiles, "tiles pairs"), "felt") + below)


def _groups(book: Edition, score: Score) -> list[tuple[tuple[str, ...], str]]:
    value = settings_of(book.card_rules).deck.value
    return [
        (group, " + ".join(str(value[card]) for card in group) if len(group) == 2 else book.say("melds"))
        for group in score.groups
    ]


def _complete_hand(book: Edition) -> str:
    score = _win(book.card_rules, with_three=False)
    return _felt(book, book.say("example/complete"), _groups(book, score)) if score else figures.pairs(book)


def _paid_hand(book: Edition) -> str:
    score = _win(book.card_rules, with_three=True) if 3 in fact(book.rules, "melds.laid") else None
    if not score:
        return figures.shares(book)
    bonuses = [positions.line_name(book, line.rule) for line in score.lines if line.unit == "fan"]
    said = [
        book.say("example/points", n=score.points) if score.points is not None else "",
        book.say("example/fan", n=score.fan, what=words.listed(book.lang, bonuses)) if bonuses else "",
        book.say(
            "example/paid" if bonuses else "example/paid-no-fan", what=book.say("unit/stakes", n=-score.payments[0])
        ),
    ]
    below = tag("p", words.sentences(book.lang, said))
    return _felt(book, book.say("example/win"), _groups(book, score), below) + figures.shares(book)


def _melds(book: Edition) -> str:
    settings = settings_of(book.card_rules)
    deck = settings.deck
    card = deck.sorted(deck.ordinary)[len(deck.ordinary) * 2 // 3]
    alike = tuple(each for each in deck.cards if each in deck.alike[card])
    melds = {2: (card, *partners(settings, card)[:1]), 3: alike[:3], 4: alike[:4]}
    laid = [size for size in fact(book.rules, "melds.laid") if len(melds[size]) == size]
    shown = [(melds[size], book.say(f"example/meld-{size}")) for size in laid]
    return _felt(book, book.say("example/melds"), shown) if shown else ""


def _turn(name: str, book: Edition) -> str:
    rulebook = book_of(book.rules)
    example = next((it for it in files.inherited(rulebook) if it.written["id"] == f"published/{name}"), None)
    case = example and holding(example, rulebook, book.rules.players, book.rules.options)
    if not case:
        return ""
    caption = tag("figcaption", book.say("example/turn", n=case.request["target"]))
    return tag("figure", caption + story.strip(book, case.answer.games, case.request["moves"]))


_FIGURES: dict[str, Callable[[Edition], str]] = {
    "deck": figures.deck,
    "flow": figures.flow,
    "scoring": figures.scoring,
    "complete-hand": _complete_hand,
    "paid-hand": _paid_hand,
    "melds": _melds,
    "four-throws": partial(_turn, "four-throws"),
    "convaincante": partial(_turn, "convaincante"),
}

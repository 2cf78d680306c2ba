"""The hand checker's form, and the data that its scripts need."""

from collections.abc import Iterable
from typing import Any

from fourteen.engine import SOURCES, book_of, options_turning, settings_of, table_sizes, values_behind
from fourteen_docs import asking, faces, frame, named_tables, positions, words
from fourteen_docs.edition import Edition
from fourteen_docs.markup import page, plain, tag
from fourteen_kit.examples import files
from fourteen_kit.export.resolved import resolved
from fourteen_table import voice
from fourteen_table.spellings import spellings
from fourteen_table.typed_cards import Notation

_SCRIPTS = ["fourteen", "choice", "typed", "reachable", "verdict", "checker"]
_PHRASES = ("check/", "unit/", "owes/", "concealed", "aside", "seat-label", "payments", "no-win")
# What `fourteen score` says of the same mistakes.
_SPOKEN = ("unreachable-", "cannot-arise", "if-it-could", "not-a-card", "needs-suit", "too-many-copies")
_PLAYED = ("id", "house", "option", "set", "pattern")  # what fourteen.js reads of a rule


def form_page(book: Edition) -> str:
    rules, say = book.card_rules, book.say
    sizes = table_sizes(rules)
    seats = [
        (seat, book.seat(seat, "seat-label") + ("" if seat else f" · {say('role/dealer')}"))
        for seat in range(sizes[-1])
    ]
    named = [(name, table.title) for name, table in named_tables.of_game(book).items()]
    table = _select(say("check/table"), "rules", [(rules.name, say("check/standard")), *named])
    controls = [
        _select(say("check/players"), "players", [(size, str(size)) for size in sizes]),
        _select(say("check/seat"), "seat", seats),
        _select(say("check/source"), "source", [(each, say(f"from/{each}")) for each in SOURCES]),
        _select(say("check/from"), "from", seats),
        _tick(say("check/last"), "last", 1),
        _tick(say("check/bao"), "bao", 1),
        *(_tick(book.seat(seat, "check/declared"), "declared", seat) for seat, _ in seats),
        *(_tick(book.seat(seat, "check/piao"), "piao", seat) for seat, _ in seats if settings_of(rules).piao_times),
    ]
    actions = (
        tag("button", say(f"check/{each}"), "action", type="button", name=each) for each in ("meld", "sample", "clear")
    )
    typed = '<input name="hand" autocomplete="off" autocapitalize="characters" spellcheck="false" maxlength="500">'
    parts = [
        tag("p", "", "not-understood", role="status"),
        tag("div", table + tag("a", say("check/adapt"), "adapt"), "controls"),
        tag("ul", "", "answers"),
        _palette(book),
        tag("label", tag("small", say("check/typed")) + typed, "field"),
        tag("div", "", "felt piles row"),
        tag("div", actions, "row"),
        tag("div", "", "verdict", role="status"),
        tag("div", controls, "controls"),
    ]
    body = page(say("check/title", game=book.title), say("check/intro"), asking.form(book, "checker", "".join(parts)))
    return frame.with_front_matter(body, hide=["toc"], scripts=_SCRIPTS)


def _palette(book: Edition) -> str:
    rules = book.card_rules
    deck = settings_of(rules).deck
    suits: dict[str, list[str]] = {suit: [] for suit in (*book.values.get("suits", ()), "")}
    for card in deck.copies if "suits" in book.values else deck.sorted(deck.copies):
        suits[card.removeprefix(deck.kind.get(card, card))].append(card)

    def button(card: str) -> str:
        return tag(
            "button", faces.card(rules, card), type="button", data_card=card, aria_label=faces.label(rules, card)
        )

    return tag("div", (tag("div", map(button, cards)) for cards in suits.values() if cards), "palette")


def _select(label: str, name: str, choices: Iterable[tuple[Any, str]]) -> str:
    options = (tag("option", said, value=value) for value, said in choices)
    return tag("label", tag("small", label) + tag("select", options, name=name))


def _tick(label: str, name: str, value: int) -> str:
    return tag("label", f'<input type="checkbox" name="{name}" value="{value}"> {label}', "tick")


def data(book: Edition) -> dict[str, Any]:
    won = (each.written for each in files.built_in() if each.ruleset == book.rules.name and not each.is_negative)
    hands = [each["hand"] for each in won if each.get("hand", {}).keys() - {"melds"} == {"cards"}]
    cards, ranks = spellings(settings_of(book.card_rules).deck, book.values.get("names", {}), book.lang)
    spoken = {key: each[book.lang] for key, each in voice.phrases().items() if key.startswith(_SPOKEN)}
    tables = [book, *named_tables.of_game(book).values()]
    return {
        "game": book.rules.name,
        "questions": {book.rules.name: asking.questions(book)},
        "tables": {table.rules.name: _table(book, table) for table in tables},
        "spellings": _by_meaning(ranks | cards),
        "first_seat": book.seat_number(0),
        "plain_stakes": positions.PLAIN_STAKES,
        "samples": [[group.split() for group in (hand["cards"], *hand.get("melds", []))] for hand in hands],
        "phrases": asking.phrases(book.lang, *_PHRASES)
        | {key: words.typeset(book.lang, phrase) for key, phrase in spoken.items()},
    }


def _by_meaning(spelt: dict[str, str]) -> dict[str, str]:
    """There are thousands of spellings, so each card or rank gets its own in one string."""
    found: dict[str, list[str]] = {}
    for spelling, meaning in spelt.items():
        found.setdefault(meaning, []).append(spelling)
    return {meaning: " ".join(each) for meaning, each in found.items()}


def _table(game: Edition, table: Edition) -> dict[str, Any]:
    """A spec and the words for its rules. A named table gives only those in which it differs from its game."""
    spec = resolved(book_of(table.rules))
    spec["rules"] = [{key: rule[key] for key in _PLAYED if key in rule} for rule in spec["rules"]]
    page_name = "rules.html" if table is game else f"../{table.rules.name}/rules.html"
    rules = {
        rule: {
            "address": f"{page_name}#{rule}",
            "title": plain(table.heading(rule)),
            "line": plain(positions.line_name(table, rule)),
            "text": plain(table.rule(rule)),
            "options": _options_behind(table, rule),
        }
        for rule in (game.rules.rules if table is game else named_tables.own_rules(game, table))
    }
    return {
        **asking.table_data(game, table),
        "suits_matter": Notation(table.card_rules, voice.Voice(table.rules, table.lang)).suits_matter,
        "spec": spec,
        "rules": rules,
    }


def _options_behind(table: Edition, rule: str) -> list[str]:
    """The options under which a rule may read otherwise."""
    behind = values_behind(table.rules, rule) | options_turning(table.rules, rule)
    return [
        name
        for name, option in book_of(table.rules).options.items()
        if name in behind or any(behind.intersection(option.case(value).get("set", ())) for value in option.values)
    ]

"""The hand checker's form, and the data that its script needs."""

from typing import Any

from fourteen.engine import SOURCES, book_of, settings_of, table_sizes
from fourteen_docs import faces, named_tables, positions, words
from fourteen_docs.edition import Edition
from fourteen_docs.markup import page, tag
from fourteen_kit.examples import files
from fourteen_kit.export.resolved import resolved

_PHRASES = ("concealed", "aside", "seat-label", "payments", "no-win")
_PLAYED = ("id", "house", "option", "set", "pattern")  # what fourteen.js reads of a rule


def form_page(book: Edition) -> str:
    """The form. `assets/checker.js` brings it to life."""
    rules, say = book.card_rules, book.say
    deck, sizes = settings_of(rules).deck, table_sizes(rules)
    seats = [
        (seat, say("seat-label", n=seat) + ("" if seat else f" · {say('role/dealer')}")) for seat in range(sizes[-1])
    ]
    cards = list(deck.copies)
    if "suits" in book.values:  # a row for each suit
        cards.sort(key=lambda card: [*book.values["suits"], ""].index(card.removeprefix(deck.kind.get(card, card))))
    else:
        cards = list(deck.sorted(cards))
    buttons = (
        tag("button", faces.card(rules, card), type="button", data_card=card, aria_label=faces.label(rules, card))
        for card in cards
    )
    named = [(name, table.title) for name, table in named_tables.of_game(book).items()]
    controls = [
        _select(say("check/table"), "table", [("", say("check/standard")), *named], ""),
        _select(say("check/players"), "players", [(size, str(size)) for size in sizes], rules.players),
        _select(say("check/seat"), "seat", seats, 1),
        _select(say("check/source"), "source", [(each, say(f"from/{each}")) for each in SOURCES], "flip"),
        _select(say("check/from"), "from", seats, 0),
        _tick(say("check/last"), "last", 1),
        _tick(say("check/bao"), "bao", 1),
        *(_tick(say("check/declared", n=seat), "declared", seat) for seat, _ in seats),
        *(_tick(say("check/piao", n=seat), "piao", seat) for seat, _ in seats if settings_of(rules).piao_times),
    ]
    actions = (
        tag("button", say(f"check/{each}"), "action", type="button", name=each) for each in ("meld", "sample", "clear")
    )
    parts = [
        tag("div", buttons, "palette suits" if "suits" in book.values else "palette"),
        tag("div", "", "felt piles row"),
        tag("div", actions, "row"),
        tag("div", "", "verdict", aria_live="polite"),
        tag("div", controls, "controls"),
    ]
    form = tag("form", parts, "checker", data_search_exclude="")
    return page(say("check/title", game=book.title), say("check/intro"), form)


def _select(label: str, name: str, choices: list[tuple[Any, str]], chosen: object) -> str:
    options = (tag("option", said, value=value, selected="" if value == chosen else None) for value, said in choices)
    return tag("label", tag("small", label) + tag("select", options, name=name))


def _tick(label: str, name: str, value: int) -> str:
    return tag("label", f'<input type="checkbox" name="{name}" value="{value}"> {label}', "tick")


def data(book: Edition) -> dict[str, Any]:
    won = (each.written for each in files.built_in() if each.ruleset == book.rules.name and not each.is_negative)
    hands = [each["hand"] for each in won if each.get("hand", {}).keys() - {"melds"} == {"cards"}]
    return {
        "tables": {"": _table(book), **{name: _table(it, book) for name, it in named_tables.of_game(book).items()}},
        "plain_stakes": positions.PLAIN_STAKES,
        "samples": [[group.split() for group in (hand["cards"], *hand.get("melds", []))] for hand in hands],
        "phrases": {
            key: words.typeset(book.lang, phrase[book.lang])
            for key, phrase in words.phrases().items()
            if key.startswith(("check/", "unit/", "owes/")) or key in _PHRASES
        },
    }


def _table(book: Edition, game: Edition | None = None) -> dict[str, Any]:
    """A spec and the words for its rules. A named table gives only those in which it differs from its `game`."""
    spec = resolved(book_of(book.rules))
    spec["rules"] = [{key: rule[key] for key in _PLAYED if key in rule} for rule in spec["rules"]]
    if not game:
        said = {rule: f"{book.rule(rule)} {book.link(rule)}" for rule in book.rules.rules}
        lines = {rule: book.link(rule, positions.line_name(book, rule)) for rule in said}
        return {"spec": spec, "rules": said, "lines": lines}
    # The page of the game's own rules would say something else, so these have no link.
    own = [rule for rule in book.rules.rules if rule not in game.rules.rules or book.rule(rule) != game.rule(rule)]
    lines = {rule: positions.line_name(book, rule) for rule in own}
    return {"spec": spec, "rules": {rule: book.rule(rule) for rule in own}, "lines": lines}

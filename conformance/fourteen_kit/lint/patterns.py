"""Patterns that no hand can meet, and payments that no adapter can be asked about."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from fourteen import CardRules
from fourteen.engine import CardSettings, Mistake, book_of, partners, settings_of, values_of
from fourteen_kit.core.payouts import MOST_EXACT, most_fan, most_paid
from fourteen_kit.lint.richest import most_points

Objection = tuple[str, str]  # why it can never be met, and the fix

_CHANGE = "change or remove the pattern"


def never_met(tables: list[CardRules]) -> Iterator[Mistake]:
    """Whatever the options, the deck cannot meet these. House rules may well leave an inherited pattern idle."""
    book, settings = book_of(tables[-1]), settings_of(tables[-1])
    for rule, pattern in settings.patterns.items():
        if book.entries[rule]["basis"] != "house" and book.extended:
            continue
        where = book.where(rule, "pattern")
        if found := next(_objections(tables[-1], pattern["when"]), None):
            yield Mistake(where, f"{rule} can never be met, since {found[0]}", found[1], rule)
        elif pattern.get("waives_points") and settings.min_points is None:
            yield Mistake(where, f"{rule} waives points, and this game asks for none", "remove `waives_points`", rule)


def _objections(rules: CardRules, when: dict[str, Any]) -> Iterator[Objection]:
    settings = settings_of(rules)
    deck = settings.deck
    alike = max(sum(deck.copies[each] for each in cards) for cards in deck.alike.values())
    sizes = when.get("sets-held", {}).get("sizes", [1])
    if when.get("kinds-held", 0) > alike or all(type(size) is not int or size > alike for size in sizes):
        yield f"the deck has only {alike} cards of a kind", _CHANGE
    if "all-one-colour" in when and when["all-one-colour"] not in deck.colour.values():
        yield "the cards have no such colour", _CHANGE
    if when.get("odd-colour") and len(set(deck.colour.values())) < 2:
        yield "the cards are all of one colour", _CHANGE
    if when.get("small-hand") and settings.small_hand_seat is None:
        yield "this game has no 小家", _CHANGE
    if when.get("exact-points") and deck.points is None:
        yield "this game counts no points", _CHANGE
    if when.get("laid-aside") and "special_cards" not in values_of(rules):
        yield "this game has no special cards", _CHANGE
    if when.get("source") == "deal":
        for predicate in (name for name in ("own-card", "last-card", "odd-colour") if when.get(name)):
            yield f"`{predicate}` never holds of a win on the deal", f"remove `{predicate}`, or `source`"
    if when.get("like-pairs"):
        for predicate in (name for name in ("melds-of", "fourth-held") if when.get(name)):
            yield "a hand of `like-pairs` has no meld", f"remove `{predicate}`, or `like-pairs`"
    yield from _of_kinds(settings, when)
    if "colour-points" in when:
        yield from _of_colour_points(settings, when["colour-points"])


def _of_kinds(settings: CardSettings, when: dict[str, Any]) -> Iterator[Objection]:
    deck, groups = settings.deck, min(map(settings.groups, range(settings.players)))

    def cards_of(kinds: list[str]) -> list[str]:
        return [card for card in deck.ordinary if deck.kind[card] in kinds]

    def partners_of(kinds: list[str]) -> list[str]:
        wanted = dict.fromkeys(deck.kind[other] for card in cards_of(kinds) for other in partners(settings, card))
        return [kind for kind in wanted if kind not in kinds]

    def make_a_hand(kinds: list[str]) -> bool:
        # Sets that the options bar today are counted, since an adapter may switch those.
        free = replace(settings, gang="direct", tou_three=True)
        return most_points(free, groups, enough=0, points=dict.fromkeys(cards_of(kinds), 0)) != -1

    def adding(kinds: list[str]) -> str:
        return f"add {', '.join(kinds)} to the kinds" if kinds else "add more kinds, and their partners"

    for asked in (when.get("melds-of"), when.get("fourth-held")):
        if isinstance(asked, dict) and "kinds" in asked:
            cards = cards_of(asked["kinds"])
            if not cards:
                yield "special cards are laid aside, and are in no meld", "name a kind that is not special"
            elif asked.get("size") == 2 and all(set(partners(settings, card)).isdisjoint(cards) for card in cards):
                yield f"no two of its kinds make {settings.pair_sum}", adding(partners_of(asked["kinds"]))
    if (kinds := when.get("only-kinds")) and not make_a_hand(kinds):
        fix = adding(partners_of(kinds) if make_a_hand([*kinds, *partners_of(kinds)]) else [])
        yield f"the cards of its kinds cannot make {groups} groups with a pair among them", fix


def _of_colour_points(settings: CardSettings, asked: dict[str, Any]) -> Iterator[Objection]:
    deck, key = settings.deck, "exactly" if "exactly" in asked else "at-least"
    points = {card: deck.face_points[card] if deck.colour[card] == asked["colour"] else 0 for card in deck.ordinary}
    free = replace(settings, gang="direct", tou_three=True)
    most = most_points(free, max(map(settings.groups, range(settings.players))), asked[key], points)
    if most is not None and 0 <= most < asked[key]:
        yield f"no hand holds more than {most} {asked['colour']} points", f"lower `{key}` to {most} or less"


def fan_out_of_reach(rules: CardRules) -> Iterator[Mistake]:
    settings = settings_of(rules)
    if settings.min_fan > (most := most_fan(settings)):
        where = book_of(rules).where_value("min_fan", players=rules.players)
        problem = f"no hand reaches min_fan = {settings.min_fan}: none has more than {most} 番"
        yield Mistake(where, problem, f"lower min_fan to a figure that hands reach in play, such as {min(1, most)}")


def overpaying(tables: list[CardRules]) -> Iterator[Mistake]:
    rules = max(tables, key=lambda each: most_paid(settings_of(each)))
    book, settings = book_of(rules), settings_of(rules)
    if most_paid(settings) > MOST_EXACT:
        dearest = max(settings.patterns, key=lambda rule: settings.patterns[rule].get("fan", 0), default="")
        is_own = dearest and book.entries[dearest]["basis"] == "house"
        where = book.where(dearest, "pattern") if is_own else book.where_value("share", "jokers", "piao_times")
        problem = "a hand may pay more than 2^53: it is scored exactly, but JSON readers round such numbers, "
        fix = "set `share_cap: 100000` or less under `options:`, or a lower fan_cap, or give fewer 番"
        yield book.placed_in_house_file(Mistake(where, f"{problem}so the kit sends no such case", fix))

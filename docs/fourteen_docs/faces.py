"""Dice and cards in a page. A style sheet holds each picture once, and the page names it by a class."""

from collections.abc import Iterable
from urllib.parse import quote

from fourteen import CardRules
from fourteen.engine import Rules, settings_of, values_of
from fourteen_docs.markup import tag, text
from fourteen_table.pictures import card_svg, die_svg

_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}


def card(rules: CardRules, name: str, classes: str = "") -> str:
    if name not in settings_of(rules).deck.copies:
        return text(name)
    shape = "card" if "suits" in values_of(rules) else "card long"
    return tag("i", "", f"{shape} {_class(name)} {classes}".strip(), role="img", title=label(rules, name))


def cards(rules: CardRules, names: Iterable[str], classes: str = "") -> str:
    return tag("span", (card(rules, name) for name in names), f"cards {classes}".strip())


def label(rules: CardRules, name: str) -> str:
    """`8♠`, or `6-6 天牌`."""
    kind = settings_of(rules).deck.kind.get(name, name)
    suit = name.removeprefix(kind)
    return f"{kind}{_SIGNS.get(suit, suit)} {values_of(rules).get('names', {}).get(name, '')}".strip()


def suit_colour(rules: CardRules, name: str) -> str | None:
    """A long card counts as red or black, but is not printed in one colour."""
    return settings_of(rules).deck.colour.get(name) if "suits" in values_of(rules) else None


def die(face: int | str, classes: str = "") -> str:
    return tag("i", "", f"die {_class(str(face))} {classes}".strip(), role="img", title=face)


def dice(faces: Iterable[int | str], classes: str = "") -> str:
    return tag("span", map(die, faces), f"cards {classes}".strip())


def style_sheet(tables: Iterable[Rules]) -> str:
    pictures: dict[str, str] = {}
    for rules in tables:
        if isinstance(rules, CardRules):
            pictures |= {name: card_svg(rules, name) for name in settings_of(rules).deck.copies}
        else:  # an example may throw a face that no die has
            pictures |= {str(face): die_svg(face) for face in range(min(values_of(rules)["faces"], 100) + 4)}
    # `content`, unlike a background, is printed.
    return "".join(
        f'.{_class(name)}{{content:url("data:image/svg+xml,{quote(svg, safe=" =:/,")}")}}\n'
        for name, svg in pictures.items()
    )


def _class(name: str) -> str:
    return "p" + name.encode(errors="replace").hex()

"""Dice and cards as SVG. Each has its own pale face and dark edge, so it reads on any background."""

import re
from html import escape

from fourteen import CardRules
from fourteen.engine import JOKER, settings_of, values_of

_INK, _RED, _FACE, _EDGE = "#1d1d21", "#c4161c", "#fffdf7", "#77716a"
_FONT = "'Times New Roman','Noto Serif CJK SC','Songti SC',serif"
_CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1)]
_PIPS = {
    1: [(0, 0)],
    2: _CORNERS[:2],
    3: [*_CORNERS[:2], (0, 0)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}
# Outlines round the origin, because a phone would draw the characters as emoji.
_SUITS = {
    "S": "M0-10C3-5 9-2 9 3C9 8 3 8 1 5L3 10H-3L-1 5C-3 8-9 8-9 3C-9-2-3-5 0-10Z",
    "H": "M0 10C-3 5-9.5 1-9.5-4C-9.5-10-2-11 0-5C2-11 9.5-10 9.5-4C9.5 1 3 5 0 10Z",
    "D": "M0-10.5L8 0L0 10.5L-8 0Z",
    "C": "M-2.5-1.5A4.6 4.6 0 1 1 2.5-1.5A4.6 4.6 0 1 1 1 4L3 10H-3L-1 4A4.6 4.6 0 1 1-2.5-1.5Z",
}
_STAR = "M0-11L3-4L10.5-3.4L4.8 1.6L6.5 9L0 5L-6.5 9L-4.8 1.6L-10.5-3.4L-3-4Z"
_THROW = re.compile(r"([1-6])-([1-6])")


def die_svg(face: int) -> str:
    """A die showing `face`. A face that no ordinary die has is written out."""
    if face not in _PIPS:
        return _frame(40, 40, 8, str(face), _text(20, 27, 20, str(face), room=32))
    return _frame(40, 40, 8, str(face), "".join(_pip(20 + 10 * x, 20 + 10 * y, 3.7, _INK) for x, y in _PIPS[face]))


def card_svg(rules: CardRules, card: str) -> str:
    """A card of this deck. Anything else is written out on a blank card."""
    deck = settings_of(rules).deck
    kind = deck.kind.get(card, card)
    suit = card.removeprefix(kind)
    if card == JOKER:
        star = f'<path transform="translate(23 26) scale(1.4)" d="{_STAR}" fill="#7b3fa0"/>'
        return _frame(46, 64, 5, card, star + _text(23, 55, 11, card, room=38))
    if suit in _SUITS:
        colour = _RED if deck.colour[card] == "red" else _INK
        sign = f'<path transform="translate(23 45) scale(1.25)" d="{_SUITS[suit]}" fill="{colour}"/>'
        return _frame(46, 64, 5, card, _text(23, 25, 24, kind, colour, room=38) + sign)
    if card in deck.kind and (throw := _THROW.fullmatch(card)):
        return _long_card(rules, card, int(throw[1]), int(throw[2]))
    return _frame(46, 64, 5, card, _text(23, 37, 14, card[:8], room=38))


def _long_card(rules: CardRules, card: str, top: int, bottom: int) -> str:
    """The two throws at the ends, and the card's name down the middle."""
    name = str(values_of(rules).get("names", {}).get(card, ""))
    reds = _red_by_end(top, bottom, values_of(rules).get("red_pips", {}).get(card, 0))
    parts = []
    for face, red, middle, way in ((top, reds[0], 20, 1), (bottom, reds[1], 88, -1)):
        for index, (x, y) in enumerate(_PIPS[face]):
            radius = 6 if face == 1 else 3.6
            parts.append(_pip(18 + 8.5 * x * way, middle + 9.5 * y * way, radius, _RED if index < red else _INK))
    if len(name) == 2:
        parts += [_text(18, 52 + 14 * row, 13.5, character) for row, character in enumerate(name)]
    else:
        parts.append(_text(18, 58, 11, name[:8], room=30))
    return _frame(36, 108, 9, f"{card} {name}".strip(), "".join(parts))


def _red_by_end(top: int, bottom: int, red: int) -> tuple[int, int]:
    """The spec counts a card's red pips. They fill one end if they can, and are shared out otherwise."""
    if top != bottom and red in (top, bottom):
        return (red, 0) if red == top else (0, red)
    above = min(top, max(red // 2, red - bottom))
    return above, red - above


def _pip(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{colour}"/>'


def _text(x: int, y: int, size: float, words: str, colour: str = _INK, room: int = 0) -> str:
    squeeze = f' textLength="{room}" lengthAdjust="spacingAndGlyphs"' if 0 < room < len(words) * size * 0.72 else ""
    return f'<text x="{x}" y="{y}" font-size="{size:g}" fill="{colour}"{squeeze}>{_plain(words)}</text>'


def _frame(width: int, height: int, corner: int, label: str, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
        f' role="img" aria-label="{_plain(label)}" font-family="{_FONT}" font-weight="700" text-anchor="middle">'
        f'<rect x=".5" y=".5" width="{width - 1}" height="{height - 1}" rx="{corner}" fill="{_FACE}" stroke="{_EDGE}"/>'
        f"{body}</svg>"
    )


def _plain(words: str) -> str:
    return escape("".join(character if character.isprintable() else "?" for character in words))

"""Flow charts and bar charts as SVG. They are as narrow as a phone, and take their colours from the page."""

from collections.abc import Iterator, Sequence
from html import unescape
from typing import NamedTuple
from unicodedata import east_asian_width

from fourteen_docs.markup import tag, text

WIDTH, LINE = 420, 16


class Stop(NamedTuple):
    """A box of a flow chart. Its texts, like all that this module is given, are HTML with no tags."""

    title: str
    detail: str
    exits: Sequence[tuple[str, str, str]] = ()  # on what, to what, and the tone of that
    onward: str = ""


def flow(label: str, stops: Sequence[Stop], back_to: int | None = None) -> str:
    """A column of boxes with their exits on the right. The last may lead back to an earlier one."""
    parts, top, middles = [], 2.0, []
    for stop in stops:
        exits = [(_wrap(on, 170), _wrap(to, 180), tone) for on, to, tone in stop.exits]
        heights = [LINE * (len(on) + len(to)) + 10 for on, to, _ in exits]
        title, detail = _wrap(stop.title, 150), _wrap(stop.detail, 158)
        needed = LINE * (len(title) + len(detail))
        height = max(needed + 16, sum(heights) + 6 * (len(exits) - 1))
        parts.append(_box(20, top, 174, height, "stop") + _lines(107, top + (height - needed) / 2, title, detail))
        level = top + (height - sum(heights) - 6 * (len(exits) - 1)) / 2
        for (on, to, tone), tall in zip(exits, heights, strict=True):
            parts.append(_arrow(f"M194 {level + tall / 2}h26", 222, level + tall / 2, 0))
            parts.append(_box(224, level, 194, tall, tone) + _lines(321, level + 5, on, to))
            level += tall + 6
        middles.append(top + height / 2)
        top += height
        if stop is not stops[-1]:
            parts.append(_arrow(f"M107 {top}v30", 107, top + 32, 90) + _text(116, top + 21, stop.onward, "note"))
            top += 34
    if back_to is not None:
        parts.append(_arrow(f"M20 {middles[-1]}H3V{middles[back_to]}h12", 19, middles[back_to], 0))
    return _svg(label, top + 2, parts)


def bars(label: str, rows: Sequence[tuple[str, float, str, str]]) -> str:
    """A table whose rows are a name, a bar of some length and tone, and a figure."""
    longest = max((length for _, length, _, _ in rows), default=0) or 1
    left = min(max((_width(name) for name, *_ in rows), default=0) + 14, 220)
    room = WIDTH - left - 1.15 * max((_width(figure) for _, _, figure, _ in rows), default=0) - 18
    parts, top = [], 0.0
    for name, length, figure, tone in rows:
        lines = _wrap(name, left - 12)
        middle, width = top + (LINE * len(lines) + 10) / 2, max(room * (length / longest), 2)
        parts += [_text(0, top + 17 + LINE * row, line) for row, line in enumerate(lines)]
        parts.append(
            _box(left, middle - 7, width, 14, f"bar {tone}", 3) + _text(left + width + 7, middle + 4, figure, "strong")
        )
        top += LINE * len(lines) + 10
        parts.append(f'<path class="rule" d="M0 {top}H{WIDTH}"/>')
    return _svg(label, top + 1, parts)


def _svg(label: str, height: float, parts: list[str]) -> str:
    picture = tag("svg", parts, "diagram", viewBox=f"0 0 {WIDTH} {height:g}", role="img", aria_label=unescape(label))
    return tag("figure", tag("figcaption", label) + picture, data_search_exclude="")


def _box(x: float, y: float, width: float, height: float, classes: str, corner: int = 7) -> str:
    return f'<rect class="{classes}" x="{x:g}" y="{y:g}" width="{width:.1f}" height="{height:g}" rx="{corner}"/>'


def _text(x: float, y: float, words: str, classes: str = "") -> str:
    return tag("text", words, classes, x=f"{x:.1f}", y=f"{y:g}")


def _lines(x: float, top: float, strong: list[str], plain: list[str]) -> str:
    lines = [*((line, "centred strong") for line in strong), *((line, "centred") for line in plain)]
    return "".join(_text(x, top + 12 + LINE * row, line, classes) for row, (line, classes) in enumerate(lines))


def _arrow(path: str, x: float, y: float, angle: int) -> str:
    head = f'<path class="head" transform="translate({x:g} {y:g}) rotate({angle})" d="M0 0l-7-4v8z"/>'
    return f'<path class="line" d="{path}"/>{head}'


def _width(words: str) -> float:
    """SVG cannot wrap text, and no font is at hand to measure it, so this errs on the wide side."""
    return sum(13 if east_asian_width(each) in "WF" else 6.7 for each in unescape(words))


def _wrap(words: str, room: float) -> list[str]:
    lines = [""]
    for piece in _pieces(unescape(words)):
        if lines[-1] and _width((lines[-1] + piece).rstrip()) > room and piece not in "，。、）： ":
            lines.append("")
        lines[-1] += piece
    return [text(line) for line in lines if line.strip()]


def _pieces(words: str) -> Iterator[str]:
    """A line may break after a space, or after any Chinese character."""
    piece = ""
    for each in words:
        piece += each
        if each == " " or east_asian_width(each) in "WF":
            yield piece
            piece = ""
    yield piece

"""HTML that is safe inside Markdown. Text from a rule file passes through `text`, and nothing else does."""

import re
from collections.abc import Iterable, Sequence
from html import unescape

_ACTIVE = re.compile(r"""[&<>"'*_`\[\]\\{}|~^#]""")


def text(words: object) -> str:
    """Words that neither HTML nor Markdown will act on."""
    line = "".join(each if each.isprintable() else "?" for each in " ".join(str(words).split()))
    return _ACTIVE.sub(lambda match: f"&#{ord(match[0])};", line)


def plain(html: str) -> str:
    """The words alone, for a script that writes them as text."""
    return unescape(re.sub(r"<[^>]*>", "", html))


def tag(name: str, content: str | Iterable[str] = "", classes: str = "", /, **attributes: object) -> str:
    """An element round `content`, which is HTML already. Attributes are escaped here."""
    pairs = {"class": classes or None, **attributes}
    written = "".join(
        f' {key.replace("_", "-")}="{_quoted(value)}"' for key, value in pairs.items() if value is not None
    )
    return f"<{name}{written}>{content if isinstance(content, str) else ''.join(content)}</{name}>"


def _quoted(value: object) -> str:
    return re.sub(r'[&<>"\x00-\x1f]', lambda match: f"&#{ord(match[0])};", str(value))


def code(words: object) -> str:
    return tag("code", text(words))


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """The first cell names its row. On a phone each row becomes a block, so every cell carries its heading."""
    body = (
        tag("th", first, scope="row")
        + "".join(
            tag("td", tag("span", heading, "label", data_search_exclude="") + f" {cell} ")
            for heading, cell in zip(headings[1:], cells, strict=True)
        )
        for first, *cells in rows
    )
    head = tag("thead", tag("tr", (tag("th", heading, scope="col") for heading in headings)))
    return tag("table", head + tag("tbody", (tag("tr", row) for row in body)), "stack")


def facts(pairs: Iterable[tuple[str, str]]) -> str:
    """A list of labelled statements, without those that are empty."""
    return tag("dl", (tag("dt", label) + tag("dd", f" {said} ") for label, said in pairs if said), "facts")


def page(title: str, *blocks: str) -> str:
    return "\n\n".join([f"# {title}", *blocks]) + "\n"

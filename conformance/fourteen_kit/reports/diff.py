"""Prints a comparison. Nothing that a rule file says can act as markup or as an escape code."""

import re
from collections.abc import Iterator

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from fourteen_kit.core.text import plain
from fourteen_kit.diff.comparison import Document
from fourteen_kit.reports.diff_outline import Block, Grid, Heading, Item, outline, verdict

_STYLES = {"old": "red", "new": "green"}
_MARKUP = re.compile(r"[\\`*_\[\]<>|&~#!$@]|(?<=:)/|(?<=www)\.")


def in_terminal(document: Document, lang: str, out: Console) -> None:
    previous: Block | None = None
    for block in outline(document, lang):
        if previous and _is_break(previous, block):
            out.print()
        _print(block, out)
        previous = block
    colour = "red" if document["changed"] or document["examples"] else "green"
    out.print(Text(f"\n{verdict(document)}", f"bold {colour}"))


def _is_break(previous: Block, block: Block) -> bool:
    if isinstance(previous, Heading):
        return isinstance(block, Heading) and block.level != previous.level
    return isinstance(block, Heading | Grid) or (isinstance(previous, Item) and previous.is_witness)


def _print(block: Block, out: Console) -> None:
    if isinstance(block, Heading):
        out.print(Text(plain(block.text), "bold" if block.level == 1 else "underline"))
    elif isinstance(block, Item):
        if block.title:
            _indented(Text(plain(block.title), "bold"), 2, out)
        table = Table.grid(padding=(0, 2))
        table.add_column(style="dim", no_wrap=True)
        table.add_column(overflow="fold")
        for label, text in block.rows:
            table.add_row(plain(label), Text(plain(text), _STYLES.get(label, "")))
        _indented(table, 4 if block.title else 2, out)
        if block.request:  # on one line, however long, so that it can be pasted
            out.print(Text(f"    request  {plain(block.request)}", "dim"), soft_wrap=True)
    elif isinstance(block, Grid):
        table = Table(box=None, pad_edge=False)
        for index, name in enumerate(block.header):
            table.add_column(name, justify="right" if index else "left", overflow="fold")
        for row in block.rows:
            table.add_row(*(Text(plain(cell)) for cell in row))
        _indented(Text(block.caption), 2, out)
        _indented(table, 2, out)
    else:
        _indented(Text(plain(block)), 2, out)


def _indented(what: Text | Table, indent: int, out: Console) -> None:
    """Without the spaces that Rich leaves at the ends of lines."""
    for segments in out.render_lines(Padding(what, (0, 0, 0, indent), expand=False), pad=False):
        line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
        line.rstrip()
        out.print(line, soft_wrap=True)


def as_markdown(document: Document, lang: str) -> str:
    blocks = ("\n".join(_markdown(block)) for block in outline(document, lang))
    return "\n\n".join([f"## {verdict(document)}", *blocks]) + "\n"


def _markdown(block: Block) -> Iterator[str]:
    if isinstance(block, Heading):
        yield f"{'#' * (block.level + 2)} {_escaped(block.text)}"
    elif isinstance(block, Item):
        if block.title:
            yield from (f"**{_escaped(block.title)}**", "")
        yield from (f"- {_escaped(label)}: {_escaped(text)}" for label, text in block.rows)
        if block.request:  # one line that begins with a brace cannot close the fence
            fenced = ["```json", plain(block.request), "```"]
            yield from ("", "<details><summary>Request</summary>", "", *fenced, "", "</details>")
    elif isinstance(block, Grid):
        header, *rows = (f"| {' | '.join(map(_escaped, row))} |" for row in (block.header, *block.rows))
        yield from (block.caption, "", header, "|---" + "|--:" * (len(block.header) - 1) + "|", *rows)
    else:
        yield _escaped(block)


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", plain(text))

"""The terminal: text out, lines in. Nothing that a player or a rule file says can act as markup or an escape code."""

import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from importlib import import_module

from rich.cells import cell_len, set_cell_size
from rich.table import Table
from rich.text import Text

from fourteen_cli import streams
from fourteen_kit.core.text import plain
from fourteen_kit.reports.console import console

Rows = list[tuple[str, str]]
ITEM_INDENT = 5


def _text(text: str, style: str = "") -> Text:
    shown = Text(plain(text), style)
    shown.highlight_regex(r"[0-9AJQK]+[♥♦]", "red")
    shown.highlight_regex(r"\[[a-z0-9-]+/[a-z0-9/-]+\]", "dim")
    return shown


class Screen:
    def __init__(self) -> None:
        self.out = console()

    def say(self, text: str = "", style: str = "") -> None:
        self.out.print(_text(text, style))

    def verbatim(self, text: str) -> None:
        """On one line, however long, so that it can be pasted."""
        self.out.print(_text(text), soft_wrap=True)

    def rows(self, rows: Rows) -> None:
        """Labels down the left. A row with no text is left out."""
        margin = max(cell_len(label) for label, text in rows if text) + 2
        for label, text in rows:
            if not text:
                continue
            # An item of a sum hangs from its amount.
            amount = "" if label else text[:ITEM_INDENT]
            lead = Text.assemble("  ", _text(set_cell_size(label, margin), "cyan"), amount)
            lines = _text(text.removeprefix(amount)).wrap(self.out, max(10, self.out.width - lead.cell_len))
            for line in lines:
                line.rstrip()
                self.out.print(lead + line, soft_wrap=True)
                lead = Text(" " * lead.cell_len)

    def figures(self, heads: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
        table = Table(box=None, pad_edge=False)
        for index, head in enumerate(heads):
            table.add_column(_text(head), justify="right" if index else "left", overflow="fold")
        for row in rows:
            table.add_row(*map(_text, row))
        self.out.print(table)

    def menu(self, choices: Iterable[str]) -> None:
        """As many to a line as fit, and none broken."""
        lines = [""]
        for choice in choices:
            if lines[-1] and cell_len(f"{lines[-1]}  {choice}") > self.out.width:
                lines.append("")
            lines[-1] += f"  {choice} "
        for line in lines:
            self.say(line.rstrip(), "bold")

    def wipe(self) -> None:
        """The lines that have scrolled off go too, or the next player could scroll back to them."""
        if self.out.is_terminal:
            self.out.clear()
            print("\x1b[3J", end="", flush=True)


class Keyboard:
    def __init__(self) -> None:
        self.typed = bool(sys.stdin) and sys.stdin.isatty()
        if hasattr(sys.stdin, "reconfigure"):
            sys.stdin.reconfigure(errors="replace")
        if self.typed:
            with suppress(ImportError):  # for arrow keys, and for rubbing out a wide character
                import_module("readline").set_auto_history(False)  # a history would show the last player's claim

    def read(self, prompt: str) -> str:
        """Raises EOFError when the input ends. Piped lines are echoed, so that the output reads as a game."""
        if not sys.stdin or not streams.output_is_read():
            raise EOFError
        line = input(plain(prompt)).strip()
        if not self.typed:
            print(plain(line[:200]))
        return line

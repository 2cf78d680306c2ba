"""The terminal, on which nothing that an adapter or a rule file says can act as markup or an escape code."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from rich.console import Console, ConsoleOptions
from rich.measure import Measurement
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from fourteen_kit.core.text import plain
from fourteen_kit.reports.wrapping import wrapped


def console(*, stderr: bool = False) -> Console:
    out = Console(stderr=stderr, markup=False, highlight=False, emoji=False)
    if not out.is_terminal:
        out.width = max(out.width, 120)
    return out


def grid(rows: Mapping[str, str | Text], indent: int = 2) -> Padding:
    """Labels down the left, and wrapped text beside them."""
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column(overflow="fold")
    for label, text in rows.items():
        table.add_row(plain(label), _Paragraphs(text if isinstance(text, Text) else Text(plain(text))))
    return Padding(table, (0, 0, 0, indent), expand=False)


class _Paragraphs:
    """Rich itself would take a Chinese sentence for one word, and break at a French no-break space."""

    def __init__(self, text: Text) -> None:
        self._text = text

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement.get(console, options, self._text)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        for paragraph in self._text.split(allow_blank=True):
            end = 0
            for line in wrapped(paragraph.plain, options.max_width):
                start = paragraph.plain.index(line, end)
                end = start + len(line)
                yield paragraph[start:end]


@contextmanager
def trimmed(out: Console) -> Iterator[None]:
    """A grid pads its lines with spaces, which wrap in a CI log or a window made narrower."""
    with out.capture() as capture:
        yield
    out.file.write("".join(f"{line.rstrip(' ')}\n" for line in capture.get().splitlines()))

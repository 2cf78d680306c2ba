"""Wraps text by its width on screen. Chinese has no spaces to break at, and French has some that must not break."""

import re

from rich.cells import cell_len, chop_cells

_HAN = "\u3400-\u9fff"
# One ideograph or one word, with the punctuation that may not be parted from it, and the spaces after.
_PIECE = re.compile(f"[（“「《]*(?:[{_HAN}]|[^{_HAN} （“「《，。、；：！？）”」》]+)?[，。、；：！？）”」》,.;:)]* *")


def wrapped(text: str, width: int) -> list[str]:
    lines, width = [""], max(width, 10)
    for piece in _PIECE.findall(text):
        for part in chop_cells(piece, width) if cell_len(piece.rstrip(" ")) > width else [piece]:
            if lines[-1] and cell_len(lines[-1] + part.rstrip(" ")) > width:
                lines.append("")
            lines[-1] += part
    return [line.rstrip(" ") for line in lines]

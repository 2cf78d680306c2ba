"""Small pieces of text that any layer may need."""

import re
import unicodedata
from collections.abc import Collection

_HIDDEN = ("Cc", "Cf", "Cs", "Zl", "Zp")
_CI_COMMAND = re.compile(r"((?:^|[\r\n])[^\S\r\n]*:)(?=:)")


def plain(text: object) -> str:
    """Spells out control characters, so that they are seen and not obeyed. What is left is fit for XML too."""
    return "".join(
        ascii(char)[1:-1] if unicodedata.category(char) in _HIDDEN or char in "\ufffe\uffff" else char
        for char in str(text)
    )


def inert(lines: str) -> str:
    """GitHub obeys a line of a log that starts with `::`, even after spaces. This goes last, after any wrapping."""
    return _CI_COMMAND.sub(r"\1\\", lines) if "::" in lines else lines


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def spans(sizes: Collection[int]) -> str:
    """As in `2, 5 to 9`."""
    firsts = [size for size in sorted(sizes) if size - 1 not in sizes]
    lasts = [size for size in sorted(sizes) if size + 1 not in sizes]
    return ", ".join(str(a) if a == b else f"{a} to {b}" for a, b in zip(firsts, lasts, strict=True))

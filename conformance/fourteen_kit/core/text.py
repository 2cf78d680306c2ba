"""Small pieces of text that any layer may need."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence

_HIDDEN = ("Cc", "Cf", "Cs", "Zl", "Zp")
MOST_LISTED = 6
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


def summed_up(examples: Sequence[str]) -> str:
    """The ids of a few examples. Of many, how many there are on each of the commonest subjects."""
    if len(examples) <= MOST_LISTED:
        return ", ".join(examples)
    subjects = Counter(example.partition("/")[0] for example in examples).most_common(MOST_LISTED)
    parts = [f"{count} on {subject}" for subject, count in subjects]
    if rest := len(examples) - sum(count for _, count in subjects):
        parts.append(f"{rest} on other subjects")
    return f"{counted(len(examples), 'example')} ({', '.join(parts)})"


def spans(sizes: Collection[int]) -> str:
    """As in `2, 5 to 9`."""
    firsts = [size for size in sorted(sizes) if size - 1 not in sizes]
    lasts = [size for size in sorted(sizes) if size + 1 not in sizes]
    return ", ".join(str(a) if a == b else f"{a} to {b}" for a, b in zip(firsts, lasts, strict=True))

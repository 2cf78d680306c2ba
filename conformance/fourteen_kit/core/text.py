"""Small pieces of text that any layer may need."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence

from fourteen_words import clauses, listed, noted, say, say_count, translated

_HIDDEN = ("Cc", "Cf", "Cs", "Zl", "Zp")
MOST_LISTED = 6
_CI_COMMAND = re.compile(r"((?:^|[\r\n])[^\S\r\n]*:)(?=:)")


def plain(text: object) -> str:
    """Text as it is shown: in the reader's language, and with control characters spelt out, which suits XML too."""
    return "".join(
        ascii(char)[1:-1] if unicodedata.category(char) in _HIDDEN or char in "\ufffe\uffff" else char
        for char in translated(str(text))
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
    parts = [say("{count} on {subject}", count=count, subject=subject) for subject, count in subjects]
    if rest := len(examples) - sum(count for _, count in subjects):
        parts.append(say("{count} on other subjects", count=rest))
    return noted(say_count("{count:,} example", "{count:,} examples", len(examples)), clauses(parts))


def spans(sizes: Collection[int]) -> str:
    """As in `2, 5 to 9`."""
    firsts = [size for size in sorted(sizes) if size - 1 not in sizes]
    lasts = [size for size in sorted(sizes) if size + 1 not in sizes]
    ends = zip(firsts, lasts, strict=True)
    return listed(first if first == last else say("{first} to {last}", first=first, last=last) for first, last in ends)

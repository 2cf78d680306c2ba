"""Small pieces of text that any layer may need."""

import unicodedata

_HIDDEN = ("Cc", "Cf", "Cs", "Zl", "Zp")


def plain(text: object) -> str:
    """Spells out control characters, so that they are seen and not obeyed. What is left is fit for XML too."""
    return "".join(
        ascii(char)[1:-1] if unicodedata.category(char) in _HIDDEN or char in "\ufffe\uffff" else char
        for char in str(text)
    )


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"

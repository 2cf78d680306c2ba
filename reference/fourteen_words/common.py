"""Punctuation, which differs from one language to the next, and the system's own messages."""

from collections.abc import Iterable

from fourteen_words.said import Said, say, say_in

_SYSTEM_ERRORS = (
    say("No such file or directory"),
    say("Permission denied"),
    say("Operation not permitted"),
    say("Is a directory"),
    say("Not a directory"),
    say("File exists"),
    say("File name too long"),
    say("No space left on device"),
    say("Read-only file system"),
    say("Exec format error"),
    say("Too many levels of symbolic links"),
    say("Too many open files"),
    say("Input/output error"),
)


def joined(separator: str, parts: Iterable[object]) -> str:
    values = {f"part{number}": part for number, part in enumerate(parts)}
    return Said("{separator}".join(f"{{{name}}}" for name in values), {"separator": separator, **values})


def listed(items: Iterable[object]) -> str:
    return joined(say_in("between the items of a list", ", "), items)


def either(items: Iterable[object]) -> str:
    return joined(say(" or "), items)


def clauses(parts: Iterable[object]) -> str:
    return joined(say_in("between clauses", ", "), parts)


def statements(parts: Iterable[object]) -> str:
    return joined(say("; "), parts)


def labelled(label: object, text: object) -> str:
    return say("{label}: {text}", label=label, text=text)


def noted(text: object, note: object) -> str:
    return say("{text} ({note})", text=text, note=note)


def system_error(error: OSError) -> str:
    return next((known for known in _SYSTEM_ERRORS if known == error.strerror), error.strerror or str(error))

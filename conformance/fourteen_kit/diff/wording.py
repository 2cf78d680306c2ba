"""What changed in the words of each rule: its prose, and the notes that go with it."""

from collections.abc import Iterator, Mapping
from typing import Any

from fourteen.engine import LANGUAGES, Entry

_NOTES = ("basis", "source", "reads", "assumes", "needs")


def rewordings(old: Mapping[str, Any], new: Mapping[str, Any]) -> list[dict[str, Any]]:
    """One item for each text that differs, with both versions in each language that does."""
    before, after = dict(_texts(old)), dict(_texts(new))
    found = []
    for part in {**after, **before}:
        was, now = before.get(part, {}), after.get(part, {})
        if changed := [lang for lang in LANGUAGES if was.get(lang) != now.get(lang)]:
            found.append(
                {
                    "part": part,
                    "old": {lang: was.get(lang) for lang in changed},
                    "new": {lang: now.get(lang) for lang in changed},
                    # A translation that is only now added leaves nothing behind.
                    "unchanged": [lang for lang in now if lang not in changed] if was.keys() & changed else [],
                }
            )
    return found


def notes(old: Entry, new: Entry) -> list[dict[str, Any]]:
    sides = [{**entry, "probe": entry.get("option", {}).get("probe")} for entry in (old, new)]
    return [
        {"name": name, "old": sides[0].get(name), "new": sides[1].get(name)}
        for name in (*_NOTES, "probe")
        if sides[0].get(name) != sides[1].get(name)
    ]


def _texts(entry: Mapping[str, Any]) -> Iterator[tuple[str, Mapping[str, str]]]:
    yield from ((part, entry[part]) for part in ("title", "text", "otherwise", "why", "rival") if part in entry)
    for case, said in entry.get("option", {}).get("values", {}).items():
        if "text" in said:
            yield f"text for {case}", said["text"]

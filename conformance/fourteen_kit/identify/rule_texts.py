"""A text for a rule that was found to differ, so that the rule book of the house file reads well."""

from typing import Any

from fourteen.engine import LANGUAGES, Entry, Rulebook, quoted_in
from fourteen_kit.identify.edits import EFFECTS, named_tables


def with_text(book: Rulebook, change: dict[str, Any]) -> dict[str, Any]:
    """It keeps its text if that still fits, or takes that of a named table that plays it alike, or gets a plain one."""
    old = book.entries.get(change["id"], {})
    new = {part: {**old.get(part, {}), **change.get(part, {})} for part in ("pattern", "set")}
    tables = [table.entries.get(change["id"], {}) for table in named_tables(book.header["engine"]).values()]
    tables.sort(key=lambda entry: entry.get("pattern", {}) != new["pattern"])
    for entry in (old, *tables):
        if entry and (entry is old or "text" in entry) and _describes(entry, new):
            return change if entry is old else {**change, "text": dict(entry["text"])}
    return {**change, "text": dict.fromkeys(LANGUAGES, "{rule.words}")}


def _describes(entry: Entry, new: Entry) -> bool:
    """Whether the two differ only in what the text quotes."""
    pattern, values = entry.get("pattern", {}), entry.get("set", {})
    parts = (entry, *entry.get("option", {}).get("values", {}).values())
    quoted = {name for part in parts for name in quoted_in(part.get("text", {}))}
    if "effects" in quoted:
        quoted |= {*EFFECTS}
    if pattern.get("when") != new["pattern"].get("when") or ("fan" in pattern and "fan" not in new["pattern"]):
        return False
    pairs = [(key, pattern.get(key, 0), new["pattern"].get(key, 0)) for key in EFFECTS]
    pairs += [(key, values.get(key), value) for key, value in new["set"].items()]
    return all(was == now or (now != [] and key in quoted) for key, was, now in pairs)

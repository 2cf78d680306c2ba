"""A text for a rule that was found to differ, so that the rule book of the house file tells the truth."""

from typing import Any

from fourteen.engine import LANGUAGES, Entry, Rulebook, strict_yaml
from fourteen_kit.identify.edits import EFFECTS, named_tables

_SENTENCES = {
    "when": ("The condition is `%s`.", "La condition est `%s`.", "条件是`%s`。"),
    "fan": ("It scores {fan} 番.", "Elle vaut {fan} 番.", "算{fan}番。"),
    "waives_points": ("Such a hand needs no points.", "Une telle main se passe de points.", "不计点数。"),
    "completes": ("Such a hand is complete.", "Une telle main est complète.", "不必凑十四。"),
    "forbids": ("Such a hand does not win.", "Une telle main ne gagne pas.", "不能胡牌。"),
    "limit": ("Each loser pays {share_cap}.", "Chaque perdant paie {share_cap}.", "每家输{share_cap}个底注。"),
    "idle": ("It has no effect by itself.", "Elle est sans effet à elle seule.", "本身不起作用。"),
    "set": ("The value of `%s` is: {%s}.", "La valeur de `%s` est : {%s}.", "`%s`的值是：{%s}。"),
}


def with_text(book: Rulebook, change: dict[str, Any]) -> dict[str, Any]:
    """It keeps its text if that still fits, or takes that of a named table that plays it alike, or gets a bare one."""
    old = book.entries.get(change["id"], {})
    new = {part: {**old.get(part, {}), **change.get(part, {})} for part in ("pattern", "set")}
    tables = [table.entries.get(change["id"], {}) for table in named_tables(book.header["engine"]).values()]
    for entry in (old, *tables):
        if entry and _describes(entry, new):
            return change if entry is old else {**change, "text": dict(entry["text"])}
    return {**change, "text": {lang: _bare_text(new, lang) for lang in LANGUAGES}}


def _describes(entry: Entry, new: Entry) -> bool:
    """Whether the two differ only in what the text quotes."""
    pattern, values = entry.get("pattern", {}), entry.get("set", {})
    if any(bool(pattern.get(key)) != bool(new["pattern"].get(key)) for key in EFFECTS if key != "fan"):
        return False
    if pattern.get("when") != new["pattern"].get("when") or ("fan" in pattern and "fan" not in new["pattern"]):
        return False
    pairs = [("fan", pattern.get("fan", 0), new["pattern"].get("fan", 0))]
    pairs += [(key, values.get(key), value) for key, value in new["set"].items()]
    return all(was == now or (now != [] and f"{{{key}}}" in str(entry["text"])) for key, was, now in pairs)


def _bare_text(new: Entry, lang: str) -> str:
    says = {key: sentences[LANGUAGES.index(lang)] for key, sentences in _SENTENCES.items()}
    sentences = [says["set"] % (key, key) for key in new["set"]]
    if pattern := new["pattern"]:
        sentences.append(says["when"] % strict_yaml.flow(pattern["when"])[1:-1])
        sentences += [says[key] for key in EFFECTS if pattern.get(key)] or [says["idle"]]
    return ("" if lang == "zh" else " ").join(sentences)

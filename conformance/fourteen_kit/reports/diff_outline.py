"""A comparison in words, as headings, items and tables, for the terminal and for Markdown alike."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from fourteen_kit.core.text import MOST_LISTED, summed_up
from fourteen_kit.diff.comparison import Document


class Heading(NamedTuple):
    text: str
    level: int


class Item(NamedTuple):
    title: str
    rows: list[tuple[str, str]]
    request: str = ""
    is_witness: bool = False


class Grid(NamedTuple):
    caption: str
    header: list[str]
    rows: list[list[str]]


Block = Heading | Item | Grid | str


def outline(document: Document, lang: str) -> Iterator[Block]:
    for ruleset in document["rulesets"]:
        name, old, new = ruleset["ruleset"], ruleset["old"], ruleset["new"]
        own = {
            part: [item for item in items if item["ruleset"] == name]
            for part, items in document.items()
            if isinstance(items, list) and part != "rulesets"
        }
        title = f"{old['name']} → {name}" if old and new and old["name"] != name else name
        yield Heading(f"{title}: {_STANDING[ruleset['behaviour']]}", 1)
        warnings = [(each["rule"], each["message"]) for each in own["warnings"]]
        sections: dict[str, list[Block]] = {
            "Rules": [_rule(rule, lang) for rule in own["rules"]],
            "Warnings": [Item("", warnings)] if warnings else [],
            "Examples that now fail": list(_examples(own["examples"])),
            "Where the two disagree": [_witness(witness) for witness in own["witnesses"]],
            "No position found": list(_unwitnessed(own["unwitnessed"])),
            "Effect on the game": [block for effect in own["effect"] for block in _effect(effect)],
        }
        for heading, blocks in sections.items():
            if blocks:
                yield from (Heading(heading, 2), *blocks)


_STANDING = {
    "same": "no change of behaviour",
    "changed": "behaviour changed",
    "undecided": "values changed, and behaviour may have",
    "added": "a new rule set",
    "removed": "removed",
}


def verdict(document: Document) -> str:
    standings = {ruleset["behaviour"] for ruleset in document["rulesets"]} - {"same"}
    counts = [
        (len(document["rules"]), "rule differs", "rules differ"),
        (len(document["witnesses"]), "position shows it", "positions show it"),
        (len(document["examples"]), "example now fails", "examples now fail"),
        (len(document["warnings"]), "warning", "warnings"),
    ]
    tally = ", ".join(f"{count} {one if count == 1 else many}" for count, one, many in counts if count)
    lead = "Behaviour may have changed" if standings == {"undecided"} else "Behaviour changed"
    return (lead if standings else "No change of behaviour") + (f": {tally}" if tally else "")


def _shown(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False).replace('"', "")


def _change(value: Document) -> str:
    sides = " → ".join(_shown(value[side]) if side in value else "(none)" for side in ("old", "new"))
    sizes = f", with {' or '.join(map(str, value['players']))} players" if "players" in value else ""
    return f"{value['name']}: {sides}{sizes}"


def _rule(rule: Document, lang: str) -> Item:
    rows = [("value", _change(value)) for value in rule["values"]]
    if rule["status"] != "edited":
        side = "new" if rule["status"] == "added" else "old"
        texts = [each[side] for each in rule["wording"] if each["part"] == "text"]
        said = [("text", text.get(lang) or next(iter(text.values()))) for text in texts]
        return Item(f"{rule['rule']} ({rule['status']})", said + rows)
    for each in rule["wording"]:
        shown = lang if lang in each["new"] else next(iter(each["new"]))
        rows.append(("wording", f"the {each['part']}, in {', '.join(each['new'])}"))
        rows += [(side, each[side][shown]) for side in ("old", "new") if each[side][shown]]
    notes = [{key: value for key, value in note.items() if value is not None} for note in rule["notes"]]
    return Item(rule["rule"], rows + [("note", _change(note)) for note in notes])


def _examples(examples: list[Document]) -> Iterator[Block]:
    for each in examples[:MOST_LISTED]:
        yield Item(each["example"], [("fails", each["reason"])])
    if rest := examples[MOST_LISTED:]:
        yield "Also: " + summed_up([each["example"].partition("/")[2] for each in rest])


def _witness(witness: Document) -> Item:
    changes = witness["changes"]
    rows = [("change", _change(change)) for change in changes[:4]]
    if len(changes) > 4:
        rows.append(("change", f"and {len(changes) - 4} more"))
    rows += [*witness["position"].items(), *((side, witness["difference"][side]) for side in ("old", "new"))]
    rules = ", ".join(dict.fromkeys(change["rule"] for change in changes))
    if witness["unreplayable"]:
        return Item(rules, [*rows, ("request", f"none, since {witness['unreplayable']}")], is_witness=True)
    return Item(rules, rows, json.dumps(witness["request"], separators=(",", ":"), ensure_ascii=False), is_witness=True)


def _unwitnessed(changes: list[Document]) -> Iterator[Block]:
    if changes:
        yield "The search found no position that these values change. That is no proof that there is none."
        yield Item("", [(change["rule"], _change(change)) for change in changes])


def _effect(effect: Document) -> Iterator[Block]:
    if "note" in effect:
        yield effect["note"]
    elif "odds" in effect:
        yield _odds(**effect["odds"])
    else:
        caption = (
            f"{effect['games']:,} hands a side between {effect['players']} computer players, on the same seeds. "
            f"In brackets, {effect['confidence']:.0%} confidence intervals. "
            "The payment is the winner's, in stakes, and 0 for a void hand."
        )
        sides = ("old", "new", "change")
        rows = [[each["name"], *(_estimate(each, side) for side in sides)] for each in effect["measures"]]
        yield Grid(caption, ["", *sides], rows)


def _estimate(measure: Document, side: str) -> str:
    sign = "+" if side == "change" else ""
    scale, form, unit = (100, f"{sign}.1f", "%") if measure["unit"] == "share" else (1, f"{sign}.2f", "")
    if abs(measure[side]["high"]) + abs(measure[side]["low"]) >= 1e9:
        form = f"{sign}.2e"
    mean, low, high = (format(scale * measure[side][key], form) for key in ("mean", "low", "high"))
    return f"{mean}{unit} [{low}, {high}]"


def _odds(old: Document, new: Document) -> Grid:
    """The first target, and the one that moves most. `--json` has them all."""
    shared = [target for target in new["turn"] if target in old["turn"]]
    moved = sorted(shared, key=lambda target: -abs(new["turn"][target][0] - old["turn"][target][0]))[:1]
    moved = [target for target in moved if new["turn"][target] != old["turn"][target]]
    chances: list[tuple[Any, ...]] = [
        (f"{label}, target {target}, {saved} saved", *(_of(side[part], target, saved) for side in (old, new)))
        for target in dict.fromkeys([old["first_target"], new["first_target"], *moved])
        for part, label in (("main", "main stage exact"), ("turn", "turn scores"))
        for saved in (0, 2, 5)
    ]
    later = [stage for stage in {**old, **new} if stage not in ("main", "turn", "first_target")]
    chances += [(f"{stage} exact", old.get(stage), new.get(stage)) for stage in later]
    rows = [
        [
            label,
            *("–" if chance is None else f"{chance:.2%}" for chance in (was, now)),
            "–" if was is None or now is None else f"{round(now - was, 12) + 0.0:+.2%}",
        ]
        for label, was, now in chances
    ]
    caption = "Exact chances of one turn under best play, by its saved throws, without the pétarde."
    if all(was == now for _, was, now in chances):
        caption += " The change does not move these."
    return Grid(caption, ["", "old", "new", "change"], rows)


def _of(chances: dict[int, list[float]], target: int, saved: int) -> float | None:
    return chances[target][saved] if target in chances else None

"""Where house rules define a rule id or an option that the spec gained after the first release, the spec's gives way.

Such a file may be older than the addition, so it is read as the release read it.
"""

from dataclasses import replace
from typing import Any

from fourteen._files.strict_yaml import Block
from fourteen._rules.declaring import at_default
from fourteen._rules.option import Option
from fourteen._rules.released import released_names, released_rules
from fourteen._rules.rulebook import Entry, Rulebook

MOVED = "/built-in"  # ends the id of a rule that has given way


def make_room(parent: Rulebook, file: Block) -> Rulebook:
    """The rules that the file extends, less the ids and options that it defines for itself."""
    released = released_rules(parent.built_in.name)
    if released is None:
        return parent
    # What a parent file has set or changed is known to be the spec's.
    untouched = {rule for rule, entry in parent.entries.items() if entry["basis"] != "house"}
    chosen = {name for players in (0, *parent.by_players) for name in parent.house_options(players)}
    later_rules = untouched - released.keys()
    later_options = [
        option
        for name, option in parent.options.items()
        if option.rule in untouched and name not in chosen and name not in released.values()
    ]
    ids, names, options = set(), set(), []
    for written in file.get("rules", ()):
        if not _stands_alone(written, is_new=written["id"] in later_rules):
            continue
        if written["id"] in later_rules:
            ids.add(written["id"])
        if "option" in written:
            name = written["option"]["name"]
            names.add(name)
            # A rule has one option, so theirs also takes the place of one that their rule has gained since.
            options += [it for it in later_options if it.name == name or it.rule in {written["id"]} - later_rules]
    # An option named after something that the release's engine read, as in another game, goes on steering the engine.
    borrowed = names.intersection(released_names(parent.built_in.header["engine"]))
    return _without(parent, ids, options, borrowed) if ids or options else parent


def _stands_alone(written: Block, *, is_new: bool) -> bool:
    """Whether it makes sense without the later rule or option. If not, it is meant to change that one."""
    if written.get("inherited"):
        return False
    if "option" in written and not written["option"].keys() & {"values", "range"}:
        return False
    if is_new and "pattern" in written and "when" not in written["pattern"]:
        return False
    return "text" in written or not is_new


def _without(book: Rulebook, ids: set[str], options: list[Option], borrowed: set[str]) -> Rulebook:
    """It plays the same, with these rules under other ids, and these options held at their defaults."""
    entries = dict(book.entries)
    for option in options:
        entries[option.rule] = at_default(book.entries[option.rule], option, sets_it=option.name not in borrowed)
    moved = [_moved(entry, ids) for entry in entries.values()]
    held = {option.name for option in options}
    return replace(
        book,
        entries={entry["id"]: entry for entry in moved},
        chosen={name: value for name, value in book.chosen.items() if name not in held},
        hidden_options=book.hidden_options | held,
        extended=book.extended and _without(book.extended, ids, options, borrowed),
    )


def _moved(entry: Entry, ids: set[str]) -> Entry:
    changes: dict[str, Any] = {}
    if entry["id"] in ids:
        changes["id"] = entry["id"] + MOVED
    when = entry.get("pattern", {}).get("when", {})
    if when.get("meets") in ids:
        changes["pattern"] = {**entry["pattern"], "when": {**when, "meets": when["meets"] + MOVED}}
    return {**entry, **changes}

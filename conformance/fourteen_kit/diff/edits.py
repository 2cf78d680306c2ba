"""The values that differ between two rule sets, one edit for each, and the rules with just one edit made or undone."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from fourteen import SpecError
from fourteen.engine import Entry, Rules, book_of, resolve
from fourteen_kit.core.tables import seat
from fourteen_kit.diff.pair import Pair, Seating

Path = tuple[str, ...]
IN_FORCE = "in force"  # the value that an option has, wherever that was written
DOMAIN = "domain"


class _Absent:
    """Unlike None, which is a value."""


ABSENT = _Absent()


@dataclass(frozen=True, eq=False)
class Edit:
    rule: str
    name: str
    path: Path  # inside the rule as written; empty for a whole rule that was added or removed
    old: Any
    new: Any
    players: tuple[int, ...] = ()  # if it holds for some table sizes only

    def grafted(self, base: Rules, donor: Rules) -> Rules | None:
        """`base` with this one value taken from `donor`, or None if it makes no sense without the other edits."""
        book, options = book_of(base), dict(base.options)
        if self.path == (IN_FORCE,):
            options[self.name] = donor.options[self.name]
        else:
            entries = _with(
                book.entries, (self.rule, *self.path), _get(book_of(donor).entries, (self.rule, *self.path))
            )
            order = [rule for rule in book_of(donor).entries if rule in entries]
            if self.rule not in book.entries and len(order) == len(entries):  # a pattern follows those that it meets
                entries = {rule: entries[rule] for rule in order}
            book = replace(book, entries=entries, chosen={}, by_players={})
            options = {name: {**donor.options, **options}[name] for name in book.options}
        try:
            return resolve(book, base.players, options)
        except SpecError:
            return None


def edits(pair: Pair) -> list[Edit]:
    old, new = pair.old.book.entries, pair.new.book.entries
    found: list[Edit] = []
    for rule in {**new, **old}:
        if rule in old and rule in new:
            found += _of_rule(rule, old[rule], new[rule])
        elif carried := _carried(old.get(rule) or new[rule]):
            found.append(Edit(rule, "", (), carried if rule in old else ABSENT, carried if rule in new else ABSENT))
        name = new.get(rule, {}).get("option", {}).get("name")
        if name in pair.old.book.options:
            found += _of_option(pair, rule, name)
    return found


def _carried(entry: Entry) -> dict[str, Any]:
    option = {entry["option"]["name"]: entry["option"]["default"]} if "option" in entry else {}
    return {**entry.get("set", {}), **option, **entry.get("pattern", {})}


def _of_rule(rule: str, old: Entry, new: Entry) -> Iterator[Edit]:
    paths: list[Path] = [("set", name) for name in {**old.get("set", {}), **new.get("set", {})}]
    if "pattern" in old and "pattern" in new:
        paths += [("pattern", key) for key in {**old["pattern"], **new["pattern"]}]
    else:
        paths.append(("pattern",))
    before, after = old.get("option", {}), new.get("option", {})
    if before.get("name") != after.get("name"):
        had, has = ({each["name"]: each["default"]} if each else ABSENT for each in (before, after))
        yield Edit(rule, "", ("option",), had, has)
    else:
        for case in [case for case in after.get("values", {}) if case in before.get("values", {})]:
            sets = {**before["values"][case].get("set", {}), **after["values"][case].get("set", {})}
            paths += [("option", "values", case, "set", name) for name in sets]
    for path in paths:
        if (was := _get(old, path)) != (now := _get(new, path)):
            under = f"under {after['name']}={path[2]}, " if path[0] == "option" else ""
            yield Edit(rule, under + path[-1], path, was, now)


def _of_option(pair: Pair, rule: str, name: str) -> Iterator[Edit]:
    old, new = pair.old.book.options[name], pair.new.book.options[name]
    if (set(old.cases), old.bounds) != (set(new.cases), new.bounds):
        yield Edit(rule, f"the values of {name}", (DOMAIN, name), old.domain, new.domain)
    sizes: dict[tuple[Any, Any], list[int]] = {}
    for size in pair.sizes:
        before, after = Seating(size, {}).under(pair.old), Seating(size, {}).under(pair.new)
        if before and after:
            sizes.setdefault((before.options[name], after.options[name]), []).append(size)
    if not pair.sizes:  # each at its usual table, so that the difference is at least listed
        usual = [seat(side.book, None, side.tables.settings).options[name] for side in (pair.old, pair.new)]
        sizes[usual[0], usual[1]] = []
    for (was, now), players in sizes.items():
        if was != now:
            yield Edit(rule, name, (IN_FORCE,), was, now, tuple(players) if len(sizes) > 1 else ())


def leaves(name: str, old: Any, new: Any) -> Iterator[tuple[str, Any, Any]]:
    """The entries of a table that differ, each by its dotted name."""
    tables: list[Any] = [{} if side is ABSENT and not name else side for side in (old, new)]
    if all(isinstance(side, Mapping) for side in tables):
        for key in {**tables[0], **tables[1]}:
            yield from leaves(f"{name}.{key}" if name else key, *(side.get(key, ABSENT) for side in tables))
    elif old != new:
        yield name, old, new


def _get(node: Any, path: Path) -> Any:
    return _get(node.get(path[0], ABSENT), path[1:]) if path and node is not ABSENT else node


def _with(node: Mapping[str, Any], path: Path, value: Any) -> dict[str, Any]:
    changed = {**node, path[0]: _with(node.get(path[0], {}), path[1:], value) if path[1:] else value}
    return {key: item for key, item in changed.items() if item is not ABSENT}

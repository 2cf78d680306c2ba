"""Every way to change one value of the spec a little.

Blame tries them on a failure, to see whether a wrong value explains it. The mutation proof plays them as faults.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, NamedTuple

from fourteen.engine import Rulebook, Rules, Value, resolve, schemas, spelling
from fourteen_words import joined, say

Path = tuple[str, ...]
_GONE = object()


class Variation(NamedTuple):
    rule: str
    change: str  # in words
    book: Rulebook
    options: Mapping[str, Value]

    def __hash__(self) -> int:
        return hash((self.rule, self.change, self.book))

    def of(self, rules: Rules) -> Rules:
        """The same table under this variation. Raises SpecError if it makes no sense."""
        return _table(self, rules)


@lru_cache(maxsize=512)  # building a table takes longer than most requests
def _table(variation: Variation, rules: Rules) -> Rules:
    return resolve(variation.book, rules.players, {**rules.options, **variation.options})


def option_variations(book: Rulebook, around: Mapping[str, Value]) -> Iterator[Variation]:
    """Each value of each option, and the numbers on either side of those in `around`."""
    for name, option in book.options.items():
        now = around.get(name)
        near = [now - 1, now + 1] if type(now) is int else []
        for value in dict.fromkeys([*option.values, *near]):
            if option.allows(value):
                yield Variation(option.rule, f"{name}={spelling(value)}", book, {name: value})


def value_variations(book: Rulebook, rules: Iterable[str] = ()) -> Iterator[Variation]:
    """Of these rules, or else of all."""
    vocabularies = [*_enumerations(), *_lists(book)]
    for rule in rules or book.entries:
        entry = book.entries[rule]
        cases = entry.get("option", {}).get("values", {})
        places: list[Path] = [("set",), ("pattern",), *(("option", "values", case, "set") for case in cases)]
        for place in places:
            for path, value, words in _changes(_get(entry, place), place, vocabularies):
                name = ".".join(part for part in path if part not in ("set", "option", "values"))
                changed = _with(entry, path, value)
                if _fits_the_schema(changed, path[: len(place) + 1]):
                    change = joined(" ", [name, words])
                    yield Variation(rule, change, replace(book, entries={**book.entries, rule: changed}), {})


def _fits_the_schema(entry: Any, path: Path) -> bool:
    value = {path[-1]: _get(entry, path)}
    rule = {"id": entry["id"], "pattern" if path[0] == "pattern" else "set": value}
    return not any(schemas.errors(rule, "rules", "rule"))


def _changes(value: Any, path: Path, vocabularies: list[list[str]]) -> Iterator[tuple[Path, Any, str]]:
    if isinstance(value, dict):
        if not value and path[-1].endswith(".miss"):
            yield path, {"loses": 1}, say("costs a point")
        for key, item in value.items():
            yield from _changes(item, (*path, key), vocabularies)
            if path[-1] == "when" and len(value) > 1:
                yield (*path, key), _GONE, say("is not asked for")
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield path, value[:index] + value[index + 1 :], say("lacks {item}", item=item)
            if index and path[-1] in ("claim_order", "stages"):
                before = value[index - 1]
                swapped = [*value[: index - 1], item, before, *value[index + 1 :]]
                yield path, swapped, say("has {item} before {other}", item=item, other=before)
        for other in dict.fromkeys(other for item in value for other in _neighbours(item, vocabularies)):
            if other not in value:
                yield path, [*value, other], say("includes {item}", item=other)
    elif path[-1].endswith("_cards") and path[-1] != "chi_least_cards":  # a hand grows by a whole pair
        yield from ((path, other, say("is {value}", value=other)) for other in (value - 2, value + 2))
    elif value is not None:
        for other in _neighbours(value, vocabularies):
            yield path, other, say("is {value}", value=spelling(other))


def _neighbours(value: Any, vocabularies: list[list[str]]) -> list[Any]:
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        return [other for other in dict.fromkeys((value - 1, value + 1, 0, 2 * value)) if other >= 0 and other != value]
    return list(dict.fromkeys(word for words in vocabularies if value in words for word in words if word != value))


def _lists(book: Rulebook) -> list[list[str]]:
    """Words that a spec coins for itself: its stages, its kinds of card, its tables and its patterns."""
    values = {name: value for entry in book.entries.values() for name, value in entry.get("set", {}).items()}
    tables = [name for name in ("card_values", "red_pips") if name in values]
    waivers = [rule for rule, entry in book.entries.items() if entry.get("pattern", {}).get("waives_points")]
    return [values.get("stages", []), values.get("kinds", []), tables, waivers]


@cache
def _enumerations() -> list[list[str]]:
    def walk(node: Any) -> Iterator[list[str]]:
        if isinstance(node, dict) and "enum" in node:
            yield node["enum"]
        elif isinstance(node, dict | list):
            for child in node.values() if isinstance(node, dict) else node:
                yield from walk(child)

    definitions = schemas.schema("rules")["$defs"]
    return list(walk([definitions["values"], definitions["when"]]))


def _get(node: Any, path: Path) -> Any:
    for key in path:
        if not isinstance(node, dict):
            return None
        node = node.get(key)
    return node


def _with(node: Any, path: Path, value: Any) -> Any:
    changed = {**node, path[0]: _with(node[path[0]], path[1:], value) if path[1:] else value}
    return {key: item for key, item in changed.items() if item is not _GONE}

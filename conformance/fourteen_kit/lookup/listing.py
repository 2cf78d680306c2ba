"""Looks up rule sets, rules and options, as the documents that `fourteen rules --json` prints."""

import os
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import fourteen
from fourteen import Rule, SpecError
from fourteen.engine import (
    BUNDLED,
    Rules,
    book_of,
    caveat,
    entry_of,
    folded,
    in_language,
    no_such_option,
    respelt,
    values_behind,
    values_of,
)
from fourteen_kit.core.tables import Tables, choose, seat
from fourteen_kit.examples import files

Document = dict[str, Any]


def look_up(what: str | None, sources: list[str], settings: list[str], players: int | None, lang: str) -> Document:
    is_file = what and (what.lower().endswith((".yaml", ".yml")) or os.path.isfile(what))  # noqa: PTH113
    names = [*fourteen.names(), *BUNDLED.tables]
    if what and (is_file or respelt(what, names) in names):
        sources = list(dict.fromkeys([what, *sources]))
        what = None
    chosen = choose(sources, settings)
    seated = [tables for tables in chosen if players in (None, *tables.sizes)] or chosen
    tables = [(each, seat(each.book, players, each.settings)) for each in seated]
    if what is None and len(chosen) == 1:
        return _whole(*tables[0], lang)
    if what is None:
        return {"rulesets": [_outline(*each, lang) for each in tables], "tables": list(BUNDLED.tables)}
    found = [
        {"ruleset": rules.name, **_rule(rules, rule, lang), "examples": _examples(rules, rule)}
        for _, rules in tables
        for rule in rules.rules.values()
        if folded(what).rstrip("/") in map(folded, handles(rules, rule))
    ]
    if not found:
        if any(respelt(what, book.options) in book.options for book in BUNDLED.rulebooks()):
            raise SpecError(no_such_option(what, [each.book for each in chosen]))
        known = {*names, *(name for _, rules in tables for name in (*rules.rules, *rules.options))}
        hint = "".join(f" (did you mean {close}?)" for close in get_close_matches(what, sorted(known), n=1))
        choices = ", ".join(names)
        raise SpecError(
            f"unknown rule set or rule {what[:80]!r}{hint}; choose from: {choices}, or a rule id that one lists"
        )
    return {"rules": found}


def handles(rules: Rules, rule: Rule) -> list[str]:
    """A rule is found by its id, its chapter, its option, or a value that it sets."""
    option = [entry_of(rule)["option"]["name"]] if "option" in entry_of(rule) else []
    values = values_behind(rules, rule.id).intersection(entry_of(rule).get("set", ()))
    return [rule.id, rule.id.partition("/")[0], *option, *values]


def _outline(tables: Tables, rules: Rules, lang: str) -> Document:
    book = tables.book
    return {
        "name": book.name,
        "title": in_language(book.header["title"], lang),
        "version": book.header.get("version"),
        "extends": book.extended.name if book.extended else None,
        "file": _short(book.path),
        "players": tables.sizes,
        "seated": rules.players,
        "options": dict(rules.options),
        "by_players": {str(size): dict(options) for size, options in book.by_players.items()},
        "bases": {
            basis: sum(rule.basis == basis for rule in rules.rules.values())
            for basis in ("stated", "derived", "ruling", "house")
        },
    }


def _whole(tables: Tables, rules: Rules, lang: str) -> Document:
    return {**_outline(tables, rules, lang), "rules": [_rule(rules, rule, lang) for rule in rules.rules.values()]}


def _rule(rules: Rules, rule: Rule, lang: str) -> Document:
    option = book_of(rules).options.get(entry_of(rule).get("option", {}).get("name"))
    return {
        "id": rule.id,
        "basis": rule.basis,
        "source": rule.source,
        "text": rule.text(lang),
        "unenforced": caveat(rules, rule.id, lang),
        "why": rule.why(lang),
        "rival": rule.rival(lang),
        "option": option and {
            "name": option.name,
            "value": rules.options[option.name],
            "default": option.default,
            "values": option.named_values,
            "range": option.bounds,
        },
        "set": dict(entry_of(rule).get("set", {})),
        "pattern": values_of(rules).patterns.get(rule.id),
        "written_at": [_short(place) for place in entry_of(rule)["written_at"]],
    }  # fmt: skip


def _examples(rules: Rules, rule: Rule) -> list[str]:
    # An id that the house rules have coined is not the one that the spec's examples cite.
    inherited = files.inherited(book_of(rules)) if rule.id in book_of(rules).built_in.entries else []
    return [each.id for each in (*files.of_rulebook(book_of(rules)), *inherited) if rule.id in each.written["rules"]]


def _short(path: str) -> str:
    return path.removeprefix(f"{Path.cwd()}{os.sep}")

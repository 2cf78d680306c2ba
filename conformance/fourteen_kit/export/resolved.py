"""A rule set as one JSON document: what is in force, and all that it takes to switch an option."""

import json
from collections import Counter
from typing import Any

from fourteen.engine import LANGUAGES, Option, Rulebook, Rules, book_of, in_language, values_of
from fourteen_kit.core import replies
from fourteen_kit.core.tables import Options, Tables, seat

FORMAT = 1


def resolved(book: Rulebook, options: Options | None = None) -> dict[str, Any]:
    """`values`, `patterns` and the text are those of the usual table, with `options` laid over the file's own."""
    tables = Tables(book, options or {})
    rules = seat(book, None, tables.settings)
    by_players = {
        players: {name: value for name, value in tables.settled(players).items() if name in own}
        for players, own in sorted(book.by_players.items())
    }
    settled = {**(book.chosen if book.extended else {}), **tables.settings}
    ranks = _ranks(book)
    document = {
        "format": FORMAT,
        "name": book.name,
        "ruleset": tables.built_in,
        "version": book.built_in.header["version"],
        "engine": book.built_in.header["engine"],
        "title": {lang: in_language(book.header["title"], lang) for lang in LANGUAGES},
        "features": replies.features(rules),
        "table_sizes": tables.sizes,
        "players": rules.players,
        "options": {name: _option(option) for name, option in book.options.items()},
        "own_options": sorted(book.own_options),
        "settled": dict(sorted(settled.items())),
        "by_players": {players: own for players, own in by_players.items() if own},
        "values": values_of(rules),
        "patterns": [{"rule": rule, **pattern} for rule, pattern in values_of(rules).patterns.items()],
        "rules": [{**_rule(rules, rule), **ranks.get(rule, {})} for rule in rules.rules],
    }
    return dict(json.loads(json.dumps(document)))  # plain data, which shares nothing with the rulebook


def _ranks(book: Rulebook) -> dict[str, Any]:
    """By rule, the rank of each value that it gives and that may also be given elsewhere."""
    givers = Counter(name for _, _, name in {(rule, choice and "sets", name) for rule, choice, name in book.precedence})
    ranks: dict[str, Any] = {}
    for (rule, choice, name), (depth, is_choice) in book.precedence.items():
        if givers[name] > 1:
            source = {None: "set", "": "option"}.get(choice, f"sets.{choice}")
            ranks.setdefault(rule, {"ranks": {}})["ranks"].setdefault(source, {})[name] = 2 * depth + is_choice
    return ranks


def _option(option: Option) -> dict[str, Any]:
    return {
        "rule": option.rule,
        "default": option.default,
        "values": option.values,
        "range": option.bounds,
        "sets": {case: said["set"] for case, said in option.cases.items() if said and "set" in said},
    }


def _rule(rules: Rules, rule_id: str) -> dict[str, Any]:
    rule, entry = rules.rules[rule_id], book_of(rules).entries[rule_id]
    prose = {
        part: {lang: words(lang) for lang in LANGUAGES}
        for part, words in (("text", rule.text), ("why", rule.why), ("rival", rule.rival))
        if words("en")
    }
    return {
        "id": rule_id,
        "basis": rule.basis,
        "source": rule.source,
        **({"house": True} if entry["basis"] == "house" else {}),
        **({"option": entry["option"]["name"]} if "option" in entry else {}),
        **{part: entry[part] for part in ("set", "pattern") if part in entry},
        **prose,
    }

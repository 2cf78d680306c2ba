"""The engines' settings carry the spec's names and choices, so that a misspelling is not silent."""

import json
from dataclasses import MISSING, fields, make_dataclass
from typing import Literal, get_args, get_origin

import pytest

import fourteen
from fourteen._rules.released import released_names, released_rules
from fourteen.engine import CardSettings, DiceSettings, rulebook, schemas

SETTINGS = {"cards": CardSettings, "dice": DiceSettings}
DERIVED = {"players", "deck", "turn", "points_rule", "patterns"}  # fields that are put together from other values
VALUES = schemas.schema("rules")["$defs"]["values"]["properties"]


def mismatches(engine, settings):
    books = [book for book in map(rulebook, fourteen.names()) if book.header["engine"] == engine]
    options = [(book, option) for book in books for option in book.options.values()]
    parts = [entry for book in books for entry in book.entries.values()]
    parts += [case for _, option in options for case in option.cases.values()]
    names = {name for part in parts for name in part.get("set", ())} | {option.name for _, option in options}
    by_name = {field.name: field for field in fields(settings)}

    for name in by_name.keys() - names - DERIVED:
        yield f"the field {name} is not in the spec"

    quoted = json.dumps([[part.get("set"), part.get("pattern")] for part in parts])
    indirect = {option.name for _, option in options if any("set" in case for case in option.cases.values())}
    for name in names - by_name.keys() - indirect - set(released_names(engine)):
        if "." not in name and json.dumps({"value": name}) not in quoted:
            yield f"nothing reads {name}: it needs a field"

    for name, field in by_name.items():
        choices = [value for _, option in options if option.name == name for value in option.named_values]
        words = {choice for choice in choices if isinstance(choice, str)} or set(VALUES.get(name, {}).get("enum", ()))
        literals = [each for each in (field.type, *get_args(field.type)) if get_origin(each) is Literal]
        if words and words != {word for literal in literals for word in get_args(literal)}:
            yield f"{name} must be a Literal of {sorted(words)}"

    for book, option in options:
        field = by_name.get(option.name)
        if field and option.name not in released_rules(book.name).values() and field.default != option.default:
            yield f"{option.name} must default to {option.default!r}, so that older copies of the spec still play"


@pytest.mark.parametrize("engine", SETTINGS)
def test_the_settings_match_the_spec(engine):
    assert list(mismatches(engine, SETTINGS[engine])) == []


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("hu_on_draw", ("hu_on_drawn", bool), "the field hu_on_drawn is not in the spec"),
        ("gang", ("gang", Literal["direct", "onto-three"]), "gang must be a Literal of"),
        ("next_dealer", ("next_dealer", Literal["winner", "cutter"] | None), "next_dealer must be a Literal of"),
    ],
)
def test_a_slip_in_the_settings_is_noticed(old, new, complaint):
    kept = [
        (it.name, it.type) if it.default is MISSING else (it.name, it.type, it.default) for it in fields(CardSettings)
    ]
    slipped = make_dataclass("Slipped", [new if each[0] == old else each for each in kept], kw_only=True)
    (found,) = mismatches("cards", slipped)
    assert found.startswith(complaint)

"""The rule ids and the names that release 0.1.0 had. Any other is one that a user's file may have taken first."""

import json
from functools import cache
from pathlib import Path
from typing import Any


@cache
def _record() -> Any:
    return json.loads(Path(__file__).with_name("released.json").read_bytes())


def released_rules(ruleset: str) -> dict[str, str | None] | None:
    """Each rule id, with the name of its option. None for a rule set that the release did not have."""
    rules: dict[str, str | None] | None = _record()["rules"].get(ruleset)
    return rules


def released_names(engine: str) -> list[str]:
    """The options and values of all the games of one engine."""
    names: list[str] = _record()["names"][engine]
    return names

"""The flags that several commands share."""

from collections.abc import Sequence
from typing import Annotated

import typer

from fourteen_words import say

Rules = Annotated[
    list[str] | None,
    typer.Option(
        "--rules", metavar="NAME|FILE", help="A built-in rule set, a named table or a house-rule file. Repeatable."
    ),
]
Settings = Annotated[
    list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Change an option. Repeatable.")
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
Lang = Annotated[str, typer.Option("--lang", metavar="en|fr|zh", help="The language to answer in.")]
Seed = Annotated[int, typer.Option("--seed", min=0, metavar="N", help="Fixes what is generated.")]
DEFAULT_SEED = 14


def one_of(what: str, value: str, choices: Sequence[str]) -> str:
    """A wrong choice gets one line that lists the right ones."""
    if value not in choices:
        from fourteen import SpecError
        from fourteen.engine import unknown

        raise SpecError(unknown(what, value, choices))
    return value


def language(lang: str) -> str:
    from fourteen.engine import LANGUAGES

    return one_of(say("language"), lang, LANGUAGES)

"""The cases of a default check, with their expected replies worked out before anything is mutated."""

from collections.abc import Iterator
from dataclasses import replace

from fourteen_cli.flags import DEFAULT_SEED
from fourteen_kit.check.suite import Selection, Suite
from fourteen_kit.core.case import Case
from fourteen_kit.core.scope import Scope, everything
from fourteen_kit.core.tables import choose


def scopes() -> list[Scope]:
    return [Scope(tables, everything(tables)) for tables in choose([], [])]


def cases(scope: Scope) -> list[Case]:
    return list(Suite(scope, Selection("default", DEFAULT_SEED)))


def cases_of_tables() -> Iterator[Case]:
    """The tables of the two real servers have most of the patterns that no built-in rule set has."""
    for tables in choose(["xinjin", "long-two-seat"], []):
        scope = Scope(tables, everything(tables)._replace(options={}))
        yield from (case for case in cases(scope) if case.id.startswith(f"{scope.name}/"))


def without_games(case: Case) -> Case:
    return replace(case, answer=case.answer._replace(games=()))

"""The cases of a default check, with their expected replies worked out before anything is mutated."""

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


def without_games(case: Case) -> Case:
    return replace(case, answer=case.answer._replace(games=()))

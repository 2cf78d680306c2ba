"""Chooses the cases of a check: the examples that apply, then generated ones."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Literal, NamedTuple
from zlib import crc32

from fourteen import SpecError
from fourteen.engine import Value
from fourteen_kit.core.case import Case
from fourteen_kit.core.scope import Scope
from fourteen_kit.core.tables import seat
from fourteen_kit.examples import files
from fourteen_kit.examples.cases import ContradictedError, as_case
from fourteen_kit.examples.files import Example
from fourteen_kit.generators.aims import generated

Effort = Literal["quick", "default", "deep"]


def within(case_id: str, folder: str) -> bool:
    return f"{case_id}/".startswith(f"{folder.rstrip('/')}/")


class Shard(NamedTuple):
    """One of several parts of a check, which together run each case once."""

    number: int = 1
    of: int = 1

    def __str__(self) -> str:
        return f"{self.number}/{self.of}"

    def has(self, case_id: str) -> bool:
        return self.of == 1 or crc32(case_id.encode(errors="replace")) % self.of == self.number - 1


@dataclass(frozen=True)
class Selection:
    effort: Effort
    seed: int
    only: Sequence[str] = ()  # case ids, or leading parts of them
    examples: Sequence[Example] = ()  # beside those of the spec
    shard: Shard = Shard()  # noqa: RUF009
    whole_aims: bool = True  # an aim that is named, or has a case named, is not held to its share

    def wants(self, case_id: str) -> bool:
        return self.names(case_id) and self.shard.has(case_id)

    def names(self, case_id: str) -> bool:
        return not self.only or any(within(case_id, wanted) for wanted in self.only)

    def may_want(self, prefix: str) -> bool:
        """Whether some case whose id starts this way may be wanted."""
        return self.names(prefix) or any(wanted.startswith(f"{prefix}/") for wanted in self.only)


class Excluded(NamedTuple):
    example: str
    reason: str


class Suite:
    """The cases of one scope. What was left out is known once they have been gone through."""

    def __init__(self, scope: Scope, selection: Selection) -> None:
        self.scope = scope
        self.selection = selection
        self.superseded: list[Excluded] = []
        self.broken: list[Excluded] = []  # these fail with no override, so the spec contradicts itself
        self.unsent: Counter[str] = Counter()
        self.undeclared: set[tuple[str, Value]] = set()  # option values of the examples not sent
        self.met: set[str] = set()  # the chosen ids that named a case
        self._written: set[str] = set()  # the ids of the examples sent, which no generated case may repeat

    def __iter__(self) -> Iterator[Case]:
        return chain(self.examples(), self.generated())

    def _note(self, case: Case) -> Case:
        self.met.update(only for only in self.selection.only if within(case.id, only))
        return case

    def generated(self) -> Iterator[Case]:
        selection = self.selection
        if selection.effort == "quick" or not self.scope.operations:
            return
        # A generated id holds its seed, so the id alone is enough to run it again.
        named = {int(seed) for only in selection.only for seed in re.findall(r"/generated/seed-([0-9]+)", only)}
        for seed in sorted(named) or [selection.seed]:
            shares, wholes = (
                generated(self.scope, seed, deep=selection.effort == "deep", whole=whole) for whole in (False, True)
            )
            for (prefix, share), (_, whole) in zip(shares, wholes, strict=True):
                missing = {only for only in selection.only if only.startswith(f"{prefix}/")} - self._written
                asked = selection.whole_aims and any(within(only, prefix) for only in selection.only)
                cases = whole if asked else share
                for case in cases if missing or selection.names(prefix) else ():
                    if selection.wants(case.id) and case.id not in self._written:
                        yield self._note(case)
                        missing.discard(case.id)
                        if not missing and not selection.names(prefix):
                            break

    def examples(self) -> Iterator[Case]:
        scope = self.scope
        for example in (*files.built_in(), *files.of_rulebook(scope.book), *self.selection.examples):
            if example.ruleset not in (scope.name, scope.tables.built_in) or not self.selection.wants(example.id):
                continue
            try:
                case = as_case(example, scope.rules(self._players(example), example.options))
            except (ContradictedError, SpecError) as error:
                (self.superseded if self._overridden(example) else self.broken).append(Excluded(example.id, str(error)))
                continue
            if obstacle := scope.obstacle(case):
                self.unsent[obstacle] += 1
                self.undeclared |= scope.undeclared_values(case.rules)
            else:
                self._written.add(case.id)
                yield self._note(case)

    def _players(self, example: Example) -> int:
        return example.players or seat(self.scope.book.built_in, None, {}).players

    def _overridden(self, example: Example) -> bool:
        """Whether the example holds under the rules that it was written for."""
        book = self.scope.book
        book = example.book or (book if example.ruleset == book.name else book.built_in)
        try:
            as_case(example, seat(book, self._players(example), example.options))
        except (ContradictedError, SpecError):
            return False
        return True

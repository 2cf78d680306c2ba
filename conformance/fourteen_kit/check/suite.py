"""Chooses the cases of a check: the examples that apply, then generated ones."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import Literal, NamedTuple
from zlib import crc32

from fourteen import SpecError
from fourteen.engine import Value
from fourteen_kit.check.option_values import option_values
from fourteen_kit.core.case import Case
from fourteen_kit.core.dealer_seat import has_dealer
from fourteen_kit.core.messages import outcome
from fourteen_kit.core.scope import Scope
from fourteen_kit.examples import files
from fourteen_kit.examples.assuming import as_written
from fourteen_kit.examples.cases import ContradictedError, as_case
from fourteen_kit.examples.files import Example
from fourteen_kit.examples.reseating import home_of, players_of, seated
from fourteen_kit.generate.aims import Batch, batches
from fourteen_kit.released import archive
from fourteen_words import say

Effort = Literal["quick", "default", "deep"]


_GENERATED = re.compile(r"/generated/seed-([0-9]+)(?:/([^/]*))?")


def aim_of(case_id: str) -> str | None:
    """Of a generated id, or of a folder of them that is long enough to name one."""
    found = _GENERATED.search(case_id)
    return found[2] if found else None


def within(case_id: str, folder: str) -> bool:
    return f"{case_id}/".startswith(f"{folder.rstrip('/')}/")


class Shard(NamedTuple):
    """One of several parts of a check, which together run each case once."""

    number: int = 1
    of: int = 1

    def __str__(self) -> str:
        return f"{self.number}/{self.of}"

    def has(self, name: str, turn: int = 0) -> bool:
        """Things of one name, such as the batches of a rule set, are dealt round the shards in turn."""
        return (crc32(name.encode(errors="replace")) + turn) % self.of == self.number - 1


@dataclass(frozen=True)
class Selection:
    effort: Effort
    seed: int
    only: Sequence[str] = ()  # case ids, or leading parts of them
    examples: Sequence[Example] = ()  # beside those of the spec
    shard: Shard = Shard()  # noqa: RUF009
    released: bool = False  # the cases of release 0.1.0 stand in for today's, unless `only` names one of today's
    whole_aims: bool = True  # an aim of that release, if `only` names it, is not held to its share of a default check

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
        self.rules_left_out: dict[str, str] = {}  # by rule, why one of its examples could not show it
        self.met: set[str] = set()  # the chosen ids that named a case
        self._written: set[str] = set()  # the ids of the examples sent, which no generated case may repeat

    def __iter__(self) -> Iterator[Case]:
        return chain(self.examples(), self.generated())

    def _note(self, case: Case) -> Case:
        self.met.update(only for only in self.selection.only if within(case.id, only))
        return case

    def batches(self, seed: int) -> list[Batch]:
        if self.selection.effort == "quick" or not self.scope.operations:
            return []
        deep = self.selection.effort == "deep"
        return [*option_values(self.scope, seed, deep=deep), *batches(self.scope, seed, deep=deep)]

    @property
    def is_whole(self) -> bool:
        """Whether it takes all of today's cases that fall to its shard."""
        return not self.selection.only and not self.selection.released

    def own_batches(self, seed: int | None = None) -> list[Batch]:
        """Those that fall to this shard."""
        every = self.batches(self.selection.seed if seed is None else seed)
        return [batch for turn, batch in enumerate(every) if self.selection.shard.has(self.scope.name, turn)]

    def generated(self, cases_of: Callable[[Batch], Iterator[Case]] = lambda batch: batch.cases()) -> Iterator[Case]:
        for case in chain(self._of_today(cases_of), self._of_the_release()):
            if case.id not in self._written and not self.scope.withholds(case.answer.reply):
                yield self._note(case)

    def _of_today(self, cases_of: Callable[[Batch], Iterator[Case]]) -> Iterator[Case]:
        """Only the batches that hold a wanted case are made, and each only as far as its last one."""
        selection = self.selection
        if selection.released:
            selection = replace(selection, only=[only for only in selection.only if not self._is_released(only)])
            if not selection.only:
                return
        # A generated id holds its seed, so the id alone is enough to run it again.
        named = {int(found[1]) for only in selection.only if (found := _GENERATED.search(only))}
        for seed in sorted(named) or [selection.seed]:
            for batch in self.own_batches(seed):
                if selection.names(batch.id):
                    yield from cases_of(batch)
                elif wanted := {only.rstrip("/") for only in selection.only if within(only, batch.id)}:
                    yield from islice((case for case in cases_of(batch) if case.id in wanted), len(wanted))

    def _of_the_release(self) -> Iterator[Case]:
        scope, selection = self.scope, self.selection
        named = [only for only in selection.only if self._is_released(only) and only not in self._written]
        if selection.effort == "quick" or not scope.operations:
            return
        if named:
            wanted = replace(selection, only=named).may_want(f"{scope.name}/generated")
        else:
            wanted = selection.released and not selection.only
        if wanted:
            cases = archive.cases(scope, selection.seed, selection.effort, named, whole_aims=selection.whole_aims)
            yield from (case for case in cases if selection.wants(case.id))

    def _is_released(self, only: str) -> bool:
        """Whether it names cases of release 0.1.0, whose aims share no name with today's."""
        aim = aim_of(only)
        return aim in archive.AIMS if aim else self.selection.released

    def _is_too_new(self, example: Example, case: Case) -> bool:
        """Whether it is an example of the spec that gives way to the release's cases."""
        if not self.selection.released or example.id in self.selection.only or example.book:
            return False
        return example not in self.selection.examples and not archive.outline(self.scope).has_example(case)

    def examples(self) -> Iterator[Case]:
        scope = self.scope
        for example in (*files.inherited(scope.book), *files.of_rulebook(scope.book), *self.selection.examples):
            if example.ruleset not in (scope.name, scope.tables.built_in) or not self.selection.wants(example.id):
                continue
            moved = seated(example, scope.book, scope.sizes) if example.op in scope.features else example
            try:
                case = as_case(moved, scope.rules(players_of(moved, scope.book), example.options))
            except (ContradictedError, SpecError) as error:
                (self.superseded if self._overridden(moved) else self.broken).append(Excluded(example.id, str(error)))
                self.rules_left_out |= dict.fromkeys(example.written["rules"], say("their examples are superseded"))
                continue
            if "dealer_seat" in example.written and has_dealer(case.request):
                dealer_seat = example.written["dealer_seat"] % case.rules.players
                case = replace(case, request={**case.request, "dealer_seat": dealer_seat})
            obstacle = scope.obstacle(case)
            if obstacle or any(part in outcome(case.answer.reply) for part in scope.undeclared):
                need = obstacle or say("a part of the score that is not declared")
                self.rules_left_out |= dict.fromkeys(case.cites, say("their examples have {need}", need=need))
            if obstacle:
                self.unsent[obstacle] += 1
                self.undeclared |= scope.undeclared_values(case.rules)
            elif not self._is_too_new(example, case) and not scope.withholds(case.answer.reply):
                self._written.add(case.id)
                yield self._note(case)

    def _overridden(self, example: Example) -> bool:
        """Whether the example holds under the rules that it was written for."""
        try:
            as_case(example, as_written(example, home_of(example, self.scope.book)))
        except (ContradictedError, SpecError):
            return False
        return True

"""Puts further questions to the adapter. They are the same whether a failure is met in a whole check or alone."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from random import Random

from fourteen import FourteenError
from fourteen_kit.adapter.connection import AdapterError, Connection
from fourteen_kit.check.suite import Selection, Suite
from fourteen_kit.check.symptoms import Comparison, Symptom
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import Difference
from fourteen_kit.core.coverage import exercised
from fourteen_kit.core.digest import digest
from fourteen_kit.core.request import Request, unreachable
from fourteen_kit.core.scope import Scope
from fourteen_kit.search.neighbours import neighbour
from fourteen_kit.search.shrink import shrink

_NEIGHBOURS = 60

Retry = Callable[[Case], Comparison | None]


class FollowUps:
    def __init__(self, scope: Scope, adapter: Connection | None, retry: Retry) -> None:
        """Without an adapter that still works, there are no answers."""
        self.scope = scope
        self._adapter, self._retry = adapter, retry

    def ask(self, case: Case, *, afresh: bool = False) -> Comparison | None:
        """None if the adapter cannot be sent the case, or gives no answer."""
        if not self._adapter or self.scope.obstacle(case):
            return None
        try:
            if afresh:
                self._adapter.close()
                self._adapter.hello()
            return self._retry(case)
        except AdapterError:
            self._adapter.close()
            self._adapter = None
            return None

    def ask_near(self, case: Case, request: Request) -> Comparison | None:
        """Another request at the same table, unless it makes no sense there."""
        if "dealer_seat" in case.request and request["op"] in ("hand", "play"):
            request = {**request, "dealer_seat": case.request["dealer_seat"]}
        try:
            near = Case.of(case.rules, request, case.id)
        except (FourteenError, LookupError):
            return None
        return None if unreachable(case.rules, request) else self.ask(near)

    @cached_property
    def examples(self) -> list[Comparison]:
        """Each is about a few rules, so they tell which rules the adapter keeps."""
        cases = Suite(self.scope, Selection("quick", 0)).examples() if self._adapter else ()
        return list(filter(None, map(self.ask, cases)))

    @cached_property
    def kept(self) -> dict[str, float]:
        """By rule, the share of the passing examples in which it is at work."""
        passing = [{rule for rule, _ in exercised(each.case)} for each in self.examples if not each.symptoms]
        return {rule: sum(rule in each for each in passing) / (len(passing) + 1) for rule in self.scope.book.entries}

    def neighbours(self, symptom: Symptom) -> Iterator[Comparison]:
        """Hands that differ in one thing from this one, or from another that fails alike."""
        rng, failing, seen = Random(digest(symptom.case.request)), [symptom.case], set()
        for _ in range(_NEIGHBOURS):
            request = neighbour(rng.choice(failing), rng)
            if repr(request) not in seen and (found := self.ask_near(symptom.case, request)):
                seen.add(repr(request))
                if any(each.shows == symptom.shows for each in found.symptoms):
                    failing.append(found.case)
                yield found

    def shrunk(self, symptom: Symptom) -> Symptom:
        """The same symptom in the smallest case found."""
        smallest = symptom

        def still_shows(case: Case) -> Difference | None:
            nonlocal smallest
            if case is not smallest.case:
                found = self.ask(case)
                if not (
                    again := next((each for each in found.symptoms if _is_alike(each, smallest)), None)
                    if found
                    else None
                ):
                    return None
                smallest = again
            return smallest.difference

        if symptom.case.request.get("dealer_seat"):
            still_shows(replace(symptom.case, request={**symptom.case.request, "dealer_seat": 0}))
        shrink(smallest.case, still_shows, self.scope.plainer, self.scope.obstacle)
        return smallest


def _is_alike(symptom: Symptom, other: Symptom) -> bool:
    if symptom.shows != other.shows or (other.is_first and not symptom.is_first):
        return False
    heaviest = max(other.suspects.values())
    return any(symptom.suspects.get(rule, 0) >= weight for rule, weight in other.suspects.items() if weight == heaviest)

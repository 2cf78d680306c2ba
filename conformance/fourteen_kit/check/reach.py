"""How much of the rules the replies were really compared with."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from fourteen_kit.check.symptoms import Comparison
from fourteen_kit.core.case import Case
from fourteen_kit.core.coverage import Pair, exercised
from fourteen_kit.core.replies import Answer
from fourteen_kit.core.request import Request
from fourteen_kit.core.scope import Scope


class CutShort(NamedTuple):
    case_id: str
    request: Request
    states_compared: int


class Reach:
    def __init__(self, scope: Scope) -> None:
        self._parts = scope.features
        self.passes: Counter[str] = Counter()  # by rule, the cases that agree in full
        self.in_full = 0  # cases compared to the end, with nothing excused
        self.compared: set[Pair] = set()
        self.beyond: set[Pair] = set()  # a difference or an error kept them from being compared
        self.unanswered: set[str] = set()  # the rules of the cases that were answered `unsupported`
        self.cut_short: list[CutShort] = []
        self.moves_lost = 0
        self.further_cases = 0

    @property
    def rules(self) -> set[str]:
        return {rule for rule, _ in self.compared}

    @property
    def lost(self) -> set[Pair]:
        return self.beyond - self.compared

    def add_pass(self, case: Case) -> None:
        pairs = exercised(case, self._parts)
        self.compared |= pairs
        self.passes.update({rule for rule, _ in pairs})
        self.in_full += 1

    def add_unsupported(self, case: Case) -> None:
        self.unanswered.update(rule for rule, _ in exercised(case, self._parts))

    def add_difference(self, found: Comparison, *, is_excused: bool) -> None:
        case, states = found.case, found.states_compared
        wrong = {symptom.difference.field for symptom in found.symptoms}
        parts = [part for part in self._parts if part not in wrong]
        self.beyond |= exercised(case, self._parts)
        has_ended = states is None or len(case.request.get("moves", ())) <= states
        self.in_full += has_ended and not is_excused and "error" not in wrong
        if states is None:
            self.compared |= exercised(replace(case, cites=()), parts)
            return
        self.cut_short.append(CutShort(case.id, case.request, states))
        self.moves_lost += max(0, len(case.request.get("moves", ())) - states)
        if states:
            self.compared |= exercised(replace(case, answer=Answer({}, case.answer.games[:states]), cites=()), parts)

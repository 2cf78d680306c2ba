"""Makes up for the cases that a difference cut short, with others that reach the same situations by another way."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from fourteen_kit.check.reach import CutShort
from fourteen_kit.check.requests import as_case, request_id
from fourteen_kit.check.run import Run
from fourteen_kit.check.suite import Selection, aim_of
from fourteen_kit.core.case import Case
from fourteen_kit.core.coverage import Pair, exercised
from fourteen_kit.core.scope import Scope
from fourteen_kit.generate.aims import batches
from fourteen_kit.search.neighbours import fitted
from fourteen_kit.search.shrink import later_starts, repaired

_TRIES = 5  # cases of the next seed looked at, for each that was cut short


def send_further_cases(run: Run, selection: Selection) -> None:
    scope, reach = run.scope, run.reach
    lost, cut_short, moves_lost, sent = set(reach.beyond), list(reach.cut_short), reach.moves_lost, run.sent.total()
    run.play(_the_rest_of_each_game(scope, cut_short))
    run.play(_from_the_next_seed(scope, selection, cut_short, lost - reach.compared))
    reach.further_cases = run.sent.total() - sent
    # What a further case loses was never part of the suite.
    reach.beyond, reach.cut_short, reach.moves_lost = lost, cut_short, moves_lost


def _the_rest_of_each_game(scope: Scope, cut_short: list[CutShort]) -> Iterator[Case]:
    """Each is set up afresh at its first position beyond the difference, if it has one that a setup can give."""
    seen = set()
    for case_id, request, states in cut_short:
        if len(request.get("moves", ())) <= states:
            continue
        case = as_case(scope, request, case_id)
        for start in [start for index, start in later_starts(case) if index >= states][-1:]:
            rest = repaired(case, case.rules, fitted(case.rules, start, short_stock=scope.short_stock))
            if rest and not scope.obstacle(rest) and (name := request_id(rest.request)) not in seen:
                seen.add(name)
                yield replace(rest, id=name)


def _from_the_next_seed(
    scope: Scope, selection: Selection, cut_short: list[CutShort], missing: set[Pair]
) -> Iterator[Case]:
    """Of the aims that were cut short, and only such cases as reach a situation that is still lost."""
    tries = {aim: _TRIES * count for aim, count in Counter(aim_of(each.case_id) for each in cut_short).items()}
    for batch in batches(scope, selection.seed + 1, deep=selection.effort == "deep"):
        aim = aim_of(batch.id)
        if not missing or aim not in tries or str(aim).startswith("all-"):  # a whole space is alike for any seed
            continue
        for case in islice(batch.cases(), tries[aim]):
            tries[aim] -= 1
            if reached := missing & exercised(case, scope.features):
                missing -= reached
                yield case

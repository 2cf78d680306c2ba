"""Plays each variation of the spec as an implementation that does not know it differs."""

import json
from collections import Counter
from multiprocessing import get_context
from random import Random
from typing import Any, NamedTuple

from fourteen import FourteenError
from fourteen.engine import Rules, resolve, settings_of
from fourteen_kit.core import replies
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import difference
from fourteen_kit.core.messages import Message
from fourteen_kit.core.request import Request, moved_to, new_request
from fourteen_kit.core.scope import Scope
from fourteen_kit.search.seeds import example_requests
from fourteen_kit.search.separate import separate
from fourteen_kit.search.variations import Variation, option_variations, value_variations
from mutation import frozen
from mutation.survivors import account_for

_SEARCH = 5000  # the budget for a survivor, at each table size
_SEARCH_SWITCHED = 500  # and under each value of an option

_work: list[tuple[Scope, list[Case], Variation]] = []  # inherited by the workers


class Fate(NamedTuple):
    end: str  # refused by the loader, inert, survived, or killed
    hole: Request | None = None  # a request that shows a survivor, and that the suite lacks


def prove(only: list[str]) -> bool:
    fates: dict[str, Fate] = {}
    for scope in frozen.scopes():
        mutants = {
            name: each for name, each in _mutants(scope).items() if not only or any(part in name for part in only)
        }
        cases = frozen.cases(scope) if mutants else []
        _work[:] = [(scope, cases, mutant) for mutant in mutants.values()]
        with get_context("fork").Pool() as pool:
            fates |= zip(mutants, pool.map(_fate, range(len(mutants)), 4), strict=True)
    ends = Counter(fate.end for fate in fates.values())
    survivors = [name for name in fates if fates[name].end == "survived"]
    holes = {name: request for name in survivors if (request := fates[name].hole)}
    unexplained, in_order = account_for("spec", survivors, whole_run=not only, disproved=holes)
    for name, request in holes.items():
        print(f"HOLE IN THE SUITE {name}\n  {json.dumps({'id': 1, **request}, ensure_ascii=False)}")
    print(f"{len(fates)} spec mutants: {', '.join(f'{count} {end}' for end, count in ends.items())}")
    print(f"{ends['killed']} of the {ends['killed'] + len(unexplained)} that can change a reply were killed")
    return in_order and not unexplained


def _mutants(scope: Scope) -> dict[str, Variation]:
    defaults = {name: option.default for name, option in scope.book.options.items()}
    variations = [*option_variations(scope.book, defaults), *value_variations(scope.book)]
    changed = (each for each in variations if not each.options or not each.options.items() <= defaults.items())
    return {f"{scope.name} {each.rule}: {each.change}": each for each in changed}


def _fate(index: int) -> Fate:
    scope, cases, mutant = _work[index]
    try:
        resolve(mutant.book, None, mutant.options)
    except FourteenError:
        return Fate("refused by the loader")
    tables: dict[Rules, Rules | FourteenError | None] = {}
    for case in cases:
        if case.rules not in tables:
            tables[case.rules] = _table(mutant, case.rules)
        reply = _reply(tables[case.rules], case)
        if "error" in reply or (
            reply != case.answer.reply and difference(case.op, case.answer.reply, reply, scope.features)
        ):
            return Fate("killed")
    return Fate("survived", hole=_hole(scope, mutant)) if any(tables.values()) else Fate("inert")


def _hole(scope: Scope, mutant: Variation) -> Request | None:
    """A request that the mutant answers wrongly, at some table size or under some value of an option."""
    sizes = scope.sizes[:5]
    searches = [(scope.rules(size), _SEARCH) for size in sizes]
    for name, values in scope.switches.items():
        searches += [(scope.rules(sizes[-1], {name: value}), _SEARCH_SWITCHED) for value in values]
    rng = Random(mutant.change)
    for rules, budget in searches:
        mutated = _table(mutant, rules)
        if mutated and not isinstance(mutated, FourteenError):
            for request in separate(rules, mutated, example_requests(rules, [mutant.rule]), rng, budget):
                return moved_to(rules, request)
    return None


def _table(mutant: Variation, rules: Rules) -> Rules | FourteenError | None:
    """The mutant's rules for this table, or None if the engine is given the very same settings as before."""
    try:
        mutated = resolve(mutant.book, rules.players, {**mutant.options, **new_request(rules, "play")["options"]})
    except FourteenError as error:
        return error
    return None if _contents(settings_of(mutated)) == _contents(settings_of(rules)) else mutated


def _contents(settings: Any) -> dict[str, Any]:
    return {
        name: vars(value) if name == "deck" else value
        for name, value in vars(settings).items()
        if name in settings.__dataclass_fields__
    }


def _reply(rules: Rules | FourteenError | None, case: Case) -> Message:
    if isinstance(rules, FourteenError):
        return {"error": str(rules)}
    try:
        return replies.answer(rules, case.request).reply if rules else case.answer.reply
    except Exception as error:  # as an adapter would report it
        return {"error": str(error)}

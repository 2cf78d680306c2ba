"""Plays each variation of the spec as an implementation that does not know it differs."""

import json
from collections import Counter
from functools import partial
from multiprocessing import get_context
from random import Random
from typing import Any, NamedTuple

from fourteen import FourteenError
from fourteen.engine import Rules, resolve, settings_of
from fourteen_kit.check.blame.evidence import Evidence
from fourteen_kit.check.blame.grouping import causes
from fourteen_kit.core import replies
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import Difference, difference
from fourteen_kit.core.failure import Failure
from fourteen_kit.core.messages import Message
from fourteen_kit.core.request import Request, moved_to, new_request
from fourteen_kit.core.scope import Scope
from fourteen_kit.search.seeds import example_requests
from fourteen_kit.search.separate import separate
from fourteen_kit.search.variations import Variation, option_variations, value_variations
from mutation import frozen
from mutation.survivors import account_for

BLAME_TARGET = 0.9
_ENOUGH = 25  # failures for blame to work on, after which a mutant is spared the rest of the suite
_SEARCH = 5000  # the budget for a survivor, at each table size
_SEARCH_SWITCHED = 500  # and under each value of an option

_work: list[tuple[Scope, list[Case], Variation]] = []  # inherited by the workers


class Fate(NamedTuple):
    end: str  # refused by the loader, inert, survived, or killed
    blamed: str = ""
    blamed_by_statistics: str = ""
    hole: Request | None = None  # a request that shows a survivor, and that the suite lacks


def prove(only: list[str], *, blame: bool) -> bool:
    fates: dict[str, Fate] = {}
    own: Counter[str] = Counter()
    for scope in frozen.scopes():
        mutants = {
            name: each for name, each in _mutants(scope).items() if not only or any(part in name for part in only)
        }
        cases = frozen.cases(scope) if mutants else []
        _work[:] = [(scope, cases, mutant) for mutant in mutants.values()]
        with get_context("fork").Pool() as pool:
            fates |= zip(mutants, pool.map(partial(_fate, blame=blame), range(len(mutants)), 4), strict=True)
        for name, mutant in mutants.items():
            own.update(how for how in ("blamed", "blamed_by_statistics") if getattr(fates[name], how) == mutant.rule)
            if blame and fates[name].end == "killed" and fates[name].blamed != mutant.rule:
                print(f"blamed on {fates[name].blamed}: {name}")
    ends = Counter(fate.end for fate in fates.values())
    survivors = [name for name in fates if fates[name].end == "survived"]
    holes = {name: request for name in survivors if (request := fates[name].hole)}
    unexplained, in_order = account_for("spec", survivors, whole_run=not only, disproved=holes)
    for name, request in holes.items():
        print(f"HOLE IN THE SUITE {name}\n  {json.dumps({'id': 1, **request}, ensure_ascii=False)}")
    print(f"{len(fates)} spec mutants: {', '.join(f'{count} {end}' for end, count in ends.items())}")
    print(f"{ends['killed']} of the {ends['killed'] + len(unexplained)} that can change a reply were killed")
    shares = {how: own[how] / max(1, ends["killed"]) for how in ("blamed", "blamed_by_statistics")}
    if blame:
        print(f"blamed on their own rule: {shares['blamed']:.1%}")
        print(f"by the statistics alone, without trying variations: {shares['blamed_by_statistics']:.1%}")
    return in_order and not unexplained and (not blame or shares["blamed"] >= BLAME_TARGET)


def _mutants(scope: Scope) -> dict[str, Variation]:
    defaults = {name: option.default for name, option in scope.book.options.items()}
    variations = [*option_variations(scope.book, defaults), *value_variations(scope.book)]
    changed = (each for each in variations if not each.options or not each.options.items() <= defaults.items())
    return {f"{scope.name} {each.rule}: {each.change}": each for each in changed}


def _fate(index: int, *, blame: bool) -> Fate:
    scope, cases, mutant = _work[index]
    try:
        resolve(mutant.book, None, mutant.options)
    except FourteenError:
        return Fate("refused by the loader")
    tables: dict[Rules, Rules | FourteenError | None] = {}
    evidence, failures = Evidence(scope), 0
    for case in cases:
        if case.rules not in tables:
            tables[case.rules] = _table(mutant, case.rules)
        reply = _reply(tables[case.rules], case)
        found = Difference("error", None, reply["error"]) if "error" in reply else None
        if not found and reply != case.answer.reply:
            found = difference(case.op, case.answer.reply, reply, scope.features)
        if found and not blame:
            return Fate("killed")
        if found:
            evidence.add_failure(Failure(case, reply, found))
            failures += 1
        elif blame:
            evidence.add_pass(case)
        if failures >= _ENOUGH and not case.cites:
            break
    if not failures:
        return Fate("survived", hole=_hole(scope, mutant)) if any(tables.values()) else Fate("inert")
    first, second = (max(causes(evidence, searches), key=lambda each: each.count).rule for searches in (8, 0))
    return Fate("killed", first, second)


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

"""Makes up for the cases that known failures cut short, and names what stays lost."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from fourteen_kit.check.known.waivers import Waivers
from fourteen_kit.check.run import Run
from fourteen_kit.core.case import Case
from fourteen_kit.core.coverage import Pair, exercised
from fourteen_kit.generate.aims import batches

_SEEDS = 2
_TRIES = 10  # cases looked at, for each that was cut short
_RULES_NAMED = 8


def detours(run: Run, waivers: Waivers) -> Iterator[Case]:
    """From the next seeds of the aims that were cut short, the cases that reach a lost situation by another way."""
    selection, budget = waivers.selection, Counter[str]()
    for folder, count in waivers.cut.items():
        if "/generated/" in folder:
            budget[folder.split("/")[-2]] += _TRIES * count
    wanted = _lost(run, waivers)
    for seed in range(selection.seed + 1, selection.seed + 1 + _SEEDS):
        missing = wanted & _lost(run, waivers)
        for batch in batches(run.scope, seed, deep=selection.effort == "deep"):
            aim = batch.id.split("/")[-2]
            for case in islice(batch.cases(), budget[aim] if missing and not aim.startswith("all-") else 0):
                budget[aim] -= 1
                if reached := missing & exercised(case):
                    missing -= reached
                    waivers.detours += 1
                    yield case
    waivers.lost = wanted  # what a detour loses was never part of the suite


def _lost(run: Run, waivers: Waivers) -> set[Pair]:
    return waivers.lost - waivers.compared - run.evidence.covered


def lost_by_rule(run: Run, waivers: Waivers) -> dict[str, int]:
    """How many situations of each rule lay only beyond a divergence."""
    counts = Counter(rule for rule, _ in _lost(run, waivers))
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))


def losses(run: Run, waivers: Waivers) -> Iterator[str]:
    """In words, for the list of what was not checked."""
    for field, count in sorted(waivers.masked.items()):
        yield f"known failures: {field} was masked where it differed, in {count:,} of the cases"
    if cut := waivers.cut.total():
        moves = f", which left out {waivers.moves_lost:,} moves" * bool(waivers.moves_lost)
        further = f"; {waivers.detours:,} further cases steered round them" * bool(waivers.detours)
        yield f"known failures: {cut:,} of the cases were compared only up to the divergence{moves}{further}"
    if lost := lost_by_rule(run, waivers):
        named = [f"{rule} ({count})" for rule, count in islice(lost.items(), _RULES_NAMED)]
        more = f" and {len(lost) - len(named)} more" * (len(lost) > len(named))
        yield f"known failures: situations lost, by rule: {', '.join(named)}{more}"
    if gone := sorted(lost.keys() - {rule for rule, _ in waivers.compared | run.evidence.covered}):
        yield f"known failures: rules lost altogether: {', '.join(gone)}"
    if waivers.hits and not waivers.exact and waivers.unknown is None:
        yield "known failures: a new mistake with an accepted one's symptom, as this is not the run that wrote the file"
    for entry, status in waivers.status.items():
        if status == "unverified":
            yield f"known failures: {entry.name} accepts nothing, as this adapter cannot be asked its witness"

"""Makes up for the cases that known failures cut short, and names what stays lost."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from fourteen_kit.check.known.matching import Matcher, Tally
from fourteen_kit.check.run import Run
from fourteen_kit.check.suite import aim_of
from fourteen_kit.core.case import Case
from fourteen_kit.core.coverage import Pair, exercised
from fourteen_kit.generate.aims import batches

_SEEDS = 2
_TRIES = 10  # cases looked at, for each that was cut short
_RULES_NAMED = 8


def further_cases(run: Run, matcher: Matcher) -> Iterator[Case]:
    """From the next seeds of the aims that were cut short, the cases that reach a lost situation by another way."""
    selection, tally = matcher.selection, matcher.tally
    tries = {aim: _TRIES * count for aim, count in Counter(map(aim_of, tally.cut_short)).items()}
    wanted = _lost(run, tally)
    for seed in range(selection.seed + 1, selection.seed + 1 + _SEEDS):
        missing = wanted & _lost(run, tally)
        for batch in batches(run.scope, seed, deep=selection.effort == "deep"):
            aim = aim_of(batch.id)
            if not missing or aim not in tries or str(aim).startswith("all-"):  # a whole space is alike for any seed
                continue
            for case in islice(batch.cases(), tries[aim]):
                tries[aim] -= 1
                if reached := missing & exercised(case):
                    missing -= reached
                    tally.further_cases += 1
                    yield case
    tally.lost = wanted  # what a further case loses was never part of the suite


def _lost(run: Run, tally: Tally) -> set[Pair]:
    return tally.lost - tally.compared - run.evidence.covered


def lost_by_rule(run: Run, tally: Tally) -> dict[str, int]:
    """How many situations of each rule lay only beyond a divergence."""
    counts = Counter(rule for rule, _ in _lost(run, tally))
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))


def losses(run: Run, matcher: Matcher) -> Iterator[str]:
    """In words, for the list of what was not checked."""
    tally = matcher.tally
    for field, count in sorted(tally.masked.items()):
        yield f"{field} was masked where it differed, in {count:,} of the cases"
    if tally.cut_short:
        words = f"{len(tally.cut_short):,} of the cases were compared only up to the divergence"
        if tally.moves_lost:
            words += f", which left out {tally.moves_lost:,} moves"
        if tally.further_cases:
            words += f"; {tally.further_cases:,} further cases steered round them"
        yield words
    if lost := lost_by_rule(run, tally):
        named = ", ".join(f"{rule} ({count})" for rule, count in islice(lost.items(), _RULES_NAMED))
        if len(lost) > _RULES_NAMED:
            named += f" and {len(lost) - _RULES_NAMED} more"
        yield f"situations lost, by rule: {named}"
    if gone := sorted(lost.keys() - {rule for rule, _ in tally.compared | run.evidence.covered}):
        yield f"rules lost altogether: {', '.join(gone)}"
    if tally.by_entry and not matcher.baseline.is_repeated and not matcher.updating:
        yield "a new mistake with an accepted one's symptom, as this is not the run that wrote the file"
    for entry, status in matcher.status.items():
        if status == "unverified":
            yield f"{entry.name} accepts nothing, as this adapter cannot be asked its witness"

"""Whether a reading that the user could declare gives the failures of one cause, and spoils no other reply."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from fourteen.engine import BUNDLED, Value, spelling
from fourteen_kit.check.blame.cause import Cause
from fourteen_kit.check.blame.evidence import Evidence, Seen
from fourteen_kit.check.blame.readings import changes, refutations, reproduces
from fourteen_kit.check.symptoms import Symptom
from fourteen_kit.core.request import Request
from fourteen_kit.search.variations import Variation, option_variations
from fourteen_words import say

_MORE_OPTIONS = 3  # that may be added to one that gives only some of the failures
_AGAINST = 4  # replies, by which the next option is chosen


class Claim(NamedTuple):
    reading: Variation | None
    refuted_by: Request | None = None  # of a reply that rules out a reading which the finding's own case would allow


def claim(cause: Cause, others: Sequence[Cause], evidence: Evidence) -> Claim:
    readings = sorted(cause.lead.readings, key=lambda each: (each.variation.rule != cause.rule, -each.fit))
    plausible = [each.variation for each in readings if not each.refuted and each.variation.rule == cause.rule]
    refuted_by = None
    for reading in plausible[:1]:
        if not (against := next(_against(reading, cause, evidence), None)):
            return Claim(reading)
        refuted_by = against.case.request if isinstance(against, Symptom) else against.request
    for reading in chain(plausible[1:_AGAINST], _named_tables(cause, evidence)):
        if not next(_against(reading, cause, evidence), None):
            return Claim(reading, refuted_by)
    start = next((each.variation for each in readings if each.variation.options and each.followed), None)
    return Claim(_with_more_options(start, cause, evidence) if start and others else None, refuted_by)


def _against(reading: Variation, cause: Cause, evidence: Evidence) -> Iterator[Symptom | Seen]:
    """The failures of the cause that the reading does not give, and the other replies that it would change."""
    yield from (symptom for symptom in cause.symptoms if not reproduces(reading, symptom))
    scope, failed = evidence.scope, sorted(cause.replies)
    yield from (seen for seen in map(evidence.replies.__getitem__, failed) if not changes(reading, scope, seen))
    yield from refutations(reading, scope, evidence.replies)


def _named_tables(cause: Cause, evidence: Evidence) -> Iterator[Variation]:
    book = evidence.scope.book
    for name in BUNDLED.tables if not book.extended else ():
        table = BUNDLED.rulebook(name)
        if table.built_in.name == book.name:
            yield Variation(cause.rule, say("the table {name}", name=name), table, table.house_options(0))


def _with_more_options(reading: Variation, cause: Cause, evidence: Evidence) -> Variation | None:
    """Options work together: one may say that there is 报, and another when."""
    scope = evidence.scope
    for _ in range(_MORE_OPTIONS):
        against = list(islice(_against(reading, cause, evidence), _AGAINST))
        if not against:
            return reading
        tries = (
            _of_options(reading, {**reading.options, **each.options})
            for each in option_variations(scope.book, cause.lead.symptom.case.rules.options)
            if reading.options.keys().isdisjoint(each.options)
        )
        left = {each: _still_against(each, against, evidence) for each in tries if reproduces(each, cause.lead.symptom)}
        if min(left.values(), default=len(against)) == len(against):
            return None
        reading = min(left, key=left.__getitem__)
    return None if next(_against(reading, cause, evidence), None) else reading


def _of_options(reading: Variation, options: dict[str, Value]) -> Variation:
    change = " ".join(f"{name}={spelling(value)}" for name, value in options.items())
    return reading._replace(change=change, options=options)


def _still_against(reading: Variation, against: list[Symptom | Seen], evidence: Evidence) -> int:
    failures = sum(not reproduces(reading, each) for each in against if isinstance(each, Symptom))
    replies = [each for each in against if isinstance(each, Seen)]
    return failures + len(list(refutations(reading, evidence.scope, replies)))

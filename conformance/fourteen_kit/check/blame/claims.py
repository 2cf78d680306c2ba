"""Whether a reading that the user could declare gives the failures of one cause, and spoils no other reply."""

from collections.abc import Iterator
from functools import cache
from itertools import chain, islice
from typing import NamedTuple

from fourteen.engine import BUNDLED, Value, spelling
from fourteen_kit.check.blame.cause import Cause
from fourteen_kit.check.blame.evidence import Evidence, Seen
from fourteen_kit.check.blame.follow_ups import FollowUps
from fourteen_kit.check.blame.readings import changes, refutations, reproduces
from fourteen_kit.check.symptoms import Symptom
from fourteen_kit.core.request import Request
from fourteen_kit.search.variations import Variation, option_variations
from fourteen_words import say

_MORE_OPTIONS = 3  # that may be added to one that gives only some of the failures
_TRIED = 4  # readings; and replies, by which the next option is chosen


class Claim(NamedTuple):
    reading: Variation | None
    refuted_by: Request | None  # of a reply that rules out a reading which the finding's own case would allow
    in_part: Variation | None = None  # an option that gives the failures, though not with all the other replies


class Claims:
    def __init__(self, evidence: Evidence, follow_ups: FollowUps) -> None:
        self._evidence, self._scope, self._follow_ups = evidence, evidence.scope, follow_ups
        self._refuting = cache(self._refutations)

    def _refutations(self, reading: Variation) -> list[Seen]:
        seen = chain(map(Seen.of, self._follow_ups.examples), self._evidence.replies)
        return list(islice(refutations(reading, self._scope, seen), _TRIED))

    def of(self, cause: Cause) -> Claim:
        readings = sorted(cause.lead.readings, key=lambda each: (each.variation.rule != cause.rule, -each.fit))
        plausible = [each.variation for each in readings if not each.refuted and each.variation.rule == cause.rule]
        refuted_by = None
        for reading in chain(plausible[:_TRIED], self._named_tables()):
            if not (against := next(self._against(reading, cause), None)):
                return Claim(reading, refuted_by)
            if plausible[:1] == [reading]:
                refuted_by = against.case.request if isinstance(against, Symptom) else against.request
        options = [each.variation for each in readings if each.variation.options and each.followed > each.missed + 1]
        if not options:
            return Claim(None, refuted_by)
        in_part = next((each for each in options if all(reproduces(each, one) for one in cause.symptoms)), None)
        return Claim(self._with_more_options(in_part or options[0], cause), refuted_by, in_part)

    def _against(self, reading: Variation, cause: Cause) -> Iterator[Symptom | Seen]:
        """The failures of the cause that the reading does not give, and the other replies that it would change."""
        yield from (symptom for symptom in cause.symptoms if not reproduces(reading, symptom))
        yield from self._refuting(reading)
        failed = {index for group in cause.groups if group.smallest[0].is_first for index in group.replies}
        replies = map(self._evidence.replies.__getitem__, sorted(failed))
        yield from (seen for seen in replies if not changes(reading, self._scope, seen))

    def _named_tables(self) -> Iterator[Variation]:
        book = self._scope.book
        for name in BUNDLED.tables if not book.extended else ():
            table = BUNDLED.rulebook(name)
            if table.built_in.name == book.name:
                yield Variation("", say("the table {name}", name=name), table, table.house_options(0))

    def _with_more_options(self, reading: Variation, cause: Cause) -> Variation | None:
        """Options work together: one may say that there is 报, and another when."""
        shown = cause.lead.symptom
        for _ in range(_MORE_OPTIONS):
            if not (against := list(islice(self._against(reading, cause), _TRIED))):
                return reading
            tries = (
                _of_options(reading, {**reading.options, **each.options})
                for each in option_variations(self._scope.book, shown.case.rules.options)
                if reading.options.keys().isdisjoint(each.options)
            )
            left = {each: self._still_against(each, against) for each in tries if reproduces(each, shown)}
            if min(left.values(), default=len(against)) == len(against):
                return None
            reading = min(left, key=left.__getitem__)
        return None if next(self._against(reading, cause), None) else reading

    def _still_against(self, reading: Variation, against: list[Symptom | Seen]) -> int:
        failures = sum(not reproduces(reading, each) for each in against if isinstance(each, Symptom))
        replies = [each for each in against if isinstance(each, Seen)]
        return failures + len(list(refutations(reading, self._scope, replies)))


def _of_options(reading: Variation, options: dict[str, Value]) -> Variation:
    change = " ".join(f"{name}={spelling(value)}" for name, value in options.items())
    return reading._replace(change=change, options=options)

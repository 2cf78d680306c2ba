"""Some of the games of one rule set, in the form in which `identify` fits guesses to an adapter's replies."""

from collections.abc import Iterator, Sequence
from functools import cache

from fourteen.engine import Option, Rulebook, Value
from fourteen_kit.audit.outcome import Outcome
from fourteen_kit.audit.records import Record
from fourteen_kit.audit.replay import replay_if_playable, result_of
from fourteen_kit.core.messages import SCORE_PARTS
from fourteen_kit.core.scope import Scope, everything
from fourteen_kit.core.tables import Tables
from fourteen_kit.identify.distance import SAME, UNRELATED, Distance, distance
from fourteen_kit.identify.guessing import Fitting, figures
from fourteen_kit.identify.transcript import Transcript
from fourteen_kit.identify.unknowns import Guess, Unknowns

_ILLEGAL = 20  # things that differ, which is more than in any wrong result
_UNPLAYABLE = 1_000_000

unknowns_of = cache(Unknowns)


def replay_changed(record: Record, change: Guess) -> Outcome | None:
    """Under the record's rules with a change, which gives way to the options that the record names."""
    book = record.tables.book
    rules = unknowns_of(book).rules(
        record.rules.players, {**_usual(book), **record.rules.options, **change, **record.options}
    )
    return replay_if_playable(record, rules) if rules else None


def changes(guess: Guess, since: Guess) -> Guess:
    return {name: value for name, value in guess.items() if value != since[name]}


@cache
def _usual(book: Rulebook) -> Guess:
    return {name: unknown.default for name, unknown in unknowns_of(book).items()}


class Sample(Transcript):
    def __init__(self, tables: Tables, records: Sequence[Record]) -> None:
        super().__init__(Scope(tables, everything(tables)), unknowns_of(tables.book), records[0].rules.players)
        self.records = records
        self.exchanges = [(record.request, record.claim) for record in records]
        self.declared: Guess = _usual(tables.book) | tables.settled(0)
        settled = {*tables.settings, *set.intersection(*(set(record.options) for record in records))}
        self.free = [unknown for name, unknown in self.unknowns.items() if name not in settled]
        self._distances: dict[tuple[Value, ...], dict[int, Distance]] = {}

    def op_for(self, unknown: Option) -> str:
        return "play"

    def outcome(self, guess: Guess, index: int) -> Outcome | None:
        return replay_changed(self.records[index], changes(guess, self.declared))

    def distance(self, guess: Guess, index: int) -> Distance:
        """Of two guesses that find an illegal move, the better one follows the game further."""
        known = self._distances.setdefault(tuple(guess.values()), {})
        if index not in known:
            known[index] = _distance(self.records[index], self.outcome(guess, index))
        return known[index]

    def cost(self, guess: Guess, limit: int = _UNPLAYABLE) -> int:
        """1 for each wrong result, and 2 for each game that cannot be followed. It stops once past `limit`."""
        total = 0
        for index in reversed(range(len(self.records))):  # the latest were chosen for what they show
            things = self.distance(guess, index).things
            total += 2 if things >= _ILLEGAL else min(things, 1)
            if total > limit:
                break
        return total


def _distance(record: Record, outcome: Outcome | None) -> Distance:
    if not outcome:
        return Distance(_UNPLAYABLE, 0)
    if outcome.foul:
        return Distance(_ILLEGAL + outcome.left, 0)
    if outcome.wrong == "result":
        return UNRELATED
    return distance("hand", result_of(record, outcome.game), record.claim, SCORE_PARTS) if outcome.wrong else SAME


class SampleFitting(Fitting):
    def __init__(self, sample: Sample) -> None:
        super().__init__(sample, ["play"])
        self.sample = sample

    def hints(self, guess: Guess, sample: list[int]) -> dict[int, list[tuple[int, int]]]:
        hints: dict[int, list[tuple[int, int]]] = {index: [] for index in sample}
        for index in sample:
            record, outcome = self.sample.records[index], self.sample.outcome(guess, index)
            if outcome and outcome.wrong and outcome.is_over:
                ours, theirs = (
                    figures({"win": True, **each}) for each in (result_of(record, outcome.game), record.claim)
                )
                hints[index] = [(ours.get(key, 0), theirs[key]) for key in theirs if ours.get(key) != theirs[key]]
        return hints

    def joint_changes(self, guess: Guess, free: Sequence[Option], *, numbers: bool = True) -> Iterator[Guess]:
        """Those are for an adapter that does not report a part of its scores."""
        return iter(())

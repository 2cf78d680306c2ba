"""Sets a guess against its rivals, one at a time, until the replies have ruled each out or no question is left."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import islice

from fourteen.engine import Option, Value
from fourteen_kit.identify.alike import alike, holds
from fourteen_kit.identify.edits import Edit
from fourteen_kit.identify.guessing import Fitting
from fourteen_kit.identify.questions import Questioner
from fourteen_kit.identify.transcript import TIE
from fourteen_kit.identify.unknowns import Guess

CROWD = 10  # players. A round of a larger table makes a long game
# By how much a rival must lose.
_TWICE = 1.5  # one reply may be the work of another option that has not been found yet
DOUBT = 2.5  # where something is unexplained, one may be a fault's doing
_SURE = 7.5  # and then the usual value must lose more often still, since a departure from it is what gets reported
_NARROWINGS = 12  # of a range of numbers


class Challenger:
    def __init__(self, questions: Questioner, earlier: "Challenger | None") -> None:
        self.questions, self.transcript = questions, questions.transcript
        self._earlier = earlier
        # Searches that found nothing. They would fare no better at a table of another size.
        self.in_vain: set[Hashable] = earlier.in_vain if earlier else set()

    def rivals(self, guess: Guess, unknown: Option, op: str) -> Iterator[Guess]:
        """The values that are still open: the nearest numbers first, and then the ends of what is left."""
        now = guess[unknown.name]
        near = [now - 1, now + 1] if type(now) is int else []
        tried: set[Value] = {now}
        values = [value for value in (*near, unknown.default) if unknown.allows(value)]
        for _ in range(_NARROWINGS):
            for value in values:
                if value not in tried:
                    tried.add(value)
                    yield {unknown.name: value}
            values = alike(self.transcript, guess, unknown, self._margin(guess, {}, op), quick=True).ends
            if tried.issuperset(values):
                return

    def challenge(self, guess: Guess, changes: Iterable[Guess], op: str, budget: int) -> Guess | None:
        """None if the guess foresaw every reply. Otherwise it stops, with the better of the guess and that rival."""
        transcript = self.transcript

        def is_open(change: Guess) -> bool:
            return holds(transcript, guess, change, self._margin(guess, change, op), quick=True)

        for change in changes:
            search = (*self._bearing(guess, change), *change.items(), budget)
            if search in self.in_vain or not is_open(change):
                continue
            earlier = self._earlier and self._earlier.transcript
            first = [earlier.exchanges[index][0] for index in earlier.witnesses(change)[:4]] if earlier else []
            requests, surprises = self.questions.against(guess, change, op, budget, first), 0
            for request in islice(requests, 12 if transcript.players <= CROWD else 2):
                surprises += len(transcript.failures(guess, self.questions.send(request, change)))
                if surprises and Fitting(transcript, [op]).is_better(guess, change):
                    return guess | change
                if not is_open(change):
                    break
            else:
                self.in_vain.add(search)
            if surprises:
                return guess
        return None

    def _margin(self, guess: Guess, change: Guess, op: str) -> float:
        if self.transcript.failures(guess, self.transcript.of([op])):
            is_usual = any(self.transcript.unknowns[name].default == value for name, value in change.items())
            return _SURE if is_usual and not self._earlier else DOUBT
        return TIE if self._earlier else _TWICE

    def _bearing(self, guess: Guess, change: Guess) -> list[Value]:
        """The values that decide whether a change can show: those of the options, and of the edits to its rule."""
        unknowns = self.transcript.unknowns
        rules = {unknowns[name].rule for name in change}
        return [guess[name] for name, each in unknowns.items() if each.rule in rules or not isinstance(each, Edit)]

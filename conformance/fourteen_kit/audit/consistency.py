"""Which rules the games of one rule set are consistent with. They are fitted to a sample, and tried on every game."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from typing import IO

from fourteen.engine import spelling
from fourteen_kit.audit import fitting
from fourteen_kit.audit.examining import Examined
from fourteen_kit.audit.records import Record
from fourteen_kit.audit.sample import Sample
from fourteen_kit.core.messages import Message
from fourteen_kit.identify.edits import Edit

MANY = 5  # games; fewer are consistent with almost anything
_FIRST = 60  # games that are sampled as they come
_FOR_A_RULE = 2  # later games that are sampled for a rule that comes into play
_FOR_A_MISFIT = 4  # and for each way of not fitting
_LARGEST = 400  # sample
_NEWS = 8
_PATIENCE = 3  # fits that find nothing, after which one more is made at the end


class Consistency:
    def __init__(self, read: Callable[[str], Record], spool: IO[str]) -> None:
        self.fitted = fitting.AS_AUDITED
        self.games = self.clean = 0
        self.consistent = 0  # of the games that were tried under `fitted`
        self._is_usual = True
        self._untried = 0  # the first so many came before it
        self._read, self._spool = read, spool
        self._sample: list[Record] = []
        self._news: list[int] = []
        self._shown: Counter[str] = Counter()
        self._well_shown: set[str] = set()
        self._misfits: Counter[str] = Counter()
        self._in_vain = 0

    def add(self, line: str, game: Examined) -> None:
        self.games += 1
        self.clean += not game.finding
        self.consistent += not game.misfit
        self._is_usual &= game.is_usual
        self._spool.write(f"{line}\n")
        if len(self._sample) == _LARGEST:
            return
        if game.misfit and self._misfits[game.misfit] < _FOR_A_MISFIT:
            self._misfits[game.misfit] += 1
            self._news.append(len(self._sample))
        elif self.games > _FIRST and game.shows <= self._well_shown:
            return
        self._sample.append(self._read(line))
        self._shown.update(game.shows)
        self._well_shown = {rule for rule, count in self._shown.items() if count >= _FOR_A_RULE}

    def refit(self, *, last: bool = False) -> None:
        if not self._news or self.games < MANY or (self._in_vain >= _PATIENCE and not last):
            return
        news, self._news = self._news[:: -(len(self._news) // _NEWS + 1)], []
        fitted = fitting.fit(self._sampled(), self.fitted, news)
        if fitted.change == self.fitted.change:
            self._in_vain += 1
            return
        self.fitted, self.consistent, self._untried = fitted, 0, self.games
        self._misfits.clear()

    def untried(self) -> Iterator[str]:
        """The lines of the games that are still to be tried under `fitted`."""
        self._spool.seek(0)
        return (line.rstrip("\n") for line in islice(self._spool, self._untried))

    def conclusion(self) -> Message:
        """Once every game has been tried."""
        fitted, consistent = self.fitted, self.consistent
        if consistent < self.clean:  # the sample has misled
            fitted, consistent = fitting.AS_AUDITED, self.clean
        sample = self._sampled()
        unknowns = sample.unknowns
        has_edits = any(isinstance(unknowns[name], Edit) for name in fitted.beyond)
        flags = [f"--rules {fitted.table}"] if fitted.table else []
        flags += [f"--set {name}={spelling(value)}" for name, value in fitted.beyond.items()]
        return {
            "ruleset": unknowns.book.name,
            "games": self.games,
            "consistent": consistent,
            "defaults": self._is_usual and not fitted.change,
            "right_under": fitted.words or None,
            "table": fitted.table,
            "options": {name: value for name, value in fitted.change.items() if name in unknowns.book.options},
            "rules": unknowns.changed_rules(sample.declared | fitted.change),
            "flags": None if has_edits else " ".join(flags) or None,
            "sampled": len(self._sample),
            "unsettled": fitting.unsettled(sample, fitted),
        }

    def _sampled(self) -> Sample:
        return Sample(self._sample[0].tables, self._sample)

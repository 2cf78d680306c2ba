"""Examines lines, each by itself. In a long log, other processes do that while this one reports."""

import gc
import os
import signal
from collections.abc import Mapping, Sequence
from multiprocessing import parent_process
from threading import Thread
from typing import NamedTuple

from fourteen import CardGame, FourteenError
from fourteen_kit.audit.findings import explained, finding, likeliest_among
from fourteen_kit.audit.fitting import AS_AUDITED, Fitted
from fourteen_kit.audit.lines import parse
from fourteen_kit.audit.outcome import Outcome
from fourteen_kit.audit.records import Reader
from fourteen_kit.audit.replay import replay
from fourteen_kit.audit.sample import replay_changed, unknowns_of
from fourteen_kit.core.messages import MalformedError, Message
from fourteen_kit.core.tables import Tables

Fits = Mapping[str, Fitted]  # by the path of a rulebook


class Examined(NamedTuple):
    problem: str | None  # what was not audited
    book: str = ""  # the path of the game's rulebook, if there is a game
    is_log: bool = False
    is_usual: bool = False  # it is audited under the default options of a built-in rule set
    is_over: bool = False
    finding: Message | None = None
    misfit: str | None = None  # what is wrong under the rules that have been fitted to the games so far
    shows: frozenset[str] = frozenset()  # the rules that came into play


class Examiner:
    def __init__(self, chosen: Sequence[Tables], lang: str) -> None:
        self.reader = Reader(chosen)
        self.lang = lang

    def examine(self, lines: Sequence[str], fits: Fits) -> list[Examined]:
        return [self._line(line, fits) for line in lines]

    def _line(self, line: str, fits: Fits) -> Examined:
        try:
            record = self.reader.read(parse(line))
            outcome = replay(record, record.rules)
        except (MalformedError, FourteenError) as error:
            return Examined(str(error))
        book = record.tables.book
        fitted = fits.get(str(book.path), AS_AUDITED)
        changed = replay_changed(record, fitted.change) if fitted.change else outcome
        found = None if outcome.is_right else finding(record, outcome, self.lang)
        if found and record.log and changed and changed.is_right:
            rules = [unknowns_of(book)[name].rule for name in fitted.change]
            rule = rules[0] if len(rules) == 1 and rules[0] in book.entries else likeliest_among(record, outcome, rules)
            found = explained(found, record, fitted.words, rule, self.lang)
        misfit = "the deal" if not changed else changed.foul.rule if changed.foul else changed.wrong
        shows = _rules_in_play(changed or outcome)
        is_log, is_usual = bool(record.log), not (record.options or record.tables.settings or book.extended)
        return Examined(record.uncompared, str(book.path), is_log, is_usual, outcome.is_over, found, misfit, shows)


def _rules_in_play(outcome: Outcome) -> frozenset[str]:
    rules = {step[0] for state in outcome.states for step in state.steps}
    if isinstance(outcome.game, CardGame):
        rules.update(line.rule for score in outcome.game.winners.values() for line in score.lines)
    return frozenset(rules)


_examiner: Examiner  # of a worker


def start_worker(chosen: Sequence[Tables], lang: str) -> None:
    global _examiner
    _examiner = Examiner(chosen, lang)
    gc.set_threshold(50_000)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the audit itself stops, and ends its workers
    Thread(target=_end_with_the_audit, daemon=True).start()


def examine_in_worker(lines: Sequence[str], fits: Fits) -> list[Examined]:
    return _examiner.examine(lines, fits)


def _end_with_the_audit() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)

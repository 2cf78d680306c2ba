"""Studies an adapter at one table: broadly at first, then by setting its best guess against each surviving rival."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random

from fourteen import DiceRules
from fourteen.engine import Option, Rules
from fourteen_kit.core.messages import Message
from fourteen_kit.core.request import Request
from fourteen_kit.identify.alike import alike, holds
from fourteen_kit.identify.challenging import Challenger
from fourteen_kit.identify.edits import Edit
from fourteen_kit.identify.effects import shown_by
from fourteen_kit.identify.guessing import Fitting
from fourteen_kit.identify.questions import Ask, Questioner
from fourteen_kit.identify.transcript import Transcript
from fourteen_kit.identify.unknowns import Guess
from fourteen_kit.identify.winning_score import winning_score

_ROUNDS = 6
# Fruitless searches for a better guess, after which the failures are put down to a fault.
_PATIENCE = {"singly": 3, "jointly": 1, "elsewhere": 1}
_FINDINGS = 12
_AT_RANDOM = {"deal": 1, "dealer": 24, "hand": 60, "play": 24}
# What `separate` may spend on one rival: at first, and when all else is settled.
_BUDGETS = {"deal": (10, 10), "dealer": (1500, 1500), "hand": (160, 800), "play": (400, 2000), "dice": (1500, 20_000)}


class Study:
    def __init__(self, transcript: Transcript, guess: Guess, seed: int, ask: Ask, earlier: "Study | None") -> None:
        self.transcript, self.guess, self.scope = transcript, guess, transcript.scope
        self.free = [each for name, each in transcript.unknowns.items() if name not in self.scope.tables.settings]
        rng = Random(f"identify/{self.scope.tables.built_in}/{transcript.players}/{seed}")
        self._questions = Questioner(transcript, rng, ask)
        self.challenger: Challenger = Challenger(self._questions, earlier.challenger if earlier else None)
        self._earlier = earlier
        self._knows_play = False
        # A fault that was met at another table is not worth the same trouble again.
        ways = earlier.fruitless.items() if earlier else ()
        self.fruitless: Counter[tuple[str, str]] = Counter({way: min(n, _PATIENCE["singly"] - 1) for way, n in ways})
        # An edit holds at every table, so it is looked for only until one has shown it.
        self._settled = {each.name for each in transcript.unknowns.edits if earlier and earlier.has_shown(each)}

    @property
    def rules(self) -> Rules:
        return self.transcript.rules(self.guess)

    def has_shown(self, unknown: Option) -> bool:
        return len(alike(self.transcript, self.guess, unknown, quick=True).ends) == 1

    def is_seated(self) -> bool:
        """Whether the adapter answers anything at this table."""
        self._questions.doubts = self._doubts()
        for _ in range(12):
            self._questions.send_any(self.guess, self.scope.operations[0], 1)
            if any(reply.get("error") is None for _, reply in self.transcript.exchanges):
                return True
        return not self.transcript.exchanges

    def run(self) -> None:
        """What a request may hold comes first: the deck, or the winning score."""
        if isinstance(rules := self.rules, DiceRules):
            self._learn_winning_score(rules)
        self._question("deal")
        self._question("dealer")
        in_vain = set(self.challenger.in_vain)
        self._question("hand")
        self._knows_play = True
        self.challenger.in_vain &= in_vain  # until games have been played, few hands may be asked about
        self.settle()

    def settle(self) -> None:
        """Games show which hands may be asked about, and hands show which games are won."""
        options, hard = self.transcript.unknowns.options, False
        for turn in range(_ROUNDS):
            start = self.guess
            self._question("play", hard=hard)
            before = self.guess
            self._question("hand", hard=hard)
            self._fit_jointly("play")  # only now, since hands may have explained the games that failed
            self._fit_elsewhere()
            # Where something stays unexplained, the edits that come nearest to it may never settle.
            is_faulty = bool(self.transcript.failures(self.guess))
            is_steady = options(self.guess) == options(start) if is_faulty else self.guess == start
            if is_steady and (hard or (self._earlier and options(self.guess) == options(self._earlier.guess))):
                break
            hard = self.guess == before or turn > 0

    def reconsider(self, exchanges: Sequence[tuple[Request, Message]]) -> None:
        """Takes in replies that the guess did not foresee."""
        recorded = [index for request, reply in exchanges for index in self.transcript.record(request, reply)]
        before, fitting = self.guess, Fitting(self.transcript, self.scope.operations)
        self.guess = fitting.improved(self.guess, self.free, recorded[:_FINDINGS])
        if self.guess != before:
            self.settle()

    def do_without(self, options: Sequence[Option]) -> None:
        """Holds these at their defaults, and fits the rest again."""
        self.free = [each for each in self.free if each not in options]
        usual = {each.name: each.default for each in options}
        if not self.transcript.playable(self.guess | usual):  # an edit needs one of them
            usual |= {each.name: each.default for each in self.free if isinstance(each, Edit)}
        if self.transcript.playable(self.guess | usual):
            self.guess = self.guess | usual
            op = "hand" if "hand" in self.scope.operations else "play"
            self.guess = Fitting(self.transcript, [op]).improved(self.guess, self._shown_by(op))

    def equivalents(self) -> list[Guess]:
        """Changes to several options that suit only together."""
        found: dict[frozenset[str], Guess] = {}
        ops = [op for op in ("hand", "play") if op in self.scope.operations][:1]
        for rival in Fitting(self.transcript, ops).joint_changes(self.guess, self.free, numbers=False):
            change = {name: value for name, value in rival.items() if value != self.guess[name]}
            if len(change) > 1 and holds(self.transcript, self.guess, change):
                found.setdefault(frozenset(change), change)
        return list(found.values())

    def _learn_winning_score(self, rules: DiceRules) -> None:
        option = self.scope.book.options["points_to_win"]
        if option not in self.free or not option.bounds:
            return
        if found := winning_score(rules, self._questions.rng, self._questions.ask, option.bounds[1]):
            self.guess = self.guess | {option.name: found}
            self.free.remove(option)

    def _question(self, op: str, *, hard: bool = False) -> None:
        """Sends some requests at random, and then others against the rivals that this operation can show."""
        if op not in self.scope.operations:
            return
        scores = op == "hand" or (op == "play" and "hand" not in self.scope.operations)
        start, is_dice = self.guess, isinstance(self.rules, DiceRules)
        if op == "hand":
            self._questions.doubts = self._doubts()
        count = max(1, _AT_RANDOM[op] // (8 if is_dice else 3 if self._earlier else 1))
        for _ in range(_ROUNDS):
            self._questions.send_any(self.guess, op, count)
            before = self.guess
            self._fit(op)
            if op != "play" or self.guess == before:  # or else most of those games went astray
                break
        budget = _BUDGETS["dice" if is_dice else op][hard]
        for unknown in self._shown_by(op):
            for _ in range(_ROUNDS):
                before = self.guess
                rivals = self.challenger.rivals(before, unknown, op)
                if not (better := self.challenger.challenge(before, rivals, op, budget)):
                    break
                self.guess = Fitting(self.transcript, [op]).improved(better, [unknown])
                if self.guess == before:  # the surprise was some other unknown's doing
                    self._fit(op)
        self._fit(op)
        if op != "play":
            self._fit_jointly(op)
        if scores and self.guess != start:
            self.guess = Fitting(self.transcript, [op]).simplified(self.guess, self._shown_by(op), start)
        equivalents = self.equivalents() if scores and self._knows_play else []
        if better := self.challenger.challenge(self.guess, equivalents, op, budget):
            self.guess = better
            self._fit(op)

    def _fit(self, op: str) -> None:
        self._try(("singly", op), op, lambda fitting: fitting.improved(self.guess, self._shown_by(op)))

    def _fit_jointly(self, op: str) -> None:
        shown = self._shown_by(op)
        for _ in range(_ROUNDS):
            before = self.guess
            self._try(("jointly", op), op, lambda it: it.improved_jointly(self.guess, shown, list(self._leaps(shown))))
            if self.guess == before:
                break
            self._fit(op)

    def _fit_elsewhere(self) -> None:
        """An unknown may show in an operation where it was not looked for. What fails in hands fails in games too."""
        for op in ("hand", "play"):
            others = [each for each in self._sought if self.transcript.op_for(each) != op]
            self._try(("elsewhere", op), op, lambda fitting: fitting.improved(self.guess, others))  # noqa: B023
            if self.transcript.failures(self.guess, self.transcript.of([op])):
                break

    def _try(self, way: tuple[str, str], op: str, search: Callable[[Fitting], Guess]) -> None:
        """Searches for a better guess, unless that way has too often been of little use."""
        fitting, before = Fitting(self.transcript, [op]), self.guess
        if not fitting.failures(before):
            self.fruitless[way] = 0
        elif self.fruitless[way] < _PATIENCE[way[0]]:
            self.guess = search(fitting)
            self.fruitless[way] += not fitting.is_progress(before, self.guess)

    def _shown_by(self, op: str) -> list[Option]:
        return [each for each in self._sought if self.transcript.op_for(each) == op]

    @property
    def _sought(self) -> list[Option]:
        return [each for each in self.free if each.name not in self._settled]

    def _leaps(self, shown: Sequence[Option]) -> Iterator[Guess]:
        """To each named table, and back to the rules as they are written."""
        unknowns = self.transcript.unknowns
        for table in unknowns.tables.values():
            played = unknowns.of_table(table)
            yield {
                each.name: played[each.name] for each in shown if played.get(each.name, each.default) != each.default
            }
        yield {each.name: each.default for each in shown if isinstance(each, Edit)}

    def _doubts(self) -> list[Guess]:
        """What may yet decide which hands can arise. An adapter that plays no games never says, so that is guessed."""
        return [
            {unknown.name: value}
            for unknown in self.free
            if (op := shown_by(self.scope.book, unknown)) in ("hand", "play") and not isinstance(unknown, Edit)
            if op in self.scope.operations or not self._knows_play
            for value in alike(self.transcript, self.guess, unknown, quick=True).named
            if value != self.guess[unknown.name]
        ]

"""Studies an adapter at one table: broadly at first, then by setting its best guess against each surviving rival."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import islice
from random import Random

from fourteen import DiceRules
from fourteen.engine import Option, Rules, Value
from fourteen_kit.core.messages import Message
from fourteen_kit.core.request import Request
from fourteen_kit.identify.alike import alike, holds
from fourteen_kit.identify.edits import Edit
from fourteen_kit.identify.effects import shown_by
from fourteen_kit.identify.guessing import Fitting
from fourteen_kit.identify.questions import Ask, Questioner
from fourteen_kit.identify.transcript import TIE, Transcript
from fourteen_kit.identify.unknowns import Guess
from fourteen_kit.identify.winning_score import winning_score

CROWD = 10  # players. A round of a larger table makes a long game
_ROUNDS = 6
DOUBT = 2.5  # where something is unexplained, one reply may be a fault's doing, so a rival must lose three times
_TWICE = 1.5  # and one may be the work of another option that has not been found yet
_PATIENCE = 2  # fruitless searches for a better guess, after which the failures are put down to a fault
_AT_RANDOM = {"deal": 1, "dealer": 24, "hand": 60, "play": 24}
# What `separate` may spend on one rival: at first, and when all else is settled.
_BUDGETS = {"deal": (10, 10), "dealer": (1500, 1500), "hand": (160, 800), "play": (400, 2000), "dice": (1500, 20_000)}


class Study:
    def __init__(self, transcript: Transcript, guess: Guess, seed: int, ask: Ask, earlier: "Study | None") -> None:
        self.transcript, self.guess, self.scope = transcript, guess, transcript.scope
        self.free = [each for name, each in transcript.unknowns.items() if name not in self.scope.tables.settings]
        rng = Random(f"identify/{self.scope.tables.built_in}/{transcript.players}/{seed}")
        self._questions = Questioner(transcript, rng, ask)
        self._earlier = earlier
        # Searches that found nothing. They would fare no better at a table of another size.
        self.in_vain: set[Hashable] = earlier.in_vain if earlier else set()
        self._knows_play = False
        self._detours = dict.fromkeys(self.scope.operations, _PATIENCE)

    @property
    def rules(self) -> Rules:
        return self.transcript.rules(self.guess)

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
        for op in ("deal", "dealer", "hand"):
            self._question(op)
        self._knows_play = True
        self.settle()

    def settle(self) -> None:
        """Games show which hands may be asked about, and hands show which games are won."""
        hard = False
        for _ in range(_ROUNDS):
            start = self.guess
            self._question("play", hard=hard)
            before = self.guess
            self._question("hand", hard=hard)
            self._fit_all()
            self._fit_jointly("play")  # only now, since hands may have explained the games that failed
            if self.guess == start and (hard or (self._earlier and self.guess == self._earlier.guess)):
                break
            hard = self.guess == before

    def reconsider(self, exchanges: Sequence[tuple[Request, Message]]) -> None:
        """Takes in replies that the guess did not foresee."""
        for request, reply in exchanges:
            self.transcript.record(request, reply)
        before = self.guess
        self._fit_all()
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
            self._fit_all()

    def margin(self, op: str | None) -> float:
        """By how much a rival must lose to be ruled out."""
        if self.transcript.failures(self.guess, self.transcript.of([op])):
            return DOUBT
        return TIE if self._earlier else _TWICE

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
        for _ in range(_ROUNDS):
            self._questions.send_any(self.guess, op, _AT_RANDOM[op] // (8 if is_dice else 3 if self._earlier else 1))
            before = self.guess
            self._fit(op)
            if op != "play" or self.guess == before:  # or else most of those games went astray
                break
        budget, patience = _BUDGETS["dice" if is_dice else op][hard], _PATIENCE
        for unknown in self._shown_by(op):
            for _ in range(_ROUNDS):
                before = self.guess
                if not self._challenge(self._rivals(unknown, op), op, budget):
                    break
                self.guess = Fitting(self.transcript, [op]).improved(self.guess, [unknown])
                if self.guess == before and patience:  # the surprise was some other unknown's doing
                    self._fit(op)
                    patience -= self.guess == before
        self._fit(op)
        if op != "play":
            self._fit_jointly(op)
        if scores and self.guess != start:
            self.guess = Fitting(self.transcript, [op]).simplified(self.guess, self._shown_by(op), start)
        if scores and self._knows_play and self._challenge(iter(self.equivalents()), op, budget):
            self._fit(op)

    def _fit(self, op: str) -> None:
        self.guess = Fitting(self.transcript, [op]).improved(self.guess, self._shown_by(op))

    def _fit_jointly(self, op: str) -> None:
        fitting, shown = Fitting(self.transcript, [op]), self._shown_by(op)
        while self._detours.get(op) and self.transcript.failures(self.guess, self.transcript.of([op])):
            before, self.guess = self.guess, fitting.improved_jointly(self.guess, shown, list(self._leaps(shown)))
            if self.guess == before:
                self._detours[op] -= 1
                break

    def _shown_by(self, op: str) -> list[Option]:
        return [each for each in self.free if self.transcript.op_for(each) == op]

    def _fit_all(self) -> None:
        """An unknown may show in an operation where it was not looked for."""
        self.guess = Fitting(self.transcript, self.scope.operations).improved(self.guess, self.free)

    def _leaps(self, shown: Sequence[Option]) -> Iterator[Guess]:
        """To each named table, and back to the rules as they are written."""
        unknowns = self.transcript.unknowns
        for table in unknowns.tables.values():
            played = unknowns.of_table(table)
            yield {
                each.name: played[each.name] for each in shown if played.get(each.name, each.default) != each.default
            }
        yield {each.name: each.default for each in shown if isinstance(each, Edit)}

    def _rivals(self, unknown: Option, op: str) -> Iterator[Guess]:
        """The values that are still open: the nearest numbers first, and then the ends of what is left."""
        tried: set[Value] = set()
        for _ in range(12):
            now = self.guess[unknown.name]
            near = [now - 1, now + 1] if type(now) is int else []
            values = [value for value in near if unknown.allows(value) and value not in tried]
            values = values or alike(self.transcript, self.guess, unknown, self.margin(op), quick=True).ends
            if not (values := [value for value in values if value != now and value not in tried]):
                return
            tried.update(values)
            yield from ({unknown.name: value} for value in values)

    def _challenge(self, changes: Iterator[Guess], op: str, budget: int) -> bool:
        """Asks about each change until it has lost. Returns early, with true, after a reply that was a surprise."""
        transcript = self.transcript
        for change in changes:
            key = (*self.guess.values(), *change.items(), budget, self._knows_play)
            if key in self.in_vain or not holds(transcript, self.guess, change, self.margin(op), quick=True):
                continue
            earlier = self._earlier.transcript if self._earlier else None
            first = [earlier.exchanges[index][0] for index in earlier.witnesses(change)[:4]] if earlier else []
            requests, surprises = self._questions.against(self.guess, change, op, budget, first), 0
            for request in islice(requests, 8 if transcript.players <= CROWD else 2):
                surprises += len(transcript.failures(self.guess, self._questions.send(request, change)))
                if surprises and Fitting(transcript, [op]).is_better(self.guess, change):
                    self.guess = self.guess | change
                    return True
                if not holds(transcript, self.guess, change, self.margin(op), quick=True):
                    break
            else:
                self.in_vain.add(key)
            if surprises:
                return True
        return False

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

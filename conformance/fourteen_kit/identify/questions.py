"""Asks an adapter at one table: anything at all, or what two guesses disagree on."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from random import Random

from fourteen import CardRules
from fourteen.engine import Rules
from fourteen_kit.core.messages import Message
from fourteen_kit.core.request import Request, unreachable
from fourteen_kit.generate.fresh import fresh_cases
from fourteen_kit.generate.setups import setups
from fourteen_kit.identify import seeds
from fourteen_kit.identify.distance import SAME, distance
from fourteen_kit.identify.effects import shown_by
from fourteen_kit.identify.transcript import Transcript
from fourteen_kit.identify.unknowns import Guess
from fourteen_kit.search.seeds import example_requests
from fourteen_kit.search.separate import reply_of, separate

Ask = Callable[[Request], Message]

_EXAMPLES = 8  # that are tried before anything is built
_STAGED = 8


class Questioner:
    def __init__(self, transcript: Transcript, rng: Random, ask: Ask) -> None:
        self.transcript = transcript
        self.scope = transcript.scope
        self.rng = rng
        self.doubts: list[Guess] = []  # changes that the adapter may play. A hand must be reachable under each
        self.ask = ask

    def send(self, request: Request, about: Iterable[str] = ()) -> list[int]:
        """Returns the exchanges that come of it."""
        recorded = self.transcript.record(request, reply := self.ask(request), about)
        if (moves := request.get("moves")) and "states" not in reply:  # perhaps only our guess allows one of them
            recorded += self.send({**request, "moves": moves[: len(moves) // 2]}, about)
        return recorded

    def send_any(self, guess: Guess, op: str, count: int) -> None:
        rules = self.transcript.rules(guess)
        if op in ("hand", "play"):
            cases = list(islice(fresh_cases(rules, self.rng, ops=[op], short_stock=self.scope.short_stock), count))
        else:
            cases = [case for case in setups(rules) if case.op == op] if isinstance(rules, CardRules) else []
        for case in cases if len(cases) <= count else self.rng.sample(cases, count):
            if self._may_be_sent(guess, case.request, case.answer.reply):
                self.send(case.request)

    def against(self, guess: Guess, change: Guess, op: str, budget: int, first: Sequence[Request]) -> Iterator[Request]:
        """Requests whose replies would tell a change from the guess. The search starts from those given `first`."""
        rules, rival = self.transcript.rules(guess), self.transcript.rules(guess | change)
        start = chain(first, self._seeds(guess, change, op, budget))
        for request in separate(rival, rules, start, self.rng, budget, ops=[op], short_stock=self.scope.short_stock):
            ours, theirs = reply_of(rules, request), reply_of(rival, request)
            if not ours or not theirs or distance(op, theirs, ours, self.scope.features) == SAME:
                continue  # they differ in something that the adapter does not report
            if self._may_be_sent(guess, request, ours):
                yield request

    def _seeds(self, guess: Guess, change: Guess, op: str, budget: int) -> Iterator[Request]:
        book, rng, name = self.scope.book, self.rng, next(iter(change))
        unknown = self.transcript.unknowns[name]
        sides = [self.transcript.rules(guess | change), self.transcript.rules(guess)]
        examples = seeds.examples_about(book, unknown, change[name], guess[name])
        yield from islice((each for each in examples if each["op"] == op), _EXAMPLES)
        if op == "hand":
            yield from seeds.pattern_hands(sides, unknown.rule, rng)
        elif op == "play":
            if shown_by(book, unknown) == "hand":  # the adapter has no `hand`, so a game must come to one
                aimed = chain(examples, seeds.pattern_hands(sides, unknown.rule, rng, plain=True))
                hands = separate(sides[0], sides[1], aimed, rng, budget // 4, ops=["hand"])
                yield from islice(filter(None, (seeds.staged(sides[0], hand, rng) for hand in hands)), _STAGED)
            yield from seeds.story_games(sides, unknown, rng, short_stock=self.scope.short_stock)
        if name not in book.built_in.options and name in book.options:  # a house's own, which any example may meet
            yield from example_requests(sides[1], [unknown.rule])

    def _may_be_sent(self, guess: Guess, request: Request, expected: Message) -> bool:
        """The protocol promises to ask only about hands that play could reach."""
        if self.scope.withholds(expected):
            return False
        if request["op"] != "hand":
            return True
        unknowns, players = self.transcript.unknowns, self.transcript.players
        possible: list[Rules] = [rules for change in self.doubts if (rules := unknowns.rules(players, guess | change))]
        if any(unreachable(rules, request) for rules in possible):
            return False
        return not request["melds"] or all(reply_of(rules, request) for rules in possible)

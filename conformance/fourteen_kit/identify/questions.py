"""Asks an adapter at one table: anything at all, or what two guesses disagree on."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import islice
from random import Random

from fourteen.engine import Rules
from fourteen_kit.core.compare import difference
from fourteen_kit.core.messages import Message
from fourteen_kit.core.request import Request, unreachable
from fourteen_kit.generate.fresh import fresh_cases
from fourteen_kit.identify.transcript import Transcript
from fourteen_kit.search.separate import reply_of, separate

Ask = Callable[[Request], Message]


class Questioner:
    """`possible` are the rules that the adapter may follow, with the present guess first."""

    def __init__(self, transcript: Transcript, rng: Random, ask: Ask) -> None:
        self.transcript = transcript
        self.scope = transcript.scope
        self.rng = rng
        self._ask = ask

    def send(self, request: Request) -> Message:
        self.transcript.record(request, reply := self._ask(request))
        if (moves := request.get("moves")) and "states" not in reply:
            self.send({**request, "moves": moves[: len(moves) // 2]})  # perhaps only our guess allows one of them
        return reply

    def send_any(self, possible: Sequence[Rules], op: str, count: int) -> None:
        for case in islice(fresh_cases(possible[0], self.rng, ops=[op], short_stock=self.scope.short_stock), count):
            if _may_be_sent(case.request, possible):
                self.send(case.request)

    def against(
        self, possible: Sequence[Rules], rival: Rules, seeds: Iterable[Request], ops: Collection[str], budget: int
    ) -> Iterator[Request]:
        """Requests whose replies would tell the rival from the guess."""
        guess = possible[0]
        for request in separate(rival, guess, seeds, self.rng, budget, ops=ops, short_stock=self.scope.short_stock):
            ours, theirs = reply_of(guess, request), reply_of(rival, request)
            is_reported = ours and theirs and difference(request["op"], ours, theirs, self.scope.features)
            if is_reported and _may_be_sent(request, possible):
                yield request


def _may_be_sent(request: Request, possible: Sequence[Rules]) -> bool:
    """The protocol promises to ask only about hands that play could reach."""
    return request["op"] != "hand" or all(
        not unreachable(rules, request) and reply_of(rules, request) for rules in possible
    )

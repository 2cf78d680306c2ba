"""What an adapter has replied at one table, kept so that any guess at its options can be judged offline."""

from collections.abc import Sequence
from typing import NamedTuple

from fourteen import SetupError, SpecError
from fourteen.engine import Rules, Value
from fourteen_kit.core import replies
from fourteen_kit.core.messages import Message
from fourteen_kit.core.scope import Scope
from fourteen_kit.core.tables import seat
from fourteen_kit.identify.distance import SAME, UNRELATED, Distance, distance

Guess = dict[str, Value]  # a value for every option
TIE = 1e-9
_SAMPLE = 40  # failures that a rival is tried on first. A game counts as four


class Exchange(NamedTuple):
    request: Message
    reply: Message
    scoring: bool  # it shows the deck or a score, where a game shows the course of play


class Evidence:
    def __init__(self, scope: Scope, players: int) -> None:
        self.scope = scope
        self.players = players
        self.exchanges: list[Exchange] = []
        self._judged: dict[tuple[Value, ...], dict[int, Distance | None]] = {}
        self._telling: list[int] = []  # these have refuted a rival before, so they are tried first

    def record(self, request: Message, reply: Message, *, scoring: bool) -> None:
        if "moves" in request and isinstance(reply.get("states"), list):  # moves after a refusal say nothing
            request = request | {"moves": request["moves"][: len(reply["states"])]}
        if reply.get("unsupported") is None:
            self.exchanges.append(Exchange(request, reply, scoring))

    def rules(self, guess: Guess) -> Rules:
        return seat(self.scope.book, self.players, guess)

    def playable(self, guess: Guess) -> bool:
        """House rules may make nonsense of some values."""
        try:
            self.rules(guess)
        except SpecError:
            return False
        return True

    def failures(self, guess: Guess, *, scoring: bool = False) -> list[int]:
        """The exchanges that a guess does not explain, the latest first."""
        return [index for index in self._indexes(scoring) if self._distance(guess, index) not in (SAME, None)]

    def fans(self, indexes: Sequence[int]) -> list[int]:
        """The highest 番 that these replies report, if they report any."""
        fans = [self.exchanges[index].reply.get("fan") for index in indexes]
        return sorted(fan for fan in fans if type(fan) is int)[-1:]

    def mended(self, guess: Guess, rival: Guess) -> int:
        """How many replies the rival explains better."""
        return sum(self._step(guess, rival, index, plain=True) > 0 for index in self.failures(guess))

    def gain(self, guess: Guess, rival: Guess, floor: float, *, scoring: bool = False, plain: bool = False) -> float:
        """How much better the rival explains the replies. It stops as soon as that is sure not to exceed `floor`."""
        if not self.playable(rival):
            return floor
        failures = self.failures(guess, scoring=scoring)
        if floor >= 0 and all(self._step(guess, rival, index, plain) <= 0 for index in self._sample(failures)):
            return floor
        total = sum(self._step(guess, rival, index, plain) for index in failures)
        telling = [index for index in self._telling if self.exchanges[index].scoring or not scoring]
        for index in dict.fromkeys([*telling, *self._indexes(scoring)]):
            if total <= floor:
                break
            if self._distance(guess, index) == SAME and (step := self._step(guess, rival, index, plain)):
                total += step
                self._telling = list(dict.fromkeys([index, *self._telling]))[:30]
        return total

    def _indexes(self, scoring: bool) -> list[int]:
        return [index for index in range(len(self.exchanges))[::-1] if self.exchanges[index].scoring or not scoring]

    def _sample(self, failures: Sequence[int]) -> list[int]:
        """The latest, which were aimed, and a spread of the rest."""
        sample = []
        for games in (False, True):
            some = [index for index in failures if (self.exchanges[index].request["op"] == "play") == games]
            half = _SAMPLE // (8 if games else 2)
            sample += some[:half] + some[half :: len(some) // half + 1]
        return sample

    def _step(self, guess: Guess, rival: Guess, index: int, plain: bool) -> float:
        old, new = self._distance(guess, index), self._distance(rival, index)
        if old is None or new is None:
            return 0
        # Each reply has one vote, however much else is wrong with it. Degrees only break ties.
        vote = (old.plain > new.plain) - (old.plain < new.plain)
        return vote if plain else vote + (old.graded - new.graded) / 4

    def _distance(self, guess: Guess, index: int) -> Distance | None:
        judged = self._judged.setdefault(tuple(guess.values()), {})
        if index not in judged:
            judged[index] = self._judge(self.rules(guess), self.exchanges[index])
        return judged[index]

    def _judge(self, rules: Rules, exchange: Exchange) -> Distance | None:
        """None where these rules would not have sent the request: an adapter may then reply as it likes."""
        request, reply, _ = exchange
        failed = reply.get("error") is not None
        try:
            ours = replies.answer(rules, request).reply
        except SetupError:
            return SAME if failed else None
        return UNRELATED if failed else distance(request["op"], ours, reply, self.scope.features)

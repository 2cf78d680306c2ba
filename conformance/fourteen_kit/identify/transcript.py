"""What an adapter has replied at one table, kept so that any guess at its options can be judged offline."""

from collections.abc import Sequence

from fourteen import SetupError, SpecError
from fourteen.engine import Rules, Value
from fourteen_kit.core import replies
from fourteen_kit.core.messages import Message
from fourteen_kit.core.request import Request
from fourteen_kit.core.scope import Scope
from fourteen_kit.core.tables import seat
from fourteen_kit.identify.distance import SAME, UNRELATED, Distance, distance
from fourteen_kit.identify.effects import fields_changed

Guess = dict[str, Value]  # a value for every option
TIE = 1e-9
_SAMPLE = 40  # failures that a rival is tried on first. A game counts as four


class Transcript:
    def __init__(self, scope: Scope, players: int) -> None:
        self.scope = scope
        self.players = players
        self.exchanges: list[tuple[Request, Message]] = []
        self._judged: dict[tuple[Value, ...], dict[int, Distance | None]] = {}
        self._decisive: list[int] = []  # these have refuted a rival before, so they are tried first

    def record(self, request: Request, reply: Message) -> None:
        if "moves" in request and isinstance(reply.get("states"), list):  # moves after a refusal say nothing
            request = {**request, "moves": request["moves"][: len(reply["states"])]}
        if reply.get("unsupported") is None:
            self.exchanges.append((request, reply))

    def rules(self, guess: Guess) -> Rules:
        return seat(self.scope.book, self.players, guess)

    def playable(self, guess: Guess) -> bool:
        """House rules may make nonsense of some values."""
        try:
            self.rules(guess)
        except SpecError:
            return False
        return True

    def needs_games(self, name: str) -> bool:
        """Games are slow to make and to judge, so they are left out where a hand shows the option."""
        return "hand" not in self.scope.operations or not fields_changed(self.scope.book, name)

    def failures(self, guess: Guess, *, games: bool = True) -> list[int]:
        """The exchanges that a guess does not explain, the latest first."""
        return [index for index in self._indexes(games) if self._distance(guess, index) not in (SAME, None)]

    def explained_better(self, guess: Guess, rival: Guess) -> int:
        """How many replies the rival explains better."""
        return sum(self._vote(guess, rival, index, graded=False) > 0 for index in self.failures(guess))

    def gain(self, guess: Guess, rival: Guess, floor: float, *, graded: bool = True) -> float:
        """How much better the rival explains the replies. It stops as soon as that is sure not to exceed `floor`."""
        if not self.playable(rival):
            return floor
        games = any(self.needs_games(name) for name in guess if guess[name] != rival[name])
        failures = self.failures(guess, games=games)
        if floor >= 0 and all(self._vote(guess, rival, index, graded) <= 0 for index in self._sample(failures)):
            return floor
        total = sum(self._vote(guess, rival, index, graded) for index in failures)
        decisive = [index for index in self._decisive if games or not self._is_game(index)]
        for index in dict.fromkeys([*decisive, *self._indexes(games)]):
            if total <= floor:
                break
            if self._distance(guess, index) == SAME and (vote := self._vote(guess, rival, index, graded)):
                total += vote
                self._decisive = list(dict.fromkeys([index, *self._decisive]))[:30]
        return total

    def _is_game(self, index: int) -> bool:
        return self.exchanges[index][0]["op"] == "play"

    def _indexes(self, games: bool) -> list[int]:
        return [index for index in reversed(range(len(self.exchanges))) if games or not self._is_game(index)]

    def _sample(self, failures: Sequence[int]) -> list[int]:
        """The latest, which were aimed, and a spread of the rest."""
        sample = []
        for games in (False, True):
            some = [index for index in failures if self._is_game(index) == games]
            half = _SAMPLE // (8 if games else 2)
            sample += some[:half] + some[half :: len(some) // half + 1]
        return sample

    def _vote(self, guess: Guess, rival: Guess, index: int, graded: bool) -> float:
        """Each reply has one vote for or against the rival, however much is wrong with it. Degrees only break ties."""
        old, new = self._distance(guess, index), self._distance(rival, index)
        if old is None or new is None:
            return 0
        vote = max(-1, min(old.things - new.things, 1))
        return vote + (old.degree - new.degree) / 4 if graded else vote

    def _distance(self, guess: Guess, index: int) -> Distance | None:
        judged = self._judged.setdefault(tuple(guess.values()), {})
        if index not in judged:
            judged[index] = self._judge(self.rules(guess), *self.exchanges[index])
        return judged[index]

    def _judge(self, rules: Rules, request: Request, reply: Message) -> Distance | None:
        """None where these rules would not have sent the request: an adapter may then reply as it likes."""
        failed = reply.get("error") is not None
        try:
            ours = replies.answer(rules, request).reply
        except SetupError:
            return SAME if failed else None
        return UNRELATED if failed else distance(request["op"], ours, reply, self.scope.features)

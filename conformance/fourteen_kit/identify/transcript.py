"""What an adapter has replied at one table, kept so that any guess at its rules can be judged offline."""

from collections.abc import Collection, Iterable, Sequence

from fourteen import SetupError
from fourteen.engine import Option, Rules, Value
from fourteen_kit.core import replies
from fourteen_kit.core.messages import Message
from fourteen_kit.core.request import Request
from fourteen_kit.core.scope import Scope
from fourteen_kit.identify.distance import SAME, UNRELATED, Distance, distance
from fourteen_kit.identify.effects import shown_by
from fourteen_kit.identify.unknowns import Guess, Unknowns

TIE = 1e-9


class Transcript:
    """An exchange goes by its index."""

    def __init__(self, scope: Scope, unknowns: Unknowns, players: int) -> None:
        self.scope = scope
        self.unknowns = unknowns
        self.players = players
        self.exchanges: list[tuple[Request, Message]] = []
        self._witnesses: dict[str, list[int]] = {name: [] for name in unknowns}
        self._judged: dict[tuple[Value, ...], dict[int, Distance | None]] = {}

    def record(self, request: Request, reply: Message, about: Iterable[str] = ()) -> list[int]:
        """Returns the exchange, unless the reply was no answer."""
        if reply.get("unsupported") is not None:
            return []
        if "moves" in request and isinstance(reply.get("states"), list):  # moves after a refusal say nothing
            request = {**request, "moves": request["moves"][: len(reply["states"])]}
        self.exchanges.append((request, reply))
        self.note(about, len(self.exchanges) - 1)
        return [len(self.exchanges) - 1]

    def rules(self, guess: Guess) -> Rules:
        rules = self.unknowns.rules(self.players, guess)
        assert rules
        return rules

    def playable(self, guess: Guess) -> bool:
        """House rules may make nonsense of some values."""
        return self.unknowns.rules(self.players, guess) is not None

    def op_for(self, unknown: Option) -> str | None:
        """The operation by which to ask about it, if the adapter has one."""
        op = shown_by(self.scope.book, unknown)
        usable = {"deal": ("deal",), "dealer": ("dealer",), "hand": ("hand", "play"), "play": ("play",)}[op]
        return next((each for each in usable if each in self.scope.operations), None)

    def of(self, ops: Collection[str | None]) -> list[int]:
        """The latest first."""
        return [index for index in reversed(range(len(self.exchanges))) if self.exchanges[index][0]["op"] in ops]

    def witnesses(self, names: Iterable[str]) -> list[int]:
        """The exchanges that are known to depend on these unknowns."""
        return list(dict.fromkeys(index for name in names for index in self._witnesses[name]))

    def bearing_on(self, names: Collection[str], ops: Collection[str] = ()) -> list[int]:
        """Those that may depend on these unknowns. Games are slow to judge, and left out where hands will do."""
        usual = {self.op_for(self.unknowns[name]) for name in names}
        return list(dict.fromkeys([*self.witnesses(names), *self.of({*usual, *ops})]))

    def failures(self, guess: Guess, among: Iterable[int] | None = None) -> list[int]:
        """The exchanges that a guess does not explain."""
        among = self.of(self.scope.operations) if among is None else among
        return [index for index in among if self.distance(guess, index) not in (SAME, None)]

    def gain(self, guess: Guess, change: Guess, floor: float, among: Sequence[int], *, graded: bool = True) -> float:
        """How much better the replies are explained after a change. It stops once that cannot exceed `floor`."""
        if not self.playable(rival := guess | change):
            return floor
        total = sum(self.vote(guess, rival, index, graded=graded) for index in self.failures(guess, among))
        for index in among:
            if total <= floor:
                break
            if self.distance(guess, index) == SAME and (vote := self.vote(guess, rival, index, graded=graded)):
                total += vote
                self.note(change if len(change) == 1 else (), index)
        return total

    def vote(self, guess: Guess, rival: Guess, index: int, *, graded: bool = True) -> float:
        """Each reply has one vote for or against the rival, however much is wrong with it. Degrees only break ties."""
        old, new = self.distance(guess, index), self.distance(rival, index)
        if old is None or new is None:
            return 0
        vote = max(-1, min(old.things - new.things, 1))
        return vote + max(-1, min(old.degree - new.degree, 1)) / 4 if graded else vote

    def distance(self, guess: Guess, index: int) -> Distance | None:
        """None where these rules would not have sent the request: an adapter may then reply as it likes."""
        judged = self._judged.setdefault(tuple(guess.values()), {})
        if index not in judged:
            judged[index] = self._judge(self.rules(guess), *self.exchanges[index])
        return judged[index]

    def _judge(self, rules: Rules, request: Request, reply: Message) -> Distance | None:
        failed = reply.get("error") is not None
        try:
            ours = replies.answer(rules, request).reply
        except SetupError:
            return SAME if failed else None
        return UNRELATED if failed else distance(request["op"], ours, reply, self.scope.features)

    def note(self, names: Iterable[str], index: int) -> None:
        """Makes an exchange a witness for these unknowns."""
        for name in names:
            if index not in self._witnesses[name]:
                self._witnesses[name].insert(0, index)

"""Questions an adapter at one table: broadly at first, then with requests on which the surviving guesses disagree."""

from collections.abc import Callable

from fourteen import CardRules, DiceRules, SetupError
from fourteen._load import Rules
from fourteen._rules.option import Option, Value
from fourteen_kit.generators.aims import any_game
from fourteen_kit.generators.steering import Draft, Steering
from fourteen_kit.identify import dice, search, wins
from fourteen_kit.identify.evidence import TIE, Evidence, Exchange, Guess
from fourteen_kit.protocol import replies
from fourteen_kit.protocol.compare import difference
from fourteen_kit.protocol.messages import SCORE_PARTS, Message
from fourteen_kit.reachable import why_unreachable
from fourteen_kit.scope import Scope

_SCORING = ("deck", "group", "source", "win", "points", "waiver", "fan", "pay", "piao")  # these show in one hand
_ROUNDS = 25
_DOUBT = 4.0  # where something is unexplained, one reply may be a fault's doing, so a rival must lose several times

Change = tuple[tuple[str, Value], ...]


class Study:
    def __init__(self, scope: Scope, players: int, guess: Guess, seed: int, ask: Callable[[Message], Message]) -> None:
        self.scope = scope
        self.guess = guess
        self.evidence = Evidence(scope, players)
        self.free = [option for name, option in scope.book.options.items() if name not in scope.tables.settings]
        self._ask = ask
        self._luck = Steering(f"identify/{scope.tables.built_in}/{players}/{seed}")
        self._wary = False  # of hands that some other reading could not reach
        self._hopeless: set[Change] = set()

    @property
    def rules(self) -> Rules:
        return self.evidence.rules(self.guess)

    def run(self) -> None:
        """What a request may hold comes first: the deck, or the winning score."""
        if isinstance(self.rules, DiceRules):
            self._learn_winning_score(self.rules)
        elif "deal" in self.scope.operations:
            self._learn_deck()
        if "hand" in self.scope.operations:
            self._wary = True
            self._probe(scoring=True, batch=60, tries=150)
            self._wary = False
            self._hopeless.clear()
        self.settle()

    def settle(self) -> None:
        operations, cards = self.scope.operations, isinstance(self.rules, CardRules)
        for _ in range(3):
            if "play" in operations:
                self._probe(scoring=False, batch=20 if cards else 6, tries=150)
            before = self.guess
            if "hand" in operations:
                self._probe(scoring=True, batch=60, tries=1500)
            elif "play" in operations and cards:
                self._probe(scoring=True, batch=30, tries=500)
            if self.guess == before:
                break

    def record(self, request: Message, reply: Message, *, scoring: bool) -> None:
        if reply.get("unsupported") is None:
            self.evidence.exchanges.append(Exchange(request, reply, scoring))

    def suits(self, change: Guess) -> bool:
        """Whether the replies are explained as well after this change."""
        rival = self.guess | change
        return rival == self.guess or self.evidence.gain(self.guess, rival, -TIE, plain=True) > -TIE

    def twins(self) -> list[Guess]:
        """Changes that suit only together. They arise where part of a score goes unreported."""
        if set(replies.features(self.rules)) & set(SCORE_PARTS) <= set(self.scope.features):
            return []
        twins: dict[frozenset[str], Guess] = {}
        for rival in search.leaps(self.evidence, self.guess, self.free):
            change = {name: value for name, value in rival.items() if value != self.guess[name]}
            if len(change) > 1 and self.suits(change):
                twins.setdefault(frozenset(change), change)
        return list(twins.values())

    def _learn_deck(self) -> None:
        self._send("deal", {}, scoring=True)
        if self.evidence.exchanges and isinstance(self.evidence.exchanges[0].reply.get("deck"), list):
            decisive = [option for option in self.free if search.chapter(option) == "deck"]
            self.guess = search.descend(self.evidence, self.guess, decisive)
            self.free = [option for option in self.free if option not in decisive]

    def _learn_winning_score(self, rules: DiceRules) -> None:
        option = self.scope.book.options["points_to_win"]
        if option in self.free and option.bounds:
            found = dice.winning_score(rules, self._luck, lambda game: self._send("play", game), option.bounds[1])
            if found:
                self.guess = self.guess | {option.name: found}
                self.free.remove(option)
            del self.evidence.exchanges[:-2]

    def _probe(self, *, scoring: bool, batch: int, tries: int) -> None:
        for _ in range(batch):
            if (draft := self._draft(self.rules, scoring)) and self._fair(draft, self._readings()):
                self._send(draft.op, draft.fields, scoring=scoring)
        escaped = 0
        for _ in range(_ROUNDS):
            before, self.guess = self.guess, search.descend(self.evidence, self.guess, self.free)
            if scoring and escaped < 3 and self.evidence.failures(self.guess, scoring=True):
                stuck, self.guess = self.guess, search.escape(self.evidence, self.guess, self.free)
                escaped += 1 if self.guess != stuck else 2
            if self.guess != before:
                self._hopeless.clear()
            if not self._split(self._rivals(scoring), scoring, tries):
                twins = self.twins() if scoring and not self._wary else []
                if not self._split([tuple(twin.items()) for twin in twins], scoring, tries // 3):
                    break

    def _rivals(self, scoring: bool) -> list[Change]:
        margin = _DOUBT if self.evidence.failures(self.guess) else TIE
        return [
            ((option.name, value),)
            for option in self.free
            if _shows_in_scores(option) == scoring
            for value in search.alike(self.evidence, self.guess, option, margin).ends
            if value != self.guess[option.name]
        ]

    def _split(self, rivals: list[Change], scoring: bool, tries: int) -> bool:
        """Sends a request against each rival, if one can be found. Returns whether any was."""
        rivals = [rival for rival in rivals if rival not in self._hopeless]
        left = {rival: self.evidence.rules(self.guess | dict(rival)) for rival in rivals}
        rules, readings = self.rules, self._readings()
        for tried in range(tries):
            if not left or (len(left) < len(rivals) and tried > tries // 5):
                break  # what has been learnt may make the rest needless
            # Each reading aims at its own limits, and reaches situations that the other lacks.
            author = self._luck.pick([*left.values()]) if self._luck.chance(0.5) else rules
            if not (draft := self._draft(author, scoring)) or not (ours := _expected(rules, draft)):
                continue
            for rival, other in list(left.items()):
                theirs = _expected(other, draft)
                found = theirs and difference(draft.op, ours, theirs, self.scope.features)
                if found and self._fair(draft, [other, *readings]):
                    cut = {"moves": draft.fields["moves"][: _agreed(ours, found.state)]} if draft.op == "play" else {}
                    self._send(draft.op, draft.fields | cut, scoring=scoring)
                    del left[rival]
        if len(left) == len(rivals):
            self._hopeless.update(left)
        return len(left) < len(rivals)

    def _draft(self, rules: Rules, scoring: bool) -> Draft | None:
        if isinstance(rules, DiceRules):
            saving = self._luck.chance(0.3)
            return dice.saving_game(rules, self._luck) if saving else any_game(self.scope, rules, self._luck, 25)
        if not scoring:
            return any_game(self.scope, rules, self._luck, 12)
        return (wins.win if "hand" in self.scope.operations else wins.staged_win)(rules, self._luck)

    def _readings(self) -> list[Rules]:
        """The rules under which a hand must make sense."""
        named = [(option.name, value) for option in self.free if self._wary for value in option.named_values]
        guesses = [self.guess, *(self.guess | {name: value} for name, value in named if value != self.guess[name])]
        return [self.evidence.rules(guess) for guess in guesses if self.evidence.playable(guess)]

    def _fair(self, draft: Draft, readings: list[Rules]) -> bool:
        """Whether the protocol lets it be sent, whichever of these readings the adapter follows."""
        return draft.op != "hand" or all(
            isinstance(rules, CardRules) and _expected(rules, draft) and not why_unreachable(rules, draft.fields)
            for rules in readings
        )

    def _send(self, op: str, fields: Message, *, scoring: bool = False) -> Message:
        request = replies.request(self.rules, op, fields)
        self.record(request, reply := self._ask(request), scoring=scoring)
        if fields.get("moves") and "states" not in reply:  # it may have choked on a move that only our guess allows
            self._send(op, fields | {"moves": fields["moves"][: len(fields["moves"]) // 2]}, scoring=scoring)
        return reply


def _shows_in_scores(option: Option) -> bool:
    return bool(option.bounds) or search.chapter(option) in _SCORING


def _expected(rules: Rules, draft: Draft) -> Message | None:
    try:
        known = draft.answer if rules is draft.rules else None
        return (known or replies.answer(rules, {"op": draft.op, **draft.fields})).reply
    except SetupError:
        return None


def _agreed(ours: Message, parting: int | None) -> int:
    """How many moves are legal under both of two readings."""
    return min(parting or 0, len(ours["states"]) - 1)

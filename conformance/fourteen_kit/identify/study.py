"""Studies an adapter at one table: broadly at first, then by setting its best guess against each surviving rival."""

from collections import Counter
from collections.abc import Callable

from fourteen import CardRules, DiceRules
from fourteen.engine import Option, Rules, Value
from fourteen_kit.core.messages import Message
from fourteen_kit.core.scope import Scope
from fourteen_kit.generators.steering import Steering
from fourteen_kit.identify import dice, search
from fourteen_kit.identify.evidence import TIE, Evidence, Guess
from fourteen_kit.identify.questions import Questioner

CROWD = 10  # players. A round of a larger table makes a long game
_SCORING = ("deck", "group", "source", "win", "points", "waiver", "fan", "pay", "piao")  # these show in one hand
_ROUNDS = 30
_DOUBT = 2.5  # where something is unexplained, one reply may be a fault's doing, so a rival must lose three times

Change = tuple[tuple[str, Value], ...]


class Study:
    def __init__(self, scope: Scope, players: int, guess: Guess, seed: int, ask: Callable[[Message], Message]) -> None:
        self.scope = scope
        self.guess = guess
        self.evidence = Evidence(scope, players)
        self.free = [option for name, option in scope.book.options.items() if name not in scope.tables.settings]
        self._questions = Questioner(self.evidence, Steering(f"identify/{scope.tables.built_in}/{players}/{seed}"), ask)
        self._patience = 8 if players <= CROWD else 2  # requests against one rival
        self._spent: Counter[Change] = Counter()

    @property
    def rules(self) -> Rules:
        return self.evidence.rules(self.guess)

    @property
    def margin(self) -> float:
        """By how much a rival must lose to be ruled out."""
        return _DOUBT if self.evidence.failures(self.guess) else TIE

    def run(self) -> None:
        """What a request may hold comes first: the deck, or the winning score."""
        if isinstance(rules := self.rules, DiceRules):
            self._learn_winning_score(rules)
        elif "deal" in self.scope.operations:
            self._learn_deck()
        if "hand" in self.scope.operations:
            self._probe(scoring=True, batch=60, tries=100, wary=True)
            self._spent.clear()
        self.settle()

    def settle(self) -> None:
        operations, cards = self.scope.operations, isinstance(self.rules, CardRules)
        for _ in range(3):
            if "play" in operations:
                self._probe(scoring=False, batch=20 if cards else 3, tries=150)
            before = self.guess
            if "hand" in operations:
                self._probe(scoring=True, batch=60, tries=1500)
            elif "play" in operations and cards:
                self._probe(scoring=True, batch=30, tries=300)
            if self.guess == before:
                break

    def suits(self, change: Guess, margin: float = TIE) -> bool:
        """Whether the replies are explained as well after this change."""
        rival = self.guess | change
        return rival == self.guess or self.evidence.gain(self.guess, rival, -margin, plain=True) > -margin

    def yields_to(self, change: Guess) -> bool:
        """Whether a fault may be all that speaks against a change: the replies that do are few, or contradicted."""
        rival, evidence = self.guess | change, self.evidence
        if rival == self.guess or not evidence.playable(rival):
            return rival == self.guess
        return self.suits(change, self.margin + 3 * evidence.mended(self.guess, rival))

    def twins(self) -> list[Guess]:
        """Changes to several options that suit only together."""
        twins: dict[frozenset[str], Guess] = {}
        for rival in search.leaps(self.evidence, self.guess, self.free, numbers=False):
            change = {name: value for name, value in rival.items() if value != self.guess[name]}
            if len(change) > 1 and self.suits(change):
                twins.setdefault(frozenset(change), change)
        return list(twins.values())

    def _learn_deck(self) -> None:
        if isinstance(self._questions.send(self.rules, "deal", {}, scoring=True).get("deck"), list):
            decisive = [option for option in self.free if search.chapter(option) == "deck"]
            self.guess = search.descend(self.evidence, self.guess, decisive)
            self.free = [option for option in self.free if option not in decisive]

    def _learn_winning_score(self, rules: DiceRules) -> None:
        option, questions = self.scope.book.options["points_to_win"], self._questions
        if option in self.free and option.bounds:
            found = dice.winning_score(
                rules, questions.rng, lambda game: questions.send(rules, "play", game), option.bounds[1]
            )
            self.evidence.exchanges.clear()  # all alike, and there may be hundreds
            if found:
                self.guess = self.guess | {option.name: found}
                self.free.remove(option)

    def _probe(self, *, scoring: bool, batch: int, tries: int, wary: bool = False) -> None:
        self._questions.browse(self._readings(wary), batch, scoring=scoring)
        stuck = 0
        for _ in range(_ROUNDS):
            before, self.guess = self.guess, search.descend(self.evidence, self.guess, self.free)
            if scoring and stuck < 2 and self.evidence.failures(self.guess, scoring=True):
                low, self.guess = self.guess, search.escape(self.evidence, self.guess, self.free)
                stuck += self.guess == low
            if self.guess != before:
                self._spent.clear()
            if not self._split(self._rivals(scoring), scoring, tries, wary):
                twins = self.twins() if scoring and not wary else []
                if not self._split([tuple(twin.items()) for twin in twins], scoring, tries // 3, wary):
                    break

    def _rivals(self, scoring: bool) -> list[Change]:
        """A named way of scoring must lose several times, since one reply may be the work of a cap not yet found."""
        margin = self.margin
        return [
            ((option.name, value),)
            for option in self.free
            if _shows_in_scores(option) == scoring
            for value in search.alike(
                self.evidence, self.guess, option, _DOUBT if scoring and not option.bounds else margin
            ).ends
            if value != self.guess[option.name]
        ]

    def _split(self, changes: list[Change], scoring: bool, tries: int, wary: bool) -> bool:
        """Returns whether anything was sent."""
        left = [change for change in changes if self._spent[change] < self._patience]
        if not left:
            return False
        rivals = {change: self.evidence.rules(self.guess | dict(change)) for change in left}
        tries = 4 * tries // max(4, len(rivals) + 1)  # each try is judged under every rival
        met = list(self._questions.split(self._readings(wary), rivals, tries, scoring=scoring))
        self._spent.update(met or left * self._patience)
        return bool(met)

    def _readings(self, wary: bool) -> list[Rules]:
        """The guess, and the others under which a hand must be reachable.

        At first that is each reading of the course of play. Later it is each count of points that is still possible,
        since they decide who may have declared 报.
        """
        named = [
            (option.name, value)
            for option in self.free
            if wary or search.chapter(option) == "points"
            for value in (option.named_values if wary else search.alike(self.evidence, self.guess, option).ends)
        ]
        guesses = [self.guess, *(self.guess | {name: value} for name, value in named if value != self.guess[name])]
        return [self.evidence.rules(guess) for guess in guesses if self.evidence.playable(guess)]


def _shows_in_scores(option: Option) -> bool:
    return bool(option.bounds) or search.chapter(option) in _SCORING

"""Studies an adapter at one table: broadly at first, then by setting its best guess against each surviving rival."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from fourteen import DiceRules
from fourteen.engine import Option, Rules, Value
from fourteen_kit.core.request import Request, new_request
from fourteen_kit.core.scope import Scope
from fourteen_kit.identify import guessing
from fourteen_kit.identify.effects import fields_changed
from fourteen_kit.identify.questions import Ask, Questioner
from fourteen_kit.identify.transcript import TIE, Guess, Transcript
from fourteen_kit.identify.winning_score import winning_score
from fourteen_kit.search.seeds import example_requests

CROWD = 10  # players. A round of a larger table makes a long game
_ROUNDS = 30
_DOUBT = 2.5  # where something is unexplained, one reply may be a fault's doing, so a rival must lose three times
# What `separate` may spend on one rival.
_GLANCE, _HANDS, _CARD_GAMES, _DICE_GAMES = 200, 2000, 12_000, 30_000


class Study:
    def __init__(self, scope: Scope, players: int, guess: Guess, seed: int, ask: Ask) -> None:
        self.scope = scope
        self.guess = guess
        self.transcript = Transcript(scope, players)
        self.free = [option for name, option in scope.book.options.items() if name not in scope.tables.settings]
        self._questions = Questioner(self.transcript, Random(f"identify/{scope.tables.built_in}/{players}/{seed}"), ask)
        self._most_requests = 8 if players <= CROWD else 2  # against one rival
        self._unsent: dict[tuple[tuple[str, Value], ...], Iterator[Request]] = {}  # by what a rival changes
        self._knows_play = False

    @property
    def rules(self) -> Rules:
        return self.transcript.rules(self.guess)

    @property
    def margin(self) -> float:
        """By how much a rival must lose to be ruled out."""
        return _DOUBT if self.transcript.failures(self.guess) else TIE

    def run(self) -> None:
        """What a request may hold comes first: the deck, or the winning score."""
        if isinstance(rules := self.rules, DiceRules):
            self._learn_winning_score(rules)
        elif "deal" in self.scope.operations:
            self._learn_deck()
        if "hand" in self.scope.operations:
            self._question("hand", 60, _GLANCE)
            self._unsent.clear()
        self._knows_play = True
        self.settle()

    def settle(self) -> None:
        """Games show which hands may be asked about, and hands show which games are won."""
        for _ in range(3):
            if isinstance(self.rules, DiceRules):
                self._question("play", 3, _DICE_GAMES)
            else:
                self._question("play", 20, _CARD_GAMES if "play" in self.scope.operations else _GLANCE)
            before = self.guess
            if "hand" in self.scope.operations:
                self._question("hand", 60, _HANDS)
            if self.guess == before:
                break

    def suits(self, change: Guess, margin: float = TIE) -> bool:
        """Whether the replies are explained as well after this change."""
        return guessing.holds(self.transcript, self.guess, change, margin)

    def suits_but_for_a_fault(self, change: Guess) -> bool:
        """Whether the replies that speak against a change are few, or contradicted by others."""
        rival, transcript = self.guess | change, self.transcript
        return transcript.playable(rival) and self.suits(
            change, self.margin + 3 * transcript.explained_better(self.guess, rival)
        )

    def equivalents(self) -> list[Guess]:
        """Changes to several options that suit only together."""
        found: dict[frozenset[str], Guess] = {}
        for rival in guessing.joint_changes(self.transcript, self.guess, self.free, numbers=False):
            change = {name: value for name, value in rival.items() if value != self.guess[name]}
            if len(change) > 1 and self.suits(change):
                found.setdefault(frozenset(change), change)
        return list(found.values())

    def _learn_deck(self) -> None:
        if isinstance(self._questions.send(new_request(self.rules, "deal")).get("deck"), list):
            shown = guessing.showing_in(self.transcript, self.free, "deck")
            self.guess = guessing.improved(self.transcript, self.guess, shown)
            self.free = [option for option in self.free if option not in shown or len(self._still_open(option)) > 1]

    def _learn_winning_score(self, rules: DiceRules) -> None:
        option = self.scope.book.options["points_to_win"]
        if option in self.free and option.bounds:
            found = winning_score(rules, self._questions.rng, self._questions.send, option.bounds[1])
            self.transcript.exchanges.clear()  # all alike, and there may be hundreds
            if found:
                self.guess = self.guess | {option.name: found}
                self.free.remove(option)

    def _question(self, op: str, at_random: int, budget: int) -> None:
        """Sends some requests at random, then others against the rivals, until none is left to send."""
        if op in self.scope.operations:
            self._questions.send_any(self._possible_rules(), op, at_random)
        games, stuck = op == "play", 0
        scores = not games or "hand" not in self.scope.operations
        for _ in range(_ROUNDS + len(self.free)):
            before, self.guess = self.guess, guessing.improved(self.transcript, self.guess, self.free)
            if scores and stuck < 2 and self.transcript.failures(self.guess, games=games):
                if better := guessing.improved_jointly(self.transcript, self.guess, self.free):
                    self.guess = better
                else:
                    stuck += 1
            if self.guess != before:
                self._unsent.clear()
            if self._challenge(self._rivals(games), games, budget):
                continue
            if not (scores and self._knows_play and self._challenge(self.equivalents(), games, budget)):
                break

    def _rivals(self, games: bool) -> list[Guess]:
        """A named way of scoring must lose several times, since one reply may be the work of a cap not yet found."""
        margin = self.margin
        return [
            {option.name: value}
            for option in self.free
            if self.transcript.needs_games(option.name) == games
            for value in self._still_open(option, margin if games or option.bounds else _DOUBT)
            if value != self.guess[option.name]
        ]

    def _challenge(self, changes: list[Guess], games: bool, budget: int) -> bool:
        """Sends one request against each rival. Returns whether any was left to send."""
        possible, sent = self._possible_rules(), False
        ops = [op for op in self.scope.operations if games or op == "hand"]
        for change in changes:
            key = tuple(change.items())
            if key not in self._unsent:
                rival = self.transcript.rules(self.guess | change)
                requests = self._questions.against(possible, rival, self._seeds(change, games), ops, budget)
                self._unsent[key] = islice(requests, self._most_requests)
            if request := next(self._unsent[key], None):
                self._questions.send(request)
                sent = True
                if self.transcript.gain(self.guess, self.guess | change, TIE) > TIE:
                    break  # a better guess may make the other searches needless
        return sent

    def _seeds(self, change: Guess, games: bool) -> Iterable[Request]:
        book = self.scope.book
        seeds = example_requests(self.rules, [book.options[name].rule for name in change])
        if games and all(fields_changed(book, name) for name in change):
            return islice(seeds, 15)  # those about the rule come first, and few of the other games end in a win
        return seeds

    def _still_open(self, option: Option, margin: float = TIE) -> list[Value]:
        return guessing.alike(self.transcript, self.guess, option, margin).ends

    def _possible_rules(self) -> list[Rules]:
        """The guess, and the others under which a hand must be reachable.

        Until games have been played, that is every named value. Later it is each count of points that is still open,
        since they decide who may have declared 报.
        """
        if self._knows_play:
            counts = guessing.showing_in(self.transcript, self.free, "points", "win")
            changes = [{option.name: value} for option in counts for value in self._still_open(option)]
        else:
            changes = [{option.name: value} for option in self.free for value in option.named_values]
        others = [guess for change in changes if (guess := self.guess | change) != self.guess]
        return [self.rules, *(self.transcript.rules(guess) for guess in others if self.transcript.playable(guess))]

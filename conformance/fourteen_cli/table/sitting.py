"""What a sitting at dice and one at cards share: the people, their questions, and one game after another."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Any, Generic, TypeVar

from fourteen import Action, CardGame, DiceGame, FourteenError, computer_action
from fourteen_cli.table.record import RecordFile
from fourteen_cli.table.rule_lookup import show_rules
from fourteen_cli.table.screen import Keyboard, Rows, Screen
from fourteen_kit.core.messages import Message
from fourteen_table.typed_moves import keyword
from fourteen_table.voice import Voice

T = TypeVar("T")
G = TypeVar("G", CardGame, DiceGame)


class UndoError(Exception):
    """Someone has typed `undo`, which breaks off the question in hand."""


@dataclass(frozen=True)
class Decision(Generic[G]):
    """What a person chose, and all that is needed to ask them again as if they had not."""

    action: str
    game: G
    others: Mapping[int, str]  # what the seats asked before them chose, in the same move
    moves_made: int
    rng_states: tuple[Any, Any]


class Sitting(Generic[G]):
    """Players are numbered for the whole sitting, people first. At cards their seats change with the deal."""

    help: str
    unit: str

    def __init__(self, voice: Voice, humans: int, seed: int, record: RecordFile) -> None:
        self.voice, self.humans, self.seed, self.record = voice, humans, seed, record
        self.players = range(voice.rules.players)
        self.totals = [0 for _ in self.players]
        self.screen, self.keyboard = Screen(), Keyboard()
        # Apart, so that a seed gives the same deals whatever the players decide.
        self.rng, self.computer_rng = Random(seed), Random(seed + 1)
        self.decisions: list[Decision[G]] = []  # of the game in progress

    def run(self, games: int | None) -> None:
        """Raises EOFError when the people leave in mid-game."""
        voice = self.voice
        self.screen.say(voice.title(), "bold")
        self.screen.say(voice("welcome", seed=self.seed))
        self.screen.say(voice.listed(map(self.introduced, self.players)))
        for number in count(1):
            self.screen.say()
            self.screen.say(voice(f"{self.unit}-number", number=number), "bold underline")
            self.play()
            if number == games or (games is None and not self._another()):
                return

    def play(self) -> None:
        raise NotImplementedError

    def name(self, player: int) -> str:
        raise NotImplementedError

    def worded(self, move: str) -> str:
        raise NotImplementedError

    def decide(self, game: G, seat: int) -> str:
        """Shows a person the position, and gets their action."""
        raise NotImplementedError

    def reasons(self, game: G, seat: int, best: Action) -> Rows:
        raise NotImplementedError

    def tell(self, before: G, move: Mapping[int, str], after: G) -> None:
        raise NotImplementedError

    def player_at(self, seat: int) -> int:
        return seat

    def hand_over(self, seat: int) -> None:
        """Makes the screen fit for this seat to read."""

    def with_outcome(self, game: G, seat: int, action: str) -> str:
        return action

    def forget(self, moves_made: int) -> None:
        """The moves after these have been taken back."""

    def play_out(self, game: G, setup: Message) -> G:
        """Plays to the end. What is taken back leaves no trace, in the record or in the luck that follows."""
        move: dict[int, str] = {}
        undone = ""
        with self.record.game(setup) as playing:
            playing.reach(game)
            while not game.result:
                seat = next(seat for seat in game.legal if seat not in move)
                try:
                    if self.player_at(seat) < self.humans:
                        self.hand_over(seat)
                        if undone:
                            self.screen.say(self.voice("undone", move=self.worded(undone)), "green")
                        action, undone = self.decide(game, seat), ""
                        states = self.rng.getstate(), self.computer_rng.getstate()
                        self.decisions.append(Decision(action, game, dict(move), len(playing.moves), states))
                    else:
                        action = str(computer_action(game, seat, self.computer_rng))
                    move[seat] = self.with_outcome(game, seat, action)
                except UndoError:
                    last = self.decisions.pop()
                    game, move, undone = last.game, dict(last.others), last.action
                    self.rng.setstate(last.rng_states[0])
                    self.computer_rng.setstate(last.rng_states[1])
                    del playing.moves[last.moves_made :]
                    self.forget(last.moves_made)
                if len(move) == len(game.legal):
                    before, game = game, game.apply(move)
                    playing.add(move, game)
                    self.tell(before, move, game)
                    move = {}
        self.decisions.clear()
        return game

    def introduced(self, player: int) -> str:
        name = self.name(player)
        return name if player < self.humans else self.voice("noted", text=name, note=self.voice("computer"))

    def ask(self, prompt: str, read: Callable[[str], T]) -> T:
        """Asks until `read` accepts the line. It refuses one by raising FourteenError."""
        while True:
            line = self.keyboard.read(f"{prompt} > ")
            command, rest = keyword("command", line)
            if command == "quit":
                raise EOFError
            if command == "undo" and self.decisions:
                raise UndoError
            if command == "undo":
                self.screen.say(self.voice("nothing-to-undo"), "yellow")
            elif command == "rule" or (command == "help" and rest):
                show_rules(self.screen, self.voice, rest)
            elif command == "help":
                self.screen.say(self.voice(self.help))
                self.screen.say(self.voice("help-commands"))
            else:
                try:
                    return read(line)
                except FourteenError as error:
                    self.screen.say(str(error), "yellow")

    def ask_move(self, game: G, seat: int, prompt: str, read: Callable[[str], str]) -> str:
        """A legal move from a person. Any other is explained by its rule."""

        def legal(line: str) -> str | None:
            command = keyword("command", line)[0]
            if command in ("hint", "auto"):
                best = computer_action(game, seat, Random(self.seed))
                if command == "auto":
                    return str(best)
                self.screen.say(self.voice("hint", move=self.worded(str(best))), "green")
                self.screen.rows(self.reasons(game, seat, best))
                return None
            move = read(line)
            if rule := game.refusal(seat, move):
                raise self.voice.error("refused", rule=self.voice.rule(rule))
            return move

        while True:
            if move := self.ask(prompt, legal):
                return move

    def either(self, family: str, line: str, choices: tuple[str, str]) -> str:
        answer = keyword(family, line)[0]
        if line and not answer:
            raise self.voice.error(
                "choose-from", choices=self.voice.listed(self.voice(f"{family}-{c}") for c in choices)
            )
        return answer

    def _another(self) -> bool:
        if not self.humans:
            return False
        prompt = f"{self.voice(f'another-{self.unit}')} [{self.voice('answer-yes')}]"
        return self.ask(prompt, lambda line: self.either("answer", line, ("yes", "no"))) != "no"

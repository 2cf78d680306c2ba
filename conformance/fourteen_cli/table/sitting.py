"""What a sitting at dice and one at cards share: the people, their questions, and one game after another."""

from collections.abc import Callable
from itertools import count
from random import Random
from typing import TypeVar

from fourteen import CardGame, DiceGame, FourteenError, computer_action
from fourteen_cli.table.record import RecordFile
from fourteen_cli.table.screen import Keyboard, Screen
from fourteen_table.typed_moves import keyword
from fourteen_table.voice import Voice

T = TypeVar("T")


class Sitting:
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

    def introduced(self, player: int) -> str:
        name = self.name(player)
        return name if player < self.humans else self.voice("noted", text=name, note=self.voice("computer"))

    def ask(self, prompt: str, read: Callable[[str], T]) -> T:
        """Asks until `read` accepts the line. It refuses one by raising FourteenError."""
        while True:
            line = self.keyboard.read(f"{prompt} > ")
            command = keyword("command", line)[0]
            if command == "quit":
                raise EOFError
            if command == "help":
                self.screen.say(self.voice(self.help))
                self.screen.say(self.voice("help-commands"))
                continue
            try:
                return read(line)
            except FourteenError as error:
                self.screen.say(str(error), "yellow")

    def ask_move(self, game: CardGame | DiceGame, seat: int, prompt: str, read: Callable[[str], str]) -> str:
        """A legal move from a person. Any other is explained by its rule."""

        def legal(line: str) -> str:
            command = keyword("command", line)[0]
            if command in ("hint", "auto"):
                best = str(computer_action(game, seat, Random(self.seed)))
                if command == "hint":
                    raise self.voice.error("hint", move=self.worded(best))
                return best
            move = read(line)
            if rule := game.refusal(seat, move):
                raise self.voice.error("refused", rule=self.voice.rule(rule))
            return move

        return self.ask(prompt, legal)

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

"""The public face of the dice engine."""

from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import Self

from fourteen._dice import turn
from fourteen._dice.legal import CHANCE, impossible
from fourteen._dice.refusals import refusal
from fourteen._dice.settings import read_settings
from fourteen._dice.state import DiceResult, State
from fourteen._errors import SetupError
from fourteen._game import Game
from fourteen._moves import Action
from fourteen._rules.option import Value
from fourteen._rules.rulebook import Rulebook
from fourteen._rules.ruleset import RuleSet
from fourteen._rules.values import Values
from fourteen_words import say


class DiceRules(RuleSet):
    """The rules of a dice game, for one table."""

    def __init__(self, book: Rulebook, players: int | None, options: Mapping[str, Value]) -> None:
        super().__init__(book, players, options)
        self._settings = read_settings(self._values, self.players)

    def start(
        self, seed: int | None = None, *, target: int | None = None, scores: Sequence[int] | None = None
    ) -> "DiceGame":
        """A game at seat 0's first throw.

        With a seed, the game throws its own dice for a bare `roll` or `reroll`, and tosses a coin for a bare
        `petarde`. Without one, each of those must come with its outcome: `roll 1 3 3 5`, `petarde hit`.
        """
        settings = self._settings
        target = settings.first_target if target is None else target
        scores = (0,) * self.players if scores is None else tuple(scores)
        if target not in settings.targets and target != settings.first_target:
            raise SetupError(
                "target",
                say(
                    "{target} is not from {targets} to {other}",
                    target=target,
                    targets=settings.targets[0],
                    other=settings.targets[-1],
                ),
            )
        if len(scores) != self.players:
            raise SetupError(
                "scores",
                say(
                    "expected one for each of {players} players, found {count}", players=self.players, count=len(scores)
                ),
            )
        if max(scores) >= settings.points_to_win:
            raise SetupError(
                "scores",
                say("each must be below the winning score, {points_to_win}", points_to_win=settings.points_to_win),
            )
        return DiceGame(self, turn.start(settings, target, scores), None if seed is None else str(seed).encode())

    def _sizes(self, values: Values) -> list[int]:
        if values["fewest_players"] > values["most_players"]:
            values.reject("fewest_players", say("the fewest players is more than the most"))
        return list(range(values["fewest_players"], values["most_players"] + 1))

    def _usual_size(self, sizes: list[int]) -> int:
        return sizes[0]


class DiceGame(Game):
    """A position in a dice game."""

    __slots__ = ("_seed",)
    rules: DiceRules
    _state: State

    def __init__(self, rules: DiceRules, state: State, seed: bytes | None) -> None:
        self.rules = rules
        self._state = state
        self._seed = seed

    def __repr__(self) -> str:
        return f"<DiceGame {self._state.phase}: seat {self._state.seat}, target {self.target}, scores {self.scores}>"

    @property
    def result(self) -> DiceResult | None:
        return DiceResult(self._state.seat, self.scores) if self._state.phase == "over" else None

    @property
    def scores(self) -> tuple[int, ...]:
        return self._state.scores

    @property
    def target(self) -> int:
        return self._state.target

    @property
    def stage(self) -> str:
        """`main`, `etouffee` or `double`."""
        return self._state.stage.name

    @property
    def goal(self) -> int:
        """The total that this stage must make."""
        return self._state.goal

    @property
    def kept(self) -> tuple[int, ...]:
        return self._state.kept

    @property
    def thrown(self) -> tuple[int, ...]:
        """The dice that have been thrown and not kept."""
        return self._state.thrown

    @property
    def saved_throws(self) -> tuple[int, ...]:
        return tuple(saved.throws for saved in self._state.saved)

    @property
    def skipping(self) -> frozenset[int]:
        """The seats that will miss their next turn."""
        return self._state.skipping

    def _match(self, seat: int, verb: str, args: tuple[str, ...]) -> Action | str:
        if verb not in CHANCE or not args:
            return super()._match(seat, verb, args)
        bare = super()._match(seat, verb, ())
        if isinstance(bare, str):
            return bare
        return impossible(self.rules._settings, self._state, verb, args) or Action(verb, args, bare.rule)

    def _why_not(self, seat: int, verb: str, args: tuple[str, ...]) -> str:
        return refusal(self.rules._settings, self._state, seat, verb, args)

    def _silence(self) -> str:
        return "table/turns"

    def _play(self, chosen: dict[int, Action]) -> Self:
        settings, seed = self.rules._settings, self._seed
        verb, args, rule = chosen[self._state.seat]
        if verb in CHANCE and not args:
            if seed is None:
                rule = impossible(settings, self._state, verb, args) or rule
                raise self._refuse(say("{verb} with no outcome, in a game with no seed", verb=verb), rule)
            seed = blake2b(seed, digest_size=16).digest()
            args = self._outcome(verb, int.from_bytes(seed))
        return type(self)(self.rules, turn.play(settings, self._state, verb, args), seed)

    def _outcome(self, verb: str, number: int) -> tuple[str, ...]:
        if verb == "petarde":
            return ("hit",) if number % 2 else ("miss",)
        faces, dice = self.rules._settings.face_names, []
        for _ in range(self._state.dice_left):
            number, face = divmod(number, len(faces))
            dice.append(faces[face])
        return tuple(dice)

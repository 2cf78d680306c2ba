"""The one replayer: a game from its setup, with the moves made and the position after each."""

from collections.abc import Iterable, Mapping
from copy import copy

from fourteen import Action, DiceRules, IllegalMoveError
from fourteen.engine import Game, Rules, state_of
from fourteen_kit.core.request import Move, Request


class Playthrough:
    """It ends at the first move that is refused, which is then the last of `moves`."""

    def __init__(self, rules: Rules, setup: Request) -> None:
        """Starts before the first move, whatever moves `setup` has. Raises SetupError."""
        self.rules = rules
        self.setup = setup
        self.moves: list[Move] = []
        self.refused_by: str | None = None
        self.games: list[Game] = []  # one more than the moves accepted
        if isinstance(rules, DiceRules):
            self.games.append(rules.start(target=setup["target"], scores=setup["scores"]))
        else:
            self.games.append(rules.start(hands=setup["hands"], stock=setup["stock"], piao=setup["piao"]))

    @property
    def game(self) -> Game:
        return self.games[-1]

    @property
    def request(self) -> Request:
        return {**self.setup, "moves": list(self.moves)}

    @property
    def may_pass(self) -> bool:
        legal = state_of(self.game).legal
        return bool(legal) and all(actions[-1].verb == "pass" for actions in legal.values())

    def play(self, move: Mapping[int, Action | str]) -> bool:
        """One move, exactly as given. Returns whether it was accepted."""
        assert not self.refused_by
        self.moves.append({str(seat): str(action) for seat, action in move.items()})
        try:
            self.games.append(self.game.apply(move))
        except IllegalMoveError as error:
            self.refused_by = error.rule
        return not self.refused_by

    def claim(self, claims: Mapping[int, Action | str]) -> bool:
        """One move. Where a card is on offer, or nobody claims, the other seats that are asked pass."""
        state = state_of(self.game)
        passes = dict.fromkeys(state.legal, "pass") if state.phase == "window" or not claims else {}
        return self.play({**passes, **claims})

    def follow(self, moves: Iterable[Move]) -> "Playthrough":
        """Plays the moves of a request, as far as they are accepted."""
        for move in moves:
            if not self.play({int(seat): action for seat, action in move.items()}):
                break
        return self

    def refit(self, moves: Iterable[Move]) -> "Playthrough":
        """Plays moves that were made for another setup, dropping and adding passes, as far as they are accepted."""
        for move in moves:
            claims = {int(seat): action for seat, action in move.items() if action != "pass"}
            while self.may_pass and any(self.game.refusal(*claim) for claim in claims.items()):
                self.claim({})
            if (claims or self.may_pass) and not self.claim(claims):
                break
        return self

    def back_to(self, index: int) -> "Playthrough":
        """A copy that stands at one of the earlier positions, to go on in another way."""
        earlier = copy(self)
        earlier.games, earlier.moves, earlier.refused_by = self.games[: index + 1], self.moves[:index], None
        return earlier

"""Plays a game's moves again after its setup has been changed."""

from collections.abc import Iterable

from fourteen import IllegalMoveError
from fourteen.engine import Game, Rules, state_of
from fourteen_kit.core.messages import Message
from fourteen_kit.core.playthrough import Playthrough
from fourteen_kit.generators.steering import Draft, played


class Replay:
    def __init__(self, rules: Rules, setup: Message) -> None:
        self.rules = rules
        self.setup = setup
        self.games = [Playthrough(rules, setup).game]
        self.moves: list[Message] = []
        self.refused_by: str | None = None

    @property
    def game(self) -> Game:
        return self.games[-1]

    @property
    def may_pass(self) -> bool:
        return state_of(self.game).phase in ("opening", "window")

    def play(self, claims: dict[int, str]) -> bool:
        """One move, in which the other seats that are asked pass. Returns whether it was legal."""
        passing = self.game.legal if state_of(self.game).phase == "window" or not claims else ()
        move = dict.fromkeys(passing, "pass") | claims
        self.moves.append({str(seat): action for seat, action in move.items()})
        try:
            self.games.append(self.game.apply(move))
        except IllegalMoveError as error:
            self.refused_by = error.rule
        return not self.refused_by

    def follow(self, moves: Iterable[Message], stocks: Iterable[int]) -> bool:
        """Makes each move's claims when the stock is down to its size, and passes at any new decision on the way."""
        for move, stock in zip(moves, stocks, strict=False):
            claims = {int(seat): action for seat, action in move.items() if action != "pass"}
            if claims:
                self.pass_until(stock, claims)
                if not self.play(claims):
                    return False
        return True

    def pass_until(self, stock: int, claims: dict[int, str]) -> None:
        """Stops at the decision at which the stock has this size and the claims can be made, or just past it."""
        while self.may_pass and (left := len(state_of(self.game).stock)) >= stock:  # type: ignore[union-attr]
            if left == stock and claims and not any(self.game.refusal(*claim) for claim in claims.items()):
                return
            if left == stock and state_of(self.game).phase == "window":
                return
            self.play({})

    def draft(self) -> Draft:
        answer = played(self.games, self.refused_by)
        return Draft(self.rules, "play", {**self.setup, "moves": self.moves}, answer)

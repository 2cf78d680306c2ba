"""What a dice game and a card game have in common."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Self

from fourteen._errors import IllegalMoveError
from fourteen._moves import Action, Legal, Step
from fourteen._rules.ruleset import RuleSet

Move = Action | str | Mapping[int, Action | str]


class Game:
    """A position at which someone must decide, or the end. It never changes: `apply` returns the next one."""

    __slots__ = ("_state", "rules")
    rules: RuleSet
    _state: Any

    @property
    def legal(self) -> Legal:
        """The actions of each seat that is asked to act. Empty at the end."""
        return MappingProxyType(self._state.legal)

    @property
    def steps(self) -> tuple[Step, ...]:
        """What happened by itself since the last move."""
        return self._state.steps  # type: ignore[no-any-return]

    def refusal(self, seat: int, action: Action | str) -> str | None:
        """The id of the rule that forbids this action, or None if it is legal."""
        verb, *args = str(action).split() or [""]
        return self._refusal(seat, verb, tuple(args))

    def apply(self, move: Move) -> Self:
        """Plays an action for each seat that is asked, as `{seat: action}`. If only one is asked, the action will do.

        Raises IllegalMoveError, which names the rule.
        """
        legal = self._state.legal
        actions = {next(iter(legal), 0): move} if isinstance(move, Action | str) else move
        chosen = {}
        for seat, action in actions.items():
            if isinstance(action, Action) and action in legal.get(seat, ()):
                chosen[seat] = action
            else:
                chosen[seat] = self._read(seat, action)
        if len(chosen) < len(legal) or not legal:
            seat = min(legal.keys() - chosen.keys(), default=0)
            raise self._refuse(f"no action for seat {seat}", self._silence())
        return self._play(chosen)

    def _read(self, seat: int, action: Action | str) -> Action:
        if rule := self.refusal(seat, action):
            raise self._refuse(f"seat {seat}, {str(action)[:80]!r}", rule)
        verb, *args = str(action).split()
        return Action(verb, tuple(args), "")

    def _refuse(self, move: str, rule: str) -> IllegalMoveError:
        return IllegalMoveError(move, rule, self.rules.rules[rule].text())

    def _refusal(self, seat: int, verb: str, args: tuple[str, ...]) -> str | None:
        raise NotImplementedError

    def _silence(self) -> str:
        """The rule that a move breaks by leaving out a seat that is asked."""
        raise NotImplementedError

    def _play(self, chosen: dict[int, Action]) -> Self:
        raise NotImplementedError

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
        return tuple(Step(rule, seat, event, tuple(map(str, args))) for rule, seat, event, args in self._state.steps)

    def refusal(self, seat: int, action: Action | str) -> str | None:
        """The id of the rule that forbids this action, or None if it is legal."""
        found = self._read(seat, action)
        return found if isinstance(found, str) else None

    def apply(self, move: Move) -> Self:
        """Plays an action for each seat that is asked, as `{seat: action}`. If only one is asked, the action will do.

        Raises IllegalMoveError, which names the rule.
        """
        legal = self._state.legal
        actions = {next(iter(legal), 0): move} if isinstance(move, (Action, str)) else move
        chosen = {}
        for seat, action in actions.items():
            found = action if type(action) is Action and action in legal.get(seat, ()) else self._read(seat, action)
            if isinstance(found, str):
                raise self._refuse(f"seat {seat}, {str(action)[:80]!r}", found)
            chosen[seat] = found
        if len(chosen) < len(legal) or not legal:
            seat = min(legal.keys() - chosen.keys(), default=0)
            raise self._refuse(f"no action for seat {seat}", self._silence() if legal else self._why_not(0, "", ()))
        return self._play(chosen)

    def _read(self, seat: int, action: Action | str) -> Action | str:
        """The legal action that this one spells, or else the rule against it."""
        verb, *words = str(action).split() or [""]
        return self._match(seat, verb, tuple(words))

    def _match(self, seat: int, verb: str, args: tuple[str, ...]) -> Action | str:
        listed: tuple[Action, ...] = self._state.legal.get(seat, ())
        for action in listed:
            if action.args == args and action.verb == verb:
                return action
        for action in listed:
            if action.verb == verb and len(action.args) == len(args) and sorted(action.args) == sorted(args):
                return action
        return self._why_not(seat, verb, args)

    def _refuse(self, move: str, rule: str) -> IllegalMoveError:
        return IllegalMoveError(move, rule, self.rules._rule(rule).text())

    def _why_not(self, seat: int, verb: str, args: tuple[str, ...]) -> str:
        raise NotImplementedError

    def _silence(self) -> str:
        """The rule that a move breaks by leaving out a seat that is asked."""
        raise NotImplementedError

    def _play(self, chosen: dict[int, Action]) -> Self:
        raise NotImplementedError

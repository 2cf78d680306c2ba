"""What can go wrong, each with a message fit to show a user."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

from fourteen_words import labelled, listed, noted, say, statements


class FourteenError(Exception):
    """The base of every error that bad input causes."""

    def __reduce__(self) -> tuple[Any, ...]:
        """Lets it cross between processes, whatever its constructor takes."""
        return _restored, (type(self), self.args), vars(self)


def _restored(kind: type[Exception], args: tuple[object, ...]) -> Exception:
    return kind.__new__(kind, *args)


class SpecError(FourteenError):
    """A rule file, rule set name, option or table size is wrong."""


class SetupError(FourteenError):
    """A deal, position or hand is not well formed. `field` names the argument at fault."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(labelled(field, problem))
        self.field = field


class IllegalMoveError(FourteenError):
    """A move is refused. `rule` is the id of the rule that forbids it."""

    def __init__(self, move: str, rule: str, text: str) -> None:
        super().__init__(f"{move}: refused by {rule}: {text}")
        self.rule = rule


def unknown(what: str, name: object, choices: Iterable[str]) -> str:
    """One line that names a wrong choice and lists the right ones."""
    choices = list(choices)
    close = get_close_matches(str(name), choices, n=1, cutoff=0.75)
    problem = say("unknown {what} {name!r}", what=what, name=str(name)[:80])
    if close:
        problem = noted(problem, say("did you mean {name}?", name=close[0]))
    return statements([problem, say("choose from: {choices}", choices=listed(choices))])

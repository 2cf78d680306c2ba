"""A mistake in a file, with its place and its fix. Loading stops at the first; `fourteen lint` collects them all."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches
from typing import NamedTuple, NoReturn

from fourteen._errors import SpecError
from fourteen_words import listed, say, statements

_MOST_CHOICES = 8  # beside a likely one, a longer list only hides it


class Mistake(NamedTuple):
    where: str  # FILE:LINE
    problem: str
    fix: str
    subject: str = ""  # the rule or the value that it is about, by which lint tells a mistake from its echoes

    def __str__(self) -> str:
        return f"{self.where}: " + statements([self.problem, self.fix])


class MistakeError(SpecError):
    def __init__(self, *mistakes: Mistake) -> None:
        super().__init__(*mistakes)
        self.mistakes = mistakes

    def __str__(self) -> str:
        return str(self.mistakes[0])


# If it returns, the reader mends or drops what was wrong, and goes on.
Report = Callable[[Mistake], None]


def refuse(mistake: Mistake) -> NoReturn:
    raise MistakeError(mistake) from None


def closest(name: object, choices: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(str(name)[:80], list(choices), n=1, cutoff=0.75)), None)


def unknown_name(where: str, what: str, name: object, choices: Iterable[str], subject: str = "") -> Mistake:
    choices = list(choices)
    close = closest(name, choices)
    fix = say("choose from: {choices}", choices=listed(choices)) if choices else say("remove it")
    if close:
        fix = say("did you mean {name}?", name=close)
        if 1 < len(choices) <= _MOST_CHOICES:
            fix += say(" Choose from: {choices}", choices=listed(choices))
    return Mistake(where, say("unknown {what} {name!r}", what=what, name=str(name)[:80]), fix, subject)

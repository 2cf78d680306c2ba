"""What the table says, in one language. The phrases use the words of the rule files."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files

import yaml

from fourteen import FourteenError
from fourteen.engine import Rules, Unreachable, book_of, caveat


@cache
def phrases() -> dict[str, dict[str, str]]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # every scalar is text
    books = (yaml.load(path.read_bytes(), loader) for path in files(__package__).joinpath("phrases").iterdir())
    return {key: phrase for book in books for key, phrase in book.items()}


def seat_number(seat: int, lang: str) -> int:
    """As a player says it: seat 0 is 第1家 in Chinese. Flags and files count from 0 in every language."""
    return seat + 1 if lang == "zh" else seat


class Voice:
    def __init__(self, rules: Rules, lang: str) -> None:
        self.rules, self.lang = rules, lang

    def __call__(self, key: str, **values: object) -> str:
        return phrases()[key][self.lang].format(**values)

    def error(self, key: str, **values: object) -> FourteenError:
        return FourteenError(self(key, **values))

    def seat(self, seat: int, key: str = "seat", **values: object) -> str:
        return self(key, seat=seat_number(seat, self.lang), **values)

    def rule(self, rule: str) -> str:
        said = self.rules.rules[rule].text(self.lang), caveat(self.rules, rule, self.lang), f"[{rule}]"
        return " ".join(filter(None, said))

    def unreachable(self, found: Unreachable) -> str:
        return self(f"unreachable-{found.cause}") + self("gap") + self.rule(found.rule)

    def listed(self, items: Iterable[object]) -> str:
        return self("comma").join(map(str, items))

    def stage(self, name: str) -> str:
        """House rules may add a stage, which keeps the name that they give it."""
        return self(f"stage-{name}") if f"stage-{name}" in phrases() else name

    def title(self) -> str:
        """House rules are shown with the game that they change."""
        base, title = book_of(self.rules).extended, self.rules.title(self.lang)
        return self("noted", text=title, note=base.name) if base else title

    def percent(self, chance: float) -> str:
        return self("percent", number=f"{100 * chance:.2f}".replace(".", self("decimal-point")))


def signed(number: int) -> str:
    return f"{number:+}" if number else "0"


def spaced(items: Iterable[object]) -> str:
    return " ".join(map(str, items))

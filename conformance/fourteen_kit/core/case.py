"""A request with the reply that the rules call for."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from fourteen.engine import Rules
from fourteen_kit.core import replies
from fourteen_kit.core.playthrough import Playthrough
from fourteen_kit.core.replies import Answer
from fourteen_kit.core.request import Request


@dataclass(frozen=True)
class Case:
    id: str
    rules: Rules
    request: Request
    answer: Answer
    cites: tuple[str, ...] = ()  # the rules that an example is about
    pairs: Sequence[tuple[str, Hashable]] | None = None  # what it exercises, if that is known without its games

    @classmethod
    def of(cls, rules: Rules, request: Request, case_id: str = "") -> "Case":
        return cls(case_id, rules, request, replies.answer(rules, request))

    @classmethod
    def played(cls, game: Playthrough) -> "Case":
        return cls("", game.rules, game.request, replies.played(game))

    @property
    def op(self) -> str:
        return self.request["op"]

    @property
    def has_short_stock(self) -> bool:
        if "stock" not in self.request:
            return False
        return len(self.request["stock"]) + sum(map(len, self.request["hands"])) < len(self.rules.deck)  # type: ignore[union-attr]

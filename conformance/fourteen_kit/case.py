"""A request with the reply that the rules call for."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from fourteen.engine import Rules
from fourteen_kit.protocol import replies
from fourteen_kit.protocol.messages import Message
from fourteen_kit.protocol.replies import Answer


@dataclass(frozen=True)
class Case:
    id: str
    rules: Rules
    request: Message
    answer: Answer
    cites: tuple[str, ...] = ()  # the rules that an example is about
    pairs: Sequence[tuple[str, Hashable]] | None = None  # what it exercises, if that is known without its games

    @classmethod
    def of(cls, case_id: str, rules: Rules, op: str, fields: Message) -> "Case":
        request = replies.request(rules, op, fields)
        return cls(case_id, rules, request, replies.answer(rules, request))

    @property
    def op(self) -> str:
        return str(self.request["op"])

    @property
    def has_short_stock(self) -> bool:
        if "stock" not in self.request:
            return False
        return len(self.request["stock"]) + sum(map(len, self.request["hands"])) < len(self.rules.deck)  # type: ignore[union-attr]

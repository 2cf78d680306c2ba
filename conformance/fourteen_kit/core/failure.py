"""A case with a reply that differs from the expected one."""

from typing import NamedTuple

from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import Difference
from fourteen_kit.core.messages import Message


class Failure(NamedTuple):
    case: Case
    actual: Message
    difference: Difference

    @property
    def size(self) -> tuple[int, ...]:
        """Smaller failures make better reports: default options, few moves, and an example if there is one."""
        request, state = self.case.request, self.difference.state
        moves = len(request.get("moves", ())) if state is None else state
        shared_id = "/law/" in self.case.id  # it cannot be run again alone
        return len(request["options"]), moves, not self.case.cites, len(request.get("stock", ())), shared_id

"""Whether the two sides answer a request differently, and whether one edit is the cause."""

from typing import NamedTuple

from fourteen.engine import Rules
from fourteen_kit.core.compare import Difference, choices
from fourteen_kit.core.request import Request, unreachable
from fourteen_kit.diff.behaviour import behaviour
from fourteen_kit.search.separate import parting, reply_of


class Versions(NamedTuple):
    """One table under both sides, and with only one edit made in the old rules or undone in the new."""

    old: Rules
    new: Rules
    made: Rules | None
    undone: Rules | None

    @property
    def steps(self) -> list[tuple[Rules, Rules]]:
        """The rules before and after the edit alone. There are none if it provably changes nothing here."""
        if self.made and behaviour(self.made) == behaviour(self.new):  # no other edit matters here
            return [(self.old, self.new)]
        steps = [(self.old, self.made), (self.undone, self.new)]
        return [(was, now) for was, now in steps if was and now and behaviour(was) != behaviour(now)]

    def difference(self, request: Request) -> Difference | None:
        """The first between the two sides, if the edit accounts for it."""
        op, old, new = request["op"], reply_of(self.old, request), reply_of(self.new, request)
        if not old or not new or not (found := parting(op, old, new)):
            return None
        for step in self.steps:
            if step == (self.old, self.new):
                return found
            before, after = (reply_of(rules, request) for rules in step)
            if before and after and op == "deal":  # its fields do not follow from one another
                if any(parting(op, {field: before[field]}, {field: after[field]}) for field in old):
                    return found
            elif before and after and _explains(parting(op, before, after), found):
                return found
        return None

    def shows(self, request: Request) -> Difference | None:
        """That difference, if play could lead to the request on both sides."""
        found = self.difference(request)
        return None if not found or unreachable(self.old, request) or unreachable(self.new, request) else found

    def only_one_plays(self, request: Request) -> bool:
        """Whether the edit lets only one side be put in the position."""

        def plays(*sides: Rules) -> list[bool]:
            return [reply_of(rules, request) is not None for rules in sides]

        together = plays(self.old, self.new)
        return together[0] != together[1] and any(plays(*step) == together for step in self.steps)


def _explains(alone: Difference | None, together: Difference) -> bool:
    if not alone or (alone.field, alone.state) != (together.field, together.state):
        return False
    if alone.field != "legal":
        return True
    moved = [choices({"legal": each.expected}) ^ choices({"legal": each.actual}) for each in (alone, together)]
    return bool(moved[0] & moved[1])

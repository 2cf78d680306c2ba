"""Whether the two sides answer a request differently, and whether one edit is the cause."""

from typing import NamedTuple

from fourteen.engine import Rules
from fourteen_kit.core.compare import Difference, choices
from fourteen_kit.core.request import Request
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
        steps = [(self.old, self.made), (self.undone, self.new)]
        return [
            (before, after) for before, after in steps if before and after and behaviour(before) != behaviour(after)
        ]

    def difference(self, request: Request) -> Difference | None:
        """The first between the two sides, if the edit accounts for it."""
        op, old, new = request["op"], reply_of(self.old, request), reply_of(self.new, request)
        if not old or not new or not (found := parting(op, old, new)):
            return None
        if behaviour(self.made or self.old) == behaviour(self.new):  # it is the only edit that matters here
            return found
        for step in self.steps:
            before, after = (reply_of(rules, request) for rules in step)
            if before and after and op == "deal":  # its fields do not follow from one another
                if any(parting(op, {field: before[field]}, {field: after[field]}) for field in old):
                    return found
            elif before and after and _explains(parting(op, before, after), found):
                return found
        return None

    def only_one_plays(self, request: Request) -> bool:
        """Whether the edit lets only one side be put in the position."""
        sides = [(self.old, self.new), *self.steps]
        whole, *alone = ((not reply_of(before, request), not reply_of(after, request)) for before, after in sides)
        return whole[0] != whole[1] and whole in alone


def _explains(alone: Difference | None, together: Difference) -> bool:
    if not alone or (alone.field, alone.state) != (together.field, together.state):
        return False
    if alone.field != "legal":
        return True
    moved = [choices({"legal": each.expected}) ^ choices({"legal": each.actual}) for each in (alone, together)]
    return bool(moved[0] & moved[1])

"""What has happened in a plot so far, which an implementation may remember wrongly when it scores a win."""

from collections import Counter, defaultdict
from collections.abc import Hashable

from fourteen.engine import DEALER
from fourteen_kit.generators.novelty import Facts


class History:
    def __init__(self, switched: Facts) -> None:
        self.switched = switched
        self.latest: dict[int, str] = defaultdict(str)  # each seat's last event
        self._events: Counter[tuple[str, int]] = Counter()
        self._shown: Counter[bool] = Counter()

    def note(self, seat: int, event: str) -> None:
        self.latest[seat] = event
        self._events[event, seat] += 1

    def show(self, shower: int, discard: bool) -> str:
        """Counts a card on offer, and returns the source of a win on it. The flip after the first is told apart."""
        self._shown[discard] += discard or shower != DEALER or self._shown[discard] > 0
        if discard:
            return "first-discard" if self._shown[discard] == 1 else "discard"
        return {1: "first-flip", 2: "second-flip"}.get(self._shown[discard], "flip")

    def before_a_win(self, seat: int, standing: Hashable, *, with_options: bool) -> Facts:
        events = [(event, whose == seat, min(count, 3)) for (event, whose), count in self._events.items()]
        options = [(event[0], value) for event in events for value in self.switched] if with_options else []
        return frozenset([*((event, standing) for event in (self.latest[seat], *events)), *options])

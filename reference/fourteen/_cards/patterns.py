"""The closed vocabulary of scoring patterns. Each predicate counts how often it holds of a hand."""

from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from fourteen._cards.groups import SOURCES, Hand
from fourteen._cards.settings import Settings
from fourteen._rules.values import Values


class _Win(NamedTuple):
    settings: Settings
    hand: Hand
    points: int | None
    met: dict[str, int]

    def kinds_held(self, sizes: list[int]) -> int:
        held = Counter(self.settings.deck.kind[card] for card in self.hand.held)
        return sum(count in sizes for count in held.values())


_PREDICATES: dict[str, Callable[[_Win, Any], int]] = {
    "source": lambda win, source: win.hand.source == source,
    "declared": lambda win, wanted: win.hand.declared == wanted,
    "small-hand": lambda win, wanted: (win.hand.seat == win.settings.small_hand_seat) == wanted,
    "exact-points": lambda win, wanted: (win.points == win.settings.minimum(win.hand.seat)) == wanted,
    "all-one-colour": lambda win, colour: all(win.settings.deck.colour[card] == colour for card in win.hand.held),
    "kinds-held": lambda win, size: win.kinds_held([size]),
    "sets-held": lambda win, sets: win.kinds_held(sets["sizes"]) >= sets["at-least"],
    "melds-of": lambda win, size: sum(len(meld) == size for meld in win.hand.melds),
    "laid-aside": lambda win, wanted: len(win.hand.aside) if wanted else not win.hand.aside,
    "meets": lambda win, rule: win.met[rule],
}


def patterns_met(settings: Settings, hand: Hand, points: int | None) -> dict[str, int]:
    """How many times the hand meets each pattern: the product of the counts of its predicates."""
    win = _Win(settings, hand, points, {})
    for rule, pattern in settings.patterns.items():
        times = 1
        for predicate, parameter in pattern["when"].items():
            times *= _PREDICATES[predicate](win, parameter)
        win.met[rule] = times
    return win.met


def check_patterns(values: Values) -> None:
    """Catches what a schema cannot: a reference to the wrong rule or the wrong value."""
    earlier = []
    for rule, pattern in values.patterns.items():
        when = pattern.get("when") or values.reject(rule, "a pattern needs `when`")
        if "meets" in when and when["meets"] not in earlier:
            values.reject(rule, f"{when['meets']} is not a pattern that comes before this one")
        sizes = when.get("sets-held", {}).get("sizes", [])
        if when.get("source", "deal") not in SOURCES or not isinstance(sizes, list):
            values.reject(rule, "`when` names a value of the wrong sort")
        if type(pattern.get("fan", 0)) is not int:
            values.reject(rule, "`fan` names a value that is not a number")
        earlier.append(rule)

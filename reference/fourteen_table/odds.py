"""The exact chances of a turn of dice, by dynamic programming over the stages of the spec.

A position is the number of dice left and the total that they must make, so one table serves every target.
The pétarde is left out: it is a feat of skill, and the rules give it no chance.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from math import comb, factorial, prod
from typing import Any, NamedTuple

from fourteen import DiceRules, FourteenError
from fourteen.engine import DiceSettings, Outcome, Stage, settings_of

SAVED_THROWS = range(6)
_MOST_WORK = 6_000_000  # keeps weighed for the first throw: ten dice of six faces, or six of nine


class Worth(NamedTuple):
    """What each way of ending a stage is worth."""

    exact: float
    one_off: float
    miss: float


EXACT = Worth(1, 0, 0)


class Solver:
    """The worth of each position of one stage under best play."""

    def __init__(self, settings: DiceSettings, stage: Stage, worth: Worth) -> None:
        self.settings, self.stage, self.worth = settings, stage, worth
        self._known: dict[tuple[int, int, int], float] = {}

    def to_throw(self, left: int, need: int, saved: int) -> float:
        """With `left` dice about to be thrown, which must make `need`."""
        if (left, need, saved) not in self._known:
            self._known[left, need, saved] = self._solve(left, need, saved)
        return self._known[left, need, saved]

    def keeping(self, thrown: int, keep: tuple[int, ...], need: int, saved: int) -> float:
        """After this keep from a throw of `thrown` dice."""
        if len(keep) < thrown:
            return self.to_throw(thrown - len(keep), need - sum(keep), saved)
        return self.settled(need - sum(keep), alone=False)

    def settled(self, off_by: int, *, alone: bool) -> float:
        if not off_by:
            return self.worth.exact
        leads_on = self._is_one_off(off_by) and (alone or self.settings.one_off_pair == "counts")
        return self.worth.one_off if leads_on else self.worth.miss

    def _is_one_off(self, off_by: int) -> bool:
        return self.stage.one_off is not None and 0 < abs(off_by) <= self.settings.margin

    def _solve(self, left: int, need: int, saved: int) -> float:
        settings, faces = self.settings, self.settings.faces
        if not left - settings.margin <= need <= left * faces + settings.margin:
            return self.worth.miss
        throws = _throws(faces, left, settings.keep_sizes)
        if settings.rescue_throws == "single" and not self.stage.is_main:
            return sum(ways * self.settled(need - total, alone=True) for ways, total, _ in throws) / int(faces**left)
        if left == 1:
            return sum(self._last_die(need, face, saved) for face in range(1, faces + 1)) / faces
        # The worth of each keep that leaves dice to throw, by its size and its sum.
        onward = {
            (size, kept): self.to_throw(left - size, need - kept, saved)
            for size in settings.keep_sizes
            if size < left
            for kept in range(size, size * faces + 1)
        }
        worth = 0.0
        for ways, total, keeps in throws:
            if total == need and left >= settings.convaincante_dice:
                worth += ways * self.worth.exact
                continue
            choices = list(map(onward.__getitem__, keeps))
            forbidden = settings.one_off_pair == "forbidden" and self._is_one_off(need - total)
            if not choices or (left in settings.keep_sizes and not forbidden):
                choices.append(self.settled(need - total, alone=False))
            worth += ways * max(choices)
        return worth / int(faces**left)

    def _last_die(self, need: int, face: int, saved: int) -> float:
        stay = self.settled(need - face, alone=True)
        may_reroll = saved and self.stage.is_main and face != need
        return max(stay, self.to_throw(1, need, saved - 1)) if may_reroll else stay


@cache
def _throws(faces: int, dice: int, sizes: range) -> list[tuple[int, int, tuple[tuple[int, int], ...]]]:
    """Each unordered throw: the ways to make it, its total, and the size and sum of each keep but that of all."""
    return [
        (
            factorial(dice) // prod(map(factorial, Counter(throw).values())),
            sum(throw),
            tuple({(size, sum(keep)) for size in sizes if size < dice for keep in combinations(throw, size)}),
        )
        for throw in combinations_with_replacement(range(1, faces + 1), dice)
    ]


@lru_cache(maxsize=256)
def solvable(rules: DiceRules) -> bool:
    """Whether the tables take seconds, and not hours."""
    settings = settings_of(rules)
    faces, dice = settings.faces, max(stage.dice for stage in settings.stages.values())
    keeps = sum(min(comb(dice, size), size * faces) for size in settings.keep_sizes)
    return comb(dice + faces - 1, dice) * dice * faces * keeps <= _MOST_WORK


@lru_cache(maxsize=256)
def solver(rules: DiceRules, stage: str, worth: Worth = EXACT) -> Solver:
    """By default, it plays to end the stage exact."""
    if not solvable(rules):
        raise FourteenError(f"{rules.name} has too many dice or faces to solve exactly")
    settings = settings_of(rules)
    return Solver(settings, settings.stages[stage], worth)


@lru_cache(maxsize=1024)
def scoring_solver(rules: DiceRules, stage: str, target: int, before: tuple[str, ...] = ()) -> Solver:
    """Plays for a point or the game, in this stage or a later one. A return to an earlier stage counts for nothing."""

    def worth(outcome: Outcome) -> float:
        if outcome.wins or outcome.points > outcome.loses:
            return 1
        if outcome.stage is None or outcome.stage in (*before, stage):
            return 0
        return from_start(scoring_solver(rules, outcome.stage, target, (*before, stage)), target)

    ends = settings_of(rules).stages[stage]
    return solver(rules, stage, Worth(worth(ends.exact), worth(ends.one_off or ends.miss), worth(ends.miss)))


def from_start(solved: Solver, target: int, saved: int = 0) -> float:
    stage = solved.stage
    return float(solved.to_throw(stage.dice, target if stage.goal is None else stage.goal, saved))


def chances(rules: DiceRules) -> dict[str, Any]:
    """The best chance that each stage ends exact, and that the whole turn scores.

    `main` and `turn` give, by target, one chance for each number of saved throws. Each later stage has one chance,
    under its name; if its goal is the target, that is for the first target.
    """
    settings = settings_of(rules)
    main, targets = settings.main.name, sorted({*settings.targets, settings.first_target})
    later = {name: from_start(solver(rules, name), settings.first_target) for name in settings.stages if name != main}
    return {
        "main": {target: list(_by_saved(solver(rules, main), target)) for target in targets},
        **later,
        "turn": {target: list(_by_saved(scoring_solver(rules, main, target), target)) for target in targets},
    }


def _by_saved(solved: Solver, target: int) -> Iterator[float]:
    return (from_start(solved, target, saved) for saved in SAVED_THROWS)

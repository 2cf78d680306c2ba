"""The exact chances of a turn of dice, by dynamic programming over the stages of the spec.

A position is the number of dice left and the total that they must make, so one table serves every target.
The pétarde is left out: it is a feat of skill, and the rules give it no chance.
"""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from math import comb, factorial, prod
from typing import Any, NamedTuple

from fourteen._dice.game import DiceRules
from fourteen._dice.settings import Outcome, Settings, Stage
from fourteen._errors import FourteenError

SAVED_THROWS = range(6)
_MOST_WORK = 6_000_000  # keeps weighed for the first throw: ten dice of six faces, or six of nine


class Onward(NamedTuple):
    """A later stage of the turn. What it is worth may depend on the saved throws that are left for it."""

    solved: "Solver"
    goal: int


class Worth(NamedTuple):
    """What each way of ending a stage is worth."""

    exact: float | Onward
    one_off: float | Onward
    miss: float | Onward


EXACT = Worth(1, 0, 0)


def _with_saved(worth: float | Onward, saved: int) -> float:
    return worth.solved.to_throw(worth.solved.stage.dice, worth.goal, saved) if isinstance(worth, Onward) else worth


def takes_saved_throws(settings: Settings, stage: Stage) -> bool:
    return stage.is_main or (settings.saved_in_rescue and not settings.is_single_throw(stage))


class Solver:
    """The worth of each position of one stage under best play."""

    def __init__(self, settings: Settings, stage: Stage, worth: Worth) -> None:
        self.settings, self.stage, self.worth = settings, stage, worth
        self._one_off_pair = settings.one_off_pair_in(stage)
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
        return self.settled(need - sum(keep), saved, alone=False)

    def settled(self, off_by: int, saved: int, *, alone: bool) -> float:
        if not off_by:
            return _with_saved(self.worth.exact, saved)
        leads_on = self._is_one_off(off_by) and (alone or self._one_off_pair == "counts")
        return _with_saved(self.worth.one_off if leads_on else self.worth.miss, saved)

    def _is_one_off(self, off_by: int) -> bool:
        return self.stage.one_off is not None and 0 < abs(off_by) <= self.settings.margin

    def _solve(self, left: int, need: int, saved: int) -> float:
        settings, faces = self.settings, self.settings.faces
        # Out of reach, it makes no difference whether the stage is played on or ends at once.
        if not left - settings.margin <= need <= left * faces + settings.margin:
            return _with_saved(self.worth.miss, saved)
        throws = _throws(faces, left, settings.keep_sizes)
        if settings.is_single_throw(self.stage):
            worths = (ways * self.settled(need - total, saved, alone=True) for ways, total, _ in throws)
            return sum(worths) / int(faces**left)
        if left == 1:
            return sum(self._last_die(need, face, saved) for face in range(1, faces + 1)) / faces
        # The worth of each keep that leaves dice to throw, by its size and its sum.
        onward = {
            (size, kept): self.to_throw(left - size, need - kept, saved)
            for size in settings.keep_sizes
            if size < left
            for kept in range(size, size * faces + 1)
        }
        may_convince = self.stage.is_main or settings.convaincante_in_rescue != "none"
        worth = 0.0
        for ways, total, keeps in throws:
            if total == need and left >= settings.convaincante_dice and may_convince:
                worth += ways * self.settled(0, saved, alone=False)
                continue
            choices = list(map(onward.__getitem__, keeps))
            forbidden = self._one_off_pair == "forbidden" and self._is_one_off(need - total)
            if not choices or (left in settings.keep_sizes and not forbidden):
                choices.append(self.settled(need - total, saved, alone=False))
            worth += ways * max(choices)
        return worth / int(faces**left)

    def _last_die(self, need: int, face: int, saved: int) -> float:
        stay = self.settled(need - face, saved, alone=True)
        may_reroll = saved and face != need and takes_saved_throws(self.settings, self.stage)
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
    settings = rules._settings
    faces, dice = settings.faces, max(stage.dice for stage in settings.stages.values())
    keeps = sum(min(comb(dice, size), size * faces) for size in settings.keep_sizes)
    return comb(dice + faces - 1, dice) * dice * faces * keeps <= _MOST_WORK


@lru_cache(maxsize=256)
def solver(rules: DiceRules, stage: str, worth: Worth = EXACT) -> Solver:
    """By default, it plays to end the stage exact."""
    if not solvable(rules):
        raise FourteenError(f"{rules.name} has too many dice or faces to solve exactly")
    settings = rules._settings
    return Solver(settings, settings.stages[stage], worth)


@lru_cache(maxsize=1024)
def scoring_solver(rules: DiceRules, stage: str, target: int, before: tuple[str, ...] = ()) -> Solver:
    """Plays for a point or the game, in this stage or a later one. A return to an earlier stage counts for nothing."""

    def worth(outcome: Outcome) -> float | Onward:
        if outcome.wins or outcome.points > outcome.loses:
            return 1
        if outcome.stage is None or outcome.stage in (*before, stage):
            return 0
        later = scoring_solver(rules, outcome.stage, target, (*before, stage))
        return Onward(later, _goal(later.stage, target))

    ends = rules._settings.stages[stage]
    return solver(rules, stage, Worth(worth(ends.exact), worth(ends.one_off or ends.miss), worth(ends.miss)))


def from_start(solved: Solver, target: int, saved: int = 0) -> float:
    return float(solved.to_throw(solved.stage.dice, _goal(solved.stage, target), saved))


def _goal(stage: Stage, target: int) -> int:
    return target if stage.goal is None else stage.goal


def chances(rules: DiceRules) -> dict[str, Any]:
    """The best chance that each stage ends exact, and that the whole turn scores.

    `main` and `turn` give, by target, one chance for each number of saved throws. Each later stage has one chance,
    with no saved throw, under its name; if its goal is the target, that is for the first target.
    """
    settings = rules._settings
    main, targets = settings.main.name, sorted({*settings.targets, settings.first_target})
    later = {name: from_start(solver(rules, name), settings.first_target) for name in settings.stages if name != main}
    return {
        "main": {target: by_saved(solver(rules, main), target) for target in targets},
        **later,
        "turn": {target: by_saved(scoring_solver(rules, main, target), target) for target in targets},
    }


def by_saved(solved: Solver, target: int) -> list[float]:
    return [from_start(solved, target, saved) for saved in SAVED_THROWS]

"""The dice rules as tables, built once from the spec."""

from typing import NamedTuple

from fourteen._moves import Action
from fourteen._rules.values import Values


class Outcome(NamedTuple):
    rule: str
    points: int = 0
    loses: int = 0
    wins: bool = False
    stage: str | None = None


class Stage(NamedTuple):
    name: str
    rule: str
    compulsory: str | None  # the rule that it cannot be declined
    is_main: bool
    dice: int
    goal: int | None  # None for the table's target
    exact: Outcome
    one_off: Outcome | None
    miss: Outcome


class Table:
    def __init__(self, values: Values, players: int) -> None:
        self.players = players
        self.faces = [str(face) for face in range(1, values["faces"] + 1)]
        self.points_to_win: int = values["points_to_win"]
        self.first_target: int = values["first_target"]
        self.targets = range(values["lowest_target"], values["highest_target"] + 1)
        self.keep_sizes = range(values["fewest_kept"], values["most_kept"] + 1)
        self.margin: int = values["margin"]
        self.stages = {name: _stage(values, name) for name in values["stages"]}
        self.main = self.stages[values["stages"][0]]
        self.one_off_pair: str = values["one_off_pair"]
        self.single_rescue_throw: bool = values["rescue_throws"] == "single"
        self.convaincante_dice: int = values["convaincante_dice"]
        self.saving: tuple[int | str, int | str] = values["saving"]["from"], values["saving"]["less"]
        self.saved_throws_lapse: bool = values["saved_throws_lapse"]
        self.petarde_kept: int = values["petarde_kept"]
        self.petarde_hit = Outcome("petarde/hit", points=values["petarde_points"])
        self.scorer_continues: bool = values["scorer_continues"]
        self.keeps: dict[tuple[tuple[int, ...], bool], tuple[Action, ...]] = {}  # filled as each throw is first met
        if not self.targets:
            values.reject("lowest_target", "the lowest target is above the highest")
        if not self.keep_sizes:
            values.reject("fewest_kept", "the fewest dice to keep is more than the most")


def _stage(values: Values, name: str) -> Stage:
    def outcome(key: str) -> Outcome:
        found = values[key]
        if found.get("stage", name) not in values["stages"]:
            values.reject(key, f"there is no stage named {found['stage']}")
        return Outcome(values.rule[key], **found)

    dice, goal = values[f"{name}.dice"], values[f"{name}.goal"]
    return Stage(
        name,
        values.rule[f"{name}.dice"],
        f"{name}/compulsory" if f"{name}/compulsory" in values.book.entries else None,
        name == values["stages"][0],
        dice,
        None if goal == "target" else goal,
        outcome(f"{name}.exact"),
        outcome(f"{name}.one_off") if f"{name}.one_off" in values else None,
        outcome(f"{name}.miss"),
    )

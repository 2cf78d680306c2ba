"""The values of the spec that are in force at one table, under the names that they have in the YAML."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from fourteen._rules.values import Values
from fourteen_words import listed, say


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


@dataclass(frozen=True, kw_only=True, eq=False)
class Settings:
    players: int
    faces: int
    points_to_win: int

    first_target: int
    lowest_target: int
    highest_target: int
    target_scope: Literal["table", "until-miss", "own"] = "table"
    naming_after: Literal["any-point", "main"] = "any-point"
    scorer_continues: bool

    stages: Mapping[str, Stage]  # each with its `NAME.dice`, `NAME.goal` and outcomes
    fewest_kept: int
    most_kept: int
    margin: int
    one_off_pair: Literal["miss", "forbidden", "counts"]
    double_on_pair: Literal["as-main", "counts"] = "as-main"
    hopeless: Literal["play-on", "ends"] = "play-on"
    etouffee_optional: bool = False
    rescue_throws: Literal["keep", "single", "double-single"]

    convaincante_dice: int
    convaincante_in_rescue: Literal["exact", "saves", "none"] = "exact"
    saving: Mapping[str, int | Literal["dice", "throws"]]  # throws saved: `from`, `less` the other
    saved_throws_lapse: bool
    saved_in_rescue: bool = False

    petarde_kept: int
    petarde_points: int

    def is_single_throw(self, stage: Stage) -> bool:
        if self.rescue_throws == "double-single":
            return stage.name == "double"
        return self.rescue_throws == "single" and not stage.is_main

    def one_off_pair_in(self, stage: Stage) -> str:
        """What comes of keeping the last two dice together, if that leaves this stage one off."""
        return "counts" if self.double_on_pair == "counts" and not stage.is_main else self.one_off_pair

    @cached_property
    def main(self) -> Stage:
        return next(iter(self.stages.values()))

    @cached_property
    def targets(self) -> range:
        return range(self.lowest_target, self.highest_target + 1)

    @cached_property
    def keep_sizes(self) -> range:
        return range(self.fewest_kept, self.most_kept + 1)

    @cached_property
    def face_names(self) -> list[str]:
        return [str(face) for face in range(1, self.faces + 1)]


def read_settings(values: Values, players: int) -> Settings:
    stages = {name: _stage(values, name) for name in values["stages"]}
    settings = values.into(Settings, players=players, stages=stages)
    if settings.lowest_target > settings.highest_target:
        values.reject("lowest_target", say("the lowest target is above the highest"))
    if settings.fewest_kept > settings.most_kept:
        values.reject("fewest_kept", say("the fewest dice to keep is more than the most"))
    return settings


def _stage(values: Values, name: str) -> Stage:
    def outcome(key: str) -> Outcome:
        found = values[key]
        if found.get("stage", name) not in values["stages"]:
            values.reject(
                key,
                say(
                    "there is no stage named {stage}; choose from: {stages}",
                    stage=found["stage"],
                    stages=listed(values["stages"]),
                ),
            )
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

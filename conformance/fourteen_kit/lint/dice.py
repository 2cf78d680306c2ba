"""Dice rules that the engine can play, and that still make no sense."""

from collections.abc import Iterator

from fourteen.engine import Mistake, Values


def check(values: Values) -> Iterator[Mistake]:
    where, stages = values.book.where_value, values["stages"]
    for stage in stages:
        count, goal = values[f"{stage}.dice"], f"{stage}.goal"
        low, high = count, count * values["faces"]
        goals = ("first_target", "lowest_target", "highest_target") if values[goal] == "target" else (goal,)
        for name in goals if stage == stages[0] or values[goal] != "target" else ():
            if not low <= values[name] <= high:
                problem = f"no throw reaches {name} = {values[name]}: {count} dice make {low} to {high}"
                least = max(low, values["lowest_target"]) if name == "highest_target" else low
                most = min(high, values["highest_target"]) if name == "lowest_target" else high
                least, most = (least, most) if least <= most else (low, high)  # the other end is reported too
                fix = f"set {name} to a number from {least} to {most}, or change {stage}.dice"
                yield Mistake(where(name, f"{stage}.dice", "faces"), problem, fix)
    reached = stages[:1]
    for stage in reached:
        outcomes = (values.get(f"{stage}.{end}", {}) for end in ("exact", "one_off", "miss"))
        reached += {outcome["stage"] for outcome in outcomes if "stage" in outcome} - set(reached)
    for stage in stages:
        is_own = values.book.entries[values.rule[f"{stage}.dice"]]["basis"] == "house" or not values.book.extended
        if stage not in reached and is_own:
            problem = f"nothing leads to the stage {stage}"
            yield Mistake(where(f"{stage}.dice"), problem, f"give some outcome `stage: {stage}`")

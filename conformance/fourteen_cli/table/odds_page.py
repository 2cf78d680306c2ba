"""The odds of the dice, as JSON and as tables for a person."""

from math import sqrt
from random import Random
from typing import Any

from fourteen import DiceRules
from fourteen.engine import odds, settings_of
from fourteen_cli import flags
from fourteen_cli.table.screen import Screen
from fourteen_table import advice
from fourteen_table.advice import Position
from fourteen_table.typed_cards import read_dice
from fourteen_table.voice import Voice, spaced


def read_position(
    rules: DiceRules, voice: Voice, stage: str | None, target: int | None, saved: int, kept: str, thrown: str
) -> Position:
    settings = settings_of(rules)
    at = settings.stages[flags.one_of("stage", stage, list(settings.stages))] if stage else settings.main
    if target is not None and target not in (*settings.targets, settings.first_target):
        raise voice.error("bad-target", target=target, rule=voice.rule("target/range"))
    held, fallen = (tuple(sorted(map(int, read_dice(text, settings.face_names, voice)))) for text in (kept, thrown))
    if len(held) >= at.dice or (fallen and len(held + fallen) != at.dice):
        raise voice.error("wrong-dice", kept=len(held), thrown=len(fallen), stage=voice.stage(at.name), dice=at.dice)
    if held and settings.is_single_throw(at):
        raise voice.error("nothing-kept", rule=voice.rule("etouffee/throws"))
    return Position(at.name, settings.first_target if target is None else target, saved, held, fallen)


def later_stages(rules: DiceRules) -> dict[str, Any]:
    """Where saved throws serve in the later stages too, the chances of those by the number of them."""
    settings = settings_of(rules)
    if not settings.saved_in_rescue:
        return {}
    later = list(settings.stages)[1:]
    return {"by_saved_throws": {name: odds.by_saved(odds.solver(rules, name), settings.first_target) for name in later}}


def advised(rules: DiceRules, position: Position) -> dict[str, Any]:
    choices: list[dict[str, Any]] = [
        {"action": action and str(action), "exact": exact, "turn": turn}
        for action, exact, turn in advice.choices(rules, position)
    ]
    for_turn = max(choices, key=lambda choice: round(choice["turn"], 12))
    return {**position._asdict(), "best": choices[0]["action"], "best_for_turn": for_turn["action"], "choices": choices}


def simulated(rules: DiceRules, position: Position, trials: int, seed: int) -> dict[str, Any]:
    """Each stage from its first throw, at the position's target and with its saved throws."""
    rng, stages = Random(seed), {}
    for stage in settings_of(rules).stages:
        chance = odds.from_start(odds.solver(rules, stage), position.target, position.saved)
        stages[stage] = {
            "calculated": chance,
            "observed": advice.simulate(rules, Position(stage, position.target, position.saved), trials, rng),
            "margin": 1.96 * sqrt(max(0, chance * (1 - chance)) / trials),
        }
    return {"trials": trials, "target": position.target, "saved": position.saved, "stages": stages}


def standing(voice: Voice, stage: str, goal: int, kept: tuple[int, ...], thrown: tuple[int, ...], saved: int) -> str:
    parts = [voice.stage(stage), voice("goal", goal=goal)]
    if kept:
        parts.append(voice("kept", dice=spaced(kept), total=sum(kept)))
    if thrown:
        parts.append(voice("thrown", dice=spaced(thrown)))
    if saved:
        parts.append(voice("saved", saved=saved))
    return voice.listed(parts)


def show(screen: Screen, rules: DiceRules, voice: Voice, document: dict[str, Any]) -> None:
    screen.say(voice.title(), "bold")
    if "position" in document:
        _show_position(screen, rules, voice, document["position"])
    else:
        _show_tables(screen, rules, voice, document)
    if run := document.get("simulation"):
        screen.say()
        screen.say(voice("simulated", trials=run["trials"]), "bold")
        screen.figures(
            ["", voice("calculated"), voice("observed"), voice("interval")],
            (
                [_heading(rules, voice, stage, run["target"], run["saved"]), *map(voice.percent, figures.values())]
                for stage, figures in run["stages"].items()
            ),
        )


def _heading(rules: DiceRules, voice: Voice, stage: str, target: int, saved: int, *dice: tuple[int, ...]) -> str:
    at = settings_of(rules).stages[stage]
    kept, thrown = dice or ((), ())
    usable = saved if odds.takes_saved_throws(settings_of(rules), at) else 0
    return standing(voice, stage, target if at.goal is None else at.goal, kept, thrown, usable)


def _show_tables(screen: Screen, rules: DiceRules, voice: Voice, document: dict[str, Any]) -> None:
    screen.say(voice("odds-main") + voice("gap") + voice("odds-turn"))
    screen.say()
    screen.figures(
        [voice("target"), *map(str, odds.SAVED_THROWS), voice("turn-scores")],
        (
            [str(target), *map(voice.percent, (*chances, document["turn"][target][0]))]
            for target, chances in document["main"].items()
        ),
    )
    screen.say()
    settings = settings_of(rules)
    if later := document.get("by_saved_throws"):
        screen.figures(
            ["", *map(str, odds.SAVED_THROWS)],
            (
                [_heading(rules, voice, stage, settings.first_target, 0), *map(voice.percent, chances)]
                for stage, chances in later.items()
            ),
        )
        return
    for stage in list(settings.stages)[1:]:
        chance = odds.from_start(odds.solver(rules, stage), settings.first_target)
        label = _heading(rules, voice, stage, settings.first_target, 0)
        screen.say(voice("labelled", label=label, text=voice.percent(chance)))


def _show_position(screen: Screen, rules: DiceRules, voice: Voice, at: dict[str, Any]) -> None:
    def worded(action: str | None) -> str:
        verb, *dice = (action or "").split() or [""]
        return spaced([voice(f"verb-{verb}"), *dice]) if verb else voice("no-choice")

    screen.say(_heading(rules, voice, at["stage"], at["target"], at["saved"], at["kept"], at["thrown"]))
    if len(at["choices"]) > 1:
        screen.say(voice("labelled", label=voice("best"), text=worded(at["best"])), "bold green")
    if at["best_for_turn"] != at["best"]:
        screen.say(voice("labelled", label=voice("best-for-turn"), text=worded(at["best_for_turn"])), "bold green")
    screen.say()
    screen.figures(
        [voice("choice"), voice("ends-exact"), voice("turn-scores")],
        ([worded(each["action"]), voice.percent(each["exact"]), voice.percent(each["turn"])] for each in at["choices"]),
    )

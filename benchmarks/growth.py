"""Time and memory at the usual size and at ten times that. Growth is linear if neither outruns the size."""

import json
import os
import shutil
import subprocess
import tempfile
import time
import timeit
import tracemalloc
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import fourteen

# A double étouffée would cut a long game short, so here it scores a point.
LONG_DICE = "extends: quatorze\nrules:\n  - {id: double/exact, set: {double.exact: {points: 1}}}\n"
LONG_CARDS = "extends: doushisi-long\nrules:\n  - {id: deck/cards, set: {copies: 8}}\n"  # the largest deck allowed
GAMES = 30
CASES = 1000


class Cost(NamedTuple):
    size: float
    seconds: float
    megabytes: float


def dice_game(house: Path, times: int) -> Callable[[int], int]:
    rules = fourteen.load(house, options={"points_to_win": 4 * times})

    def play(seed: int) -> int:
        rng, positions = Random(seed), [rules.start(seed)]
        while legal := positions[-1].legal:
            positions.append(positions[-1].apply({seat: rng.choice(actions) for seat, actions in legal.items()}))
        return len(positions)

    return play


def card_game(house: Path, times: int) -> Callable[[int], int]:
    """Nobody claims or wins, so the hand lasts as long as its stock."""
    rules = fourteen.load(house)
    assert isinstance(rules, fourteen.CardRules)

    def play(seed: int) -> int:
        cards = iter(Random(seed).sample(rules.deck, len(rules.deck)))
        hands = [list(islice(cards, size)) for size in rules.hand_sizes]
        positions = [rules.start(hands=hands, stock=islice(cards, 12 * times))]
        while legal := positions[-1].legal:
            idle = {seat: next(a for a in each if a.verb in ("pass", "discard")) for seat, each in legal.items()}
            positions.append(positions[-1].apply(idle))
        return len(positions)

    return play


def per_game(play: Callable[[int], int]) -> Cost:
    """The mean game, with every position of it kept, as the kit keeps them."""
    peaks = 0
    for seed in range(GAMES):  # this also fills the caches
        play(seed)
        tracemalloc.start()
        play(seed)
        peaks += tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    positions = sum(map(play, range(GAMES)))
    seconds = min(timeit.repeat(lambda: sum(map(play, range(GAMES))), "gc.enable()", time.process_time, 5, 1))
    return Cost(positions / GAMES, seconds / GAMES, peaks / GAMES / 1e6)


def command(arguments: list[str], output: Path) -> tuple[float, float]:
    """The CPU seconds of a command and its children, and the peak memory of the largest."""
    with output.open("w") as file:
        child = subprocess.Popen(arguments, stdout=file)
        _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        raise SystemExit(f"{' '.join(arguments)} ended with status {child.returncode}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if os.uname().sysname == "Darwin" else 1e3)


def audited(program: str, folder: Path) -> list[Cost]:
    sample, records, costs = folder / "sample.jsonl", folder / "records.jsonl", []
    for name in fourteen.names():
        watch = ["play", "--rules", name, "--humans", "0", "--games", "5", "--seed", "14", "--record", str(sample)]
        command([program, *watch], folder / "output")
    for cases in (CASES, 10 * CASES):
        with records.open("w") as file:
            file.writelines(islice(cycle(sample.read_text().splitlines(keepends=True)), cases))
        costs.append(Cost(cases, *command([program, "audit", str(records)], folder / "output")))
    return costs


def checked(program: str, folder: Path, effort: str) -> Cost:
    """A deep check has ten times as many cases in this folder."""
    hands = ["--rules", "doushisi-poker52", "--seed", "14", "--case", "doushisi-poker52/generated/seed-14/hands"]
    used = command([program, "check", *hands, "--effort", effort, "--json"], folder / "output")
    return Cost(json.loads((folder / "output").read_text())["cases"]["run"], *used)


def show(label: str, usual: Cost, large: Cost) -> None:
    cells = (
        f"{a:,.{digits}f} → {b:,.{digits}f} (×{b / a:.1f})"
        for a, b, digits in zip(usual, large, (0, 4, 3), strict=True)
    )
    print(f"{label:28}" + "".join(f"{cell:30}" for cell in cells).rstrip(), flush=True)


def report() -> None:
    print(f"{'Growth':28}{'size':30}{'CPU seconds':30}peak MB")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for label, text, game in (("dice", LONG_DICE, dice_game), ("cards", LONG_CARDS, card_game)):
            house = folder / f"long-{label}.yaml"
            house.write_text(text, encoding="utf-8")
            show(f"positions in a game, {label}", per_game(game(house, 1)), per_game(game(house, 10)))
        if (program := shutil.which("fourteen")) and hasattr(os, "wait4"):
            show("games audited", *audited(program, folder))
            show("cases checked", *(checked(program, folder, effort) for effort in ("default", "deep")))
        else:
            print("The number of cases is left out: it needs Unix, and the fourteen command on the PATH.")
    print()

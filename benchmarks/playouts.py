"""Random-playout decisions per CPU second, beside RLCard and OpenSpiel (`pip install 'fourteen[peers]'`).

A decision is one seat listing its legal moves, picking one at random and applying it, forced moves included.
Shuffles, deals and chance nodes are timed and not counted. Only public APIs are used, and RLCard's games are
played bare, with no observation encoded. The engines take turns in short rounds, so that a busy moment
slows them all, and the median round is reported.
"""

import argparse
import platform
import statistics
import time
from collections.abc import Callable
from importlib import import_module
from importlib.metadata import version
from random import Random

import growth

import fourteen

Playout = Callable[[Random], int]  # plays one game, and returns its number of decisions


def ours(name: str) -> Playout:
    rules = fourteen.load(name)

    def playout(rng: Random) -> int:
        game, decisions = rules.start(rng.getrandbits(32)), 0
        while legal := game.legal:
            game = game.apply({seat: rng.choice(actions) for seat, actions in legal.items()})
            decisions += len(legal)
        return decisions

    return playout


def rlcard_mahjong() -> Playout:
    game = import_module("rlcard.games.mahjong.game").MahjongGame()
    game.np_random.seed(14)

    def playout(rng: Random) -> int:
        (state, _), decisions = game.init_game(), 0
        while not game.is_over():
            state, _ = game.step(rng.choice(game.get_legal_actions(state)))
            decisions += 1
        return decisions

    return playout


def rlcard_gin_rummy() -> Playout:
    game = import_module("rlcard.games.gin_rummy.game").GinRummyGame()
    game.np_random.seed(14)

    def playout(rng: Random) -> int:
        game.init_game()
        decisions = 0
        while not game.is_over():
            game.step(rng.choice(game.judge.get_legal_actions()))
            decisions += 1
        return decisions

    return playout


def open_spiel_gin_rummy() -> Playout:
    game = import_module("pyspiel").load_game("gin_rummy")

    def playout(rng: Random) -> int:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            decisions += not state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))  # its chance nodes are all uniform
        return decisions

    return playout


PEERS = {
    "RLCard mahjong": ("rlcard", rlcard_mahjong),
    "RLCard gin rummy": ("rlcard", rlcard_gin_rummy),
    "OpenSpiel gin rummy": ("open_spiel", open_spiel_gin_rummy),
}


def rate(playout: Playout, rng: Random, seconds: float) -> float:
    start, decisions = time.process_time(), 0
    while (spent := time.process_time() - start) < seconds:
        decisions += playout(rng)
    return decisions / spent


def race(rounds: int, seconds: float) -> None:
    engines = {name: ours(name) for name in fourteen.names()}
    for name, (package, make) in PEERS.items():
        try:
            engines[f"{name} {version(package)}"] = make()
        except ImportError:
            print(f"{name} is not installed, and is left out.")
    rng = Random(14)
    rates: dict[str, list[float]] = {name: [] for name in engines}
    for _ in range(rounds + 1):
        for name, playout in engines.items():
            rates[name].append(rate(playout, rng, seconds))
    timed = {name: each[1:] for name, each in rates.items()}  # the first round fills the caches
    medians = {name: statistics.median(each) for name, each in timed.items()}
    best = max((median for name, median in medians.items() if "gin rummy" in name), default=None)
    print(f"{'Decisions per CPU second':30}{'median':>9}{'least':>9}{'most':>9}  over the faster gin rummy")
    for name, each in timed.items():
        ratio = f"{medians[name] / best:.2f}" if best else "-"
        print(f"{name:30}{medians[name]:9,.0f}{min(each):9,.0f}{max(each):9,.0f}  {ratio}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7, help="timed rounds for each engine (default: 7)")
    parser.add_argument("--seconds", type=float, default=0.5, help="CPU seconds in a round (default: 0.5)")
    parser.add_argument("--only", choices=("speed", "growth"), help="run one half of the benchmark")
    given = parser.parse_args()
    if given.rounds < 1 or not given.seconds > 0:
        parser.error("--rounds and --seconds must be above 0")
    print(f"{platform.python_implementation()} {platform.python_version()} on {platform.platform()}\n")
    if given.only != "speed":  # first, since a child process inherits the peak memory of one that has loaded the peers
        growth.report()
    if given.only != "growth":
        race(given.rounds, given.seconds)


if __name__ == "__main__":
    main()

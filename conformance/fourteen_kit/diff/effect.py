"""What an edit does to the game: exact odds for the dice, and seeded games between computer players for the cards."""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from random import Random
from statistics import NormalDist, fmean, stdev
from typing import Any

from fourteen import CardResult, CardRules, DiceRules, FourteenError, computer_action
from fourteen.engine import odds, settings_of
from fourteen_kit.diff.behaviour import behaviour
from fourteen_kit.diff.pair import Pair, Seating

CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
_MOST_AVERAGED = 10**300  # beyond this, a sum of payments may not fit a float
Effect = dict[str, Any]


def effects(pair: Pair, games: int, seed: int, tick: Callable[[str], None]) -> Iterator[Effect]:
    """For the usual table, and for each other size that `by_players` changes in a way of its own."""
    dice = pair.new.book.built_in.header["engine"] == "dice"
    seen = []
    for size in pair.sizes if dice else reversed(pair.sizes):
        old, new = Seating(size, {}).under(pair.old), Seating(size, {}).under(pair.new)
        if not old or not new or (both := (behaviour(old), behaviour(new))) in seen or both[0] == both[1]:
            continue
        seen.append(both)
        try:
            if isinstance(old, DiceRules) and isinstance(new, DiceRules):
                yield {"players": size, "odds": {"old": _odds(old), "new": _odds(new)}}
            elif isinstance(old, CardRules) and isinstance(new, CardRules):
                # Both sides get the same deals, so that luck cancels out of the change.
                results = [[_play(rules, f"{seed}/{game}", tick) for game in range(games)] for rules in (old, new)]
                measures = list(_measures(size, *results))
                yield {"players": size, "games": games, "confidence": CONFIDENCE, "measures": measures}
                if measures[-1]["unit"] != "stakes":
                    yield {"players": size, "note": f"With {size} players, the payments are too large to average."}
        except FourteenError as error:
            yield {"players": size, "note": f"Not measured with {size} players: {error}"}
    if not seen and pair.sizes:
        note = "None, at the tables that both can seat: until an option is switched, they play alike."
        yield {"players": pair.sizes[0 if dice else -1], "note": note}


def _odds(rules: DiceRules) -> dict[str, Any]:
    return {"first_target": settings_of(rules).first_target, **odds.chances(rules)}


def _play(rules: CardRules, seed: str, tick: Callable[[str], None]) -> CardResult:
    tick(f"playing {rules.name}")
    rng = Random(seed)
    game = rules.start(rng.getrandbits(64))
    while not game.result:
        if not game.legal or not all(game.legal.values()):
            raise FourteenError(f"a game of {rules.name} came to a stop with no legal move; try fourteen lint")
        game = game.apply({seat: computer_action(game, seat, rng) for seat in game.legal})
    return game.result


def _measures(size: int, old: list[CardResult], new: list[CardResult]) -> Iterator[dict[str, Any]]:
    for winner in (*range(size), None):
        samples = [[float(result.winner == winner) for result in side] for side in (old, new)]
        yield _measure("void hands" if winner is None else f"seat {winner} wins", "share", *samples)
    if any(max(result.payments) > _MOST_AVERAGED for result in (*old, *new)):
        return
    samples = [[float(max(result.payments)) for result in side] for side in (old, new)]
    yield _measure("mean payment", "stakes", *samples)


def _measure(name: str, unit: str, old: list[float], new: list[float]) -> dict[str, Any]:
    estimate = share if unit == "share" else mean
    change = mean([after - before for before, after in zip(old, new, strict=True)])
    if unit == "share" and change["low"] == change["high"] == 0:  # no game differed, yet the next one might
        change |= {"low": -(bound := share([0.0] * len(old))["high"]), "high": bound}
    return {"name": name, "unit": unit, "old": estimate(old), "new": estimate(new), "change": change}


def mean(sample: Sequence[float]) -> dict[str, float]:
    centre, reach = fmean(sample), _Z * stdev(sample) / sqrt(len(sample))
    return {"mean": centre, "low": centre - reach, "high": centre + reach}


def share(sample: Sequence[float]) -> dict[str, float]:
    """Wilson's interval, which stays honest near 0 and 1."""
    count, seen = len(sample), fmean(sample)
    centre, reach = seen + _Z**2 / (2 * count), _Z * sqrt(seen * (1 - seen) / count + _Z**2 / (4 * count**2))
    scale = 1 + _Z**2 / count
    return {"mean": seen, "low": max(0.0, (centre - reach) / scale), "high": min(1.0, (centre + reach) / scale)}

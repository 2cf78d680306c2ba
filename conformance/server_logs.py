"""Games played by the reference, and written down as a server would, for the audit's tests and its benchmark."""

from collections.abc import Callable
from random import Random
from typing import Any

from fourteen import Action, CardGame, CardRules, computer_action
from fourteen.engine import Game, Rules

Player = Callable[[Game, int, Random], Action]
_FROM_STOCK = {"flip": "flips", "draw": "draws"}
_IMPLIED = ("pass", "stay", "draw", "flip")


def eager(game: Game, seat: int, rng: Random) -> Action:
    """Wins and melds more often than chance would, so that the rarer rules come up."""
    weights = {"hu": 30, "gang": 30, "tou": 8, "peng": 8, "bao": 8, "chi": 3}
    actions = game.legal[seat]
    return rng.choices(actions, [weights.get(action.verb, 1) for action in actions])[0]


def log(rules: Rules, rng: Random, player: Player = computer_action, *, tidy: bool = False) -> dict[str, Any]:
    """One whole game, with any dealer. Unless it is to be `tidy`, passes and losing claims come and go at random."""
    size, dealer = rules.players, rng.randrange(rules.players)
    seats = [(seat + dealer) % size for seat in range(size)]  # the server's number for each of the engine's
    record: dict[str, Any] = {"players": size, "dealer_seat": dealer}
    game: Game = rules.start(rng.getrandbits(32))
    if isinstance(rules, CardRules):
        cards = iter(rng.sample(rules.deck, len(rules.deck)))
        hands = [[next(cards) for _ in range(count)] for count in rules.hand_sizes]
        piao = [seat for seat in range(size) if "piao" in rules.options and rng.random() < 0.3]
        game = rules.start(hands=hands, stock=list(cards), piao=piao)
        record |= {"hands": [hands[seats.index(seat)] for seat in range(size)], "piao": [seats[seat] for seat in piao]}
    events = _from_the_stock(game)
    while game.legal:
        move = {seat: _with_outcome(game, seat, str(player(game, seat, rng)), rng) for seat in game.legal}
        game = game.apply(move)
        lost = {step.seat for step in game.steps if step.event == "outclaimed"}
        said = [
            (seat, action)
            for seat, action in move.items()
            if (seat not in lost and action not in _IMPLIED) or (not tidy and rng.random() < 0.5)
        ]
        if not tidy and rng.random() < 0.2 and (idle := rng.randrange(size)) not in move:
            said.append((idle, "pass"))
        events += [*rng.sample(said, len(said)), *_from_the_stock(game)]
    return {**record, "events": [f"{seats[seat]} {action}" for seat, action in events], "result": _result(game, seats)}


def _from_the_stock(game: Game) -> list[tuple[int, str]]:
    return [
        (step.seat, f"{_FROM_STOCK[step.event]} {step.args[0]}") for step in game.steps if step.event in _FROM_STOCK
    ]


def _with_outcome(game: Game, seat: int, action: str, rng: Random) -> str:
    if action == "petarde":
        return f"petarde {rng.choice(['hit', 'miss'])}"
    if action not in ("roll", "reroll"):
        return action
    throws = (" ".join([action, *rng.choices("123456", k=count)]) for count in range(1, 7))
    return next(throw for throw in throws if not game.refusal(seat, throw))


def _result(game: Game, seats: list[int]) -> dict[str, Any]:
    assert game.result
    ours = [seats.index(seat) for seat in range(len(seats))]
    result: dict[str, Any] = {"winner": None if game.result.winner is None else seats[game.result.winner]}
    if not isinstance(game, CardGame):
        return {**result, "scores": [game.scores[seat] for seat in ours]}
    result["winners"] = sorted(seats[seat] for seat in game.winners)
    result["payments"] = [game.result.payments[seat] for seat in ours]
    if score := game.result.score:
        result |= {"fan": score.fan} if score.points is None else {"fan": score.fan, "points": score.points}
    return result

"""Games played by the reference, and written down as a server would. The audit's benchmark uses them too."""

from fourteen import CardGame
from fourteen_table.players import choose

FROM_STOCK = {"flip": "flips", "draw": "draws"}


def eager(game, seat, rng):
    """Wins and melds more often than chance would, so that the rarer rules come up."""
    weights = {"hu": 30, "gang": 30, "tou": 8, "peng": 8, "bao": 8, "chi": 3}
    actions = game.legal[seat]
    return rng.choices(actions, [weights.get(action.verb, 1) for action in actions])[0]


def log(rules, rng, player=choose, *, tidy=False):
    """One whole game. Unless it is to be `tidy`, passes and losing claims come and go at random."""
    game, dealer, size = rules.start(rng.getrandbits(32)), rng.randrange(rules.players), rules.players
    seats = [(seat + dealer) % size for seat in range(size)]  # the server's number for each of the engine's

    def by_seat(row):
        return [row[seats.index(seat)] for seat in range(size)]

    def from_the_stock():
        steps = [step for step in game.steps if step.event in FROM_STOCK]
        return [f"{seats[step.seat]} {FROM_STOCK[step.event]} {step.args[0]}" for step in steps]

    record, events = {"players": size, "dealer_seat": dealer}, []
    if isinstance(game, CardGame):
        cards = iter(rng.sample(rules.deck, len(rules.deck)))
        hands = [[next(cards) for _ in range(count)] for count in rules.hand_sizes]
        piao = [seat for seat in range(size) if "piao" in rules.options and rng.random() < 0.3]
        game = rules.start(hands=hands, stock=list(cards), piao=piao)
        record |= {"hands": by_seat(hands), "piao": [seats[seat] for seat in piao]}
        events += from_the_stock()
    while game.legal:
        move = {seat: str(player(game, seat, rng)) for seat in game.legal}
        if not isinstance(game, CardGame):
            move = {seat: _with_outcome(game, action, rng) for seat, action in move.items()}
        is_window = isinstance(game, CardGame) and game.offer
        game = game.apply(move)
        lost = {step.seat for step in game.steps if step.event == "outclaimed"}
        optional = {seat for seat, action in move.items() if action in ("pass", "stay", "draw", "flip")} | lost
        said = [
            (seat, action) for seat, action in move.items() if seat not in optional or not (tidy or rng.random() < 0.5)
        ]
        if not tidy and rng.random() < 0.2:
            said += [(seat, "pass") for seat in rng.sample(range(size), 1) if seat not in move]
        if is_window:
            rng.shuffle(said)
        events += [f"{seats[seat]} {action}" for seat, action in said]
        events += from_the_stock() if isinstance(game, CardGame) else []
    winner = game.result.winner
    result = {"winner": None if winner is None else seats[winner]}
    if not isinstance(game, CardGame):
        return {**record, "events": events, "result": {**result, "scores": by_seat(game.scores)}}
    result |= {"winners": sorted(seats[seat] for seat in game.winners), "payments": by_seat(game.result.payments)}
    if score := game.result.score:
        result |= {"fan": score.fan} if score.points is None else {"fan": score.fan, "points": score.points}
    return {**record, "events": events, "result": result}


def _with_outcome(game, action, rng):
    if action == "petarde":
        return f"petarde {rng.choice(['hit', 'miss'])}"
    if action not in ("roll", "reroll"):
        return action
    throws = (" ".join([action, *rng.choices("123456", k=count)]) for count in range(1, 7))
    return next(throw for throw in throws if not game.refusal(next(iter(game.legal)), throw))

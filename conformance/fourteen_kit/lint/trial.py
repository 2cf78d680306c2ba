"""A few seeded games, to show that play ends and that somebody can win."""

from collections.abc import Iterator
from random import Random

from fourteen import Action, CardGame, CardRules, DiceGame, DiceRules, computer_action
from fourteen.engine import Mistake, Rules, book_of, settings_of
from fourteen_kit.generate.card_games import card_game
from fourteen_kit.lint.findings import Checked

GAMES = 4  # at each size of table, and more until one is won
MOST_SHUFFLED, MOST_STACKED = 30, 150
MOST_MOVES = 20_000
POINTS_TO_GO = 4  # a long dice game is joined near its end


def play(rules: Rules, checked: Checked) -> Iterator[Mistake]:
    return _cards(rules, checked) if isinstance(rules, CardRules) else _dice(rules, checked)


def _cards(rules: CardRules, checked: Checked) -> Iterator[Mistake]:
    rng, won, count = Random(0), 0, 0
    while count < GAMES or (not won and count < MOST_SHUFFLED + MOST_STACKED):
        game = rules.start(count) if count < MOST_SHUFFLED else card_game(rules, rng, short_stock=False).game
        assert isinstance(game, CardGame)
        while not game.result:  # every round takes a card from the stock
            game = game.apply({seat: computer_action(game, seat, rng) for seat in game.legal})
        count += 1
        if game.result.winner is not None:
            won += 1
    checked.games += count
    checked.won += won
    if not won:
        settings = settings_of(rules)
        names = ("min_fan", "min_points", "dealer_min_points", "claim_order", "pair_sum", "dealer_cards", "other_cards")
        problem = f"none of {MOST_SHUFFLED + MOST_STACKED} games was won, even with stacked decks"
        fix = "lower the minimum of points, deal fewer cards, or allow more ways to win"
        where = book_of(rules).where_value(*names, players=rules.players)
        if settings.min_fan:
            fix = f"lower min_fan, {fix}"
        if settings.forbidding:
            where, fix = book_of(rules).where(settings.forbidding[0]), f"narrow {settings.forbidding[0]}, {fix}"
        yield Mistake(where, problem, fix)
    elif count > MOST_SHUFFLED:
        checked.notes.append(f"{rules.players} players won none of {MOST_SHUFFLED} fair deals, only a stacked one")


def _dice(rules: DiceRules, checked: Checked) -> Iterator[Mistake]:
    rng, won = Random(0), 0
    for seed in range(GAMES):
        game = rules.start(seed, scores=[max(0, settings_of(rules).points_to_win - POINTS_TO_GO)] * rules.players)
        for _ in range(MOST_MOVES):
            if game.result:
                break
            game = game.apply(_throwers_choice(game, rng))
        if game.result:
            won += 1
    checked.games += GAMES
    checked.won += won
    if not won:
        outcomes = [f"{stage}.{end}" for stage in settings_of(rules).stages for end in ("exact", "one_off", "miss")]
        problem = f"games do not end: none of {GAMES} was won within {MOST_MOVES:,} moves"
        fix = "give an outcome `points` or `wins`, let fewer lose points, and let every chain of stages end"
        yield Mistake(book_of(rules).where_value(*outcomes, "petarde_points"), problem, fix)


def _throwers_choice(game: DiceGame, rng: Random) -> Action:
    """Keeps the dice that leave the likeliest total. Exact play would take too long with many dice."""
    (actions,) = game.legal.values()
    if actions[0].verb != "keep" or rng.random() < 0.2:
        return rng.choice(actions)
    mean = (settings_of(game.rules).faces + 1) / 2
    wanted = game.goal - sum(game.kept)
    return min(actions, key=lambda it: abs(wanted - sum(map(int, it.args)) - mean * (len(game.thrown) - len(it.args))))

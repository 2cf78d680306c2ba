"""Deals the cards that a plot has asked for, and plays it on the reference."""

from collections.abc import Iterator

from fourteen import CardGame, CardRules
from fourteen.engine import state_of
from fourteen_kit.generators.blanks import Blanks
from fourteen_kit.generators.hands import some_piao
from fourteen_kit.generators.intents import verb_of
from fourteen_kit.generators.novelty import Facts, Novelty, echoed, named
from fourteen_kit.generators.option_sets import Mixes
from fourteen_kit.generators.plots import Beat, Plot
from fourteen_kit.generators.refit import Replay
from fourteen_kit.generators.steering import Draft, Steering
from fourteen_kit.generators.stock_ends import new_stock_ends
from fourteen_kit.generators.wrong_moves import WrongMoves

_LEFT = [0, 0, 0, 1, 1, 2, 3, 4, 4, 5, 7, 9, 12, None, None, None]  # in the stock when the plot ends; None for all


def plotted_games(tables: Mixes, rng: Steering, *, short_stock: bool) -> Iterator[Draft]:
    """A game at each table, and the wrong moves and short stocks that branch off it."""
    wrong, sent = WrongMoves(rng), Novelty()
    for rules, options in tables:
        assert isinstance(rules, CardRules)
        switched = named(options)
        game = _staged(rules, rng, sent, switched, short_stock=short_stock)
        yield from echoed(game, sent)
        yield from wrong.of(game, switched)
        for cut in new_stock_ends(game, sent, switched) if short_stock else ():
            yield cut
            yield from wrong.of(cut, switched, -2)


def _staged(rules: CardRules, rng: Steering, won: Novelty, switched: Facts, *, short_stock: bool) -> Draft:
    to_the_end = rng.chance(0.015 if short_stock else 0.2)
    left = rng.pick(_LEFT) if short_stock and not to_the_end else None
    plot = Plot(rules, rng, won, switched)
    plot.write(wins=rng.chance(0.5 if to_the_end else 0.8 if left in (0, 1) else 1), to_the_end=to_the_end)
    return perform(rules, plot.cards, plot.beats, left, rng)


def perform(rules: CardRules, cards: Blanks, beats: list[Beat], left: int | None, rng: Steering) -> Draft:
    """`left` is how many cards the stock has beyond those that the beats draw; None for all."""
    hands, stock = cards.setup(left)
    replay = Replay(rules, {"hands": hands, "stock": stock, "piao": some_piao(rules, rng)})
    if all(_act(replay, beat, len(stock), rng) for beat in beats):
        for _ in range(4):  # on to the end of the stock, if that is near
            game = replay.game
            if isinstance(game, CardGame) and game.legal and len(game.stock) <= 2:
                replay.play({seat: str(rng.pick(actions)) for seat, actions in game.legal.items()})
    return replay.draft()


def _act(replay: Replay, beat: Beat, stock: int, rng: Steering) -> bool:
    """Returns whether the game goes on. Where the plot has guessed wrong, its move is sent to be refused."""
    while isinstance(game := replay.game, CardGame) and replay.may_pass and _is_before(game, beat, stock):
        replay.play({})
    if not beat.claims or replay.game.result:
        return not replay.game.result
    claims = beat.claims.items()
    return replay.play(
        {seat: rng.spelt(verb_of(intent), [each.card for each in held]) for seat, (intent, held) in claims}
    )


def _is_before(game: CardGame, beat: Beat, stock: int) -> bool:
    """For a game at an opening or a window. A discard's window has the same stock as the 小家's choice after it."""
    state, drawn = state_of(game), stock - len(game.stock)
    if beat.phase == "opening":
        return state.phase == "opening" and state.seat < beat.seat
    return state.phase == "opening" or drawn < beat.drawn or (drawn == beat.drawn and beat.phase == "choice")

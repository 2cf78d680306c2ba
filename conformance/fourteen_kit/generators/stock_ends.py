"""Replays a game with the stock cut short, so that it runs out at a chosen draw."""

from collections.abc import Hashable, Iterator

from fourteen import CardGame
from fourteen_kit.generators.card_games import taken_from_stock
from fourteen_kit.generators.refit import Replay
from fourteen_kit.generators.steering import Draft, Steering


def stock_ends(draft: Draft, luck: Steering, quota: int) -> Iterator[Draft]:
    """Finds the path to the stock that has been cut least, and leaves it 0, 1, 2 and 3 cards."""
    assert draft.answer
    games = [each for each in draft.answer.games if isinstance(each, CardGame)]
    paths = [(index, path) for index, game in enumerate(games) for path in _paths(game)]
    if not paths:
        return
    index, path = luck.rarest(paths, lambda each: each[1])
    if luck.reached[path] > quota:
        return
    ends = [from_top for game in games[:index] for _, from_top in taken_from_stock(game)]
    stock = draft.fields["stock"]
    top, bottom = sum(ends), len(stock) - ends.count(False)
    draws_bottom = any(not from_top for _, from_top in taken_from_stock(games[index]))
    for left in range(min(4, bottom - top)):
        kept = stock[bottom - left : bottom] if draws_bottom else stock[top : top + left]
        replay = Replay(draft.rules, {**draft.fields, "stock": stock[:top] + kept + stock[bottom:]})
        # A move that the short stock forbids is worth sending too.
        cut = bottom - top - left
        replay.follow(draft.fields["moves"][: index + 1], (len(game.stock) - cut for game in games))
        if not replay.refused_by and not replay.game.result:
            replay.pass_until(max(0, len(games[index].stock) - cut), {})
        yield replay.draft()


def _paths(game: CardGame) -> list[Hashable]:
    """How this position was reached from the stock, and each way in which it may draw on it or end."""
    state = game._state
    steps = tuple(rule for rule, _, event, _ in state.steps if event in ("replace", "aside", "take", "reach"))[:3]
    offered = {
        action.rule for actions in state.legal.values() for action in actions if action.verb not in ("discard", "pass")
    }
    declared = state.seat in state.declared
    return [*[("steps", steps, declared)] * bool(steps), *((rule, state.phase, declared) for rule in sorted(offered))]

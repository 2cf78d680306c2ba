"""Replays a game with the stock cut short, so that it runs out at a chosen draw."""

from collections.abc import Hashable, Iterator
from functools import lru_cache

from fourteen import CardGame
from fourteen.engine import settings_of, state_of
from fourteen_kit.generators.card_games import taken_from_stock
from fourteen_kit.generators.novelty import Facts, Novelty, Setting, facts_of, standing
from fourteen_kit.generators.refit import Replay
from fourteen_kit.generators.steering import Draft, Steering


def stock_ends(draft: Draft, rng: Steering, quota: int) -> Iterator[Draft]:
    """Finds the path to the stock that has been cut least, and leaves it 0, 1, 2 and 3 cards."""
    assert draft.answer
    games = [each for each in draft.answer.games if isinstance(each, CardGame)]
    paths = [(index, path) for index, game in enumerate(games) for path in _paths(game)]
    if not paths:
        return
    index, path = rng.rarest(paths, lambda each: each[1])
    if rng.reached[path] > quota:
        return
    yield from filter(None, (_cut(draft, games, index, left) for left in range(4)))


def new_stock_ends(draft: Draft, sent: Novelty, switched: Facts) -> Iterator[Draft]:
    """Empties the stock at each flip or draw, and runs it low at each choice, that is in a new setting."""
    assert draft.answer
    games = [each for each in draft.answer.games if isinstance(each, CardGame)]
    for index, game in enumerate(games):
        lefts = {*_at_draws(game, sent, switched), *_at_choices(game, sent)}
        yield from filter(None, (_cut(draft, games, index, left) for left in sorted(lefts)))


def _at_draws(game: CardGame, sent: Novelty, switched: Facts) -> Iterator[int]:
    """Stocks that fail one of the draws on the way to this state, or that it just empties."""
    taken = 0
    cause: tuple[str, ...] = ()  # of the next card's leaving the stock
    for rule, seat, event, _ in state_of(game).steps:
        if event in ("flip", "draw"):
            who = standing(game, seat)
            if sent.meet((event, cause), _facts(who, game.rules.players, switched)):
                yield taken
            taken += 1
            if cause and sent.meet((event, cause, "the last card"), facts_of(who)):
                yield taken
            cause = cause + ("again",) * (len(cause) < 4) if event == "draw" else ()
        elif event in ("replace", "aside", "take") or rule == "claim/turn":
            cause = (*cause[-3:], rule)


def _at_choices(game: CardGame, sent: Novelty) -> Iterator[int]:
    """Stocks that leave 0, 1 or 2 cards when a win or a meld is on offer."""
    state = state_of(game)
    moment = (
        state.source,
        state.drew_for if state.phase == "turn" else state.seat == settings_of(game.rules).small_hand_seat,
    )
    for seat, actions in state.legal.items():
        for rule in dict.fromkeys(action.rule for action in actions if action.verb not in ("discard", "pass")):
            facts = facts_of((standing(game, seat), moment), 2)
            yield from (len(taken_from_stock(game)) + left for left in range(3) if sent.meet((rule, left), facts))


@lru_cache(maxsize=1 << 12)
def _facts(who: Setting, players: int, switched: Facts) -> Facts:
    """A declared 小家 has a turn like nobody else's, so it meets each option anew."""
    own = {(who, value) for value in switched if who == (True, (False, True))}
    return facts_of((who, players)) | switched | own


def _cut(draft: Draft, games: list[CardGame], index: int, left: int) -> Draft | None:
    """The game up to a state and its move, with this many cards in the stock on the way to that state."""
    ends = [from_top for game in games[:index] for _, from_top in taken_from_stock(game)]
    stock = draft.fields["stock"]
    top, bottom = sum(ends), len(stock) - ends.count(False)
    if left >= bottom - top:
        return None
    draws_bottom = any(not from_top for _, from_top in taken_from_stock(games[index]))
    kept = stock[bottom - left : bottom] if draws_bottom else stock[top : top + left]
    replay = Replay(draft.rules, {**draft.fields, "stock": stock[:top] + kept + stock[bottom:]})
    # A move that the short stock forbids is worth sending too.
    cut = bottom - top - left
    replay.follow(draft.fields["moves"][: index + 1], (len(game.stock) - cut for game in games))
    if not replay.refused_by and not replay.game.result:
        replay.pass_until(max(0, len(games[index].stock) - cut), {})
    return replay.draft()


def _paths(game: CardGame) -> list[Hashable]:
    """How this position was reached from the stock, and each way in which it may draw on it or end."""
    state = state_of(game)
    steps = tuple(rule for rule, _, event, _ in state.steps if event in ("replace", "aside", "take", "reach"))[:3]
    offered = {
        action.rule for actions in state.legal.values() for action in actions if action.verb not in ("discard", "pass")
    }
    declared = state.seat in state.declared
    return [*[("steps", steps, declared)] * bool(steps), *((rule, state.phase, declared) for rule in sorted(offered))]

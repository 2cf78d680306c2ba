"""Replays a game with the stock cut short, so that it runs out at a chosen draw."""

from collections.abc import Hashable, Iterator

from fourteen import CardGame, CardRules, IllegalMoveError
from fourteen_kit.generators.card_games import card_game, taken_from_stock
from fourteen_kit.generators.steering import Draft, Steering
from fourteen_kit.protocol import replies
from fourteen_kit.protocol.messages import Message


def stock_ends(rules: CardRules, luck: Steering) -> Iterator[Draft]:
    """Finds the path to the stock that has been cut least, and leaves it 0, 1, 2 and 3 cards."""
    game = card_game(rules, luck, 16, short_stock=False)
    assert game.answer
    games = [each for each in game.answer.games if isinstance(each, CardGame)]
    index = luck.rarest(range(len(games)), lambda index: _path(games[index]))
    taken = [taken_from_stock(each) for each in games[:index]]
    top, bottom = sum(each[0] for each in taken), sum(each[1] for each in taken)
    stock, moves = game.fields["stock"], game.fields["moves"][: index + 2]
    middle, tail = stock[top : len(stock) - bottom], stock[len(stock) - bottom :]
    draws_bottom = taken_from_stock(games[index])[1] > 0
    for left in range(min(3, len(middle)) + 1):
        kept = middle[len(middle) - left :] if draws_bottom else middle[:left]
        yield _refit(rules, {**game.fields, "stock": stock[:top] + kept + tail}, moves)


def _path(game: CardGame) -> Hashable:
    steps = tuple(dict.fromkeys(step.rule for step in game.steps))
    melds = {
        action.rule
        for actions in game.legal.values()
        for action in actions
        if action.verb in ("peng", "gang", "tou", "hu")
    }
    return steps, tuple(sorted(melds)), bool(game.declared)


def _refit(rules: CardRules, setup: Message, moves: list[dict[str, str]]) -> Draft:
    """Plays the old moves for as long as they make sense. One that the short stock forbids is worth sending too."""
    games, played = [replies.start(rules, setup)], []
    for move in moves:
        game = games[-1]
        claims = {int(seat): action for seat, action in move.items() if action != "pass"}
        may_pass = game._state.phase == "window" or (game._state.phase == "opening" and not claims)
        if not claims and not may_pass:
            break
        fitted = dict.fromkeys(game.legal if may_pass else (), "pass") | claims
        played.append({str(seat): action for seat, action in fitted.items()})
        try:
            games.append(game.apply(fitted))
        except IllegalMoveError as error:
            return Draft(rules, "play", {**setup, "moves": played}, replies.played(games, error.rule))
    return Draft(rules, "play", {**setup, "moves": played}, replies.played(games))

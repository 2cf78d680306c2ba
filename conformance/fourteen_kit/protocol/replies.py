"""What the reference replies to a well-formed request."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from fourteen import Action, CardGame, CardRules, DiceGame, DiceRules, IllegalMoveError, Score
from fourteen.engine import Rules, book_of, settings_of, state_of
from fourteen_kit.protocol.messages import Message

AnyGame = DiceGame | CardGame
_notation = cache(Action.__str__)


class Answer(NamedTuple):
    """A reply, and the reasoning behind it."""

    reply: Message
    games: Sequence[AnyGame] = ()  # one for each state
    refused_by: str | None = None
    score: Score | None = None


def features(rules: Rules) -> list[str]:
    """The operations and the parts of a score that a rule set has."""
    if isinstance(rules, DiceRules):
        return ["play"]
    settings = settings_of(rules)
    has = {"dealer": settings.next_dealer is not None, "points": settings.deck.points is not None}
    return [name for name in ("deal", "dealer", "hand", "play", "points", "fan", "payments") if has.get(name, True)]


def request(rules: Rules, op: str, fields: Message) -> Message:
    """A request under these rules, all but its id."""
    built_in = book_of(rules).built_in
    options = {
        name: rules.options[name] for name, each in built_in.options.items() if rules.options[name] != each.default
    }
    return {"op": op, "ruleset": built_in.name, "players": rules.players, "options": options, **fields}


def answer(rules: Rules, asked: Message) -> Answer:
    if asked["op"] == "play":
        return _play(rules, asked)
    assert isinstance(rules, CardRules)
    if asked["op"] == "deal":
        stock = len(rules.deck) - sum(rules.hand_sizes)
        return Answer({"hands": list(rules.hand_sizes), "stock": stock, "deck": list(rules.deck)})
    if asked["op"] == "dealer":
        return Answer(
            {"dealer": rules.next_dealer(asked["winner"], cutter=asked.get("cutter"), card=asked.get("card"))}
        )
    situation = {field: asked[field] for field in ("melds", "aside", "seat", "source", "bao", "piao")}
    score = rules.score(asked["cards"], shown_by=asked["from"], **situation)
    return Answer({"win": score.win, **(_worth(score) if score.win else {})}, score=score)


def start(rules: Rules, setup: Message) -> AnyGame:
    if isinstance(rules, DiceRules):
        return rules.start(target=setup["target"], scores=setup["scores"])
    return rules.start(hands=setup["hands"], stock=setup["stock"], piao=setup["piao"])


def _play(rules: Rules, asked: Message) -> Answer:
    games = [start(rules, asked)]
    for move in asked["moves"]:
        try:
            games.append(games[-1].apply({int(seat): action for seat, action in move.items()}))
        except IllegalMoveError as error:
            return played(games, error.rule)
    return played(games)


def played(games: Sequence[AnyGame], refused_by: str | None = None) -> Answer:
    reply: Message = {"refused": len(games) - 1} if refused_by else {}
    return Answer({**reply, "states": [state(game) for game in games]}, games, refused_by)


def state(game: AnyGame) -> Message:
    if isinstance(game, DiceGame):
        if game.result:
            return {"result": {"winner": game.result.winner, "scores": list(game.scores)}}
        return {"legal": _legal(game), "scores": list(game.scores), "target": game.target}
    if game.result:
        worth = _worth(game.result.score) if game.result.score else {"payments": list(game.result.payments)}
        return {"result": {"winner": game.result.winner, **worth}}
    return {"legal": _legal(game), "stock": len(game.stock), "hands": list(map(list, game.hands))}


def _legal(game: AnyGame) -> dict[str, list[str]]:
    return {str(seat): list(map(_notation, actions)) for seat, actions in state_of(game).legal.items()}


def _worth(score: Score) -> Message:
    points = {} if score.points is None else {"points": score.points}
    return {**points, "fan": score.fan, "payments": list(score.payments)}

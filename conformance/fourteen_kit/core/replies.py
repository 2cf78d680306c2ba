"""What the reference replies to a well-formed request."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from fourteen import Action, CardRules, DiceGame, DiceRules, Score
from fourteen.engine import Game, Rules, settings_of, state_of
from fourteen_kit.core.messages import Message
from fourteen_kit.core.playthrough import Playthrough
from fourteen_kit.core.request import Request

_notation = cache(Action.__str__)


class Answer(NamedTuple):
    """A reply, and the reasoning behind it."""

    reply: Message
    games: Sequence[Game] = ()  # one for each state
    refused_by: str | None = None
    score: Score | None = None


def features(rules: Rules) -> list[str]:
    """The operations and the parts of a score that a rule set has."""
    if isinstance(rules, DiceRules):
        return ["play"]
    settings = settings_of(rules)
    has = {"dealer": settings.next_dealer is not None, "points": settings.deck.points is not None}
    return [name for name in ("deal", "dealer", "hand", "play", "points", "fan", "payments") if has.get(name, True)]


def answer(rules: Rules, request: Request) -> Answer:
    """The only source of an expected reply. Raises SetupError if these rules cannot be put in the position."""
    if request["op"] == "play":
        return played(Playthrough(rules, request).follow(request["moves"]))
    assert isinstance(rules, CardRules)
    if request["op"] == "deal":
        stock = len(rules.deck) - sum(rules.hand_sizes)
        return Answer({"hands": list(rules.hand_sizes), "stock": stock, "deck": list(rules.deck)})
    if request["op"] == "dealer":
        dealer = rules.next_dealer(request["winner"], cutter=request.get("cutter"), card=request.get("card"))
        return Answer({"dealer": dealer})
    score = rules.score(
        request["cards"],
        melds=request["melds"],
        aside=request["aside"],
        seat=request["seat"],
        source=request["source"],
        shown_by=request["from"],
        bao=request["bao"],
        piao=request["piao"],
        card=request.get("card"),
        last=request.get("last", False),
        declared=request.get("declared", ()),
    )
    return Answer({"win": score.win, **(_worth(score) if score.win else {})}, score=score)


def played(game: Playthrough) -> Answer:
    """The answer to the request of a game that the engine has played already."""
    reply: Message = {"refused": len(game.games) - 1} if game.refused_by else {}
    return Answer({**reply, "states": list(map(state, game.games))}, tuple(game.games), game.refused_by)


@lru_cache(maxsize=256)  # the branches of a game share its positions
def state(game: Game) -> Message:
    if isinstance(game, DiceGame):
        if game.result:
            return {"result": {"winner": game.result.winner, "scores": list(game.scores)}}
        return {"legal": _legal(game), "scores": list(game.scores), "target": game.target}
    if game.result:
        winners = {"winners": list(game.winners)} if settings_of(game.rules).winners == "all" else {}
        worth = _worth(game.result.score) if game.result.score else {}
        return {"result": {"winner": game.result.winner, **winners, **worth, "payments": list(game.result.payments)}}
    return {"legal": _legal(game), "stock": len(game.stock), "hands": list(map(list, game.hands))}


def _legal(game: Game) -> dict[str, list[str]]:
    return {str(seat): list(map(_notation, actions)) for seat, actions in state_of(game).legal.items()}


def _worth(score: Score) -> Message:
    points = {} if score.points is None else {"points": score.points}
    return {**points, "fan": score.fan, "payments": list(score.payments)}

"""Replays one record, and finds its first illegal move or else what is wrong with its result."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from fourteen import CardGame, CardRules, IllegalMoveError, SpecError
from fourteen.engine import Game, book_of, score_hand, settings_of, spelling, state_of
from fourteen_kit.audit.records import Record
from fourteen_kit.check.blame.suspects import LIKELY, suspects
from fourteen_kit.core import replies
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import Difference
from fourteen_kit.core.messages import MalformedError, Message
from fourteen_kit.core.playthrough import Playthrough
from fourteen_kit.core.tables import seat

# The chapters whose options bear on each part of a score. Each part feeds the next.
_CHAPTERS = {"points": ("points",), "fan": ("source", "fan"), "payments": ("pay", "piao")}


class Fault(NamedTuple):
    kind: str
    rule: str
    message: str
    details: Message


def replay(record: Record) -> tuple[Fault | None, bool]:
    """Also returns whether the game reached its end. Raises SetupError or MalformedError."""
    game = Playthrough(record.rules, record.setup).game
    for index, move in enumerate(record.moves):
        try:
            game = game.apply(move)
        except IllegalMoveError as error:
            return _illegal_move(game, index, move, error.rule), False
    return _wrong_result(game, record.claim) if record.claim else None, game.result is not None


def _illegal_move(game: Game, index: int, move: dict[int, str], rule: str) -> Fault:
    refused = [who for who, action in move.items() if game.refusal(who, action)]
    if not refused and (silent := [who for who in game.legal if who not in move]):
        # A log that drops passes breaks no rule of the game.
        raise MalformedError(f"moves[{index}]: seat {silent[0]} is asked, and has no action; record passes too")
    if not move:
        raise MalformedError(f"moves[{index}]: is empty")
    who = (refused or list(move))[0]
    action = move[who][:80]
    details = {"move": index, "seat": who, "action": action, "legal": replies.state(game).get("legal", {})}
    return Fault("illegal-move", rule, f'illegal move: moves[{index}], seat {who} plays "{action}"', details)


def _wrong_result(game: Game, claim: Message) -> Fault | None:
    state = replies.state(game)
    if "result" not in state:
        void = claim.get("winner", 0) is None
        rule = "game/win" if not isinstance(game, CardGame) else "stock/void" if void else "win/ends-hand"
        details = {"field": "result", "expected": None, "claimed": claim, "legal": state["legal"]}
        return Fault("wrong-result", rule, "wrong result: one is claimed, and the game is not over", details)
    result = state["result"]
    field = next((part for part in claim if part in result and claim[part] != result[part]), None)
    if field is None:
        return None
    case = Case("", game.rules, {"op": "play"}, replies.Answer({}, [game]))
    weights = suspects(case, {"states": [{"result": claim}]}, Difference(field, result[field], claim[field], 0))
    rule, setting = next(_explanations(game, claim, field), (_likeliest(game, weights, field, claim[field]), None))
    others = [other for other, weight in weights.items() if other != rule and weight >= LIKELY and not setting]
    details = {"field": field, "expected": result[field], "claimed": claim[field]}
    message = f"wrong result: {field} claimed as {_shown(claim[field])}, and the rules give {_shown(result[field])}"
    return Fault("wrong-result", rule, message, {**details, "right_under": setting, "suspects": others})


def _likeliest(game: Game, weights: dict[str, float], field: str, claimed: Any) -> str:
    """The line of a score whose loss leaves what is claimed. Failing that, a published rule is accused last."""
    if isinstance(game, CardGame) and game.result and (score := game.result.score) and field in ("points", "fan"):
        missing = getattr(score, field) - claimed
        lost = [line.rule for line in score.lines if (line.unit, line.amount) == (field, missing)]
        weights = dict.fromkeys(lost, 1.0) or weights
    return max(weights, key=lambda rule: (weights[rule], game.rules.rules[rule].basis in ("ruling", "house")))


def _explanations(game: Game, claim: Message, field: str) -> Iterator[tuple[str, str]]:
    """Each single option under which the winning hand is worth what is claimed, with its rule."""
    if not isinstance(game, CardGame) or not game.result or game.result.winner is None or field not in _CHAPTERS:
        return
    rules, hand = game.rules, state_of(game).hand(game.result.winner)
    chapters = [*_CHAPTERS[field], *(_CHAPTERS["fan"] if "fan" not in claim else ())]
    options = [
        option
        for chapter in chapters
        for option in book_of(rules).options.values()
        if option.rule.startswith(f"{chapter}/")
    ]
    for option in options:
        for value in option.values:
            try:
                other = seat(book_of(rules), rules.players, {**rules.options, option.name: value})
            except SpecError:
                continue
            assert isinstance(other, CardRules)
            score = score_hand(settings_of(other), hand)
            worth = {"points": score.points, "fan": score.fan, "payments": list(score.payments)}
            if score.win and all(
                claim[part] == worth[part] for part in worth if part in claim and worth[part] is not None
            ):
                yield option.rule, f"{option.name}={spelling(value)}"


def _shown(value: Any) -> str:
    text = json.dumps(value)
    return text if len(text) <= 200 else f"{text[:200]}…"

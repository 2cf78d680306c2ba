"""Replays one record, and finds its first illegal move or else what is wrong with its result."""

import json
from collections.abc import Collection
from functools import lru_cache
from typing import Any, NamedTuple

from fourteen import CardGame, CardRules, FourteenError
from fourteen.engine import Game, book_of, state_of
from fourteen_kit.audit.records import Record
from fourteen_kit.check.blame.suspects import DIRECT, LIKELY, suspects
from fourteen_kit.core import replies
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import Difference
from fourteen_kit.core.messages import MalformedError, Message
from fourteen_kit.core.playthrough import Playthrough
from fourteen_kit.search.variations import Variation, option_variations


class Foul(NamedTuple):
    kind: str
    rule: str
    message: str
    details: Message


def replay(record: Record) -> tuple[Foul | None, bool]:
    """Also returns whether the game reached its end. Raises SetupError or MalformedError."""
    played = Playthrough(record.rules, record.request).follow(record.request["moves"])
    if played.refused_by:
        return _illegal_move(played, played.refused_by), False
    foul = _wrong_result(played, record.claim) if record.claim else None
    return foul, played.game.result is not None


def _illegal_move(played: Playthrough, rule: str) -> Foul:
    game, index = played.game, len(played.moves) - 1
    move = {int(who): action for who, action in played.moves[index].items()}
    refused = [who for who, action in move.items() if game.refusal(who, action)]
    if not refused and (silent := [who for who in game.legal if who not in move]):
        # A log that drops passes breaks no rule of the game.
        raise MalformedError(f"moves[{index}]: seat {silent[0]} is asked, and has no action; record passes too")
    if not move:
        raise MalformedError(f"moves[{index}]: is empty")
    who = (refused or list(move))[0]
    action = move[who][:80]
    details = {"move": index, "seat": who, "action": action, "legal": replies.state(game).get("legal", {})}
    return Foul("illegal-move", rule, f'illegal move: moves[{index}], seat {who} plays "{action}"', details)


def _wrong_result(played: Playthrough, claim: Message) -> Foul | None:
    game = played.game
    state = replies.state(game)
    if "result" not in state:
        details = {"field": "result", "expected": None, "claimed": claim, "legal": state["legal"]}
        message = "wrong result: one is claimed, and the game is not over"
        return Foul("wrong-result", _ending_rule(game, claim), message, details)
    result = _result(game)
    if not (field := _wrong_part(result, claim)):
        return None
    weights = _suspects(played, claim, Difference(field, result[field], claim[field], 0))
    details = {"field": field, "expected": result[field], "claimed": claim[field]}
    message = f"wrong result: {field} claimed as {_shown(claim[field])}, and the rules give {_shown(result[field])}"
    if option := _right_under(played, claim, weights):
        return Foul("wrong-result", option.rule, message, {**details, "right_under": option.change, "suspects": []})
    rule = _likeliest(game, weights, field, claim[field])
    others = [other for other, weight in weights.items() if other != rule and weight >= LIKELY]
    return Foul("wrong-result", rule, message, {**details, "right_under": None, "suspects": others})


def _suspects(played: Playthrough, claim: Message, found: Difference) -> dict[str, float]:
    game = played.game
    if isinstance(game, CardGame) and found.field in ("winners", "payments") and not game.winners:
        return {"stock/void": DIRECT}
    if found.field == "winners":
        return {"claim/one-winner": DIRECT}
    ending = Case("", game.rules, played.request, replies.Answer({}, [game]))
    return suspects(ending, {"states": [{"result": claim}]}, found)


def _ending_rule(game: Game, claim: Message) -> str:
    if not isinstance(game, CardGame):
        return "game/win"
    return "stock/void" if "winner" in claim and claim["winner"] is None else "win/ends-hand"


def _right_under(played: Playthrough, claim: Message, suspected: Collection[str]) -> Variation | None:
    """A single option under which the same moves give the result that is claimed. A suspect's option comes first."""
    rules = played.rules
    if not isinstance(rules, CardRules):
        return None
    options = sorted(_other_options(rules), key=lambda option: option.rule not in suspected)
    return next((option for option in options if _gives(option, played, claim)), None)


def _gives(option: Variation, played: Playthrough, claim: Message) -> bool:
    try:
        rules = option.of(played.rules)
        assert isinstance(rules, CardRules)
        # To replay a game under every option is slow, and its last two moves rule out nearly all of them.
        ending = played.back_to(max(0, len(played.moves) - 2))
        if ending.moves and isinstance(ending.game, CardGame) and rules.deck == ending.game.rules.deck:
            ending.games[-1] = CardGame(rules, state_of(ending.game))
            if not _ends_as(ending.follow(played.moves[-2:]), claim):
                return False
        return _ends_as(Playthrough(rules, played.setup).follow(played.moves), claim)
    except FourteenError:  # the rules make no sense under this option, or the deal does not fit them
        return False


def _ends_as(played: Playthrough, claim: Message) -> bool:
    return bool(played.game.result) and not played.refused_by and not _wrong_part(_result(played.game), claim)


def _result(game: Game) -> Message:
    """A record may list its winners under any rules, though a reply does only where there can be several."""
    winners = {"winners": list(game.winners)} if isinstance(game, CardGame) else {}
    return {**winners, **replies.state(game)["result"]}


def _wrong_part(result: Message, claim: Message) -> str | None:
    return next((part for part in claim if part in result and claim[part] != result[part]), None)


@lru_cache(maxsize=32)
def _other_options(rules: CardRules) -> list[Variation]:
    in_force = rules.options.items()
    return [option for option in option_variations(book_of(rules), {}) if not option.options.items() <= in_force]


def _likeliest(game: Game, weights: dict[str, float], field: str, claimed: Any) -> str:
    """The line of a score whose loss leaves what is claimed. Failing that, a published rule is accused last."""
    if isinstance(game, CardGame) and game.result and (score := game.result.score) and field in ("points", "fan"):
        missing = getattr(score, field) - claimed
        lost = [line.rule for line in score.lines if (line.unit, line.amount) == (field, missing)]
        weights = dict.fromkeys(lost, 1.0) or weights
    return max(weights, key=lambda rule: (weights[rule], game.rules.rules[rule].basis in ("ruling", "house")))


def _shown(value: Any) -> str:
    text = json.dumps(value)
    return text if len(text) <= 200 else f"{text[:200]}…"

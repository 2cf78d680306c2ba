"""Replays one record under any rules, to its first foul or else to its result."""

from collections.abc import Iterable

from fourteen import CardGame, CardRules, FourteenError
from fourteen.engine import Game, Rules, state_of
from fourteen_kit.audit import card_log, dice_log
from fourteen_kit.audit.events import Event
from fourteen_kit.audit.outcome import Foul, Outcome
from fourteen_kit.audit.records import Record
from fourteen_kit.core.messages import MalformedError, Message
from fourteen_kit.core.playthrough import Playthrough
from fourteen_words import say


def replay(record: Record, rules: Rules) -> Outcome:
    """Raises SetupError or MalformedError."""
    outcomes: Iterable[Outcome]
    if record.log is None:
        outcomes = [_of_moves(record, rules)]
    elif isinstance(rules, CardRules):
        outcomes = card_log.readings(rules, record.request, record.log)
    else:
        outcomes = [dice_log.follow(rules, record.request, record.log)]
    wrong = []
    for outcome in outcomes:
        if outcome.foul:
            wrong.append(outcome)
        elif part := _wrong_part(record, outcome):
            wrong.append(outcome._replace(wrong=part))
        else:
            return outcome
    return min(wrong, key=lambda each: (each.left, each.foul is not None))


def replay_if_playable(record: Record, rules: Rules) -> Outcome | None:
    """Under other rules than its own, a record's deal may not fit, or its moves may leave out a seat."""
    try:
        return replay(record, rules)
    except (FourteenError, MalformedError):
        return None


def result_of(record: Record, game: Game) -> Message:
    """The result that the rules give, in each part that the record claims."""
    assert game.result
    result: Message = {"winner": game.result.winner}
    if not isinstance(game, CardGame):
        result["scores"] = list(game.scores)
        return {part: result[part] for part in record.claim}
    claim, winners = record.claim, game.winners
    result |= {"winners": list(winners), "payments": list(game.result.payments)}
    if record.log:  # a server has its own order for several winners
        if sorted(claim.get("winners", ())) == sorted(winners):
            result["winners"] = claim.get("winners", [])
        if claim.get("winner") in winners:
            result["winner"] = claim["winner"]
    score = winners.get(result["winner"])
    result |= {"points": score.points, "fan": score.fan} if score else {"points": 0, "fan": 0}
    return {part: result[part] for part in claim}


def _wrong_part(record: Record, outcome: Outcome) -> str | None:
    if not outcome.is_over:
        return "result" if record.claim else None
    return next((part for part, ours in result_of(record, outcome.game).items() if ours != record.claim[part]), None)


def _of_moves(record: Record, rules: Rules) -> Outcome:
    played = Playthrough(rules, record.request).follow(record.request["moves"])
    game, states, index = played.game, [state_of(each) for each in played.games], len(played.moves) - 1
    if not played.refused_by:
        return Outcome(game, states)
    move = {int(who): action for who, action in played.moves[index].items()}
    refused = [who for who, action in move.items() if game.refusal(who, action)]
    if not refused and (silent := [record.turn.seat(who) for who in game.legal if who not in move]):
        # A record that drops passes breaks no rule of the game.
        raise MalformedError(
            say(
                "moves[{index}]: seat {silent} is asked, and has no action; record passes too",
                index=index,
                silent=silent[0],
            )
        )
    if not move:
        raise MalformedError(say("moves[{index}]: is empty", index=index))
    who = (refused or list(move))[0]
    foul = Foul("illegal", played.refused_by, Event(index, who, move[who]))
    return Outcome(game, states, foul, len(record.request["moves"]) - index)

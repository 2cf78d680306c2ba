"""Says what is wrong with a record, and by which rule, in the record's own seat numbers."""

import json
from collections.abc import Collection
from functools import lru_cache
from typing import Any

from fourteen import CardGame, CardRules
from fourteen.engine import Game, Rules, legal_actions, settings_of, state_of
from fourteen_kit.audit.events import STOCK_VERBS, Event
from fourteen_kit.audit.outcome import Fault, Foul, Outcome
from fourteen_kit.audit.records import Record
from fourteen_kit.audit.replay import result_of
from fourteen_kit.check.suspects import DIRECT, LIKELY, suspects
from fourteen_kit.core import replies
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import Difference
from fourteen_kit.core.messages import Message
from fourteen_words import say

_KINDS: dict[Fault, str] = {
    "illegal": "illegal-move", "lost-claim": "illegal-move", "passed-win": "illegal-move",
    "not-due": "wrong-draw", "missing": "wrong-draw", "other-card": "wrong-draw",
    "too-often": "wrong-cards", "hand-sizes": "wrong-cards",
}  # fmt: skip


def finding(record: Record, outcome: Outcome, lang: str) -> Message:
    if outcome.foul:
        kind, rule = _KINDS[outcome.foul.fault], outcome.foul.rule
        message, details = _foul(record, outcome, outcome.foul)
    else:
        kind = "wrong-result"
        rule, message, details = _wrong_result(record, outcome)
    head = {"id": record.id, "ruleset": record.rules.name, "kind": kind, "message": message}
    return {**head, **_cited(record.rules, rule, lang), **details, "right_under": None}


def explained(found: Message, record: Record, change: str, rule: str | None, lang: str) -> Message:
    """The finding, once some change to the rules has made the game right. A wrong result is put down to its rule."""
    if "suspects" not in found:
        return {**found, "right_under": change}
    return {**found, **_cited(record.rules, rule or found["rule"], lang), "right_under": change, "suspects": []}


def suspected(record: Record, outcome: Outcome) -> dict[str, float]:
    """The rules that may be behind a finding, with their weights."""
    game, part, claim = outcome.game, outcome.wrong, record.claim
    if outcome.foul:
        return {outcome.foul.rule: DIRECT}
    if not isinstance(game, CardGame):
        if part == "result":
            return {"game/win": DIRECT}
    elif part == "result":
        return {"stock/void" if "winner" in claim and claim["winner"] is None else "win/ends-hand": DIRECT}
    elif part != "winner" and not game.winners:
        return {"stock/void": DIRECT}
    elif part == "winners":
        return {"claim/one-winner": DIRECT}
    assert part
    ending = Case("", game.rules, record.request, replies.Answer({}, [game]))
    found = Difference(part, result_of(record, game)[part], claim[part], 0)
    return suspects(ending, {"states": [{"result": claim}]}, found)


@lru_cache(maxsize=512)
def _cited(rules: Rules, rule: str, lang: str) -> Message:
    return {"rule": rule, "basis": rules.rules[rule].basis, "text": rules.rules[rule].text(lang)}


def _foul(record: Record, outcome: Outcome, foul: Foul) -> tuple[str, Message]:
    if not (event := foul.event):
        return _wrong_deal(record, foul)
    unit = "event" if record.log else "move"
    place, seat, action = f"{unit}s[{event.place}]", record.turn.seat(event.seat), event.action[:80]
    details: Message = {unit: event.place, "seat": seat, "action": action}
    if foul.fault == "too-often":
        message = say(
            "card seen too often: {place} shows {card}, and the deck has {copies}",
            place=place,
            card=foul.card,
            copies=_copies(record, foul),
        )
        return message, {**details, "card": foul.card}
    if foul.fault == "lost-claim":
        message = say(
            'illegal move: {place} is "{seat} {action}", and the claim of seat {seat} has lost',
            place=place,
            seat=seat,
            action=action,
        )
    elif foul.fault == "passed-win":
        message = say("illegal move: before {place}, seat {seat} lets a win go by", place=place, seat=seat)
    elif foul.fault == "not-due":
        message = say(
            'needless flip or draw: {place} is "{seat} {action}", and no card is to leave the stock',
            place=place,
            seat=seat,
            action=action,
        )
    elif outcome.due:
        message = _wrong_draw(place, event._replace(seat=seat), outcome.due, record.turn.seat(outcome.due.seat))
    else:
        message = say('illegal move: {place}, seat {seat} plays "{action}"', place=place, seat=seat, action=action)
    return message, {**details, **_what_is_next(record, outcome)}


def _wrong_draw(place: str, event: Event, due: Event, seat: int) -> str:
    facts = {"place": place, "event": f"{event.seat} {event.action}"}
    if due.args:
        return say('wrong card: {place} is "{event}", and the stock gives {card}', **facts, card=due.args[0])
    if event.verb == due.verb == "flips":
        return say('flip by the wrong seat: {place} is "{event}", and seat {seat} is to flip', **facts, seat=seat)
    if due.verb == "flips":
        return say('missing flip: {place} is "{event}", and seat {seat} is to flip', **facts, seat=seat)
    if event.verb in STOCK_VERBS and event.seat == seat:
        return say('flip in place of a draw: {place} is "{event}", and seat {seat} is to draw', **facts, seat=seat)
    return say('missing draw: {place} is "{event}", and seat {seat} is to draw', **facts, seat=seat)


def _wrong_deal(record: Record, foul: Foul) -> tuple[str, Message]:
    assert isinstance(record.rules, CardRules)
    if foul.card:
        message = say(
            "card seen too often: the deal has more of {card} than the deck's {copies}",
            card=foul.card,
            copies=_copies(record, foul),
        )
        return message, {"event": None, "card": foul.card}
    dealt, sizes = (record.turn.row(list(row)) for row in (map(len, record.request["hands"]), record.rules.hand_sizes))
    return say("wrong deal: the hands have {dealt} cards, and the rules give {sizes}", dealt=dealt, sizes=sizes), {
        "event": None,
        "card": None,
    }


def _copies(record: Record, foul: Foul) -> int:
    assert isinstance(record.rules, CardRules)
    return record.rules.deck.count(foul.card)


def _what_is_next(record: Record, outcome: Outcome) -> Message:
    if due := outcome.due:
        return {"due": f"{record.turn.seat(due.seat)} {due.action}"}
    game, legal = outcome.game, outcome.game.legal
    if isinstance(game, CardGame) and not game.result:  # a log is followed without listing them
        legal = legal_actions(settings_of(game.rules), state_of(game))
    by_seat = {record.turn.seat(seat): list(map(str, actions)) for seat, actions in legal.items()}
    return {"legal": {str(seat): by_seat[seat] for seat in sorted(by_seat)}, "over": outcome.is_over}


def _wrong_result(record: Record, outcome: Outcome) -> tuple[str, str, Message]:
    part, weights, claim = outcome.wrong, suspected(record, outcome), record.turn.result(record.claim)
    assert part
    if part == "result":
        details = {"field": part, "expected": None, "claimed": claim, **_what_is_next(record, outcome)}
        return next(iter(weights)), say("wrong result: one is claimed, and the game is not over"), details
    expected, claimed = record.turn.result(result_of(record, outcome.game))[part], claim[part]
    message = say(
        "wrong result: {part} claimed as {claimed}, and the rules give {expected}",
        part=part,
        claimed=_shown(claimed),
        expected=_shown(expected),
    )
    rule = _likeliest(outcome.game, weights, part, claimed)
    others = [other for other, weight in weights.items() if other != rule and weight >= LIKELY]
    return rule, message, {"field": part, "expected": expected, "claimed": claimed, "suspects": others}


def likeliest_among(record: Record, outcome: Outcome, rules: Collection[str]) -> str | None:
    weights = suspected(record, outcome)
    return max((rule for rule in weights if rule in rules), key=weights.__getitem__, default=None)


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

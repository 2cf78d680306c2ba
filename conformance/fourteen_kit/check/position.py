"""A failure's position and difference, in words."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from fourteen import DiceGame, Score
from fourteen.engine import Game, spelling, state_of
from fourteen_kit.core.compare import Choice, canonical_action, choices
from fourteen_kit.core.failure import Failure
from fourteen_kit.core.messages import Message
from fourteen_kit.core.request import hand_of

_LAST_MOVES = 12
_STOCK_SHOWN = 6


def position(failure: Failure) -> dict[str, str]:
    """Labelled lines. For a game: the moves up to the difference, and where the rules say that they lead."""
    case, index = failure.case, failure.difference.state
    asked = case.request
    options = "".join(f", {name}={spelling(value)}" for name, value in asked["options"].items())
    lines = {"table": f"{asked['players']} players{options}"}
    if asked.get("piao"):
        lines["table"] += f", 漂 by {_seats(asked['piao'])}"
    if case.op == "dealer":
        lines["last hand"] = "void" if asked["winner"] is None else f"won by seat {asked['winner']}"
        if "cutter" in asked:
            lines["cut"] = f"{asked['card']}, by seat {asked['cutter']}"
    if case.answer.score:
        lines[f"seat {asked['seat']}"] = _holding(asked["cards"], asked["melds"], asked["aside"], asked["bao"])
        lines["last card"] = f"{hand_of(asked).winning_card}, source {asked['source']}, from seat {asked['from']}"
        if asked.get("last"):
            lines["last card"] += ", the last of the stock"
        if losers := [seat for seat in asked.get("declared", ()) if seat != asked["seat"]]:
            lines["table"] += f", 报 by {_seats(losers)}"
        lines |= _itemised(case.answer.score)
    if case.op == "play":
        index = len(case.answer.games) - 1 if index is None else index
        moves = [_move(move) for move in asked["moves"][:index]]
        if len(moves) > _LAST_MOVES:
            moves = ["…", *moves[-_LAST_MOVES:]]
        lines["moves"] = "; ".join(moves) or "none yet"
        lines |= _game(case.answer.games[index])
        if failure.difference.field == "refused":
            lines["next move"] = _move(asked["moves"][index])
    return lines


def _game(game: Game) -> dict[str, str]:
    if isinstance(game, DiceGame):
        state = state_of(game)
        lines = {"scores": f"{_words(game.scores)}, target {game.target}"}
        if any(game.saved_throws):
            lines["saved throws"] = _words(game.saved_throws)
        if state.skipping:
            lines["to be skipped"] = _seats(sorted(state.skipping))
        if state.phase in ("throw", "keep", "reroll"):
            dice = f"kept {_words(game.kept) or 'nothing'}" + (f", thrown {_words(game.thrown)}" if game.thrown else "")
            lines[f"seat {state.seat}"] = f"{game.stage} stage, goal {game.goal}, {dice}"
        return lines
    taken = [f"seat {step.seat} {step.event}s {step.args[0]}" for step in game.steps if step.event in ("flip", "draw")]
    lines = {"then": ", ".join(taken)} if taken else {}
    for seat, hand in enumerate(game.hands):
        lines[f"seat {seat}"] = _holding(hand, game.melds[seat], game.aside[seat], seat in game.declared)
    for seat in state_of(game).passed_wins:
        lines[f"seat {seat}"] += ", has let a win go"
    for seat, kind in sorted(state_of(game).passed_kinds):
        lines[f"seat {seat}"] += f", has passed a {kind}"
    lines["stock"] = _words(game.stock[:_STOCK_SHOWN]) or "empty"
    if len(game.stock) > _STOCK_SHOWN:
        lines["stock"] += f" … ({len(game.stock)} cards)"
    if game.offer:
        lines["on offer"] = f"{game.offer}, source {state_of(game).source}, from seat {state_of(game).seat}"
    return lines | (_itemised(game.result.score) if game.result and game.result.score else {})


def _holding(cards: Sequence[str], melds: Sequence[Sequence[str]], aside: Sequence[str], declared: bool) -> str:
    parts = [_words(cards)] if cards else []
    if melds:
        parts.append("melds " + " ".join(f"[{_words(meld)}]" for meld in melds))
    if aside:
        parts.append(f"aside {_words(aside)}")
    if declared:
        parts.append("declared 报")
    return ", ".join(parts)


def _itemised(score: Score) -> dict[str, str]:
    sums = {
        unit: " + ".join(f"{line.amount} ({line.rule})" for line in score.lines if line.unit == unit)
        for unit in ("points", "fan")
    }
    return {unit: text for unit, text in sums.items() if text}


def contrast(failure: Failure) -> dict[str, Any]:
    """The field that differs, with each side of it in a line."""
    found = failure.difference
    expected, actual = _sides(failure)
    return {"field": found.field, "state": found.state, "expected": expected, "actual": actual[:2000]}


def _sides(failure: Failure) -> tuple[str, str]:
    field, expected, actual, index = failure.difference
    if field == "error":
        return "an answer", f"error: {str(actual)[:1000]}"
    if field == "refused":
        return _refusal(expected), _refusal(actual)
    if field == "deck":
        ours, theirs = Counter(expected), Counter(actual)
        lacking, extra = _words((ours - theirs).elements()), _words(list((theirs - ours).elements())[:40])
        return f"a deck of {len(expected)}", f"a deck of {len(actual)}, lacking [{lacking}], with extra [{extra}]"
    if field == "legal":
        return _legal_sides(expected, actual)
    if field == "over" and index is not None:
        return _standing(failure.case.answer.reply["states"][index]), _standing(failure.actual["states"][index])
    if field == "hands" and index is not None and len(expected) == len(actual):
        wrong = [seat for seat, hand in enumerate(expected) if sorted(hand) != sorted(actual[seat])]
        return _hands(expected, wrong), _hands(actual, wrong)
    return f"{field} {json.dumps(expected)}", f"{field} {json.dumps(actual)}"


def _refusal(refused: bool) -> str:
    return "the move is refused" if refused else "the move is accepted"


def _hands(hands: list[list[str]], seats: list[int]) -> str:
    return "; ".join(f"seat {seat} holds {_words(sorted(hands[seat]))}" for seat in seats)


def _legal_sides(expected: dict[str, list[str]], actual: dict[str, list[str]]) -> tuple[str, str]:
    ours, theirs = choices({"legal": expected}), choices({"legal": actual})
    if not ours & theirs:
        return _offers(expected), _offers(actual)
    parts = []
    if ours - theirs:
        parts.append(f"not listed: {_offers(_less(expected, theirs))}")
    if theirs - ours:
        parts.append(f"also listed: {_offers(_less(actual, ours))}")
    return _offers(expected), "; ".join(parts)


def _less(legal: dict[str, list[str]], shared: set[Choice]) -> dict[str, list[str]]:
    return {
        seat: [action for action in actions if (seat, canonical_action(action)) not in shared]
        for seat, actions in legal.items()
    }


def _standing(state: Message) -> str:
    if state.get("result") is not None:
        return "the game is over: " + ", ".join(f"{field} {json.dumps(it)}" for field, it in state["result"].items())
    return _offers(state["legal"])


def _offers(legal: dict[str, list[str]]) -> str:
    offers = [f"seat {seat} may {', '.join(actions)}" for seat, actions in legal.items() if actions]
    return "; ".join(offers) or "nobody may act"


def _move(move: dict[str, str]) -> str:
    return " + ".join(f"{seat} {action}" for seat, action in move.items())


def _seats(seats: list[int]) -> str:
    return f"seat {seats[0]}" if len(seats) == 1 else f"seats {', '.join(map(str, seats))}"


def _words(items: Iterable[object]) -> str:
    return " ".join(map(str, items))

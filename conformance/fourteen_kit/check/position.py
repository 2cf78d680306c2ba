"""A failure's position and difference, in words."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import Any

from fourteen import DiceGame, Score
from fourteen.engine import Game, state_of
from fourteen_kit.core.compare import canonical_action, choices
from fourteen_kit.core.failure import Failure
from fourteen_kit.core.messages import Message

_LAST_MOVES = 12


def position(failure: Failure) -> dict[str, str]:
    """Labelled lines. For a game: the moves up to the difference, and where the rules say that they lead."""
    case, index = failure.case, failure.difference.state
    asked = case.request
    options = "".join(f", {name}={json.dumps(value).strip(chr(34))}" for name, value in asked["options"].items())
    lines = {"table": f"{asked['players']} players{options}"}
    if asked.get("piao"):
        lines["table"] += f", 漂 by {_seats(asked['piao'])}"
    if case.op == "dealer":
        lines["last hand"] = "void" if asked["winner"] is None else f"won by seat {asked['winner']}"
        if "cutter" in asked:
            lines["cut"] = f"{asked['card']}, by seat {asked['cutter']}"
    if case.answer.score:
        lines[f"seat {asked['seat']}"] = _holding(asked["cards"], asked["melds"], asked["aside"], asked["bao"])
        lines["last card"] = f"{asked['cards'][-1]}, source {asked['source']}, from seat {asked['from']}"
        lines |= _itemised(case.answer.score)
    if case.op == "play":
        index = len(case.answer.games) - 1 if index is None else index
        moves = [_move(move) for move in asked["moves"][:index]]
        lines["moves"] = "; ".join(["…"] * (len(moves) > _LAST_MOVES) + moves[-_LAST_MOVES:]) or "none yet"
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
    lines["stock"] = _words([*game.stock[:6], *[f"… ({len(game.stock)} cards)"] * (len(game.stock) > 6)]) or "empty"
    if game.offer:
        lines["on offer"] = f"{game.offer}, source {state_of(game).source}, from seat {state_of(game).seat}"
    return lines | (_itemised(game.result.score) if game.result and game.result.score else {})


def _holding(cards: Iterable[str], melds: Iterable[Iterable[str]], aside: Iterable[str], declared: bool) -> str:
    laid = " ".join(f"[{_words(meld)}]" for meld in melds)
    parts = [
        _words(cards),
        laid and f"melds {laid}",
        _words(aside) and f"aside {_words(aside)}",
        declared * "declared 报",
    ]
    return ", ".join(part for part in parts if part)


def _itemised(score: Score) -> dict[str, str]:
    sums = {
        unit: " + ".join(f"{line.amount} ({line.rule})" for line in score.lines if line.unit == unit)
        for unit in ("points", "fan")
    }
    return {unit: text for unit, text in sums.items() if text}


def contrast(failure: Failure) -> dict[str, Any]:
    """The field that differs, with each side of it in a line."""
    field, expected, actual, index = failure.difference
    if field == "error":
        sides = "an answer", f"error: {str(actual)[:1000]}"
    elif field == "refused":
        sides = tuple("the move is refused" if refused else "the move is accepted" for refused in (expected, actual))  # type: ignore[assignment]
    elif field == "deck":
        ours, theirs = Counter(expected), Counter(actual)
        lacking, extra = _words((ours - theirs).elements()), _words(list((theirs - ours).elements())[:40])
        sides = f"a deck of {len(expected)}", f"a deck of {len(actual)}, lacking [{lacking}], with extra [{extra}]"
    elif field == "legal":
        sides = _legal_sides(expected, actual)
    elif field == "over" and index is not None:
        sides = _standing(failure.case.answer.reply["states"][index]), _standing(failure.actual["states"][index])
    elif field == "hands" and index is not None and len(expected) == len(actual):
        wrong = [seat for seat, hand in enumerate(expected) if sorted(hand) != sorted(actual[seat])]
        ours_, theirs_ = (
            "; ".join(f"seat {seat} holds {_words(sorted(side[seat]))}" for seat in wrong)
            for side in (expected, actual)
        )
        sides = ours_, theirs_
    else:
        sides = f"{field} {json.dumps(expected)}", f"{field} {json.dumps(actual)}"
    return {"field": field, "state": index, "expected": sides[0], "actual": sides[1][:2000]}


def _legal_sides(expected: dict[str, list[str]], actual: dict[str, list[str]]) -> tuple[str, str]:
    ours, theirs = choices({"legal": expected}), choices({"legal": actual})
    if not ours & theirs:
        return _offers(expected), _offers(actual)
    lacking, extra = (
        {
            seat: [action for action in actions if (seat, canonical_action(action)) not in other]
            for seat, actions in side.items()
        }
        for side, other in ((expected, theirs), (actual, ours))
    )
    parts = [f"not listed: {_offers(lacking)}"] * bool(ours - theirs) + [f"also listed: {_offers(extra)}"] * bool(
        theirs - ours
    )
    return _offers(expected), "; ".join(parts)


def _standing(state: Message) -> str:
    return (
        f"the game is over: {json.dumps(state['result'])}"
        if state.get("result") is not None
        else _offers(state["legal"])
    )


def _offers(legal: dict[str, list[str]]) -> str:
    return (
        "; ".join(f"seat {seat} may {', '.join(actions)}" for seat, actions in legal.items() if actions)
        or "nobody may act"
    )


def _move(move: dict[str, str]) -> str:
    return " + ".join(f"{seat} {action}" for seat, action in move.items())


def _seats(seats: list[int]) -> str:
    return f"seat{'s' * (len(seats) > 1)} {', '.join(map(str, seats))}"


def _words(items: Iterable[object]) -> str:
    return " ".join(map(str, items))

"""A failure's position, in words."""

from collections.abc import Iterable, Sequence

from fourteen import CardGame, DiceGame, Score
from fourteen.engine import Hand, spelling, state_of
from fourteen_kit.core.dealer_seat import Turn, turn_of
from fourteen_kit.core.failure import Failure
from fourteen_kit.core.request import Move, hand_of

_LAST_MOVES = 12
_STOCK_SHOWN = 6
_MOST_SCORES = 8


def position(failure: Failure) -> dict[str, str]:
    """Labelled lines. For a game: the moves up to the difference, and where the rules say that they lead."""
    case, index = failure.case, failure.difference.state
    asked, turn = case.request, turn_of(case.request)
    options = "".join(f", {name}={spelling(value)}" for name, value in asked["options"].items())
    lines = {"table": f"{asked['players']} players{options}"}
    if turn.by:
        lines["table"] += f", seat {turn.by} deals"
    if asked.get("piao"):
        lines["table"] += f", 漂 by {seats(map(turn.seat, asked['piao']))}"
    if case.op == "dealer":
        lines["last hand"] = "void" if asked["winner"] is None else f"won by seat {asked['winner']}"
        if "cutter" in asked:
            lines["cut"] = f"{asked['card']}, by seat {asked['cutter']}"
    if case.answer.score:
        lines[f"seat {turn.seat(asked['seat'])}"] = _holding(
            asked["cards"], asked["melds"], asked["aside"], asked["bao"]
        )
        lines["last card"] = _last_card(hand_of(asked), turn)
        if losers := [turn.seat(seat) for seat in asked.get("declared", ()) if seat != asked["seat"]]:
            lines["table"] += f", 报 by {seats(losers)}"
        lines |= _itemised(case.answer.score)
    if case.op == "play":
        index = len(case.answer.games) - 1 if index is None else index
        moves = [_move(turn.keys(move)) for move in asked["moves"][:index]]
        if len(moves) > _LAST_MOVES:
            moves = ["…", *moves[-_LAST_MOVES:]]
        lines["moves"] = "; ".join(moves) or "none yet"
        game = case.answer.games[index]
        lines |= _at_dice(game) if isinstance(game, DiceGame) else _at_cards(game, turn)
        if failure.difference.field == "refused":
            lines["next move"] = _move(turn.keys(asked["moves"][index]))
    return lines


def _at_dice(game: DiceGame) -> dict[str, str]:
    state = state_of(game)
    lines = {"scores": f"{_by_seat(game.scores)}, target {game.target}"}
    if any(game.saved_throws):
        lines["saved throws"] = _by_seat(game.saved_throws)
    if state.skipping:
        lines["to be skipped"] = seats(state.skipping)
    if state.phase in ("throw", "keep", "reroll"):
        dice = f"kept {words(game.kept) or 'nothing'}" + (f", thrown {words(game.thrown)}" if game.thrown else "")
        lines[f"seat {state.seat}"] = f"{game.stage} stage, goal {game.goal}, {dice}"
    return lines


def _by_seat(numbers: Sequence[int]) -> str:
    if len(numbers) <= _MOST_SCORES:
        return words(numbers)
    return ", ".join([*(f"{number} at seat {seat}" for seat, number in enumerate(numbers) if number), "otherwise 0"])


def _at_cards(game: CardGame, turn: Turn) -> dict[str, str]:
    state, steps = state_of(game), [step for step in game.steps if step.event in ("flip", "draw")]
    taken = [f"seat {turn.seat(step.seat)} {step.event}s {step.args[0]}" for step in steps]
    lines = {"then": ", ".join(taken)} if taken else {}
    for seat in turn.row(list(range(len(game.hands)))):
        parts = [_holding(game.hands[seat], game.melds[seat], game.aside[seat], seat in game.declared)]
        parts += ["has let a win go"] if seat in state.passed_wins else []
        parts += [f"has passed a {kind}" for whose, kind in sorted(state.passed_kinds) if whose == seat]
        lines[f"seat {turn.seat(seat)}"] = ", ".join(parts)
    lines["stock"] = words(game.stock[:_STOCK_SHOWN]) or "empty"
    if len(game.stock) > _STOCK_SHOWN:
        lines["stock"] += f" … ({len(game.stock)} cards)"
    if game.offer:
        lines["on offer"] = f"{game.offer}, source {state.source}, from seat {turn.seat(state.seat)}"
    if game.result and game.result.score and game.result.winner is not None:
        lines["winner"] = seats(map(turn.seat, game.winners))
        lines["winning card"] = _last_card(state.hand(game.result.winner), turn)
        lines |= _itemised(game.result.score)
    return lines


def _last_card(hand: Hand, turn: Turn) -> str:
    card = f"{hand.winning_card}, source {hand.source}, from seat {turn.seat(hand.shown_by)}"
    return f"{card}, the last of the stock" if hand.last else card


def _holding(cards: Sequence[str], melds: Sequence[Sequence[str]], aside: Sequence[str], declared: bool) -> str:
    parts = [words(cards)] if cards else []
    if melds:
        parts.append("melds " + " ".join(f"[{words(meld)}]" for meld in melds))
    if aside:
        parts.append(f"aside {words(aside)}")
    if declared:
        parts.append("declared 报")
    return ", ".join(parts)


def _itemised(score: Score) -> dict[str, str]:
    sums = {
        unit: " + ".join(f"{line.amount} ({line.rule})" for line in score.lines if line.unit == unit)
        for unit in ("points", "fan")
    }
    return {unit: text for unit, text in sums.items() if text}


def _move(move: Move) -> str:
    return " + ".join(f"{seat} {action}" for seat, action in move.items())


def seats(numbers: Iterable[int]) -> str:
    first, *others = sorted(numbers)
    return f"seats {', '.join(map(str, (first, *others)))}" if others else f"seat {first}"


def words(items: Iterable[object]) -> str:
    return " ".join(map(str, items))

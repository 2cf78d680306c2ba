"""A failure's position, in words."""

from collections.abc import Iterable, Sequence

from fourteen import CardGame, DiceGame, Score
from fourteen.engine import Hand, spelling, state_of
from fourteen_kit.core.case import Case
from fourteen_kit.core.dealer_seat import Turn, turn_of
from fourteen_kit.core.failure import Failure
from fourteen_kit.core.request import Move, hand_of
from fourteen_words import clauses, listed, say, statements

_LAST_MOVES = 12
_STOCK_SHOWN = 6
_MOST_SCORES = 8
_STAGES = {"main": say("main stage"), "etouffee": say("etouffee stage"), "double": say("double stage")}
SOURCES = {
    "deal": say("deal"),
    "draw": say("draw"),
    "flip": say("flip"),
    "discard": say("discard"),
    "first-flip": say("first-flip"),
    "first-discard": say("first-discard"),
}


def position(failure: Failure) -> dict[str, str]:
    """Labelled lines. For a game: the moves up to the difference, and where the rules say that they lead."""
    case, index = failure.case, failure.difference.state
    asked, turn = case.request, turn_of(case.request)
    lines = {say("table"): _table(case, turn)}
    if case.op == "dealer":
        winner = asked["winner"]
        lines[say("last hand")] = say("void") if winner is None else say("won by seat {seat}", seat=winner)
        if "cutter" in asked:
            lines[say("cut")] = say("{card}, by seat {seat}", card=asked["card"], seat=asked["cutter"])
    if case.answer.score:
        held = _holding(asked["cards"], asked["melds"], asked["aside"], asked["bao"])
        lines[seats([turn.seat(asked["seat"])])] = held
        lines[say("last card")] = _last_card(hand_of(asked), turn)
        lines |= _itemised(case.answer.score)
    if case.op == "play":
        index = len(case.answer.games) - 1 if index is None else index
        moves = [_move(turn.keys(move)) for move in asked["moves"][:index]]
        if len(moves) > _LAST_MOVES:
            moves = ["…", *moves[-_LAST_MOVES:]]
        lines[say("moves")] = statements(moves) or say("none yet")
        game = case.answer.games[index]
        lines |= _at_dice(game) if isinstance(game, DiceGame) else _at_cards(game, turn)
        if failure.difference.field == "refused":
            lines[say("next move")] = _move(turn.keys(asked["moves"][index]))
    return lines


def _table(case: Case, turn: Turn) -> str:
    asked = case.request
    parts = [say("{count} players", count=asked["players"])]
    parts += [f"{name}={spelling(value)}" for name, value in asked["options"].items()]
    if turn.by:
        parts.append(say("seat {seat} deals", seat=turn.by))
    if asked.get("piao"):
        parts.append(say("漂 by {seats}", seats=seats(map(turn.seat, asked["piao"]))))
    if case.answer.score and (losers := [seat for seat in asked.get("declared", ()) if seat != asked["seat"]]):
        parts.append(say("报 by {seats}", seats=seats(map(turn.seat, losers))))
    return clauses(parts)


def _at_dice(game: DiceGame) -> dict[str, str]:
    state = state_of(game)
    lines = {say("scores"): clauses([_by_seat(game.scores), say("target {target}", target=game.target)])}
    if any(game.saved_throws):
        lines[say("saved throws")] = _by_seat(game.saved_throws)
    if state.skipping:
        lines[say("to be skipped")] = seats(state.skipping)
    if state.phase in ("throw", "keep", "reroll"):
        parts = [stage(game), say("kept {dice}", dice=words(game.kept)) if game.kept else say("kept nothing")]
        if game.thrown:
            parts.append(say("thrown {dice}", dice=words(game.thrown)))
        lines[seats([state.seat])] = clauses(parts)
    return lines


def stage(game: DiceGame) -> str:
    """House rules may add a stage, which keeps the name that they give it."""
    name = _STAGES.get(str(game.stage), say("{name} stage", name=game.stage))
    return say("{stage}, goal {goal}", stage=name, goal=game.goal)


def _by_seat(numbers: Sequence[int]) -> str:
    if len(numbers) <= _MOST_SCORES:
        return words(numbers)
    return clauses([*(at_seat(number, seat) for seat, number in enumerate(numbers) if number), say("otherwise 0")])


def at_seat(number: int, seat: int) -> str:
    return say("{number} at seat {seat}", number=number, seat=seat)


def _at_cards(game: CardGame, turn: Turn) -> dict[str, str]:
    state, steps = state_of(game), [step for step in game.steps if step.event in ("flip", "draw")]
    taken = clauses(_taken(step.event, turn.seat(step.seat), str(step.args[0])) for step in steps)
    lines = {say("then"): taken} if taken else {}
    for seat in turn.row(list(range(len(game.hands)))):
        parts = [_holding(game.hands[seat], game.melds[seat], game.aside[seat], seat in game.declared)]
        parts += [say("has let a win go")] if seat in state.passed_wins else []
        parts += [say("has passed a {kind}", kind=kind) for whose, kind in sorted(state.passed_kinds) if whose == seat]
        lines[seats([turn.seat(seat)])] = clauses(parts)
    stock = words(game.stock[:_STOCK_SHOWN]) or say("empty")
    if len(game.stock) > _STOCK_SHOWN:
        stock = say("{cards} … ({count} cards)", cards=stock, count=len(game.stock))
    lines[say("stock")] = stock
    if game.offer:
        lines[say("on offer")] = _card(game.offer, state.source, turn.seat(state.seat))
    if game.result and game.result.score and game.result.winner is not None:
        lines[say("winner")] = seats(map(turn.seat, game.winners))
        lines[say("winning card")] = _last_card(state.hand(game.result.winner), turn)
        lines |= _itemised(game.result.score)
    return lines


def _taken(event: str, seat: int, card: str) -> str:
    if event == "flip":
        return say("seat {seat} flips {card}", seat=seat, card=card)
    return say("seat {seat} draws {card}", seat=seat, card=card)


def _card(card: str, source: str, seat: int) -> str:
    return say("{card}, source {source}, from seat {seat}", card=card, source=SOURCES[source], seat=seat)


def _last_card(hand: Hand, turn: Turn) -> str:
    card = _card(hand.winning_card, hand.source, turn.seat(hand.shown_by))
    return clauses([card, say("the last of the stock")]) if hand.last else card


def _holding(cards: Sequence[str], melds: Sequence[Sequence[str]], aside: Sequence[str], declared: bool) -> str:
    parts = [words(cards)] if cards else []
    if melds:
        parts.append(say("melds {melds}", melds=words(f"[{words(meld)}]" for meld in melds)))
    if aside:
        parts.append(say("aside {cards}", cards=words(aside)))
    if declared:
        parts.append(say("declared 报"))
    return clauses(parts)


def _itemised(score: Score) -> dict[str, str]:
    sums = {
        unit: " + ".join(f"{line.amount} ({line.rule})" for line in score.lines if line.unit == unit)
        for unit in (say("points"), say("fan"))
    }
    return {unit: text for unit, text in sums.items() if text}


def _move(move: Move) -> str:
    return " + ".join(f"{seat} {action}" for seat, action in move.items())


def seats(numbers: Iterable[int]) -> str:
    first, *others = sorted(numbers)
    return say("seats {seats}", seats=listed([first, *others])) if others else say("seat {seat}", seat=first)


def words(items: Iterable[object]) -> str:
    return " ".join(map(str, items))

"""A finding's position, drawn as cards and dice."""

from collections.abc import Iterable
from html import escape

from fourteen import CardGame, CardRules, DiceGame
from fourteen.engine import state_of
from fourteen_kit.check.position import SOURCES, seats, stage
from fourteen_kit.check.report import Finding
from fourteen_kit.check.requests import as_kept
from fourteen_kit.core import replies
from fourteen_kit.core.dealer_seat import Turn, turn_of
from fourteen_kit.core.scope import Scope
from fourteen_kit.core.text import plain
from fourteen_table.pictures import card_svg, die_svg
from fourteen_words import clauses, say

_STOCK_SHOWN = 6
_THROWS_SHOWN = 8
_THROWS = {"roll": say("roll"), "reroll": say("reroll")}

Rows = dict[str, list[tuple[str, Iterable[object]]]]  # by label, groups of cards or dice with their captions


def drawing(finding: Finding, scope: Scope) -> str:
    """HTML. Only the request and the reference's own position are drawn, never an adapter's reply."""
    asked = as_kept(finding.request)
    turn = turn_of(asked)
    rules = scope.rules(asked["players"], asked["options"])
    rows: Rows = {}
    if asked["op"] == "hand":
        held = _holding(asked["cards"][:-1], asked["melds"], asked["aside"])
        rows[seats([turn.seat(asked["seat"])])] = [held[0], (SOURCES[asked["source"]], asked["cards"][-1:]), *held[1:]]
    elif asked["op"] == "dealer" and "card" in asked:
        rows[seats([asked["cutter"]])] = [(say("cuts"), [asked["card"]])]
    elif asked["op"] == "play":
        games, state = replies.answer(rules, asked).games, finding.difference["state"]
        index = len(games) - 1 if state is None else state
        game = games[index]
        dice = [each for each in games[: index + 1] if isinstance(each, DiceGame)]
        rows = _cards(game, turn) if isinstance(game, CardGame) else _dice(dice, asked["moves"])

    def group(caption: str, items: Iterable[object]) -> str:
        faces = "".join(
            card_svg(rules, str(item)) if isinstance(rules, CardRules) else die_svg(int(str(item))) for item in items
        )
        return f"<figure><div>{faces}</div><figcaption>{escape(plain(caption))}</figcaption></figure>" if faces else ""

    drawn = {label: "".join(group(*each) for each in groups) for label, groups in rows.items()}
    lines = "".join(f"<dt>{escape(plain(label))}</dt><dd>{groups}</dd>" for label, groups in drawn.items() if groups)
    return f'<dl class="table">{lines}</dl>' if lines else ""


def _holding(
    cards: Iterable[str], melds: Iterable[Iterable[str]], aside: Iterable[str]
) -> list[tuple[str, Iterable[object]]]:
    return [(say("hand"), cards), *((say("meld"), meld) for meld in melds), (say("aside"), aside)]


def _cards(game: CardGame, turn: Turn) -> Rows:
    rows: Rows = {}
    for seat, hand in enumerate(game.hands):
        label = seats([turn.seat(seat)])
        if seat in game.declared:
            label = say("{seat} 报", seat=label)
        rows[label] = _holding(hand, game.melds[seat], game.aside[seat])
    state = state_of(game)
    offer = say("{source}, from seat {seat}", source=SOURCES[state.source], seat=turn.seat(state.seat))
    stock = say("stock of {count}, from the top", count=len(game.stock))
    return rows | {say("table"): [(offer, [game.offer] if game.offer else []), (stock, game.stock[:_STOCK_SHOWN])]}


def _dice(games: list[DiceGame], moves: list[dict[str, str]]) -> Rows:
    """The last throws, each beside the dice kept before it: the position itself often has none on the table."""
    rows: Rows = {}
    for number, (game, move) in enumerate(zip(games[:-1], moves, strict=False), 1):
        for seat, action in move.items():
            verb, *faces = action.split()
            if verb in _THROWS:
                thrown = clauses([_THROWS[verb], stage(game)]), faces
                rows[say("move {number}, seat {seat}", number=number, seat=seat)] = [(say("kept"), game.kept), thrown]
    rows = dict(list(rows.items())[-_THROWS_SHOWN:])
    last = games[-1]
    return rows if last.result else rows | {say("now"): [(say("kept"), last.kept), (say("thrown"), last.thrown)]}

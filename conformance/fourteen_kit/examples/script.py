"""Plays the moves of an example, adding the passes and the cards that it leaves out."""

from collections.abc import Sequence
from typing import NamedTuple

from fourteen import CardGame, CardRules, SetupError
from fourteen.engine import Game, Rules, settings_of, state_of
from fourteen_kit.core.messages import Message
from fourteen_kit.core.playthrough import Playthrough
from fourteen_kit.core.request import Request, new_request
from fourteen_kit.examples.filling import REST, fillings
from fourteen_words import say


class Played(NamedTuple):
    game: Playthrough
    unplayed: int  # how many written moves were left after a refusal


def seat_and_action(text: str) -> tuple[int, str]:
    seat, _, action = text.strip().partition(" ")
    if not (seat.isascii() and seat.isdigit()):
        raise SetupError("moves", say("{text!r} does not start with a seat", text=text))
    return int(seat), action


def perform(rules: Rules, play: Message, seed: int = 0) -> Played:
    moves = play.get("moves", [])
    if not isinstance(rules, CardRules):
        target = play.get("target", settings_of(rules).first_target)
        return _run(
            rules,
            {**new_request(rules, "play"), "target": target, "scores": play.get("scores", [0] * rules.players)},
            moves,
        )
    hands = {int(seat): cards.split() for seat, cards in play.get("hands", {}).items()}
    if max(hands, default=0) >= rules.players:
        raise SetupError("hands", say("there is no seat {seat}", seat=max(hands)))
    stock = play.get("stock", REST).split()
    named = {
        *stock,
        *(word for move in moves for word in (move if isinstance(move, str) else " ".join(move.values())).split()),
    }
    for filled in fillings(rules, hands, stock, named, seed):
        if any(len(hand) < size for hand, size in zip(filled.hands, rules.hand_sizes, strict=True)):
            continue
        played = _run(
            rules,
            {**new_request(rules, "play"), "hands": filled.hands, "stock": filled.stock, "piao": play.get("piao", [])},
            moves,
        )
        if not any(isinstance(game, CardGame) and filled.gives_choice(game, named) for game in played.game.games):
            return played
    raise SetupError(
        "hands", say("too few idle cards are left to fill them; seat fewer players, or write the hands out")
    )


def _run(rules: Rules, setup: Request, script: Sequence[str | dict[str, str]]) -> Played:
    game = Playthrough(rules, setup)
    for count, written in enumerate(script, 1):
        if isinstance(written, dict):  # as in the protocol, with nothing added
            move = {int(seat): action for seat, action in written.items()}
        else:
            move = {} if written == "pass" else dict(map(seat_and_action, written.split("+")))
            while _passes_opening(game.game, move):
                if not game.claim({}):  # at this table the seat must win
                    return Played(game, len(script) - count + 1)
            if not move or state_of(game.game).phase == "window":
                move = dict(sorted((dict.fromkeys(game.game.legal or [0], "pass") | move).items()))
        if not game.play(move):
            return Played(game, len(script) - count)
    return Played(game, 0)


def _passes_opening(game: Game, move: dict[int, str]) -> bool:
    """Whether the move is meant for a later moment than this seat's opening, or this round of it."""
    if not isinstance(game, CardGame) or (state := state_of(game)).phase != "opening" or not move:
        return False
    melds = ("tou", "gang") if settings_of(game.rules).opening_gang else ("tou",)
    verbs = {"only": (*melds, "bao", "hu"), "steals": melds, "declarations": ("bao", "hu")}[state.round]
    return move.get(state.seat, "").partition(" ")[0] not in (*verbs, "pass")

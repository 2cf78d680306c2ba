"""Adds or drops passes, to get a game back in step with an adapter that asks at other moments than the rules do."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from fourteen import CardGame
from fourteen.engine import state_of
from fourteen_kit.check.their_state import has_the_cards, verbs_of
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import canonical_action, choices
from fourteen_kit.core.messages import Message
from fourteen_kit.core.request import Move, Request

_ASKS = 8  # for one case
_IDLE = ("pass", "stay")

Ask = Callable[[Request], Message | None]


class Realigned(NamedTuple):
    sent: Request
    state: int  # at which the two are in step again
    reply: Message  # up to there, it has the expected states


class Realigner:
    def __init__(self, case: Case, reply: Message, ask: Ask) -> None:
        self._case, self._ask = case, ask
        self._ours: list[Message] = case.answer.reply["states"]
        self._sent, self._reply, self._shift = case.request, reply, 0
        self._asks = 0

    def beyond(self, index: int) -> Realigned | None:
        """The reply from where the adapter rejoins the game, after parting from it at this state."""
        if rejoined := self._rejoins_by_itself(index):
            return rejoined
        while self._asks < _ASKS and index + self._shift < len(self._reply["states"]):
            place = index + self._shift
            theirs = self._reply["states"][place]
            if not (way := next(self._ways_on(index, theirs), None)):
                return None
            added, later = way
            self._asks += 1
            moves = [*self._sent["moves"][:place], *added, *self._case.request["moves"][later:]]
            sent: Request = {**self._sent, "moves": moves}
            reply = self._ask(sent)
            if not reply or not isinstance(reply.get("states"), list) or len(reply["states"]) <= place + len(added):
                return None
            self._sent, self._reply, self._shift = sent, reply, place + len(added) - later
            if later > index or self._is_at(index, reply["states"][index + self._shift]):
                return self._realigned(later)
        return None

    def _rejoins_by_itself(self, index: int) -> Realigned | None:
        """It may be at the same decision, and only show the cards otherwise until that is made."""
        theirs = self._reply["states"][index + self._shift :]
        ours = self._ours[index:]
        for ahead, (state, other) in enumerate(zip(ours, theirs, strict=False)):
            if ahead and self._is_at(index + ahead, other):
                return self._realigned(index + ahead)
            if "legal" not in state or not verbs_of(other) or choices(state) != choices(other):
                break
        return None

    def _ways_on(self, index: int, theirs: Message) -> Iterator[tuple[list[Move], int]]:
        """The moves to send the adapter, and the state of ours to which those should bring it."""
        moves, games = self._case.request["moves"], self._case.answer.games
        if not verbs_of(theirs):
            return
        game, is_played = games[index], index + 1 < len(games)
        idle = _idle_move(theirs)
        if idle and is_played and isinstance(game, CardGame) and game.offer and has_the_cards(state_of(game), theirs):
            claims = {seat: action for seat, action in moves[index].items() if action != "pass"}
            if all((seat, canonical_action(action)) in choices(theirs) for seat, action in claims.items()):
                yield [idle | claims], index + 1  # it offers the card to other seats
            return
        for later in range(index + 1, len(games)):
            if not set(moves[later - 1].values()) <= set(_IDLE):
                break
            if self._is_at(later, theirs):
                yield [], later  # it does not ask
        if idle:
            yield [idle], index  # it asks where the rules do not

    def _is_at(self, index: int, theirs: Message) -> bool:
        """Whether it has the cards or the scores of this state, and some of its actions."""
        ours, game = self._ours[index], self._case.answer.games[index]
        if "result" in ours:
            result = theirs.get("result") if isinstance(theirs, dict) else None
            return isinstance(result, dict) and result.get("winner") == ours["result"]["winner"]
        if not verbs_of(theirs) or choices(ours).isdisjoint(choices(theirs)):
            return False
        if isinstance(game, CardGame):
            return has_the_cards(state_of(game), theirs)
        return all(ours[field] == theirs.get(field) for field in ("scores", "target"))

    def _realigned(self, index: int) -> Realigned:
        reply = {**self._reply, "states": self._ours[:index] + self._reply["states"][index + self._shift :]}
        if type(reply.get("refused")) is int:
            reply["refused"] -= self._shift
        return Realigned(self._sent, index, reply)


def _idle_move(theirs: Message) -> Move | None:
    """The move that decides nothing: each seat that is asked passes, or does the only thing that it can."""
    move = {}
    for seat, actions in theirs["legal"].items():
        is_forced = len(actions) == 1 and actions[0].startswith(("keep", "flip", "draw"))
        if idle := [action for action in actions if action in (*_IDLE, f"target {theirs.get('target')}") or is_forced]:
            move[seat] = idle[0]
        elif actions:
            return None
    return move

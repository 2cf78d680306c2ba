"""Reads the events of a log: each is a seat and an action, or a card that leaves the stock."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from fourteen import CardRules
from fourteen.engine import CARDS_TAKEN, CHANCE, Rules, settings_of, unknown
from fourteen_kit.audit.fields import action_words, card_reader
from fourteen_kit.core.dealer_seat import Turn
from fourteen_kit.core.messages import MalformedError
from fourteen_words import listed, say

FROM_STOCK = {"flip": "flips", "draw": "draws"}  # what the engine calls a step, and what a log does
STOCK_VERBS = frozenset(FROM_STOCK.values())
_CARD_VERBS = {**CARDS_TAKEN, **dict.fromkeys(FROM_STOCK.values(), (1,))}
_DICE_VERBS = (*CHANCE, "keep", "target", "stay", "pass")
_LONGEST = 200  # characters


class Event(NamedTuple):
    place: int  # its index among the record's events or moves
    seat: int
    verb: str
    args: tuple[str, ...] = ()

    @property
    def action(self) -> str:
        return " ".join((self.verb, *self.args))


class Log(NamedTuple):
    """A pass may be missing or needless, so the passes stand apart."""

    events: list[Event]
    passes: list[Event]


class Notation:
    """How the events of one game are written. A dice game has no cards."""

    def __init__(self, cards: tuple[str, ...]) -> None:
        self.cards = frozenset(cards)
        self.card = card_reader(cards) if cards else str

    def read(self, texts: Sequence[str], back: Turn) -> Log:
        """With the seats turned so that seat 0 deals. Raises MalformedError, which names the event."""
        log, seats = Log([], []), {seat: back.seat(seat) for seat in range(back.players)}
        for place, text in enumerate(texts):
            try:
                seat, verb, args = _read(self, text)
                if seat not in seats:
                    raise MalformedError(
                        say("there is no seat {seat}; seats are 0 to {last}", seat=seat, last=back.players - 1)
                    )
            except MalformedError as error:
                raise MalformedError(
                    say("events[{place}]: cannot read {text!r}: {error}", place=place, text=text[:80], error=error)
                ) from None
            (log.passes if verb == "pass" else log.events).append(Event(place, seats[seat], verb, args))
        return log


@lru_cache(maxsize=128)
def notation(rules: Rules) -> Notation:
    if not isinstance(rules, CardRules):
        return _notation(())
    deck = settings_of(rules).deck
    return _notation((*deck.ordinary, *sorted(deck.special)))  # a joker is a card, however few the table has


_notation = lru_cache(maxsize=32)(Notation)


@lru_cache(maxsize=1 << 14)
def _read(written: Notation, text: str) -> tuple[int, str, tuple[str, ...]]:
    if len(text) > _LONGEST:
        raise MalformedError(say("it is longer than {longest} characters", longest=_LONGEST))
    words = text.split(maxsplit=1)
    if len(words) < 2 or not words[0].isdecimal():
        raise MalformedError(say("an event is a seat number, a space and an action"))
    seat, (verb, *args) = int(words[0]), action_words(words[1], written.card)
    if not written.cards:
        _check_dice(verb, args)
        return seat, verb, tuple(args)
    verb = FROM_STOCK.get(verb, verb) if args else verb  # `flip 8D` can only mean `flips 8D`
    if verb not in _CARD_VERBS:
        raise MalformedError(unknown(say("action"), verb, _CARD_VERBS))
    if strangers := [card for card in args if card not in written.cards]:
        raise MalformedError(say("{strangers!r} is not a card of this game", strangers=strangers[0]))
    if len(args) not in _CARD_VERBS[verb]:
        counts = listed(_CARD_VERBS[verb])
        raise MalformedError(
            say(
                "the number of cards after {verb} is {count}, and must be one of: {counts}",
                verb=verb,
                count=len(args),
                counts=counts,
            )
        )
    return seat, verb, tuple(args)


def _check_dice(verb: str, args: list[str]) -> None:
    if verb not in _DICE_VERBS:
        raise MalformedError(unknown(say("action"), verb, _DICE_VERBS))
    if verb in ("stay", "pass"):
        if args:
            raise MalformedError(say("nothing may follow {verb}", verb=verb))
    elif verb == "petarde":
        if args not in (["hit"], ["miss"]):
            raise MalformedError(say("petarde is followed by hit or miss"))
    elif not args or not all(map(str.isdecimal, args)):
        raise MalformedError(say("{verb} is followed by numbers, with spaces between them", verb=verb))

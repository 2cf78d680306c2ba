"""Every short run of events in a card game, one by one, where the plots leave it to chance which of them meet."""

from collections.abc import Iterator, Sequence
from itertools import chain, product
from typing import NamedTuple

from fourteen.engine import DEALER, CardSettings, Value
from fourteen_kit.core.scope import Scope
from fourteen_kit.core.tables import Options
from fourteen_kit.generators.script import Event

_DEALT, _TOU, _BAO = Event("steal", "deal"), Event("tou", "opening"), Event("bao", "opening")
_STEAL, _DRAW, _PENG = Event("steal", "own flip"), Event("draw", "turn"), Event("peng", "next flip")
_FOUR = Event("gang-four", "first turn")
_ADDED = Event("gang-flip", "own flip"), Event("gang-one", "turn")
_SHOWN = "own flip", "flip", "discard"
CLAIMED = [Event(*each) for each in product(("chi", "peng", "gang-three"), _SHOWN)]
_LATER = [*CLAIMED, *_ADDED, Event("gang-four", "turn"), Event("tou", "turn"), _STEAL, _DRAW]
_WINS = [Event("hu", moment) for moment in ("turn", *_SHOWN)]


class Drill(NamedTuple):
    events: Sequence[Event]
    wins: Sequence[Event] = _WINS  # one of which ends it; with none, the stock is one card short for the last event
    hero: int | None = None
    colour: str | None = None
    mixed: float = 0.2  # the chance that it is played under a mix of options too
    options: Options | None = None  # that it needs if it is to show anything


def repertoire(settings: CardSettings, scope: Scope) -> Iterator[Drill]:
    lacking = {"steal": not settings.deck.special, "draw": settings.small_hand_seat not in range(settings.players)}
    every = chain(_draws(scope), _pairs(), _late(settings), _early(settings), _first_flips(settings, scope))
    for drill in every:
        needs = ("steal" if any(event.specials) else event.intent for event in drill.events)
        if not any(map(lacking.get, needs)):
            yield drill
    for colour, win in product(sorted(filter(None, set(settings.deck.colour.values()))), _WINS * 2):
        yield Drill([], [win], colour=colour)


def _draws(scope: Scope) -> Iterator[Drill]:
    """Each way to draw, through each chain of special cards, with enough stock and with one card too few."""
    yield Drill([Event("gang-four", "opening")])
    for event in (_DEALT, _TOU, _FOUR, *_LATER):
        lengths = range(1, 4) if event.intent not in ("chi", "draw") and event.moment != "flip" else ()
        second = [(0, length) for length in lengths if event.intent in ("gang-three", "gang-four")]
        for specials in ((), *zip(lengths), *second):
            yield Drill([event._replace(specials=specials)], mixed=1)
            yield from [Drill([event._replace(specials=specials)], wins=())] * scope.short_stock


def _pairs() -> Iterator[Drill]:
    """Each event after each other. To save time, a claim on another's flip only comes second."""
    firsts = [_DEALT, _TOU, _BAO, _FOUR, *(event for event in _LATER if event.moment != "flip")]
    yield from (Drill(events, mixed=0.05) for events in product(firsts, _LATER))
    yield from (Drill([event, _FOUR], mixed=1) for event in (_DEALT, _TOU, _BAO) * 2)


def _late(settings: CardSettings) -> Iterator[Drill]:
    """Each event for a declared player with a three laid, and for a hand with room for one more meld or for none."""
    last = settings.players - 1
    for event in _LATER:
        yield from (Drill([_TOU, _BAO, event], hero=hero) for hero in sorted({1, last}))
        for hero, room in [(DEALER, 1), (last, 1), (last, 2)]:
            yield Drill([*[_PENG] * (settings.groups(hero) - room), event], hero=hero)
    for added in [*product(_ADDED, repeat=2)] * 3:  # it must remember which of two threes has become a four
        yield Drill([_PENG, _PENG, *added])
    for hero, onto in product((DEALER, last), range(1, settings.players)):
        yield Drill([_ADDED[1]._replace(onto=onto)], hero=hero)


def _early(settings: CardSettings) -> Iterator[Drill]:
    """Each opening, and a win at the first chance of each source."""
    for opening in ([], [_DEALT], [_TOU], [_BAO], [_TOU, _BAO], [_DEALT, _BAO]):
        yield Drill(opening, [Event("hu", "opening")], DEALER, mixed=1)
        for hero, moment in product(range(settings.players), ("discard", "next flip")):
            yield Drill(opening, [Event("hu", moment, by=int(hero == DEALER))], hero)


def _first_flips(settings: CardSettings, scope: Scope) -> Iterator[Drill]:
    """Whatever may come before the first flip, and then a win on it or on the one after. Only 地胡 shows which."""
    options: dict[str, Value] = {"dihu": "first-flip"} if "first-flip" in scope.switches.get("dihu", ()) else {}
    if scope.rules(settings.players, options).options.get("dihu") != "first-flip":
        return
    wins = [[Event("hu", moment, by=by) for by in range(settings.players)] for moment in ("next flip", "later flip")]
    claims = [Event(intent, "discard") for intent in ("peng", "gang-three")]
    steals = [_STEAL._replace(specials=(length,)) for length in range(3)]
    choosing = [{"small_hand_turn": value} for value in scope.switches.get("small_hand_turn", ())]
    for hero, win, choice in product(range(settings.players), wins, [{}, *choosing]):
        for event in [*claims * 2, *steals, *[Event("chi", "discard")] * (hero == 1)]:
            yield Drill([event], win, hero, options=options | choice)

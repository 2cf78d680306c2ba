"""Every short run of events in a card game, one by one, where the plots leave it to chance which of them meet."""

from collections.abc import Iterator, Sequence
from itertools import chain, product
from typing import NamedTuple

from fourteen import CardGame, CardRules
from fourteen._cards.table import DEALER, Table
from fourteen._rules.option import Value
from fourteen_kit.generators.miscounts import miscounts
from fourteen_kit.generators.script import Event, ImpossibleError, Script
from fourteen_kit.generators.staging import perform
from fourteen_kit.generators.steering import Draft, Steering
from fourteen_kit.scope import Scope
from fourteen_kit.tables import Options

_DEALT, _TOU, _BAO = Event("steal", "deal"), Event("tou", "opening"), Event("bao", "opening")
_STEAL, _DRAW, _PENG = Event("steal", "own flip"), Event("draw", "turn"), Event("peng", "next flip")
_FOUR = Event("gang-four", "first turn")
_ADDED = Event("gang-flip", "own flip"), Event("gang-one", "turn")
_SHOWN = "own flip", "flip", "discard"
_CLAIMS = [Event(*each) for each in product(("chi", "peng", "gang-three"), _SHOWN)]
_LATER = [*_CLAIMS, *_ADDED, Event("gang-four", "turn"), Event("tou", "turn"), _STEAL, _DRAW]
_WINS = [Event("hu", moment) for moment in ("turn", *_SHOWN)]
_MIXES = 8
_TRIES = 8  # to find the cards for a drill
_PERFORMANCES = 3


class Drill(NamedTuple):
    events: Sequence[Event]
    wins: Sequence[Event] = _WINS  # one of which ends it; with none, the stock is one card short for the last event
    hero: int | None = None
    colour: str | None = None
    mixed: float = 0.2  # the chance that it is played under a mix of options too
    options: Options | None = None  # that it needs if it is to show anything


def drills(scope: Scope, sizes: list[int], luck: Steering) -> Iterator[Draft]:
    """Each is played under the usual options. One that they forbid is played under a mix that allows it, as well."""
    named = {name: values for name, values in scope.switches.items() if type(values[0]) is not int}
    mixes = [_mix(named, luck) for _ in range(_MIXES * bool(named))]
    singles = [{name: value} for name in named for value in named[name]]
    optional = {option.rule for option in scope.book.options.values()}
    largest = scope.rules(sizes[-1])
    assert isinstance(largest, CardRules)
    for drill in _drills(largest._table, scope):
        games = [game := _played(scope, sizes, drill, [{}] * _TRIES, luck, legal=False)]
        if not (game and game.answer) or game.answer.refused_by in optional or luck.chance(drill.mixed):
            games.append(_played(scope, sizes, drill, luck.mixed(mixes) + singles, luck, legal=True))
        for each in filter(None, games):
            yield each
            yield from miscounts(each, luck)


def _mix(named: dict[str, list[Value]], luck: Steering) -> Options:
    """Each option takes its values in turn, its default among them."""
    turns = {name: luck.rarest(list(product([name], range(len(named[name]) + 1))), tuple)[1] for name in named}
    return {name: named[name][turn - 1] for name, turn in turns.items() if turn}


def wins_in_play(scope: Scope, sizes: list[int], luck: Steering) -> Iterator[Draft | None]:
    """Endless short games, most of which are won."""
    while True:
        yield _played(scope, sizes, Drill([luck.pick(_CLAIMS)]), [{}] * _TRIES, luck, legal=True)


def _drills(table: Table, scope: Scope) -> Iterator[Drill]:
    lacking = {"steal": not table.deck.special, "draw": table.small_hand not in range(table.players)}
    every = chain(_draws(scope), _pairs(), _late(table), _early(table), _first_flips(table, scope))
    for drill in every:
        needs = ("steal" if any(event.specials) else event.intent for event in drill.events)
        if not any(map(lacking.get, needs)):
            yield drill
    for colour, win in product(sorted(filter(None, set(table.deck.colour.values()))), _WINS * 2):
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
    """Each event after each other. Where the first one's card came from is left to chance."""
    firsts = [_DEALT, _TOU, _BAO, _FOUR, *(event for event in _LATER if event not in _CLAIMS[::3])]
    yield from (Drill(events, mixed=0.05) for events in product(firsts, _LATER))
    yield from (Drill([event, _FOUR], mixed=1) for event in (_DEALT, _TOU, _BAO) * 2)


def _late(table: Table) -> Iterator[Drill]:
    """Each event for a declared player with a three laid, and for a hand with room for one more meld or for none."""
    last = table.players - 1
    for event in _LATER:
        yield from (Drill([_TOU, _BAO, event], hero=hero) for hero in sorted({1, last}))
        for hero, room in product([DEALER, last] if table.has_small_hand else [1], (1, 2)):
            yield Drill([*[_PENG] * (table.groups(hero) - room), event], hero=hero)
    for added in [*product(_ADDED, repeat=2)] * 3:  # it must remember which of two threes has become a four
        yield Drill([_PENG, _PENG, *added])
    yield from (Drill([_ADDED[1]._replace(onto=onto)]) for onto in range(1, table.players))


def _early(table: Table) -> Iterator[Drill]:
    """Each opening, and a win at the first chance of each source."""
    for opening in ([], [_DEALT], [_TOU], [_BAO], [_TOU, _BAO], [_DEALT, _BAO]):
        yield Drill(opening, [Event("hu", "opening")], DEALER, mixed=1)
        for hero, moment in product(range(table.players), ("discard", "next flip")):
            yield Drill(opening, [Event("hu", moment, by=int(hero == DEALER))], hero)


def _first_flips(table: Table, scope: Scope) -> Iterator[Drill]:
    """Whatever may come before the first flip, and then a win on it or on the one after. Only 地胡 shows which."""
    options: dict[str, Value] = {"dihu": "first-flip"} if "first-flip" in scope.switches.get("dihu", ()) else {}
    if scope.rules(table.players, options).options.get("dihu") != "first-flip":
        return
    wins = [[Event("hu", moment, by=by) for by in range(table.players)] for moment in ("next flip", "later flip")]
    claims = [Event(intent, "discard") for intent in ("peng", "gang-three")]
    steals = [_STEAL._replace(specials=(length,)) for length in range(3)]
    choosing = [{"small_hand_turn": value} for value in scope.switches.get("small_hand_turn", ())]
    for hero, win, choice in product(range(table.players), wins, [{}, *choosing]):
        for event in [*claims * 2, *steals, *[Event("chi", "discard")] * (hero == 1)]:
            yield Drill([event], win, hero, options=options | choice)


def _played(
    scope: Scope, sizes: list[int], drill: Drill, mixes: Sequence[Options], luck: Steering, *, legal: bool
) -> Draft | None:
    """At the first of these mixes at which the cards can be found. A game that goes astray is tried again."""
    draft, performances = None, 0
    seated = [size for size in sizes if size > (drill.hero or 0)]
    for mix in mixes:
        rules = scope.rules(seated[-1] if luck.chance(0.7) else luck.pick(seated), {**mix, **(drill.options or {})})
        assert isinstance(rules, CardRules)
        if (script := _written(rules, drill, luck)) and (script.is_legal or not legal):
            left = luck.pick([2, 3, 6]) if drill.wins else 0
            draft = perform(rules, script.cards, script.beats, left if scope.short_stock else None, luck)
            performances += 1
            if performances == _PERFORMANCES or _went_as_written(draft, script, drill):
                break
    return draft


def _went_as_written(draft: Draft, script: Script, drill: Drill) -> bool:
    assert draft.answer
    acts = sum(set(move.values()) != {"pass"} for move in draft.fields["moves"])
    if acts < sum(bool(beat.claims) for beat in script.beats):
        return False
    if script.is_legal:
        return not (drill.wins and draft.answer.refused_by)
    game, beat = draft.answer.games[-1], script.beats[-1]
    assert isinstance(game, CardGame)
    return beat.phase != "window" or (game.offer, game.offered_by) == (script.shown, beat.seat)


def _written(rules: CardRules, drill: Drill, luck: Steering) -> Script | None:
    script, table = Script(rules, luck), rules._table
    script.cards.colour = drill.colour or script.cards.colour
    hero = luck.pick(range(rules.players)) if drill.hero is None else drill.hero
    for event in drill.events:
        hero = table.small_hand or hero if event == _DRAW else DEALER if event.moment == _FOUR.moment else hero
    wins = [win for win in drill.wins if win.moment != "discard" or table.hu_on_discard] or drill.wins
    try:
        script.write(hero, drill.events)
        if not wins:
            script.run_out()
        elif script.is_legal:
            script.write(hero, [luck.pick(wins)])
    except ImpossibleError:
        return None
    return script

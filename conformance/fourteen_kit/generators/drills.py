"""Plays each drill of the repertoire, at a table and under options that suit it."""

from collections.abc import Iterator, Sequence
from itertools import product

from fourteen import CardGame, CardRules
from fourteen._cards.table import DEALER
from fourteen._rules.option import Value
from fourteen_kit.generators.miscounts import miscounts
from fourteen_kit.generators.repertoire import CLAIMED, Drill, repertoire
from fourteen_kit.generators.script import ImpossibleError, Script
from fourteen_kit.generators.staging import perform
from fourteen_kit.generators.steering import Draft, Steering
from fourteen_kit.scope import Scope
from fourteen_kit.tables import Options

_MIXES = 8
_TRIES = 8  # to find the cards for a drill
_PERFORMANCES = 3  # at most, as these cost more


def drills(scope: Scope, sizes: list[int], luck: Steering) -> Iterator[Draft]:
    """Each is played under the usual options. One that they forbid is played under a mix that allows it, as well."""
    named = {name: values for name, values in scope.switches.items() if type(values[0]) is not int}
    mixes = [_mix(named, luck) for _ in range(_MIXES * bool(named))]
    singles = [{name: value} for name in named for value in named[name]]
    optional = {option.rule for option in scope.book.options.values()}
    largest = scope.rules(sizes[-1])
    assert isinstance(largest, CardRules)
    for drill in repertoire(largest._table, scope):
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
        yield _played(scope, sizes, Drill([luck.pick(CLAIMED)]), [{}] * _TRIES, luck, legal=True)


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
    if any(event.intent == "draw" for event in drill.events):
        hero = table.small_hand or hero
    elif any(event.moment == "first turn" for event in drill.events):
        hero = DEALER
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

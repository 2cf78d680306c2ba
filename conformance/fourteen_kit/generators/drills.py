"""Plays each drill of the repertoire, at a table and under options that suit it."""

from collections.abc import Iterator, Sequence
from itertools import product

from fourteen import CardGame, CardRules
from fourteen.engine import DEALER, Value, settings_of
from fourteen_kit.core.scope import Scope
from fourteen_kit.core.tables import Options
from fourteen_kit.generators.miscounts import miscounts
from fourteen_kit.generators.repertoire import CLAIMED, Drill, repertoire
from fourteen_kit.generators.script import ImpossibleError, Script
from fourteen_kit.generators.staging import perform
from fourteen_kit.generators.steering import Draft, Steering

_MIXES = 8
_TRIES = 8  # to find the cards for a drill
_PERFORMANCES = 3  # at most, as these cost more


def drills(scope: Scope, sizes: list[int], rng: Steering) -> Iterator[Draft]:
    """Each is played under the usual options. One that they forbid is played under a mix that allows it, as well."""
    named = {name: values for name, values in scope.switches.items() if type(values[0]) is not int}
    mixes = [_mix(named, rng) for _ in range(_MIXES * bool(named))]
    singles = [{name: value} for name in named for value in named[name]]
    optional = {option.rule for option in scope.book.options.values()}
    largest = scope.rules(sizes[-1])
    assert isinstance(largest, CardRules)
    for drill in repertoire(settings_of(largest), scope):
        games = [game := _played(scope, sizes, drill, [{}] * _TRIES, rng, legal=False)]
        if not (game and game.answer) or game.answer.refused_by in optional or rng.chance(drill.mixed):
            games.append(_played(scope, sizes, drill, rng.mixed(mixes) + singles, rng, legal=True))
        for each in filter(None, games):
            yield each
            yield from miscounts(each, rng)


def _mix(named: dict[str, list[Value]], rng: Steering) -> Options:
    """Each option takes its values in turn, its default among them."""
    turns = {name: rng.rarest(list(product([name], range(len(named[name]) + 1))), tuple)[1] for name in named}
    return {name: named[name][turn - 1] for name, turn in turns.items() if turn}


def wins_in_play(scope: Scope, sizes: list[int], rng: Steering) -> Iterator[Draft | None]:
    """Endless short games, most of which are won."""
    while True:
        yield _played(scope, sizes, Drill([rng.pick(CLAIMED)]), [{}] * _TRIES, rng, legal=True)


def _played(
    scope: Scope, sizes: list[int], drill: Drill, mixes: Sequence[Options], rng: Steering, *, legal: bool
) -> Draft | None:
    """At the first of these mixes at which the cards can be found. A game that goes astray is tried again."""
    draft, performances = None, 0
    seated = [size for size in sizes if size > (drill.hero or 0)]
    for mix in mixes:
        rules = scope.rules(seated[-1] if rng.chance(0.7) else rng.pick(seated), {**mix, **(drill.options or {})})
        assert isinstance(rules, CardRules)
        if (script := _written(rules, drill, rng)) and (script.is_legal or not legal):
            left = rng.pick([2, 3, 6]) if drill.wins else 0
            draft = perform(rules, script.cards, script.beats, left if scope.short_stock else None, rng)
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


def _written(rules: CardRules, drill: Drill, rng: Steering) -> Script | None:
    script, settings = Script(rules, rng), settings_of(rules)
    script.cards.colour = drill.colour or script.cards.colour
    hero = rng.pick(range(rules.players)) if drill.hero is None else drill.hero
    if any(event.intent == "draw" for event in drill.events):
        hero = settings.small_hand_seat or hero
    elif any(event.moment == "first turn" for event in drill.events):
        hero = DEALER
    wins = [win for win in drill.wins if win.moment != "discard" or settings.hu_on_discard] or drill.wins
    try:
        script.write(hero, drill.events)
        if not wins:
            script.run_out()
        elif script.is_legal:
            script.write(hero, [rng.pick(wins)])
    except ImpossibleError:
        return None
    return script

"""More stories for the options that add a moment to the game, or give it something more to remember.

An option needs no entry here: `option-values` and the mixes meet every value by themselves.
"""

from collections.abc import Callable, Iterator, Mapping
from itertools import product
from random import Random
from typing import NamedTuple

from fourteen.engine import Value
from fourteen_kit.generate.card_goals import (
    ADDED_DRAW,
    ADDED_FLIP,
    BAO,
    CHI,
    DEALT_SPECIAL,
    DEALT_WIN,
    FLIPPED_SPECIAL,
    NEXT_FLIP,
    NEXT_PENG,
    PENG,
    TOU,
    WINS,
    Goal,
    Story,
)

_DRAWN_WIN, _OWN_FLIP, _DISCARD = WINS[0], WINS[2], Goal("hu", 0, "discard", 1)
_DRAW = Goal("pass", 0, "draw")  # a turn after a draw, with whatever cards
_FOUR, _FOURTH = Goal("gang", 4, "opening"), Goal("gang", 1, "opening")


class Stories(NamedTuple):
    option: str
    make: Callable[[Random], Iterator[Story]]
    needs: Mapping[str, Value] = {}  # without these values the option may have nothing to act on
    cut: bool = False  # each game comes again with stocks that run short


def _let_go(goal: Goal) -> Goal:
    return goal._replace(declines=True)


def _passing(rng: Random) -> Iterator[Story]:
    """A card is let go, something may or may not lift the bar, and then the like comes again."""
    first = Goal("hu", 0, "flip", -1)
    for again in [NEXT_FLIP, NEXT_FLIP, _OWN_FLIP, WINS[3], _DRAWN_WIN]:
        yield [_let_go(first), again]
    for between in [FLIPPED_SPECIAL, NEXT_PENG, CHI._replace(after=1)]:
        yield [_let_go(first), between, rng.choice([_DRAWN_WIN, NEXT_FLIP])]
    for claim, again in product([PENG._replace(after=-1), CHI._replace(after=1)], [NEXT_PENG, CHI, NEXT_PENG]):
        yield [_let_go(claim), again, NEXT_FLIP]
    for lost, again in [(_let_go(first), NEXT_FLIP), *[(CHI, CHI._replace(after=1))] * 2]:  # to another's 碰
        yield [lost._replace(rivals=(Goal("peng", 2, "", by=-1),)), again]
    yield from ([win] for win in (DEALT_WIN, _DRAWN_WIN, _DISCARD))


def _robbing(rng: Random) -> Iterator[Story]:
    for start, after, declines in product([[], [TOU]], [1, -1], [False, True]):
        rivals = (Goal("hu", 0, "", by=rng.choice([1, 2])),) if declines and after == 1 else ()
        yield [*start, ADDED_DRAW, Goal("hu", 0, "added", after, after, declines, rivals=rivals), _DRAWN_WIN]
    for goal in (ADDED_FLIP, Goal("gang", 4, "draw")):  # these cannot be robbed
        yield [goal, NEXT_FLIP._replace(by=1)]


def _late_declarations(rng: Random) -> Iterator[Story]:
    for moment, then in product(["draw", "chi", "first turn"], [[], [_DRAW], [NEXT_PENG]]):
        yield [Goal("bao", 0, moment), *then, rng.choice(WINS)]
    yield [BAO, Goal("bao", 0, "draw"), NEXT_FLIP]
    yield [Goal("bao", 0, "draw"), ADDED_FLIP, NEXT_FLIP]


def _declarations(rng: Random) -> Iterator[Story]:
    for start, dead_wait in product([[], [], [], [TOU]], [False, False, False, True]):
        yield [*start, BAO._replace(dead_wait=dead_wait), rng.choice(WINS)]


def _declared_draws(rng: Random) -> Iterator[Story]:
    yield from [[BAO, Goal("pass", 0, "first turn"), NEXT_FLIP]] * 2
    for start, _ in product([[], [TOU]], range(4)):
        yield [*start, BAO, _DRAW, rng.choice([_DRAW, NEXT_FLIP, NEXT_FLIP])]


def _fourth_cards(rng: Random) -> Iterator[Story]:
    offers = [Goal("gang", 0, moment, after) for moment, after in [("flip", 1), ("flip", -1), ("discard", 1)]]
    for start, fourth in product([[], [TOU]], [ADDED_FLIP, ADDED_DRAW, *offers]):
        yield [*start, fourth, rng.choice(WINS)]
    yield [TOU, NEXT_PENG, ADDED_FLIP, ADDED_FLIP]
    yield [NEXT_PENG, Goal("tou", 3, "draw"), ADDED_DRAW]
    yield [NEXT_PENG, Goal("tou", 3, "draw"), NEXT_PENG, ADDED_DRAW]


def _declared_fourth_cards(rng: Random) -> Iterator[Story]:
    for fourth in [ADDED_FLIP, ADDED_DRAW, Goal("gang", 0, "flip", 1), NEXT_PENG] * 2:
        yield [TOU, BAO, fourth, rng.choice(WINS)]


def _fours_in_hand(rng: Random) -> Iterator[Story]:
    for moment in ("opening", "opening", "first turn", "draw", "draw"):
        yield [_let_go(Goal("gang", 4, moment)), rng.choice(WINS)]


def _gang_draws(rng: Random) -> Iterator[Story]:
    gangs = [ADDED_FLIP, ADDED_DRAW, Goal("gang", 3, "flip", 1), Goal("gang", 4, "draw")]
    for gang, specials in product(gangs, [(), (1,), (2, 1)]):
        yield [gang._replace(specials=specials), rng.choice(WINS)]


def _openings(rng: Random) -> Iterator[Story]:
    special = DEALT_SPECIAL._replace(specials=(1,))
    starts = [[], [special], [TOU], [TOU, TOU], [_FOUR], [TOU, _FOURTH], [TOU._replace(specials=(1,))]]
    for start in starts:
        others = [goal._replace(by=rng.choice([1, -1])) for goal in rng.choice(starts)]
        yield [*start, *others, DEALT_WIN]
        yield [*start, *others, BAO, BAO._replace(by=rng.choice([1, -1])), rng.choice(WINS)]


def _late_fours(_: Random) -> Iterator[Story]:
    for start in ([], [TOU]):
        yield [*start, _let_go(_FOURTH if start else _FOUR), NEXT_FLIP]


def _dealt_specials(rng: Random) -> Iterator[Story]:
    for seats in [(0, 0, 1), (0, 1, 1), (0, -1), (1,), (0, 1, 2), (1, 1, -1)]:
        specials = [DEALT_SPECIAL._replace(by=by, specials=(rng.choice([0, 1]),)) for by in seats]
        yield [*specials, *rng.choice([[], [TOU], [BAO]]), rng.choice([DEALT_WIN, NEXT_FLIP])]


def _first_flips(rng: Random) -> Iterator[Story]:
    claims = [Goal(verb, cards, "discard", 1) for verb, cards in [("chi", 1), ("peng", 2)]]
    for start in [[], [], [TOU], [Goal("gang", 4, "first turn")], [FLIPPED_SPECIAL], *([claim] for claim in claims)]:
        yield [*start, NEXT_FLIP._replace(by=rng.choice([0, 1]))]
        yield [*start, *[NEXT_FLIP._replace(verb="pass")] * rng.choice([1, 2, 4]), NEXT_FLIP]


def _last_seats_flip(_: Random) -> Iterator[Story]:
    """A claim on the first discard takes play straight to the last seat."""
    for by in [0, 1, -1] * 3:
        yield [Goal("peng", 2, "discard", 2), NEXT_FLIP._replace(by=by)]


def _several_winners(rng: Random) -> Iterator[Story]:
    for moment, others in product(["flip", "discard"], [(1,), (2,), (-1,), (1, 2), (1, 2, 3)]):
        rivals = tuple(Goal("hu", 0, "", by=by, declines=rng.random() < 0.1) for by in others)
        yield [*rng.choice([[], [BAO], [NEXT_PENG]]), Goal("hu", 0, moment, rng.choice([1, -1]), rivals=rivals)]


def _ready_at_the_end(rng: Random) -> Iterator[Story]:
    for last in [NEXT_PENG, FLIPPED_SPECIAL, _let_go(NEXT_FLIP), Goal("gang", 3, "flip", 1), _let_go(_OWN_FLIP)]:
        ready = [BAO._replace(by=by, declines=rng.random() < 0.6) for by in rng.sample([0, 1, 2], rng.choice([1, 2]))]
        yield [*ready, last._replace(by=-1)]


def _declared_losers(rng: Random) -> Iterator[Story]:
    for win in (NEXT_FLIP, _DISCARD):
        yield [BAO._replace(by=rng.choice([1, -1])), *rng.choice([[], [BAO]]), win]


def _last_claims(_: Random) -> Iterator[Story]:
    for goal in (TOU, CHI, PENG, ADDED_FLIP, Goal("gang", 3, "flip", 1), Goal("chi", 1, "discard", 1)):
        yield [goal, NEXT_FLIP]


_BAO, _TOU = {"bao": True}, {"tou_three": True}
STORIES = [
    Stories("opening", _openings, _BAO | _TOU),
    Stories("opening", _late_fours, _TOU | {"opening_gang": True}),
    Stories("opening_gang", _openings, _TOU | {"gang": "direct"}),
    Stories("hu_after_steal", _openings, _TOU),
    Stories("special_order", _dealt_specials, _TOU),
    Stories("add_to_three", _fourth_cards, _TOU),
    Stories("gang_on_stolen", _fourth_cards, _TOU),
    Stories("gang_after_tou", _fourth_cards, _TOU),
    Stories("tou_from_four", _fours_in_hand, _TOU),
    Stories("gang_replacements_from", _gang_draws, {"gang": "direct"}),
    Stories("claim_without_stock", _last_claims, _TOU, cut=True),
    Stories("rob_gang", _robbing, _TOU | {"hu_on_discard": True}),
    Stories("passed_claim", _passing, {"chi_from": "own-and-previous"}),
    Stories("winners", _several_winners, {"hu_on_discard": True}),
    Stories("first_flip", _first_flips, _TOU | {"dihu": "first-flip"}),
    Stories("small_hand_turn", _last_seats_flip, {"dihu": "first-flip"}),
    Stories("bao_ready", _declarations, _BAO | _TOU),
    Stories("bao_dead_wait", _declarations, _BAO | _TOU),
    Stories("bao_when", _late_declarations, _BAO),
    Stories("bao_melds", _declared_fourth_cards, _BAO | _TOU),
    Stories("bao_discard", _declared_draws, _BAO | _TOU),
    Stories("declared_loser_fan", _declared_losers, _BAO | {"hu_on_discard": True}),
    Stories("void_payment", _ready_at_the_end, _BAO, cut=True),
]

"""What a card game may be asked to show, as data. A goal need not be legal: the engine says whether it is."""

from collections.abc import Iterator
from itertools import combinations, product
from random import Random
from typing import NamedTuple


class Goal(NamedTuple):
    """A seat gets the cards for an action at a moment, and makes it if it may."""

    verb: str  # of the protocol, or `special` for a special card that is dealt or flipped
    cards: int  # how many it takes from the hand
    moment: str  # `opening`; `flip`, `discard` or `added` to a three; or a turn: `first turn`, `chi`, `draw`
    after: int | None = 0  # how many seats this one sits after the one that flips or discards; None for any
    by: int = 0  # the seat, counted on from the one that the game is about
    declines: bool = False  # it has the cards, and lets the moment pass
    specials: tuple[int, ...] = ()  # for each card that it then draws, how many special cards come up first
    rivals: "tuple[Goal, ...]" = ()  # the claims of other seats on the same card; only `by` counts, from this seat
    onto: tuple[int, int] = (0, 3)  # for a fourth card: whose meld, counted on from this seat, and of what size
    dead_wait: bool = False  # for 报: the hand holds as many as it can of the card that it waits for
    stock: int | None = None  # not before the stock is down to this many cards

    @property
    def sort(self) -> tuple[str, int, str, int | None]:
        """The action and its moment, whoever makes it and whatever follows."""
        return self.verb, self.cards, self.moment, self.after


Story = list[Goal]

DEALT_SPECIAL, FLIPPED_SPECIAL = Goal("special", 0, "opening"), Goal("special", 0, "flip")
TOU, BAO, DEALT_WIN = Goal("tou", 3, "opening"), Goal("bao", 0, "opening"), Goal("hu", 0, "opening")
PENG, CHI = Goal("peng", 2, "flip", 1), Goal("chi", 1, "flip")
FIRST_GANG, ADDED_FLIP, ADDED_DRAW = Goal("gang", 4, "first turn"), Goal("gang", 0, "flip"), Goal("gang", 1, "draw")

_OFFERS = [("flip", 0), ("flip", 1), ("flip", -1), ("discard", 1), ("discard", -1)]
_CLAIMS = [("chi", 1), ("peng", 2), ("gang", 3)]
_PLAYS = [("gang", 4), ("gang", 1), ("tou", 3)]
OPENINGS = [DEALT_SPECIAL, TOU, BAO, FIRST_GANG]
EVENTS = [
    *(Goal(verb, cards, moment, after) for (verb, cards), (moment, after) in product(_CLAIMS, _OFFERS) if after >= 0),
    *(Goal(verb, cards, "draw") for verb, cards in _PLAYS),
    Goal("peng", 2, "discard", -1),
    ADDED_FLIP,
    FLIPPED_SPECIAL,
]
WINS = [Goal("hu", 0, "draw"), Goal("hu", 0, "draw"), *(Goal("hu", 0, moment, after) for moment, after in _OFFERS)]
NEXT_FLIP, NEXT_PENG = Goal("hu", 0, "flip", None), PENG._replace(after=None)
UNEVENTFUL = [WINS[2]._replace(stock=0, declines=True)]  # to a void hand
# The usual options allow none of these, but an implementation may.
ODDITIES = [
    *(Goal(*play, moment) for play, moment in product([*_PLAYS, ("hu", 0)], ["opening", "first turn", "chi"])),
    *(Goal("chi", 1, moment, after) for moment, after in product(["flip", "discard"], [2, -1])),
    *(Goal(verb, cards, "discard") for verb, cards in [*_CLAIMS, ("hu", 0), ("gang", 0)]),
    *(Goal("gang", 0, moment, after) for moment, after in _OFFERS[1:]),
    *(goal._replace(onto=onto) for goal, onto in product([ADDED_FLIP, ADDED_DRAW], [(0, 2), (1, 3), (-1, 3)])),
    *(Goal("bao", 0, moment) for moment in ("first turn", "draw", "chi", "flip")),
]  # fmt: skip
# What may bring about a moment that never comes by itself.
LEADS_TO = {"chi": [CHI], "draw": [NEXT_PENG, FLIPPED_SPECIAL], "discard": [CHI, NEXT_PENG, FLIPPED_SPECIAL]}


def singles(rng: Random) -> Iterator[Story]:
    """Each event and each win, in a short game."""
    for goal in [*OPENINGS, *EVENTS, *OPENINGS, *EVENTS]:
        yield [goal, _a_win(rng)]
    for win in WINS:
        yield [BAO, win]
    yield [DEALT_WIN]
    yield from [UNEVENTFUL] * 2


def draws(rng: Random) -> Iterator[Story]:
    """Each way to draw, through each chain of special cards."""
    for goal in [DEALT_SPECIAL, TOU, FIRST_GANG, *EVENTS]:
        chains: list[tuple[int, ...]] = [(), (1,), (2,), (rng.choice([3, 3, 5, 8]),)] if goal.verb != "chi" else [()]
        if goal.cards >= 3:
            chains += [(0, 1), (0, 2), (1, 1)]
        for specials in chains:
            yield [goal._replace(specials=specials), rng.choice([WINS[0], NEXT_FLIP])]


def pairs(rng: Random) -> Iterator[Story]:
    """Each action after each other one, and then a win."""
    ways: dict[tuple[str, int], list[Goal]] = {}
    for goal in EVENTS:
        ways.setdefault((goal.verb, goal.cards), []).append(goal)
    for first, second in product([*OPENINGS, *EVENTS], ways.values()):
        yield [first, rng.choice(second), _a_win(rng)]
    for added in product([ADDED_FLIP, ADDED_DRAW], repeat=2):  # it must remember which three has become a four
        yield from ([NEXT_PENG, NEXT_PENG, *added, win] for win in WINS[1:4])
    for goal, times in product([TOU, *(rng.choice(each) for each in ways.values()), CHI, PENG], [3, 5]):
        yield [*[goal] * times, _a_win(rng)]
    for goal in [*OPENINGS[:3] * 2, BAO, BAO]:  # by the whole table
        yield [*(goal._replace(by=by) for by in range(4)), _a_win(rng)]


def openings(rng: Random) -> Iterator[Story]:
    """Each opening and each first claim, by the winner or by another, and then a win at the first chance."""
    starts = [[], *([goal] for goal in OPENINGS), *map(list, combinations(OPENINGS, 2)), [TOU, TOU]]
    starts += [[goal] for goal in EVENTS if goal.moment == "discard" or goal.verb == "special"]
    for start, win in product(starts, [DEALT_WIN, *WINS[1:]]):
        by = rng.choice([0, 0, 0, 1, -1])
        yield [*(goal._replace(by=by) for goal in start), win]
    for start in starts:
        yield [*start, DEALT_WIN]
        yield [*(goal._replace(by=rng.choice([0, 1, 2, -1])) for goal in start), NEXT_FLIP]


def first_flips() -> Iterator[Story]:
    """A claim on the first discard moves the first flip to another seat. Then a win on that flip, or on the next."""
    for after, flips, by in product([1, 2, 2, 2, 3], [0, 0, 1], [0, 1, -1]):
        passed = [NEXT_FLIP._replace(verb="pass")] * flips
        yield [Goal("peng", 2, "discard", after), *passed, NEXT_FLIP._replace(by=by)]


def declared(rng: Random) -> Iterator[Story]:
    """A seat that has declared, and then has the cards for each event, or lets a win go by."""
    goals = [*EVENTS, FIRST_GANG, *WINS[1:]]
    after_a_steal = product([[DEALT_SPECIAL, BAO]], rng.sample(goals, 6))
    for start, goal in [*product([[BAO], [TOU, BAO]], goals), *after_a_steal]:
        rivals = (_rival(rng),) if goal.moment in ("flip", "discard") else ()
        yield [*start, goal._replace(declines=goal.verb == "hu", rivals=rivals), _a_win(rng)]
    for goal, by in product([*WINS[1:], PENG, CHI, FLIPPED_SPECIAL], [1, -1]):  # two declarers
        yield [BAO, BAO._replace(by=by), goal, _a_win(rng)]
    for claim in [*_CLAIMS, ("hu", 0)] * 2:  # on the discard that it is forced to make
        yield [BAO, Goal(*claim, "discard", 1, by=1)]
    for specials, win in product([(), (1,), (2,)], WINS[:3]):
        yield [BAO, FLIPPED_SPECIAL._replace(specials=specials), win]
    for start in [[], [TOU]] * 7:
        yield [*start, BAO._replace(dead_wait=True)]


def declared_draws() -> Iterator[Story]:
    """A seat that has declared draws the card for a meld. In some games only one seat can."""
    for verb, cards in _PLAYS:
        three = [TOU] if cards == 1 else []
        yield [*three, BAO, Goal(verb, cards, "draw")]


def all_declared() -> Iterator[Story]:
    """The whole table declares, and play goes on for a round or two."""
    for win in WINS[1:]:
        yield [*(BAO._replace(by=by) for by in range(4)), *[win._replace(declines=True)] * 2, win]


def oddities(rng: Random) -> Iterator[Story]:
    """The cards for an action at the wrong moment, and for each event when the hand has few cards left."""
    for goal in ODDITIES + rng.sample(ODDITIES, 15):
        yield [goal._replace(rivals=(_rival(rng),))]
    for goal, melds in product(EVENTS, [2, 3, 5]):
        if melds < 5 or rng.random() < 0.5:
            yield [*(rng.choice([NEXT_PENG, NEXT_PENG, CHI]) for _ in range(melds)), goal, _a_win(rng)]


def contests(rng: Random, players: int) -> Iterator[Story]:
    """Each two claims on one card, from each two places at the table. Then one of the two lets such a card go by."""
    claims = [*_CLAIMS, ("gang", 0), ("hu", 0)]
    for moment, (near, far) in product(["flip", "discard"], combinations(range(players), 2)):
        for first, second in product(claims, repeat=2):
            goal, rival = Goal(*first, moment, near), Goal(*second, moment, far, by=far - near)
            if {goal.verb, rival.verb} & {"chi", "hu"} and _is_likely(goal) and _is_likely(rival):
                yield [goal._replace(rivals=(rival,)), rng.choice([goal, rival])._replace(declines=True)]


def crowds(rng: Random, players: int) -> Iterator[Story]:
    """Claims on one card by most of the table, some of whom have declared."""
    for _ in range(8 * (players - 1) ** 2):
        moment = rng.choice(["flip", "flip", "discard"])
        goals = [Goal("hu", 0, moment, after) for after in range(players)]
        for after in (0, 1):
            if rng.random() < 0.5:
                goals[after] = Goal("chi", 1, moment, after)
        if rng.random() < 0.6:
            after = rng.randrange(players)
            goals[after] = Goal(*rng.choice(_CLAIMS[1:]), moment, after)
        goals = [goal for goal in goals if _is_likely(goal)]
        first, *others = rng.sample(goals, rng.choice([len(goals), len(goals), max(1, len(goals) - 1)]))
        rivals = tuple(goal._replace(by=(goal.after or 0) - (first.after or 0)) for goal in others)
        declaring = [BAO._replace(by=goal.by) for goal in (first, *rivals) if goal.verb == "hu" and rng.random() < 0.15]
        yield [*declaring, first._replace(rivals=rivals)]


def _is_likely(claim: Goal) -> bool:
    """Whether it is among the usual events. The others are tried as oddities, one at a time."""
    if claim.verb in ("hu", "peng") or claim.cards == 3:
        return (claim.moment, claim.after) != ("discard", 0)
    return claim._replace(by=0) in EVENTS


def any_story(rng: Random) -> Story:
    """A few events, most of them for one seat, which then wins: only a score shows what a game has remembered."""
    story = [goal._replace(by=by) for goal in OPENINGS[:3] for by in (0, 1, -1) if rng.random() < (0.08 if by else 0.2)]
    if rng.random() < 0.1:
        story.append(FIRST_GANG)
    favourite = rng.choice(EVENTS)
    for _ in range(rng.choice([0, 1, 1, 2, 2, 3, 3, 4, 6])):
        story.append(rng.choice(rng.choice([EVENTS, EVENTS, EVENTS, [favourite], ODDITIES])))
        if rng.random() < 0.1:
            story.append(rng.choice(WINS)._replace(declines=True, by=rng.choice([0, 1, -1])))
    win = _a_win(rng)
    if rng.random() < 0.2:
        win = win._replace(rivals=(_rival(rng),))
    return [*(_varied(goal, rng) for goal in story), win]


def to_the_end(rng: Random) -> Story:
    """The last events come when a whole stock is nearly used up."""
    *start, last = [rng.choice([*OPENINGS, *EVENTS]) for _ in range(rng.choice([0, 1]))] + [rng.choice(EVENTS + WINS)]
    last = _varied(last, rng)._replace(stock=rng.choice([1, 2, 3, 4, 6]))
    return [*start, last, rng.choice(WINS)._replace(declines=rng.random() < 0.5)]


def high_score(rng: Random) -> Story:
    """Many special cards, then an early win or one with several sets: only a high score shows a high cap."""
    specials = DEALT_SPECIAL._replace(specials=(rng.choice([0, 3, 20, 20]),))
    if rng.random() < 0.4:
        early_win = rng.choice([[DEALT_WIN], [BAO, Goal("hu", 0, "discard", 1)]])
        return [specials, *[TOU] * rng.choice([0, 1, 2]), *early_win]
    sets = rng.choices([PENG, Goal("gang", 3, "flip", 1), ADDED_FLIP], k=rng.choice([2, 3, 4]))
    return [specials, *sets, _a_win(rng)]


def _a_win(rng: Random) -> Goal:
    """Often at the next flip, which keeps a game short."""
    return NEXT_FLIP if rng.random() < 0.35 else rng.choice(WINS)


def _varied(goal: Goal, rng: Random) -> Goal:
    if rng.random() < 0.25:
        goal = goal._replace(by=rng.choice([1, 2, -1]))
    if rng.random() < 0.12:
        goal = goal._replace(declines=True)
    if rng.random() < 0.25:
        goal = goal._replace(specials=rng.choice([(1,), (1,), (2,), (3,), (0, 1)]))
    if rng.random() < 0.25:
        goal = goal._replace(rivals=(_rival(rng)._replace(declines=rng.random() < 0.6),))
    return goal


def _rival(rng: Random) -> Goal:
    verb, cards = rng.choice([("chi", 1), ("peng", 2), ("hu", 0)])
    return Goal(verb, cards, "", by=rng.choice([1, 2, -1]))

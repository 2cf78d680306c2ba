"""Hands at the far ends: changes one thing at a time, and keeps what brings the 番 or the points nearer a number."""

from collections.abc import Callable, Iterator

from fourteen import CardRules, Score
from fourteen.engine import SOURCES, settings_of
from fourteen_kit.core import replies
from fourteen_kit.core.messages import Message
from fourteen_kit.generators import hands
from fourteen_kit.generators.pile import Pile
from fourteen_kit.generators.steering import Draft, Steering, unreachable

Merit = Callable[[Score], int]
_STEPS = 250


def most_fan(score: Score) -> int:
    """Counted before any cap, which would hide the way up."""
    return sum(line.amount for line in score.lines if line.unit == "fan" and line.amount > 0) if score.win else -1


def points_near(goal: int) -> Merit:
    return lambda score: -abs((score.points or 0) - goal)


def climb(rules: CardRules, rng: Steering, merit: Merit) -> Iterator[Draft]:
    """Every hand on the way that is no worse than the last."""
    start = hands.hand(rules, rng, spoilt=False)
    if not start or not (best := _score(rules, start.fields)).groups:
        return
    fields = start.fields
    for _ in range(_STEPS):
        changed = _neighbour(rules, rng, fields, best)
        if changed and not unreachable(rules, changed):
            score = _score(rules, changed)
            if score.groups and merit(score) >= merit(best):
                fields, best = changed, score
                yield Draft(rules, "hand", fields)


def _score(rules: CardRules, fields: Message) -> Score:
    score = replies.answer(rules, {"op": "hand", **fields}).score
    assert score
    return score


def _neighbour(rules: CardRules, rng: Steering, fields: Message, score: Score) -> Message | None:
    settings, seats, melds = settings_of(rules), range(rules.players), list(fields["melds"])
    pile = Pile(settings, rng)
    pile.left.subtract([*fields["aside"], *(card for group in score.groups for card in group)])
    step = rng.pick(["group", "group", "group", "group", "aside", "source", "bao"])
    if step == "aside":
        special = pile.take(sorted(settings.deck.special)) if rng.chance(0.7) else None
        return {**fields, "aside": [*fields["aside"], special] if special else rng.mixed(fields["aside"])[1:]}
    if step == "bao":
        return {**fields, "bao": not fields["bao"]}
    if step == "source":
        seat = rng.pick([other for other in seats if settings.groups(other) == settings.groups(fields["seat"])])
        return {**fields, "seat": seat, "source": rng.pick(SOURCES), "from": rng.pick([seat, *seats])}
    pairs = [list(pair) for pair in score.groups[len(melds) :]]
    palette = [card for group in score.groups for held in group for card in pile.alike[held]]
    gone = int(rng.random() * len(score.groups))
    pile.give_back(melds.pop(gone) if gone < len(melds) else pairs.pop(gone - len(melds)))
    size = rng.pick([2, 2, 3, 4]) if pairs else 2
    group = pile.group(size, palette if rng.chance(0.4) else settings.deck.ordinary, pair=size == 2)
    if not group:
        return None
    (pairs if size == 2 else melds).append(list(group))
    return {**fields, "melds": melds, "cards": [card for pair in pairs for card in pair]}

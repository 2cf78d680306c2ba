"""`hand` cases for the conjunctions of a score: a pattern with a meld, a source, a seat and an option."""

from collections.abc import Iterator
from typing import Any

from fourteen import CardRules
from fourteen.engine import DEALER, SOURCES, pair_fault, settings_of
from fourteen_kit.core import replies
from fourteen_kit.generators.hands import hand, wish_for
from fourteen_kit.generators.novelty import Novelty, facts_of
from fourteen_kit.generators.option_sets import Mixes
from fourteen_kit.generators.steering import Draft, Steering, unreachable

_MOST = 1000
_OTHER_TABLES = 5


def scores(tables: Mixes, rng: Steering, *, with_hands: bool) -> Iterator[Draft]:
    """The deal at each table, since options may change the deck, and a hand each time that the table comes up."""
    met, sent = list[CardRules](), Novelty()
    for rules, _ in tables:
        assert isinstance(rules, CardRules)
        if rules not in met:
            met.append(rules)
            yield Draft(rules, "deal", {})
        if with_hands and (draft := extreme_hand(rules, rng)):
            yield from _with_variants(draft, met, sent, rng)


def extreme_hand(rules: CardRules, rng: Steering, *, richest: bool = False) -> Draft | None:
    """Each trait is chosen by itself, its extremes as often as its middle, so any few of them soon meet."""
    settings = settings_of(rules)
    wish: dict[str, Any] = {}
    for _ in range(rng.pick([0, 1, 1, 2, 3]) if settings.patterns else 0):
        wish |= wish_for(settings.patterns, rng.pick(list(settings.patterns)))
    specials = sum(settings.deck.copies[card] for card in settings.deck.special)
    wish["stolen"] = rng.pick([0, 0, 1, specials, rng.randint(0, specials)])
    mixes = [[2], [3], [4], [3, 4], [2, 3], [2, 3, 4], [2, 3, 4]]
    wish["meld-sizes"] = rng.pick(mixes + [[2]] * 20 * ("all-one-colour" in wish))
    wish["melds"] = rng.pick([0, 1, 2, _MOST, _MOST, rng.randrange(settings.groups(DEALER))])
    if rng.chance(0.3):
        wish["sets-held"] = True
    if (settings.min_points is not None) and rng.chance(0.1) and not wish.get("exact-points"):
        wish["points"] = rng.pick([0, _MOST])
    if richest or rng.chance(0.05):  # every trait at its height at once
        wish |= {"stolen": specials, "melds": _MOST, "meld-sizes": [4], "sets-held": True, "points": _MOST}
    return hand(rules, rng, spoilt=not richest and rng.chance(0.12), wish=wish)


def _with_variants(draft: Draft, tables: list[CardRules], sent: Novelty, rng: Steering) -> Iterator[Draft]:
    """A hand. If it wins in a new way, then the same cards from each other source, and under other options."""
    rules, asked = draft.rules, draft.fields
    answer = replies.answer(rules, {"op": "hand", **asked})
    yield draft._replace(answer=answer)
    assert answer.score and isinstance(rules, CardRules)
    settings, seat, sizes = settings_of(rules), asked["seat"], [len(meld) for meld in asked["melds"]]
    fans = tuple(line.rule for line in answer.score.lines if line.rule in settings.patterns)
    lasting = tuple(rule for rule in fans if "source" not in wish_for(settings.patterns, rule))
    traits = facts_of((len(sizes), max(sizes, default=0), seat == settings.small_hand_seat, seat == DEALER))
    for source in SOURCES if answer.score.win else ():
        shower = {"deal": seat, "draw": seat, "first-discard": DEALER}.get(source, rng.pick(range(rules.players)))
        other = {**asked, "source": source, "from": shower}
        if sent.is_new((lasting, source), traits) and not unreachable(rules, other):
            sent.meet((lasting, source), traits)
            yield from [Draft(rules, "hand", other)] * (source != asked["source"])
    if sent.meet(fans, facts_of((seat == settings.small_hand_seat, 4 in sizes))):
        alike = [each for each in tables if each.players == rules.players and each.deck == rules.deck]
        for each in rng.mixed(alike)[:_OTHER_TABLES]:
            eaten = (pair_fault(settings_of(each), *meld) for meld in asked["melds"] if len(meld) == 2)
            if not any(eaten) and not unreachable(each, asked):
                yield Draft(each, "hand", asked)

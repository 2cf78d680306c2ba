"""How likely it is that two causes are one mistake that shows in two ways."""

from collections import defaultdict
from collections.abc import Iterator

from fourteen_kit.check.blame.cause import Cause
from fourteen_kit.check.blame.conditions import Conditions
from fourteen_kit.check.blame.diagnosis import Diagnosis
from fourteen_kit.check.blame.facts import Fact
from fourteen_kit.core.messages import SCORE_PARTS

# What each sign adds to the kinship of two causes. They were fitted to the mistakes of `make faults` not held out.
WEIGHTS = {
    "both lead with one rule": 2.0,
    "they show alike": 3.3,
    "both suspect one rule": 3.1,
    "one reading gives both": 1.2,
    "one mistaken fact gives both": 2.4,
    "both are scores": 2.2,
    "both accept an illegal move": 5.0,
    "both add actions, or both lack them": 1.1,
    "both need one rare fact": 2.7,
    "the smaller has a rare fact of the larger's": 1.8,
    "the larger needs a rare fact that the smaller lacks": -3.3,
    "the smaller needs a rare fact that the larger lacks": -2.0,
    "the smaller is far smaller, and needs an option": 1.3,
    "the smaller is seen at few positions": -1.4,
    "the smaller comes only with the larger": 6.0,
    "an option gives only one of them": -1.0,
}
_RAREST = 5  # bits
_ENOUGH = 5  # positions, for what they share to mean anything
_SUSPECTED = 4  # so far behind the first rule, one is no longer suspected


def kinship(one: Cause, other: Cause, conditions: Conditions) -> float:
    larger, smaller = sorted((one, other), key=lambda cause: -len(cause.replies))
    signs = _between_diagnoses(larger, smaller) | dict(_between_failures(larger, smaller, conditions))
    readings = [cause.lead.reading for cause in (one, other) if cause.lead.reading]
    if not signs["one reading gives both"]:
        signs["an option gives only one of them"] = any(each.options for each in readings)
    signs["both lead with one rule"] = one.rule == other.rule
    return sum(WEIGHTS[sign] * degree for sign, degree in signs.items())


def _between_diagnoses(larger: Cause, smaller: Cause) -> dict[str, float]:
    """Each of the smaller's is held against the most like it of the larger's."""
    signs: dict[str, float] = defaultdict(float)
    total = sum(map(smaller.weight, smaller.diagnoses))
    # What the larger's reading does not give may be there by chance, and must not draw more in after it.
    reading = larger.lead.reading
    typical = [each for each in larger.diagnoses if not reading or reading in [one.variation for one in each.readings]]
    for own in smaller.diagnoses:
        against = [_between(own, other) for other in typical]
        for sign in against[0]:
            signs[sign] += max(each[sign] for each in against) * smaller.weight(own) / total
    return dict(signs)


def _between(one: Diagnosis, other: Diagnosis) -> dict[str, float]:
    first, second = one.symptom, other.symptom
    behind = (
        max(each.suspicion[each.rule] - each.suspicion[rule] for each in (one, other))
        for rule in one.suspicion.keys() & other.suspicion.keys()
    )
    readings = [{reading.variation.change for reading in each.readings} for each in (one, other)]
    words = {each.shows.partition(" ")[0] for each in (first, second)}
    in_games = first.case.op == second.case.op == "play"
    return {
        "they show alike": (first.shows, first.case.op) == (second.shows, second.case.op),
        "both suspect one rule": max(0, 1 - min(behind, default=_SUSPECTED) / _SUSPECTED),
        "one reading gives both": bool(set.intersection(*readings)),
        "one mistaken fact gives both": in_games and bool({*one.facts.values()} & {*other.facts.values()}),
        "both are scores": all(each.difference.field in ("win", *SCORE_PARTS) for each in (first, second)),
        "both accept an illegal move": words == {"accepts"},
        "both add actions, or both lack them": words in ({"adds"}, {"lacks"}),
    }


def _between_failures(larger: Cause, smaller: Cause, conditions: Conditions) -> Iterator[tuple[str, float]]:
    needs = {cause: {fact for fact, share in cause.shares.items() if share >= 0.9} for cause in (larger, smaller)}

    def rarity(fact: Fact, cause: Cause) -> float:
        return min(1, conditions.rarity(fact, cause.groups[0]) / _RAREST)

    def lacked(cause: Cause, by: Cause) -> float:
        facts = [fact for fact in needs[cause] if fact.name != "option" and by.shares.get(fact, 0) < 0.5]
        return max((rarity(fact, cause) for fact in facts if len(cause.positions) >= _ENOUGH), default=0)

    both = needs[larger] & needs[smaller]
    yield "both need one rare fact", max((min(rarity(fact, larger), rarity(fact, smaller)) for fact in both), default=0)
    yield "the smaller has a rare fact of the larger's", max((rarity(fact, smaller) for fact in both), default=0)
    yield "the larger needs a rare fact that the smaller lacks", lacked(larger, smaller)
    yield "the smaller needs a rare fact that the larger lacks", lacked(smaller, larger)
    is_minor = 10 * len(smaller.replies) < len(larger.replies)
    yield "the smaller is far smaller, and needs an option", is_minor and smaller.needs_options > larger.needs_options
    yield "the smaller is seen at few positions", 1 / len(smaller.positions)
    # Where the larger is in most games, that may well be chance.
    is_inside = smaller.replies <= larger.replies
    yield (
        "the smaller comes only with the larger",
        is_inside and conditions.share_in(larger.replies, smaller.groups[0]) < 0.4,
    )

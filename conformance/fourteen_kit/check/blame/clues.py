"""What speaks for and against each rule, as the cause of one symptom."""

from collections import Counter
from collections.abc import Iterator

from fourteen import CardGame, CardRules, DiceGame
from fourteen.engine import settings_of, state_of
from fourteen_kit.check.blame.follow_ups import FollowUps
from fourteen_kit.check.blame.readings import Reading
from fourteen_kit.check.blame.roots import longer_stocks
from fourteen_kit.check.report import category
from fourteen_kit.check.suspects import LIKELY, POSSIBLE
from fourteen_kit.check.symptoms import Comparison, Symptom
from fourteen_kit.core.messages import SCORE_PARTS
from fourteen_kit.core.request import hand_of
from fourteen_kit.core.scoring import score_rules

_OF_THE_STOCK = ("stock/enough", "stock/last-card", "stock/void")
_EVERYWHERE = 0.12  # of the examples

# What each clue adds to the suspicion of a rule. They were fitted to the mistakes of `make faults` not held out.
WEIGHTS = {
    "grants, refuses or writes what differs": 2.3,
    "bears on what differs": 0.8,
    "was at work earlier": -1.2,
    "is needed: its option is switched": 1.4,
    "is needed: like hands pass without it": 1.4,
    "is needed: a longer stock passes": 2.0,
    "is not needed": -2.0,
    "lets like hands win": -2.0,
    "adds up the 番, which are wrong whatever the patterns": 8.0,
    "counts points, which are right": -1.5,
    "leaves another number of dice to throw": 3.0,
    "scores the hand rightly when asked alone": -1.0,
    "sets a fact that would give this score": 1.8,
    "sets a fact that would give these actions": 0.5,
    "decides who flips, and another flipper fits": 1.0,
    "has a reading that gives this": 1.0,
    "has a reading that the examples follow": 1.5,
    "has a reading that no example refutes": 1.0,
    "has examples that fail": 2.7,
    "is at work in examples that pass": -1.0,
    "has an example that fails alike": 1.3,
    "is what the examples that fail alike are about": 2.0,
    "is no suspect in the examples that fail alike": -2.0,
    # These are no fit, but a promise: a published rule is not accused where another explains the failure as well.
    "is not a published rule": 0.4,
    "is not a published rule, and has a reading that fits": 10.0,
}

Clue = tuple[str, str, float]  # a rule, a key of WEIGHTS, and how far that is so, from 0 to 1


def from_the_reference(symptom: Symptom, follow_ups: FollowUps) -> Iterator[Clue]:
    # Had the hand been scored wrongly when asked alone, that would be the symptom.
    is_right_alone = symptom.game and symptom.difference.field in SCORE_PARTS and "hand" in follow_ups.scope.operations
    for rule, weight in symptom.suspects.items():
        if weight > LIKELY:
            yield rule, "grants, refuses or writes what differs", 1
            yield rule, "scores the hand rightly when asked alone", bool(is_right_alone)
        else:
            yield rule, "bears on what differs", weight == LIKELY
            yield rule, "was at work earlier", weight < POSSIBLE


def with_a_longer_stock(symptom: Symptom, follow_ups: FollowUps) -> list[Symptom] | None:
    """Shrinking leaves the stock short, whether or not that matters. None if this cannot be tried."""
    if not isinstance(symptom.game, CardGame) or len(symptom.game.stock) > 2:
        return None
    answers = list(filter(None, (follow_ups.ask_near(symptom.case, each) for each in longer_stocks(symptom.case))))
    return [each for found in answers for each in found.symptoms if each.shows == symptom.shows] if answers else None


def from_a_longer_stock(symptom: Symptom, with_more_stock: list[Symptom] | None) -> Iterator[Clue]:
    if with_more_stock is not None:
        clue = "is not needed" if with_more_stock else "is needed: a longer stock passes"
        yield from ((rule, clue, 1) for rule in _OF_THE_STOCK if rule in symptom.suspects)


def from_another_throw(symptom: Symptom, follow_ups: FollowUps) -> Iterator[Clue]:
    """The protocol does not show which dice were kept, but it does show how many may be thrown."""
    game, request = symptom.game, symptom.case.request
    if not isinstance(game, DiceGame) or not game.kept or state_of(game).phase != "throw":
        return
    state = state_of(game)
    for count in set(range(1, state.stage.dice)) - {state.dice_left}:
        moves = [*request["moves"][: symptom.difference.state], {str(state.seat): "roll" + " 1" * count}]
        found = follow_ups.ask_near(symptom.case, {**request, "moves": moves})
        if found and len(found.reply.get("states") or ()) > len(moves) and symptom.shows != "accepts roll":
            yield "throw/keep", "leaves another number of dice to throw", 1
            return


def from_neighbours(symptom: Symptom, follow_ups: FollowUps) -> Iterator[Clue]:
    rules = symptom.case.rules
    if symptom.case.op != "hand" or not isinstance(rules, CardRules):
        return
    failing: list[set[str]] = []
    passing: list[set[str]] = []
    near = list(follow_ups.neighbours(symptom))
    fields = {each.difference.field for found in (*follow_ups.examples, *near) for each in found.symptoms}
    if "points" in follow_ups.scope.features and "points" not in fields and symptom.case.answer.score:
        of_score = score_rules(rules, hand_of(symptom.case.request), symptom.case.answer.score)
        yield from (
            (rule, "counts points, which are right", 1)
            for rule in of_score
            if "points" in of_score[rule][1:2] and rule != symptom.case.answer.score.rule
        )
    for found in near:
        if (score := found.case.answer.score) and score.win == symptom.case.answer.reply["win"]:
            at_work = set(score_rules(rules, hand_of(found.case.request), score))
            (failing if _shows(found, symptom) else passing).append(at_work)
    if (
        symptom.difference.field == "fan"
        and len(failing) > 10
        and not passing
        and not set.intersection(*failing) & settings_of(rules).patterns.keys()
    ):
        yield "fan/sum", "adds up the 番, which are wrong whatever the patterns", "fan/sum" in symptom.suspects
    for rule in (rule for rule, weight in symptom.suspects.items() if weight >= LIKELY):
        if any(rule not in each for each in failing):
            yield rule, "is not needed", 1
        else:
            share = sum(rule not in each for each in passing) / (len(passing) + 1)
            yield rule, "is needed: like hands pass without it", share
            if symptom.shows == "a winning hand loses" and symptom.suspects[rule] > LIKELY:
                yield rule, "lets like hands win", len(passing) / (len(passing) + 1) - share


def from_facts(symptom: Symptom, facts: dict[str, str]) -> Iterator[Clue]:
    for rule, fact in facts.items():
        if fact == "flipper":
            yield rule, "decides who flips, and another flipper fits", 1
        elif symptom.actions:
            yield rule, "sets a fact that would give these actions", 1
        else:
            yield rule, "sets a fact that would give this score", 1


def from_readings(readings: list[Reading]) -> Iterator[Clue]:
    best = {each.variation.rule: each for each in sorted(readings, key=lambda each: each.fit)}
    for rule, reading in best.items():
        yield rule, "has a reading that gives this", 1
        yield rule, "has a reading that the examples follow", reading.fit
        yield rule, "has a reading that no example refutes", not reading.refuted


def from_examples(symptom: Symptom, rules: list[str], examples: list[Comparison]) -> Iterator[Clue]:
    alike = [each for each in examples if _shows(each, symptom)]
    # A symptom that is in most examples says nothing about the rules that they are about.
    counts = Counter(shows for each in examples for shows in {one.shows for one in each.symptoms})
    telling = {shows for shows in counts if counts[shows] < _EVERYWHERE * len(examples) or shows == symptom.shows}
    failing = [each.case.cites for each in examples if any(one.shows in telling for one in each.symptoms)]
    usual = len(failing) / (len(examples) + 1)
    for rule in rules:
        failed = sum(rule in cites for cites in failing) / (sum(rule in each.case.cites for each in examples) + 1)
        yield rule, "has examples that fail", max(0, failed - usual) / (1 - usual)
        yield rule, "has an example that fails alike", any(rule in each.case.cites for each in alike)
        about = sum(each.case.cites[0] == rule for each in alike)
        yield rule, "is what the examples that fail alike are about", about / (len(alike) + 1)
        if symptom.suspects.get(rule, 0) >= POSSIBLE:
            absent = sum(all(one.suspects.get(rule, 0) < POSSIBLE for one in each.symptoms) for each in alike)
            yield rule, "is no suspect in the examples that fail alike", absent / (len(alike) + 1)


def for_rulings(symptom: Symptom, rules: list[str], readings: list[Reading]) -> Iterator[Clue]:
    fitting = [each for each in readings if each.holds]
    most = max((each.followed for each in fitting), default=0)
    for rule in rules:
        if category(symptom.case.rules.rules[rule].basis) != "published":
            yield rule, "is not a published rule", 1
            fits = any(each.variation.rule == rule and each.followed == most for each in fitting)
            yield rule, "is not a published rule, and has a reading that fits", fits


def _shows(found: Comparison, symptom: Symptom) -> bool:
    return any(each.shows == symptom.shows for each in found.symptoms)

"""Finds the rule behind one symptom, by what the adapter answers to follow-up questions.

Nothing else that the run has seen counts here, so a finding's case gives the same finding when it is run alone.
"""

from collections import defaultdict
from dataclasses import dataclass
from itertools import islice

from fourteen_kit.check.blame import clues
from fourteen_kit.check.blame.clues import WEIGHTS, Clue
from fourteen_kit.check.blame.follow_ups import FollowUps
from fourteen_kit.check.blame.mistaken_facts import mistaken_facts
from fourteen_kit.check.blame.readings import Reading, readings_of
from fourteen_kit.check.blame.roots import plainest
from fourteen_kit.check.suspects import ERROR
from fourteen_kit.check.symptoms import Symptom
from fourteen_kit.search.variations import Variation

_READINGS = 12  # that are weighed, for one symptom
_CLOSE = 1.5  # a rule within so much of the first is named beside it


@dataclass(eq=False)
class Diagnosis:
    symptom: Symptom  # at its plainest
    switched: list[str]  # the options that it needs
    clues: list[Clue]
    readings: list[Reading]  # under which the reference shows the same
    facts: dict[str, str]  # by rule, the facts that the adapter may have wrong
    example: str | None  # whose only symptom led here

    def __post_init__(self) -> None:
        suspicion: dict[str, float] = defaultdict(float)
        for rule, clue, degree in self.clues:
            suspicion[rule] += WEIGHTS[clue] * degree
        self.suspicion = dict(sorted(suspicion.items(), key=lambda item: -item[1])) or {ERROR: 1.0}
        self.rule = next(iter(self.suspicion))

    @property
    def reading(self) -> Variation | None:
        """One of its rule that some examples follow, and none refutes."""
        fitting = (each for each in self.readings if each.holds)
        return next((each.variation for each in fitting if each.variation.rule == self.rule), None)

    @property
    def other_suspects(self) -> list[str]:
        return [rule for rule, value in self.suspicion.items() if value >= self.suspicion[self.rule] - _CLOSE][1:4]


def diagnose(met: Symptom, follow_ups: FollowUps) -> Diagnosis:
    symptom, book = plainest(met, follow_ups), follow_ups.scope.book
    whole = follow_ups.ask(met.case) if met.case.cites else None
    example = met.case.id if whole and len(whole.symptoms) == 1 else None
    switched = list(follow_ups.scope.switched(symptom.case.rules))
    if symptom.difference.field == "error":
        return Diagnosis(symptom, switched, [], [], {}, example)
    options = [book.options[name].rule for name in switched]
    failing = [rule for each in follow_ups.examples if each.symptoms for rule in each.case.cites]
    # A house's own option may have no example, and leave no trace while it is off.
    of_house = [each.rule for each in book.options.values() if book.entries[each.rule]["basis"] == "house"]
    rules = [rule for rule in dict.fromkeys([*options, *symptom.suspects, *failing, *of_house]) if rule in book.entries]
    with_more_stock = clues.with_a_longer_stock(symptom, follow_ups)
    readings = list(islice(readings_of([symptom, *(with_more_stock or ())[:1]], rules, follow_ups), _READINGS))
    facts = {rule: fact for rule, fact in mistaken_facts(symptom).items() if rule in book.entries}
    found = [
        *clues.from_the_reference(symptom, follow_ups),
        *((rule, "is needed: its option is switched", 1.0) for rule in options),
        *clues.from_a_longer_stock(symptom, with_more_stock),
        *clues.from_another_throw(symptom, follow_ups),
        *clues.from_neighbours(symptom, follow_ups),
        *clues.from_facts(symptom, facts),
        *clues.from_readings(readings),
    ]
    found = [clue for clue in found if clue[0] in book.entries]  # a house file may omit a rule that a clue names
    suspected = list(dict.fromkeys(rule for rule, _, _ in found))
    found += clues.from_examples(symptom, suspected, follow_ups.examples)
    found += [(rule, "is at work in examples that pass", follow_ups.kept[rule]) for rule in suspected]
    found += clues.for_rulings(symptom, suspected, readings)
    return Diagnosis(symptom, switched, found, readings, facts, example)

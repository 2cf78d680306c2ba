"""Asks whether the adapter plays the spec with one option or value changed."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple

from fourteen import CardGame
from fourteen.engine import Game, Rulebook, Rules
from fourteen_kit.check.blame.evidence import Seen
from fourteen_kit.check.blame.follow_ups import FollowUps
from fourteen_kit.check.symptoms import Symptom
from fourteen_kit.core import replies
from fourteen_kit.core.compare import Difference, choices, differences, with_winners
from fourteen_kit.core.messages import SCORE_PARTS, MalformedError, Message
from fourteen_kit.core.playthrough import Playthrough
from fourteen_kit.core.request import Request
from fourteen_kit.core.scope import Scope
from fourteen_kit.search.separate import parting
from fourteen_kit.search.variations import Variation, option_variations, value_variations

_FAILING = 12  # examples on which a reading is tried
_REFUTING = 4  # examples, after which it is tried no further


class Reading(NamedTuple):
    variation: Variation
    followed: int  # examples that fail as it would have them
    refuted: int  # examples that side with the rules against it
    missed: int  # examples that fail like the symptom, and not as it would have them

    @property
    def holds(self) -> bool:
        return not self.refuted and self.followed > self.missed

    @property
    def fit(self) -> float:
        return (self.followed + 1) / (self.followed + 2 * self.refuted + 2)


def readings_of(symptoms: Sequence[Symptom], rules: Collection[str], follow_ups: FollowUps) -> Iterator[Reading]:
    """The changes to these rules under which the reference shows the same, all at one table. Options come first."""
    book, table = follow_ups.scope.book, symptoms[0].case.rules
    options, switched = table.options, follow_ups.scope.switched(table)
    others = [each for each in option_variations(book, options) if not each.options.items() <= options.items()]
    for each in chain((each for each in others if each.rule in rules), *(_changes_to(book, rule) for rule in rules)):
        if all(reproduces(each, symptom) for symptom in symptoms):
            reading = _weighed(
                each, follow_ups, symptoms[0].shows, ignores_a_switch=not switched.keys().isdisjoint(each.options)
            )
            # Almost any action goes if some list of the spec lacks its verb.
            if each.options or reading.refuted < (1 if symptoms[0].shows.startswith("lacks") else _REFUTING):
                yield reading


@lru_cache(maxsize=64)
def _weighed(variation: Variation, follow_ups: FollowUps, shows: str, *, ignores_a_switch: bool) -> Reading:
    """An adapter with a wrong default may still obey an example that sets the option."""
    examples = sorted(follow_ups.examples, key=lambda each: variation.rule not in each.case.cites)
    if not ignores_a_switch:
        examples = [each for each in examples if variation.options.keys().isdisjoint(each.case.request["options"])]
    alike = [[one for one in each.symptoms if one.shows == shows] for each in examples]
    failing = [*filter(None, alike), *(each.symptoms for each, same in zip(examples, alike, strict=True) if not same)]
    gives = [
        any(reproduces(variation, one) for one in symptoms) for symptoms in islice(filter(None, failing), _FAILING)
    ]
    missed = gives[: sum(map(bool, alike))].count(False)
    refuting = islice(refutations(variation, follow_ups.scope, map(Seen.of, examples)), _REFUTING)
    return Reading(variation, sum(gives), len(list(refuting)), missed)


@lru_cache(maxsize=512)
def _changes_to(book: Rulebook, rule: str) -> list[Variation]:
    return list(value_variations(book, [rule]))


def reproduces(reading: Variation, symptom: Symptom) -> bool:
    case, (field, _, actual, index) = symptom.case, symptom.difference
    if field == "error":
        return not _reply(reading, case.rules, case.request)
    try:
        rules = reading.of(case.rules)
        if index is None:
            return not _differs_in(field, case.op, replies.answer(rules, case.request).reply, symptom.theirs)
        moves = case.request["moves"]
        game = Playthrough(rules, case.request).follow(symptom.moves_sent)
        if game.refused_by:
            game = Playthrough(rules, case.request).refit(moves[:index])
        if game.refused_by:
            return False
        if field == "refused":
            return game.play({int(seat): action for seat, action in moves[index].items()}) is not actual
        return _shows_alike(game.game, symptom)
    except Exception:  # the request does not fit the reading, or the reading is nonsense
        return False


def _differs_in(field: str, op: str, ours: Message, theirs: Message) -> bool:
    fields = {found.field for found in differences(op, ours, theirs, [field])}
    return field in fields or field not in ours


def _shows_alike(game: Game, symptom: Symptom) -> bool:
    """Whether the position is the adapter's, but for other actions or parts of the score that differ too."""
    ours, theirs = {"states": [replies.state(game)]}, with_winners({"states": [symptom.theirs]})
    verbs = {action.partition(" ")[0] for _, action in symptom.actions}
    for found in differences("play", ours, theirs, [symptom.difference.field]):
        if found.field != "legal":
            return False
        listed, offered = choices({"legal": found.expected}), choices({"legal": found.actual})
        if listed.isdisjoint(offered) or any(action.partition(" ")[0] in verbs for _, action in listed ^ offered):
            return False
        if not verbs and not isinstance(game, CardGame):
            return False
    return True


def refutations(reading: Variation, scope: Scope, seen: Iterable[Seen]) -> Iterator[Seen]:
    """The replies that side with the rules, where the reading would give another."""
    return (each for each in seen if _refutes(reading, scope, each))


def changes(reading: Variation, scope: Scope, seen: Seen) -> bool:
    """Whether the reading would reply otherwise than the rules."""
    rules = scope.rules(seen.request["players"], seen.request["options"])
    return _reply(reading, rules, seen.request) != replies.answer(rules, seen.request).reply


def _reply(reading: Variation, rules: Rules, request: Request) -> Message | None:
    try:
        return replies.answer(reading.of(rules), request).reply
    except Exception:  # the request does not fit the reading, or the reading is nonsense
        return None


def _refutes(reading: Variation, scope: Scope, seen: Seen) -> bool:
    request = seen.request
    if seen.reply.get("error") is not None:
        return False
    rules = scope.rules(request["players"], request["options"])
    if not (changed := _reply(reading, rules, request)):
        return True
    if changed == seen.reply:
        return False
    try:
        if seen.agrees:
            return any(differences(request["op"], changed, with_winners(seen.reply), scope.features))
        ours = replies.answer(rules, request).reply
        found = parting(request["op"], ours, changed)
        return bool(found and _sides_with(ours, found, seen, scope))
    except (MalformedError, LookupError, TypeError, AttributeError):
        return False


def _sides_with(ours: Message, found: Difference, seen: Seen, scope: Scope) -> bool:
    field, index = found.field, found.state
    if field in SCORE_PARTS and field not in scope.features:
        return False
    if index is None:
        return field in seen.reply and not _differs_in(field, seen.request["op"], ours, seen.reply)
    if seen.states_compared is not None and index + (field == "refused") >= seen.states_compared:
        return False
    if field == "refused":
        return (seen.reply.get("refused") == index) is found.expected
    theirs = seen.reply["states"][index]
    if field == "legal":
        disputed = choices({"legal": found.expected}) ^ choices({"legal": found.actual})
        return disputed & choices(theirs) == disputed & choices({"legal": found.expected})
    found_there = differences("play", {"states": [ours["states"][index]]}, {"states": [theirs]}, scope.features)
    return all(each.field not in (field, "over") for each in found_there)

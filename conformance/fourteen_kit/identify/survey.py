"""Studies each size of table, and puts the answers together as one set of house rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf

from fourteen import CardRules, SpecError
from fourteen.engine import Option, Value, values_of
from fourteen_kit.core.messages import Message
from fourteen_kit.core.request import Request
from fourteen_kit.core.scope import Scope
from fourteen_kit.core.tables import Options, seat
from fourteen_kit.identify.alike import Alike, alike, holds
from fourteen_kit.identify.challenging import CROWD, DOUBT
from fourteen_kit.identify.conclusion import Conclusion, Refuted, Undecided
from fourteen_kit.identify.distance import worth
from fourteen_kit.identify.edits import SEATING, Edit
from fourteen_kit.identify.nearest import nearest
from fourteen_kit.identify.questions import Ask
from fourteen_kit.identify.refuting import between, broken_bounds, split
from fourteen_kit.identify.rule_texts import with_text
from fourteen_kit.identify.study import Study
from fourteen_kit.identify.transcript import Transcript
from fourteen_kit.identify.unknowns import Guess, Unknowns

Exchange = tuple[Request, Message]

_CLEARLY = 3  # times as many replies must favour a value that is in doubt, for it to be assumed over the usual one


class Survey:
    def __init__(self, scope: Scope, seed: int, ask: Ask, claimed: Options) -> None:
        self.scope = scope
        self.unknowns = Unknowns(scope.book)
        self.studies: dict[int, Study] = {}
        self._claimed = dict(item for item in claimed.items() if _is_setting(scope, *item))
        self._seed = seed
        self._ask = ask
        self._sizes = scope.sizes
        self._dropped: dict[str, Value] = {}  # the values that fitted best, and were refuted

    def run(self) -> Conclusion:
        usual = seat(self.scope.book, None, {})
        if isinstance(usual, CardRules) and self.scope.declared.players is None and not self.scope.book.by_players:
            self._sizes = [size for size in self._sizes if self._new_study(size).is_seated()] or self._sizes
        sizes = self._sizes
        few = [size for size in sizes if size <= CROWD or size in self.scope.book.by_players]
        # Each study starts from the last one's answer. Larger tables are studied only where the answer changes.
        for size in dict.fromkeys([*sorted(few, key=lambda size: abs(size - usual.players)), sizes[0], sizes[-1]]):
            self._study(size)
        while middle := self._size_between():
            self._study(middle)
        return self._conclusion()

    def reconsider(self, surprises: Sequence[Exchange], wins: Sequence[Exchange]) -> Conclusion:
        """Takes in the replies of a check that the answer did not foresee, and what each win so far was worth."""
        for size in dict.fromkeys(request["players"] for request, _ in surprises):
            study = self.studies.get(size) or self._study(size)
            study.reconsider([each for each in surprises if each[0]["players"] == size])
        return self._conclusion(wins)

    def unexplained(self) -> Iterator[Request]:
        for study in self.studies.values():
            yield from (study.transcript.exchanges[index][0] for index in study.transcript.failures(study.guess))

    def _conclusion(self, wins: Sequence[Exchange] = ()) -> Conclusion:
        self._drop_broken_bounds(wins)
        for unknown in [*self.unknowns.values()] * 2:  # one value put back may free another
            self._agree_on(unknown)
        for edit in self.unknowns.edits:
            self._unify(edit)
        conclusion = Conclusion(studied=sorted(self.studies), unseated=sorted({*self.scope.sizes} - {*self._sizes}))
        conclusion.refuted = [each for unknown in self.unknowns.values() for each in self._refuted(unknown)]
        for name, unknown in self.unknowns.items():
            played = {size: self._study_for(size).guess[name] for size in self._sizes}
            counts = Counter(played.values())
            usual = max(counts, key=lambda value: (counts[value], value == unknown.default))
            if isinstance(unknown, Edit):
                conclusion.edits[name], played = usual, dict.fromkeys(played, usual)
            else:
                conclusion.options[name] = usual
            for size, value in played.items():
                if value != usual:
                    conclusion.by_players.setdefault(size, {})[name] = value
            conclusion.undecided += self._undecided(unknown, played) if conclusion.is_known(name) else []
        conclusion.rules = [*self._seating(), *self.unknowns.changed_rules(conclusion.edits)]
        studies = list(self.studies.values())
        conclusion.equivalents = [
            change
            for change in studies[0].equivalents()
            if all(holds(study.transcript, study.guess, change) for study in studies)
        ]
        conclusion.nearest = nearest(self.unknowns, conclusion)
        return conclusion

    def _new_study(self, size: int) -> Study:
        transcript, earlier = Transcript(self.scope, self.unknowns, size), [*self.studies.values()]
        guess = earlier[-1].guess if earlier and transcript.playable(earlier[-1].guess) else self._first_guess(size)
        return Study(transcript, guess, self._seed, self._ask, earlier[0] if earlier else None)

    def _study(self, size: int) -> Study:
        study = self._new_study(size)
        study.run()
        self.studies[size] = study
        return study

    def _first_guess(self, size: int) -> Guess:
        """What is taken to hold until the replies say otherwise."""
        usual = {name: unknown.default for name, unknown in self.unknowns.items()}
        return usual | dict(self.scope.rules(size, self._claimed).options)

    def _size_between(self) -> int | None:
        """A size that has not been studied, between two that play differently."""
        for unknown in self.unknowns.values() if len(self.studies) < len(self._sizes) else ():
            self._agree_on(unknown)
        for low, high in pairwise(sorted(self.studies)):
            gap = [size for size in self._sizes if low < size < high]
            if gap and self.studies[low].guess != self.studies[high].guess:
                return gap[len(gap) // 2]
        return None

    def _study_for(self, size: int) -> Study:
        return self.studies[max(studied for studied in self.studies if studied <= size)]

    def _agree_on(self, unknown: Option) -> None:
        """Where the replies leave a choice, takes the value that suits the most tables, and the default if it can."""
        name, studies = unknown.name, [study for study in self.studies.values() if unknown in study.free]
        while studies:
            first_guesses = [self._first_guess(study.transcript.players)[name] for study in studies]
            held = Counter(study.guess[name] for study in studies)
            suited = {
                value: [study for study in studies if _suits(study, unknown, value, held[value] == max(held.values()))]
                for value in dict.fromkeys([*first_guesses, *held])
            }
            best = max(suited, key=lambda value: len(suited[value]))
            for study in suited[best]:
                study.guess = study.guess | {name: best}
                studies.remove(study)

    def _unify(self, edit: Edit) -> None:
        """A house file cannot vary an edit by table size, so every table gets the value that fits best in all."""
        studies = self.studies.values()

        def gain(value: Value) -> float:
            change = {edit.name: value}
            return sum(
                each.transcript.gain(each.guess, change, -inf, each.transcript.bearing_on(change)) for each in studies
            )

        if len(held := dict.fromkeys(study.guess[edit.name] for study in studies)) > 1:
            best = max([edit.default, *held], key=gain)
            for study in studies:
                study.guess = study.guess | {edit.name: best}

    def _drop_broken_bounds(self, wins: Sequence[Exchange]) -> None:
        """A cap may fit most replies for want of a pattern that has no name here. One win above it refutes it."""
        broken = set[str]()
        for size, study in self.studies.items():
            asked = [(request, won) for request, reply in study.transcript.exchanges if (won := worth(reply))]
            for request, won in [*asked, *(each for each in wins if each[0]["players"] == size)]:
                broken.update(broken_bounds(self.scope, study.rules, request, won))
        for study in self.studies.values():
            if dropped := [each for each in study.free if each.name in broken - self.scope.book.own_options]:
                for option in dropped:
                    if study.guess[option.name] != option.default:
                        self._dropped.setdefault(option.name, study.guess[option.name])
                study.do_without(dropped)

    def _refuted(self, unknown: Option) -> Iterator[Refuted]:
        name, free = unknown.name, [study for study in self.studies.values() if unknown in study.free]
        if name in self._dropped:
            yield Refuted(unknown, unknown.default, *between([*self.studies.values()], unknown, self._dropped[name]))
        for value in dict.fromkeys(study.guess[name] for study in free):
            studies = [study for study in free if study.guess[name] == value]
            if not (found := split(studies, unknown)):
                continue
            usual = between(studies, unknown, unknown.default)
            back = {name: unknown.default}
            can_go_back = all(study.transcript.playable(study.guess | back) for study in studies)
            if can_go_back and usual.ours < _CLEARLY * usual.theirs:
                for study in studies:
                    study.guess = study.guess | back
                found = between(studies, unknown, value if usual.ours else found.rival)
            yield Refuted(unknown, studies[0].guess[name], *found)

    def _undecided(self, unknown: Option, played: dict[int, Value]) -> Iterator[Undecided]:
        values = list(dict.fromkeys(played.values()))
        for value in values:
            found: Alike | None = None
            sizes = [size for size in self.studies if played[size] == value]
            for study in (self.studies[size] for size in sizes):
                if unknown not in study.free or (found and len(found.ends) < 2):
                    break
                here = alike(study.transcript, study.guess, unknown, quick=found is not None)
                found = found & here if found else here
            else:
                if found and len(found.ends) > 1:
                    yield Undecided(unknown, found, value, sorted(sizes) if len(values) > 1 else [])

    def _seating(self) -> list[Message]:
        """The rules that take away the tables at which the adapter does not play."""
        values = values_of(seat(self.scope.book, None, {}))
        wanted = zip(SEATING, (self._sizes, []), strict=True) if self._sizes != self.scope.sizes else ()
        changes = [{"id": values.rule[key], "set": {key: new}} for key, new in wanted if values.get(key, new) != new]
        return [with_text(self.scope.book, change) for change in changes]


def _suits(study: Study, unknown: Option, value: Value, is_common: bool) -> bool:
    """It takes more than a fault's few replies to set one table apart from most."""
    transcript, change = study.transcript, {unknown.name: value}
    if holds(transcript, study.guess, change):
        return True
    if not is_common or not transcript.playable(rival := study.guess | change):
        return False
    failures = transcript.failures(study.guess, transcript.bearing_on(change))
    better = sum(transcript.vote(study.guess, rival, index, graded=False) > 0 for index in failures)
    return bool(failures) and holds(transcript, study.guess, change, DOUBT + 3 * better)


def _is_setting(scope: Scope, name: str, value: object) -> bool:
    try:
        scope.book.check_option(name, value)
    except SpecError:
        return False
    return True

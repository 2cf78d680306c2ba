"""Studies each size of table, and puts the answers together as one set of house rules."""

from collections import Counter
from functools import reduce
from itertools import pairwise
from operator import and_

from fourteen import SpecError
from fourteen.engine import Option
from fourteen_kit.core.messages import Message
from fourteen_kit.core.request import Request
from fourteen_kit.core.scope import Scope
from fourteen_kit.core.tables import Options
from fourteen_kit.identify import guessing
from fourteen_kit.identify.conclusion import Conclusion, Undecided
from fourteen_kit.identify.guessing import Alike
from fourteen_kit.identify.questions import Ask
from fourteen_kit.identify.study import CROWD, Study
from fourteen_kit.identify.transcript import Guess

_FIRST_SIZE = 4  # players: a full card table shows the most, and a dice round is still short


class Survey:
    def __init__(self, scope: Scope, seed: int, ask: Ask, claimed: Options) -> None:
        self.scope = scope
        self._claimed = dict(item for item in claimed.items() if _is_setting(scope, *item))
        self.studies: dict[int, Study] = {}
        self._seed = seed
        self._ask = ask

    def run(self) -> Conclusion:
        sizes = self.scope.sizes
        usual = [size for size in sizes if size <= CROWD or size in self.scope.book.by_players]
        # Each study starts from the last one's answer. Larger tables are studied only where the answer changes.
        for size in dict.fromkeys([*sorted(usual, key=lambda size: abs(size - _FIRST_SIZE)), sizes[0], sizes[-1]]):
            self._study(size)
        while middle := self._size_between():
            self._study(middle)
        return self.conclusion()

    def reconsider(self, request: Request, reply: Message) -> None:
        """Takes in a reply that the answer did not foresee."""
        study = self.studies.get(request["players"]) or self._study(request["players"])
        study.transcript.record(request, reply)
        guess = guessing.improved(study.transcript, study.guess, study.free)
        if guess != study.guess:
            study.guess = guess
            study.settle()

    def conclusion(self) -> Conclusion:
        options = self.scope.book.options.values()
        for option in [*options] * 2:  # one option put back may free another
            self._agree_on(option)
        conclusion = Conclusion(studied=sorted(self.studies))
        for option in options:
            played = {size: self._nearest(size).guess[option.name] for size in self.scope.sizes}
            counts = Counter(played.values())
            usual = max(counts, key=lambda value: (counts[value], value == option.default))
            conclusion.options[option.name] = usual
            for size, value in played.items():
                if value != usual:
                    conclusion.by_players.setdefault(size, {})[option.name] = value
            for value in counts:
                sizes = [size for size in conclusion.studied if played[size] == value]
                alike = reduce(and_, (self._alike(self.studies[size], option) for size in sizes))
                if len(alike.ends) > 1:
                    conclusion.undecided.append(Undecided(option.name, alike, value, sizes if len(counts) > 1 else []))
        studies = list(self.studies.values())
        conclusion.equivalents = [
            change for change in studies[0].equivalents() if all(study.suits(change) for study in studies)
        ]
        return conclusion

    def _study(self, size: int) -> Study:
        last = [*self.studies.values()][-1:]
        guess = last[0].guess if last else self._first_guess(size)
        study = Study(self.scope, size, guess, self._seed, self._ask)
        if not study.transcript.playable(guess):
            study.guess = self._first_guess(size)
        study.run()
        self.studies[size] = study
        return study

    def _first_guess(self, size: int) -> Guess:
        """What is taken to hold until the replies say otherwise."""
        return dict(self.scope.rules(size, self._claimed).options)

    def _size_between(self) -> int | None:
        """A size that has not been studied, between two that play differently."""
        for option in self.scope.book.options.values() if len(self.studies) < len(self.scope.sizes) else ():
            self._agree_on(option)
        for low, high in pairwise(sorted(self.studies)):
            gap = [size for size in self.scope.sizes if low < size < high]
            if gap and self.studies[low].guess != self.studies[high].guess:
                return gap[len(gap) // 2]
        return None

    def _nearest(self, size: int) -> Study:
        return self.studies[max(studied for studied in self.studies if studied <= size)]

    def _agree_on(self, option: Option) -> None:
        """Where the replies leave a choice, takes the value that suits the most tables, and the default if it can."""
        name, studies = option.name, [study for study in self.studies.values() if option in study.free]
        while studies:
            first_guesses = [self._first_guess(study.transcript.players)[name] for study in studies]
            held = Counter(study.guess[name] for study in studies)
            # It takes more than a fault's few replies to set one table apart from most.
            most = [value for value, count in held.items() if count == max(held.values())]
            suited = {}
            for value in dict.fromkeys([*first_guesses, *held]):
                suits = Study.suits_but_for_a_fault if value in most else Study.suits
                suited[value] = [study for study in studies if suits(study, {name: value})]
            best = max(suited, key=lambda value: len(suited[value]))
            for study in suited[best]:
                study.guess = study.guess | {name: best}
                studies.remove(study)

    def _alike(self, study: Study, option: Option) -> Alike:
        if option in study.free:
            return guessing.alike(study.transcript, study.guess, option)
        return Alike([], range(0))


def _is_setting(scope: Scope, name: str, value: object) -> bool:
    try:
        scope.book.check_option(name, value)
    except SpecError:
        return False
    return True

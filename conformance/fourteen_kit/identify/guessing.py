"""Finds the guess that best explains the replies."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from fourteen import SetupError
from fourteen.engine import Option, Value
from fourteen_kit.core import replies
from fourteen_kit.identify.distance import SAME, worth
from fourteen_kit.identify.edits import Edit
from fourteen_kit.identify.effects import fields_changed
from fourteen_kit.identify.transcript import TIE, Transcript
from fourteen_kit.identify.unknowns import Guess

_STRIDES = (1, 2, 4, 16)
_FEW = 32  # a range this short is tried whole
_HIGHEST_SCORE = 24  # 番; caps up to here are all tried, and higher ones if a reply names them
_HINTS = 4
_PASSES = 12
_SAMPLE = {"play": 8, "hand": 16, "deal": 2, "dealer": 8}  # failures that a change is tried on first
_SLOW_PASSES = 2
_DETOURS = 3
_SPOILT = 5
# A part of the score that is not reported shows only in the next field, where options can make up for one another.
_SEEN_THROUGH = {"points": "win", "fan": "payments"}


class Fitting:
    """Fits guesses to the exchanges of some operations."""

    def __init__(self, transcript: Transcript, ops: Collection[str]) -> None:
        self.transcript = transcript
        self.ops = ops

    def failures(self, guess: Guess) -> list[int]:
        return self.transcript.failures(guess, self.transcript.of(self.ops))

    def improved(self, guess: Guess, free: Sequence[Option], focus: Sequence[int] | None = None) -> Guess:
        """Changes one unknown at a time, the most promising first. With a `focus`, it looks at those failures only."""
        transcript, slow = self.transcript, 0
        for _ in range(_PASSES):
            before = guess
            sample = self._sample(guess) if focus is None else transcript.failures(guess, focus)
            for change in self._promising(guess, free, sample):
                # An earlier change may have left this one nothing to explain.
                if transcript.gain(guess, change, TIE, sample) > TIE and self.is_better(guess, change):
                    # They may be of another operation than the one that usually shows it.
                    for index in [each for each in sample if transcript.vote(guess, guess | change, each) > 0][:3]:
                        transcript.note(change, index)
                    guess = guess | change
            slow += not self.is_progress(before, guess)
            if guess is before or slow == _SLOW_PASSES:
                break
        return guess

    def is_progress(self, before: Guess, after: Guess) -> bool:
        """Where a fault or an unknown pattern is at work, there is always some change that helps a little."""
        return len(self.failures(after)) < 0.8 * len(self.failures(before))

    def improved_jointly(self, guess: Guess, free: Sequence[Option], leaps: Sequence[Guess]) -> Guess:
        """A way out of a guess that no single change improves. `leaps` are changes of many unknowns to try too."""
        transcript, sample = self.transcript, self._sample(guess)
        for leap in leaps:
            explains_most = transcript.gain(guess, leap, TIE, sample) > len(sample) / 2
            if explains_most and self.is_better(guess, rival := self.improved(guess | leap, free)):
                return rival
        # A change that explains some replies may need a second one, to explain again those that it spoils.
        helping = self._promising(guess, free, sample)
        undoing = [{each.name: each.default} for each in free if self._touched(guess, each, [each.default], sample)]
        detours = (self._after(guess, change, free) for change in [*helping[:_DETOURS], *undoing[:_DETOURS]])
        better = (rival for rival in chain(detours, self.joint_changes(guess, free)) if self.is_better(guess, rival))
        return next(better, guess)

    def simplified(self, guess: Guess, free: Sequence[Option], since: Guess) -> Guess:
        """Does without each new edit for which an option, or another edit of the same effect, can make up."""

        def changed(each: Guess) -> list[Option]:
            return [unknown for unknown in free if each[unknown.name] != unknown.default]

        book = self.transcript.scope.book
        for edit in reversed(changed(guess)):
            if isinstance(edit, Edit) and guess[edit.name] not in (edit.default, since[edit.name]):
                others = [each for each in free if each in changed(guess) or not isinstance(each, Edit)]
                others = [each for each in others if fields_changed(book, each) & fields_changed(book, edit)]
                rival, spoilt = guess | {edit.name: edit.default}, self.transcript.witnesses([edit.name])[:3]
                if self.transcript.playable(rival):
                    for change in [{}, *self._promising(rival, others, self.transcript.failures(rival, spoilt))[:2]]:
                        if edit.name not in change and self.is_better(guess, rival | change, by=-TIE):
                            guess = rival | change
                            break
        return guess

    def joint_changes(self, guess: Guess, free: Sequence[Option], *, numbers: bool = True) -> Iterator[Guess]:
        """Changes to options that are no better by themselves, each with the best that the related ones can then do."""
        scope = self.transcript.scope
        for part, effect in _SEEN_THROUGH.items():
            if part in scope.features:
                continue
            options = [each for each in free if not isinstance(each, Edit)]
            related = [each for each in options if fields_changed(scope.book, each) & {part, effect}]
            for option in related:
                tried = [option.default, *option.probe[-1:]] if numbers else []
                for value in dict.fromkeys([*option.named_values, *tried]):
                    if value != guess[option.name]:
                        yield self._after(guess, {option.name: value}, related)

    def is_better(self, guess: Guess, change: Guess, by: float = TIE) -> bool:
        change = {name: value for name, value in change.items() if value != guess[name]}
        return self.transcript.gain(guess, change, by, self.transcript.bearing_on(change, self.ops)) > by

    def _after(self, guess: Guess, change: Guess, free: Sequence[Option]) -> Guess:
        """A change, with whatever others explain again the replies that it spoils."""
        transcript, rival = self.transcript, guess | change
        if not transcript.playable(rival):
            return guess
        explained = (i for i in transcript.bearing_on(change, self.ops) if transcript.distance(guess, i) == SAME)
        spoilt = islice((i for i in explained if transcript.distance(rival, i) not in (SAME, None)), _SPOILT)
        return self.improved(rival, [each for each in free if each.name not in change], list(spoilt))

    def _sample(self, guess: Guess) -> list[int]:
        """The latest failures, which were aimed, and a spread of the rest."""
        sample = []
        for op in self.ops:
            failures, half = self.transcript.failures(guess, self.transcript.of([op])), _SAMPLE[op] // 2
            sample += failures[:half] + failures[half :: (len(failures) - 1) // half or 1][:half]
        return sample

    def _promising(self, guess: Guess, free: Sequence[Option], sample: list[int]) -> list[Guess]:
        """The changes that explain some of the sample better, the best first. Of equals, the first is kept."""
        transcript, found = self.transcript, []
        hints = self.hints(guess, sample)
        for unknown in free if sample else ():
            touched = self._touched(guess, unknown, unknown.bounds, sample) if unknown.bounds else sample
            witnesses = [index for index in transcript.witnesses([unknown.name])[:4] if index not in touched]
            ranked = []
            for value in _candidates(unknown, guess[unknown.name], [hints[index] for index in touched]):
                change = {unknown.name: value}
                if (promise := transcript.gain(guess, change, TIE, touched)) > TIE:
                    harm = sum(transcript.vote(guess, guess | change, index) for index in witnesses)
                    ranked.append((promise + min(0, harm), change))
            found += sorted(ranked, key=lambda each: -each[0])[:2]
        return [change for _, change in sorted(found, key=lambda each: -each[0])]

    def _touched(self, guess: Guess, unknown: Option, values: Sequence[Value], sample: list[int]) -> list[int]:
        """The exchanges on which one of these values has any effect."""
        transcript = self.transcript
        rivals = [rival for value in values if transcript.playable(rival := guess | {unknown.name: value})]
        return [
            index
            for index in sample
            if any(transcript.distance(rival, index) != transcript.distance(guess, index) for rival in rivals)
        ]

    def hints(self, guess: Guess, sample: list[int]) -> dict[int, list[tuple[int, int]]]:
        """For each exchange, the numbers that differ: ours, and the adapter's."""
        hints: dict[int, list[tuple[int, int]]] = {index: [] for index in sample}
        for index in sample:
            request, reply = self.transcript.exchanges[index]
            try:
                answer = replies.answer(self.transcript.rules(guess), request)
            except SetupError:
                continue
            ours, theirs = figures(answer.reply), figures(reply)
            hints[index] = [(ours.get(key, 0), theirs[key]) for key in theirs if ours.get(key) != theirs[key]]
            if answer.score and answer.score.points is not None and not theirs:  # it may lack a point
                hints[index].append((0, answer.score.points + 1))
        return hints


def figures(reply: Any) -> dict[str, int]:
    won = worth(reply)
    numbers = {part: won.get(part) for part in ("points", "fan")}
    if isinstance(payments := won.get("payments"), list):
        numbers["share"] = min((-each for each in payments if type(each) is int and each < 0), default=None)
    return {key: number for key, number in numbers.items() if type(number) is int}


def _candidates(unknown: Option, now: Value, hints: Sequence[list[tuple[int, int]]]) -> list[Value]:
    """The nearest first. `hints` has an item for each reply that the unknown bears on."""
    numbers: list[int] = []
    if unknown.bounds and hints:
        low, high = unknown.bounds
        start = now if type(now) is int else low
        hinted = Counter(each for pairs in hints for ours, theirs in pairs for each in (start + theirs - ours, theirs))
        numbers = [number for number, _ in hinted.most_common() if low <= number <= high][:_HINTS]
        # From no number at all, a near miss is no better than where we stand, so none may be stepped over.
        strides: Sequence[int] = _STRIDES[:2] if isinstance(unknown, Edit) else _STRIDES
        if high - low < _FEW or start != now:
            strides = range(min(high - low, _HIGHEST_SCORE) + 1)
        numbers += [max(low, min(high, start + way * by)) for by in strides for way in (-1, 1)]
        numbers.sort(key=lambda number: abs(number - start))
    usual = [unknown.default] if hints else []
    return [value for value in dict.fromkeys([*usual, *unknown.named_values, *numbers]) if value != now]

"""Finds requests to which two sets of rules reply differently."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import cycle, permutations
from random import Random

from fourteen import CardRules, FourteenError, Score
from fourteen.engine import Rules, values_of
from fourteen_kit.core import replies
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import Difference, difference, with_winners
from fourteen_kit.core.messages import OPERATIONS, SCORE_PARTS, Message, outcome
from fourteen_kit.core.playthrough import Playthrough
from fourteen_kit.core.request import Request, moved_to, unreachable
from fourteen_kit.generate.fresh import fresh_cases
from fourteen_kit.generate.hands import Traits, hand_case, traits_of
from fourteen_kit.generate.setups import setups
from fourteen_kit.search.neighbours import fitted, neighbour

_NEIGHBOURS = 2  # tried for each seed
_MAKING = 5  # a fresh case takes about this many times as long to make as to answer
_FAILING = 20  # the work of a fresh case that could not be made
# Edited rules may make no sense: a hand may run out of cards, say.
_NONSENSE = (FourteenError, LookupError, ValueError)

Merit = Callable[[Score], int]


def separate(
    a: Rules,
    b: Rules,
    seeds: Iterable[Request],
    rng: Random,
    budget: int,
    *,
    ops: Collection[str] = OPERATIONS,
    short_stock: bool = True,
) -> Iterator[Request]:
    """Requests under `b` that the protocol allows under both, each once. A game stops where the two part.

    It tries the seeds, which may be for any table of this game, then their neighbours, then fresh cases. `budget`
    counts the replies and the positions of games that are worked out, so it ends alike on every machine.
    """
    search = _Search(a, b, rng, budget, ops, short_stock=short_stock)
    seen = set()
    for case in search.candidates(seeds):
        request = search.attempt(case) if case else None
        if request and (key := repr(sorted(request.items()))) not in seen:
            seen.add(key)
            yield request
        if search.work >= budget:
            return


def reply_of(rules: Rules, request: Request) -> Message | None:
    """None if these rules cannot be put in the position: it has a card that their deck lacks, say."""
    if request["op"] not in replies.features(rules):
        return None
    try:
        return replies.answer(rules, request).reply
    except (FourteenError, LookupError):
        return None


def parting(op: str, ours: Message, theirs: Message) -> Difference | None:
    """The first difference between two sets of rules. A part of the score that only one has comes after any other."""
    if ours == theirs:
        return None
    ends = [outcome(ours), outcome(theirs)]
    if ("winners" in ends[0]) != ("winners" in ends[1]):  # that alone changes nothing about who wins
        ours, theirs = with_winners(ours), with_winners(theirs)
    won = all("fan" in end for end in ends)
    lone = [part for part in SCORE_PARTS if won and (part in ends[0]) != (part in ends[1])]
    if found := difference(op, ours, theirs, [part for part in SCORE_PARTS if part not in lone]):
        return found
    state = len(ours["states"]) - 1 if op == "play" else None
    return Difference(lone[0], ends[0].get(lone[0]), ends[1].get(lone[0]), state) if lone else None


class _Search:
    def __init__(
        self, a: Rules, b: Rules, rng: Random, budget: int, ops: Collection[str], *, short_stock: bool
    ) -> None:
        self.a, self.b = a, b
        self.rng = rng
        self.budget = budget
        self.ops = [op for op in ops if op in replies.features(a) and op in replies.features(b)]
        self.short_stock = short_stock
        self.work = 0
        self.misses: list[Case] = []
        self.hits: list[Case] = []
        self.aims = list(_aims(a, b))
        self.merits: list[Merit] = [_fan_before_any_cap]
        self.merits += [partial(_nearness_of_points, aim["points"]) for aim in self.aims if "points" in aim]
        self.best_hands: dict[Merit, tuple[int, Case]] = {}

    def candidates(self, seeds: Iterable[Request]) -> Iterator[Case | None]:
        """Each under one side or the other. None stands for a fruitless try."""
        for seed in seeds:
            if seed["op"] in self.ops:
                fits_both = fitted(self.a, fitted(self.b, seed), short_stock=self.short_stock)
                yield self._played(self.a, fits_both)
            if self.work > self.budget / 2:
                break
        for _ in range(_NEIGHBOURS * (len(self.hits) + len(self.misses))):
            yield self._near(self.rng.choice(self.hits or self.misses))
            if self.work > self.budget * 3 / 4:
                break
        for rules in (self.a, self.b):
            if isinstance(rules, CardRules) and ("deal" in self.ops or "dealer" in self.ops):
                yield from (case for case in setups(rules) if case.op in self.ops)
        if {"hand", "play"}.isdisjoint(self.ops):
            return
        for fresh in cycle([self._fresh(self.a), self._fresh(self.b)]):
            before = self.work
            yield next(fresh)
            until = self.work + (self.work - before)  # as much again goes to the climb
            while self.best_hands and self.work < until:
                _, best = self.rng.choice(list(self.best_hands.values()))
                yield self._near(best)

    def _near(self, case: Case) -> Case | None:
        self.work += len(case.answer.games)
        return self._played(case.rules, neighbour(case, self.rng))

    def _played(self, rules: Rules, request: Request) -> Case | None:
        self.work += 1
        try:
            if request["op"] != "play":
                return Case.of(rules, request)
            game = Playthrough(rules, request).refit(request["moves"])
        except (FourteenError, LookupError):
            return None
        self.work += len(game.games)
        return Case.played(game)

    def _fresh(self, rules: Rules) -> Iterator[Case | None]:
        while True:
            with suppress(*_NONSENSE):
                for case in fresh_cases(rules, self.rng, ops=self.ops, short_stock=self.short_stock):
                    self.work += _MAKING * (1 + len(case.answer.games))
                    yield case
                    if case.op == "hand" and isinstance(rules, CardRules) and self.aims:
                        self.work += _MAKING
                        yield hand_case(rules, self.rng, self.rng.choice(self.aims))
            self.work += _FAILING
            yield None

    def attempt(self, case: Case) -> Request | None:
        """The request under `b`, cut where the two part, if they do."""
        other = self.b if case.rules is self.a else self.a
        self.work += 1 + len(case.answer.games)
        if not self._allows(case.rules, case.request):
            return None
        theirs = reply_of(other, case.request)
        if not theirs or not self._allows(other, case.request):
            return None
        found = parting(case.op, case.answer.reply, theirs)
        if case.op in ("hand", "play"):  # the others have no neighbours
            (self.hits if found else self.misses).append(case)
            self._keep_if_best(case)
        if not found:
            return None
        request: Request = {**case.request, **moved_to(self.b, case.request)}  # with the fields that either side reads
        if found.state is not None:
            request["moves"] = request["moves"][: found.moves]
        return request

    def _allows(self, rules: Rules, request: Request) -> bool:
        if "stock" in request and not self.short_stock:
            return len(request["stock"]) + sum(map(len, request["hands"])) == len(getattr(rules, "deck", ()))
        return not unreachable(rules, request)

    def _keep_if_best(self, case: Case) -> None:
        """A tie goes to the newer hand, so that the climb can cross level ground."""
        score = case.answer.score
        if not score or not score.groups:
            return
        for merit in self.merits:
            if merit not in self.best_hands or merit(score) >= self.best_hands[merit][0]:
                self.best_hands[merit] = merit(score), case


def _aims(a: Rules, b: Rules) -> Iterator[Traits]:
    """Hands to try: those of each pattern that the sides disagree on, and with each such number as their points."""
    for ours, theirs in permutations((values_of(a), values_of(b))):
        for rule, pattern in ours.patterns.items():
            if pattern != theirs.patterns.get(rule):
                yield traits_of(ours.patterns, rule)
        for name, value in ours.items():
            if type(value) is int and value != theirs.get(name):
                yield {"points": value}


def _fan_before_any_cap(score: Score) -> int:
    return sum(line.amount for line in score.lines if line.unit == "fan" and line.amount > 0) if score.win else -1


def _nearness_of_points(goal: int, score: Score) -> int:
    if score.points is None:
        return _fan_before_any_cap(score)
    return -abs(score.points - goal)

"""Finds requests to which two sets of rules reply differently."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import cycle
from random import Random

from fourteen import FourteenError, Score
from fourteen.engine import Rules, values_of
from fourteen_kit.core import replies
from fourteen_kit.core.case import Case
from fourteen_kit.core.compare import Difference, difference
from fourteen_kit.core.messages import OPERATIONS, SCORE_PARTS, Message
from fourteen_kit.core.playthrough import Playthrough
from fourteen_kit.core.request import Request, moved_to, unreachable
from fourteen_kit.search.neighbours import fitted, neighbour

_NEIGHBOURS = 2  # tried for each seed
_MAKING = 3  # a fresh case takes about this many times as long to make as to answer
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
    ends = [reply["states"][-1].get("result", {}) if op == "play" else reply for reply in (ours, theirs)]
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
        self.tried: list[Case] = []
        self.hits: list[Case] = []
        self.merits = _merits(a, b)
        self.best_hands: dict[Merit, tuple[int, Case]] = {}

    def candidates(self, seeds: Iterable[Request]) -> Iterator[Case | None]:
        """Each under one side or the other. None stands for a fruitless try."""
        for seed in seeds:
            if seed["op"] in self.ops:
                fits_both = fitted(self.a, fitted(self.b, seed), short_stock=self.short_stock)
                yield self._played(self.a, fits_both)
            if self.work > self.budget / 2:
                break
        for _ in range(_NEIGHBOURS * len(self.tried)):
            yield self._near(self.rng.choice(self.hits or self.tried))
            if self.work > self.budget * 3 / 4:
                break
        for rules in (self.a, self.b):
            yield from (case for case in _setups(rules) if case.op in self.ops)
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
        ops = [op for op in self.ops if op in ("hand", "play")]
        while True:
            with suppress(*_NONSENSE):
                for case in _fresh_cases(rules, self.rng, ops=ops, short_stock=self.short_stock):
                    self.work += _MAKING * (1 + len(case.answer.games))
                    yield case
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
        self.tried.append(case)
        self._keep_if_best(case)
        found = parting(case.op, case.answer.reply, theirs)
        if not found:
            return None
        self.hits.append(case)
        request = moved_to(self.b, case.request)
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


def _merits(a: Rules, b: Rules) -> list[Merit]:
    """What hands climb towards: the most 番, and points near each number that the two sides disagree on."""
    ours, theirs = values_of(a), values_of(b)
    disputed = [side.get(name) for name in ours if ours[name] != theirs.get(name) for side in (ours, theirs)]
    goals = sorted({number for number in disputed if type(number) is int})
    return [_fan_before_any_cap, *(partial(_nearness_of_points, goal) for goal in goals)]


def _fan_before_any_cap(score: Score) -> int:
    return sum(line.amount for line in score.lines if line.unit == "fan" and line.amount > 0) if score.win else -1


def _nearness_of_points(goal: int, score: Score) -> int:
    if score.points is None:
        return _fan_before_any_cap(score)
    return -abs(score.points - goal)


def _setups(rules: Rules) -> Iterator[Case]:
    from fourteen import CardRules
    from fourteen_kit.core.request import new_request
    from fourteen_kit.generators.exhaustive import setups

    for draft in setups(rules) if isinstance(rules, CardRules) else ():
        yield Case.of(rules, {**new_request(rules, draft.op), **draft.fields})  # type: ignore[typeddict-item]


def _fresh_cases(rules: Rules, rng: Random, *, ops: Collection[str], short_stock: bool) -> Iterator[Case]:
    from fourteen import DiceRules
    from fourteen_kit.core.request import new_request
    from fourteen_kit.generators import card_games, dice_games, hands, steering

    old = steering.Steering(rng.getrandbits(32))
    for op in cycle([op for op in ("hand", "play", "hand", "hand") if op in ops]):
        draft: steering.Draft | None
        if isinstance(rules, DiceRules):
            draft = dice_games.dice_game(rules, old, 40)
        elif op == "play":
            draft = card_games.card_game(rules, old, 16, short_stock=short_stock)
        else:
            draft = hands.hand(rules, old, spoilt=rng.random() < 0.1)
        if not draft:
            return
        yield Case.of(rules, {**new_request(rules, draft.op), **draft.fields})  # type: ignore[typeddict-item]

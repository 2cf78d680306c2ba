"""Which of the declared option values matter to a goal. It is learnt from the engine, game by game."""

from collections.abc import Hashable
from functools import cached_property
from random import Random

from fourteen import CardRules
from fourteen.engine import CardSettings, judge, score_hand, settings_of
from fourteen_kit.generate.card_games import CardBuilder
from fourteen_kit.generate.card_goals import Goal, Story
from fourteen_kit.generate.mixes import Mixes, Switch


class Relevance:
    def __init__(self, mixes: Mixes) -> None:
        self.mixes = mixes
        self._allowing: dict[Hashable, list[Switch]] = {}  # by the sort of goal, if the usual options forbid it
        self._bearing: dict[Hashable, list[Switch]] = {}  # their rules are cited on the way, or they raise the 番
        self._usually_allowed: set[Hashable] = set()
        self._wins_scored: set[Hashable] = set()

    def allowing(self, goal: Goal) -> list[Switch]:
        return self._allowing.get(goal.sort, [])

    def switches(self, story: Story, rng: Random, bearing: float) -> list[Switch]:
        """Mostly those that allow its goals, and by the chance `bearing` some that have a say in them."""
        chosen = [rng.choice(values) for goal in story if (values := self.allowing(goal)) and rng.random() < 0.9]
        if rng.random() < bearing:
            known = list(dict.fromkeys(each for goal in story for each in self._bearing.get(goal.sort, ())))
            chosen += rng.sample(known, min(rng.choice([2, 3]), len(known)))
        return chosen

    def learn(self, builder: CardBuilder) -> None:
        options, end = self.mixes.scope.book.options, builder.game.now
        for goal, cited in builder.at_work.items():
            self._note(goal, [each for each in self.mixes.named if options[each[0]].rule in cited])
        usual, others = self._settings(), self._each_value.items()
        for goal, (state, seat, cards) in builder.tried.items():
            attempt = state, seat, goal.verb, cards
            if goal.sort in self._usually_allowed:
                continue
            if judge(usual, *attempt)[0]:
                self._usually_allowed.add(goal.sort)
                self._allowing.pop(goal.sort, None)  # what refused it before was a matter of the cards
            elif goal in builder.refused and not self.allowing(goal):
                self._allowing[goal.sort] = [each for each, settings in others if judge(settings, *attempt)[0]]
        last = list(builder.at_work)[-1]
        if end.result and end.result.winner is not None and (last.sort, end.source) not in self._wins_scored:
            self._wins_scored.add((last.sort, end.source))
            hand = end.hand(end.result.winner)
            fan = score_hand(usual, hand).fan
            rescored = [(each, settings) for each, settings in others if settings.patterns != usual.patterns]
            self._note(last, [each for each, settings in rescored if score_hand(settings, hand).fan > fan])

    def _note(self, goal: Goal, switches: list[Switch]) -> None:
        known = self._bearing.setdefault(goal.sort, [])
        known += [each for each in switches if each not in known]

    @cached_property
    def _each_value(self) -> dict[Switch, CardSettings]:
        return {each: self._settings(each) for each in self.mixes.named}

    def _settings(self, *switches: Switch) -> CardSettings:
        rules = self.mixes.scope.rules(self.mixes.usual, dict(switches))
        assert isinstance(rules, CardRules)
        return settings_of(rules)

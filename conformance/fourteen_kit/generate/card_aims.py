"""The batches of cases for a card game."""

from collections.abc import Iterable, Iterator
from random import Random

from fourteen import CardRules
from fourteen.engine import SOURCES, Rules, settings_of
from fourteen_kit.core.case import Case
from fourteen_kit.core.facts import facts
from fourteen_kit.core.request import hand_of, hand_request, unreachable
from fourteen_kit.generate import card_goals
from fourteen_kit.generate.card_games import CardBuilder, card_game
from fourteen_kit.generate.card_goals import Story
from fourteen_kit.generate.exhaustive import complete_hands
from fourteen_kit.generate.hands import MOST, RICHEST, any_traits, hand_case, traits_of
from fourteen_kit.generate.mixes import Mix, Mixes
from fourteen_kit.generate.near_copies import near_copies
from fourteen_kit.generate.novelty import Novelty
from fourteen_kit.generate.option_stories import STORIES
from fourteen_kit.generate.relevance import Relevance
from fourteen_kit.generate.setups import setups
from fourteen_kit.generate.short_stocks import short_stocks
from fourteen_kit.generate.wrong_moves import WrongMoves


class CardBatch:
    """Each public method is an aim."""

    def __init__(self, mixes: Mixes, rng: Random) -> None:
        self.mixes, self.scope, self.rng = mixes, mixes.scope, rng
        self.sent, self.wrong = Novelty(), WrongMoves(rng)
        self.relevance = Relevance(mixes)

    def deals(self) -> Iterator[Case]:
        for size in self.mixes.sizes:
            yield from setups(_cards(self.scope.rules(size)))
        for rules in dict.fromkeys(self.mixes.any(self.rng, scoring=0.5) for _ in range(40)):
            yield next(setups(_cards(rules)))
        usual = list(setups(_cards(self.scope.rules(self.mixes.usual))))[1:]
        for switch in self.mixes.named if usual else ():  # a value that changes some dealer gets them all
            rules = _cards(self.scope.rules(self.mixes.usual, dict([switch])))
            sample = self.rng.sample(usual, min(len(usual), 30))
            if any(Case.of(rules, case.request).answer.reply != case.answer.reply for case in sample):
                yield from setups(rules)

    def hands(self) -> Iterator[Case]:
        """Wins at the extremes, and near misses. One of a new sort comes again from each other source."""
        for _ in range(400 if "play" in self.scope.operations else 2000):
            rules = _cards(self.mixes.any(self.rng, scoring=0.95))
            if case := hand_case(rules, self.rng, any_traits(rules, self.rng), spoilt=self.rng.random() < 0.2):
                yield case
                yield from self._other_sources(case)

    def scoring(self) -> Iterator[Case]:
        """Each pattern from each source, and with each other pattern."""
        rules = _cards(self.scope.rules(self.mixes.usual))
        patterns = settings_of(rules).patterns
        wishes = [traits_of(patterns, rule) for rule in patterns]
        for wish in wishes:
            for other in (*({"source": source} for source in SOURCES), *wishes):
                yield from filter(None, [hand_case(_cards(self.mixes.plain(self.rng)), self.rng, wish | other)])
        for switch in [*self.mixes.named, *self.mixes.numbers]:  # in a mix, a cap may hide the largest scores
            rules = _cards(self.scope.rules(self.mixes.usual, dict([switch])))
            for traits in (RICHEST, {**any_traits(rules, self.rng), "aside": MOST}):
                yield from filter(None, [hand_case(rules, self.rng, traits)])

    def draws(self) -> Iterator[Case]:
        """Under the usual options where they allow it; then the short chains again, under options that bear on them."""
        yield from self._games(card_goals.draws(self.rng), players=self.mixes.usual, tries=4, bearing=0, cut=True)
        self.sent = Novelty()
        short_chains = (story for story in card_goals.draws(self.rng) if sum(story[0].specials) < 2)
        yield from self._games(short_chains, bearing=1, cut=True)

    def sequences(self) -> Iterator[Case]:
        return self._games(card_goals.pairs(self.rng), tries=2)

    def openings(self) -> Iterator[Case]:
        yield from self._games(card_goals.openings(self.rng))
        yield from self._games(card_goals.first_flips(), bearing=0.9)

    def forbidden(self) -> Iterator[Case]:
        yield from self._games(card_goals.declared(self.rng), cut=True, wrong=True)
        yield from self._games(card_goals.declared_draws(), tries=12, bearing=0, wrong=True, whole_stock=True)
        yield from self._games(card_goals.all_declared(), players=self.mixes.usual, tries=2, bearing=0)
        yield from self._games(card_goals.oddities(self.rng), wrong=True)
        yield from self._games((card_goals.any_story(self.rng) for _ in range(20)), wrong=True)

    def claims(self) -> Iterator[Case]:
        for size in reversed(self.mixes.sizes):
            yield from self._games(card_goals.contests(self.rng, size), players=size, tries=6, bearing=0)
            yield from self._games(card_goals.crowds(self.rng, size), players=size, tries=2)

    def stories(self) -> Iterator[Case]:
        return self._games(card_goals.any_story(self.rng) for _ in range(120))

    def option_stories(self) -> Iterator[Case]:
        """Under each value that the adapter can switch to, and under one that its table always has."""
        scope, usual = self.scope, self.scope.rules(self.mixes.usual)
        for option, make, needs, cut in STORIES:
            mixes: list[Mix] = [{option: value} for value in scope.switches.get(option, ())]
            if option in scope.book.options and usual.options[option] != scope.book.options[option].default:
                mixes = [{}] * 3
            for mix in mixes:
                needed = {name: value for name, value in needs.items() if value in scope.switches.get(name, ())}
                self.sent, self.wrong = Novelty(), WrongMoves(self.rng)
                for story in make(self.rng):
                    yield from self._under(option, scope.rules(self.mixes.usual, mix | needed), story, cut=cut)

    def _under(self, option: str, rules: Rules, story: Story, *, cut: bool) -> Iterator[Case]:
        builder = CardBuilder(_cards(rules), self.rng).build(story)
        if builder.missed:
            builder = CardBuilder(_cards(rules), self.rng).build(story)
        game = builder.perform(short_stock=self.scope.short_stock, least_left=3)
        yield Case.played(game)
        yield from self.wrong.forbidden_by(game, self.scope.book.options[option].rule)
        if cut and self.scope.short_stock:
            yield from short_stocks(builder.game, self.sent)

    def stock_ends(self) -> Iterator[Case]:
        """An adapter that takes no short stock gets many more."""
        count = 12 if self.scope.short_stock else 250
        yield from self._games((card_goals.to_the_end(self.rng) for _ in range(count)), whole_stock=True)
        for size in self.mixes.sizes:
            yield from self._games([card_goals.UNEVENTFUL], players=size, whole_stock=True)

    def wrong_moves(self) -> Iterator[Case]:
        for story in card_goals.singles(self.rng):
            game = self._build(story).perform(short_stock=self.scope.short_stock)
            yield from self.wrong.misplaced(game)
            yield from self.wrong.miswritten(game)

    def near_copies(self) -> Iterator[Case]:
        rng, operations = self.rng, self.scope.operations
        cases: list[Case | None] = []
        for _ in range(25 if "play" in operations else 0):
            goals = [rng.choice(card_goals.EVENTS), rng.choice(card_goals.WINS)]
            cases.append(
                Case.played(card_game(_cards(self.mixes.plain(rng)), rng, goals, short_stock=self.scope.short_stock))
            )
        cases += [hand_case(_cards(self.mixes.plain(rng)), rng) for _ in range(100 if "hand" in operations else 0)]
        return near_copies(self.scope, filter(None, cases), rng)

    def all_hands(self) -> Iterator[Case]:
        return complete_hands(_cards(self.scope.rules(self.mixes.sizes[-1])), self.rng)

    def _games(
        self,
        stories: Iterable[Story],
        *,
        players: int | None = None,
        tries: int = 1,
        bearing: float = 0.35,
        cut: bool = False,
        wrong: bool = False,
        whole_stock: bool = False,
    ) -> Iterator[Case]:
        """A game for each story, and what branches off it.

        A story whose goals are missed is built again, up to `tries` times. `bearing` is the chance of options that have
        a say in its goals. `cut` adds the game with stocks that run short, and `wrong` adds its forbidden moves.
        """
        short_stock = self.scope.short_stock and not whole_stock
        has_specials = settings_of(_cards(self.scope.rules(self.mixes.sizes[0]))).deck.special
        for story in stories:
            if not has_specials and cut and any(goal.specials for goal in story):
                continue
            builder = self._build(story, players, bearing)
            for _ in range(tries - 1):
                if builder.missed or any(players or self.relevance.allowing(goal) for goal in builder.refused):
                    builder = self._build(story, players, bearing)
            # With nothing left in the stock, a claim that loses could not even be made.
            game = builder.perform(short_stock=short_stock, least_left=2 if any(goal.rivals for goal in story) else 0)
            yield (case := Case.played(game))
            end = game.game
            winner = end.result.winner if end.result else None
            if winner is not None and self.sent.meet("again", facts(end, winner)[:2]):
                yield case  # this shows what is kept between requests
            if wrong:
                yield from self.wrong.forbidden(game)
            if cut and short_stock:
                yield from short_stocks(builder.game, self.sent)

    def _build(self, story: Story, players: int | None = None, bearing: float = 0.35) -> CardBuilder:
        rng = self.rng
        switches = self.relevance.switches(story, rng, bearing)
        if players:
            rules = self.scope.rules(players, dict(switches[:1]))
        else:
            rules = self.mixes.having(switches, rng) if switches else self.mixes.any(rng, share=0.25, scoring=0.2)
        builder = CardBuilder(_cards(rules), rng).build(story)
        self.relevance.learn(builder)
        return builder

    def _other_sources(self, case: Case) -> Iterator[Case]:
        rules, hand, score = _cards(case.rules), hand_of(case.request), case.answer.score
        assert score
        patterns = settings_of(rules).patterns
        met = tuple(
            line.rule
            for line in score.lines
            if line.rule in patterns and "source" not in traits_of(patterns, line.rule)
        )
        traits = (len(hand.melds) > 1, max(map(len, hand.melds), default=0))
        for source in SOURCES if score.win else ():
            for shown_by in self.rng.sample(range(rules.players), rules.players):
                request = hand_request(rules, hand._replace(source=source, shown_by=shown_by))
                if self.sent.is_new((met, source), traits) and not unreachable(rules, request):
                    self.sent.meet((met, source), traits)
                    if source != hand.source:
                        yield Case.of(rules, request)


def _cards(rules: Rules) -> CardRules:
    assert isinstance(rules, CardRules)
    return rules

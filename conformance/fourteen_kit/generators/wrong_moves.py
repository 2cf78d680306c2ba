"""Sends each sort of wrong move in every new setting, since an implementation may forget a check in just one."""

from collections.abc import Hashable, Iterator

from fourteen import CardGame, DiceGame
from fourteen.engine import Attempt as Candidate
from fourteen.engine import Cards, judge, settings_of, state_of
from fourteen_kit.generators.illegal_moves import VERBS, branch, dice_attempts
from fourteen_kit.generators.novelty import Facts, Novelty, facts_of, setting_of
from fourteen_kit.generators.pile import candidates, plays, relatives
from fourteen_kit.generators.steering import Draft, Steering

Attempt = tuple[Hashable, Facts, int, str]  # its sort, the facts that it meets, a seat and an action

_LOOKS = 2  # at each setting, as the cards or dice of one game may not allow every mistake
_CHANGES = ("unheld", "near value", "other", "twice", "laid", "shown", "fewer", "more", "verb", "seat")
# The dice mistakes that are worth every setting, since they are right in some.
_LIKELY = ("roll", "keep too many", "keep all", "reroll", "stay", "hit", "target", "target too low", "target too high")


class WrongMoves:
    def __init__(self, rng: Steering) -> None:
        self.rng = rng
        self.sent = Novelty()

    def of(self, draft: Draft, switched: Facts, start: int = 0) -> Iterator[Draft]:
        """Branches off a game, from one of its states on."""
        assert draft.answer
        rerolls = 0  # in this turn
        for index, game in list(enumerate(draft.answer.games))[start:]:
            if isinstance(game, DiceGame):
                rerolls = (rerolls + (state_of(game).phase == "reroll")) * bool(state_of(game).throws)
                attempts = self._dice(game, switched, rerolls)
            else:
                attempts = self._cards(game, switched)
            for sort, facts, seat, action in attempts:
                if self.sent.is_new(sort, facts) and (wrong := branch(draft, index, seat, action, self.rng)):
                    self.sent.meet(sort, facts)
                    yield wrong

    def _dice(self, game: DiceGame, switched: Facts, rerolls: int) -> Iterator[Attempt]:
        state, targets = state_of(game), settings_of(game.rules).targets
        decision, saved = (state.phase, state.stage.name), state.saved[state.seat].throws > 0
        after = state.steps[0][0] if state.steps else "", min(rerolls, 4) // 2 + (rerolls > 0)
        off_by = min(state.off_by(state.thrown), 2) if state.thrown else None
        edge = (state.target == targets[0]) - (state.target == targets[-1])
        setting = saved, state.dice_left, edge if state.phase == "target" else off_by, after
        if not self.rng.first_times((decision, setting), _LOOKS) | self.sent.meet((decision, setting[:3]), switched):
            return
        for fault, seat, action in dice_attempts(game, self.rng):
            near = action.partition(" ")[0] in VERBS.get(state.phase, ())
            if fault not in _LIKELY:
                facts = facts_of(setting[:2] if near else (after[0] * ("seat" in fault),))
                yield (fault, decision if near else state.phase), facts, seat, action
            elif rule := game.refusal(seat, action):
                facts = (
                    facts_of(setting, 3) | {(saved, value) for value in switched} if near else facts_of((saved, after))
                )
                yield (fault, decision, rule), facts, seat, action

    def _cards(self, game: CardGame, switched: Facts) -> Iterator[Attempt]:
        state = state_of(game)
        for seat, rule, (verb, cards) in () if state.result else _forbidden(game):
            facts = facts_of(setting_of(game, seat), 5) | switched
            if self.sent.is_new(sort := (verb, len(cards), rule), facts):
                yield sort, facts, seat, self.rng.spelt(verb, cards)
        for seat, actions in state.legal.items():
            setting = setting_of(game, seat)[:5]
            forms = {(action.verb, len(action.args)): action.args for action in actions}
            if self.rng.first_times((setting, *forms), _LOOKS):
                yield from self._changed(game, seat, forms, facts_of(setting[:4]))
                yield from self._misplaced(game, seat, facts_of((*setting[:3], ("bao", 0) in forms)))

    def _changed(
        self, game: CardGame, seat: int, forms: dict[tuple[str, int], Cards], facts: Facts
    ) -> Iterator[Attempt]:
        """Each legal action with one thing wrong."""
        rng, players = self.rng, game.rules.players
        for (verb, size), cards in forms.items():
            for change in _CHANGES if size else ("seat",) * (verb != "pass"):
                if not self.sent.is_new(sort := (verb, size, change), facts):
                    continue
                if change == "seat":
                    yield sort, facts, (seat + rng.randrange(1, players)) % players, rng.spelt(verb, cards)
                elif change == "verb":
                    others = [other for other in ("discard", "chi", "peng", "gang", "tou") if other != verb]
                    yield sort, facts, seat, rng.spelt(rng.pick(others), cards)
                elif ways := _with_change(game, seat, verb, cards, change):
                    yield sort, facts, seat, rng.spelt(verb, rng.pick(ways))

    def _misplaced(self, game: CardGame, asked: int, facts: Facts) -> Iterator[Attempt]:
        """Actions that need no card, and those that belong to another moment, by the seat asked and by another."""
        state, settings = state_of(game), settings_of(game.rules)
        for seat in (asked, self.rng.pick(range(settings.players))):
            bare = ("hu", "bao", "gang", "draw", "flip", *["pass"] * (seat == asked))
            discards = [("discard", (card,)) for card in state.hands[seat][:1]]
            for verb, cards in (*((verb, ()) for verb in bare), *plays(settings, state, seat), *discards):
                if self.sent.is_new(sort := (verb, len(cards), seat == asked, state.phase), facts):
                    yield sort, facts, seat, self.rng.spelt(verb, cards)


def _forbidden(game: CardGame) -> Iterator[tuple[int, Hashable, Candidate]]:
    """What a seat has the cards for and may not do, and why."""
    state, settings = state_of(game), settings_of(game.rules)
    deck, own = settings.deck, state.seat
    for seat, tried in candidates(settings, state):
        legal = [action[:2] for action in state.legal.get(seat, ())]
        for verb, cards in tried:
            allowed, rule = (True, "") if (verb, cards) in legal else judge(settings, state, seat, verb, cards)
            if not allowed:
                yield seat, rule, (verb, cards)
    if state.phase == "turn" and own in state.declared:
        values = {deck.value[action.args[0]] for action in state.legal.get(own, ()) if action.verb == "discard"}
        others = {deck.value[card] in values: card for card in state.hands[own] if card != state.card}
        yield from ((own, ("declared", same_value), ("discard", (card,))) for same_value, card in others.items())
    for seat, melds in enumerate(state.melds):
        for meld in melds:
            eaten, alike = len(meld) == 2, deck.alike[meld[0]] + deck.alike[meld[1]]
            onto = "onto", len(meld), eaten and meld[1] in deck.alike[meld[0]]
            if state.phase == "window" and state.card in alike and (eaten or seat != own):
                yield seat, onto, ("gang", ())
            elif state.phase == "turn" and seat == own and eaten:
                yield from ((seat, onto, ("gang", (card,))) for card in state.hands[seat] if card in alike)


def _with_change(game: CardGame, seat: int, verb: str, cards: Cards, change: str) -> list[Cards]:
    """The ways to make this change to an action's cards."""
    settings, hand, first = settings_of(game.rules), game.hands[seat], cards[0]
    (partners, alike), value = relatives(settings), settings.deck.value
    others, shown = [card for card in hand if card not in cards], state_of(game).card or first
    if change in ("fewer", "more"):
        return [cards[1:]] if change == "fewer" else [(*cards, card) for card in (shown, *others[:1])]
    fitting = partners[shown] if verb == "chi" else alike[first] + partners[first] * (verb == "discard")
    instead = {
        "unheld": [card for card in fitting if card not in hand],
        "near value": [card for card in others if abs(value[card] - value[first]) == (verb == "chi")],
        "other": others,
        "twice": list(cards[1:]),
        "laid": [card for meld in game.melds[seat] for card in meld if card in fitting or verb == "discard"],
        "shown": [shown],
    }[change]
    return [(card, *cards[1:]) for card in instead]

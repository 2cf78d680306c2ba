"""Corners where several rare things must meet, which the steered games reach too seldom."""

from collections.abc import Iterator

from fourteen import CardGame, CardRules, DiceRules
from fourteen.engine import settings_of, state_of
from fourteen_kit.generators import hands
from fourteen_kit.generators.card_games import card_game
from fourteen_kit.generators.dice_games import ENDINGS, MAIN_ENDINGS, SAVING, SHOWING, dice_game
from fourteen_kit.generators.illegal_moves import branch, dice_attempts
from fourteen_kit.generators.pile import candidates
from fourteen_kit.generators.steering import Draft, Steering


def streaks(rules: DiceRules, rng: Steering, *, thorough: bool) -> Iterator[Draft | None]:
    """Seat 0 saves throws, ends its next turns in each possible way, and then shows what is left of them."""
    onward = [[SHOWING[1], ending] for ending in ENDINGS] if thorough else [[SHOWING[1], SAVING]]
    for middle in [[SAVING] * 5, *onward, *([ending] for ending in MAIN_ENDINGS[:: 1 if thorough else 3])]:
        script = [SAVING, *middle * rng.pick([1, 1, 3]), SHOWING[0], SHOWING[0]]
        draft = dice_game(rules, rng, 8 * rules.players * len(script), script)
        yield draft
        if thorough:
            yield from _with_saved_throws(draft, rng)


def _with_saved_throws(draft: Draft, rng: Steering) -> Iterator[Draft | None]:
    """Each illegal throw or keep, once at each step that a player with saved throws can have just taken."""
    assert draft.answer
    for index, game in enumerate(draft.answer.games[:40]):
        state = state_of(game)
        where = state.phase, tuple(step[0] for step in state.steps[:3]), game.stage  # type: ignore[union-attr]
        if not isinstance(game, CardGame) and game.saved_throws[state.seat] and rng.first_times(where, 1):
            for fault, seat, action in dice_attempts(game, rng):
                if fault.startswith(("reroll", "keep all", "hit", "stay")):
                    yield branch(draft, index, seat, action, rng)


def crowded_hands(rules: CardRules, rng: Steering, count: int) -> Iterator[Draft]:
    """Wins that meet several patterns at once. Many are built, and the new combinations are kept."""
    patterns = settings_of(rules).patterns
    for _ in range(count if patterns else 0):
        wishes = [hands.wish_for(patterns, rng.pick(list(patterns))) for _ in range(3)]
        if draft := hands.hand(rules, rng, spoilt=False, wish=wishes[0] | wishes[1] | wishes[2]):
            asked = draft.fields
            shape = asked["source"], asked["seat"], tuple(sorted(map(len, asked["melds"]))), min(len(asked["aside"]), 3)
            if rng.first_times((shape, str(wishes[0]), asked["bao"]), 2):
                yield draft


def forbidden_melds(rules: CardRules, rng: Steering, *, short_stock: bool, declaring: bool) -> Iterator[Draft | None]:
    """A game, and each meld in it that a seat has the cards for and may not make, in every setting that is new."""
    draft = card_game(rules, rng, 22, short_stock=short_stock, declaring=declaring)
    assert draft.answer
    if declaring and any(isinstance(game, CardGame) and game.declared for game in draft.answer.games):
        yield draft
    for index, game in enumerate(draft.answer.games):
        if isinstance(game, CardGame) and not game.result:
            state = state_of(game)
            for seat, tried in candidates(settings_of(rules), state):
                setting = (
                    state.phase,
                    state.source,
                    state.began,
                    seat == state.seat,
                    seat in game.legal,
                    seat in game.declared,
                )
                lately = tuple(step[0] for step in state.steps if step[2] == "aside")[:2]
                for verb, cards in tried:
                    action = " ".join((verb, *cards))
                    key = verb, len(cards), setting, lately
                    if not rng.reached[key] and game.refusal(seat, action) and rng.first_times(key, 1):
                        yield branch(draft, index, seat, action, rng)

"""An endless mix of cases, for a search that has no aim of its own."""

from collections.abc import Collection, Iterator
from random import Random

from fourteen import DiceRules
from fourteen.engine import Rules
from fourteen_kit.core.case import Case
from fourteen_kit.generate.card_games import card_game
from fourteen_kit.generate.card_goals import high_score
from fourteen_kit.generate.dice_games import dice_game
from fourteen_kit.generate.hands import any_traits, hand_case

_HANDS_PER_GAME = 3  # about as much work


def fresh_cases(
    rules: Rules, rng: Random, *, ops: Collection[str] = ("hand", "play"), short_stock: bool = True
) -> Iterator[Case]:
    """No move is refused in them. It ends only if these rules and operations leave nothing to make."""
    while isinstance(rules, DiceRules) and "play" in ops:
        yield Case.played(dice_game(rules, rng))
    barren = 0
    while not isinstance(rules, DiceRules) and barren < 20:
        cases: list[Case | None] = []
        if "hand" in ops:
            for _ in range(_HANDS_PER_GAME):
                cases.append(hand_case(rules, rng, any_traits(rules, rng), spoilt=rng.random() < 0.1))
        if "play" in ops:
            goals = high_score(rng) if "hand" not in ops and rng.random() < 0.3 else None  # or else hands show them
            cases.append(Case.played(card_game(rules, rng, goals, short_stock=short_stock)))
        barren = 0 if any(cases) else barren + 1
        yield from filter(None, cases)

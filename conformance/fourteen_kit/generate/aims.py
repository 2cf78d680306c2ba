"""What the generated cases aim at. They come in batches, each with a seed of its own, so any can be made alone."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, NamedTuple

from fourteen_kit.core.case import Case
from fourteen_kit.core.scope import Scope
from fourteen_kit.generate.card_aims import CardBatch
from fourteen_kit.generate.dice_aims import DiceBatch
from fourteen_kit.generate.mixes import Mixes

DEEP = 10  # times as many batches


class Aim(NamedTuple):
    name: str
    op: str | None  # that it needs
    make: Callable[[Any], Iterator[Case]]
    batches: int = 1  # in a default check. An aim with none is one batch of a deep check


class Batch(NamedTuple):
    id: str  # RULESET/generated/seed-N/AIM/BATCH
    make: Callable[[], Iterator[Case]]

    def cases(self) -> Iterator[Case]:
        for number, case in enumerate(self.make(), 1):
            yield replace(case, id=f"{self.id}/{number}")


CARD_AIMS = [
    Aim("deals", None, CardBatch.deals),
    Aim("scoring", "hand", CardBatch.scoring),
    Aim("hands", "hand", CardBatch.hands, 2),
    Aim("openings", "play", CardBatch.openings),
    Aim("claims", "play", CardBatch.claims),
    Aim("draws", "play", CardBatch.draws),
    Aim("forbidden", "play", CardBatch.forbidden),
    Aim("sequences", "play", CardBatch.sequences),
    Aim("stories", "play", CardBatch.stories),
    Aim("option-stories", "play", CardBatch.option_stories),
    Aim("stock-ends", "play", CardBatch.stock_ends),
    Aim("wrong-moves", "play", CardBatch.wrong_moves),
    Aim("near-copies", None, CardBatch.near_copies),
    Aim("all-hands", "hand", CardBatch.all_hands, 0),
]
DICE_AIMS = [
    Aim("stage-totals", "play", DiceBatch.stage_totals),
    Aim("sequences", "play", DiceBatch.sequences),
    Aim("stories", "play", DiceBatch.stories),
    Aim("long-games", "play", DiceBatch.long_games),
    Aim("wrong-moves", "play", DiceBatch.wrong_moves),
    Aim("near-copies", "play", DiceBatch.near_copies),
    Aim("all-decisions", "play", DiceBatch.all_decisions, 0),
]


def batches(scope: Scope, seed: int, *, deep: bool) -> Iterator[Batch]:
    """No case is made until it is asked for."""
    mixes = Mixes(scope, seed)
    for aim in DICE_AIMS if mixes.is_dice else CARD_AIMS:
        if aim.op is None or aim.op in scope.operations:
            for number in range(1, 1 + (max(1, DEEP * aim.batches) if deep else aim.batches)):
                name = f"seed-{seed}/{aim.name}/{number}"
                yield Batch(f"{scope.name}/generated/{name}", partial(_cases, mixes, aim, name))


def _cases(mixes: Mixes, aim: Aim, name: str) -> Iterator[Case]:
    rng = Random(f"{mixes.scope.tables.built_in}/{name}")
    batch = DiceBatch(mixes, rng) if mixes.is_dice else CardBatch(mixes, rng)
    return (case for case in aim.make(batch) if case.op in mixes.scope.operations)

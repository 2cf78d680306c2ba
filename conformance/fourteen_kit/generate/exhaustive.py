"""The spaces that are small enough to walk whole."""

from collections import deque
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations_with_replacement, product
from math import comb
from random import Random

from fourteen import CardRules, DiceGame, DiceRules
from fourteen.engine import Cards, Hand, pair_fault, settings_of, state_of, why_unreachable
from fourteen_kit.core.case import Case
from fourteen_kit.core.request import hand_request
from fourteen_kit.generate.dice_games import dice_game
from fourteen_kit.generate.dice_goals import MISS, QUICK, Story
from fourteen_kit.generate.pile import Pile

_MOST_HANDS = 150_000  # above this, hands with melds are left to the other aims

Group = Sequence[Cards]  # for each of its places, the cards that may fill it


def dice_decisions(rules: DiceRules, rng: Random) -> Iterator[Case]:
    """Every action, with every outcome, at every distinct decision of a turn.

    Two decisions are the same if they have the same stage, dice on the table, saved throws, and total still to make.
    """
    seen: set[Hashable] = set()
    for target in settings_of(rules).targets:
        game = dice_game(rules, rng, Story([QUICK, MISS], MISS), hero=0, target=target, scores=[0] * rules.players)
        # Seat 0 at the start of its first turn, and of its second, with throws saved.
        queue = deque(game.back_to(index) for index, each in enumerate(game.games) if _starts_a_turn(each, 0))
        while queue:
            game = queue.popleft()
            position = game.game
            assert isinstance(position, DiceGame)
            state = state_of(position)
            saved = state.saved[state.seat].throws if state.stage.is_main else 0
            key = state.stage.name, state.phase, state.dice_left, state.goal - sum(state.kept), state.thrown, saved
            if key in seen:
                continue
            seen.add(key)
            for action in _outcomes(position, plain=saved > 0 and state.dice_left > 1):
                longer = game.back_to(len(game.moves))
                longer.play({state.seat: action})
                yield Case.played(longer)
                if not longer.game.result and not _starts_a_turn(longer.game, state_of(longer.game).seat):
                    queue.append(longer)


def _starts_a_turn(game: object, seat: int) -> bool:
    return isinstance(game, DiceGame) and state_of(game).is_turn_start and seat in game.legal


def _outcomes(game: DiceGame, *, plain: bool) -> Iterator[str]:
    """With saved throws, only the last die is new ground, so `plain` throws of like dice lead there."""
    faces, state = settings_of(game.rules).face_names, state_of(game)
    for action in game.legal[state.seat]:
        if action.verb in ("roll", "reroll"):
            alike = [(face,) * state.dice_left for face in faces]
            throws = alike if plain else combinations_with_replacement(faces, state.dice_left)
            yield from (" ".join((action.verb, *dice)) for dice in throws)
        elif action.verb == "petarde":
            yield from ("petarde hit", "petarde miss")
        else:
            yield str(action)


def complete_hands(rules: CardRules, rng: Random) -> Iterator[Case]:
    """Every complete hand by values and kinds, and every near miss: the same with one concealed card changed."""
    settings = settings_of(rules)
    by_value = settings.deck.of_value
    pairs = [(low, settings.pair_sum - low) for low in sorted(by_value) if low <= settings.pair_sum - low in by_value]
    kinds = dict.fromkeys(settings.deck.alike[card] for card in settings.deck.ordinary)
    melds: list[Group] = [[by_value[low], by_value[high]] for low, high in pairs]
    melds += [[cards] * size for cards in kinds for size in (3, 4)]
    for groups in sorted({settings.groups(seat) for seat in range(rules.players)}):
        seats = [seat for seat in range(rules.players) if settings.groups(seat) == groups]
        walk_melds = comb(len(melds) + len(pairs) + groups - 1, groups) <= _MOST_HANDS
        for count in range(1, groups + 1):
            for concealed in combinations_with_replacement(pairs, count):
                values = [value for pair in concealed for value in pair]
                for laid in combinations_with_replacement(melds, groups - count) if walk_melds else ():
                    yield from filter(None, [_dealt(rules, rng, rng.choice(seats), values, laid)])
                for gone, new in [(values[0], values[0]), *product(sorted(set(values)), by_value)]:
                    changed = [*values[: values.index(gone)], *values[values.index(gone) + 1 :], new]
                    for _ in range(10):  # any melds will do, if the deck has the cards for them
                        if case := _dealt(rules, rng, rng.choice(seats), changed, rng.choices(melds, k=groups - count)):
                            yield case
                            break


def _dealt(rules: CardRules, rng: Random, seat: int, values: list[int], melds: Sequence[Group]) -> Case | None:
    """Picks a card for each place. None if the deck runs out, or play could not lead to the hand."""
    settings = settings_of(rules)
    pile = Pile(settings, rng)
    groups = [[settings.deck.of_value[value] for value in values], *melds]
    taken = [tuple(card for choices in group if (card := pile.take(choices))) for group in groups]
    if list(map(len, taken)) != list(map(len, groups)):
        return None
    cards, *laid = taken
    hand = Hand(seat, tuple(rng.sample(cards, len(cards))), tuple(laid), (), "flip", 0, False, frozenset())
    if any(pair_fault(settings, *meld) for meld in laid if len(meld) == 2) or why_unreachable(settings, hand):
        return None
    return Case.of(rules, hand_request(rules, hand))

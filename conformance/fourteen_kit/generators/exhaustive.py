"""The spaces that are small enough to walk whole."""

from collections import Counter, deque
from collections.abc import Hashable, Iterator
from itertools import combinations_with_replacement, product
from math import comb

from fourteen import CardRules, DiceGame, DiceRules
from fourteen.engine import Card, settings_of, state_of
from fourteen_kit.core.messages import Message
from fourteen_kit.generators.dice_games import ScoreSheet, throw
from fourteen_kit.generators.pile import Pile
from fourteen_kit.generators.steering import Draft, Steering, played, unreachable

_MOST_HANDS = 150_000  # above this, hands with melds are left to the aimed generators
_LONGEST_TURN = 60  # moves, as house rules may have no end of stages


def setups(rules: CardRules) -> Iterator[Draft]:
    """The deal, and every way to choose the next dealer."""
    yield Draft(rules, "deal", {})
    settings, seats = settings_of(rules), range(rules.players)
    suits = Counter[int]()
    for winner in [None, *seats] if settings.next_dealer else []:
        if settings.next_dealer == "winner":
            yield Draft(rules, "dealer", {"winner": winner})
            continue
        for cutter, value in product(seats, sorted(set(settings.deck.value.values()))):
            cards = [card for card in settings.deck.value if settings.deck.value[card] == value]
            suits[value] += 1
            yield Draft(rules, "dealer", {"winner": winner, "cutter": cutter, "card": cards[suits[value] % len(cards)]})


def dice_totals(rules: DiceRules, rng: Steering) -> Iterator[Draft]:
    """Each total that each stage can end on: under the ends of the range of targets, and one target in between."""
    settings, faces = settings_of(rules), settings_of(rules).faces
    for stage in settings.stages.values():
        for total in range(stage.dice, stage.dice * faces + 1):
            between = total if total in settings.targets else rng.pick(settings.targets)
            for target in dict.fromkeys([settings.targets[0], settings.targets[-1], between]):
                yield _ending_on(rules, rng, target, stage.name, total)


def _ending_on(rules: DiceRules, rng: Steering, target: int, stage: str, total: int) -> Draft:
    """One turn. The stages on the way to this one end one off."""
    sheet = ScoreSheet(rules, target, [0] * rules.players)
    while len(sheet.moves) < _LONGEST_TURN and (state := state_of(sheet.game)).phase in ("throw", "keep"):
        if sheet.moves and not state.throws:
            break
        if state.phase == "throw":
            aim = total if state.stage.name == stage else state.goal + 1
            action = rng.spelt("roll", throw(rng, state.dice_left, settings_of(rules).faces, aim - sum(state.kept)))
        else:
            alone = state.dice_left == 2 and (state.stage.name != stage or rng.chance(0.5))
            action = str(state.legal[state.seat][0 if alone else -1])
        sheet.play(action)
    return sheet.draft()


def dice_decisions(rules: DiceRules, rng: Steering) -> Iterator[Draft]:
    """Every action, with every outcome, at every distinct decision of a turn.

    Two decisions are the same if they have the same stage, dice on the table, saved throws, and total still to make.
    """
    seen: set[Hashable] = set()
    for target in settings_of(rules).targets:
        setup = {"target": target, "scores": [0] * rules.players}
        for games, moves in _first_throws(rules, rng, setup):
            queue = deque([(games, moves)])
            while queue:
                games, moves = queue.popleft()
                state = state_of(games[-1])
                saved = state.saved[state.seat].throws if state.stage.is_main else 0
                key = state.stage.name, state.phase, state.dice_left, state.goal - sum(state.kept), state.thrown, saved
                if key in seen:
                    continue
                seen.add(key)
                for action in _outcomes(games[-1], plain=saved > 0 and state.dice_left > 1):
                    longer = [*games, games[-1].apply(action)], [*moves, {str(state.seat): action}]
                    yield Draft(rules, "play", {**setup, "moves": longer[1]}, played(longer[0]))
                    if state_of(longer[0][-1]).throws and not longer[0][-1].result:
                        queue.append(longer)


def _outcomes(game: DiceGame, *, plain: bool) -> Iterator[str]:
    """With saved throws, only the last die is new ground, so `plain` throws of like dice lead there."""
    faces, left = list(settings_of(game.rules).face_names), state_of(game).dice_left
    for action in game.legal[state_of(game).seat]:
        if action.verb in ("roll", "reroll"):
            throws = [(face,) * left for face in faces] if plain else combinations_with_replacement(faces, left)
            yield from (" ".join((action.verb, *dice)) for dice in throws)
        else:
            yield from ("petarde hit", "petarde miss") if action.verb == "petarde" else (str(action),)


def _first_throws(rules: DiceRules, rng: Steering, setup: Message) -> Iterator[tuple[list[DiceGame], list[Message]]]:
    """Seat 0 at the start of its first turn, and of its second after a convaincante."""
    sheet = ScoreSheet(rules, **setup)
    yield [sheet.game], []
    faces = settings_of(rules).faces
    while len(sheet.moves) < 20 * rules.players and not (game := sheet.game).result:
        state = state_of(game)
        if sheet.moves and state.seat == 0 and not state.throws:
            yield sheet.games, sheet.moves
            return
        first = game.legal[state.seat][0]
        action = f"target {state.target}" if first.verb == "target" else str(first)
        if first.verb in ("roll", "reroll"):
            action = rng.spelt(first.verb, throw(rng, state.dice_left, faces, state.goal if state.seat == 0 else 0))
        sheet.play(action)


def complete_hands(rules: CardRules, rng: Steering) -> Iterator[Draft]:
    """Every complete hand by values and kinds, and every near miss: the same with one concealed card changed."""
    settings, deck = settings_of(rules), settings_of(rules).deck
    by_value: dict[int, list[Card]] = {}
    by_kind: dict[str, list[Card]] = {}
    for card in deck.ordinary:
        by_value.setdefault(deck.value[card], []).append(card)
        by_kind.setdefault(deck.kind[card], []).append(card)
    pairs = [
        (value, settings.pair_sum - value)
        for value in sorted(by_value)
        if value <= settings.pair_sum - value in by_value
    ]
    melds = [[by_value[value] for value in pair] for pair in pairs]
    melds += [[cards] * size for cards in by_kind.values() for size in (3, 4) if size == 3 or (settings.gang != "none")]
    for groups in sorted({settings.groups(seat) for seat in range(rules.players)}):
        seats = [seat for seat in range(rules.players) if settings.groups(seat) == groups]
        walk_melds = comb(len(melds) + len(pairs) + groups - 1, groups) <= _MOST_HANDS
        for count in range(1, groups + 1):
            for concealed in combinations_with_replacement(pairs, count):
                values = [value for pair in concealed for value in pair]
                for laid in combinations_with_replacement(melds, groups - count) if walk_melds else ():
                    yield from _dealt(rules, rng, rng.pick(seats), [by_value[value] for value in values], list(laid))
                for gone, new in [(values[0], values[0]), *product(sorted(set(values)), by_value)]:
                    changed = [*values[: values.index(gone)], *values[values.index(gone) + 1 :], new]
                    for _ in range(10):  # any melds will do, if the deck has the cards for them
                        laid = tuple(rng.pick(melds) for _ in range(groups - count))
                        if drafts := list(
                            _dealt(rules, rng, rng.pick(seats), [by_value[value] for value in changed], list(laid))
                        ):
                            yield from drafts
                            break


def _dealt(
    rules: CardRules, rng: Steering, seat: int, cards: list[list[Card]], melds: list[list[list[Card]]]
) -> Iterator[Draft]:
    """Picks a card for each place, from the choices given for it. Yields nothing if the deck runs out."""
    pile = Pile(settings_of(rules), rng)
    laid = [[pile.take(choices) for choices in meld] for meld in melds]
    concealed = rng.mixed(pile.take(choices) for choices in cards)
    if None in concealed or any(
        None in meld or (len(meld) == 2 and meld[1] not in pile.partners[meld[0] or ""]) for meld in laid
    ):
        return
    fields = {
        "seat": seat,
        "cards": concealed,
        "melds": laid,
        "aside": [],
        "source": "flip",
        "from": 0,
        "bao": False,
        "piao": [],
    }
    if not unreachable(rules, fields):
        yield Draft(rules, "hand", fields)

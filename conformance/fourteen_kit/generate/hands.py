"""`hand` cases: built from their groups, then perhaps spoilt by a card or two."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import product
from random import Random
from typing import Any

from fourteen import CardRules
from fourteen.engine import SOURCES, Card, CardSettings, Hand, Source, paired_off, settings_of, why_unreachable
from fourteen_kit.core.case import Case
from fourteen_kit.core.request import hand_request, reads
from fourteen_kit.generate.pile import Pile
from fourteen_kit.generate.rehearsal import some_piao

# The predicates of a pattern, or `points`, `melds` (how many), `meld-sizes` and `aside` (how many).
Traits = Mapping[str, Any]

MOST = 1000
RICHEST: Traits = {"aside": MOST, "melds": MOST, "meld-sizes": [4], "sets-held": True, "points": MOST, "source": "draw"}
_MELD_SIZES = [[2], [3], [4], [3, 4], [2, 3], [2, 3], [2, 3, 4], [2, 3, 4]]
_ABOVE_MINIMUM = [-1, -1, 0, 0, 0, 1, 4, 9, 20, -MOST]


def hand_case(rules: CardRules, rng: Random, traits: Traits | None = None, *, spoilt: bool = False) -> Case | None:
    """A hand that play could reach, with as many of the traits as will fit."""
    settings = settings_of(rules)
    for _ in range(8):
        pile = Pile(settings, rng)
        outline = _circumstances(rules, rng, traits or {})
        hand = _with_cards(outline, pile, traits or {}) if outline else None
        if hand and spoilt:
            hand = hand._replace(cards=tuple(_spoilt(list(hand.cards), pile, keep_ready=hand.declared)))
        if hand and not why_unreachable(settings, hand):
            return Case.of(rules, hand_request(rules, hand))
    return None


def traits_of(patterns: Mapping[str, Any], rule: str) -> dict[str, Any]:
    when = dict(patterns[rule]["when"])
    return (traits_of(patterns, when["meets"]) if "meets" in when else {}) | when


def any_traits(rules: CardRules, rng: Random) -> Traits:
    """Those of a few patterns at once, and now and then every trait at its height."""
    patterns = settings_of(rules).patterns
    traits: dict[str, Any] = {}
    for rule in rng.choices(list(patterns), k=rng.choice([0, 1, 1, 2, 3])) if patterns else ():
        traits |= traits_of(patterns, rule)
    if rng.random() < 0.05:
        traits |= RICHEST
    return traits


def _circumstances(rules: CardRules, rng: Random, traits: Traits) -> Hand | None:
    """A hand with blanks for its melds and for its cards laid aside. The engine says which ones can arise."""
    settings = settings_of(rules)
    source = traits.get("source") or rng.choice([*SOURCES, "flip", "flip", "discard", "draw"])
    seatings = _seatings(settings, source)
    if traits.get("own-card"):
        seatings = [each for each in seatings if each[0] == each[1]] or seatings
    if traits.get("small-hand"):
        seatings = [each for each in seatings if each[0] == settings.small_hand_seat] or seatings
    specials = sum(settings.deck.copies[card] for card in settings.deck.special)
    piao = frozenset(some_piao(rules, rng))
    for tried in range(12 if seatings else 0):
        wanted = traits if tried < 4 else {}
        seat, shown_by = rng.choice(seatings)
        aside = rng.choice([1, 2, specials] if traits.get("laid-aside") else [0, 0, 0, 1, 1, 2, 3, specials])
        hand = Hand(
            seat=seat,
            cards=(),
            melds=tuple(("",) * size for size in _meld_sizes(settings.groups(seat) - 1, wanted, rng)),
            aside=("",) * min(specials, wanted.get("aside", aside)),
            source=source,
            shown_by=shown_by,
            declared=wanted.get("declared", rng.random() < 0.3),
            piao=piao,
            last=reads(settings, "last-card") and rng.random() < (0.8 if wanted.get("last-card") else 0.2),
            declarers=some_declarers(settings, rng),
        )
        if not why_unreachable(settings, hand):
            return hand
    return None


def some_declarers(settings: CardSettings, rng: Random) -> frozenset[int]:
    seats = range(settings.players) if settings.bao and settings.declared_loser_fan else ()
    return frozenset(seat for seat in seats if rng.random() < 0.5)


@lru_cache(maxsize=256)
def _seatings(settings: CardSettings, source: Source) -> list[tuple[int, int]]:
    """Each seat that can win from this source, with each seat that can have shown the card."""
    return [
        (seat, shown_by)
        for seat, shown_by in product(range(settings.players), repeat=2)
        if any(
            not why_unreachable(settings, Hand(seat, (), melds, (), source, shown_by, False, frozenset()))
            for melds in [(), (("", "", ""),)]
        )
    ]


def _meld_sizes(most: int, traits: Traits, rng: Random) -> list[int]:
    if traits.get("like-pairs"):
        return rng.choice([[], [], [], [], [3]])[:most]
    if traits.get("lone-pair"):
        return rng.choices([3, 3, 3, 3, 4, 4, 2], k=most)
    count = min(most, traits.get("melds", rng.choice([0, 0, 1, 2, most, rng.randint(0, most)])))
    of_one_colour = {"all-one-colour", "odd-colour"} & traits.keys()
    chosen = rng.choices([2] if of_one_colour else traits.get("meld-sizes") or rng.choice(_MELD_SIZES), k=count)
    size = traits.get("melds-of", 3 if traits.get("fourth-held") else None)
    if size and most:
        chosen[:1] = [size["size"] if isinstance(size, dict) else size]
    return chosen


def _set_tastes(pile: Pile, traits: Traits) -> None:
    deck, rng = pile.deck, pile.rng
    if {"kinds-held", "sets-held"} & traits.keys():
        pile.favourites = pile.few_values(rng.choice([1, 1, 2]))
    lists = [each.get("kinds", []) for each in map(traits.get, ("melds-of", "fourth-held")) if isinstance(each, dict)]
    if kinds := sum(lists, traits.get("only-kinds", [])):
        pile.favourites = tuple(card for card in deck.ordinary if deck.kind[card] in kinds) or pile.favourites
    if "colour-points" in traits:
        pile.colour = pile.counted = traits["colour-points"]["colour"]
    if traits.get("odd-colour"):
        pile.colour = rng.choice(["red", "black"])
    pile.colour = traits.get("all-one-colour", pile.colour)


def _points_wanted(settings: CardSettings, seat: int, traits: Traits, rng: Random) -> int | None:
    if wanted := traits.get("colour-points"):
        return int(wanted.get("exactly", wanted.get("at-least"))) + rng.choice([0, 0, 0, 0, 1, -1])
    if settings.min_points is None or "points" in traits or "only-kinds" in traits:
        return traits.get("points")
    if traits.get("exact-points"):
        return settings.minimum(seat)
    return settings.minimum(seat) + rng.choice(_ABOVE_MINIMUM) if rng.random() < 0.7 else None


def _with_cards(outline: Hand, pile: Pile, traits: Traits) -> Hand | None:
    settings, deck, rng = pile.settings, pile.deck, pile.rng
    _set_tastes(pile, traits)
    aside = pile.take_many(sorted(deck.special), len(outline.aside))
    sets = [pile.group(len(meld), pair=False) for meld in outline.melds if len(meld) > 2]
    if aside is None or None in sets:
        return None
    hand = outline._replace(melds=tuple(map(tuple, filter(None, sets))), aside=tuple(aside))
    threes = [meld for meld in hand.melds if len(meld) == 3 and traits.get("fourth-held")]
    fourths = [card for three in threes[:2] if (card := pile.take(pile.alike(three[0])))]
    eaten = len(outline.melds) - len(sets)
    alike = bool(traits.get("like-pairs") or traits.get("lone-pair"))
    eaten_pairs = [pair for _ in range(eaten if alike else 0) if (pair := pile.group(2, pair=True))]
    count = 2 * (settings.groups(hand.seat) - len(sets) - len(eaten_pairs)) - len(fourths)
    points = _points_wanted(settings, hand.seat, traits, rng)
    added = pile.complete(hand._replace(cards=tuple(fourths)), count, points, alike=alike)
    if added is None or (alike and len(eaten_pairs) < eaten):
        return None
    pairs = paired_off(settings, (*fourths, *added))
    rng.shuffle(pairs)
    melds = [*hand.melds, *map(tuple, eaten_pairs), *(pairs.pop() for _ in range(eaten - len(eaten_pairs)))]
    cards = [card for pair in pairs for card in pair]
    rng.shuffle(melds)
    rng.shuffle(cards)
    if pile.colour and rng.random() < (0.8 if traits.get("odd-colour") else 0.3):  # of one colour, but for one card
        index = rng.choice([-1, rng.randrange(len(cards))])
        others = [card for card in deck.of_value[deck.value[cards[index]]] if deck.colour[card] != pile.colour]
        cards[index] = pile.take(others) or cards[index]
    just_eaten = [card for meld in melds if len(meld) == 2 and "hu" in settings.turn["chi"] for card in meld]
    card = rng.choice([*just_eaten, ""]) if hand.source == "draw" else ""
    return hand._replace(cards=tuple(cards), melds=tuple(melds), card=card)


def _spoilt(cards: list[Card], pile: Pile, *, keep_ready: bool) -> list[Card]:
    """The near misses that a careless test for pairs lets through."""
    deck, rng = pile.deck, pile.rng
    first, second = (-1, 0) if keep_ready else rng.sample(range(len(cards)), 2)

    def change(index: int, choices: tuple[Card, ...]) -> None:
        cards[index] = pile.take(choices) or cards[index]

    def shift(index: int, by: int) -> None:
        change(index, deck.of_value.get(deck.value[cards[index]] + by, ()))

    by = rng.choice([-1, 1, -1, 1, -2, 2, -10, 10])
    ways = ["one off", "any", "copy"] if keep_ready else ["one off", "any", "copy", "same total", "two alike", "set"]
    match rng.choice(ways):
        case "one off":
            shift(first, by)
        case "same total":
            shift(first, by)
            shift(second, -by)
        case "any":
            change(first, deck.ordinary)
        case "copy":  # every card still has a partner, but two share one
            change(first, pile.alike(cards[second]))
        case "two alike":  # in place of a pair, as in mahjong
            cards[:] = [card for pair in paired_off(pile.settings, tuple(cards)) for card in pair]
            change(0, pile.alike(cards[1]))
        case "set":  # left in the hand, in place of two pairs
            cards[:] = [card for pair in paired_off(pile.settings, tuple(cards)) for card in pair]
            if len(cards) >= 4 and (alike := pile.group(rng.choice([3, 4]), pair=False)):
                cards[: len(alike)] = alike
    return cards

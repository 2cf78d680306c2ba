"""`hand` cases: built backwards from a win, then perhaps spoilt by a card or two."""

from collections.abc import Iterator, Mapping
from typing import Any

from fourteen import CardRules
from fourteen.engine import DEALER, DISCARDS, SOURCES, Cards, settings_of
from fourteen_kit.core.messages import Message
from fourteen_kit.generators.pile import Pile
from fourteen_kit.generators.steering import Draft, Steering, unreachable


def hand(rules: CardRules, rng: Steering, *, spoilt: bool, wish: dict[str, Any] | None = None) -> Draft | None:
    """A hand that play could reach. `wish` holds predicates of a pattern for it to meet, or other traits."""
    for _ in range(12):
        pile = Pile(settings_of(rules), rng)
        fields = _situation(rules, pile, rng, wish or {})
        if fields and spoilt:
            fields["cards"] = _spoil(fields["cards"], pile, rng, keep_ready=fields["bao"])
        if fields and not unreachable(rules, fields):
            return Draft(rules, "hand", fields)
    return None


def pattern_hands(rules: CardRules, rng: Steering) -> Iterator[Draft | None]:
    """Every pattern from every source, and with every other pattern."""
    patterns = settings_of(rules).patterns
    wishes = [wish_for(patterns, rule) for rule in patterns]
    for wish in wishes:
        for other in (*({"source": source} for source in SOURCES), *wishes):
            yield hand(rules, rng, spoilt=False, wish=wish | other)
        yield hand(rules, rng, spoilt=True, wish=wish)


def wish_for(patterns: Mapping[str, Any], rule: str) -> dict[str, Any]:
    when = dict(patterns[rule]["when"])
    return (wish_for(patterns, when["meets"]) if "meets" in when else {}) | when


def _situation(rules: CardRules, pile: Pile, rng: Steering, wish: dict[str, Any]) -> Message | None:
    settings, seats = settings_of(rules), range(rules.players)
    source = wish.get("source") or rng.pick([*SOURCES, "flip", "discard" if settings.hu_on_discard else "flip"])
    seat = DEALER if source == "deal" else rng.pick(seats[1:] if source == "first-discard" else seats)
    if settings.small_hand_seat in seats and source != "deal" and wish.get("small-hand", rng.chance(0.2)):
        seat = settings.small_hand_seat or seat
    showers = [other for other in seats if other != seat or source not in DISCARDS]
    shower = {"deal": seat, "draw": seat, "first-discard": DEALER}.get(source, rng.pick(showers))
    declared = settings.bao and source != "deal" and wish.get("declared", rng.chance(0.25))

    early = declared or source in ("deal", "first-discard")
    meld_sizes = ([3] if settings.tou_three else []) if early else [2, 2, 3, 3, *[4] * (settings.gang != "none")]
    meld_sizes = [size for size in meld_sizes if size in wish.get("meld-sizes", [size])] or meld_sizes
    count = rng.pick([0, *range(settings.groups(seat))]) if meld_sizes else 0
    count = min(wish.get("melds", count), settings.groups(seat) - 1) if meld_sizes else 0
    sizes = [rng.pick(meld_sizes) for _ in range(count)]
    if wish.get("melds-of") in meld_sizes and settings.groups(seat) > 1:
        sizes = [wish["melds-of"], *sizes[1:]]
    specials = sorted(settings.deck.special)
    stolen = rng.pick([1, 2, 4, 8] if wish.get("laid-aside") else [0, 0, 0, 1, 1, 2, 3, 8])
    aside = [card for _ in range(wish.get("stolen", stolen)) if (card := pile.take(specials))]

    palette = pile.palette()
    while {"kinds-held", "sets-held"} & wish.keys() and len(palette) > 16 and rng.chance(0.95):
        palette = pile.palette()
    colours = sorted(filter(None, set(settings.deck.colour.values())))
    colour = wish.get("all-one-colour") or (rng.pick(colours) if colours and rng.chance(0.2) else None)
    points = pile.near_minimum(seat, aside) if wish.get("exact-points") or rng.chance(0.6) else None
    if points is not None and (colour or source in ("deal", "first-discard")) and rng.chance(0.4):
        points = rng.pick([0, points // 2, points - 2])  # too few, which only a waiver can excuse
    points = wish.get("points", points)
    groups = pile.groups(
        [*sizes, *[2] * (settings.groups(seat) - len(sizes))], palette, colour if colours else None, points
    )
    if not groups:
        return None
    if colour and colours and rng.chance(0.3):
        _recolour(groups, pile, rng)
    return {
        "seat": seat,
        "cards": rng.mixed(card for group in groups[len(sizes) :] for card in group),
        "melds": rng.mixed(rng.mixed(meld) for meld in groups[: len(sizes)]),
        "aside": aside,
        "source": source,
        "from": shower,
        "bao": declared,
        "piao": some_piao(rules, rng),
    }


def some_piao(rules: CardRules, rng: Steering) -> list[int]:
    share = rng.pick([0, 0.3, 0.7]) if settings_of(rules).piao_times else 0
    return [seat for seat in range(rules.players) if rng.chance(share)]


def _recolour(groups: list[Cards], pile: Pile, rng: Steering) -> None:
    """Changes the colour of one card, which may be in a meld or be the winning one."""
    index, colour = int(rng.random() * len(groups)), pile.settings.deck.colour
    first, *rest = rng.mixed(groups[index])
    if other := pile.take([card for card in pile.alike[first] if colour[card] != colour[first]]):
        groups[index] = (other, *rest)


def _spoil(cards: list[str], pile: Pile, rng: Steering, *, keep_ready: bool) -> list[str]:
    """The near misses that a careless test for pairs lets through."""
    deck, cards = pile.settings.deck, list(cards)
    first, second = (-1, 0) if keep_ready else rng.sample(range(len(cards)), 2)

    def shift(index: int, by: int) -> None:
        wanted = [card for card in deck.ordinary if deck.value[card] == deck.value[cards[index]] + by]
        cards[index] = pile.take(wanted) or cards[index]

    by = rng.pick([-1, 1, -1, 1, -2, 2, -10, 10])
    match rng.pick(
        ["one off", "any", "copy"] if keep_ready else ["one off", "any", "copy", "same total", "set", "twins"]
    ):
        case "one off":
            shift(first, by)
        case "same total":
            shift(first, by)
            shift(second, -by)
        case "any":
            cards[first] = pile.take(deck.ordinary) or cards[first]
        case "copy":  # every card still has a partner, but two share one
            cards[first] = pile.take(pile.alike[cards[second]]) or cards[first]
        case "twins":  # a pair becomes two of a kind, as in mahjong
            partner = next(
                (index for index, card in enumerate(cards) if index != first and card in pile.partners[cards[first]]),
                second,
            )
            cards[partner] = (
                pile.take([card for card in deck.ordinary if deck.kind[card] == deck.kind[cards[first]]])
                or cards[partner]
            )
        case "set":
            pairs = _whole_pairs(cards, pile)
            four = pile.group(rng.pick([3, 4]), deck.ordinary, pair=False)
            if four and len(pairs) >= 4:
                cards = rng.mixed([*four, *pairs[len(four) :]])
    return cards


def _whole_pairs(cards: list[str], pile: Pile) -> list[str]:
    ordered = pile.settings.deck.sorted(cards)
    return [card for index in range(len(ordered) // 2) for card in (ordered[index], ordered[-1 - index])]

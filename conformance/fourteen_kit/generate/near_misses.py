"""Actions that are nearly right at a position, each with the name of its mistake. The engine says which are wrong."""

from collections.abc import Hashable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from fourteen import CardGame, DiceGame
from fourteen.engine import Card, Cards, attempts, partners, plays, settings_of, state_of

# Each verb of the protocol, with each number of cards that it may name.
CARD_FORMS = [
    ("discard", 1), ("chi", 1), ("peng", 2), ("tou", 3), ("gang", 0), ("gang", 1), ("gang", 3), ("gang", 4),
    ("hu", 0), ("bao", 0), ("draw", 0), ("flip", 0), ("pass", 0),
]  # fmt: skip


class Try(NamedTuple):
    name: Hashable  # the same for the same sort of mistake
    verb: str
    args: Sequence[object]


def every_verb(game: CardGame | DiceGame, seat: int, rng: Random) -> Iterator[Try]:
    """Each verb, as well formed as this seat can make it."""
    state = state_of(game)
    if isinstance(game, CardGame):
        yield from _card_verbs(game, seat, rng)
        return
    dice, settings = state_of(game), settings_of(game.rules)
    keeps = [action.args for action in state.legal.get(state.seat, ()) if action.verb == "keep"]
    yield Try("roll", "roll", rng.choices(settings.face_names, k=dice.dice_left))
    yield Try("keep", "keep", rng.choice(keeps or [dice.thrown[:1] or (1,)]))
    yield Try("reroll", "reroll", rng.choices(settings.face_names))
    yield Try("stay", "stay", ())
    yield Try("hit", "petarde", ["hit"])
    yield Try("miss", "petarde", ["miss"])
    yield Try("target", "target", [rng.choice(settings.targets)])


def _card_verbs(game: CardGame, seat: int, rng: Random) -> Iterator[Try]:
    state, settings, hand = state_of(game), settings_of(game.rules), game.hands[seat]
    held = (
        {}
        if game.result
        else {
            (verb, len(cards)): cards
            for verb, cards in [*plays(settings, state, seat), *attempts(settings, state, seat)]
        }
    )
    for verb, count in CARD_FORMS:
        if verb == "pass" and seat not in game.legal and not game.result:
            continue  # the protocol promises never to send this
        if (verb, count) in held:
            yield Try(f"{verb} {count}, held", verb, held[verb, count])
        elif count <= len(hand):
            yield Try(f"{verb} {count}", verb, rng.sample(hand, count))


def fourth_cards(game: CardGame, seat: int) -> Iterator[Try]:
    """A card for each meld on the table that has others of its kind, whoever laid it and whatever its size."""
    alike = settings_of(game.rules).deck.alike
    for owner, melds in enumerate(game.melds):
        for meld in melds:
            name = "fourth card", (owner - seat) % game.rules.players, len(meld)
            fitting = {card for laid in meld for card in alike[laid]}
            if game.offer in fitting:
                yield Try((*name, "on offer"), "gang", ())
            elif not game.offer:
                yield from (Try(name, "gang", (card,)) for card in game.hands[seat] if card in fitting)


def miswritten(game: CardGame | DiceGame, seat: int, rng: Random) -> Iterator[Try]:
    """The actions that the seat has, each with one thing wrong."""
    if isinstance(game, DiceGame):
        verbs = {action.verb for action in game.legal[seat]}
        yield from (each for each in _at_dice(game, rng) if each.verb in verbs)
        return
    actions = rng.sample(game.legal[seat], len(game.legal[seat]))
    for (verb, count), cards in {(action.verb, len(action.args)): action.args for action in actions}.items():
        for name, other in _changed_cards(game, seat, verb, cards, rng) if count or verb == "gang" else ():
            yield Try(f"{verb} {count}: {name}", verb, other)
        for other_verb in ("discard", "chi", "peng", "gang", "tou") if count else ():
            yield Try(f"{verb} {count}: as {other_verb}", other_verb, cards)


def _changed_cards(game: CardGame, seat: int, verb: str, cards: Cards, rng: Random) -> Iterator[tuple[str, Cards]]:
    settings, hand = settings_of(game.rules), game.hands[seat]
    deck, shown = settings.deck, state_of(game).card or cards[0]
    others = [card for card in hand if card not in cards]
    yield "the card shown too", (*cards, shown)
    if not cards:
        return
    first, rest = cards[0], cards[1:]
    yield "a card fewer", rest
    yield "a card more", (*cards, *sorted(others, key=lambda card: card not in deck.alike[first])[:1])
    fitting = partners(settings, shown) if verb == "chi" else deck.alike[first]
    instead: dict[str, Sequence[Card]] = {
        "not held": [card for card in fitting if card not in hand],
        "any card not held": [card for card in deck.ordinary if card not in hand],
        "same value": [card for card in others if deck.value.get(card) == deck.value[first] and card not in fitting],
        "one off": [card for card in others if abs(deck.value.get(card, 0) - deck.value[first]) == 1],
        "another": others,
        "one twice": rest,
        "laid": [card for meld in game.melds[seat] for card in meld if card in fitting or verb == "discard"],
        "laid aside": game.aside[seat],
        "the card shown": [shown],
    }
    yield from ((name, (rng.choice(choices), *rest)) for name, choices in instead.items() if choices)


def _at_dice(game: DiceGame, rng: Random) -> list[Try]:
    state, settings = state_of(game), settings_of(game.rules)
    left, faces, thrown = state.dice_left, range(1, settings.faces + 1), rng.sample(state.thrown, len(state.thrown))
    unthrown = rng.choice([face for face in faces if face not in thrown] or [0])
    once = rng.choice([face for face in thrown if thrown.count(face) == 1] or [0])

    def dice(count: int) -> list[int]:
        return rng.choices(faces, k=count)

    return [
        Try("roll afresh", "roll", dice(settings.main.dice)),
        Try("a die short", "roll", dice(left - 1)),
        Try("a die over", "roll", dice(left + 1)),
        Try("face too low", "roll", [0, *dice(left - 1)]),
        Try("face too high", "roll", [faces.stop, *dice(left - 1)]),
        Try("no faces", "roll", []),
        Try("not a number", "roll", ["x", *dice(left - 1)]),
        Try("keep none", "keep", []),
        Try("keep too many", "keep", thrown[: settings.most_kept + 1]),
        Try("keep all", "keep", thrown),
        Try("keep unthrown", "keep", [unthrown]),
        Try("keep one unthrown", "keep", [unthrown, *thrown[:1]]),
        Try("keep again", "keep", state.kept[-1:]),
        Try("keep twice", "keep", [once, once]),
        Try("reroll two", "reroll", dice(2)),
        Try("reroll too low", "reroll", [0]),
        Try("reroll too high", "reroll", [faces.stop]),
        Try("reroll no face", "reroll", []),
        Try("no verdict", "petarde", []),
        Try("odd verdict", "petarde", ["maybe"]),
        Try("target too low", "target", [settings.lowest_target - 1]),
        Try("target too high", "target", [settings.highest_target + 1]),
        Try("target far out", "target", [rng.choice([0, -1, settings.main.dice, 100])]),
        Try("half a target", "target", [f"{settings.lowest_target}.5"]),
        Try("no target", "target", []),
    ]

"""Openings in which a seat waits on a card of which it holds every copy, and tries to declare."""

from fourteen import CardRules
from fourteen.engine import DEALER, settings_of, state_of
from fourteen_kit.generators.pile import Pile
from fourteen_kit.generators.refit import Replay
from fourteen_kit.generators.steering import Draft, Steering


def dead_wait(rules: CardRules, rng: Steering) -> Draft | None:
    """Other cards may have the same value, so the points are set for the card held to be the only one that wins."""
    settings, pile, seat = settings_of(rules), Pile(settings_of(rules), rng), rng.pick(range(rules.players))
    deck, points = settings.deck, settings.deck.points or {}
    awaited = max(rng.sample(deck.ordinary, min(6, len(deck.ordinary))), key=lambda card: points.get(card, 0))
    kin = [card for card in pile.alike[awaited] if settings.tou_three or deck.colour[card] == deck.colour[awaited]]
    held = [card for _ in range(sum(deck.copies[card] for card in kin)) if (card := pile.take(kin))]
    laid = held[:3] if settings.tou_three and len(held) > 3 else []
    partners = [card for _ in range(len(held) - len(laid) + 1) if (card := pile.take(pile.partners[awaited]))]
    room = settings.groups(seat) - bool(laid) - len(partners)
    wanted = settings.minimum(seat) - sum(points.get(card, 0) for card in (awaited, *held, *partners))
    pairs = pile.groups([2] * room, deck.ordinary, None, wanted if points else None)
    cards = [*held, *partners, *(card for pair in pairs or () for card in pair)]
    cards += filter(None, [pile.take(deck.ordinary)] if seat == DEALER else [])
    drawn = [cards.pop()] if laid else []
    hands = [
        cards if other == seat else [card for _ in range(size) if (card := pile.take(deck.ordinary))]
        for other, size in enumerate(rules.hand_sizes)
    ]
    if tuple(map(len, hands)) != rules.hand_sizes:
        return None
    rest = rng.mixed(pile.left.elements())
    stock = drawn + rest if (settings.replacements_from == "top") else rest + drawn
    replay = Replay(rules, {"hands": list(map(rng.mixed, hands)), "stock": stock, "piao": []})
    while state_of(replay.game).phase == "opening" and state_of(replay.game).seat < seat:
        replay.play({})
    if not laid or replay.play({seat: rng.spelt("tou", laid)}):
        replay.play({seat: "bao"})
    return replay.draft()

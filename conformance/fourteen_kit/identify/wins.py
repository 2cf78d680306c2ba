"""Wins that go to the extremes, and the same wins as games, for an adapter that has no `hand`."""

from typing import Any

from fourteen import Action, CardGame, CardRules
from fourteen.engine import DEALER, DISCARDS, settings_of, state_of
from fourteen_kit.core.messages import Message
from fourteen_kit.generators.hands import hand
from fourteen_kit.generators.pile import Pile
from fourteen_kit.generators.steering import Draft, Steering, played


def win(rules: CardRules, rng: Steering) -> Draft | None:
    """A complete hand. Half of them try for several patterns at once, since only a high score shows a high cap."""
    patterns, deck = [*settings_of(rules).patterns.values()], settings_of(rules).deck
    wish: dict[str, Any] = {}
    for _ in range(rng.pick([0, 0, 0, 2, 4, 8]) if patterns else 0):
        wish |= rng.pick(patterns)["when"]
    draft = hand(rules, rng, spoilt=False, wish=wish)
    if draft and "laid-aside" in wish and not draft.fields["bao"]:
        specials = [card for card in deck.cards if card in deck.special]
        draft.fields["aside"] = specials[: rng.pick([len(specials), rng.randint(1, len(specials) or 1)])]
    return draft


def staged_win(rules: CardRules, rng: Steering) -> Draft | None:
    """Deals a seat most of a winning hand, and stacks the stock with the rest. Its sets are made by 碰."""
    if not (draft := win(rules, rng)):
        return None
    asked, settings, pile = draft.fields, settings_of(rules), Pile(settings_of(rules), rng)
    seat, source, aside = asked["seat"], asked["source"], asked["aside"]
    threes = [meld[:3] for meld in asked["melds"] if len(meld) > 2]
    held: list[str] = [card for meld in asked["melds"] if len(meld) == 2 for card in meld] + asked["cards"]
    last = held.pop()
    pile.left.subtract([*held, last, *aside, *(card for three in threes for card in three)])
    dull = [card for card in pile.left.elements() if card not in settings.deck.special]
    spare = rng.mixed(dull)
    if len(spare) < sum(rules.hand_sizes) + len(threes):
        return None
    held += [card for three in threes for card in three[:2]]
    flips, draws = [three[2] for three in threes], [spare.pop() for _ in threes]
    hands = [list(held) if other == seat else [] for other in range(rules.players)]
    at_once = not threes and (source == "deal" or (source in DISCARDS and seat != DEALER))
    lead = last if at_once else spare.pop()
    hands[DEALER].append(lead)
    if threes and source == "draw":
        draws[-1], spare = last, [*spare, draws[-1]]
    elif not at_once:
        flips.append(last)
    for cards, size in zip(hands, rules.hand_sizes, strict=True):
        cards += [spare.pop() for _ in range(size - len(cards))]
    stolen = [*aside[1:], hands[seat][0]] if aside else []
    hands[seat][: len(aside[:1])] = aside[:1]
    spare += [card for card in pile.left.elements() if card in settings.deck.special]
    if settings.replacements_from == "top":
        turns = [card for index, flip in enumerate(flips) for card in (flip, *draws[index : index + 1])]
        stock = [*stolen, *turns, *spare]
    else:
        stock = [*flips, *spare, *draws[::-1], *stolen[::-1]]
    setup = {"hands": hands, "stock": stock, "piao": asked["piao"]}
    games, moves = [rules.start(**setup)], list[Message]()
    while not (game := games[-1]).result and len(game.stock) >= len(spare):
        move = {each: _choose(game, each, asked, [lead, *draws], threes) for each in game.legal}
        moves.append({str(each): str(action) for each, action in move.items()})
        games.append(game.apply(move))
    return Draft(rules, "play", {**setup, "moves": moves}, played(games))


def _choose(game: CardGame, seat: int, asked: Message, unwanted: list[str], threes: list[list[str]]) -> Action:
    wishes = ["flip", "pass", *(f"discard {card}" for card in (state_of(game).card, *unwanted))]
    if seat == asked["seat"]:
        claims = any(game.offer == three[2] for three in threes)
        wishes = [*["peng"] * claims, "hu", *["bao"] * (asked["bao"] and not threes), *wishes]
    actions = game.legal[seat]
    return next((action for wish in wishes for action in actions if wish in (action.verb, str(action))), actions[-1])

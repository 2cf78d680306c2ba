"""Competing claims on one card: every mix of claims, from every seat, on a flip and on a discard."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from fourteen import CardRules
from fourteen.engine import DEALER, Card, settings_of, state_of
from fourteen_kit.core.messages import Message
from fourteen_kit.generators.hands import some_piao
from fourteen_kit.generators.pile import Pile, may_eat
from fourteen_kit.generators.steering import Draft, Steering, played

Roles = dict[int, str]  # what each seat claims


class _Plot(NamedTuple):
    prize: Card
    lead: Card | None
    shower: int
    discard: bool
    roles: Roles


def contests(rules: CardRules) -> Iterator[tuple[int, bool, Roles]]:
    """Who shows the card, whether by discarding it, and who claims it."""
    settings, seats = settings_of(rules), range(rules.players)
    for shower, discard in product(seats, (False, True)):
        if not discard and shower == settings.small_hand_seat and settings.small_hand_turn != "choose":
            continue
        choices = []
        for seat in seats:
            able = {
                "hu": settings.hu_on_discard or not discard,
                "gang": (settings.gang == "direct") or (settings.tou_three and seat == shower),
                "peng": True,
                "chi": may_eat(settings, seat, shower, discard),
            }
            choices.append(
                ["", *(verb for verb in settings.claim_order if able[verb] and not (discard and seat == shower))]
            )
        for verbs in product(*choices):
            roles = {seat: verb for seat, verb in enumerate(verbs) if verb}
            if 2 <= len(roles) <= 4 and verbs.count("peng") + verbs.count("gang") <= 1:
                yield shower, discard, roles


def contest(rules: CardRules, rng: Steering, shower: int, discard: bool, roles: Roles) -> Draft | None:
    for _ in range(8):
        if draft := _stage(rules, rng, shower, discard, roles):
            return draft
    return None


def _stage(rules: CardRules, rng: Steering, shower: int, discard: bool, roles: Roles) -> Draft | None:
    settings, pile = settings_of(rules), Pile(settings_of(rules), rng)
    prize = pile.take(settings.deck.ordinary) or ""
    dull = [card for card in settings.deck.ordinary if card not in (*pile.alike[prize], *pile.partners[prize])]
    needs = {
        "hu": [pile.partners[prize]],
        "chi": [pile.partners[prize]],
        "peng": [pile.alike[prize]] * 2,
        "gang": [pile.alike[prize]] * 3,
    }
    hands = [[pile.take(cards) for cards in needs.get(roles.get(seat, ""), [])] for seat in range(rules.players)]
    # The dealer leads a dull card, and dull flips bring play round. To discard, a seat eats its own flip.
    at_once = discard and shower == DEALER and rng.chance(0.5)
    lead = prize if at_once else pile.take(dull)
    stock = [] if at_once else [pile.take(dull) for _ in range((shower - 1) % rules.players)]
    hands[DEALER].append(lead)
    if discard and not at_once and shower != settings.small_hand_seat:
        bait, eater = pile.group(2, dull, pair=True) or (None, None)
        hands[shower] += [eater, prize]
        stock.append(bait)
    elif not at_once:
        stock.append(prize)
    if "gang" in roles.values() and settings.gang != "direct" and (settings.replacements_from == "top"):
        stock.insert(0, pile.take(dull))  # for the steal that lays the three
    for seat, hand in enumerate(hands):
        if roles.get(seat) == "hu":
            pairs = pile.groups(
                [2] * (settings.groups(seat) - 1),
                dull,
                None,
                settings.minimum(seat) + 2 if (settings.min_points is not None) else None,
            )
            hand += [card for pair in pairs or [] for card in pair]
    for hand, size in zip(hands, rules.hand_sizes, strict=True):
        hand += [pile.take(dull) or pile.take(settings.deck.ordinary) for _ in range(size - len(hand))]
    dealt = [rng.mixed(filter(None, hand)) for hand in hands]
    if None in stock or tuple(map(len, dealt)) != rules.hand_sizes:
        return None
    setup = {"hands": dealt, "stock": [*stock, *rng.mixed(pile.left.elements())], "piao": some_piao(rules, rng)}
    return _play(rules, rng, setup, _Plot(prize, lead, shower, discard, roles), len(stock))


def _play(rules: CardRules, rng: Steering, setup: Message, plot: _Plot, depth: int) -> Draft | None:
    games, moves = [rules.start(**setup)], []
    while not (game := games[-1]).result and len(game.stock) >= len(setup["stock"]) - depth - 1:
        state = state_of(game)
        climax = game.offer == plot.prize and (state.seat, state.is_discard) == (plot.shower, plot.discard)
        if climax:
            wishes = plot.roles
        elif state.phase == "opening":
            steals = plot.roles.get(state.seat) == "gang" and settings_of(rules).gang != "direct"
            wishes = {
                state.seat: "tou"
                if steals
                else "bao"
                if plot.roles.get(state.seat) == "hu" and rng.chance(0.2)
                else "pass"
            }
        elif state.phase == "window":
            wishes = {plot.shower: "chi"} if plot.discard and state.seat == plot.shower and not state.is_discard else {}
        elif state.phase == "choice":
            wishes = {state.seat: "draw" if plot.discard and state.seat == plot.shower else "flip"}
        else:
            card = plot.lead if state.began == "opening" else plot.prize if state.seat == plot.shower else state.card
            wishes = {state.seat: f"discard {card}"}
        move = {}
        for seat, actions in game.legal.items():
            wished = [action for action in actions if wishes.get(seat) in (action.verb, str(action))]
            move[seat] = rng.pick(wished) if wished else actions[-1]
        moves.append({str(seat): rng.spelt(*move[seat][:2]) for seat in rng.mixed(move)})
        games.append(game.apply(move))
        if climax:
            made = {seat: action.verb for seat, action in move.items() if action.verb != "pass"}
            return Draft(rules, "play", {**setup, "moves": moves}, played(games)) if made == plot.roles else None
    return None

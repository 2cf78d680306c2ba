"""Builds backwards from a moment in a game: a seat's unplayed cards are swapped for ones that win there, or meld there.

The protocol shows melds, cards laid aside and the source of a win only in the final score. So this is how a win
comes to follow every kind of event.
"""

# ruff: noqa: E501

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

from fourteen import CardGame, CardRules
from fourteen.engine import DEALER, Card, settings_of, state_of
from fourteen_kit.core.messages import Message
from fourteen_kit.generators.card_games import taken_from_stock
from fourteen_kit.generators.pile import Pile
from fourteen_kit.generators.refit import Replay
from fourteen_kit.generators.steering import Draft, Steering

Moment = tuple[int, int, list[Hashable]]  # the index of a state, a seat, and what makes it special
_MELDS = {"window": ["chi", "peng", "gang"], "turn": ["gang", "gang-one", "tou"], "opening": ["tou"]}


def implants(draft: Draft, rng: Steering, wins: int, melds: int) -> Iterator[Draft | None]:
    assert draft.answer
    games = [game for game in draft.answer.games if isinstance(game, CardGame)]
    moments = list(_moments(games, draft.fields["moves"]))
    for goal in ["hu"] * wins + ["meld"] * melds if moments else ():
        index, seat, features = min(moments, key=lambda each: _staleness(each, goal, rng))
        rng.reached.update((goal, feature) for feature in features)
        choices = ["hu"] if goal == "hu" else _MELDS[state_of(games[index]).phase]
        verb, _ = rng.rarest([(verb, features[0]) for verb in choices], lambda each: each)
        yield _implant(draft, games[: index + 1], seat, verb, rng)


def _staleness(moment: Moment, goal: str, rng: Steering) -> float:
    return min([rng.reached[goal, feature] for feature in moment[2]]) + rng.random()


def _moments(games: Sequence[CardGame], moves: Sequence[Message]) -> Iterator[Moment]:
    """Each seat at each decision that could be its own, with every earlier event that a win there would follow."""
    events: Counter[tuple[str, int]] = Counter()
    for index, game in enumerate(games):
        state, settings = state_of(game), settings_of(game.rules)
        latest = [(rule, seat) for rule, seat, event, _ in state.steps if event not in ("flip", "draw", "turn")]
        for actor, action in moves[index - 1].items() if index else ():
            if not action.startswith(("pass", "discard")):
                before = games[index - 1]
                latest.append(
                    (
                        f"{next(each.rule for each in before.legal[int(actor)] if sorted(str(each).split()) == sorted(action.split()))} {state_of(before).began}",
                        int(actor),
                    )
                )
        events.update(latest)
        if state.phase not in _MELDS:
            continue
        for seat in range(settings.players) if state.phase == "window" else (state.seat,):
            if seat in state.declared or (state.phase == "window" and state.is_discard and seat == state.seat):
                continue
            role = seat == DEALER, seat == settings.small_hand_seat
            where = state.source, state.began if state.phase == "turn" else seat == state.seat
            features: list[Hashable] = [(where, role, min(len(state.stock), 3), len(state.hands[seat]) <= 2)]
            features += [(where, rule, who == seat, min(count, 3)) for (rule, who), count in events.items()]
            features += [(where, rule, who == seat, role) for rule, who in latest]
            yield index, seat, features


def _implant(draft: Draft, games: Sequence[CardGame], seat: int, verb: str, rng: Steering) -> Draft | None:
    game, fields = games[-1], draft.fields
    hands, stock = [list(hand) for hand in fields["hands"]], list(fields["stock"])
    places, unseen = _places(games, hands, stock, seat)
    pile = Pile(settings_of(game.rules), rng)
    pile.left.subtract([*(card for hand in hands for card in hand), *stock])
    pile.give_back([*stock[unseen], *game.hands[seat]])
    cards = _winning_cards(game, seat, pile) if verb == "hu" else _melding_cards(game, seat, verb, pile)
    if not cards:
        return None
    if verb == "hu" and state_of(game).phase == "opening" and seat != DEALER:
        verb = "bao"
    for (cards_there, index), card in zip(places, rng.mixed(cards), strict=True):
        cards_there[index] = card
    stock[unseen] = rng.mixed(pile.left.elements())[: len(game.stock)]

    replay = Replay(game.rules, {**fields, "hands": hands, "stock": stock})
    if replay.follow(fields["moves"][: len(games) - 1], (len(each.stock) for each in games)):
        _arrive(replay, game)
        wanted = [action for action in replay.game.legal.get(seat, ()) if action.verb == verb.partition("-")[0]]
        if wanted:
            replay.play({seat: rng.spelt(*rng.pick(wanted)[:2])})
        elif rng.chance(0.5):  # the rules do not allow it here, and an implementation must not either
            size = {"hu": 0, "bao": 0, "chi": 1, "gang-one": 1, "peng": 2, "tou": 3, "gang": 3 if game.offer else 4}[
                verb
            ]
            replay.play({seat: rng.spelt(verb.partition("-")[0], cards[:size])})
    return replay.draft()


def _arrive(replay: Replay, game: CardGame) -> None:
    """Passes up to the moment of the implant. New cards may have brought new decisions before it."""
    goal = state_of(game)
    while replay.may_pass and isinstance(now := replay.game, CardGame) and len(now.stock) >= len(goal.stock):
        if (state_of(now).phase, state_of(now).seat, len(now.stock)) == (goal.phase, goal.seat, len(goal.stock)):
            return
        replay.play({})


def _places(
    games: Sequence[CardGame], hands: list[list[Card]], stock: list[Card], seat: int
) -> tuple[list[tuple[list[Card], int]], slice]:
    """Where in the setup each of the seat's concealed cards came from, and the part of the stock still unseen."""
    got = [(hands[seat], index) for index in range(len(hands[seat]))]
    top, bottom = 0, len(stock)
    for game in games:
        for drawer, from_top in taken_from_stock(game):
            top, bottom = top + from_top, bottom - (not from_top)
            if drawer == seat:
                got.append((stock, top - 1 if from_top else bottom))
    held, places = list(games[-1].hands[seat]), []
    for cards, index in reversed(got):  # of two copies, the one still held is taken to be the later
        if cards[index] in held:
            held.remove(cards[index])
            places.append((cards, index))
    return places, slice(top, bottom)


def _winning_cards(game: CardGame, seat: int, pile: Pile) -> list[Card] | None:
    rules: CardRules = game.rules
    rng, points = pile.rng, settings_of(rules).deck.points or {}
    awaited = game.offer or rng.pick(settings_of(rules).deck.ordinary)
    cards = [pile.take(pile.partners[awaited])] if len(game.hands[seat]) % 2 else []
    fixed = [*filter(None, (*cards, *[awaited] * len(cards))), *sum(game.melds[seat], ())]
    wanted = pile.near_minimum(seat, game.aside[seat])
    if wanted is not None:
        wanted += 8 * rng.chance(0.5) - sum(points[card] for card in fixed)
    colour = (
        settings_of(rules).deck.colour[rng.pick(fixed or settings_of(rules).deck.ordinary)]
        if rng.chance(0.15)
        else None
    )
    palette = [card for each in fixed for card in pile.alike[each]] if fixed and rng.chance(0.4) else pile.palette()
    pairs = pile.groups([2] * (len(game.hands[seat]) // 2), palette, colour, wanted)
    return (
        None if pairs is None or None in cards else [*filter(None, cards), *(card for pair in pairs for card in pair)]
    )


def _melding_cards(game: CardGame, seat: int, verb: str, pile: Pile) -> list[Card] | None:
    """The cards of the meld first, then any others."""
    size, ordinary = len(game.hands[seat]), settings_of(game.rules).deck.ordinary
    if game.offer:
        choices = (
            [pile.partners[game.offer]] if verb == "chi" else [pile.alike[game.offer]] * (2 if verb == "peng" else 3)
        )
    elif verb == "gang-one":
        choices = [pile.alike[pile.rng.pick(sum(game.melds[seat], ()) or ordinary)]]
    else:
        kinds = [card for card in ordinary if sum(map(pile.left.__getitem__, pile.alike[card])) >= 4] or ordinary
        choices = [pile.alike[pile.rng.pick(kinds)]] * (3 if verb == "tou" else 4)
    cards = [card for each in (*choices, *[ordinary] * (size - len(choices))) if (card := pile.take(each))]
    return cards if len(cards) == size >= len(choices) else None

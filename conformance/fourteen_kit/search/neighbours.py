"""Requests near a given one. They are guesses: the engine says whether each makes sense, and raises if it does not."""

from collections import Counter
from random import Random

from fourteen import CardRules, DiceRules
from fourteen.engine import SOURCES, Rules, partners, settings_of, state_of
from fourteen_kit.core.case import Case
from fourteen_kit.core.playthrough import Playthrough
from fourteen_kit.core.request import Request, moved_to

_FURTHER_MOVES = 6


def fitted(rules: Rules, request: Request, *, short_stock: bool = True) -> Request:
    """Much the same position, with the seats and the cards that this table has."""
    fitting = moved_to(rules, request)

    def seated(seat: int) -> int:
        """Seats that the table lacks move up, though never into the winner's."""
        moved = min(seat, rules.players - 1)
        return moved - 1 if seat != request.get("seat") and moved == fitting.get("seat") else moved

    if request["op"] == "hand":
        fitting["seat"] = min(request["seat"], rules.players - 1)
        fitting["from"] = seated(request["from"])
    elif isinstance(rules, DiceRules):
        scores = (request["scores"] + [0] * rules.players)[: rules.players]
        fitting["scores"] = [min(score, settings_of(rules).points_to_win - 1) for score in scores]
    elif request["op"] == "play":
        fitting["hands"], fitting["stock"] = _dealt_again(rules, request, short_stock=short_stock)
    if "piao" in request:
        fitting["piao"] = sorted(set(map(seated, request["piao"])))
    if "declared" in fitting:
        fitting["declared"] = sorted(set(map(seated, fitting["declared"])))
    return fitting


def _dealt_again(rules: CardRules, request: Request, *, short_stock: bool) -> tuple[list[list[str]], list[str]]:
    deck = settings_of(rules).deck
    spare = deck.copies.copy()

    def take(cards: list[str]) -> list[str]:
        taken = []
        for card in cards:
            if spare[card]:
                spare[card] -= 1
                taken.append(card)
        return taken

    given = request["hands"] + [[]] * rules.players
    hands = [take(hand[:size]) for hand, size in zip(given, rules.hand_sizes, strict=False)]
    stock = take(request["stock"])
    unused = sorted(spare.elements(), key=deck.special.__contains__, reverse=True)
    # Both ends of the stock are drawn, so cards come and go in the middle. A special one would call for a draw.
    for hand, size in zip(hands, rules.hand_sizes, strict=True):
        while len(hand) < size and (unused or stock):
            if unused and (unused[-1] not in deck.special or not stock):
                hand.append(unused.pop())
            else:
                place = min(range(len(stock)), key=lambda at: (stock[at] in deck.special, abs(2 * at - len(stock))))
                hand.append(stock.pop(place))
    if not short_stock:
        middle = (len(stock) + 1) // 2
        stock[middle:middle] = unused
    return hands, stock


def neighbour(case: Case, rng: Random) -> Request:
    """The request of a hand or a game, with one thing changed."""
    rules = case.rules
    if isinstance(rules, DiceRules):
        return _other_scores(rules, case.request, rng)
    if case.op == "play":
        return _other_card_game(rules, case.request, rng)
    if case.answer.score and case.answer.score.groups and rng.random() < 0.6:
        pairs = case.answer.score.groups[len(case.request["melds"]) :]
        return _other_group(rules, case.request, [list(pair) for pair in pairs], rng)
    return _other_circumstance(rules, case.request, rng)


def _other_scores(rules: DiceRules, request: Request, rng: Random) -> Request:
    best = settings_of(rules).points_to_win - 1
    return {**request, "scores": [rng.choice([best, best, best - 1, 0, -1]) for _ in range(rules.players)]}


def _other_card_game(rules: CardRules, request: Request, rng: Random) -> Request:
    change, stock = rng.choice(["piao", "stock", "cut", "play on", "play on"]), request["stock"]
    if change == "piao" and settings_of(rules).piao_times:
        return {**request, "piao": _some_seats(rules, rng)}
    if change == "stock" and stock:
        place = rng.randrange(len(stock))
        return {**request, "stock": [stock[place], *stock[:place], *stock[place + 1 :]]}
    if change == "cut":
        return {**request, "stock": stock[: rng.randint(0, min(len(stock), len(request["moves"]) + 2))]}
    game = Playthrough(rules, request).follow(request["moves"])
    return play_on(game.back_to(rng.randrange(len(game.games))), rng).request


def play_on(game: Playthrough, rng: Random) -> Playthrough:
    """A few more moves of a card game, at random."""
    for _ in range(_FURTHER_MOVES):
        legal = state_of(game.game).legal
        if not legal or not game.play({seat: rng.choice(actions) for seat, actions in legal.items()}):
            break
    return game


def _other_group(rules: CardRules, request: Request, pairs: list[list[str]], rng: Random) -> Request:
    settings, melds = settings_of(rules), list(request["melds"])
    deck = settings.deck
    gone = rng.randrange(len(melds) + len(pairs))
    if gone < len(melds):
        del melds[gone]
    else:
        del pairs[gone - len(melds)]
    held = [card for group in (*melds, *pairs) for card in group]
    spare = deck.copies - Counter(held)
    first = rng.choice(deck.alike[rng.choice(held)] if held and rng.random() < 0.4 else deck.ordinary)
    alike = [card for card in deck.alike[first] for _ in range(spare[card])]
    size = rng.choice([2, 2, 3, 4])
    if pairs and 2 < size <= len(alike):
        melds.append(rng.sample(alike, size))
    else:
        pairs.append([first, rng.choice(partners(settings, first) or [first])])
    return moved_to(rules, {**request, "melds": melds, "cards": [card for pair in pairs for card in pair], "card": ""})


def _other_circumstance(rules: CardRules, request: Request, rng: Random) -> Request:
    settings, seats = settings_of(rules), range(rules.players)
    change = rng.choice(["aside", "aside", "bao", "piao", "source", "source"])
    if change == "aside" and settings.deck.special:
        specials = [card for card in settings.deck.cards if card in settings.deck.special]
        return {**request, "aside": rng.sample(specials, rng.randint(0, len(specials)))}
    if change == "bao" and "declared" in request and rng.random() < 0.7:
        return moved_to(rules, {**request, "declared": _some_seats(rules, rng)})
    if change == "source" and "last" in request and rng.random() < 0.3:
        return {**request, "last": not request["last"]}
    if change == "bao" and settings.bao:
        return moved_to(rules, {**request, "bao": not request["bao"]})
    if change == "piao" and settings.piao_times:
        return {**request, "piao": _some_seats(rules, rng)}
    seat = rng.choice(seats)
    return moved_to(rules, {**request, "seat": seat, "source": rng.choice(SOURCES), "from": rng.choice([seat, *seats])})


def _some_seats(rules: Rules, rng: Random) -> list[int]:
    return [seat for seat in range(rules.players) if rng.random() < 0.5]

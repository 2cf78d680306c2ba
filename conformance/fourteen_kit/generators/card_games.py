"""Card games with a stock that is stacked as play goes on, so that the next card keeps being one that matters."""

from collections.abc import Sequence

from fourteen import Action, CardGame, CardRules
from fourteen.engine import Card, settings_of, state_of
from fourteen_kit.core.facts import situation
from fourteen_kit.core.messages import Message
from fourteen_kit.generators.deals import lively_deal
from fourteen_kit.generators.hands import some_piao
from fourteen_kit.generators.pile import loners, relatives
from fourteen_kit.generators.steering import Draft, Steering, played

_LAST_CARDS = 5  # a game that is bound for the end of the stock wakes up here


def card_game(
    rules: CardRules,
    rng: Steering,
    length: int,
    *,
    short_stock: bool,
    to_the_end: bool = False,
    declaring: bool = False,
) -> Draft:
    """Its states show the right number of cards in the stock, but not the right cards: replay it for those."""
    deal = lively_deal(rules, rng)
    size = len(deal.replacements) + len(deal.rest)
    if short_stock and not to_the_end and rng.chance(0.6):
        size = min(size, len(deal.replacements) + rng.pick([1, 2, 3, 4, 5, 6, 8, 10, 14]))
    stock = _Stock(rules, deal.replacements, deal.rest, size)
    piao = some_piao(rules, rng)
    games, moves = [stock.follow(rules.start(hands=deal.hands, stock=stock.cards, piao=piao))], list[Message]()
    eager = {"hu": rng.pick([0.05, 0.3, 0.9]), "bao": rng.pick([0.1, 0.5, 0.9]), "meld": rng.pick([0.5, 0.9, 0.9])}
    if declaring:
        eager |= {"bao": 1.0, "hu": 0.35}
    while len(moves) < length and not (game := games[-1]).result:
        idle = to_the_end and stock.size > _LAST_CARDS
        habits = {**eager, "hu": 0.0, "meld": 0.15} if idle else eager
        move = {seat: _choose(game, seat, actions, rng, habits) for seat, actions in game.legal.items()}
        if not idle:
            stock.stack(game, move, rng)
        moves.append({str(seat): rng.spelt(*move[seat][:2]) for seat in rng.mixed(move)})
        state_of(game).stock = tuple(stock.cards)  # nobody else holds this game yet
        games.append(stock.follow(game.apply(move)))
    return Draft(
        rules,
        "play",
        {"hands": deal.hands, "stock": stock.whole(), "piao": piao, "moves": moves},
        played(games),
    )


def taken_from_stock(game: CardGame) -> list[tuple[int | None, bool]]:
    """The cards that left the stock on the way here: the seat that drew each, if any, and whether from the top."""
    replace_from_top = settings_of(game.rules).replacements_from == "top"
    return [
        (seat if event == "draw" else None, replace_from_top or event == "flip" or rule == "stock/flip-end")
        for rule, seat, event, _ in state_of(game).steps
        if event in ("flip", "draw")
    ]


class _Stock:
    """Nobody has seen the cards still in the stock, so they may be swapped freely, with unused ones too."""

    def __init__(self, rules: CardRules, replacements: list[Card], rest: list[Card], size: int) -> None:
        self.settings = settings_of(rules)
        spare = size - len(replacements)
        stock = (
            replacements + rest[:spare]
            if (self.settings.replacements_from == "top")
            else rest[:spare] + replacements[::-1]
        )
        self.pool = stock + rest[spare:]  # the stock, then the unused cards
        self.size = size
        self.top: list[Card] = []
        self.bottom: list[Card] = []

    @property
    def cards(self) -> list[Card]:
        return self.pool[: self.size]

    def whole(self) -> list[Card]:
        return [*self.top, *self.cards, *self.bottom]

    def follow(self, game: CardGame) -> CardGame:
        if len(game.stock) < self.size:
            top = sum(from_top for _, from_top in taken_from_stock(game))
            bottom = self.size - len(game.stock) - top
            self.top += self.pool[:top]
            self.bottom[:0] = self.pool[self.size - bottom : self.size]
            self.pool = self.pool[top : self.size - bottom] + self.pool[self.size :]
            self.size = len(game.stock)
        return game

    def stack(self, game: CardGame, move: dict[int, Action], rng: Steering) -> None:
        """Puts cards that someone wants where the next draws or flips will find them."""
        drawers = [seat for seat, action in move.items() if action.verb in ("peng", "gang", "tou", "draw")]
        from_bottom = drawers and self.settings.replacements_from != "top"
        placed: list[int] = []
        for depth in range(min(self.size, 3)):
            next_seat = (state_of(game).seat + 1 + depth) % self.settings.players
            seat = (
                rng.pick(drawers)
                if drawers
                else next_seat
                if rng.chance(0.6)
                else rng.pick(range(self.settings.players))
            )
            wanted = self._wanted(game, seat, move.get(seat), rng)
            found = next(
                (index for index, card in enumerate(self.pool) if card in wanted and index not in placed), None
            )
            placed.append(self.size - 1 - depth if from_bottom else depth)
            if found is not None:
                self.pool[found], self.pool[placed[-1]] = self.pool[placed[-1]], self.pool[found]

    def _wanted(self, game: CardGame, seat: int, action: Action | None, rng: Steering) -> Sequence[Card]:
        deck, (partners, alike) = self.settings.deck, relatives(self.settings)
        hand = list(game.hands[seat])
        for card in action.args if action else ():
            hand.remove(card)
        roll = rng.random()
        if roll < 0.1:
            return tuple(deck.special)
        if roll < 0.5:
            laid = [meld[0] for meld in game.melds[seat] if len(meld) == 3 or rng.chance(0.2)]
            laid += action.args[:1] if action and action.verb in ("peng", "tou") else ()
            kinds = [deck.kind[card] for card in hand]
            sets = laid * 3 + [card for card in hand if kinds.count(deck.kind[card]) > 1]
            if sets:
                return alike[rng.pick(sets)]
        lone = loners(settings_of(game.rules), hand)
        return partners[rng.pick(lone)] if lone and roll < 0.9 else ()


def _choose(game: CardGame, seat: int, actions: tuple[Action, ...], rng: Steering, eager: dict[str, float]) -> Action:
    """A special move if the habits of this game allow it, and of those the one least seen in this situation."""
    plain = [action for action in actions if action.verb in ("discard", "pass")]
    willing = {habit for habit, chance in eager.items() if rng.chance(chance)}
    special = [
        action
        for action in actions
        if action not in plain and (action.verb if action.verb in eager else "meld") in willing
    ]
    if special or not plain:
        where = situation(game), seat
        return rng.rarest(special or actions, lambda action: (action.rule, action.verb, where))
    if len(plain) > 1 and rng.chance(0.8):
        kind, hand = settings_of(game.rules).deck.kind, game.hands[seat]
        kinds = [kind[card] for card in hand]
        lone = [card for card in loners(settings_of(game.rules), hand) if kinds.count(kind[card]) == 1]
        plain = [action for action in plain if action.args[0] in lone] or plain
    return rng.pick(plain)
